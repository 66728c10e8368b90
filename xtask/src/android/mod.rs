//! Puts the APK together, with no Android SDK or NDK.

mod key;
mod library;

use crate::tool::{self, Tool};
use crate::toolchain::java::Jars;
use crate::toolchain::rust::Rust;
use crate::toolchain::system::{self, Need};
use crate::{files, icons, project};
use anyhow::Result;
use key::Key;
use std::path::{Path, PathBuf};
use std::process::Command;

const FRAMEWORK: &str = "/usr/share/android-framework-res/framework-res.apk";
pub const NEEDS: [Need; 7] = [
    Need::new("aapt2", "aapt"),
    Need::new(FRAMEWORK, "android-framework-res"),
    Need::new("apksigner", "apksigner"),
    Need::new("javac", "default-jdk-headless"),
    Need::new("keytool", "default-jdk-headless"),
    Need::new("zip", "zip"),
    Need::new("zipalign", "zipalign"),
];
/// The library's path inside the APK.
pub const LIBRARY: &str = "lib/arm64-v8a/libsundown_roundup.so";
/// The largest memory page that a phone may have, in bytes.
pub const PAGE: u64 = 16384;

pub fn build_apk() -> Result<PathBuf> {
    system::require(&NEEDS)?;
    let (key, jars, rust) = (Key::find()?, Jars::fetch()?, Rust::fetch()?);
    let work = files::empty_folder(project::scratch("apk"))?;
    let contents = work.join("contents");

    tool::step("Compiling the game for Android");
    library::build(&rust, &contents.join(LIBRARY))?;
    tool::step("Compiling the Activity and its resources");
    jars.compile(&project::path("android/app/src/main/java"), &work.join("classes"), &contents)?;
    let unaligned = link_resources(&work)?;

    tool::step(format_args!("Packing the APK, and signing it with {key}"));
    let zip =
        |level, file| Command::new("zip").current_dir(&contents).args(["-X", level]).arg(&unaligned).arg(file).read();
    zip("-9", "classes.dex")?;
    // Android maps the library straight from the APK, so it is stored whole and on a page's edge.
    zip("-0", LIBRARY)?;
    let aligned = work.join("aligned.apk");
    // Not `-p`, which in Debian's version means 4 KB.
    Command::new("zipalign").arg(PAGE.to_string()).arg(&unaligned).arg(&aligned).read()?;
    let apk = project::path("target/dist/sundown-roundup.apk");
    files::make_folder_for(&apk)?;
    key.sign(&aligned, &apk)?;
    Ok(apk)
}

/// Returns an APK that has only the manifest and the resources.
fn link_resources(work: &Path) -> Result<PathBuf> {
    // Gradle objects to both of these in the source, and adds them itself.
    let manifest = files::read_text(&project::path("android/app/src/main/AndroidManifest.xml"))?
        .replacen("<manifest ", &format!("<manifest package=\"{}\" ", project::APP_ID), 1)
        .replacen("<application ", "<application android:extractNativeLibs=\"false\" ", 1);
    files::write(&work.join("AndroidManifest.xml"), manifest)?;

    let aapt = || {
        let mut aapt = Command::new("aapt2");
        aapt.current_dir(work);
        aapt
    };
    let folders =
        [("own.zip", project::path("android/app/src/main/res")), ("icons.zip", icons::draw()?.join("android"))];
    for (compiled, folder) in &folders {
        aapt().args(["compile", "-o", compiled, "--dir"]).arg(folder).read()?;
    }
    aapt()
        .args(["link", "-I", FRAMEWORK, "--manifest", "AndroidManifest.xml", "-0", "arsc", "-o", "unaligned.apk"])
        .args(["--min-sdk-version", project::OLDEST_ANDROID_API, "--target-sdk-version", project::TARGET_ANDROID_API])
        .args(["--version-name", project::VERSION, "--version-code", &project::version_code().to_string()])
        .args(folders.map(|(compiled, _)| compiled))
        .read()?;
    Ok(work.join("unaligned.apk"))
}
