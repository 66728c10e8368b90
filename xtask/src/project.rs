//! The app's names and numbers, and where things are in the checkout.

use crate::files;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

pub const NAME: &str = "Sundown Roundup";
/// Android's package, and the bundle identifier on iOS and macOS.
pub const APP_ID: &str = "org.sundownroundup.game";
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
pub const OLDEST_ANDROID_API: &str = "26";
pub const TARGET_ANDROID_API: &str = "36";
pub const OLDEST_IOS: &str = "15.0";
/// cpal's Core Audio output needs this.
pub const OLDEST_MACOS: &str = "14.2";

/// Returns the whole path of one that is given from the top of the checkout.
pub fn path(relative: &str) -> PathBuf {
    // Asking at run time keeps this right when checkouts share a target folder.
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).with_file_name(relative)
}

/// Returns a folder for what is made on the way to a package.
pub fn scratch(name: &str) -> PathBuf {
    path("target/phones").join(name)
}

/// Reads a property list of the checkout, and puts a value in place of each `$(VARIABLE)`, as Xcode would.
pub fn property_list(relative: &str, values: &[(&str, &str)]) -> Result<String> {
    let mut list = files::read_text(&path(relative))?;
    for (variable, value) in values {
        list = list.replace(&format!("$({variable})"), value);
    }
    ensure!(
        !list.contains("$("),
        "{relative} has a variable that xtask does not know; add it to that system's `info_plist` in xtask/src"
    );
    Ok(list)
}

/// Returns the major, minor and patch numbers.
pub fn version_numbers() -> [u16; 3] {
    [env!("CARGO_PKG_VERSION_MAJOR"), env!("CARGO_PKG_VERSION_MINOR"), env!("CARGO_PKG_VERSION_PATCH")]
        .map(|part| part.parse().expect("each part of the version is a small number"))
}

/// Android installs an update only if this has not gone down.
pub fn version_code() -> u32 {
    version_numbers().into_iter().fold(0, |code, part| code * 100 + u32::from(part))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_has(file: &str, lines: &[String]) {
        let text = files::read_text(&path(file)).unwrap();
        for line in lines {
            assert!(text.contains(line), "{file} should say `{line}`");
        }
    }

    #[test]
    fn gradle_builds_the_same_app() {
        let lines = [
            format!("applicationId = \"{APP_ID}\""),
            format!("oldestApi = {OLDEST_ANDROID_API}"),
            format!("targetSdk = {TARGET_ANDROID_API}"),
        ];
        assert_has("android/app/build.gradle.kts", &lines);
    }

    #[test]
    fn xcode_builds_the_same_app() {
        let lines = [
            format!("PRODUCT_BUNDLE_IDENTIFIER: {APP_ID}"),
            format!("MARKETING_VERSION: \"{VERSION}\""),
            format!("iOS: \"{OLDEST_IOS}\""),
        ];
        assert_has("ios/project.yml", &lines);
    }
}
