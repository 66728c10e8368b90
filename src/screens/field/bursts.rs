//! Sprites and paper that fly apart. Each takes its `life`, which runs from 0 to 1, and with reduced motion stays put.

use super::Moment;
use crate::anim::ease;
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Place, colour};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// Draws a ring of sprites that fly apart.
pub fn draw_burst(canvas: &mut Canvas<'_>, art: Art, from: Vec2, life: f32, is_calm: bool) {
    const PIECES: usize = 7;
    let (spread, fall) = if is_calm { (0.7, 0.0) } else { (ease::out(life), 22.0 * life * life) };
    for piece in 0..PIECES {
        let outward = Vec2::from_angle(piece as f32 / PIECES as f32 * TAU) * (36 + piece * 11 % 17) as f32;
        canvas
            .sprite(art, Place::at(from + outward * spread + Vec2::Y * fall).scaled(ease::hump(life.max(0.0).sqrt())));
    }
}

/// Draws a ring of light that spreads, and two rings of sprites that ride on it.
pub fn draw_fanfare(canvas: &mut Canvas<'_>, art: Art, from: Vec2, life: f32, Moment { view, is_calm, .. }: Moment) {
    const PIECES: usize = 16;
    let reach = 92.0 * view.size() * if is_calm { 0.75 } else { ease::out(life) };
    canvas.ring(from, reach, 12.0 * (1.0 - life), colour::WHITE.faded(0.9 * (1.0 - life)));
    for piece in 0..PIECES {
        let (share, size) = if piece % 2 == 0 { (1.0, 1.35) } else { (0.66, 0.9) };
        let at = from + Vec2::from_angle(piece as f32 / PIECES as f32 * TAU) * reach * share;
        canvas.sprite(art, Place::at(at).scaled(size * ease::hump(life.max(0.0).sqrt())));
    }
}

pub fn draw_confetti(canvas: &mut Canvas<'_>, life: f32, Moment { view, is_calm, .. }: Moment) {
    const PIECES: usize = 70;
    let fallen = if is_calm { 0.5 } else { life };
    canvas.faded(4.0 * ease::hump(life), |canvas| {
        for piece in 0..PIECES {
            let Vec2 { x, y } = scattered(piece);
            let flutter = fallen * 13.0 + piece as f32;
            let at = view.field.at(x, 0.7 * y + 0.3 * fallen) + Vec2::X * 9.0 * flutter.sin();
            draw_paper(canvas, piece, Place::at(at).scaled(view.size()), flutter, vec2(13.0, 8.0), 2.5);
        }
    });
}

/// Draws the piece of confetti with this index, which tumbles as `flutter` grows. `radius` is that of its corners.
pub fn draw_paper(canvas: &mut Canvas<'_>, piece: usize, place: Place, flutter: f32, size: Vec2, radius: f32) {
    canvas.within(place.turned(0.6 * flutter).stretched(1.0, 0.65 + 0.35 * flutter.cos()), |canvas| {
        canvas.rounded(Rect::around(Vec2::ZERO, size), radius, colour::FESTIVE[piece % colour::FESTIVE.len()]);
    });
}

/// Returns the point with this index among points that scatter evenly over a unit square.
pub fn scattered(index: usize) -> Vec2 {
    (vec2(0.7549, 0.5698) * index as f32).fract()
}
