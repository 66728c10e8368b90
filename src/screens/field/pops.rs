//! Numbers and words that pop up on the field, and the stars that carry points to the score.

use super::board::{Berth, Board, Claim, Key, Seats};
use super::news::Since;
use super::order::Order;
use super::slack::{draw_multiplier, multiplier_bounds};
use super::{Moment, bursts, picnic};
use crate::anim::ease;
use crate::geometry::Rect;
use crate::language::{Msg, Phrase, Say};
use crate::paint::{Art, Canvas, Lettering, Place, Sprite, TextSettings};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// How long a haul's stars hang round its points, and how long they then fly to the score, in seconds.
const SHOW_SECONDS: f32 = 0.55;
const FLY_SECONDS: f32 = 0.4;
pub const HAUL_SECONDS: f32 = SHOW_SECONDS + FLY_SECONDS;
const WORDS_SECONDS: f32 = 1.3;
const BURST_SECONDS: f32 = 0.6;
const WORDS: Lettering = Lettering::heading(26.0).fitted(280.0);
const POINTS: Lettering = Lettering::heading(32.0);
const POINTS_TILT: f32 = -0.09;
const SIGN_SCALE: f32 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pop {
    Haul {
        points: u32,
        multiplier: u32,
    },
    Words(Msg),
    /// How many more loops an animal needs.
    MoreLoops(u32),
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
            Self::Words(_) | Self::MoreLoops(_) | Self::Miscount(_) | Self::SnackEaten => WORDS_SECONDS,
            Self::Sign(_) | Self::Burst(_) | Self::SnackBack { .. } => BURST_SECONDS,
            Self::Fanfare(_) => 0.9,
            Self::Confetti => 2.0,
        }
    }
}

struct Popped {
    id: u32,
    pop: Pop,
    /// Where it popped up, in field units.
    at: Vec2,
    /// The player whom it faces.
    side: usize,
    born: f32,
}

pub struct Pops {
    popped: Vec<Popped>,
    count: u32,
}

impl Default for Pops {
    /// Reserves room for the busiest moment, so that play does not allocate.
    fn default() -> Self {
        Self { popped: Vec::with_capacity(64), count: 0 }
    }
}

impl Pops {
    pub fn add(&mut self, pop: Pop, at: Vec2, side: usize, now: f32) {
        self.count = self.count.wrapping_add(1);
        self.popped.push(Popped { id: self.count, pop, at, side, born: now });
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

    /// Draws whatever flies about, and so has no seat. `score_of` gives where a player's stars fly to.
    pub fn draw(&self, canvas: &mut Canvas<'_>, seats: &Seats, score_of: impl Fn(usize) -> Vec2, moment: Moment) {
        for popped @ &Popped { pop, at, side, born, .. } in &self.popped {
            let (age, spot) = (moment.now - born, moment.view.to_screen(at));
            let life = age / pop.seconds();
            match pop {
                Pop::Burst(art) => bursts::draw_burst(canvas, art, spot, life, moment.is_calm),
                Pop::Fanfare(art) => bursts::draw_fanfare(canvas, art, spot, life, moment),
                Pop::Confetti => bursts::draw_confetti(canvas, life, moment),
                Pop::SnackBack { plate } => picnic::draw_flying(canvas, spot, plate, life, moment),
                Pop::Haul { points, .. } if !moment.is_calm => {
                    if let (Berth::At(aside), _) = seats.pose(popped.key("haul"), moment.now) {
                        draw_stars(canvas, popped.risen(moment) + aside.at, score_of(side), age, points);
                    }
                }
                _ => {}
            }
        }
    }

    /// Posts the numbers, words and signs. Points come first, and otherwise the eldest does.
    pub fn post(&self, board: &mut Board<'_, '_>) {
        for are_points in [true, false] {
            let popped = self.popped.iter().filter(|popped| matches!(popped.pop, Pop::Haul { .. }) == are_points);
            popped.for_each(|popped| popped.post(board));
        }
    }
}

impl Popped {
    fn key(&self, name: &'static str) -> Key {
        (name, self.id)
    }

    /// Returns the point on screen that its words have risen to.
    fn risen(&self, Moment { view, now, .. }: Moment) -> Vec2 {
        view.above(view.to_screen(self.at), 56.0 * view.size() + 14.0 * ease::out((now - self.born) / 0.5), self.side)
    }

    fn post(&self, board: &mut Board<'_, '_>) {
        let (moment, seconds) = (board.moment, self.pop.seconds());
        let (age, spot, risen) = (moment.now - self.born, moment.view.to_screen(self.at), self.risen(moment));
        let grown = ease::appear(age, moment.is_calm);
        let swell = grown.min((seconds - age).max(0.0) / 0.12);
        let claim = |name, wish, bounds| Claim::score(self.key(name), wish, bounds).facing(self.side).swollen(swell);
        let mut say = |words: &dyn Say| {
            board.post(claim("words", risen, board.measure(words, WORDS)), |canvas, _| {
                canvas.write(words, Vec2::ZERO, WORDS);
            });
        };
        match self.pop {
            Pop::Words(words) => say(&words),
            Pop::MoreLoops(count) => say(&Phrase::field_more_loops(count)),
            Pop::Sign(art) => {
                board.post(claim("sign", spot, Sprite::from(art).bounds().scaled(SIGN_SCALE)), |canvas, _| {
                    canvas.sprite(art, Place::at(Vec2::ZERO).scaled(SIGN_SCALE));
                });
            }
            Pop::Miscount(order) => {
                let bounds = order.tag_bounds().inset([0.0, -5.0, 0.0, -5.0]);
                board.post(claim("miscount", moment.view.above(spot, -12.0, self.side), bounds), |canvas, _| {
                    canvas.within(Place::at(Vec2::X * Since(self.born).shake(moment)), |canvas| order.draw_tag(canvas));
                });
            }
            Pop::SnackEaten => picnic::post_eaten(board, self.id, spot, age / seconds),
            Pop::Haul { points, multiplier } => {
                let size = 1.0 + (points as f32 / 2000.0).min(0.35);
                let figure = points_bounds(points, board.text_settings()).scaled(size);
                let badge = (multiplier > 1).then(|| Place::at(vec2(figure.max.x + 22.0, -8.0)).scaled(0.7));
                let bounds = badge.iter().map(|&at| multiplier_bounds().transformed(at)).fold(figure, Rect::joined);
                board.post(claim("haul", risen, bounds), |canvas, _| {
                    badge.into_iter().for_each(|badge| draw_multiplier(canvas, badge, multiplier));
                    draw_points(canvas, Place::at(Vec2::ZERO).scaled(size), points);
                });
            }
            Pop::Burst(_) | Pop::Fanfare(_) | Pop::Confetti | Pop::SnackBack { .. } => {}
        }
    }
}

/// Returns the box round points that are drawn at the origin.
pub fn points_bounds(points: u32, text_settings: TextSettings) -> Rect {
    let level = POINTS.measure(text_settings).bounds(("+", points));
    level.transformed(Place::at(Vec2::ZERO).turned(POINTS_TILT))
}

pub fn draw_points(canvas: &mut Canvas<'_>, place: Place, points: u32) {
    canvas.within(place.turned(POINTS_TILT), |canvas| {
        canvas.write(("+", points), Vec2::ZERO, POINTS);
    });
}

/// Draws stars that burst out of the number and then race to the score. A bigger haul has more of them.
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
