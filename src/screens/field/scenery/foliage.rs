//! Ground that is made of leaves: drifts to hide in, and the hedges of a lane.

use super::collage::Collage;
use super::setting::part;
use super::shape::Shape;
use crate::content::Season;
use crate::dice::Dice;
use crate::paint::colour::{INK, hex};
use crate::paint::{Art, Colour, Place};
use crate::screens::backdrop::{BUSH_RADIUS, Look};
use glam::Vec2;
use std::f32::consts::TAU;
use std::ops::Range;

/// The radii of the smallest and the largest bush of a hedge, in plot units.
const BUSH_RADII: Range<f32> = 12.0..25.0;

/// Heaps dark leaves round the edge and bright ones on top, and lets a few blow loose.
pub fn lay_drifts(collage: &mut Collage, drifts: &Shape, ground: Colour, dice: &mut Dice) {
    let (deep, bright) = (part("leaves-deep"), part("leaves-bright"));
    drifts.cut(collage, &[(-4.0, 6.0, ground.mixed(hex(0x7A3B22), 0.25)), (-11.0, 0.0, hex(0xCC7A3C))]);
    let tossed = |at: Vec2, scatter: f32, dice: &mut Dice| {
        let at = at + dice.direction() * dice.between(0.0, scatter);
        Place::at(at).scaled(dice.between(0.7, 1.1)).turned(dice.unit() * TAU)
    };
    for at in drifts.shore(2.0, 19.0) {
        let tint = hex([0xD9622F, 0xF2B544, 0xC27F35][dice.pick(3)]);
        collage.tinted([Art::Maple, Art::Leaf][dice.pick(2)], tossed(at, 9.0, dice), tint);
    }
    for at in drifts.shore(-15.0, 19.0) {
        collage.sprite(deep, tossed(at, 7.0, dice));
    }
    for at in drifts.inside(15.0, 19.0, dice) {
        // The light falls from above, so the foot of a heap is in shade.
        let is_shaded = drifts.beyond(at + Vec2::Y * 12.0) > -12.0;
        let leaves =
            if is_shaded { Art::LeafHeap.into() } else { [bright, bright, Art::LeafHeap.into()][dice.pick(3)] };
        collage.sprite(leaves, tossed(at - Vec2::Y * 4.0, 3.0, dice));
    }
}

/// Plants bushes as wide as the narrowest hedge, from the back to the front, and hangs flowers or berries on them.
pub fn lay_hedges(collage: &mut Collage, hedges: &Shape, season: Season, ground: Colour, dice: &mut Dice) {
    let (bush, dark) = match season {
        Season::Spring => (Art::Bush, 0x235A4A),
        Season::Summer | Season::Autumn => (Art::BushSummer, 0x2F5A27),
        Season::Winter => (Art::BushWinter, 0x4F7F8C),
    };
    let radius = hedges.bands.iter().map(|hedge| hedge.radius).fold(BUSH_RADII.end, f32::min).max(BUSH_RADII.start);
    hedges.cut(collage, &[(1.0, 8.0, ground.mixed(INK, 0.18)), (-4.0, 3.0, hex(dark))]);
    let mut bushes = hedges.shore(-0.8 * radius, 1.3 * radius);
    bushes.extend(hedges.inside(1.5 * radius, 1.1 * radius, dice));
    // One row down the middle fills a narrow hedge.
    bushes.retain(|&at| hedges.bands.iter().any(|hedge| hedge.radius > 1.15 * radius && hedge.beyond(at) < 0.0));
    bushes.extend(hedges.middles(1.15 * radius));
    bushes.sort_by(|a, b| a.y.total_cmp(&b.y));
    for at in bushes {
        let place = Place::at(at + dice.direction() * 0.08 * radius).turned(dice.between(-0.4, 0.4));
        collage.sprite(bush, place.scaled(radius / BUSH_RADIUS * dice.between(0.92, 1.08)));
    }
    for at in hedges.middles(2.6 * radius) {
        let flower = Look::of(season).hedge_flowers[dice.pick(2)];
        collage.sprite(flower, Place::at(at + dice.direction() * 0.5 * radius).scaled(radius / BUSH_RADIUS));
    }
}
