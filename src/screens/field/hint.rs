//! A ghost finger that circles a herd for a player who seems stuck on a day not yet passed. It never blocks.

use super::Moment;
use crate::anim::ease;
use crate::geometry::Rect;
use crate::lasso::Round;
use crate::paint::{Art, Canvas, Place, Ribbon, arc, colour};
use glam::Vec2;

/// A hint comes after this long with no finger down, or almost at once on the first day's first herd.
const IDLE_SECONDS: f32 = 4.0;
const FIRST_SECONDS: f32 = 0.6;
const CYCLE_SECONDS: f32 = 2.6;
const DRAW_SECONDS: f32 = 1.5;

/// `idle` is the time since the last touch.
pub fn draw(canvas: &mut Canvas<'_>, round: &Round, idle: f32, is_newcomer: bool, moment: Moment) {
    let shown = idle - if is_newcomer && round.tally.caught == 0 { FIRST_SECONDS } else { IDLE_SECONDS };
    let Some(herd) = round.pasture.herds.first().filter(|_| shown > 0.0 && !round.is_over()) else { return };
    let members = round.pasture.animals.iter().filter(|animal| animal.herd == Some(herd.id));
    let bounds = Rect::bounding(members.map(|animal| moment.view.to_screen(animal.at)));
    let radii = bounds.size() * 0.58 + 48.0 * moment.view.size();

    let time = shown % CYCLE_SECONDS;
    let drawn = ease::smooth(ease::through(time, 0.35, DRAW_SECONDS));
    canvas.faded(ease::through(shown, 0.0, 0.3), |canvas| {
        for dot in arc(bounds.centre(), radii, 0.0, 1.0, (radii.element_sum() / 4.0) as usize) {
            canvas.disc(dot, 2.5, colour::WHITE.faded(0.9));
        }
    });
    canvas.faded(ease::through(time, 0.0, 0.25).min(ease::through(CYCLE_SECONDS - time, 0.1, 0.35)), |canvas| {
        let path = arc(bounds.centre(), radii, 0.4, 0.4 + drawn, 40);
        let tip = path.clone().last().unwrap_or(Vec2::ZERO);
        canvas.faded(0.7, |canvas| canvas.rope(path, Ribbon::plain(Ribbon::WIDTH)));
        canvas.disc(tip, 14.0, colour::WHITE.faded(0.5));
        canvas.sprite(Art::Glove, Place::at(tip).scaled(0.8).turned(-0.5));
    });
}
