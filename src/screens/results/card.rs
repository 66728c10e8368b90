//! The card that tells how the day went: stars, the score and the three goals. Its origin is its middle.

use crate::anim::ease;
use crate::geometry::{Rect, curve};
use crate::input::ControlId;
use crate::language::Msg;
use crate::paint::{Align, Art, Canvas, Lettering, Place, colour, rounded_outline};
use crate::screens::{Description, GoalRow, ResultSummary};
use crate::ui::{Control, Role, plate};
use glam::{Vec2, vec2};

pub const CARD: Rect = Rect::new(-155.0, -138.0, 310.0, 277.0);
const GOAL_IDS: [ControlId; 3] = ["goal-1", "goal-2", "goal-3"];
/// The score counts up over this long, and then the stars land one by one.
const COUNT_SECONDS: f32 = 0.7;
const STAR_SECONDS: f32 = 0.28;

/// Returns when a star begins to land, in seconds from the screen's start.
pub fn star_time(star: usize) -> f32 {
    COUNT_SECONDS * 0.6 + STAR_SECONDS * star as f32
}

/// Returns the heights of the figure and the note, which take the middle of a card that has no goals.
fn headline_heights(summary: &ResultSummary) -> [f32; 2] {
    if summary.goals.is_empty() { [-22.0, 27.0] } else { [-57.0, -8.0] }
}

fn goal_height(summary: &ResultSummary, row: usize) -> f32 {
    62.0 + 33.0 * (row as f32 - (summary.goals.len() as f32 - 1.0) / 2.0)
}

/// Adds the card's figures and words to the screen's controls.
/// `on_screen` takes a rectangle from the card's units to the layout's.
pub fn describe<M>(summary: &ResultSummary, on_screen: impl Fn(Rect) -> Rect, out: &mut Description<'_, M>) {
    let [figure_height, note_height] = headline_heights(summary);
    let row = |y: f32| on_screen(Rect::around(Vec2::Y * y, vec2(270.0, 32.0)));
    if let Some(stars) = summary.stars {
        out.show(Control::figure("stars", row(CARD.min.y), stars as u32), Msg::SpokenStars);
    }
    out.show(Control::figure("score", row(figure_height), summary.figure), summary.figure_label);
    out.show(Control::new("note", Role::Text, row(note_height)), &summary.note);
    for (index, (goal, id)) in summary.goals.iter().zip(GOAL_IDS).enumerate() {
        let control = Control::new(id, Role::Goal { met: goal.is_met }, row(goal_height(summary, index)));
        out.show(Control { value: goal.figure, ..control }, &goal.words);
    }
}

pub fn draw(canvas: &mut Canvas<'_>, summary: &ResultSummary, time: f32, is_calm: bool) {
    let face = plate::CARD.draw(canvas, CARD);
    draw_stitches(canvas, face.grown(-10.0));
    let [figure_height, note_height] = headline_heights(summary);
    let counted = (summary.figure as f32 * ease::out(time / COUNT_SECONDS)).round() as u32;
    canvas.write(counted, Vec2::Y * figure_height, Lettering::bold(54.0, colour::INK).fitted(270.0));
    if summary.is_news {
        plate::tag(canvas, &summary.note, Vec2::Y * note_height, 260.0, colour::hex(0xCF432F));
    } else {
        canvas.write(&summary.note, Vec2::Y * note_height, Lettering::plain(16.0, colour::SOFT_INK).fitted(270.0));
    }
    for (row, goal) in summary.goals.iter().enumerate() {
        draw_goal(canvas, goal, goal_height(summary, row), summary.goals.len() == 1);
    }
    canvas.prefetch([Art::StarSmiling]);
    match summary.stars {
        Some(won) => draw_stars(canvas, won, time, is_calm),
        None if summary.is_happy => {
            canvas.sprite(Art::StarSmiling, Place::at(vec2(0.0, -150.0)).scaled(1.1 * ease::out(time / 0.3)))
        }
        None => {}
    }
}

fn draw_stars(canvas: &mut Canvas<'_>, won: usize, time: f32, is_calm: bool) {
    const STARS: [(f32, f32, f32); 3] = [(-97.0, -136.0, 0.84), (0.0, -156.0, 1.14), (97.0, -136.0, 0.84)];
    for (star, (x, y, size)) in STARS.into_iter().enumerate() {
        let place = Place::at(vec2(x, y)).scaled(size).turned(x / 400.0);
        let landed = ease::through(time, star_time(star), 0.25);
        if star >= won || landed < 1.0 {
            canvas.sprite(Art::StarSocket, place.scaled(0.92));
        }
        if star < won && is_calm {
            canvas.tinted(Art::StarSmiling, place, colour::WHITE.faded(landed));
        } else if star < won {
            canvas.sprite(Art::StarSmiling, place.scaled(ease::pop(landed)).turned(0.04 * (time * 2.0 + x).sin()));
        }
    }
}

/// A goal that `is_alone` has the height for a second line.
fn draw_goal(canvas: &mut Canvas<'_>, goal: &GoalRow, y: f32, is_alone: bool) {
    canvas.disc(vec2(-115.0, y), 11.0, if goal.is_met { colour::TEAL } else { colour::GROOVE });
    if goal.is_met {
        canvas.tinted(Art::IconTick, vec2(-115.0, y), colour::PAPER);
    } else {
        canvas.disc(vec2(-115.0, y), 7.5, colour::PAPER);
    }
    let bold =
        Lettering::bold(17.0, if goal.is_met { colour::TEAL_LIP } else { colour::SOFT_INK }).aligned(Align::Right);
    let used = goal.figure.map_or(0.0, |figure| canvas.write(figure, vec2(126.0, y), bold));
    let room = vec2(213.0 - used, if is_alone { 60.0 } else { 0.0 });
    let lettering = Lettering::plain(17.0, colour::INK).aligned(Align::Left).boxed(room);
    canvas.write(&goal.words, vec2(-95.0, y), lettering);
}

fn draw_stitches(canvas: &mut Canvas<'_>, around: Rect) {
    let outline = rounded_outline(around, 20.0, 16);
    let points: [Vec2; 161] = curve::evenly(outline.clone().chain(outline.take(1)));
    for &[from, to] in points.as_chunks().0 {
        canvas.line([from, to], 2.0, colour::GROOVE);
    }
}
