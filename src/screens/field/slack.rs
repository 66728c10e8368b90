//! Rope that is on a finger, and the badge of a multiplier.

use super::Moment;
use super::marks::SIDES;
use crate::content::Ground;
use crate::geometry::Rect;
use crate::lasso::{Rope, Round};
use crate::paint::{Art, Canvas, Lettering, Place, Ribbon, Sprite, colour};
use glam::{Vec2, vec2};

/// The length of the shortest rope that is drawn, in field units. Anything shorter is a resting thumb.
const MIN_DRAWN: f32 = 14.0;
const MULTIPLIER_TILT: f32 = -0.2;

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

/// Draws one dot of a dotted line, with a rim so that it shows on snow.
pub fn draw_dot(canvas: &mut Canvas<'_>, at: Vec2) {
    canvas.disc(at, 3.7, colour::INK.faded(0.5));
    canvas.disc(at, 2.5, colour::WHITE);
}

/// Returns the box round a multiplier at a scale of 1.
pub fn multiplier_bounds() -> Rect {
    Sprite::from(Art::Burst).bounds().transformed(Place::at(Vec2::ZERO).turned(MULTIPLIER_TILT))
}

pub fn draw_multiplier(canvas: &mut Canvas<'_>, place: Place, multiplier: u32) {
    canvas.within(place.turned(MULTIPLIER_TILT), |canvas| {
        canvas.sprite(Art::Burst, Vec2::ZERO);
        canvas.write(("×", multiplier), vec2(0.0, -1.0), Lettering::heading(29.0));
    });
}
