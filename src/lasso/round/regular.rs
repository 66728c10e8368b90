//! Which animal is the day's regular. It keeps every rule of its species, so the day plays the same with it or without.

use super::Round;
use crate::content::{Goal, RegularId, Role};
use crate::lasso::{Animal, Manner, Mark};

impl Round {
    /// Sets who is still to be found today. Anyone else who was out has been brought home in another copy of the game.
    pub(super) fn seek_regular(&mut self, regular: Option<RegularId>) {
        self.sought = regular;
        for animal in self.pasture.animals.iter_mut().filter(|animal| animal.regular != regular) {
            animal.regular = None;
        }
        // It comes with a later wave, so that its arrival is seen. But a riddle has no waves, a boss may be caught
        // before many have come, and no second hazard or tortoise comes while one is out.
        let is_alone = regular.is_some_and(|regular| regular.get().species.get().role != Role::Ordinary);
        if is_alone || matches!(self.level.goal(), Some(Goal::Riddle(_) | Goal::Boss(_))) {
            self.hide_regular(0);
        }
    }

    /// Makes one of the animals from this index on the regular, unless it is out already. Nobody in a hat will do.
    pub(super) fn hide_regular(&mut self, first: usize) {
        let pasture = &mut self.pasture;
        let Some(regular) = self.sought.filter(|_| pasture.animals.iter().all(|it| it.regular.is_none())) else {
            return;
        };
        let will_do = |animal: &Animal| {
            let is_bareheaded =
                matches!(animal.mark, Mark::None | Mark::Scarf(_)) && pasture.manner_of(animal) != Some(Manner::Escort);
            animal.species == regular.get().species && !animal.is_young && is_bareheaded
        };
        if let Some(index) = pasture.animals[first..].iter().rposition(will_do) {
            pasture.animals[first + index].regular = Some(regular);
        }
    }
}
