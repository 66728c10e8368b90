//! The elephant marks a lane and charges down it, and everybody gets out of his way.

use super::{Behaviour, after_hazards, going, scatter};
use crate::dice::Dice;
use crate::lasso::{Animal, Herd, HerdState, Pasture, steps};
use glam::Vec2;

/// How far beyond his radius other animals jump aside, in field units.
const BOW_WAVE: f32 = 130.0;
/// The speed of that jump, in field units per second.
const JUMP: f32 = 480.0;
const JUMP_SECONDS: f32 = 0.4;

pub(super) struct Charge;

impl Behaviour for Charge {
    fn after(&self, state: HerdState) -> HerdState {
        after_hazards(state)
    }

    /// Picks a lane to charge down. Any lane that stays on dry land will do, whoever stands in it.
    fn heading(&self, herd: &Herd, pasture: &Pasture, dice: &mut Dice) -> Vec2 {
        let Some(from) = pasture.members(herd.id).next().map(|elephant| elephant.at) else { return Vec2::ZERO };
        let trespass = |heading: Vec2| -> f32 {
            let lane = heading * herd.pace().walk_length;
            [0.3, 0.6, 0.9, 1.15].into_iter().map(|share| pasture.terrain.trespass(from + lane * share)).sum()
        };
        let lanes = (0..16).map(|_| dice.direction());
        lanes.min_by(|&a, &b| trespass(a).total_cmp(&trespass(b))).unwrap_or(Vec2::Y)
    }

    fn urge(&self, _: &Animal, herd: &Herd, _: &Pasture) -> Vec2 {
        going(herd, HerdState::Acting)
    }

    fn act(&self, herd: &Herd, pasture: &mut Pasture, _: &mut Dice) {
        let Some(&elephant) = pasture.members(herd.id).next() else { return };
        for animal in &mut pasture.animals {
            let apart = animal.at - elephant.at;
            if apart.length() < elephant.radius() + BOW_WAVE {
                let aside = herd.heading.perp() * herd.heading.perp_dot(apart).signum();
                scatter(animal, aside * JUMP, steps(JUMP_SECONDS));
            }
        }
    }
}
