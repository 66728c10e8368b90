//! A treat, which calls every animal of one kind.

use super::{Animal, Kind, Mark, steps};
use crate::content::{Role, Trial, content};
use crate::input::FingerId;
use glam::Vec2;

/// How far a treat must go from where it last counted as moving, in field units. Until then it is being held still.
const STIR: f32 = 24.0;
/// How far a finger must take a treat from where it was picked up before anyone follows. A resting thumb rolls less.
const LEAD: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Treat {
    pub kind: Kind,
    pub at: Vec2,
    /// The finger that leads it, until that finger lifts.
    pub finger: Option<FingerId>,
    pub steps_left: u32,
    /// Whether it has been led or left. Until then its finger may only be resting, and it calls nobody.
    pub is_calling: bool,
    stirred_at: Vec2,
    picked_up_at: Vec2,
}

impl Treat {
    pub fn new(kind: Kind, at: Vec2, finger: Option<FingerId>) -> Self {
        let is_calling = finger.is_none();
        let mut treat = Self { kind, at, finger, steps_left: 0, is_calling, stirred_at: at, picked_up_at: at };
        treat.steps_left = treat.steps_given();
        treat
    }

    /// Whether the treat calls this animal. It calls its own kind, and any species that is greedy.
    pub fn calls(&self, animal: &Animal) -> bool {
        let is_greedy = animal.mark == Mark::None && animal.species.get().is_greedy;
        self.is_calling && Self::tempts(animal) && (animal.kind() == self.kind || is_greedy)
    }

    pub(super) fn tempts(animal: &Animal) -> bool {
        animal.is_loose()
            && match animal.mark {
                Mark::Boss(trial) => trial == Trial::Lure,
                Mark::Follower => false,
                Mark::None | Mark::Scarf(_) => animal.role() != Role::Hazard,
            }
    }

    /// Returns how much of the treat's time has gone, from 0 to 1.
    pub fn dial(&self) -> f32 {
        1.0 - self.steps_left as f32 / self.steps_given() as f32
    }

    pub(super) fn lead(&mut self, to: Vec2) {
        self.at = to;
        self.is_calling |= to.distance(self.picked_up_at) > LEAD;
        if to.distance(self.stirred_at) > STIR {
            (self.stirred_at, self.steps_left) = (to, self.steps_given());
        }
    }

    pub(super) fn let_go(&mut self) {
        *self = Self::new(self.kind, self.at, None);
    }

    fn steps_given(&self) -> u32 {
        let tuning = &content().tuning;
        steps(if self.finger.is_some() { tuning.treat_idle_seconds } else { tuning.treat_linger_seconds })
    }
}
