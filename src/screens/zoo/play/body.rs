//! How anything in a pen is carried, thrown and brought back to the ground.

use crate::geometry::Rect;
use crate::input::STEP_SECONDS;
use glam::{Vec2, vec2};

/// The share of the way to its finger that a carried thing goes in a step.
const FOLLOWING: f32 = 0.3;
/// The share of the way back that anything outside the floor goes in a step.
const RETURNING: f32 = 0.12;
const HARDEST_THROW: f32 = 1900.0;
/// A bounce slower than this is the last.
const LEAST_BOUNCE: f32 = 170.0;

/// The space that a pen has on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    /// Where feet may stand.
    pub floor: Rect,
    /// Where feet may be carried or thrown, which holds the floor. An animal anywhere in it is in sight.
    pub air: Rect,
}

impl Room {
    /// Returns the side of a place that the middle of the floor is on: 1 for right and -1 for left.
    pub(super) fn inward(self, from: Vec2) -> f32 {
        (self.floor.centre().x - from.x).signum()
    }
}

/// How a thing falls and comes to rest.
#[derive(Clone, Copy, Debug)]
pub struct Weight {
    pub gravity: f32,
    pub fastest_fall: f32,
    /// The share of its speed that a bounce gives back.
    pub bounce: f32,
    /// The share of its speed over the ground that it loses in a second of rolling.
    pub drag: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Body {
    /// The point of the ground that it is over.
    pub at: Vec2,
    pub height: f32,
    /// Its velocity over the ground, and its speed upward.
    pub velocity: Vec2,
    pub rise: f32,
    /// Where it was seen before this step.
    was: Vec2,
}

impl Body {
    pub fn at(at: Vec2) -> Self {
        Self { at, was: at, ..Self::default() }
    }

    /// Returns where its foot is on screen.
    pub fn seen(&self) -> Vec2 {
        self.at - Vec2::Y * self.height
    }

    /// Returns how fast it crossed the screen in the last step.
    pub fn drift(&self) -> Vec2 {
        (self.seen() - self.was) / STEP_SECONDS
    }

    pub(super) fn begin_step(&mut self) {
        self.was = self.seen();
    }

    /// Takes a step toward a place on screen, with its shadow `lift` below it wherever the floor allows.
    pub(super) fn follow(&mut self, to: Vec2, lift: f32, room: Room) {
        let seen = self.seen().lerp(room.air.nearest(to), FOLLOWING);
        let ground = room.floor.nearest(seen + Vec2::Y * lift).y;
        self.at = vec2(seen.x, (self.at.y + (ground - self.at.y) * FOLLOWING).max(seen.y));
        (self.height, self.velocity, self.rise) = (self.at.y - seen.y, Vec2::ZERO, 0.0);
    }

    /// Lets go of it, from a finger that had this velocity on screen.
    pub(super) fn throw(&mut self, velocity: Vec2) {
        let velocity = velocity.clamp_length_max(HARDEST_THROW);
        (self.velocity, self.rise) = (velocity * vec2(0.55, 0.18), -velocity.y.min(0.0) * 0.6);
    }

    /// Takes a step of falling and rolling. Returns the speed at which it hit the ground, if it did.
    pub(super) fn fall(&mut self, weight: Weight, room: Room) -> Option<f32> {
        let is_aloft = self.height > 0.0 || self.rise > 0.0;
        self.velocity *= 1.0 - STEP_SECONDS * if is_aloft { 0.5 } else { weight.drag };
        self.travel(room);
        if !is_aloft {
            return None;
        }
        self.rise = (self.rise - weight.gravity * STEP_SECONDS).max(-weight.fastest_fall);
        self.height += self.rise * STEP_SECONDS;
        let headroom = (self.at.y - room.air.min.y).max(0.0);
        if self.height > headroom {
            (self.height, self.rise) = (headroom, self.rise.min(0.0));
        }
        (self.height <= 0.0).then(|| {
            let impact = -self.rise;
            let bounce = impact * weight.bounce;
            (self.height, self.rise) = (0.0, if bounce < LEAST_BOUNCE { 0.0 } else { bounce });
            impact
        })
    }

    /// Takes a step over the ground, and turns back at the fence.
    pub(super) fn travel(&mut self, room: Room) {
        self.at = room.air.nearest(self.at + self.velocity * STEP_SECONDS);
        let back = room.floor.nearest(self.at) - self.at;
        self.velocity = Vec2::select((back * self.velocity).cmplt(Vec2::ZERO), self.velocity * -0.7, self.velocity);
        self.at += if back.length() < 1.0 { back } else { back * RETURNING };
    }

    /// Moves it to the same part of another floor.
    pub(super) fn rehouse(&mut self, from: Room, to: Room) {
        let share = (from.floor.nearest(self.at) - from.floor.min) / from.floor.size().max(Vec2::ONE);
        self.at = to.floor.at(share.x, share.y);
        self.height = self.height.min(self.at.y - to.air.min.y).max(0.0);
        self.begin_step();
    }
}
