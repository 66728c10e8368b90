//! `cargo xtask desktop`: the packages for Windows, Linux and macOS.

mod linux;
mod macos;
mod windows;
mod windows_resources;

use crate::toolchain::system::{self, Need};
use crate::{files, project, tool};
use anyhow::{Result, ensure};
use clap::ValueEnum;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The folder that the zip and the tarball each unpack to.
const FOLDER: &str = "sundown-roundup";
const GAME: &str = "roundup";
const LAB: &str = "roundup-lab";

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum System {
    /// sundown-roundup-windows.zip, for x86-64, built on Debian or Windows
    Windows,
    /// sundown-roundup-linux.tar.gz, built on Linux
    Linux,
    /// sundown-roundup-macos.zip, which holds an app bundle, built on a Mac
    Macos,
}

#[derive(clap::Args)]
pub struct Order {
    /// By default, all that this computer can build
    #[arg(value_name = "SYSTEM")]
    systems: Vec<System>,
    /// Write the packages here, instead of in target/dist
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// For Linux or macOS, pack the roundup and roundup-lab in this folder, instead of building them
    #[arg(long, value_name = "DIR")]
    programs: Option<PathBuf>,
    /// Pass this to cargo's --config, to change how the programs are compiled
    #[arg(long, value_name = "KEY=VALUE|FILE")]
    config: Vec<String>,
}

/// The two programs that every package holds.
struct Programs {
    game: PathBuf,
    lab: PathBuf,
}

/// Returns what Debian needs for every package that it can build.
pub fn needs() -> Vec<Need> {
    [windows::needs(), linux::NEEDS.to_vec()].concat()
}

impl Order {
    /// Returns the packages.
    pub fn build(&self) -> Result<Vec<PathBuf>> {
        let systems = choose(&self.systems, std::env::consts::OS, std::env::consts::ARCH)?;
        match systems.as_slice() {
            [System::Windows, System::Linux] => system::require(&needs())?,
            [System::Windows] if !cfg!(windows) => system::require(&windows::needs())?,
            _ => system::require_for_own_rust(&linux::NEEDS)?,
        }
        let given = self.programs.as_deref().map(Programs::in_folder).transpose()?;
        ensure!(given.is_none() || systems != [System::Windows], "--programs is only for Linux and macOS");
        let out = std::path::absolute(self.out.clone().unwrap_or_else(|| project::path("target/dist")))?;
        files::make_folder(&out)?;

        let mut packages = Vec::new();
        for system in systems {
            let name = format!("{system:?}").to_lowercase();
            let work = files::empty_folder(project::path("target/desktop").join(name))?;
            let package = match (system, &given) {
                (System::Windows, _) => windows::pack(&self.config, &work)?,
                (System::Linux, Some(programs)) => linux::pack(programs, &work)?,
                (System::Linux, None) => linux::pack(&Programs::compile(&self.config)?, &work)?,
                (System::Macos, Some(programs)) => macos::pack(programs, &work)?,
                (System::Macos, None) => macos::pack(&Programs::compile(&self.config)?, &work)?,
            };
            let delivered = out.join(package.file_name().unwrap_or_default());
            files::copy(&package, &delivered)?;
            packages.push(delivered);
        }
        Ok(packages)
    }
}

/// Returns the systems to build for, each once, on a computer with this system and processor.
fn choose(asked: &[System], host: &str, processor: &str) -> Result<Vec<System>> {
    let possible: &[System] = match (host, processor) {
        ("linux", "x86_64") => &[System::Windows, System::Linux],
        ("linux", _) => &[System::Linux],
        ("windows", _) => &[System::Windows],
        ("macos", _) => &[System::Macos],
        _ => &[],
    };
    ensure!(
        !possible.is_empty() && asked.iter().all(|system| possible.contains(system)),
        "{processor} {host} cannot build that. Each system builds its own package, and x86-64 Debian builds Windows's too"
    );
    Ok(possible.iter().copied().filter(|system| asked.is_empty() || asked.contains(system)).collect())
}

impl Programs {
    fn in_folder(folder: &Path) -> Result<Self> {
        let [game, lab] = [GAME, LAB].map(|name| folder.join(name));
        ensure!(game.is_file() && lab.is_file(), "{} does not hold both {GAME} and {LAB}", folder.display());
        Ok(Self { game, lab })
    }

    /// It is the build of `cargo build --release`, so after that there is nothing to compile.
    fn compile(config: &[String]) -> Result<Self> {
        tool::step("Compiling the game for this computer");
        let compile = |name| tool::compile(&mut release(tool::own_cargo("build"), name, config));
        Ok(Self { game: compile(GAME)?, lab: compile(LAB)? })
    }

    fn copy_into(&self, folder: &Path, ending: &str) -> Result<()> {
        files::copy(&self.game, &folder.join(format!("{GAME}{ending}")))?;
        files::copy(&self.lab, &folder.join(format!("{LAB}{ending}")))
    }
}

/// Makes a cargo command build one program for release.
fn release(mut cargo: Command, program: &str, config: &[String]) -> Command {
    cargo.args(["--release", "--bin", program]).args(config.iter().flat_map(|setting| ["--config", setting]));
    cargo
}

#[cfg(test)]
mod tests {
    use super::System::*;
    use super::*;

    #[test]
    fn a_computer_builds_what_it_can_and_refuses_the_rest() {
        assert_eq!(choose(&[], "linux", "x86_64").unwrap(), [Windows, Linux]);
        assert_eq!(choose(&[Linux, Linux], "linux", "x86_64").unwrap(), [Linux]);
        assert_eq!(choose(&[], "linux", "aarch64").unwrap(), [Linux]);
        assert_eq!(choose(&[], "windows", "x86_64").unwrap(), [Windows]);
        assert_eq!(choose(&[], "macos", "aarch64").unwrap(), [Macos]);
        assert!(choose(&[Linux, Macos], "linux", "x86_64").is_err());
        assert!(choose(&[], "freebsd", "x86_64").is_err());
    }
}
