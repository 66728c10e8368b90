//! A still field, to be cleared in so many hauls. Any haul can be taken back.

use super::Round;
use crate::content::{Goal, MAX_ANIMALS, SpeciesId, content};
use crate::lasso::round::waves::landing_steps;
use crate::lasso::{Animal, RoundEvent, Tally, steps};
use arrayvec::ArrayVec;
use glam::Vec2;

/// The most hauls that a riddle has, with the extra one of an easier try.
pub(in crate::lasso::round) const MAX_POSITIONS: usize = 10;

/// How a riddle stood before a haul.
#[derive(Clone, Debug, Default)]
pub struct Position {
    pub animals: ArrayVec<(SpeciesId, Vec2), MAX_ANIMALS>,
    pub tally: Tally,
    pub hauls: u32,
}

impl Round {
    pub fn is_riddle(&self) -> bool {
        self.hauls_left().is_some()
    }

    /// Returns how many hauls a riddle has left. With none, no loop holds.
    pub fn hauls_left(&self) -> Option<u32> {
        let Some(Goal::Riddle(hauls)) = self.level.goal() else { return None };
        Some(hauls.saturating_sub(self.progress.goal.hauls))
    }

    /// Whether there is a haul of a riddle to take back.
    pub fn can_undo(&self) -> bool {
        self.is_riddle() && self.progress.goal.hauls > 0 && !self.is_over()
    }

    /// Returns how much of the time to take a haul back has gone, from 0 to 1, once a riddle's hauls have run out.
    pub fn last_chance(&self) -> Option<f32> {
        let given = steps(content().tuning.last_chance_seconds);
        (self.hauls_left() == Some(0) && !self.pasture.animals.is_empty())
            .then(|| self.progress.goal.waited.min(given) as f32 / given as f32)
    }

    pub(super) fn step_last_chance(&mut self) {
        self.progress.goal.waited += u32::from(self.last_chance().is_some());
    }

    pub(super) fn set_out_riddle(&mut self) {
        for (species, at) in self.opening_position().animals {
            self.pasture.add(Animal::new(0, species, at));
        }
    }

    fn opening_position(&self) -> Position {
        Position { animals: self.level.animals.iter().copied().collect(), ..Position::default() }
    }

    /// Returns how a riddle stood before each of its hauls.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Takes up the earlier positions that a save kept.
    pub fn with_positions(mut self, positions: impl IntoIterator<Item = Position>) -> Self {
        self.positions.extend(positions.into_iter().take(MAX_POSITIONS));
        self
    }

    /// Remembers how a riddle stands, as the first knot of a haul is about to be tied.
    pub(in crate::lasso::round) fn note_position(&mut self) {
        let hauls = self.progress.goal.hauls;
        if self.is_riddle() && self.sides[0].haul.knots.is_empty() {
            self.positions.retain(|position| position.hauls < hauls);
            let animals = self.pasture.animals.iter().map(|it| (it.species, it.at)).take(MAX_ANIMALS).collect();
            self.positions.push(Position { animals, tally: self.sides[0].tally, hauls });
        }
    }

    /// Takes back the last haul, or all of them if the position before it is not known.
    pub(in crate::lasso::round) fn undo(&mut self) {
        self.drop_every_rope();
        if !self.can_undo() {
            return;
        }
        self.positions.retain(|position| position.hauls < self.progress.goal.hauls);
        let Position { animals, tally, hauls } = self.positions.pop().unwrap_or_else(|| self.opening_position());
        let still_out = std::mem::take(&mut self.pasture.animals);
        let landing = landing_steps();
        for (species, at) in animals {
            let is_same = |other: &&Animal| other.species == species && other.at == at;
            match still_out.iter().find(is_same) {
                Some(&same) => self.pasture.animals.push(same),
                None => self.pasture.add(Animal { landing, ..Animal::new(0, species, at) }),
            }
        }
        self.hide_regular(0);
        self.sides[0].tally = tally;
        (self.progress.goal.hauls, self.progress.goal.waited) = (hauls, 0);
        self.events.push_back(RoundEvent::TookBack);
    }
}
