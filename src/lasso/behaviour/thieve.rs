//! Monkeys creep up on the picnic by fits and starts, and one who has a snack runs for the nearer end of the field.

use super::Behaviour;
use crate::lasso::{Animal, Herd, HerdState, Pasture, ROAM, Snack};
use glam::Vec2;

/// The speed of a monkey with a snack, in field units per second.
const GETAWAY: f32 = 130.0;
/// A monkey creeps until he is within this share of the picnic's radius from its middle.
const SETTLED: f32 = 0.7;

pub(super) struct Thieve;

impl Behaviour for Thieve {
    fn urge(&self, animal: &Animal, herd: &Herd, pasture: &Pasture) -> Vec2 {
        let Some(picnic) = pasture.terrain.picnic() else { return Vec2::ZERO };
        if animal.snack == Snack::Carried {
            let end = if animal.at.y < ROAM.centre().y { ROAM.min.y } else { ROAM.max.y };
            pasture.way(animal.at, animal.at.with_y(end)) * GETAWAY
        } else if herd.state == HerdState::Walking && animal.at.distance(picnic.centre) > SETTLED * picnic.radius {
            pasture.way(animal.at, picnic.centre) * herd.pace().speed
        } else {
            Vec2::ZERO
        }
    }
}
