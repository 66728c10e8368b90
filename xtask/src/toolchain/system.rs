//! What must be installed on the system, because installing it needs root.

use crate::tool;
use anyhow::{Result, ensure};
use std::path::Path;

/// Every build links something for this computer, if only a build script, and Rust leaves that to the C compiler.
const C_COMPILER: Need = Need::new("cc", "gcc");
const C_LIBRARY: Need = Need::new("/usr/include/stdlib.h", "libc6-dev");

#[derive(Clone, Copy)]
pub struct Need {
    /// A program on the `PATH`, or a file's whole path.
    sign: &'static str,
    /// The Debian package that has it.
    package: &'static str,
}

impl Need {
    pub const fn new(sign: &'static str, package: &'static str) -> Self {
        Self { sign, package }
    }

    fn is_met(&self) -> bool {
        if self.sign.starts_with('/') { Path::new(self.sign).exists() } else { tool::on_path(self.sign).is_some() }
    }
}

/// Returns the packages to install, each once.
fn missing(needs: &[Need]) -> Vec<&'static str> {
    let mut packages: Vec<_> = needs.iter().filter(|need| !need.is_met()).map(|need| need.package).collect();
    packages.sort_unstable();
    packages.dedup();
    packages
}

/// Returns the packages to install for a task that has these needs and compiles Rust.
pub fn missing_to_build(needs: &[Need]) -> Vec<&'static str> {
    missing(&[needs, &[C_COMPILER, C_LIBRARY]].concat())
}

/// Checks the needs of a task that builds for another system. Call it before anything is fetched or built.
pub fn require(needs: &[Need]) -> Result<()> {
    ensure!(
        cfg!(all(target_os = "linux", target_arch = "x86_64")),
        "this task needs x86-64 Linux. docs/phones.md and docs/desktops.md say how to build elsewhere"
    );
    require_packages(&missing_to_build(needs))
}

/// Checks the needs of a task that builds with the user's own Rust. Only on Linux is there a package to name.
pub fn require_for_own_rust(needs: &[Need]) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    // An activated conda environment names a linker of its own.
    let linker = format!("CARGO_TARGET_{}_UNKNOWN_LINUX_GNU_LINKER", std::env::consts::ARCH.to_uppercase());
    let compiler = std::env::var_os(linker).is_none().then_some(C_COMPILER);
    require_packages(&missing(&[needs, compiler.as_slice()].concat()))
}

fn require_packages(packages: &[&str]) -> Result<()> {
    let packages = packages.join(" ");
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
