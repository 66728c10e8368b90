//! Names each kind of platform once, and compiles `assets/languages`.

mod code;
mod messages;
mod pseudo;

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=assets");
    name_platform();
    if let Err(fault) = compile_languages() {
        fault.lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn name_platform() {
    let system = env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    let is_desktop = matches!(system.as_str(), "linux" | "macos" | "windows");
    let is_phone = matches!(system.as_str(), "android" | "ios");
    // A native platform has threads, files and a clock in the standard library. A browser has none of them.
    let is_native = is_desktop || is_phone;
    let is_web = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    for (name, holds) in [("desktop", is_desktop), ("phone", is_phone), ("native", is_native), ("web", is_web)] {
        println!("cargo::rustc-check-cfg=cfg({name})");
        if holds {
            println!("cargo::rustc-cfg={name}");
        }
    }
}

fn compile_languages() -> Result<(), String> {
    let (signatures, languages) = messages::compile(Path::new("assets/languages"))?;
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("languages.rs");
    let source = code::write(&signatures, &languages, &pseudo::of(&signatures, &languages[0]));
    fs::write(&out, source).map_err(|error| format!("cannot write {}: {error}", out.display()))
}
