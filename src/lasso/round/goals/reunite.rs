//! A baby goes home only with its own mother.

use super::Round;
use crate::content::content;
use crate::lasso::{Animal, Kind, RoundEvent, trace};
use glam::Vec2;

impl Round {
    /// Whether a loop has only one of a family. It does not hold, and that one looks round for the other.
    pub(in crate::lasso::round) fn leaves_one_lonely(
        &mut self,
        family: Kind,
        outline: &[Vec2],
        is_caught: impl Fn(&Animal) -> bool,
    ) -> bool {
        let members = self.pasture.animals.iter().filter(|animal| animal.kind() == family);
        let pair =
            members.clone().find(|animal| is_caught(animal)).zip(members.clone().find(|animal| !is_caught(animal)));
        let lonely = |(animal, other): (&Animal, &Animal)| RoundEvent::Lonely {
            animal: animal.id,
            other: other.id,
            rope: trace(outline),
        };
        self.events.extend(pair.map(lonely));
        pair.is_some()
    }

    pub(super) fn count_families(&mut self, side: usize) {
        for knot in self.sides[side].haul.knots.iter_mut().filter(|knot| matches!(knot.kind, Kind::Family(_))) {
            knot.bonus += content().tuning.family_points;
            self.progress.goal.families += 1;
            self.events.push_back(RoundEvent::Reunited { at: knot.bounds.centre() });
        }
    }
}
