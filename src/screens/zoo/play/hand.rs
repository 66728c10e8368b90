//! One finger in a pen, and the telling of a poke from a stroke from a carry.

use crate::input::{FingerId, STEP_SECONDS};
use glam::{Vec2, vec2};

/// A touch that is over within this time and distance is a poke. Small fingers are slow, and slip.
const POKE_SECONDS: f32 = 0.4;
const POKE_SLIP: f32 = 50.0;
/// A movement shorter than this is a tremor.
const STRIDE: f32 = 9.0;
/// A finger that has not moved for this long is a palm, or forgotten, and the animals stop attending to it.
const RESTING_SECONDS: f32 = 4.0;
/// A path that is this much longer than the straight way between its ends is a rub.
const RUBBING: f32 = 45.0;
/// How far from where it landed a finger must be to lift an animal, however near its edge that was.
const LEAST_PULL: f32 = 65.0;
/// How far from an animal's middle a finger must go to lift it, in its radii: at first, and once it has rubbed.
const LIFTING_REACH: Vec2 = vec2(1.3, 1.05);
const RUBBING_REACH: Vec2 = vec2(1.9, 1.6);
/// How long a finger must stay that far to the side or below, since a long stroke runs off the end: at first, and once
/// it has rubbed. A first pull upward does not wait.
const LIFTING_SECONDS: f32 = 0.14;
const RUBBING_SECONDS: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    /// It holds nothing. Animals come to it, and it strokes any that it passes over.
    Nothing,
    /// It landed on this resident, whose middle was then at `middle`.
    Stroking {
        resident: usize,
        middle: Vec2,
    },
    Carrying(usize),
    Food,
    Toy,
}

#[derive(Clone, Copy, Debug)]
pub struct Hand {
    pub finger: FingerId,
    pub grip: Grip,
    pub at: Vec2,
    pub velocity: Vec2,
    /// Whether it has left the glass, and may yet come back.
    pub is_lifted: bool,
    pub age: f32,
    /// Where it last left a mark on the ground.
    pub marked: Vec2,
    landed: Vec2,
    stepped_at: Vec2,
    /// The length of its path in strides, where the last of those ended, and how long ago.
    travelled: f32,
    trodden: Vec2,
    still_for: f32,
    away_for: f32,
}

impl Hand {
    pub fn new(finger: FingerId, at: Vec2, grip: Grip) -> Self {
        Self {
            finger,
            grip,
            at,
            velocity: Vec2::ZERO,
            is_lifted: false,
            age: 0.0,
            marked: at,
            landed: at,
            stepped_at: at,
            travelled: 0.0,
            trodden: at,
            still_for: 0.0,
            away_for: 0.0,
        }
    }

    pub fn move_to(&mut self, at: Vec2) {
        self.at = at;
        let stride = at.distance(self.trodden);
        if stride >= STRIDE {
            (self.travelled, self.trodden, self.still_for) = (self.travelled + stride, at, 0.0);
        }
    }

    /// Lets a step pass. Time stands still for a finger that has lifted, so that it throws as it was moving.
    pub fn step(&mut self) {
        if !self.is_lifted {
            self.velocity = self.velocity.lerp((self.at - self.stepped_at) / STEP_SECONDS, 0.2);
            (self.stepped_at, self.age, self.still_for) =
                (self.at, self.age + STEP_SECONDS, self.still_for + STEP_SECONDS);
        }
    }

    pub fn is_resting(&self) -> bool {
        self.still_for > RESTING_SECONDS
    }

    pub fn could_be_poke(&self) -> bool {
        self.age < POKE_SECONDS && self.travelled < POKE_SLIP
    }

    pub fn has_dragged(&self) -> bool {
        self.travelled >= POKE_SLIP / 2.0
    }

    /// Takes a step of stroking an animal with these radii, and returns whether the finger now means to lift it.
    pub fn lifts(&mut self, middle: Vec2, radii: Vec2) -> bool {
        let pull = self.at - self.landed;
        let is_rubbing = self.travelled > pull.length() + RUBBING;
        let (reach, seconds) = match is_rubbing {
            true => (RUBBING_REACH, RUBBING_SECONDS),
            false => (LIFTING_REACH, if -pull.y > pull.x.abs() { 0.0 } else { LIFTING_SECONDS }),
        };
        let is_away = pull.length() > LEAST_PULL && ((self.at - middle) / (radii * reach)).length() > 1.0;
        self.away_for = if is_away { self.away_for + STEP_SECONDS } else { 0.0 };
        !self.is_lifted && self.away_for > seconds
    }
}
