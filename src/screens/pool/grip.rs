//! One finger's hold on one control, and where that finger meant to be when it lifted.

use crate::input::FingerId;
use glam::Vec2;

/// A fingertip rolls as it leaves the glass. A movement of less than `ROLL` layout units, within `INSTANT` steps of the
/// lift, is taken to be such a roll.
pub const ROLL: f32 = 16.0;
const INSTANT: u32 = 6;
/// A finger that never goes this many layout units from where it landed is a tap.
const TAP: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// The aim points at the finger.
    Point,
    /// The finger took hold of the guide's line, and turns it from where it was.
    Line,
    /// The finger took hold of the sling or the ball in it, and turns the aim from where it was.
    Sling,
    /// The finger landed on the green while the handle was drawn, and turns the aim only a little.
    Trim,
    Wheel,
    Handle,
    CueBall,
    Spin,
    Lasso,
    /// The finger landed while there was only watching to do, and speeds play up.
    Hurry,
    Nothing,
}

#[derive(Clone, Copy, Debug)]
pub struct Grip {
    pub finger: FingerId,
    pub hold: Hold,
    pub landed: Vec2,
    /// The offset from the finger to the middle of a ball in hand, so that the ball does not jump under it.
    pub offset: Vec2,
    has_strayed: bool,
    /// How long the finger has been down, in steps.
    age: u32,
    /// Where the finger is now, and where it was as each of the last few steps began.
    trail: [Vec2; INSTANT as usize + 1],
}

impl Grip {
    pub fn new(finger: FingerId, hold: Hold, at: Vec2, offset: Vec2) -> Self {
        Self { finger, hold, landed: at, offset, has_strayed: false, age: 0, trail: [at; INSTANT as usize + 1] }
    }

    pub fn at(&self) -> Vec2 {
        self.trail[0]
    }

    pub fn has_just_landed(&self) -> bool {
        self.age <= INSTANT
    }

    pub fn is_tap(&self) -> bool {
        !self.has_strayed
    }

    pub fn step(&mut self) {
        self.age = self.age.saturating_add(1);
        self.trail.copy_within(..INSTANT as usize, 1);
    }

    /// Moves the finger to `at`, and returns where it was before.
    pub fn move_to(&mut self, at: Vec2) -> Vec2 {
        self.has_strayed |= at.distance(self.landed) >= TAP;
        std::mem::replace(&mut self.trail[0], at)
    }

    /// Returns where a finger that lifted at `at` was before it rolled.
    pub fn before_lift(&self, at: Vec2) -> Vec2 {
        self.trail.into_iter().take_while(|earlier| earlier.distance(at) < ROLL).last().unwrap_or(at)
    }
}
