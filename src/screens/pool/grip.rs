//! One finger's hold on one control, and where that finger meant to be when it lifted.

use crate::input::FingerId;
use glam::Vec2;

/// A fingertip rolls as it leaves the glass. Movement of less than this many layout units, within
/// this many steps of the lift, is taken to be that.
const ROLL: f32 = 10.0;
const INSTANT: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Aim,
    Wheel,
    Handle,
    CueBall,
    Spin,
    Lasso,
    /// It only hurries a shot along.
    Nothing,
}

#[derive(Clone, Copy, Debug)]
pub struct Grip {
    pub finger: FingerId,
    pub hold: Hold,
    pub landed: Vec2,
    /// In steps.
    age: u32,
    /// Now, and as each of the last few steps began.
    trail: [Vec2; INSTANT as usize + 1],
}

impl Grip {
    pub fn new(finger: FingerId, hold: Hold, at: Vec2) -> Self {
        Self { finger, hold, landed: at, age: 0, trail: [at; INSTANT as usize + 1] }
    }

    pub fn at(&self) -> Vec2 {
        self.trail[0]
    }

    pub fn has_just_landed(&self) -> bool {
        self.age <= INSTANT
    }

    pub fn step(&mut self) {
        self.age = self.age.saturating_add(1);
        self.trail.copy_within(..INSTANT as usize, 1);
    }

    /// Returns how far it moved.
    pub fn move_to(&mut self, at: Vec2) -> Vec2 {
        at - std::mem::replace(&mut self.trail[0], at)
    }

    /// Where a finger that lifted at `at` was before it rolled.
    pub fn before_lift(&self, at: Vec2) -> Vec2 {
        self.trail.into_iter().take_while(|earlier| earlier.distance(at) < ROLL).last().unwrap_or(at)
    }
}
