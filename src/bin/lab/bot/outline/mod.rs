//! The lines that a bot means to draw round animals. Lengths are in points on a phone.

mod ring;
mod weave;

pub use ring::{Pen, SIDES, bunches};

use super::sight::Kind;
use glam::Vec2;
use sundown_roundup::geometry::polygon;

/// A loop that has yet to be drawn.
#[derive(Clone, Debug)]
pub struct Plan {
    pub kind: Kind,
    /// Where the animals that it is meant to hold stand.
    pub members: Vec<Vec2>,
    /// The line, from where the finger is to start.
    pub outline: Vec<Vec2>,
    /// Where the animals that it steers clear of stand.
    pub strangers: Vec<Vec2>,
    /// How often it bends inward to leave a stranger out.
    pub dents: usize,
}

impl Plan {
    pub fn length(&self) -> f32 {
        polygon::perimeter(&self.outline)
    }

    pub fn shift(&mut self, by: Vec2) {
        [&mut self.members, &mut self.outline, &mut self.strangers].into_iter().flatten().for_each(|at| *at += by);
    }
}

pub fn middle(places: &[Vec2]) -> Vec2 {
    places.iter().sum::<Vec2>() / places.len() as f32
}

/// Returns a vector of length 1, even for one that has no direction.
pub fn unit(vector: Vec2) -> Vec2 {
    vector.try_normalize().unwrap_or(Vec2::Y)
}

/// Returns the turn from one heading to another, in radians from -π to π.
pub fn turn(from: Vec2, to: Vec2) -> f32 {
    libm::atan2f(from.perp_dot(to), from.dot(to))
}
