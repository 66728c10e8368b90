//! A treat, which calls every animal of one kind.

use super::{Animal, steps};
use crate::content::{Role, SpeciesId, content};
use crate::input::FingerId;
use glam::Vec2;

/// How far a treat must go from where it last counted as moving, in field units. Until then it is being held still.
const STIR: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Treat {
    pub species: SpeciesId,
    pub at: Vec2,
    /// The finger that leads it, until that finger lifts.
    pub finger: Option<FingerId>,
    pub steps_left: u32,
    stirred_at: Vec2,
}

impl Treat {
    pub fn new(species: SpeciesId, at: Vec2, finger: Option<FingerId>) -> Self {
        let mut treat = Self { species, at, finger, steps_left: 0, stirred_at: at };
        treat.steps_left = treat.steps_given();
        treat
    }

    /// Whether the treat calls this animal. It calls its own species, and any that is greedy.
    pub fn calls(&self, animal: &Animal) -> bool {
        Self::tempts(animal) && (animal.species == self.species || animal.species.get().is_greedy)
    }

    pub(super) fn tempts(animal: &Animal) -> bool {
        animal.is_loose() && animal.species.get().role != Role::Hazard
    }

    /// Returns how much of the treat's time has gone, from 0 to 1.
    pub fn dial(&self) -> f32 {
        1.0 - self.steps_left as f32 / self.steps_given() as f32
    }

    pub(super) fn lead(&mut self, to: Vec2) {
        self.at = to;
        if to.distance(self.stirred_at) > STIR {
            (self.stirred_at, self.steps_left) = (to, self.steps_given());
        }
    }

    pub(super) fn let_go(&mut self) {
        *self = Self::new(self.species, self.at, None);
    }

    fn steps_given(&self) -> u32 {
        let tuning = &content().tuning;
        steps(if self.finger.is_some() { tuning.treat_idle_seconds } else { tuning.treat_linger_seconds })
    }
}
