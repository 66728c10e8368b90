//! Ground that is made of leaves: drifts to hide in, and the hedges of a lane.

use super::collage::Collage;
use super::shape::Shape;
use crate::content::Season;
use crate::dice::Dice;
use crate::paint::colour::{INK, hex};
use crate::paint::{Art, Colour, Place};
use crate::screens::backdrop::{BUSH_RADIUS, Look};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;
use std::ops::Range;

/// The radii of the smallest and the largest bush of a hedge, in plot units.
const BUSH_RADII: Range<f32> = 12.0..25.0;
/// The least distance between heaps of leaves, across and down, in plot units.
const HEAP_PITCH: Vec2 = vec2(40.0, 24.0);
/// The least radius of a drift that heaps fill by themselves, in plot units. A narrower one has a bed to show its shape.
const HEAPED_RADIUS: f32 = 45.0;
/// Most heaps are gold, and some are redder or greener.
const HEAP_TINTS: [u32; 4] = [0xFFFFFF, 0xFFFFFF, 0xFFD9D0, 0xF2FFE0];

/// Strews loose leaves round the edge, and piles heaps inside it from the back to the front.
pub fn lay_drifts(collage: &mut Collage, drifts: &Shape, ground: Colour, dice: &mut Dice) {
    let bed = [(-3.0, 3.0, ground.mixed(hex(0xB9602F), 0.3)), (-12.0, 2.0, hex(0xB9693A))];
    drifts.narrower_than(HEAPED_RADIUS).cut(collage, &bed);
    for at in drifts.shore(-4.0, 12.0) {
        let place = Place::at(at + dice.direction() * dice.between(0.0, 7.0)).turned(dice.unit() * TAU);
        let tint = hex([0xD9622F, 0xF2B544, 0xC27F35][dice.pick(3)]);
        collage.tinted([Art::Maple, Art::Leaf][dice.pick(2)], place.scaled(dice.between(0.8, 1.2)), tint);
    }
    let mut heaps: Vec<Vec2> = Vec::new();
    for at in [drifts.shore(-23.0, 20.0), drifts.inside(23.0, 14.0, dice), drifts.middles(20.0).collect()].concat() {
        if heaps.iter().all(|&other| ((other - at) / HEAP_PITCH).length() > 1.0) {
            heaps.push(at);
        }
    }
    heaps.sort_by(|a, b| a.y.total_cmp(&b.y));
    for at in heaps {
        let (heap, size) = ([Art::LeafHeap, Art::LeafHeap, Art::LeafTuft][dice.pick(3)], dice.between(0.85, 1.1));
        let place = Place::at(at + Vec2::Y * dice.between(8.0, 15.0)).stretched([size, -size][dice.pick(2)], size);
        collage.tinted(heap, place, hex(HEAP_TINTS[dice.pick(HEAP_TINTS.len())]));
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
