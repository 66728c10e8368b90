//! Ground that is made of leaves: drifts to hide in, and the clipped hedges of a lane.

use super::collage::Collage;
use super::setting::part;
use super::shape::Shape;
use crate::content::Season;
use crate::dice::Dice;
use crate::paint::colour::hex;
use crate::paint::{Art, Colour, Place};
use glam::Vec2;
use std::f32::consts::TAU;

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

pub fn lay_hedges(collage: &mut Collage, hedges: &Shape, season: Season, ground: Colour, dice: &mut Dice) {
    let [side, top, sprigs] = match season {
        Season::Spring => [0x2B6B54, 0x44925F, 0x6BB377],
        Season::Summer | Season::Autumn => [0x44702F, 0x66993F, 0x92BB58],
        Season::Winter => [0x4F7F8C, 0xF3F8FD, 0xC5D8EC],
    }
    .map(hex);
    hedges.cut(collage, &[(1.0, 6.0, ground.mixed(hex(0x35263F), 0.16))]);
    for (reach, drop, colour) in [(0.0, 1.0, side), (-2.5, -5.0, top)] {
        hedges.cut(collage, &[(reach - 4.0, drop, colour)]);
        for at in hedges.shore(reach - 7.5, 12.0) {
            let place = Place::at(at + Vec2::Y * drop).scaled(dice.between(0.27, 0.31)).turned(dice.unit());
            collage.tinted(part("lobes"), place, colour);
        }
    }
    for at in hedges.inside(8.0, 17.0, dice) {
        collage.tinted(
            part("hedge-sprigs"),
            Place::at(at - Vec2::Y * 5.0).scaled(0.7).turned(dice.unit() * TAU),
            sprigs,
        );
    }
}
