//! Which animal is the day's regular. It keeps every rule of its species, so the day plays the same with it or without.

use super::Round;
use crate::content::RegularId;
use crate::lasso::Mark;

impl Round {
    /// Sets who is still to be found today. Anyone else who was out has been brought home in another copy of the game.
    pub(super) fn seek_regular(&mut self, regular: Option<RegularId>) {
        self.sought = regular;
        for animal in self.pasture.animals.iter_mut().filter(|animal| animal.regular != regular) {
            animal.regular = None;
        }
        if self.is_riddle() {
            self.hide_regular(0);
        }
    }

    /// Makes one of the animals from this index on the regular, unless it is out already. It never comes with the first
    /// wave, where it would be roped before it had been noticed.
    pub(super) fn hide_regular(&mut self, first: usize) {
        let Some(regular) = self.sought else { return };
        if self.pasture.animals.iter().any(|animal| animal.regular.is_some()) {
            return;
        }
        let mut suitable = self.pasture.animals[first..].iter_mut().filter(|animal| {
            animal.species == regular.get().species
                && matches!(animal.mark, Mark::None | Mark::Scarf(_))
                && !animal.is_young
        });
        if let Some(animal) = suitable.next_back() {
            animal.regular = Some(regular);
        }
    }
}
