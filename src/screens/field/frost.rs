//! Stopped time: frost that creeps in from the hedge, and the crystals that hold each animal by its feet.

use super::Moment;
use crate::anim::ease;
use crate::content::content;
use crate::dice::Dice;
use crate::input::STEP_SECONDS;
use crate::lasso::Round;
use crate::paint::{Art, Canvas, Place};
use crate::screens::backdrop::grid;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

const SPREADING_SECONDS: f32 = 0.3;
/// The frost draws back for this long before time goes on, as a warning.
const MELTING_SECONDS: f32 = 0.5;
/// The distance between fronds along the hedge, and between flakes on the ground, in points on a phone.
const FROND_PITCH: f32 = 44.0;
const FLAKE_PITCH: f32 = 88.0;
/// The crystals' scale, in units of an animal's art per point.
const CRYSTAL_SCALE: f32 = 3.0;

/// Returns for how long time is still stopped, `ahead` seconds after the last step. It is not above 0 if time goes on.
pub fn seconds_left(round: &Round, ahead: f32) -> f32 {
    round.pasture().frozen as f32 * STEP_SECONDS - ahead
}

/// Draws the frost on the ground while a tortoise has stopped time. With reduced motion it fades instead of growing.
pub fn draw_ground(canvas: &mut Canvas<'_>, round: &Round, Moment { view, ahead, is_calm, .. }: Moment) {
    let left = seconds_left(round, ahead);
    if left <= 0.0 {
        return;
    }
    let (age, mut dice) = (content().tuning.freeze_seconds - left, Dice::new(11));
    let mut grow = |art: Art, place: Place, delay: f32| {
        let grown = ease::out(ease::through(age, delay, SPREADING_SECONDS)).min(ease::smooth(left / MELTING_SECONDS));
        let (size, opacity) = if is_calm { (1.0, grown) } else { (grown, 4.0 * grown) };
        canvas.faded(opacity, |canvas| canvas.sprite(art, place.scaled(size * view.size())));
    };
    for cell in grid(view.field.grown(-30.0 * view.size()), Vec2::splat(FLAKE_PITCH * view.size())) {
        let place = Place::at(cell + dice.direction() * 0.33 * FLAKE_PITCH * view.size()).turned(dice.unit() * TAU);
        grow(Art::FrostFlake, place.scaled(dice.between(0.55, 1.0)), dice.between(0.1, 0.5));
    }
    let corners = view.field.corners();
    for (side, &from) in corners.iter().enumerate() {
        let along = corners[(side + 1) % corners.len()] - from;
        let (count, inward) = ((along.length() / (FROND_PITCH * view.size())).ceil(), along.to_angle() + TAU / 2.0);
        for share in (1..count as usize).map(|frond| frond as f32 / count) {
            // Frost is deepest in the corners, as it is on a window.
            let size = ease::lerp(1.0, 0.62, ease::hump(share)) * dice.between(0.85, 1.15);
            let place = Place::at(from + along * share).turned(inward + dice.between(-0.2, 0.2));
            grow(Art::Rime, place.stretched([size, -size][dice.pick(2)], size), 0.2 * ease::hump(share));
        }
        let corner = view.field.grown(-6.0 * view.size()).nearest(from);
        grow(Art::Rime, Place::at(corner).turned(inward - TAU / 8.0).scaled(1.4), 0.0);
    }
}

/// Draws one layer of the crystals round an animal's `feet`. `frost` runs from 0, when there are none, to 1.
pub fn draw_crystals(canvas: &mut Canvas<'_>, layer: Art, feet: Place, frost: f32, is_calm: bool) {
    let grown = if is_calm { Vec2::ONE } else { vec2(ease::lerp(0.7, 1.0, frost), ease::pop(frost)) };
    canvas.faded(frost, |canvas| canvas.sprite(layer, feet.scaled(CRYSTAL_SCALE).stretched(grown.x, grown.y)));
}
