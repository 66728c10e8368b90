//! The hearts, crumbs, notes and tokens that fly about a pen. With reduced motion each fades where it stands.

use crate::anim::ease;
use crate::dice::Dice;
use crate::paint::{Canvas, Colour, Place, Sprite, colour};
use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use serde::Deserialize;
use std::f32::consts::TAU;

const MAX_SPARKS: usize = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Flight {
    /// They float up, one after another.
    Rise,
    /// They are flung up and out, and fall.
    Burst,
    /// They drift down from overhead.
    Rain,
    /// They stream out ahead.
    Jet,
    /// They go round and round.
    Ring,
    /// They roll out over the ground.
    Puff,
    /// It grows out of the ground, under everything.
    Sprout,
}

/// Some sprites that set off together.
#[derive(Clone, Copy)]
pub struct Shower {
    pub sprite: Sprite,
    pub tint: Colour,
    /// The length of each one's longer side, in the art's units.
    pub size: f32,
    pub count: u8,
    pub flight: Flight,
}

impl Shower {
    pub fn of(sprite: impl Into<Sprite>, size: f32, count: u8, flight: Flight) -> Self {
        Self { sprite: sprite.into(), tint: colour::WHITE, size, count, flight }
    }

    #[must_use]
    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }
}

struct Spark {
    shower: Shower,
    from: Vec2,
    way: f32,
    /// Its place in its shower, from 0 to 1, and two numbers from -1 to 1 that make it unlike the others.
    share: f32,
    luck: Vec2,
    born: f32,
    seconds: f32,
}

pub struct Sparks {
    all: ArrayVec<Spark, MAX_SPARKS>,
    dice: Dice,
}

impl Default for Sparks {
    fn default() -> Self {
        Self { all: ArrayVec::new(), dice: Dice::new(11) }
    }
}

impl Sparks {
    /// Starts a shower. `way` is the side that its source faces.
    pub fn add(&mut self, shower: Shower, from: Vec2, way: f32, now: f32) {
        let (seconds, stagger) = match shower.flight {
            Flight::Rise => (1.2, 0.2),
            Flight::Burst => (0.9, 0.0),
            Flight::Rain => (1.0, 0.08),
            Flight::Jet => (0.9, 0.09),
            Flight::Ring => (1.7, 0.0),
            Flight::Puff => (0.5, 0.0),
            Flight::Sprout => (2.6, 0.0),
        };
        self.all.retain(|spark| now < spark.born + spark.seconds);
        for index in 0..shower.count {
            if self.all.is_full() {
                self.all.remove(0);
            }
            let (share, born) = ((f32::from(index) + 0.5) / f32::from(shower.count), now + stagger * f32::from(index));
            let luck = self.dice.within(Vec2::NEG_ONE, Vec2::ONE);
            self.all.push(Spark { shower, from, way, share, luck, born, seconds });
        }
    }

    pub fn clear(&mut self) {
        self.all.clear();
    }

    /// Draws either those on the ground or those in the air.
    pub fn draw(&self, canvas: &mut Canvas<'_>, on_ground: bool, now: f32, is_calm: bool) {
        for spark in self.all.iter().filter(|spark| (spark.shower.flight == Flight::Sprout) == on_ground) {
            let life = (now - spark.born) / spark.seconds;
            if (0.0..1.0).contains(&life) {
                spark.draw(canvas, life, is_calm);
            }
        }
    }
}

impl Spark {
    /// Returns how far it has gone, and how it is turned.
    fn flown(&self, life: f32) -> (Vec2, f32) {
        let (Vec2 { x: luck, y: more_luck }, side) = (self.luck, self.share * 2.0 - 1.0);
        let sway = (life * 6.0 + luck * 3.0).sin();
        match self.shower.flight {
            Flight::Rise => {
                let across = (30.0 * luck + 120.0 * side * self.way) * ease::out(life) + 9.0 * sway;
                (vec2(across, -20.0 - 130.0 * life), 0.22 * sway)
            }
            Flight::Burst => {
                let height = (250.0 + 70.0 * more_luck) * life - 290.0 * life * life;
                (vec2((135.0 * side + 20.0 * luck) * ease::out(life), -height * 1.5), 3.0 * luck * life)
            }
            Flight::Rain => (vec2(105.0 * luck + 6.0 * sway, 250.0 * life - 130.0), 0.2 * sway),
            Flight::Jet => (vec2(self.way * (20.0 + 170.0 * ease::out(life)), (55.0 * luck - 35.0) * life), 0.4 * luck),
            Flight::Ring => {
                let round = Vec2::from_angle((self.share + 1.2 * life * self.way) * TAU) * vec2(105.0, 42.0);
                (round * ease::out(life * 4.0) - Vec2::Y * 50.0, 0.15 * sway)
            }
            Flight::Puff => {
                // They leave from both sides of the feet, and the farther ones curl up.
                let out = side.signum() * 35.0 + 115.0 * side * ease::out(life);
                (vec2(out, 12.0 * luck - 60.0 * side.abs() * life), side * life)
            }
            Flight::Sprout => (Vec2::ZERO, 0.12 * sway * (1.0 - life)),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, life: f32, is_calm: bool) {
        let Shower { sprite, tint, size, .. } = self.shower;
        let (offset, angle) = self.flown(if is_calm { 0.25 + 0.3 * self.share } else { life });
        let (arrived, leaving) = (life * self.seconds / 0.18, ease::through(life, 0.72, 0.28));
        let (grown, opacity) = match is_calm {
            true => (1.0, arrived.min(1.0 - leaving)),
            false => (ease::pop(arrived) * (1.0 - leaving * leaving), 1.0),
        };
        let (bounds, size) = (sprite.bounds(), size * (1.0 + 0.12 * self.luck.y) * grown);
        let place = Place::at(self.from + offset).turned(angle).scaled(size / bounds.size().max_element());
        canvas.within(place, |canvas| canvas.tinted(sprite, -bounds.centre(), tint.faded(opacity)));
    }
}
