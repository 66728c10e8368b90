//! `cargo xtask check-phones`: all that can be shown of the other systems' builds from Linux.

mod apk;
mod dex;
mod ipa;
mod java;
mod qemu;

use crate::tool::{self, Tool};
use crate::toolchain::debian;
use crate::toolchain::rust::{ANDROID, BROWSER, IOS, MACOS, Rust, WINDOWS};
use crate::toolchain::system::{self, Need};
use crate::{android, files, ios, lab, project};
use anyhow::{Result, ensure};
use clap::ValueEnum;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Check {
    /// The Activity on a JVM, at every API level: touches, the life cycle, Back, insets, calls, play and files
    Java,
    /// The APK's signature, manifest, alignment, native methods and size
    Apk,
    /// Its library under qemu: sound, two fingers, pausing, the background, lost surfaces, a crash, files and the touch test
    Shell,
    /// Its library under qemu: a whole recorded round and a daily roundup, against x86-64
    Round,
    /// The IPA's imports, classes and property lists
    Ipa,
    /// Clippy for both phones, Windows, macOS and a browser
    Clippy,
}

pub fn needs() -> Vec<Need> {
    let own = [Need::new("dexdump", "dexdump"), Need::new("unzip", "unzip")];
    [&own[..], &android::NEEDS, &ios::NEEDS, &debian::NEEDS, &java::NEEDS, &qemu::NEEDS].concat()
}

/// With none chosen, it runs them all.
pub fn run(chosen: &[Check], lab: lab::Choice) -> Result<()> {
    let wants = |check| chosen.is_empty() || chosen.contains(&check);
    if wants(Check::Java) {
        java::check()?;
    }
    if chosen.is_empty() || chosen.iter().any(|&check| check != Check::Java) {
        check_builds(wants, lab)?;
    }
    tool::step("Every check has passed");
    Ok(())
}

/// Runs the checks that need Rust for other systems.
fn check_builds(wants: impl Fn(Check) -> bool, lab: lab::Choice) -> Result<()> {
    system::require(&needs())?;
    let rust = Rust::fetch()?;
    if wants(Check::Apk) || wants(Check::Shell) || wants(Check::Round) {
        let package = android::build_apk()?;
        let unpacked = unpack(&package, "check-apk")?;
        if wants(Check::Apk) {
            apk::check(&rust, &package, &unpacked)?;
        }
        if wants(Check::Shell) || wants(Check::Round) {
            let bench = qemu::Bench::build(&unpacked, lab.find()?)?;
            if wants(Check::Shell) {
                qemu::shell::check(&bench)?;
                qemu::crash::check(&bench)?;
                qemu::picker::check(&bench)?;
                qemu::tester::check(&bench)?;
            }
            if wants(Check::Round) {
                qemu::round::check(&bench)?;
                qemu::daily::check(&bench)?;
            }
        }
    }
    if wants(Check::Ipa) {
        ipa::check(&rust, &unpack(&ios::build_ipa()?, "check-ipa")?.join(ios::BUNDLE))?;
    }
    if wants(Check::Clippy) {
        for (target, part) in [
            (ANDROID, "--lib"),
            (IOS, "--bin=roundup"),
            (WINDOWS, "--bins"),
            (MACOS, "--bins"),
            (BROWSER, "--bin=roundup"),
        ] {
            tool::step(format_args!("Running clippy for {target}"));
            rust.cargo("clippy", target).args([part, "--profile=phone", "--", "-D", "warnings"]).run()?;
            println!("ok  clippy passes for {target}");
        }
    }
    Ok(())
}

fn unpack(package: &Path, name: &str) -> Result<PathBuf> {
    let folder = files::empty_folder(project::scratch(name))?;
    Command::new("unzip").arg(package).arg("-d").arg(&folder).read()?;
    Ok(folder)
}

/// Prints a claim that holds, and fails on one that does not.
fn claim(holds: bool, claim: impl Display) -> Result<()> {
    ensure!(holds, "this should be so, and is not: {claim}");
    println!("ok  {claim}");
    Ok(())
}
