//! The lines that a bot means to draw round animals. Lengths are in points on a phone.

mod exact;
mod ring;
mod weave;

pub use ring::{Pen, SIDES, bunches};

use super::sight::{Animal, clearance};
use glam::Vec2;
use sundown_roundup::geometry::polygon;
pub use sundown_roundup::geometry::polygon::middle;
use sundown_roundup::lasso::Kind;

/// How far a member may be from its place in a plan, which is under half of the space between herd mates.
const MEMBER_SLACK: f32 = 24.0;

/// How many corners past its start a loop is drawn when the rope is to go on.
const OVERRUN: usize = 3;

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
    /// How often it bends inward to leave a stranger out, or needs as much thought for another reason.
    pub dents: usize,
}

impl Plan {
    pub fn length(&self) -> f32 {
        polygon::perimeter(&self.outline)
    }

    /// Whether this is one of the animals that it is meant to hold.
    pub fn holds(&self, animal: &Animal) -> bool {
        animal.kind == self.kind && clearance(&self.members, animal.at) < MEMBER_SLACK
    }

    /// Returns the line, drawn a little past its start.
    pub fn overrun(&self) -> Vec<Vec2> {
        self.outline.iter().chain(self.outline.iter().take(OVERRUN)).copied().collect()
    }

    pub fn shift(&mut self, by: Vec2) {
        [&mut self.members, &mut self.outline, &mut self.strangers].into_iter().flatten().for_each(|at| *at += by);
    }
}

/// Returns a vector of length 1, even for one that has no direction.
pub fn unit(vector: Vec2) -> Vec2 {
    vector.try_normalize().unwrap_or(Vec2::Y)
}

/// Returns the turn from one heading to another, in radians from -π to π.
pub fn turn(from: Vec2, to: Vec2) -> f32 {
    libm::atan2f(from.perp_dot(to), from.dot(to))
}
