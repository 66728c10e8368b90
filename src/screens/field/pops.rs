//! Numbers and words that pop up on the field, and points that fly to the score.

use super::news::Since;
use super::order::Order;
use super::slack::draw_multiplier;
use super::{Moment, bursts, picnic};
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
pub const HAUL_SECONDS: f32 = SHOW_SECONDS + FLY_SECONDS;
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
    /// A burst that is larger and lasts longer, on a ring of light.
    Fanfare(Art),
    /// Paper that falls over the whole field.
    Confetti,
    /// The count of a knot that the keeper could not use.
    Miscount(Order),
    /// A snack that flies to its plate, which is at this point of the field.
    SnackBack {
        plate: Vec2,
    },
    SnackEaten,
}

impl Pop {
    fn seconds(self) -> f32 {
        match self {
            Self::Haul { .. } => HAUL_SECONDS,
            Self::Words(_) | Self::Count(..) | Self::Miscount(_) | Self::SnackEaten => WORDS_SECONDS,
            Self::Sign(_) | Self::Burst(_) | Self::SnackBack { .. } => BURST_SECONDS,
            Self::Fanfare(_) => 0.9,
            Self::Confetti => 2.0,
        }
    }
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
        self.popped.retain(|popped| now < popped.born + popped.pop.seconds());
    }

    pub fn clear(&mut self) {
        self.popped.clear();
    }

    pub fn snacks_in_flight(&self) -> u32 {
        self.popped.iter().filter(|popped| matches!(popped.pop, Pop::SnackBack { .. })).count() as u32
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
        // A snack that flies home starts where its points do, and must not be hidden by them.
        let is_snack = |popped: &&Popped| matches!(popped.pop, Pop::SnackBack { .. });
        let (snacks, rest) = (self.popped.iter().filter(is_snack), self.popped.iter().filter(|it| !is_snack(it)));
        for &Popped { pop, at, side, born } in rest.chain(snacks) {
            let (age, spot) = (moment.now - born, moment.view.to_screen(at));
            let grown = if moment.is_calm { ease::out(age / 0.1) } else { ease::pop(age / GROW_SECONDS) };
            let rise = 56.0 * moment.view.size() + 14.0 * ease::out(age / 0.5);
            let place = moment.view.above(spot, rise, vec2(80.0, 22.0), side);
            let at = Affine2::from(place).translation;
            let (life, shown) = (age / pop.seconds(), grown.min((pop.seconds() - age).max(0.0) / 0.12));
            let mut say = |words: &dyn Display| {
                canvas.within(place.scaled(shown), |canvas| {
                    canvas.write(words, Vec2::ZERO, Lettering::heading(26.0));
                });
            };
            match pop {
                Pop::Words(words) => say(&words),
                Pop::Count(words, count) => say(&Filled(words, count)),
                Pop::Sign(art) => canvas.sprite(art, Place::at(spot).scaled(1.3 * shown)),
                Pop::Burst(art) => bursts::draw_burst(canvas, art, spot, life, moment.is_calm),
                Pop::Fanfare(art) => bursts::draw_fanfare(canvas, art, spot, life, moment),
                Pop::Confetti => bursts::draw_confetti(canvas, life, moment),
                Pop::Miscount(order) => {
                    let shaken = spot + Vec2::X * Since(born).shake(moment);
                    let place = moment.view.above(shaken, -12.0, order.tag_size() / 2.0, side);
                    canvas.within(place.scaled(shown), |canvas| order.draw_tag(canvas));
                }
                Pop::SnackBack { plate } => picnic::draw_flying(canvas, spot, plate, life, moment),
                Pop::SnackEaten => picnic::draw_eaten(canvas, spot, life, moment),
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
