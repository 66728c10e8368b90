//! Builds the game as an iOS program, linked against a stand-in for Apple's SDK.

use crate::symbols::{self, Library};
use crate::tool::{self, Tool};
use crate::toolchain::rust::{IOS, Rust};
use crate::{files, project};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

const LISTS: &str = "ios/link";

pub fn build(rust: &Rust, out: &Path) -> Result<()> {
    let sdk = make_sdk()?;
    // The padding leaves room for a real signature. Never add -dead_strip_dylibs: some frameworks
    // are linked only so that their classes can be found by name.
    let linker_options = ["--error-limit=0", "-adhoc_codesign", "-headerpad", "0x1000"];
    rust.cargo("rustc", IOS)
        .env("SDKROOT", &sdk)
        .env("IPHONEOS_DEPLOYMENT_TARGET", project::OLDEST_IOS)
        // Stripping after the link would break the signature.
        .args(["--profile", "phone", "--bin", "roundup", "--", "-Cstrip=none", "-L"])
        .arg(&sdk)
        .args(linker_options.map(|option| format!("-Clink-arg={option}")))
        .run()
        .with_context(|| symbols::advice(LISTS))?;
    files::copy(&Rust::product(IOS, "roundup"), out)
}

fn make_sdk() -> Result<PathBuf> {
    let libraries = symbols::libraries(LISTS)?;
    let sdk =
        files::empty_folder(project::scratch("ios").join(tool::name_after("stubs", &libraries)).join("iPhoneOS.sdk"))?;
    for library in &libraries {
        let (stubs, installed_at) = places(&library.name);
        for stub in stubs {
            files::write(&sdk.join(stub), text_stub(library, &installed_at))?;
        }
    }
    Ok(sdk)
}

/// Returns where the linker looks for a library in the SDK, and where it is on a phone.
fn places(name: &str) -> (Vec<String>, String) {
    let dylib = |names: &[&str], version: &str| {
        (names.iter().map(|name| format!("usr/lib/{name}.tbd")).collect(), format!("/usr/lib/{name}.{version}.dylib"))
    };
    match name {
        "libSystem" => dylib(&[name, "libc", "libm"], "B"),
        "libobjc" => dylib(&[name], "A"),
        "libiconv" => dylib(&[name], "2"),
        _ => {
            let framework = format!("System/Library/Frameworks/{name}.framework/{name}");
            (vec![format!("{framework}.tbd")], format!("/{framework}"))
        }
    }
}

fn text_stub(library: &Library, installed_at: &str) -> String {
    let mut stub = format!("--- !tapi-tbd\ntbd-version: 4\ntargets: [ arm64-ios ]\ninstall-name: '{installed_at}'\n");
    if !library.symbols.is_empty() {
        stub += &format!("exports:\n  - targets: [ arm64-ios ]\n    symbols: [ '{}' ]\n", library.symbols.join("', '"));
    }
    stub + "...\n"
}
