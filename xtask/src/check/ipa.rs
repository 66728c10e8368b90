//! Checks the iOS app's structure. It cannot tell whether iOS really exports the names in `ios/link`.

use super::claim;
use crate::files;
use crate::tool::Tool;
use crate::toolchain::rust::Rust;
use anyhow::{Context, Result};
use roxmltree::{Document, Node};
use std::path::Path;

/// Their classes are found by name at run time, so no link error would tell that one had been dropped.
const FRAMEWORKS: [&str; 4] = ["AVFAudio", "GLKit", "QuartzCore", "UIKit"];

pub fn check(rust: &Rust, bundle: &Path) -> Result<()> {
    let text = files::read_text(&bundle.join("Info.plist"))?;
    let info = Document::parse(&text).context("Info.plist is not valid XML")?;
    let program = bundle.join(string(&info, "CFBundleExecutable")?);

    let headers = rust.tool("llvm-objdump").args(["--macho", "--private-headers"]).arg(&program).read()?;
    let oldest = string(&info, "MinimumOSVersion")?;
    let marks = ["ARM64", "EXECUTE", "TWOLEVEL", "platform ios", &format!("minos {oldest}"), "LC_CODE_SIGNATURE"];
    claim(
        marks.iter().all(|mark| headers.contains(mark)),
        format_args!("the IPA holds an arm64 program for iOS {oldest}"),
    )?;
    let is_linked = |name| headers.contains(&format!("/{name}.framework/"));
    claim(FRAMEWORKS.into_iter().all(is_linked), format_args!("it links {}", FRAMEWORKS.join(", ")))?;

    let imports = rust.tool("llvm-nm").args(["-m", "-u"]).arg(&program).read()?;
    let (count, bound) = (imports.lines().count(), imports.matches("(from ").count());
    claim(
        count > 0 && bound == count,
        format_args!("no symbol is unresolved ({bound} of {count} imports name their library)"),
    )?;

    // objc2 registers a class at run time, and leaves this symbol for each class that it can register.
    let delegate = string(&info, "UISceneDelegateClassName")?;
    let defined = rust.tool("llvm-nm").args(["--defined-only", "-j"]).arg(&program).read()?;
    let is_defined = defined.lines().any(|symbol| symbol.strip_prefix("___REGISTER_CLASS_") == Some(delegate));
    claim(is_defined, format_args!("it defines the scene delegate that Info.plist names ({delegate})"))?;

    let is_set = |key, to| value(&info, key).is_ok_and(|value| value.has_tag_name(to));
    claim(is_set("CADisableMinimumFrameDurationOnPhone", "true"), "it may run at more than 60 frames a second")?;
    claim(!is_set("UIRequiresFullScreen", "true"), "it takes a window of any size")?;
    claim(is_set("ITSAppUsesNonExemptEncryption", "false"), "it declares that it has no encryption")?;

    let text = files::read_text(&bundle.join("PrivacyInfo.xcprivacy"))?;
    let privacy = Document::parse(&text).context("PrivacyInfo.xcprivacy is not valid XML")?;
    claim(value(&privacy, "NSPrivacyTracking")?.has_tag_name("false"), "its privacy manifest declares no tracking")
}

/// Returns the value of the first key with this name, at any depth.
fn value<'a>(list: &'a Document<'a>, key: &str) -> Result<Node<'a, 'a>> {
    let found = list.descendants().find(|node| node.has_tag_name("key") && node.text() == Some(key));
    found.and_then(|key| key.next_sibling_element()).with_context(|| format!("a property list lacks {key}"))
}

fn string<'a>(list: &'a Document<'a>, key: &str) -> Result<&'a str> {
    value(list, key)?.text().with_context(|| format!("{key} is empty"))
}
