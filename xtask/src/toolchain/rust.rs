//! A Rust with other systems' standard libraries, kept apart from the user's own.

use crate::tool::{self, Tool};
use crate::{files, project};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The lists of system symbols cover what this version's standard library calls.
pub(super) const VERSION: &str = "1.93.1";
const HOST: &str = "x86_64-unknown-linux-gnu";
pub const ANDROID: &str = "aarch64-linux-android";
pub const IOS: &str = "aarch64-apple-ios";
pub const BROWSER: &str = "wasm32-unknown-unknown";
/// These two are only checked, never linked.
pub const WINDOWS: &str = "x86_64-pc-windows-msvc";
pub const MACOS: &str = "aarch64-apple-darwin";
const TARGETS: [&str; 5] = [ANDROID, IOS, WINDOWS, MACOS, BROWSER];

pub struct Rust {
    sysroot: PathBuf,
    /// Where rustup keeps it, unless it came from conda-forge.
    rustup_home: Option<PathBuf>,
}

impl Rust {
    pub fn fetch() -> Result<Self> {
        let folder =
            super::cached(&format!("rust-{VERSION}-{}-targets", TARGETS.len()), "Rust for phones", |folder| {
                match (find_conda(), tool::on_path("rustup")) {
                    (Some(conda), _) => fetch_with_conda(&conda, folder),
                    (None, Some(rustup)) => fetch_with_rustup(&rustup, folder),
                    (None, None) => {
                        bail!("fetching Rust for phones needs micromamba, conda or rustup; install any one")
                    }
                }
            })?;
        let by_rustup = folder.join(format!("toolchains/{VERSION}-{HOST}"));
        Ok(match by_rustup.exists() {
            true => Self { sysroot: by_rustup, rustup_home: Some(folder) },
            false => Self { sysroot: folder, rustup_home: None },
        })
    }

    /// Has rustup add a target's standard library. Returns false, having done nothing, if this Rust is conda-forge's.
    pub(super) fn add_target_with_rustup(&self, target: &str) -> Result<bool> {
        let Some(home) = &self.rustup_home else { return Ok(false) };
        if !self.sysroot.join("lib/rustlib").join(target).exists() {
            Command::new("rustup")
                .args(["target", "add", "--toolchain", &format!("{VERSION}-{HOST}"), target])
                .env("RUSTUP_HOME", home)
                .run()
                .with_context(|| format!("rustup cannot fetch {target}; check the network, and try again"))?;
        }
        Ok(true)
    }

    /// Returns a command for one of its programs: `rustc`, `rust-lld`, `llvm-nm` and so on.
    pub fn tool(&self, name: &str) -> Command {
        let own = [self.sysroot.join("bin"), self.sysroot.join(format!("lib/rustlib/{HOST}/bin"))];
        let mut command =
            Command::new(own.iter().map(|bin| bin.join(name)).find(|path| path.exists()).unwrap_or(name.into()));
        let usual = std::env::var_os("PATH").unwrap_or_default();
        let path = std::env::join_paths(own.into_iter().chain(std::env::split_paths(&usual)));
        command.env("PATH", path.unwrap_or(usual));
        // These would lead back to the Rust that is running xtask, or carry flags meant for the desktop.
        for variable in
            ["CARGO", "RUSTC", "RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS", "RUSTUP_TOOLCHAIN", "LD_LIBRARY_PATH"]
        {
            command.env_remove(variable);
        }
        command
    }

    /// Returns a cargo command on the game, for another system. Clippy is named outright, or cargo might find the
    /// user's own.
    pub fn cargo(&self, subcommand: &str, target: &str) -> Command {
        let mut cargo = self.tool(if subcommand == "clippy" { "cargo-clippy" } else { "cargo" });
        cargo.current_dir(project::path("")).args([subcommand, "--locked", "--target", target]);
        cargo.env("CARGO_TARGET_DIR", project::scratch("cargo"));
        cargo.env(format!("CARGO_TARGET_{}_LINKER", target.to_uppercase().replace('-', "_")), "rust-lld");
        cargo
    }

    /// Returns where [`Rust::cargo`] leaves a file that it built with the `phone` profile.
    pub fn product(target: &str, file: &str) -> PathBuf {
        project::scratch("cargo").join(target).join("phone").join(file)
    }
}

pub(super) fn find_conda() -> Option<PathBuf> {
    ["micromamba", "mamba", "conda"].into_iter().find_map(tool::on_path)
}

fn fetch_with_conda(conda: &Path, folder: &Path) -> Result<()> {
    let mut packages = vec![format!("rust={VERSION}")];
    packages.extend(TARGETS.map(|target| format!("rust-std-{target}={VERSION}")));
    install_from_conda_forge(conda, folder, &packages)?;
    files::remove_folder(&folder.join("share/doc"))
}

/// `wanted` is the packages, and any options about them.
pub(super) fn install_from_conda_forge(conda: &Path, folder: &Path, wanted: &[String]) -> Result<()> {
    let downloads = folder.with_added_extension("downloads");
    Command::new(conda)
        .args(["create", "--yes", "--override-channels", "--channel", "conda-forge", "--prefix"])
        .arg(folder)
        .args(wanted)
        .env("CONDA_PKGS_DIRS", &downloads)
        .run()
        .context("cannot fetch Rust from conda-forge; check the network and the free disk space, and try again")?;
    files::remove_folder(&downloads)
}

fn fetch_with_rustup(rustup: &Path, folder: &Path) -> Result<()> {
    Command::new(rustup)
        .args(["toolchain", "install", &format!("{VERSION}-{HOST}"), "--no-self-update", "--profile", "minimal"])
        .args(["--target", &TARGETS.join(","), "--component", "clippy", "--component", "llvm-tools"])
        .env("RUSTUP_HOME", folder)
        .env_remove("RUSTUP_TOOLCHAIN")
        .run()
        .context("rustup cannot fetch Rust for phones; check the network, or install micromamba to use conda-forge's")
}
