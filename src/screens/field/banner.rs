//! The words across the field as a round begins and ends.

use super::Moment;
use super::summary::{self, BonusWords, FeatWords, GoalWords};
use crate::anim::ease;
use crate::campaign::Stop;
use crate::content::{Filled, Goal, Lesson, Level, content};
use crate::input::STEP_SECONDS;
use crate::lasso::{FIELD, Round};
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::ui::plate;
use glam::{Vec2, vec2};

pub const OPENING_SECONDS: f32 = 2.2;
/// A riddle's animals may stand under the banner and never move, so its banner goes sooner.
const RIDDLE_SECONDS: f32 = 1.4;
/// The width of the opening banner when it has two columns, and the share of that to which it may be shrunk.
const TWO_COLUMNS: f32 = 560.0;
const SMALLEST: f32 = 0.78;

fn grown(age: f32, is_calm: bool) -> f32 {
    if is_calm { ease::out(age / 0.15) } else { ease::pop(age / 0.3) }
}

/// Draws the opening banner: the day's number and name, its goal, and the feat to try for.
pub fn draw_opening(canvas: &mut Canvas<'_>, round: &Round, Moment { view, now, is_calm, .. }: Moment) {
    // The later clock counts, so that a restored round shows no banner, and stopped time does not hold one up.
    let (level, age) = (round.level(), now.max(round.progress().clock as f32 * STEP_SECONDS));
    let seconds = if round.is_riddle() { RIDDLE_SECONDS } else { OPENING_SECONDS };
    if age >= seconds || level.id == content().paddock.id {
        return;
    }
    let size = grown(age, is_calm).min((seconds - age) / 0.15);
    if level.rules.players > 1 {
        for (side, down) in [0.84, 0.16].into_iter().enumerate() {
            let place = Place::at(view.to_screen(FIELD.at(0.5, down))).turned(view.facing(side)).scaled(size);
            canvas.within(place, |canvas| draw_feat(canvas, level, 0.0));
        }
        return;
    }
    // A field that lies sideways has its animals just below, so the aims stand beside the name.
    let fit = (view.field.width() / TWO_COLUMNS).min(1.0);
    let is_wide = fit >= SMALLEST && view.field.width() > view.field.height() && level.lesson != Lesson::First;
    let size = if is_wide { size * fit } else { size };
    canvas.within(Place::at(view.field.at(0.5, 0.0) + Vec2::Y * 44.0).scaled(size), |canvas| {
        let Some(day) = Stop::named(&level.id) else {
            canvas.write(&level.name, Vec2::ZERO, Lettering::heading(40.0).fitted(260.0));
            draw_goal(canvas, level, 38.0);
            return;
        };
        let (name, aims) =
            if is_wide { (vec2(-150.0, -14.0), vec2(130.0, -8.0)) } else { (Vec2::ZERO, Vec2::Y * 82.0) };
        canvas.write(Filled(content().text.field.day, day.number()), name, Lettering::heading(46.0));
        plate::tag(canvas, &level.name, name + Vec2::Y * 46.0, 260.0, colour::INK);
        canvas.within(Place::at(aims), |canvas| {
            let used = draw_goal(canvas, level, 0.0);
            if !round.is_riddle() {
                draw_feat(canvas, level, used - 2.0);
            }
        });
    });
}

/// Draws the goal, unless it is the usual quota, and returns the height that it took.
fn draw_goal(canvas: &mut Canvas<'_>, level: &Level, down: f32) -> f32 {
    let Some(goal) = level.goal().filter(|goal| !matches!(goal, Goal::Points(_))) else { return 0.0 };
    canvas.write(GoalWords(goal), Vec2::Y * down, Lettering::heading(25.0).fitted(280.0));
    34.0
}

fn draw_feat(canvas: &mut Canvas<'_>, level: &Level, down: f32) {
    if let Some(goals) = level.goals.filter(|_| level.lesson != Lesson::First) {
        let at = Vec2::new(12.0, down);
        let width = canvas.write(FeatWords(goals.feat), at, Lettering::heading(19.0).fitted(230.0));
        canvas.sprite(Art::Star, Place::at(at - Vec2::X * (width / 2.0 + 17.0)).scaled(0.8));
    }
}

/// Draws the words that end a round, facing each player. `age` is the seconds since they were due.
pub fn draw_ending(canvas: &mut Canvas<'_>, round: &Round, age: f32, Moment { view, is_calm, .. }: Moment) {
    if age < 0.0 {
        return;
    }
    let (words, room) = (summary::ending_words(round), view.field.size().min_element());
    for side in 0..round.sides().len() {
        let facing = view.facing(side);
        let toward_player = Vec2::from_angle(facing).perp() * 50.0 * (round.sides().len() - 1) as f32;
        let place = Place::at(view.field.centre() + toward_player).turned(facing).scaled(grown(age, is_calm));
        canvas.within(place, |canvas| {
            canvas.write(words, Vec2::ZERO, Lettering::heading(52.0).fitted(room));
            if let Some(bonus) = BonusWords::of(round) {
                canvas.write(bonus, Vec2::Y * 48.0, Lettering::heading(24.0).fitted(room));
            }
        });
    }
}
