//! A crowd of several species keeps together and ambles as one. Nobody in it is shy, so a loop must weave.

use super::{Behaviour, going};
use crate::lasso::{Animal, Herd, HerdState, Pasture, bunch};
use glam::Vec2;

/// A crowd stands looser than a herd, so that a rope has room between its animals.
const SPREAD: f32 = 0.5;

pub(super) struct Mingle;

impl Behaviour for Mingle {
    fn urge(&self, animal: &Animal, herd: &Herd, pasture: &Pasture) -> Vec2 {
        bunch::bunching(animal, pasture.members(herd.id), SPREAD) + going(herd, HerdState::Walking)
    }

    fn is_shy(&self, _: HerdState) -> bool {
        false
    }
}
