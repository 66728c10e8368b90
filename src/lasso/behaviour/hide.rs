//! Monkeys hide among other species. Now and then they scamper out together, huddle, and hide again.

use super::{Behaviour, with_herd};
use crate::content::Role;
use crate::lasso::{Animal, Herd, HerdState, Pasture, bunch};
use glam::Vec2;

/// A monkey's speed, in field units per second for each unit that it is short of being snug.
const SNEAKING: f32 = 2.5;
/// How near its hosts' middle a monkey is snug, in field units: a base, and how that grows with the root of the number
/// of monkeys. Any nearer, and a troop would shove a lone host into a corner.
const SNUG: f32 = 60.0;
const SNUG_GROWTH: f32 = 48.0;

pub(super) struct Hide;

impl Behaviour for Hide {
    fn after(&self, state: HerdState) -> HerdState {
        match state {
            HerdState::Resting => HerdState::Telling,
            HerdState::Telling => HerdState::Walking,
            HerdState::Walking => HerdState::Acting,
            HerdState::Acting => HerdState::Resting,
        }
    }

    /// Draws a hiding monkey toward its hosts. One that has come out makes for the picnic, where there is one.
    fn urge(&self, animal: &Animal, herd: &Herd, pasture: &Pasture) -> Vec2 {
        let picnic = pasture.terrain.picnic();
        let goal = if self.is_shy(herd.state) { picnic.map(|picnic| picnic.centre) } else { hosts(animal, pasture) };
        let Some(gap) = goal.map(|goal| goal - animal.at) else { return with_herd(animal, herd, pasture) };
        let troop = pasture.animals.iter().filter(|other| other.species == animal.species && other.is_loose()).count();
        let snug = SNUG + SNUG_GROWTH * (troop as f32).sqrt();
        gap.normalize_or_zero() * ((gap.length() - snug) * SNEAKING).clamp(0.0, animal.species.get().speed)
    }

    fn is_hiding(&self, state: HerdState) -> bool {
        state == HerdState::Resting
    }

    fn is_shy(&self, state: HerdState) -> bool {
        matches!(state, HerdState::Walking | HerdState::Acting)
    }
}

/// Returns the middle of the herd of the nearest animal that is worth hiding behind.
fn hosts(monkey: &Animal, pasture: &Pasture) -> Option<Vec2> {
    let others = pasture
        .animals
        .iter()
        .filter(|other| other.species != monkey.species && other.is_loose() && other.role() == Role::Ordinary);
    Some(bunch::middle(pasture.members(Animal::nearest(others, monkey.at)?.herd?)))
}
