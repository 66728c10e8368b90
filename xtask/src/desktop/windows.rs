//! The zip for Windows on x86-64. Debian builds it with mingw-w64, and Windows with Microsoft's tools.

use super::{FOLDER, GAME, LAB, Programs, release, windows_resources};
use crate::tool::{self, Tool};
use crate::toolchain::mingw::{self, Mingw};
use crate::toolchain::rust::WINDOWS;
use crate::toolchain::system::Need;
use crate::{files, notices, project};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

const PACKAGE: &str = "sundown-roundup-windows.zip";

/// Returns what Debian needs to build the zip.
pub fn needs() -> Vec<Need> {
    [&mingw::NEEDS[..], &[Need::new("zip", "zip")]].concat()
}

pub fn pack(config: &[String], work: &Path) -> Result<PathBuf> {
    let resources = write_resources(work)?;
    let mut licences = notices::text()?;
    let programs = if cfg!(windows) {
        compile(native_cargo, &resources, config)?
    } else {
        let mingw = Mingw::fetch()?;
        licences += &notices::section("The mingw-w64 runtime", &files::read_text(Path::new(mingw::RUNTIME_LICENCES))?);
        compile(|| mingw.cargo("rustc"), &mingw::resource_object(&resources)?, config)?
    };

    tool::step("Packing the zip for Windows");
    let folder = work.join(FOLDER);
    programs.copy_into(&folder, ".exe")?;
    let readme = files::read_text(&project::path("desktop/windows/README.txt"))?;
    for (name, text) in [("README.txt", readme), (notices::FILE, licences)] {
        files::write(&folder.join(name), text.lines().flat_map(|line| [line, "\r\n"]).collect::<String>())?;
    }
    zip()?.current_dir(work).args([PACKAGE, FOLDER]).read()?;
    Ok(work.join(PACKAGE))
}

fn write_resources(work: &Path) -> Result<PathBuf> {
    let resources = windows_resources::file()?;
    let path = work.join(tool::name_after("resources", &resources) + ".res");
    files::write(&path, resources).map(|()| path)
}

fn compile(cargo: impl Fn() -> Command, resources: &Path, config: &[String]) -> Result<Programs> {
    tool::step("Compiling the game for Windows");
    let link_resources = [format!("-Clink-arg={}", resources.display())];
    Ok(Programs {
        game: tool::compile_with(&mut release(cargo(), GAME, config), &link_resources)?,
        lab: tool::compile(&mut release(cargo(), LAB, config))?,
    })
}

fn native_cargo() -> Command {
    let mut cargo = tool::own_cargo("rustc");
    // Otherwise the programs need Visual C++'s runtime, which is not a part of Windows.
    cargo.args(["--target", WINDOWS]).env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+crt-static");
    cargo
}

/// Returns a command that lacks only the zip's name and the folder to put in it.
fn zip() -> Result<Command> {
    let (program, options): (PathBuf, &[&str]) = if cfg!(windows) {
        // Windows's own tar can write a zip. The one on the PATH may be Git's, which cannot.
        let windows = std::env::var_os("SystemRoot").context("SystemRoot is not set")?;
        (Path::new(&windows).join("System32/tar.exe"), &["-a", "-c", "-f"])
    } else {
        ("zip".into(), &["-rX"])
    };
    let mut zip = Command::new(program);
    zip.args(options);
    Ok(zip)
}
