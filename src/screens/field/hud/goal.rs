//! The picture of a goal that is not a score, and how far it has got.

use super::{card, phases};
use crate::content::Goal;
use crate::geometry::Rect;
use crate::language::Phrase;
use crate::lasso::{Round, Snacks};
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::screens::field::cells::{self, Cells};
use crate::screens::field::news::News;
use crate::screens::field::{Moment, signs};
use crate::ui::plate;
use glam::{Vec2, vec2};

/// The room for the goal's sign and its count: so wide in a wide panel, and so high in a tall one.
const TALLY: Vec2 = Vec2::new(48.0, 28.0);

/// Returns the height that a goal would like when the HUD is a column.
pub fn height(goal: Goal) -> f32 {
    match goal {
        Goal::Points(_) => 74.0,
        Goal::Reunite(_) | Goal::Guard(_) => 112.0,
        Goal::Orders(_) | Goal::Riddle(_) | Goal::Boss(_) => 160.0,
    }
}

pub fn draw(canvas: &mut Canvas<'_>, rect: Rect, round: &Round, news: &News, moment: Moment) {
    let (Some(goal), Some((done, of))) = (round.level().goal(), round.toward_goal()) else { return };
    let face = plate::PANEL.draw(canvas, rect);
    let margin = (face.height() / 16.0).min(4.0);
    let mut cells = Cells::of(face.inset([margin, 5.0, margin, 4.0]));
    // A panel that has made way for an offer is a strip, whose sign and count stand side by side.
    let tally = cells.cut(if face.height() < 36.0 { vec2(76.0, 0.0) } else { TALLY });
    let (body, swell) = (cells.rect.grown(-1.0), news.goal.swell(0.5, moment));
    // The token that was won last swells with the sign.
    let token = |index: u32, at: Vec2, side: f32| {
        Place::at(at).scaled(side / signs::SIZE * if index + 1 == done { swell } else { 1.0 })
    };
    match goal {
        Goal::Points(_) => {}
        Goal::Orders(_) => {
            draw_tally(canvas, tally, Art::OrderCard, (done, of), swell);
            card::draw(canvas, cells, round, news, moment);
        }
        Goal::Reunite(_) => {
            draw_tally(canvas, tally, Art::Family, (done, of), swell);
            for (index, (at, side)) in (0..).zip(cells::tokens(body, of, 30.0)) {
                let heart = if index < done { Art::HeartFull } else { Art::HeartSocket };
                canvas.sprite(heart, token(index, at, 0.92 * side));
            }
        }
        Goal::Riddle(_) => {
            draw_tally(canvas, tally, Art::HomeGate, (done, of), swell);
            for (index, (at, side)) in (0..).zip(cells::tokens(body, of, 15.0)) {
                signs::draw_pip(canvas, at, side, index < done);
            }
        }
        Goal::Guard(_) => {
            let Some(snacks) = round.snacks() else { return };
            // The sign is no snack, or it would be counted as one.
            draw_tally(canvas, tally, Art::SignEscort, (snacks.left, snacks.of), swell);
            draw_snacks(canvas, body.moved(Vec2::X * news.goal.shake(moment)), snacks);
        }
        Goal::Boss(boss) => {
            let size = tally.size().min_element().max(36.0).min(face.height()) / signs::SIZE;
            phases::draw(canvas, cells, boss, round, news, moment);
            signs::draw_boss(canvas, boss.species, Place::at(tally.centre()).scaled(size * swell.sqrt()));
        }
    }
    if round.has_met_goal() {
        signs::draw_tick(canvas, Place::at(face.at(0.0, 0.0) + vec2(3.0, 6.0)).scaled(0.9));
    }
}

fn draw_tally(canvas: &mut Canvas<'_>, cell: Rect, sign: Art, (done, of): (u32, u32), swell: f32) {
    let (at, figure, side, room) = if cell.width() > 1.5 * cell.height() {
        (cell.centre() - Vec2::X * 24.0, cell.centre() + Vec2::X * 14.0, cell.height() - 2.0, 50.0)
    } else {
        let side = cell.height() - 17.0;
        (cell.at(0.5, 0.0) + Vec2::Y * (side / 2.0 + 1.0), cell.at(0.5, 1.0) - Vec2::Y * 7.5, side, cell.width())
    };
    signs::draw_fitted(canvas, sign, at, side * swell);
    canvas.write(Phrase::share(done, of), figure, Lettering::bold(14.0, colour::INK).fitted(room));
}

/// Draws each snack on its plate. One that a monkey has is faint, and one that is eaten has left its plate empty.
fn draw_snacks(canvas: &mut Canvas<'_>, rect: Rect, snacks: Snacks) {
    for (index, (at, side)) in (0..).zip(cells::tokens(rect, snacks.of, 34.0)) {
        canvas.within(Place::at(at).scaled(side / 35.0), |canvas| {
            canvas.sprite(Art::SnackPlate, Place::at(Vec2::Y * 9.0).scaled(0.9));
            if index < snacks.left {
                let opacity = if index < snacks.on_blanket { 1.0 } else { 0.35 };
                canvas.tinted(Art::SnackCake, Vec2::Y * -2.0, colour::WHITE.faded(opacity));
            }
        });
    }
}
