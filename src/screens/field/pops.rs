//! Numbers and words that pop up on the field, and points that fly to the score.

use super::Moment;
use super::slack::draw_multiplier;
use crate::anim::ease;
use crate::content::Thousands;
use crate::paint::{Art, Canvas, Lettering, Place};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

const GROW_SECONDS: f32 = 0.25;
/// A haul's points are shown for the first of these, and then fly for the second.
const SHOW_SECONDS: f32 = 0.55;
const FLY_SECONDS: f32 = 0.4;
const WORDS_SECONDS: f32 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pop {
    Haul { points: u32, multiplier: u32 },
    Words(&'static str),
}

struct Popped {
    pop: Pop,
    /// In field units.
    at: Vec2,
    born: f32,
}

#[derive(Default)]
pub struct Pops {
    popped: Vec<Popped>,
}

impl Pops {
    pub fn add(&mut self, pop: Pop, at: Vec2, now: f32) {
        self.popped.push(Popped { pop, at, born: now });
    }

    pub fn step(&mut self, now: f32) {
        self.popped.retain(|popped| match popped.pop {
            Pop::Haul { .. } => now < popped.born + SHOW_SECONDS + FLY_SECONDS,
            Pop::Words(_) => now < popped.born + WORDS_SECONDS,
        });
    }

    /// Points that are banked, but have yet to reach the score.
    pub fn in_flight(&self) -> u32 {
        self.popped.iter().map(|popped| if let Pop::Haul { points, .. } = popped.pop { points } else { 0 }).sum()
    }

    /// `score` is where points fly to.
    pub fn draw(&self, canvas: &mut Canvas<'_>, score: Vec2, moment: Moment) {
        for &Popped { pop, at, born } in &self.popped {
            let age = moment.now - born;
            let grown = if moment.is_calm { ease::out(age / 0.1) } else { ease::pop(age / GROW_SECONDS) };
            let rise = Vec2::Y * (56.0 * moment.view.size() + 14.0 * ease::out(age / 0.5));
            let at = moment.view.field.inset([22.0, 72.0, 22.0, 72.0]).nearest(moment.view.to_screen(at) - rise);
            match pop {
                Pop::Haul { points, multiplier } => {
                    let flown = ease::through(age, SHOW_SECONDS, FLY_SECONDS).powi(2);
                    if !moment.is_calm {
                        draw_stars(canvas, at, score, age, points);
                    }
                    canvas.within(Place::at(at.lerp(score, flown)).scaled(grown * (1.0 - 0.6 * flown)), |canvas| {
                        if multiplier > 1 {
                            draw_multiplier(canvas, Place::at(vec2(0.0, 46.0)).scaled(0.8), multiplier);
                        }
                        draw_points(
                            canvas,
                            Place::at(Vec2::ZERO).scaled(1.0 + (points as f32 / 2000.0).min(0.35)),
                            points,
                        );
                    });
                }
                Pop::Words(words) => {
                    let size = grown.min((WORDS_SECONDS - age).max(0.0) / 0.12);
                    canvas.within(Place::at(at).scaled(size), |canvas| {
                        canvas.write(words, Vec2::ZERO, Lettering::heading(26.0));
                    });
                }
            }
        }
    }
}

pub fn draw_points(canvas: &mut Canvas<'_>, place: Place, points: u32) {
    canvas.within(place.turned(-0.09), |canvas| {
        canvas.write(format_args!("+{}", Thousands(points)), Vec2::ZERO, Lettering::heading(32.0));
    });
}

/// Stars burst out of the number, more for a bigger haul, and then race it to the score.
fn draw_stars(canvas: &mut Canvas<'_>, from: Vec2, score: Vec2, age: f32, points: u32) {
    let count = (2 + points / 50).min(12);
    for star in 0..count {
        let share = star as f32 / count as f32;
        let outward = Vec2::from_angle((share + 0.1) * TAU) * vec2(1.25, 0.85) * (44 + star * 13 % 22) as f32;
        let flown = ease::through(age, SHOW_SECONDS - 0.2 * share, FLY_SECONDS).powi(2);
        if flown < 1.0 {
            let at = (from + outward * ease::out(age / 0.35)).lerp(score, flown);
            canvas
                .sprite(Art::Star, Place::at(at).scaled(0.62 * ease::out(age / 0.15)).turned(age * 5.0 + share * 9.0));
        }
    }
}
