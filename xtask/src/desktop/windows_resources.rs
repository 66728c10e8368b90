//! The icon and the version of `roundup.exe`, as a `.res` file. Writing it here spares both linkers a resource script.
//!
//! Microsoft's reference describes the layouts, as `RESOURCEHEADER`, `NEWHEADER`, `RESDIR` and `VS_VERSIONINFO`.

use super::GAME;
use crate::{icons, project};
use anyhow::Result;

const RT_ICON: u16 = 3;
const RT_GROUP_ICON: u16 = 14;
const RT_VERSION: u16 = 16;
/// The language that Windows falls back on.
const US_ENGLISH: u16 = 0x0409;
const UTF_16_CODE_PAGE: u16 = 1200;
/// The icons' sides, in pixels.
const ICON_SIDES: [u32; 6] = [16, 24, 32, 48, 64, 256];

pub fn file() -> Result<Vec<u8>> {
    // An empty resource comes first, to mark the format.
    let mut file = resource(0, 0, 0, &[]);
    let mut group = words(&[0, 1, ICON_SIDES.len() as u16]);
    for (id, side) in (1..).zip(ICON_SIDES) {
        let png = icons::tile(side, 1.0)?;
        // The width and height are one byte each, in which 0 stands for 256. There is no palette.
        group.extend([side as u8, side as u8, 0, 0]);
        let (planes, bits_a_pixel) = (1, 32);
        group.extend([words(&[planes, bits_a_pixel]), double_words(&[png.len() as u32]), words(&[id])].concat());
        file.extend(resource(RT_ICON, id, US_ENGLISH, &png));
    }
    file.extend(resource(RT_GROUP_ICON, 1, US_ENGLISH, &group));
    file.extend(resource(RT_VERSION, 1, US_ENGLISH, &version()));
    Ok(file)
}

fn resource(kind: u16, id: u16, language: u16, data: &[u8]) -> Vec<u8> {
    const HEADER_BYTES: u32 = 32;
    /// It says that a number follows, and not a name.
    const NUMBER: u16 = 0xFFFF;
    let sizes = double_words(&[data.len() as u32, HEADER_BYTES]);
    // The zeros are versions and flags that Windows ignores.
    let names = words(&[NUMBER, kind, NUMBER, id, 0, 0, 0, language, 0, 0, 0, 0]);
    padded([&sizes, &names, data].concat())
}

fn version() -> Vec<u8> {
    const SIGNATURE: u32 = 0xFEEF_04BD;
    const LAYOUT_VERSION: u32 = 0x0001_0000;
    const VOS_NT_WINDOWS32: u32 = 0x0004_0004;
    const VFT_APP: u32 = 1;
    let [major, minor, patch] = project::version_numbers().map(u32::from);
    let (high, low) = (major << 16 | minor, patch << 16);
    // The file's version and the product's are the same. It has no flags, subtype or date.
    let fixed = [SIGNATURE, LAYOUT_VERSION, high, low, high, low, 0, 0, VOS_NT_WINDOWS32, VFT_APP, 0, 0, 0];

    let strings = [
        ("FileDescription", project::NAME),
        ("FileVersion", project::VERSION),
        ("InternalName", GAME),
        ("OriginalFilename", &format!("{GAME}.exe")),
        ("ProductName", project::NAME),
        ("ProductVersion", project::VERSION),
    ]
    .map(|(key, text)| block(key, Value::Text(text), &[]));
    let table = block(&format!("{US_ENGLISH:04X}{UTF_16_CODE_PAGE:04X}"), Value::None, &strings);
    let translation = block("Translation", Value::Bytes(words(&[US_ENGLISH, UTF_16_CODE_PAGE])), &[]);
    let parts = [block("StringFileInfo", Value::None, &[table]), block("VarFileInfo", Value::None, &[translation])];
    block("VS_VERSION_INFO", Value::Bytes(double_words(&fixed)), &parts)
}

enum Value<'a> {
    None,
    Text(&'a str),
    Bytes(Vec<u8>),
}

/// Returns a node of the version's tree. Its value and each of its children start on a multiple of four bytes.
fn block(key: &str, value: Value, children: &[Vec<u8>]) -> Vec<u8> {
    // The length of a text is counted in characters.
    let (value, unit, is_text) = match value {
        Value::None => (Vec::new(), 1, true),
        Value::Text(text) => (utf_16(text), 2, true),
        Value::Bytes(bytes) => (bytes, 1, false),
    };
    let mut block = [words(&[0, (value.len() / unit) as u16, is_text.into()]), utf_16(key)].concat();
    for part in [&value].into_iter().chain(children) {
        block = padded(block);
        block.extend(part);
    }
    let length = block.len() as u16;
    block[..2].copy_from_slice(&length.to_le_bytes());
    block
}

fn utf_16(text: &str) -> Vec<u8> {
    text.encode_utf16().chain([0]).flat_map(u16::to_le_bytes).collect()
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn double_words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn padded(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.resize(bytes.len().next_multiple_of(4), 0);
    bytes
}
