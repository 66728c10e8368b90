//! Puts the IPA together, with no Xcode.

mod program;

use crate::tool::{self, Tool};
use crate::toolchain::rust::Rust;
use crate::toolchain::system::{self, Need};
use crate::{files, icons, project};
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;

pub const NEEDS: [Need; 1] = [Need::new("zip", "zip")];
/// The app's path inside the IPA.
pub const BUNDLE: &str = "Payload/Roundup.app";
const EXECUTABLE: &str = "Roundup";

pub fn build_ipa() -> Result<PathBuf> {
    system::require(&NEEDS)?;
    let rust = Rust::fetch()?;
    let work = files::empty_folder(project::scratch("ipa"))?;
    let bundle = work.join(BUNDLE);

    tool::step("Compiling the game for iOS");
    program::build(&rust, &bundle.join(EXECUTABLE))?;

    tool::step("Packing the IPA");
    files::write(&bundle.join("Info.plist"), info_plist()?)?;
    files::copy(&project::path("ios/PrivacyInfo.xcprivacy"), &bundle.join("PrivacyInfo.xcprivacy"))?;
    let drawn = icons::draw()?.join("ios");
    for (name, _) in icons::LOOSE_IOS_ICONS {
        files::copy(&drawn.join(name), &bundle.join(name))?;
    }
    Command::new("zip").current_dir(&work).args(["-rX", "app.ipa", "Payload"]).read()?;
    let ipa = project::path("target/dist/sundown-roundup.ipa");
    files::copy(&work.join("app.ipa"), &ipa)?;
    Ok(ipa)
}

/// Does to `ios/Info.plist` what Xcode would.
fn info_plist() -> Result<String> {
    let values = [
        ("EXECUTABLE_NAME", EXECUTABLE),
        ("PRODUCT_BUNDLE_IDENTIFIER", project::APP_ID),
        ("MARKETING_VERSION", project::VERSION),
        ("CURRENT_PROJECT_VERSION", &project::version_code().to_string()),
    ];
    let mut plist = project::property_list("ios/Info.plist", &values)?;

    let stems: BTreeSet<_> = icons::LOOSE_IOS_ICONS.iter().filter_map(|(name, _)| name.split('@').next()).collect();
    let stems: String = stems.iter().map(|stem| format!("<string>{stem}</string>")).collect();
    let icons = format!(
        "<dict><key>CFBundlePrimaryIcon</key><dict><key>CFBundleIconFiles</key><array>{stems}</array></dict></dict>"
    );
    let added = [
        ("CFBundleIcons", icons.as_str()),
        ("CFBundleIcons~ipad", &icons),
        ("CFBundleSupportedPlatforms", "<array><string>iPhoneOS</string></array>"),
        ("MinimumOSVersion", &format!("<string>{}</string>", project::OLDEST_IOS)),
        ("UIDeviceFamily", "<array><integer>1</integer><integer>2</integer></array>"),
    ]
    .map(|(key, value)| format!("\t<key>{key}</key>\n\t{value}\n"));
    let end = plist.rfind("</dict>").context("ios/Info.plist has no dictionary")?;
    plist.insert_str(end, &added.concat());
    Ok(plist)
}
