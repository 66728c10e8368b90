//! Monkeys pinch the picnic's snacks, one at a time. A snack is lost once it reaches an end of the field.

use super::Round;
use crate::content::{Goal, content};
use crate::lasso::{Animal, Manner, ROAM, RoundEvent, Snack, Status, steps};

/// How near an end of the field a monkey stops to eat, in field units.
const AT_THE_HEDGE: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snacks {
    pub of: u32,
    /// Those that have not been eaten, and those of them that no monkey is carrying.
    pub left: u32,
    pub on_blanket: u32,
}

impl Round {
    pub fn snacks(&self) -> Option<Snacks> {
        let Some(Goal::Guard(of)) = self.level.goal() else { return None };
        let left = of.saturating_sub(self.progress.goal.snacks_lost);
        let carried = self.pasture.animals.iter().filter(|animal| animal.snack == Snack::Carried).count() as u32;
        Some(Snacks { of, left, on_blanket: left.saturating_sub(carried) })
    }

    pub(super) fn step_thieves(&mut self) {
        let is_pinching = |animal: &Animal| matches!(animal.snack, Snack::Pinching(_));
        let mut is_blanket_free =
            self.snacks().is_some_and(|snacks| snacks.on_blanket > 0) && !self.pasture.animals.iter().any(is_pinching);
        for index in 0..self.pasture.animals.len() {
            let animal = self.pasture.animals[index];
            let is_away = !ROAM.inset([AT_THE_HEDGE, -1.0, AT_THE_HEDGE, -1.0]).contains(animal.at);
            self.pasture.animals[index].snack = match animal.snack {
                Snack::None if is_blanket_free && self.can_reach_snacks(&animal) => {
                    is_blanket_free = false;
                    Snack::Pinching(0)
                }
                Snack::Pinching(_) if !self.can_reach_snacks(&animal) => Snack::None,
                Snack::Pinching(gone) if gone < steps(content().tuning.pinch_seconds) => Snack::Pinching(gone + 1),
                Snack::Pinching(_) => {
                    self.events.push_back(RoundEvent::Pinched);
                    Snack::Carried
                }
                Snack::Carried if is_away && animal.is_loose() => {
                    self.progress.goal.snacks_lost += 1;
                    self.events.push_back(RoundEvent::SnackLost { animal: animal.id, at: animal.at });
                    Snack::None
                }
                unchanged => unchanged,
            };
        }
    }

    fn can_reach_snacks(&self, animal: &Animal) -> bool {
        let pasture = &self.pasture;
        pasture.manner_of(animal) == Some(Manner::Thief)
            && animal.is_loose()
            && animal.status == Status::None
            && pasture.terrain.picnic().is_some_and(|picnic| picnic.covers(animal.at))
    }

    pub(super) fn rescue_snacks(&mut self, side: usize) {
        for knot in &self.sides[side].haul.knots {
            let carries = |animal: &&Animal| animal.knot == Some(knot.id) && animal.snack == Snack::Carried;
            self.events
                .extend(self.pasture.animals.iter().filter(carries).map(|thief| RoundEvent::Rescued { at: thief.at }));
        }
    }
}
