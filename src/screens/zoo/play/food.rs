//! A piece of food, from the basket to a mouth.

use super::body::{Body, Weight};
use crate::input::FingerId;
use glam::Vec2;

pub const WEIGHT: Weight = Weight { gravity: 2400.0, fastest_fall: 1500.0, bounce: 0.35, drag: 9.0 };
/// How far its middle is above its foot, and how far from that a finger can pick it up.
const MIDDLE: f32 = 24.0;
const RADIUS: f32 = 52.0;

#[derive(Clone, Copy, Debug)]
pub struct Food {
    pub body: Body,
    pub holder: Option<FingerId>,
    /// The seconds since it left the basket.
    pub age: f32,
}

impl Food {
    pub fn middle(&self) -> Vec2 {
        self.body.seen() - Vec2::Y * MIDDLE
    }

    /// Returns how far a point is from its middle, where 1 is at its edge.
    pub(super) fn reach_to(&self, at: Vec2) -> f32 {
        at.distance(self.middle()) / RADIUS
    }

    pub(super) fn is_lying(&self) -> bool {
        self.holder.is_none() && self.body.height == 0.0 && self.body.rise == 0.0
    }
}
