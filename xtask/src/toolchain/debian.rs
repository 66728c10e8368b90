//! Debian packages of another suite or processor, unpacked into the cache.
//!
//! Each set has an apt state of its own, so it needs no root and changes nothing on the system.

use super::system::Need;
use crate::files;
use crate::tool::Tool;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";
pub const NEEDS: [Need; 2] = [Need::new("apt-get", "apt"), Need::new(KEYRING, "debian-archive-keyring")];

pub struct Packages {
    /// The name of its folder in the cache. Change it whenever the packages change.
    pub name: &'static str,
    pub what: &'static str,
    pub suite: &'static str,
    pub architecture: &'static str,
    pub packages: &'static [&'static str],
    pub with_dependencies: bool,
}

impl Packages {
    /// Returns the folder that stands for `/`.
    pub fn fetch(&self) -> Result<PathBuf> {
        super::cached(self.name, self.what, |folder| {
            let state = folder.join("apt");
            self.download(&state).with_context(|| format!("cannot fetch {} from Debian {}", self.what, self.suite))?;
            for package in files::find(&state.join("archives"), "deb")? {
                Command::new("dpkg-deb").arg("--extract").arg(package).arg(folder).read()?;
            }
            files::remove_folder(&state)
        })
    }

    fn download(&self, state: &Path) -> Result<()> {
        for folder in ["lists/partial", "archives/partial", "nothing"] {
            files::make_folder(&state.join(folder))?;
        }
        files::write(&state.join("status"), "")?;
        let source = format!("deb [signed-by={KEYRING}] {} {} main\n", mirror()?, self.suite);
        files::write(&state.join("sources.list"), source)?;
        self.apt(state).args(["update", "--error-on=any"]).read()?;
        let verb: &[&str] = match self.with_dependencies {
            true => &["install", "--yes", "--download-only", "--no-install-recommends"],
            false => &["download"],
        };
        self.apt(state).args(verb).args(self.packages).read().map(drop)
    }

    fn apt(&self, state: &Path) -> Command {
        let mut apt = Command::new("apt-get");
        for (option, name) in [
            ("Dir::Etc::sourcelist", "sources.list"),
            ("Dir::Etc::sourceparts", "nothing"),
            ("Dir::State::lists", "lists"),
            ("Dir::State::status", "status"),
            ("Dir::Cache", ""),
        ] {
            apt.arg("-o").arg(format!("{option}={}", state.join(name).display()));
        }
        for option in ["APT::Architecture", "APT::Architectures"] {
            apt.arg("-o").arg(format!("{option}={}", self.architecture));
        }
        apt.current_dir(state.join("archives"));
        apt
    }
}

/// Returns the mirror that the system already uses, unless the user names another.
fn mirror() -> Result<String> {
    if let Ok(chosen) = std::env::var("ROUNDUP_DEBIAN_MIRROR") {
        return Ok(chosen);
    }
    let known =
        Command::new("apt-get").args(["indextargets", "--no-release-info", "--format", "$(REPO_URI)"]).read()?;
    let debian = known.lines().find(|address| address.trim_end_matches('/').ends_with("/debian"));
    debian.map(str::to_owned).context("apt's sources name no Debian mirror; set ROUNDUP_DEBIAN_MIRROR to one's address")
}
