//! On a day with raids, a resting elephant charges at any knot that is held for more than a moment.

use super::Round;
use crate::content::{BehaviourKind, content};
use crate::lasso::{Animal, HerdState, RoundEvent, steps};

impl Round {
    pub(super) fn start_raid(&mut self) {
        let is_ready = |animal: &&Animal| {
            let herd = self.pasture.herd_of(animal).filter(|herd| herd.state == HerdState::Resting);
            animal.is_loose() && herd.is_some_and(|herd| herd.acts_as() == BehaviourKind::Charge)
        };
        let Some(&elephant) = self.pasture.animals.iter().find(is_ready) else { return };
        let noticed = steps(content().tuning.raid_seconds);
        let is_noticed = |animal: &&Animal| self.knot_of(animal).is_some_and(|knot| knot.age >= noticed);
        let Some(&target) = Animal::nearest(self.pasture.animals.iter().filter(is_noticed), elephant.at) else {
            return;
        };
        if let Some(herd) = elephant.herd.and_then(|id| self.pasture.begin(id, HerdState::Telling, &mut self.dice)) {
            herd.heading = (target.at - elephant.at).normalize_or_zero();
            self.events.push_back(RoundEvent::Raided { animal: elephant.id });
        }
    }
}
