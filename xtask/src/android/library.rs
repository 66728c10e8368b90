//! Builds the game as an Android library, linked against stand-ins for the system's own.

use super::PAGE;
use crate::tool::{self, Tool};
use crate::toolchain::rust::{ANDROID, Rust};
use crate::{files, project, symbols};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

const LISTS: &str = "android/link";
const FILE: &str = "libsundown_roundup.so";

pub fn build(rust: &Rust, out: &Path) -> Result<()> {
    let stubs = make_stubs(rust)?;
    let linker_options = [
        "--no-undefined".to_owned(),
        "--error-limit=0".to_owned(),
        "--build-id=sha1".to_owned(),
        "--icf=all".to_owned(),
        format!("-soname={FILE}"),
        format!("-zmax-page-size={PAGE}"),
        format!("-zcommon-page-size={PAGE}"),
    ];
    rust.cargo("rustc", ANDROID)
        .args(["--profile", "phone", "--lib", "--crate-type", "cdylib", "--", "-L"])
        .arg(stubs)
        .args(linker_options.map(|option| format!("-Clink-arg={option}")))
        .run()
        .with_context(|| symbols::advice(LISTS))?;
    files::make_folder_for(out)?;
    rust.tool("llvm-strip").arg("-o").arg(out).arg(Rust::product(ANDROID, FILE)).run()
}

/// The stand-ins are never shipped, except for the unwinder's.
fn make_stubs(rust: &Rust) -> Result<PathBuf> {
    let libraries = symbols::libraries(LISTS)?;
    let unwinder = files::read_text(&project::path(LISTS).join("unwind.s"))?;
    let stubs =
        files::empty_folder(project::scratch("android").join(tool::name_after("stubs", (&libraries, &unwinder))))?;
    for library in libraries {
        let functions =
            library.symbols.iter().map(|name| format!(".globl {name}\n.type {name},%function\n{name}: nop\n"));
        let object = assemble(rust, &stubs.join(&library.name), &functions.collect::<String>())?;
        let file = format!("{}.so", library.name);
        let mut linker = rust.tool("rust-lld");
        linker.args(["-flavor", "gnu", "-shared", "-soname", &file, "-o"]).arg(stubs.join(&file)).arg(object).run()?;
    }
    let object = assemble(rust, &stubs.join("unwind"), &unwinder)?;
    rust.tool("llvm-ar").arg("rcs").arg(stubs.join("libunwind.a")).arg(object).run()?;
    Ok(stubs)
}

/// rustc is the only assembler for arm64 that is sure to be at hand.
fn assemble(rust: &Rust, stem: &Path, assembly: &str) -> Result<PathBuf> {
    let (source, object) = (stem.with_added_extension("rs"), stem.with_added_extension("o"));
    files::write(&source, format!("#![no_std]\ncore::arch::global_asm!({assembly:?}, options(raw));\n"))?;
    rust.tool("rustc")
        .args(["--edition=2024", "--target", ANDROID, "--crate-type=lib", "--crate-name=stub", "--emit=obj", "-o"])
        .args([&object, &source])
        .run()?;
    Ok(object)
}
