//! Lions nap, and then roar. Other species scatter, and monkeys are flushed out of hiding.

use super::{Ways, scatter};
use crate::content::Behaviour;
use crate::dice::Dice;
use crate::lasso::{Gait, Herd, Pasture, steps};
use glam::Vec2;

/// Field units.
pub const ROAR_REACH: f32 = 560.0;
/// Units a second beside the lion. At the edge of his reach it is half that.
const FRIGHT: f32 = 560.0;
const FRIGHT_SECONDS: f32 = 0.6;

pub(super) struct Roar;

impl Ways for Roar {
    fn after(&self, gait: Gait) -> Gait {
        match gait {
            Gait::Resting => Gait::Telling,
            Gait::Telling => Gait::Acting,
            Gait::Acting => Gait::Walking,
            Gait::Walking => Gait::Resting,
        }
    }

    fn act(&self, herd: &Herd, pasture: &mut Pasture, dice: &mut Dice) {
        let is_first_step = herd.steps_left == steps(herd.species.get().act_seconds);
        let Some(lion) = pasture.members(herd.id).next().map(|lion| lion.at).filter(|_| is_first_step) else { return };
        for animal in pasture.animals.iter_mut().filter(|animal| animal.species != herd.species) {
            let nearness = 1.0 - animal.at.distance(lion) / ROAR_REACH;
            if nearness > 0.0 {
                let away = (animal.at - lion).try_normalize().unwrap_or(Vec2::X);
                scatter(animal, away * FRIGHT * (1.0 + nearness) / 2.0, steps(FRIGHT_SECONDS));
            }
        }
        for index in 0..pasture.herds.len() {
            let other = pasture.herds[index];
            if other.species.get().behaviour == Behaviour::Hide && other.gait == Gait::Resting {
                pasture.begin(other.id, Gait::Telling, dice);
            }
        }
    }
}
