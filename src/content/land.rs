//! What a day's field is made of: its season, and the patches and strips of ground that have rules of their own.

use crate::geometry::path;
use crate::language::Msg;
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
    pub fn name(self) -> Msg {
        match self {
            Self::Spring => Msg::SeasonSpring,
            Self::Summer => Msg::SeasonSummer,
            Self::Autumn => Msg::SeasonAutumn,
            Self::Winter => Msg::SeasonWinter,
        }
    }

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum StripKind {
    /// It is a pond that runs across the field, and may have bridges.
    River,
    /// Animals keep out of it, and rope passes over it freely.
    Hedge,
    Leaves,
    Ice,
    /// It has no rule.
    Path,
}

impl StripKind {
    /// Returns the ground whose rule it shares, if there is one.
    pub fn ground(self) -> Option<Ground> {
        match self {
            Self::River => Some(Ground::Pond),
            Self::Leaves => Some(Ground::Leaves),
            Self::Ice => Some(Ground::Ice),
            Self::Hedge | Self::Path => None,
        }
    }
}

/// Every point within `radius` of a path, which has at least one point. Lengths are in field units.
#[derive(Clone, Debug, PartialEq)]
pub struct Strip {
    pub kind: StripKind,
    pub radius: f32,
    pub path: Vec<Vec2>,
}

impl Strip {
    pub fn covers(&self, at: Vec2) -> bool {
        path::nearest(&self.path, at).distance_squared(at) < self.radius * self.radius
    }
}

/// A way over a river.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bridge {
    /// Its middle, which is in the middle of the river.
    pub at: Vec2,
    /// The way that the river runs under it, as a vector of length 1.
    pub flow: Vec2,
    /// The radius of that river.
    pub span: f32,
}

impl Bridge {
    /// Half the width of a deck, in field units.
    pub const HALF_WIDTH: f32 = 95.0;

    /// Returns the bridge over a river at the point nearest to `at`.
    pub fn over(river: &Strip, at: Vec2) -> Self {
        let along = path::length_to(&river.path, at);
        let [before, at, after] = [-1.0, 0.0, 1.0].map(|way| path::point_at(&river.path, along + way * river.radius));
        Self { at, flow: (after - before).try_normalize().unwrap_or(Vec2::X), span: river.radius }
    }

    pub fn covers(&self, at: Vec2) -> bool {
        let offset = at - self.at;
        self.flow.dot(offset).abs() < Self::HALF_WIDTH && self.flow.perp_dot(offset).abs() < 1.5 * self.span
    }
}
