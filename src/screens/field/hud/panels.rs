//! The HUD's full-sized panels: the score with what it is heading for, and the rope that is left.

use super::Counted;
use crate::campaign;
use crate::content::{Goal, Goals, content};
use crate::geometry::Rect;
use crate::language::Phrase;
use crate::lasso::Round;
use crate::paint::{Align, Art, Canvas, Colour, Dial, Lettering, Place, Sweep, colour};
use crate::screens::field::marks::SIDES;
use crate::screens::field::signs;
use crate::ui::plate;
use glam::{Vec2, vec2};

/// The least height and the least width of a face that has room for two bars, and the distance between two rows.
const TWO_ROWS: f32 = 66.0;
const TWO_COLUMNS: f32 = 215.0;
const ROW_PITCH: f32 = 19.0;

/// Returns where the star is on a score's panel.
pub fn star(panel: Rect) -> Vec2 {
    panel.min + vec2(20.0, (0.3 * panel.height()).min(18.5))
}

pub fn draw_score(canvas: &mut Canvas<'_>, rect: Rect, round: &Round, side: usize, Counted { score, throb }: Counted) {
    let face = plate::PANEL.draw(canvas, rect);
    canvas.sprite(Art::Star, Place::at(star(rect)).scaled(0.85 + 0.3 * throb));
    let (left, room) = (star(rect) + Vec2::X * 16.0, face.width() - 44.0);
    let figure = Lettering::bold(23.0, colour::INK).aligned(Align::Left).fitted(room);
    canvas.write(score.round() as u32, left, figure);
    if let Some(Goals { goal: Goal::Points(quota), star_score, .. }) = round.level().goals {
        draw_quota(canvas, face, [quota, star_score], score);
    } else if round.rules().can_overflow {
        let from = content().tuning.ranks[campaign::rank(score as u32)];
        let to = campaign::next_rank_score(score as u32);
        let bar = draw_goal(canvas, face, to);
        draw_bar(canvas, bar, colour::GOLD, to.map_or(1.0, |to| (score - from as f32) / (to - from) as f32));
    } else if round.rules().is_contest {
        let share = (round.sides()[side].tally.score as f32 + 1.0) / (round.score() as f32 + 2.0);
        draw_bar(canvas, face, SIDES[side], share);
    }
}

pub fn draw_rope(canvas: &mut Canvas<'_>, rect: Rect, round: &Round, side: usize) {
    let face = plate::PANEL.draw(canvas, rect);
    let (line, streak) = (face.min.y + 18.0, round.sides()[side].tally.streak_percent());
    let lettering = Lettering::bold(16.0, colour::COMBO);
    if streak == 0 {
        canvas.sprite(Art::IconLasso, vec2(face.centre().x, line - 1.0));
    } else if face.width() < 74.0 {
        canvas.write(
            ("+", Phrase::percent(streak)),
            vec2(face.centre().x, line),
            lettering.fitted(face.width() - 10.0),
        );
    } else {
        canvas.sprite(Art::IconLasso, vec2(face.min.x + 19.0, line - 1.0));
        canvas.write(
            ("+", Phrase::percent(streak)),
            vec2(face.centre().x + 13.0, line),
            lettering.fitted(face.width() - 37.0),
        );
    }
    let left = round.rope_left(side);
    draw_bar(canvas, face, if left < 0.2 { colour::COMBO } else { colour::hex(0xB9783C) }, left);
}

/// Draws a teal bar that fills to the quota, and a gold one that then fills to the second star. They stand side by side
/// or one above the other, and take turns in a panel that has no room for both.
fn draw_quota(canvas: &mut Canvas<'_>, face: Rect, [quota, star_score]: [u32; 2], score: f32) {
    let has_quota = score >= quota as f32;
    let [first, second] = if face.height() >= TWO_ROWS {
        [Some(face.inset([0.0, 0.0, ROW_PITCH, 0.0])), Some(face)]
    } else if face.width() >= TWO_COLUMNS {
        let half = face.width() / 2.0;
        [Some(face.inset([0.0, half, 0.0, 0.0])), Some(face.inset([0.0, 0.0, 0.0, half - 12.0]))]
    } else {
        [(!has_quota).then_some(face), has_quota.then_some(face)]
    };
    for (part, from, to, tint) in [(first, 0, quota, colour::TEAL), (second, quota, star_score, colour::GOLD)] {
        let Some(part) = part else { continue };
        let (bar, filled) = (draw_goal(canvas, part, Some(to)), (score - from as f32) / (to as f32 - from as f32));
        draw_bar(canvas, bar.inset([0.0, 6.0, 0.0, 0.0]), tint, filled);
        let (prize, at) = (if score >= to as f32 { Art::Star } else { Art::StarSocket }, bar.max - vec2(16.0, 11.5));
        signs::draw_fitted(canvas, prize, at, 17.0);
    }
    if has_quota {
        signs::draw_tick(canvas, Place::at(face.at(1.0, 0.0) + vec2(-3.0, 2.0)));
    }
}

/// Writes the next goal at the end of a panel's bar, and returns the part of the face that is left for the bar.
fn draw_goal(canvas: &mut Canvas<'_>, face: Rect, goal: Option<u32>) -> Rect {
    let lettering = Lettering::plain(14.0, colour::SOFT_INK).aligned(Align::Right).fitted(face.width() - 42.0);
    let used = goal.map_or(0.0, |goal| canvas.write(goal, face.max - vec2(10.0, 11.5), lettering) + 4.0);
    face.inset([0.0, used, 0.0, 0.0])
}

/// Draws a bar in its groove along the foot of a panel's face.
fn draw_bar(canvas: &mut Canvas<'_>, face: Rect, tint: Colour, filled: f32) {
    fill_bar(canvas, face, colour::GROOVE, 1.0);
    fill_bar(canvas, face, tint, filled);
}

fn fill_bar(canvas: &mut Canvas<'_>, face: Rect, tint: Colour, filled: f32) {
    const ART_LENGTH: f32 = 80.0;
    let place = Place::at(face.at(0.5, 1.0) - Vec2::Y * 11.0).stretched((face.width() - 20.0) / ART_LENGTH, 1.0);
    canvas.dial(Art::Gauge, place, Dial::new(Sweep::Rightward).tinted(tint), filled);
}
