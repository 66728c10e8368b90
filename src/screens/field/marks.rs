//! What shows the state of play on the field itself: spotlights, the scent of treats, an overfull field and the
//! players' halves.

use super::Moment;
use super::view::View;
use crate::anim::ease;
use crate::geometry::Rect;
use crate::lasso::{Animal, FIELD, Round};
use crate::paint::{Canvas, Colour, Lettering, Place, colour};
use glam::Vec2;

/// Each player's colour, in a game for two.
pub const SIDES: [Colour; 2] = [colour::hex(0xF0603F), colour::hex(0x2F86D6)];

/// The radius of the light under an animal, in field units.
const SPOTLIGHT: f32 = 84.0;

/// Lights the ground under an animal that a lesson or a bubble is about.
pub fn draw_spotlight(canvas: &mut Canvas<'_>, animal: &Animal, opacity: f32, view: View) {
    canvas.disc(view.to_screen(animal.at), SPOTLIGHT * view.scale, colour::WHITE.faded(opacity));
}

/// Draws a dotted line across the middle, and each player's number and colour at their end.
pub fn draw_halves(canvas: &mut Canvas<'_>, Moment { view, .. }: Moment) {
    for dash in 0..12 {
        let across = |share: f32| view.to_screen(FIELD.at((dash as f32 + share) / 12.0, 0.5));
        canvas.dash(across(0.25), across(0.75), 4.0, colour::WHITE.faded(0.75));
    }
    // The numbers are off to one side, since the gate stands in the middle of one end.
    for (side, (across, down)) in [(0.17, 0.91), (0.17, 0.09)].into_iter().enumerate() {
        canvas.within(Place::at(view.to_screen(FIELD.at(across, down))).turned(view.facing(side)), |canvas| {
            canvas.disc(Vec2::ZERO, 25.0, colour::WHITE.faded(0.6));
            canvas.disc(Vec2::ZERO, 21.0, SIDES[side].faded(0.75));
            canvas.write(side + 1, Vec2::ZERO, Lettering::bold(28.0, colour::PAPER));
        });
    }
}

/// Draws rings on the ground that close in on each treat, as its animals do.
pub fn draw_scents(canvas: &mut Canvas<'_>, round: &Round, Moment { view, now, is_calm, .. }: Moment) {
    for treat in round.pasture().treats.iter().filter(|treat| treat.is_calling) {
        for ring in 0..2 {
            let closed = if is_calm { 0.3 + 0.4 * ring as f32 } else { (now * 0.9 + ring as f32 / 2.0).fract() };
            let radius = ease::lerp(120.0, 30.0, closed) * view.size();
            canvas.ring(view.to_screen(treat.at), radius, 3.0, colour::WHITE.faded(0.7 * ease::hump(closed)));
        }
    }
}

/// Draws red edges as a stampede's field fills.
pub fn draw_overflow(canvas: &mut Canvas<'_>, round: &Round, Moment { view, now, is_calm, .. }: Moment) {
    let nearness = ease::through(round.loose() as f32, round.crowd_limit() as f32 - 4.0, 5.0);
    let pulse = if is_calm { 1.0 } else { 0.8 + 0.2 * (now * 7.0).sin() };
    if nearness > 0.0 {
        draw_edges(canvas, view.field, 0.3 * nearness * pulse);
    }
}

/// Tints the field's edges with three bands, so that the colour is deepest at the hedge. `strength` is that of the faintest.
fn draw_edges(canvas: &mut Canvas<'_>, field: Rect, strength: f32) {
    for (outer, inner, layers) in [(8.0, -4.0, 3), (-4.0, -14.0, 2), (-14.0, -26.0, 1)] {
        canvas.frame(field.grown(outer), field.grown(inner), colour::COMBO.faded(1.0 - (1.0 - strength).powi(layers)));
    }
}
