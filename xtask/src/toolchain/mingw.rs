//! Building for Windows from Linux: the cached Rust, with Debian's mingw-w64 as the linker.

use super::rust::{self, Rust, VERSION};
use super::system::Need;
use crate::tool::{self, Tool};
use crate::{files, project};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

const TARGET: &str = "x86_64-pc-windows-gnu";
/// This variant uses Windows's own threads, so it brings in no library for them.
const LINKER: &str = "x86_64-w64-mingw32-gcc-win32";
const RESOURCE_COMPILER: &str = "x86_64-w64-mingw32-windres";
/// The notices for the start-up code that the linker puts in every program.
pub const RUNTIME_LICENCES: &str = "/usr/share/doc/mingw-w64-common/copyright";
pub const NEEDS: [Need; 3] = [
    Need::new(LINKER, "gcc-mingw-w64-x86-64-win32"),
    Need::new(RESOURCE_COMPILER, "binutils-mingw-w64-x86-64"),
    Need::new(RUNTIME_LICENCES, "mingw-w64-common"),
];

pub struct Mingw {
    rust: Rust,
    /// It holds only the standard library for Windows. A Rust from rustup has that in its own.
    sysroot: Option<PathBuf>,
}

impl Mingw {
    pub fn fetch() -> Result<Self> {
        let rust = Rust::fetch()?;
        if rust.add_target_with_rustup(TARGET)? {
            return Ok(Self { rust, sysroot: None });
        }
        let name = format!("rust-{VERSION}-std-{TARGET}");
        let sysroot = super::cached(&name, "the standard library for Windows", |folder| build_std(&rust, folder))?;
        Ok(Self { rust, sysroot: Some(sysroot) })
    }

    /// Returns a cargo command on the game, for Windows.
    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = self.rust.cargo(subcommand, TARGET);
        cargo.env("CARGO_TARGET_DIR", project::path("target/desktop/cargo"));
        cargo.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER", LINKER);
        if let Some(sysroot) = &self.sysroot {
            // Unlike RUSTFLAGS, this is not split at the spaces in a path.
            cargo.env("CARGO_ENCODED_RUSTFLAGS", format!("--sysroot={}", sysroot.display()));
        }
        cargo
    }
}

/// Turns a `.res` file into an object beside it, because this linker takes resources in no other form.
pub fn resource_object(resources: &Path) -> Result<PathBuf> {
    let object = resources.with_extension("o");
    Command::new(RESOURCE_COMPILER)
        .args(["--input-format=res", "--output-format=coff"])
        .args([resources, &object])
        .read()?;
    Ok(object)
}

/// conda-forge has no standard library for this target, but it has the source.
fn build_std(rust: &Rust, sysroot: &Path) -> Result<()> {
    let conda = rust::find_conda().context("fetching the standard library's source needs micromamba or conda")?;
    let work = sysroot.join("work");
    files::make_folder(&work)?;
    let wanted = ["--no-deps".to_owned(), format!("rust-src={VERSION}")];
    rust::install_from_conda_forge(&conda, &work.join("source"), &wanted)?;
    let source = work.join("source/lib/rustlib/src/rust/library");

    tool::step("Compiling the standard library for Windows");
    // The library is written with unstable features, which this variable lets a stable compiler accept.
    let unstable = |name| {
        let mut command = rust.tool(name);
        command.env("RUSTC_BOOTSTRAP", "1").current_dir(&source);
        command
    };
    unstable("cargo")
        .args(["build", "--locked", "--release", "--package=std", "--features=backtrace,panic-unwind"])
        .args(["--target", TARGET, "--target-dir"])
        .arg(work.join("target"))
        // The first hides the library's own dependencies from the game, which has other versions of some of them.
        .env("RUSTFLAGS", "-Zforce-unstable-if-unmarked -Cembed-bitcode=yes")
        .run()?;

    let libraries = sysroot.join(format!("lib/rustlib/{TARGET}/lib"));
    for built in files::find(&work.join(format!("target/{TARGET}/release/deps")), "rlib")? {
        files::copy(&built, &libraries.join(built.file_name().unwrap_or_default()))?;
    }
    for startup in ["rsbegin", "rsend"] {
        unstable("rustc")
            .args([&format!("rtstartup/{startup}.rs"), "--target", TARGET, "--emit=obj", "-o"])
            .arg(libraries.join(format!("{startup}.o")))
            .run()?;
    }
    files::remove_folder(&work)
}
