//! The window's icon, drawn from the same source as the phones'.

use miniquad::conf::Icon;
use resvg::tiny_skia::Pixmap;
use resvg::usvg::{Options, Resolvers, Transform, Tree};

const SOURCE: &str = include_str!("../../../assets/icon/icon.svg");
/// The side of the part that is shown, in the drawing's own units. The rest is margin, for Android to slide.
const CROP: f32 = 72.0;
/// The radius of a corner, as a share of the side.
const RADIUS: f32 = 0.22;

pub fn draw() -> Option<Icon> {
    let tree = Tree::from_str(SOURCE, &Options::default(), &Resolvers::default()).ok()?;
    Some(Icon { small: tile(&tree)?, medium: tile(&tree)?, big: tile(&tree)? })
}

/// Draws the icon as a rounded square of straight RGBA.
fn tile<const BYTES: usize>(tree: &Tree) -> Option<[u8; BYTES]> {
    let side = (BYTES / 4).isqrt();
    let mut pixmap = Pixmap::new(side as u32, side as u32)?;
    let (scale, margin) = (side as f32 / CROP, (tree.size().width() - CROP) / 2.0);
    resvg::render(tree, Transform::from_scale(scale, scale).pre_translate(-margin, -margin), &mut pixmap.as_mut());

    // The drawing is opaque, so only the alpha needs changing.
    let (half, radius) = (side as f32 / 2.0, side as f32 * RADIUS);
    let into_corner = |place: usize| ((place as f32 + 0.5 - half).abs() - (half - radius)).max(0.0);
    for (index, pixel) in pixmap.data_mut().chunks_mut(4).enumerate() {
        let inside = radius + 0.5 - into_corner(index % side).hypot(into_corner(index / side));
        pixel[3] = (255.0 * inside.clamp(0.0, 1.0)) as u8;
    }
    pixmap.data().try_into().ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_is_a_picture_with_rounded_corners() {
        let icon = super::draw().unwrap();
        let pixel = |x: usize, y: usize| &icon.big[4 * (64 * y + x)..][..4];
        assert_eq!([pixel(0, 0)[3], pixel(32, 0)[3], pixel(32, 32)[3]], [0, 255, 255]);
        assert_ne!(pixel(32, 0), pixel(32, 32));
    }
}
