//! Draws the app's icons from `assets/icon/icon.svg`, in the forms that each system's tools take.

use crate::image::Image;
use crate::{files, project};
use anyhow::{Context, Result, ensure};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use serde_json::json;
use std::path::{Path, PathBuf};

/// The drawing's side, in its own units. Android's layers are the whole of it.
const WHOLE: f32 = 108.0;
/// iOS only rounds the corners, so it is given this much from the middle.
pub const IOS_CROP: f32 = 78.0;
/// A launcher keeps at least the middle four fifths of a web app's icon, which is then as much as Android shows.
pub const MASKABLE_CROP: f32 = 90.0;
/// A desktop shows this much from the middle, as a tile. The window's own icon is cut in the same way.
const TILE: f32 = 72.0;
/// The radius of a tile's corner, as a share of its side.
const TILE_RADIUS: f32 = 0.22;
const LAYERS: [&str; 2] = ["sky", "emblem"];
/// A layer's side in pixels, for Android's densest screens. It scales them down for the rest.
const ANDROID_SIDE: u32 = 432;
/// The names that iOS looks for in a bundle with no asset catalogue, and their sides in pixels.
pub const LOOSE_IOS_ICONS: [(&str, u32); 4] = [
    ("AppIcon60x60@2x.png", 120),
    ("AppIcon60x60@3x.png", 180),
    ("AppIcon76x76@2x~ipad.png", 152),
    ("AppIcon83.5x83.5@2x~ipad.png", 167),
];

/// Returns the folder that they are in.
pub fn draw() -> Result<PathBuf> {
    let source = source()?;
    let out = files::empty_folder(project::path("target/icons"))?;
    for (layer, other) in LAYERS.into_iter().zip(LAYERS.into_iter().rev()) {
        let id = format!("id=\"{other}\"");
        ensure!(source.contains(&id), "assets/icon/icon.svg needs a group with {id}");
        let alone = render(&source.replace(&id, "display=\"none\""), WHOLE, ANDROID_SIDE)?;
        image(&alone, png::ColorType::Rgba).write(&out.join(format!("android/mipmap-xxxhdpi/icon_{layer}.png")))?;
    }
    // The App Store refuses an icon that has an alpha channel.
    let opaque = |name: &str, side| files::write(&out.join(name), square(side, IOS_CROP)?);
    for (name, side) in LOOSE_IOS_ICONS {
        opaque(&format!("ios/{name}"), side)?;
    }
    opaque("ios/Assets.xcassets/AppIcon.appiconset/icon.png", 1024)?;
    write_catalogue(&out.join("ios/Assets.xcassets"))?;
    Ok(out)
}

/// Returns a desktop's icon as a PNG file, `side` pixels across: a rounded tile that takes up `share` of that.
pub fn tile(side: u32, share: f32) -> Result<Vec<u8>> {
    let (corner, radius) = ((WHOLE - TILE) / 2.0, TILE * TILE_RADIUS);
    let clipped = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WHOLE} {WHOLE}">
        <clipPath id="tile"><rect x="{corner}" y="{corner}" width="{TILE}" height="{TILE}" rx="{radius}"/></clipPath>
        <g clip-path="url(#tile)">{}</g></svg>"#,
        source()?
    );
    image(&render(&clipped, TILE / share, side)?, png::ColorType::Rgba).to_png()
}

/// Returns the middle `crop` units of the drawing as an opaque PNG file, `side` pixels across.
pub fn square(side: u32, crop: f32) -> Result<Vec<u8>> {
    image(&render(&source()?, crop, side)?, png::ColorType::Rgb).to_png()
}

fn source() -> Result<String> {
    files::read_text(&project::path("assets/icon/icon.svg"))
}

/// Returns the middle `crop` units of the drawing, `side` pixels across.
fn render(source: &str, crop: f32, side: u32) -> Result<Pixmap> {
    let tree = Tree::from_str(source, &Options::default(), &Resolvers::default())
        .context("assets/icon/icon.svg is not valid SVG")?;
    let mut pixmap = Pixmap::new(side, side).context("an icon has no size")?;
    let (scale, margin) = (side as f32 / crop, (WHOLE - crop) / 2.0);
    resvg::render(&tree, Transform::from_scale(scale, scale).pre_translate(-margin, -margin), &mut pixmap.as_mut());
    Ok(pixmap)
}

fn image(pixmap: &Pixmap, colour: png::ColorType) -> Image {
    let pixels = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let samples: Vec<u8> = pixels
        .flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()].into_iter().take(colour.samples()))
        .collect();
    Image { size: [pixmap.width(), pixmap.height()], colour, samples }
}

/// Writes what Xcode needs round the large icon, and the launch screen's colour: the loading screen's ground.
fn write_catalogue(catalogue: &Path) -> Result<()> {
    let info = json!({"author": "xcode", "version": 1});
    let icon = json!({"filename": "icon.png", "idiom": "universal", "platform": "ios", "size": "1024x1024"});
    let components = json!({"red": "0x54", "green": "0x40", "blue": "0x8C", "alpha": "1.000"});
    let dusk = json!({"idiom": "universal", "color": {"color-space": "srgb", "components": components}});
    for (folder, contents) in [
        ("", json!({"info": info})),
        ("AppIcon.appiconset", json!({"images": [icon], "info": info})),
        ("Dusk.colorset", json!({"colors": [dusk], "info": info})),
    ] {
        files::write(&catalogue.join(folder).join("Contents.json"), format!("{contents:#}\n"))?;
    }
    Ok(())
}
