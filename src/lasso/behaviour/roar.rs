//! Lions nap, and then roar. Other species scatter, and monkeys are flushed out of hiding.

use super::{Behaviour, scatter};
use crate::dice::Dice;
use crate::lasso::{Herd, HerdState, Pasture, steps};
use glam::Vec2;

/// How far from the lion a roar scatters other animals, in field units.
pub const ROAR_REACH: f32 = 560.0;
/// How fast an animal beside the lion flees, in field units per second. At the edge of his reach it is half that.
const FRIGHT: f32 = 560.0;
const FRIGHT_SECONDS: f32 = 0.6;

pub(super) struct Roar;

impl Behaviour for Roar {
    fn after(&self, state: HerdState) -> HerdState {
        match state {
            HerdState::Resting => HerdState::Telling,
            HerdState::Telling => HerdState::Acting,
            HerdState::Acting => HerdState::Walking,
            HerdState::Walking => HerdState::Resting,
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
            if super::of_herd(&other).is_hiding(other.state) {
                pasture.begin(other.id, HerdState::Telling, dice);
            }
        }
    }
}
