//! Gingham blankets, and the fare on them.

use super::collage::{Collage, Piece};
use super::shape::Shape;
use crate::geometry::Rect;
use crate::paint::colour::hex;
use crate::paint::{Art, Place};
use glam::{Vec2, vec2};

/// The side of a square of gingham, in plot units.
const CHECK: f32 = 13.0;
/// Every blanket lies at this angle, in radians, and on one grid, so that those which overlap are one cloth.
const TILT: f32 = -0.12;

pub fn lay_blankets(collage: &mut Collage, picnics: &Shape) {
    // A blanket is measured in checks. It starts on an even one and is an odd number of them each way, so that stripes
    // run along every hem.
    let blankets = picnics.discs.iter().map(|disc| {
        let middle = Vec2::from_angle(-TILT).rotate(disc.centre) / CHECK;
        let pairs = (disc.radius * 0.86 / CHECK - 0.5).round().clamp(1.0, 12.0);
        let min = ((middle - pairs - 0.5) / 2.0).round() * 2.0;
        Rect { min, max: min + 2.0 * pairs + 1.0 }
    });
    let corners = |rect: Rect| rect.corners().map(|corner| Vec2::from_angle(TILT).rotate(corner) * CHECK).to_vec();
    for blanket in blankets.clone() {
        let [hem, hole] =
            [0.3, -0.2].map(|checks| corners(blanket.grown(checks))).map(|it| [&it[..], &it[..1]].concat());
        collage.add(Piece::OutlineBehind(hem, hole), hex(0xDE8672));
    }
    // The cloth has the colour of one stripe. A check is darker where two stripes cross, and pale where there is none.
    blankets.clone().for_each(|blanket| collage.add(Piece::Outline(corners(blanket)), hex(0xFAD5C2)));
    for blanket in blankets {
        for (first, colour) in [(0, hex(0xF3B29F)), (1, hex(0xFFF6E3))] {
            let every_other = |checks: f32| (first..checks as usize).step_by(2).map(|check| check as f32);
            for min in every_other(blanket.width()).flat_map(|x| every_other(blanket.height()).map(move |y| vec2(x, y)))
            {
                collage.add(Piece::Fan(corners(Rect { min, max: min + 1.0 }.moved(blanket.min))), colour);
            }
        }
    }
}

pub fn lay_fare(collage: &mut Collage, picnics: &Shape) {
    for disc in &picnics.discs {
        for (art, across, down) in [(Art::Basket, -0.35, -0.2), (Art::Melon, 0.38, -0.3), (Art::Basket, 0.3, 0.5)] {
            collage.sprite(art, Place::at(disc.centre + vec2(across, down) * disc.radius));
        }
    }
}
