//! Numbers and words that pop up on the field, and points that fly to the score.

use super::Moment;
use super::slack::draw_multiplier;
use crate::anim::ease;
use crate::content::{Filled, Thousands};
use crate::paint::{Art, Canvas, Lettering, Place};
use glam::{Affine2, Vec2, vec2};
use std::f32::consts::TAU;
use std::fmt::Display;

const GROW_SECONDS: f32 = 0.25;
/// How long a haul's points are shown, and how long they then fly to the score, in seconds.
const SHOW_SECONDS: f32 = 0.55;
const FLY_SECONDS: f32 = 0.4;
const WORDS_SECONDS: f32 = 1.3;
const BURST_SECONDS: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pop {
    Haul {
        points: u32,
        multiplier: u32,
    },
    Words(&'static str),
    /// Words with a number in them.
    Count(&'static str, u32),
    /// One sprite, where something happened.
    Sign(Art),
    /// A ring of small sprites that fly apart.
    Burst(Art),
}

struct Popped {
    pop: Pop,
    /// Where it popped up, in field units.
    at: Vec2,
    /// The player whom it faces.
    side: usize,
    born: f32,
}

pub struct Pops {
    popped: Vec<Popped>,
}

impl Default for Pops {
    /// Reserves room for the busiest moment, so that play does not allocate.
    fn default() -> Self {
        Self { popped: Vec::with_capacity(64) }
    }
}

impl Pops {
    pub fn add(&mut self, pop: Pop, at: Vec2, side: usize, now: f32) {
        self.popped.push(Popped { pop, at, side, born: now });
    }

    pub fn step(&mut self, now: f32) {
        self.popped.retain(|popped| match popped.pop {
            Pop::Haul { .. } => now < popped.born + SHOW_SECONDS + FLY_SECONDS,
            Pop::Words(_) | Pop::Count(..) => now < popped.born + WORDS_SECONDS,
            Pop::Sign(_) | Pop::Burst(_) => now < popped.born + BURST_SECONDS,
        });
    }

    /// Returns the points that a player has banked, but that have yet to reach the score.
    pub fn in_flight(&self, player: usize) -> u32 {
        let flying = self.popped.iter().map(|popped| match popped.pop {
            Pop::Haul { points, .. } if popped.side == player => points,
            _ => 0,
        });
        flying.fold(0, u32::saturating_add)
    }

    /// Draws every pop. `score_of` gives where a player's points fly to.
    pub fn draw(&self, canvas: &mut Canvas<'_>, score_of: impl Fn(usize) -> Vec2, moment: Moment) {
        for &Popped { pop, at, side, born } in &self.popped {
            let (age, spot) = (moment.now - born, moment.view.to_screen(at));
            let grown = if moment.is_calm { ease::out(age / 0.1) } else { ease::pop(age / GROW_SECONDS) };
            let rise = 56.0 * moment.view.size() + 14.0 * ease::out(age / 0.5);
            let place = moment.view.above(spot, rise, vec2(80.0, 22.0), side);
            let at = Affine2::from(place).translation;
            let lasting = |seconds: f32| grown.min((seconds - age).max(0.0) / 0.12);
            let mut say = |words: &dyn Display| {
                canvas.within(place.scaled(lasting(WORDS_SECONDS)), |canvas| {
                    canvas.write(words, Vec2::ZERO, Lettering::heading(26.0));
                });
            };
            match pop {
                Pop::Words(words) => say(&words),
                Pop::Count(words, count) => say(&Filled(words, count)),
                Pop::Sign(art) => canvas.sprite(art, Place::at(spot).scaled(1.3 * lasting(BURST_SECONDS))),
                Pop::Burst(art) => draw_burst(canvas, art, spot, age / BURST_SECONDS, moment.is_calm),
                Pop::Haul { points, multiplier } => {
                    let (score, flown) = (score_of(side), ease::through(age, SHOW_SECONDS, FLY_SECONDS).powi(2));
                    if !moment.is_calm {
                        draw_stars(canvas, at, score, age, points);
                    }
                    let place = Place::at(at.lerp(score, flown)).turned(moment.view.facing(side));
                    canvas.within(place.scaled(grown * (1.0 - 0.6 * flown)), |canvas| {
                        draw_haul(canvas, points, multiplier)
                    });
                }
            }
        }
    }
}

fn draw_haul(canvas: &mut Canvas<'_>, points: u32, multiplier: u32) {
    if multiplier > 1 {
        draw_multiplier(canvas, Place::at(vec2(0.0, 46.0)).scaled(0.8), multiplier);
    }
    draw_points(canvas, Place::at(Vec2::ZERO).scaled(1.0 + (points as f32 / 2000.0).min(0.35)), points);
}

/// Draws a ring of sprites that fly apart as `life` runs from 0 to 1.
fn draw_burst(canvas: &mut Canvas<'_>, art: Art, from: Vec2, life: f32, is_calm: bool) {
    const PIECES: usize = 7;
    let (spread, fall) = if is_calm { (0.7, 0.0) } else { (ease::out(life), 22.0 * life * life) };
    for piece in 0..PIECES {
        let outward = Vec2::from_angle(piece as f32 / PIECES as f32 * TAU) * (36 + piece * 11 % 17) as f32;
        canvas
            .sprite(art, Place::at(from + outward * spread + Vec2::Y * fall).scaled(ease::hump(life.max(0.0).sqrt())));
    }
}

pub fn draw_points(canvas: &mut Canvas<'_>, place: Place, points: u32) {
    canvas.within(place.turned(-0.09), |canvas| {
        canvas.write(format_args!("+{}", Thousands(points)), Vec2::ZERO, Lettering::heading(32.0));
    });
}

/// Draws stars that burst out of the number and then race it to the score. A bigger haul has more of them.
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
