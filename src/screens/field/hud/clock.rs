//! What ends the round, in the HUD's round plate: the setting sun, a riddle's hauls, or a stampede's crowd.

use super::places::SUN;
use crate::anim::ease;
use crate::content::Goal;
use crate::geometry::Rect;
use crate::lasso::Round;
use crate::paint::{Art, Canvas, Dial, Lettering, Place, Ribbon, arc, colour};
use crate::screens::field::news::News;
use crate::screens::field::{Moment, evening};
use crate::ui::plate;
use glam::Vec2;

/// The number of seconds before sundown through which the sun throbs.
pub const LAST_SECONDS: f32 = 10.0;

/// Draws the plate, and then `draw` with its origin in the middle of the face and at the scale of a full-sized plate.
fn on_plate(canvas: &mut Canvas<'_>, rect: Rect, throb: f32, draw: impl FnOnce(&mut Canvas<'_>)) {
    let face = plate::PAPER.draw(canvas, rect.grown(rect.width() * 0.05 * throb));
    canvas.within(Place::at(face.centre()).scaled(face.width() / SUN.x), draw);
}

pub fn draw(canvas: &mut Canvas<'_>, rect: Rect, round: &Round, news: &News, moment: Moment) {
    match (round.level().goal(), round.hauls_left()) {
        (Some(Goal::Riddle(hauls)), Some(left)) => {
            let shaken = rect.moved(Vec2::X * news.refused.shake(moment));
            on_plate(canvas, shaken, news.goal.swell(1.0, moment) - 1.0, |canvas| draw_hauls(canvas, left, hauls));
        }
        _ if round.rules().can_overflow => draw_crowd(canvas, rect, round),
        _ if round.rules().is_scored => draw_sun(canvas, rect, round),
        _ => {}
    }
}

/// Draws a ring with a length of rope for each haul that is left, round the number of them.
fn draw_hauls(canvas: &mut Canvas<'_>, left: u32, hauls: u32) {
    const GAP_TURNS: f32 = 0.04;
    for haul in 0..hauls {
        let (from, to) = (haul as f32 / hauls as f32 + GAP_TURNS, (haul + 1) as f32 / hauls as f32 - GAP_TURNS);
        let path = arc(Vec2::ZERO, Vec2::splat(23.0), from, to, 12);
        let ends = path.clone().step_by(12);
        if haul < hauls - left {
            canvas.line(path, 6.0, colour::GROOVE);
            ends.for_each(|end| canvas.disc(end, 3.0, colour::GROOVE));
        } else {
            canvas.rope(path, Ribbon::plain(9.0));
            ends.for_each(|end| canvas.rope_end(end, 8.0));
        }
    }
    canvas.write(left, Vec2::ZERO, Lettering::bold(29.0, if left == 0 { colour::COMBO } else { colour::INK }));
}

fn draw_sun(canvas: &mut Canvas<'_>, rect: Rect, round: &Round) {
    let left = round.seconds_left().filter(|&left| left > 0.0 && left <= LAST_SECONDS);
    on_plate(canvas, rect, left.map_or(0.0, |left| ease::hump((left.ceil() - left) / 0.3)), |canvas| {
        canvas.sprite(Art::SkyDay, Vec2::ZERO);
        canvas.dial(Art::SkyNight, Vec2::ZERO, Dial::CLOCKWISE, evening(round));
        match left {
            _ if round.pasture().frozen > 0 => canvas.sprite(Art::SignPause, Place::at(Vec2::ZERO).scaled(1.1)),
            Some(left) => {
                canvas.disc(Vec2::ZERO, 16.5, colour::PAPER);
                canvas.write(left.ceil() as u32, Vec2::ZERO, Lettering::bold(22.0, colour::COMBO));
            }
            None => canvas.sprite(Art::Sun, Vec2::ZERO),
        }
    });
}

/// Draws, in place of the sun, how many animals are loose and a dial that is full when there are too many.
fn draw_crowd(canvas: &mut Canvas<'_>, rect: Rect, round: &Round) {
    let (centre, loose) = (plate::PAPER.draw(canvas, rect).centre(), round.loose());
    let full = loose as f32 / round.crowd_limit().max(1) as f32;
    let (ring, tint) = (Place::at(centre).scaled(0.68), if full < 0.8 { colour::TEAL } else { colour::COMBO });
    canvas.ring_dial(ring, colour::GROOVE, tint, full);
    canvas.write(loose, centre, Lettering::bold(25.0, colour::INK).fitted(34.0));
}
