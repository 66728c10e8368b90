//! A Rust with other systems' standard libraries, kept apart from the user's own.

use crate::tool::{self, Tool};
use crate::{files, project};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The lists of system symbols cover what this version's standard library calls.
const VERSION: &str = "1.93.1";
const HOST: &str = "x86_64-unknown-linux-gnu";
pub const ANDROID: &str = "aarch64-linux-android";
pub const IOS: &str = "aarch64-apple-ios";
/// These three are only checked, never linked.
pub const WINDOWS: &str = "x86_64-pc-windows-msvc";
pub const MACOS: &str = "aarch64-apple-darwin";
pub const BROWSER: &str = "wasm32-unknown-unknown";
const TARGETS: [&str; 5] = [ANDROID, IOS, WINDOWS, MACOS, BROWSER];

pub struct Rust {
    sysroot: PathBuf,
}

impl Rust {
    pub fn fetch() -> Result<Self> {
        let folder =
            super::cached(&format!("rust-{VERSION}-{}-targets", TARGETS.len()), "Rust for phones", |folder| {
                match (["micromamba", "mamba", "conda"].into_iter().find_map(tool::on_path), tool::on_path("rustup")) {
                    (Some(conda), _) => fetch_with_conda(&conda, folder),
                    (None, Some(rustup)) => fetch_with_rustup(&rustup, folder),
                    (None, None) => {
                        bail!("fetching Rust for phones needs micromamba, conda or rustup; install any one")
                    }
                }
            })?;
        let by_rustup = folder.join(format!("toolchains/{VERSION}-{HOST}"));
        Ok(Self { sysroot: if by_rustup.exists() { by_rustup } else { folder } })
    }

    /// One of its programs: `rustc`, `rust-lld`, `llvm-nm` and so on.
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

    /// A cargo command on the game, for another system. Clippy is named outright, or cargo might find the user's own.
    pub fn cargo(&self, subcommand: &str, target: &str) -> Command {
        let mut cargo = self.tool(if subcommand == "clippy" { "cargo-clippy" } else { "cargo" });
        cargo.current_dir(project::path("")).args([subcommand, "--locked", "--target", target]);
        cargo.env("CARGO_TARGET_DIR", project::scratch("cargo"));
        cargo.env(format!("CARGO_TARGET_{}_LINKER", target.to_uppercase().replace('-', "_")), "rust-lld");
        cargo
    }

    /// Where [`Rust::cargo`] leaves a file that it built with the `phone` profile.
    pub fn product(target: &str, file: &str) -> PathBuf {
        project::scratch("cargo").join(target).join("phone").join(file)
    }
}

fn fetch_with_conda(conda: &Path, folder: &Path) -> Result<()> {
    let downloads = folder.with_added_extension("downloads");
    Command::new(conda)
        .args(["create", "--yes", "--override-channels", "--channel", "conda-forge", "--prefix"])
        .arg(folder)
        .arg(format!("rust={VERSION}"))
        .args(TARGETS.map(|target| format!("rust-std-{target}={VERSION}")))
        .env("CONDA_PKGS_DIRS", &downloads)
        .run()
        .context("cannot fetch Rust from conda-forge; check the network and the free disk space, and try again")?;
    files::remove_folder(&downloads)?;
    files::remove_folder(&folder.join("share/doc"))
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
