//! The porcupine bristles when rope comes near, or when he feels like it, and then trots about with his quills up.

use super::{Behaviour, after_hazards, going};
use crate::dice::Dice;
use crate::geometry::polygon::nearest_on_segment;
use crate::lasso::{Animal, Herd, HerdState, Pasture};
use glam::Vec2;

/// How near his centre a rope must come for him to notice it, in field units.
const NOTICES: f32 = 190.0;

pub(super) struct Bristle;

impl Behaviour for Bristle {
    fn after(&self, state: HerdState) -> HerdState {
        after_hazards(state)
    }

    fn urge(&self, _: &Animal, herd: &Herd, _: &Pasture) -> Vec2 {
        going(herd, HerdState::Acting)
    }

    fn is_roused_by_rope(&self) -> bool {
        true
    }

    /// Starts a resting porcupine's tell if the rope came near, and heads him for the rope that disturbed him.
    fn feel_rope(&self, animal: usize, from: Vec2, to: Vec2, pasture: &mut Pasture, dice: &mut Dice) {
        let porcupine = pasture.animals[animal];
        let toward = nearest_on_segment(from, to, porcupine.at) - porcupine.at;
        let is_disturbed = toward.length() < NOTICES && pasture.state_of(&porcupine) == HerdState::Resting;
        if let Some(herd) =
            porcupine.herd.filter(|_| is_disturbed).and_then(|id| pasture.begin(id, HerdState::Telling, dice))
        {
            herd.heading = toward.normalize_or_zero();
        }
    }
}
