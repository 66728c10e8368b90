//! A boss's phases: each has its trial's sign, and a pip for each time that the trial must be done.

use crate::content::{Boss, PHASES};
use crate::lasso::Round;
use crate::paint::{Canvas, Place, colour};
use crate::screens::field::cells::{self, Cells};
use crate::screens::field::news::News;
use crate::screens::field::{Moment, signs};
use glam::{Vec2, vec2};
use std::cmp::Ordering;

pub fn draw(canvas: &mut Canvas<'_>, cells: Cells, boss: Boss, round: &Round, news: &News, moment: Moment) {
    let (current, hits) = round.boss_fight().map_or((PHASES, 0), |fight| (fight.phase, fight.done));
    for (phase, (trial, times)) in boss.phases.into_iter().enumerate() {
        let cell = cells.cell(phase, PHASES).grown(-1.0);
        let (done, opacity, swell) = match phase.cmp(&current) {
            Ordering::Less => (times, 0.55, 1.0),
            Ordering::Equal => (hits, 1.0, news.goal.swell(0.35, moment)),
            Ordering::Greater => (0, 0.4, 1.0),
        };
        if phase == current {
            canvas.rounded(cell.grown(1.0), 11.0, colour::GOLD_LIP);
            canvas.rounded(cell.grown(-1.0), 9.0, colour::WHITE);
        }
        let (side, at, pips) = if cell.width() > 1.8 * cell.height() {
            let side = cell.height().min(32.0) - 4.0;
            (side, cell.at(0.0, 0.5) + Vec2::X * (side / 2.0 + 7.0), cell.inset([2.0, 4.0, 2.0, side + 11.0]))
        } else {
            let side = 0.6 * cell.height();
            (side, cell.at(0.5, 0.0) + Vec2::Y * (side / 2.0 + 3.0), cell.inset([side + 3.0, 3.0, 2.0, 3.0]))
        };
        canvas.faded(opacity, |canvas| {
            canvas.sprite(signs::of_trial(trial), Place::at(at).scaled(side / signs::SIZE * swell));
            for (index, (at, side)) in (0..).zip(cells::tokens(pips, times, 14.0)) {
                signs::draw_pip(canvas, at, side, index < done);
            }
        });
        if phase < current {
            signs::draw_tick(canvas, Place::at(at + vec2(0.4, 0.1) * side).scaled(0.8));
        }
    }
}
