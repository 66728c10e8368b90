//! What a day's field is like: its season, and the patches of ground that have rules of their own.

use glam::Vec2;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Season {
    #[default]
    Spring,
    Summer,
    Autumn,
    Winter,
}

impl Season {
    pub const ALL: [Self; 4] = [Self::Spring, Self::Summer, Self::Autumn, Self::Winter];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Ground {
    /// Animals keep out of it, and rope drawn over it costs double.
    Pond,
    /// It hides all of an animal but its ears.
    Leaves,
    /// Animals slide on it.
    Ice,
    /// Every herd drifts toward it.
    Picnic,
}

/// A disc of the field, in field units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub ground: Ground,
    pub centre: Vec2,
    pub radius: f32,
}

impl Patch {
    pub fn covers(&self, at: Vec2) -> bool {
        self.centre.distance_squared(at) < self.radius * self.radius
    }
}
