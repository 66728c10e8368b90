//! Rope that is on a finger, and the dial and multiplier round the fingertip.

use super::Moment;
use super::marks::SIDES;
use crate::anim::ease;
use crate::content::Ground;
use crate::lasso::{Rope, Round};
use crate::paint::{Art, Canvas, Dial, Lettering, Place, Ribbon, colour};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// The dial's radius in the art: wide enough to show round a thumb.
const DIAL_RADIUS: f32 = 37.0;
/// The length of the shortest rope that is drawn, in field units. Anything shorter is a resting thumb.
const MIN_DRAWN: f32 = 14.0;

pub fn ribbon(Moment { view, rope: style, .. }: Moment) -> Ribbon {
    let halo = Some(colour::hex(0xF4FBD8).faded(0.5));
    Ribbon { width: Ribbon::WIDTH * view.size().clamp(0.85, 1.3), offset: 0.0, shadow: true, halo, style }
}

pub fn draw_ropes(canvas: &mut Canvas<'_>, round: &Round, moment: Moment) {
    for rope in round.ropes().iter().filter(|rope| rope.slack.length() >= MIN_DRAWN) {
        // A treat leaves no rope behind it, unless its finger seems to be going round something.
        if !rope.has_treat {
            draw_rope(canvas, rope, round, moment);
        } else if rope.is_curling() {
            canvas.faded(0.6, |canvas| draw_rope(canvas, rope, round, moment));
        }
    }
}

fn draw_rope(canvas: &mut Canvas<'_>, rope: &Rope, round: &Round, moment: Moment) {
    let (points, view) = (rope.slack.points(), moment.view);
    let (tail, tip) = (view.to_screen(points[0]), view.to_screen(points[points.len() - 1]));
    // Dots show that lifting now would close the loop.
    if let Some(junction) = rope.slack.would_close().map(|junction| view.to_screen(junction)) {
        let dots = (junction.distance(tip) / 10.0).ceil();
        for dot in 1..dots as usize {
            draw_dot(canvas, junction.lerp(tip, dot as f32 / dots));
        }
    }
    let mut ribbon = Ribbon { offset: rope.slack.reeled() * view.scale, ..ribbon(moment) };
    if rope.is_taut {
        ribbon.halo = Some(colour::COMBO);
    } else if round.sides().len() > 1 {
        ribbon.halo = Some(SIDES[rope.side].faded(0.7));
    }
    if !rope.is_raised {
        canvas.disc(tip, 15.0, colour::WHITE.faded(0.4));
    }
    canvas.rope(points.iter().map(|&point| view.to_screen(point)), ribbon);
    // Wet rope drips.
    for &point in points.iter().step_by(4).filter(|&&point| round.pasture().is_on(Ground::Pond, point)) {
        canvas.sprite(Art::Drop, Place::at(view.to_screen(point) + Vec2::Y * 7.0).scaled(0.8));
    }
    canvas.ribbon_end(tail, ribbon);
    canvas.ribbon_end(tip, ribbon);
}

/// Draws the haul's dial round each finger that holds a knot or, for a haul of taps, at the newest knot.
/// `knotted` is when that knot was tied.
pub fn draw_dials(canvas: &mut Canvas<'_>, round: &Round, knotted: f32, moment: Moment) {
    let throb = if moment.is_calm { 0.0 } else { ease::hump((moment.now - knotted) / 0.25) };
    for (side, haul) in round.sides().iter().map(|side| &side.haul).enumerate() {
        let Some(gone) = haul.dial() else { continue };
        let holding =
            round.ropes().iter().filter(|rope| haul.knots.iter().any(|knot| knot.finger == Some(rope.finger)));
        let thrown = haul.knots.last().filter(|_| holding.clone().next().is_none()).map(|knot| knot.junction);
        // A riddle's haul waits for as long as a finger holds it, so there is no wait to show.
        let is_timed = !round.is_riddle() || thrown.is_some();
        let multiplier = if round.rules().is_scored { haul.multiplier() } else { 1 };
        for tip in holding.filter(|rope| !rope.is_raised).map(Rope::tip).chain(thrown) {
            if is_timed {
                draw_dial(canvas, moment.view.to_screen(tip), gone, throb);
            }
            if multiplier > 1 {
                // The multiplier goes beyond the finger, clear of the hand, and toward the field's middle.
                let (view, facing) = (moment.view, moment.view.facing(side));
                let tip = view.to_screen(tip);
                let inward = Vec2::from_angle(-facing).rotate((view.field.centre() - tip) / view.field.size()).x;
                let at = view.field.nearest(tip + Vec2::from_angle(facing).rotate(vec2(110.0 * inward, -74.0)));
                draw_multiplier(canvas, Place::at(at).turned(facing).scaled(0.9 + 0.2 * throb), multiplier);
            }
        }
    }
}

fn draw_dial(canvas: &mut Canvas<'_>, tip: Vec2, gone: f32, throb: f32) {
    canvas.within(Place::at(tip).scaled(1.0 + 0.15 * throb), |canvas| {
        let tint = colour::hex(0xFFB52E).mixed(colour::COMBO, ease::through(gone, 0.65, 0.2));
        canvas.tinted(Art::RingEdge, Vec2::ZERO, colour::WHITE.faded(0.9));
        canvas.tinted(Art::Ring, Vec2::ZERO, colour::PAPER);
        canvas.dial(Art::Ring, Vec2::ZERO, Dial::CLOCKWISE.tinted(tint), gone);
        let hand = Vec2::from_angle((gone - 0.25) * TAU) * DIAL_RADIUS;
        canvas.disc(hand, 6.8, colour::INK);
        canvas.disc(hand, 5.0, colour::WHITE);
    });
}

/// Draws one dot of a dotted line, with a rim so that it shows on snow.
pub fn draw_dot(canvas: &mut Canvas<'_>, at: Vec2) {
    canvas.disc(at, 3.7, colour::INK.faded(0.5));
    canvas.disc(at, 2.5, colour::WHITE);
}

pub fn draw_multiplier(canvas: &mut Canvas<'_>, place: Place, multiplier: u32) {
    canvas.within(place.turned(-0.2), |canvas| {
        canvas.sprite(Art::Burst, Vec2::ZERO);
        canvas.write(format_args!("×{multiplier}"), vec2(0.0, -1.0), Lettering::heading(29.0));
    });
}
