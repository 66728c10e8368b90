//! The keeper's cards. Each line of a card is filled by one loop of exactly so many of a species.

use super::Round;
use crate::content::{Arrival, MAX_ANIMALS, MAX_LINES, SpeciesId, content};
use crate::lasso::{Animal, Knot, RoundEvent};

/// The places that waves leave free, so that the keeper can always send for what a card asks.
pub(super) const RESERVE: usize = 8;
/// The steps between the keeper's looks at the field.
const LOOK_STEPS: u32 = 20;
/// A herd that is sent for has from one to this many more than its line asks, so that they must be counted.
const MOST_SPARE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardLine {
    pub species: SpeciesId,
    pub count: u32,
    pub is_filled: bool,
}

impl Round {
    /// Returns the lines of the card that is up. It has none on a day without orders.
    pub fn card(&self) -> impl Iterator<Item = CardLine> + Clone {
        self.lines_of(self.progress.goal.cards, self.progress.goal.lines)
    }

    /// Returns the lines of the card that was filled last, once one has been.
    pub fn last_card(&self) -> Option<impl Iterator<Item = CardLine> + Clone> {
        Some(self.lines_of(self.progress.goal.cards.checked_sub(1)?, [true; MAX_LINES]))
    }

    /// Returns the lines of the card that comes after `earlier` others.
    fn lines_of(&self, earlier: u32, filled: [bool; MAX_LINES]) -> impl Iterator<Item = CardLine> + Clone {
        let cards = &self.level.orders;
        let card = (earlier as usize).checked_rem(cards.len()).map_or(&[][..], |index| &cards[index]);
        let line = |(line, is_filled): (&Arrival, bool)| CardLine {
            species: line.species,
            count: line.count as u32,
            is_filled,
        };
        card.iter().zip(filled).map(line)
    }

    /// Returns how many of a knot's animals a card counts. A tortoise among them is not one.
    pub fn counted_in(&self, knot: &Knot) -> u32 {
        let is_counted = |animal: &&Animal| animal.knot == Some(knot.id) && animal.species == knot.species;
        self.pasture.animals.iter().filter(is_counted).count() as u32
    }

    /// Returns the index of the line that still asks for a species, and that line.
    pub fn open_line(&self, species: SpeciesId) -> Option<(usize, CardLine)> {
        self.card().enumerate().find(|(_, line)| line.species == species && !line.is_filled)
    }

    pub(super) fn fill_orders(&mut self, side: usize) {
        for index in 0..self.sides[side].haul.knots.len() {
            let knot = self.sides[side].haul.knots[index];
            let Some((line, wanted)) = self.open_line(knot.species) else { continue };
            let (held, at) = (self.counted_in(&knot), knot.bounds.centre());
            if held != wanted.count {
                self.events.push_back(RoundEvent::Miscounted {
                    line,
                    species: knot.species,
                    wanted: wanted.count,
                    held,
                    at,
                });
                continue;
            }
            self.sides[side].haul.knots[index].bonus += content().tuning.order_points;
            self.progress.goal.lines[line] = true;
            self.events.push_back(RoundEvent::LineFilled { line, at });
            if self.card().all(|line| line.is_filled) {
                (self.progress.goal.cards, self.progress.goal.lines) =
                    (self.progress.goal.cards + 1, Default::default());
                self.events.push_back(RoundEvent::CardFilled);
            }
        }
    }

    /// Sends a herd for the first line that no herd on the field is large enough to fill.
    pub(super) fn send_for_order(&mut self) {
        if !self.progress.clock.is_multiple_of(LOOK_STEPS) {
            return;
        }
        let animals = &self.pasture.animals;
        let is_lacking = |line: &CardLine| {
            let kin = animals.iter().filter(|animal| animal.species == line.species);
            let size_of = |animal: &Animal| kin.clone().filter(|other| other.herd == animal.herd).count();
            !line.is_filled && kin.clone().all(|animal| size_of(animal) < line.count as usize)
        };
        let Some(line) = self.card().find(is_lacking) else { return };
        let room = MAX_ANIMALS.saturating_sub(animals.len());
        if room >= line.count as usize {
            let count = (line.count as usize + 1 + self.dice.pick(MOST_SPARE)).min(room);
            let herd = Arrival { species: line.species, count, is_young: false };
            let has_too_few = animals.iter().filter(|it| it.species == line.species).count() < line.count as usize;
            self.send_herd(herd, has_too_few);
        }
    }
}
