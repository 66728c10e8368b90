//! The porcupine bristles when rope comes near, or when he feels like it, and then trots about with his quills up.

use super::{Ways, after_hazards, going};
use crate::dice::Dice;
use crate::geometry::polygon::nearest_on_segment;
use crate::lasso::{Animal, Gait, Herd, Pasture};
use glam::Vec2;

/// Field units from his centre.
const NOTICES: f32 = 190.0;

pub(super) struct Bristle;

impl Ways for Bristle {
    fn after(&self, gait: Gait) -> Gait {
        after_hazards(gait)
    }

    fn urge(&self, _: &Animal, herd: &Herd, _: &Pasture) -> Vec2 {
        going(herd, Gait::Acting)
    }

    /// He makes for the rope that disturbed him.
    fn feel_rope(&self, animal: usize, from: Vec2, to: Vec2, pasture: &mut Pasture, dice: &mut Dice) {
        let porcupine = pasture.animals[animal];
        let toward = nearest_on_segment(from, to, porcupine.at) - porcupine.at;
        let is_disturbed = toward.length() < NOTICES && pasture.gait_of(&porcupine) == Gait::Resting;
        if let Some(herd) =
            porcupine.herd.filter(|_| is_disturbed).and_then(|id| pasture.begin(id, Gait::Telling, dice))
        {
            herd.heading = toward.normalize_or_zero();
        }
    }
}
