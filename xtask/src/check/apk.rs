//! Checks the APK as a package: what Android and Play look at before any of it runs.

use super::{claim, dex};
use crate::android::LIBRARY;
use crate::tool::Tool;
use crate::toolchain::rust::Rust;
use crate::{files, project};
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

// These are the requirements, stated apart from the build's own settings so that changing those cannot change them.
const MAX_BYTES: usize = 8_000_000;
const OLDEST_API: u32 = 26;
const REQUIRED_API: u32 = 36;
const PAGE_BITS: u32 = 14;

pub fn check(rust: &Rust, apk: &Path, unpacked: &Path) -> Result<()> {
    let signature = Command::new("apksigner").args(["verify", "--verbose"]).arg(apk).read()?;
    claim(signature.contains("(APK Signature Scheme v2): true"), "the APK's signature verifies")?;
    check_manifest(apk, unpacked)?;
    check_alignment(rust, apk, unpacked)?;
    check_natives(rust, unpacked)?;
    let bytes = files::read(apk)?.len();
    claim(bytes <= MAX_BYTES, format_args!("it is at most 8 MB ({bytes} bytes)"))
}

fn check_manifest(apk: &Path, unpacked: &Path) -> Result<()> {
    let facts = Command::new("aapt2").args(["dump", "badging"]).arg(apk).read()?;
    claim(
        facts.contains(&format!("targetSdkVersion:'{REQUIRED_API}'")),
        format_args!("it targets API {REQUIRED_API}"),
    )?;
    // Later versions of aapt2 call this line minSdkVersion.
    let oldest = [format!("sdkVersion:'{OLDEST_API}'"), format!("minSdkVersion:'{OLDEST_API}'")];
    let is_for_oldest = facts.lines().any(|line| oldest.iter().any(|wanted| line == wanted));
    claim(is_for_oldest, format_args!("it installs from API {OLDEST_API}"))?;
    claim(facts.contains("uses-gl-es: '0x30000'"), "it asks for GL ES 3.0")?;
    let tree = Command::new("aapt2").args(["dump", "xmltree", "--file", "AndroidManifest.xml"]).arg(apk).read()?;
    claim(
        attribute(&tree, "activity", "stateNotNeeded") == Some("true"),
        "its Activity can be started again with no saved state",
    )?;
    claim(!facts.contains("permission"), "it asks for no permission")?;
    let launched = facts.split("launchable-activity: name='").nth(1).and_then(|rest| rest.split('\'').next());
    let launched = launched.unwrap_or_default();
    let is_defined = dex::methods(unpacked)?.iter().any(|method| method.class.replace('/', ".") == launched);
    claim(is_defined, format_args!("it defines the Activity that it launches ({launched})"))
}

/// Returns one of Android's attributes on the first element of this kind, in a manifest as `aapt2 dump xmltree` prints
/// it.
fn attribute<'a>(tree: &'a str, element: &str, name: &str) -> Option<&'a str> {
    let own_lines = tree.split(" E: ").find(|lines| lines.split(' ').next() == Some(element))?;
    let line = own_lines.lines().find(|line| line.contains(&format!("android:{name}(")))?;
    Some(line.split_once(")=")?.1)
}

fn check_alignment(rust: &Rust, apk: &Path, unpacked: &Path) -> Result<()> {
    // Each line is an offset, a name and a verdict.
    let entries = Command::new("zipalign").args(["-c", "-v", "4"]).arg(apk).read()?;
    let offset = entries.lines().find_map(|line| line.strip_suffix(&format!(" {LIBRARY} (OK)"))?.trim().parse().ok());
    let is_on_a_page = offset.is_some_and(|offset: u64| offset.trailing_zeros() >= PAGE_BITS);
    claim(is_on_a_page, "its library is stored uncompressed on a 16 KB boundary")?;

    let headers = rust.tool("llvm-objdump").arg("-p").arg(unpacked.join(LIBRARY)).read()?;
    let segments: Vec<_> = headers.lines().filter(|line| line.trim_start().starts_with("LOAD")).collect();
    let are_aligned = !segments.is_empty() && segments.iter().all(|line| line.ends_with(&format!("2**{PAGE_BITS}")));
    claim(are_aligned, format_args!("the library's {} segments are 16 KB aligned", segments.len()))
}

fn check_natives(rust: &Rust, unpacked: &Path) -> Result<()> {
    let methods = dex::methods(unpacked)?;
    let declared: BTreeSet<_> = methods.iter().filter(|method| method.is_native).map(dex::Method::symbol).collect();
    let symbols = rust.tool("llvm-nm").args(["-D", "--defined-only", "-j"]).arg(unpacked.join(LIBRARY)).read()?;
    let ours = format!("Java_{}", project::APP_ID.replace('.', "_"));
    let exported: BTreeSet<_> = symbols.lines().filter(|name| name.starts_with(&ours)).map(str::to_owned).collect();
    let unmatched: Vec<_> = declared.symmetric_difference(&exported).collect();
    claim(
        !declared.is_empty() && unmatched.is_empty(),
        format_args!(
            "its {} native methods and the library's symbols match (unmatched: {unmatched:?})",
            declared.len()
        ),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_attribute_is_read_from_its_own_element_only() {
        let tree = "  E: application (line=5)
    A: http://schemas.android.com/apk/res/android:stateNotNeeded(0x01010016)=true
      E: activity (line=8)
        A: http://schemas.android.com/apk/res/android:launchMode(0x0101001d)=2
          E: action (line=12)
            A: http://schemas.android.com/apk/res/android:stateNotNeeded(0x01010016)=true
";
        assert_eq!(attribute(tree, "activity", "launchMode"), Some("2"));
        assert_eq!(attribute(tree, "activity", "stateNotNeeded"), None);
    }
}
