//! The words across the field as a round begins and ends.

use super::Moment;
use super::summary::FeatWords;
use crate::anim::ease;
use crate::campaign::Stop;
use crate::content::{Filled, Lesson, Level, content};
use crate::input::STEP_SECONDS;
use crate::lasso::{FIELD, Round};
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::ui::plate;
use glam::Vec2;

pub const OPENING_SECONDS: f32 = 2.2;

fn grown(age: f32, is_calm: bool) -> f32 {
    if is_calm { ease::out(age / 0.15) } else { ease::pop(age / 0.3) }
}

/// Draws the opening banner: the day's number and name, and the feat to try for.
pub fn draw_opening(canvas: &mut Canvas<'_>, round: &Round, Moment { view, now, is_calm, .. }: Moment) {
    // The later clock counts, so that a restored round shows no banner, and stopped time does not hold one up.
    let (level, age) = (round.level(), now.max(round.progress().clock as f32 * STEP_SECONDS));
    if age >= OPENING_SECONDS || level.waves.is_empty() {
        return;
    }
    let size = grown(age, is_calm).min((OPENING_SECONDS - age) / 0.15);
    if level.rules.players > 1 {
        for (side, down) in [0.84, 0.16].into_iter().enumerate() {
            let place = Place::at(view.to_screen(FIELD.at(0.5, down))).turned(view.facing(side)).scaled(size);
            canvas.within(place, |canvas| draw_feat(canvas, level, 0.0));
        }
        return;
    }
    canvas.within(Place::at(view.field.at(0.5, 0.0) + Vec2::Y * 44.0).scaled(size), |canvas| {
        let Some(day) = Stop::named(&level.id) else {
            canvas.write(&level.name, Vec2::ZERO, Lettering::heading(40.0).fitted(260.0));
            return;
        };
        canvas.write(Filled(content().text.field.day, day.number()), Vec2::ZERO, Lettering::heading(46.0));
        plate::tag(canvas, &level.name, Vec2::Y * 46.0, 260.0, colour::INK);
        draw_feat(canvas, level, 80.0);
    });
}

fn draw_feat(canvas: &mut Canvas<'_>, level: &Level, down: f32) {
    if let Some(goals) = level.goals.filter(|_| level.lesson != Lesson::First) {
        let at = Vec2::new(12.0, down);
        let width = canvas.write(FeatWords(goals.feat), at, Lettering::heading(19.0).fitted(230.0));
        canvas.sprite(Art::Star, Place::at(at - Vec2::X * (width / 2.0 + 17.0)).scaled(0.8));
    }
}

/// Draws the words that end a round, facing each player. `age` is the seconds since the round ended.
pub fn draw_ending(canvas: &mut Canvas<'_>, round: &Round, age: f32, Moment { view, is_calm, .. }: Moment) {
    let text = &content().text;
    let words = if round.rules().can_overflow { &text.field.overrun } else { &text.field.sundown };
    for side in 0..round.sides().len() {
        let facing = view.facing(side);
        let toward_player = Vec2::from_angle(facing).perp() * 50.0 * (round.sides().len() - 1) as f32;
        let place = Place::at(view.field.centre() + toward_player).turned(facing).scaled(grown(age, is_calm));
        canvas.within(place, |canvas| {
            canvas.write(words, Vec2::ZERO, Lettering::heading(52.0).fitted(view.field.size().min_element()));
        });
    }
}
