//! What must be installed on the system, because installing it needs root.

use crate::tool;
use anyhow::{Result, ensure};
use std::path::Path;

#[derive(Clone, Copy)]
pub struct Need {
    /// A program on the `PATH`, or a file's whole path.
    pub sign: &'static str,
    /// The Debian package that has it.
    pub package: &'static str,
}

impl Need {
    pub const fn new(sign: &'static str, package: &'static str) -> Self {
        Self { sign, package }
    }

    fn is_met(&self) -> bool {
        if self.sign.starts_with('/') { Path::new(self.sign).exists() } else { tool::on_path(self.sign).is_some() }
    }
}

/// The packages to install, each once.
pub fn missing(needs: &[Need]) -> Vec<&'static str> {
    let mut packages: Vec<_> = needs.iter().filter(|need| !need.is_met()).map(|need| need.package).collect();
    packages.sort_unstable();
    packages.dedup();
    packages
}

pub fn require(needs: &[Need]) -> Result<()> {
    ensure!(
        cfg!(all(target_os = "linux", target_arch = "x86_64")),
        "this task needs x86-64 Linux. Elsewhere, build with Gradle or Xcode as docs/phones.md describes"
    );
    let packages = missing(needs).join(" ");
    ensure!(
        packages.is_empty(),
        "some system packages are missing. Install them with:\n\n    sudo apt-get install {packages}\n"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_absent_is_named_and_only_once() {
        let needs = [Need::new("no-such-program", "b"), Need::new("/no/such/file", "b"), Need::new("/", "a")];
        assert_eq!(missing(&needs), ["b"]);
    }
}
