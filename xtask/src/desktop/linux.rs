//! The tarball for Linux: the programs, a desktop entry, icons and a script that installs them for the user.

use super::{FOLDER, Programs};
use crate::tool::{self, Tool};
use crate::toolchain::system::Need;
use crate::{files, icons, notices, project};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const NEEDS: [Need; 2] = [Need::new("tar", "tar"), Need::new("gzip", "gzip")];
const PACKAGE: &str = "sundown-roundup-linux.tar.gz";
/// The icons' sides, in pixels. Each is a size in the theme that every desktop falls back on.
const ICON_SIDES: [u32; 6] = [16, 32, 48, 64, 128, 256];

pub fn pack(programs: &Programs, work: &Path) -> Result<PathBuf> {
    tool::step("Packing the tarball for Linux");
    let folder = work.join(FOLDER);
    programs.copy_into(&folder, "")?;
    for name in ["README.txt", "install.sh", "sundown-roundup.desktop"] {
        files::copy(&project::path("desktop/linux").join(name), &folder.join(name))?;
    }
    for side in ICON_SIDES {
        let icon = folder.join(format!("icons/hicolor/{side}x{side}/apps/sundown-roundup.png"));
        files::write(&icon, icons::tile(side, 1.0)?)?;
    }
    files::write(&folder.join(notices::FILE), notices::text()?)?;
    // Neither the builder's name nor their umask goes into the package.
    Command::new("tar")
        .current_dir(work)
        .args(["--sort=name", "--owner=0", "--group=0", "--numeric-owner", "--mode=u+rw,go=rX"])
        .args(["--create", "--gzip", "--file", PACKAGE, FOLDER])
        .read()?;
    Ok(work.join(PACKAGE))
}
