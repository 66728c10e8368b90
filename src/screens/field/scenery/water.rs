//! Ponds, rivers and ice, and what floats on them.

use super::band::Layer;
use super::collage::Collage;
use super::plot::Plot;
use super::shape::Shape;
use crate::anim::ease::hump;
use crate::content::Bridge;
use crate::dice::Dice;
use crate::paint::colour::{WHITE, hex};
use crate::paint::{Art, Canvas, Colour, Place, Sprite};
use glam::Vec2;
use std::f32::consts::TAU;

/// How far a ripple is carried down a river before it fades, in plot units, and the seconds that it takes.
const RIPPLE_RUN: f32 = 34.0;
const RIPPLE_SECONDS: f32 = 2.2;

/// The ripples on all the water of a field.
#[derive(Default)]
pub struct Ripples {
    still: Vec<Vec2>,
    /// The ripples on rivers, each with the way that it is carried, and how far through its run it starts.
    carried: Vec<(Vec2, Vec2, f32)>,
}

/// Returns the layers of water, from its `verge` inward.
pub fn layers(verge: Colour) -> [Layer; 5] {
    banked(verge, [0xF5EBC4, 0x4FA3C0, 0x78C6D8, 0x8ED3DF])
}

fn banked(verge: Colour, colours: [u32; 4]) -> [Layer; 5] {
    let [rim, deep, main, shallow] = colours.map(hex);
    [(9.0, 0.0, verge), (5.0, 0.0, rim), (0.0, 0.0, deep), (-2.0, 2.0, main), (-13.0, 3.0, shallow)]
}

pub fn lay_ice(collage: &mut Collage, ice: &Shape, verge: Colour, dice: &mut Dice) {
    ice.cut(collage, &banked(verge, [0xFFFFFF, 0x7DB9DC, 0xA3D7EC, 0xB8E3F2]));
    for at in ice.inside(15.0, 36.0, dice) {
        match dice.pick(7) {
            0 => collage.sprite(Art::Crack, Place::at(at).scaled(0.85).turned(dice.unit() * TAU)),
            1 | 2 => collage.sprite(Art::Ripple, Place::at(at).scaled(dice.between(0.7, 1.0)).turned(-0.8)),
            _ => {}
        }
    }
    for at in ice.inside(50.0, 95.0, dice) {
        collage.tinted(Art::SkateTrail, Place::at(at).turned(dice.unit() * TAU), WHITE.faded(0.8));
    }
    for at in ice.shore(5.0, 18.0) {
        let snow = Place::at(at + dice.direction() * 1.5).stretched(1.2, 0.9).scaled(dice.between(0.16, 0.36));
        collage.sprite(Art::Lobes, snow);
    }
}

/// Adds the lilies on ponds and the reeds and rocks on every bank, wherever `is_free` says that they may go.
pub fn furnish(
    collage: &mut Collage,
    water: &Shape,
    plot: Plot,
    is_free: impl Fn(Vec2) -> bool,
    dice: &mut Dice,
) -> Ripples {
    let mut ripples = Ripples::default();
    let is_still = |&at: &Vec2| water.bands.iter().all(|river| river.beyond(at) > 0.0);
    for (index, at) in water.inside(15.0, 36.0, dice).into_iter().filter(is_still).enumerate() {
        match index % 3 {
            1 => collage.sprite(Art::Lily, Place::at(at).scaled(dice.between(0.7, 1.0)).turned(dice.unit() * TAU)),
            _ => ripples.still.push(at),
        }
    }
    for river in &water.bands {
        for (at, way) in river.stations(plot, (420.0 / river.radius).clamp(8.0, 30.0)) {
            let aside = way.perp() * dice.between(-1.0, 1.0) * (river.radius - 8.0);
            ripples.carried.push((at + aside, way, dice.unit()));
        }
    }
    for at in water.shore(2.0, 70.0).into_iter().filter(|&at| is_free(at)) {
        collage.sprite([Art::Reeds, Art::Rock, Art::Reeds][dice.pick(3)], Place::at(at + Vec2::Y * 3.0).scaled(0.7));
    }
    ripples
}

/// Floats a boat in the first river, as far from its bridges as may be. A boat that would crowd one is left out.
pub fn moor(collage: &mut Collage, boat: Sprite, water: &Shape, bridges: &[Bridge], plot: Plot) {
    let room = |at: Vec2| bridges.iter().map(|bridge| plot.spot(bridge.at).distance(at)).fold(f32::MAX, f32::min);
    let berths = water.bands.iter().take(1).flat_map(|river| river.stations(plot, 8.0)).map(|(at, _)| at);
    let roomy = berths.filter(|&at| plot.field().grown(-30.0).contains(at) && room(at) > 72.0);
    if let Some(at) = roomy.max_by(|&a, &b| room(a).total_cmp(&room(b))) {
        collage.sprite(boat, Place::at(at));
    }
}

impl Ripples {
    pub fn draw(&self, canvas: &mut Canvas<'_>, time: f32) {
        for &at in &self.still {
            let swell = (time * 0.9 + at.x + at.y).sin();
            let place = Place::at(at + Vec2::X * 2.5 * swell).scaled(0.8);
            canvas.tinted(Art::Ripple, place, WHITE.faded(0.6 + 0.2 * swell));
        }
        for &(at, way, start) in &self.carried {
            let run = (start + time / RIPPLE_SECONDS).fract();
            let place = Place::at(at + way * RIPPLE_RUN * (run - 0.5)).scaled(0.75).turned(way.to_angle());
            canvas.tinted(Art::Ripple, place, WHITE.faded(0.85 * hump(run)));
        }
    }
}
