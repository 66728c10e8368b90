//! The boss's guards walk round him, so near that no loop can take him alone.

use super::{Behaviour, with_herd};
use crate::lasso::{Animal, Herd, HerdState, Pasture};
use glam::Vec2;

/// How fast a guard walks round, and the fastest that he hurries back to his round, in field units per second.
const PATROL: f32 = 45.0;
const HURRY: f32 = 200.0;
/// The strength of the urge to keep to his round, in field units per second for each unit out of place.
const DUTY: f32 = 3.0;

pub(super) struct Escort;

impl Behaviour for Escort {
    fn urge(&self, animal: &Animal, herd: &Herd, pasture: &Pasture) -> Vec2 {
        let Some(boss) = pasture.boss() else { return with_herd(animal, herd, pasture) };
        let inward = pasture.way(animal.at, boss.at);
        let astray = animal.at.distance(boss.at) - boss.gap_to(animal);
        inward * (astray * DUTY).min(HURRY) + inward.perp() * PATROL
    }

    fn is_shy(&self, _: HerdState) -> bool {
        false
    }
}
