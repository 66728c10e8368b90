//! Which monkeys are the most urgent.

use crate::bot::outline::Plan;
use crate::bot::player::Player;
use crate::bot::sight::{Animal, species};

/// What roping a monkey seems to be worth, in points: one who has a snack, and one who has just reached the picnic.
const WITH_A_SNACK: f32 = 1200.0;
const AT_THE_PICNIC: f32 = 300.0;
/// A monkey this far from the middle of the picnic is no threat yet.
const FAR_OFF: f32 = 350.0;

impl Player<'_> {
    pub(super) fn threat_from(&self, plan: &Plan) -> f32 {
        let Some(picnic) = self.seen().goal().and_then(|goal| goal.picnic) else { return 0.0 };
        let threat = |monkey: &Animal| {
            let nearness = (1.0 - monkey.at.distance(picnic) / FAR_OFF).max(0.0);
            if monkey.has_snack { WITH_A_SNACK } else { AT_THE_PICNIC * nearness }
        };
        let is_thief = |animal: &&Animal| species(animal.kind).is_some_and(|it| it.is_greedy) && plan.holds(animal);
        self.seen().loose.iter().filter(is_thief).map(threat).sum()
    }
}
