//! Cut-paper scenery that several screens share. It is composed afresh for any shape of screen.

mod hedgerow;
mod look;
mod weather;

pub use hedgerow::Hedgerow;
pub use look::Look;
pub use weather::{Weather, weather};

use crate::content::Season;
use crate::dice::Dice;
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Colour, Place, colour};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// The radius of a bush in the art.
pub const BUSH_RADIUS: f32 = 30.0;
/// The colour of the farthest hills under a sunset.
pub const FAR_HILLS: Colour = colour::hex(0xC9808E);

/// Returns a rolling skyline, as a function from x to a height that varies about `level`.
pub fn swell(level: f32, height: f32, length: f32, phase: f32) -> impl Fn(f32) -> f32 + Copy {
    move |x| {
        let angle = (x / length + phase) * TAU;
        level + height * (0.75 * angle.sin() + 0.25 * (angle * 2.3 + 1.0).sin())
    }
}

/// Begins a screen with bands of colour, from its top to a little below `horizon`.
pub fn sky(canvas: &mut Canvas<'_>, screen: Rect, horizon: f32, bands: &[Colour], time: f32) {
    canvas.wash(bands[0]);
    lower_sky(canvas, screen, horizon, bands, time);
}

/// Draws all the bands of a sky but the top one.
pub fn lower_sky(canvas: &mut Canvas<'_>, screen: Rect, horizon: f32, bands: &[Colour], time: f32) {
    let depth = horizon / bands.len() as f32 * 1.02;
    let edge = |index: usize| {
        let drift = if index.is_multiple_of(2) { time } else { -time } * 0.006;
        let level = index as f32 * depth + if index == bands.len() { 16.0 } else { 0.0 };
        swell(level, 6.5, 290.0, index as f32 * 0.47 + drift)
    };
    for (index, &band) in bands.iter().enumerate().skip(1) {
        canvas.hill_behind(screen, edge(index), edge(index + 1), band);
    }
}

pub fn stars(canvas: &mut Canvas<'_>, area: Rect, time: f32) {
    let mut dice = Dice::new(3);
    for index in 0..(area.width() / 15.0) as usize {
        let at = dice.within(area.min, area.max);
        let twinkle = 0.75 + 0.25 * (time * dice.between(1.0, 2.6) + dice.between(0.0, TAU)).sin();
        if index % 9 == 4 {
            canvas.tinted(Art::Sparkle, Place::at(at).scaled(0.7 * twinkle), colour::PAPER);
        } else {
            canvas.disc(at, dice.between(0.6, 1.3), colour::PAPER.faded(0.8 * twinkle));
        }
    }
}

/// Draws tufts and daisies, one to about every `spacing` each way.
pub fn meadow(canvas: &mut Canvas<'_>, area: Rect, spacing: f32, tuft: Colour) {
    let mut dice = Dice::new(5);
    for at in grid(area, Vec2::splat(spacing)) {
        let place =
            Place::at(at + dice.direction() * dice.between(0.0, spacing * 0.45)).scaled(dice.between(0.8, 1.05));
        match dice.pick(5) {
            0 | 1 => canvas.sprite(Art::Daisy, place.turned(dice.unit()).scaled(0.9)),
            _ => canvas.tinted(Art::Tuft, place, tuft),
        }
    }
}

/// Tiles `area` with cells of about the size `cell`, and returns their middles row by row.
pub fn grid(area: Rect, cell: Vec2) -> impl Iterator<Item = Vec2> {
    let counts = (area.size() / cell).round().max(Vec2::ONE);
    let (columns, rows) = (counts.x as usize, counts.y as usize);
    (0..rows * columns).map(move |index| {
        area.min + area.size() * (vec2((index % columns) as f32, (index / columns) as f32) + 0.5) / counts
    })
}

/// Draws a spring hedge along the foot of a screen.
pub fn foreground_hedge(canvas: &mut Canvas<'_>, screen: Rect, showing: f32) {
    Look::of(Season::Spring).foreground_hedge(canvas, screen, showing);
}

/// Draws a sun with rings of light round it.
pub fn sun(canvas: &mut Canvas<'_>, centre: Vec2, radius: f32, rings: usize, time: f32) {
    let edge = |ring: usize| radius * (1.0 + 0.35 * ring as f32 + 0.03 * (time * 1.1 - ring as f32).sin());
    for ring in 1..=rings {
        let (inner, outer) = (if ring == 1 { radius - 1.0 } else { edge(ring - 1) }, edge(ring));
        // Each ring is as bright as it would be with all the wider ones lying behind it.
        let opacity = 1.0 - 0.83_f32.powi((rings - ring + 1) as i32);
        canvas.ring(centre, (inner + outer) / 2.0, outer - inner, colour::GLOW.faded(opacity));
    }
    canvas.disc(centre, radius, colour::hex(0xFFDF6E));
}
