//! The app bundle for macOS, for the processor of the Mac that builds it.

use super::{GAME, LAB, Programs};
use crate::tool::{self, Tool};
use crate::{files, icons, notices, project};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;

const PACKAGE: &str = "sundown-roundup-macos.zip";
const ICON: &str = "Roundup.icns";
/// The kinds of PNG in an icon file, and their sides in pixels: 16 and 32 points at double density, and then 128, 256
/// and 512 points at single and double.
const ICON_KINDS: [(&[u8; 4], u32); 8] = [
    (b"ic11", 32),
    (b"ic12", 64),
    (b"ic07", 128),
    (b"ic13", 256),
    (b"ic08", 256),
    (b"ic14", 512),
    (b"ic09", 512),
    (b"ic10", 1024),
];
/// Apple's own icons leave a margin round the tile.
const ICON_SHARE: f32 = 824.0 / 1024.0;

pub fn pack(programs: &Programs, work: &Path) -> Result<PathBuf> {
    tool::step("Packing the app for macOS, and signing it ad hoc");
    let bundle = assemble(programs, work)?;
    // A bundle's signature covers the other programs in it, so they are signed first.
    for code in [&bundle.join("Contents/MacOS").join(LAB), &bundle] {
        Command::new("codesign").args(["--force", "--sign", "-"]).arg(code).read()?;
    }
    Command::new("codesign").args(["--verify", "--deep", "--strict"]).arg(&bundle).read()?;
    let package = work.join(PACKAGE);
    Command::new("ditto").args(["-c", "-k", "--keepParent"]).args([&bundle, &package]).read()?;
    Ok(package)
}

/// Returns the bundle, unsigned. This needs none of Apple's tools.
fn assemble(programs: &Programs, work: &Path) -> Result<PathBuf> {
    let bundle = work.join(format!("{}.app", project::NAME));
    let contents = bundle.join("Contents");
    programs.copy_into(&contents.join("MacOS"), "")?;
    files::write(&contents.join("Info.plist"), info_plist()?)?;
    files::write(&contents.join("Resources").join(ICON), icon_file()?)?;
    files::write(&contents.join("Resources").join(notices::FILE), notices::text()?)?;
    Ok(bundle)
}

fn info_plist() -> Result<String> {
    let values = [
        ("APP_ID", project::APP_ID),
        ("EXECUTABLE", GAME),
        ("ICON", ICON),
        ("NAME", project::NAME),
        ("OLDEST_MACOS", project::OLDEST_MACOS),
        ("VERSION", project::VERSION),
        ("VERSION_CODE", &project::version_code().to_string()),
    ];
    project::property_list("desktop/macos/Info.plist", &values)
}

/// The file and each picture in it are a kind, a length that counts these first eight bytes, and the contents.
fn icon_file() -> Result<Vec<u8>> {
    let chunk = |kind: &[u8; 4], contents: &[u8]| [kind, &(contents.len() as u32 + 8).to_be_bytes(), contents].concat();
    let mut pictures = Vec::new();
    for (kind, side) in ICON_KINDS {
        pictures.extend(chunk(kind, &icons::tile(side, ICON_SHARE)?));
    }
    Ok(chunk(b"icns", &pictures))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::image::Image;
    use std::collections::BTreeMap;

    /// Returns a string's text, or the name of any other kind of value.
    fn read_plist(path: &Path) -> BTreeMap<String, String> {
        let text = files::read_text(path).unwrap();
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let plist = roxmltree::Document::parse_with_options(&text, options).unwrap();
        let entry = |key: roxmltree::Node| {
            let value = key.next_sibling_element().unwrap();
            (key.text().unwrap().to_owned(), value.text().unwrap_or(value.tag_name().name()).to_owned())
        };
        plist.descendants().filter(|node| node.has_tag_name("key")).map(entry).collect()
    }

    /// Returns each chunk's kind and contents.
    fn chunks(mut bytes: &[u8]) -> BTreeMap<&str, &[u8]> {
        let mut found = BTreeMap::new();
        while !bytes.is_empty() {
            let (chunk, rest) = bytes.split_at(u32::from_be_bytes(bytes[4..8].try_into().unwrap()) as usize);
            found.insert(str::from_utf8(&chunk[..4]).unwrap(), &chunk[8..]);
            bytes = rest;
        }
        found
    }

    #[test]
    fn the_bundle_holds_all_that_its_property_list_names() {
        let work = tempfile::tempdir().unwrap();
        files::write(&work.path().join(GAME), "the game").unwrap();
        files::write(&work.path().join(LAB), "the lab").unwrap();
        let bundle = assemble(&Programs::in_folder(work.path()).unwrap(), work.path()).unwrap();
        assert!(bundle.ends_with("Sundown Roundup.app"));

        let contents = bundle.join("Contents");
        let plist = read_plist(&contents.join("Info.plist"));
        assert_eq!(plist["CFBundlePackageType"], "APPL");
        assert_eq!(plist["CFBundleIdentifier"], project::APP_ID);
        assert_eq!(plist["CFBundleShortVersionString"], project::VERSION);
        assert_eq!(plist["NSHighResolutionCapable"], "true");
        let text = |file: &str| files::read_text(&contents.join(file)).unwrap();
        assert_eq!(text(&format!("MacOS/{}", plist["CFBundleExecutable"])), "the game");
        assert_eq!(text("MacOS/roundup-lab"), "the lab");
        assert!(text("Resources/LICENCES.txt").contains("Fredoka"));

        let icon = files::read(&contents.join("Resources").join(&plist["CFBundleIconFile"])).unwrap();
        let pictures = chunks(chunks(&icon)["icns"]);
        assert_eq!(pictures.len(), 8);
        for (kind, side) in [("ic11", 32), ("ic07", 128), ("ic10", 1024)] {
            let file = work.path().join("icon.png");
            files::write(&file, pictures[kind]).unwrap();
            let picture = Image::read(&file).unwrap();
            assert_eq!(picture.size, [side; 2]);
            let alpha = |x: u32, y: u32| picture.samples[4 * (y * side + x) as usize + 3];
            assert_eq!(
                [alpha(side / 16, side / 2), alpha(side / 6, side / 2)],
                [0, 255],
                "a margin, and then the tile"
            );
        }
    }
}
