//! Lands mothers and their babies, each pair in scarves that nobody else wears.

use super::{Descent, ELBOW_ROOM, TRIES};
use crate::content::Arrival;
use crate::dice::Dice;
use crate::lasso::{Animal, Manner, Mark, Pasture};

/// How far from its mother a baby lands, in field units.
const APART: (f32, f32) = (260.0, 480.0);

impl Descent<'_> {
    /// Lands one family, and returns whether there was room and a scarf for it.
    pub(super) fn land_family(&self, arrival: Arrival, pasture: &mut Pasture, dice: &mut Dice) -> bool {
        let free = pasture.free_scarves().count();
        let Some(scarf) = pasture.free_scarves().nth(dice.pick(free.max(1))) else { return false };
        let Some(mother) = self.best_spot(&arrival, pasture, dice).map(|spot| spot.centre) else { return false };
        let mut spots = (0..TRIES).map(|_| mother + dice.direction() * dice.between(APART.0, APART.1));
        let baby = spots.find(|&at| self.room_at(at, pasture) >= 1.5 * ELBOW_ROOM);
        let Some(baby) = baby.filter(|_| self.room_at(mother, pasture) >= ELBOW_ROOM) else { return false };
        for (at, is_young) in [(mother, false), (baby, true)] {
            let herd = Some(pasture.add_herd(arrival.species, Manner::Stray, dice));
            let animal = Animal::new(0, arrival.species, at);
            pasture.add(Animal { herd, is_young, mark: Mark::Scarf(scarf), landing: self.steps, ..animal });
        }
        true
    }
}
