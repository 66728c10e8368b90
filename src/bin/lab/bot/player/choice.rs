//! Which group a player ropes next: the most tempting of those that seem to it to be ringable.

use super::{Player, Routine};
use crate::bot::outline::{Plan, bunches};
use crate::bot::persona::SKILLED;
use crate::bot::sight::{self, Animal, Kind, best};
use glam::Vec2;
use sundown_roundup::content::content;
use sundown_roundup::lasso::loop_points;
use sundown_roundup::screens::field::view::PHONE_SCALE;

/// What any loop costs, as a length of line.
const EFFORT: f32 = 500.0;
/// What a tortoise seems to be worth, in points.
const FRIEND_WORTH: u32 = 60;

impl Player<'_> {
    /// Returns the loop to add to those that it holds.
    pub(super) fn choose(&mut self, held: &[Plan]) -> Option<Plan> {
        let animals = self.in_view();
        let noticed: Vec<Animal> = animals.iter().copied().filter(|_| !self.luck.happens(self.me.overlooks)).collect();
        let rope = content().tuning.rope_length * PHONE_SCALE - held.iter().map(Plan::length).sum::<f32>();
        let mut kinds = sight::kinds(animals.iter().filter(|animal| !animal.is_roused));
        kinds.retain(|&kind| held.iter().all(|plan| plan.kind != kind));
        let plans_for = |kind| self.plans(kind, &sight::kin(&animals, kind), &sight::strangers(&noticed, kind));
        let mut plans: Vec<Plan> = kinds.into_iter().flat_map(plans_for).collect();
        plans.retain(|plan| plan.length() < rope && (held.is_empty() || plan.members.len() > 1));
        best(plans, |plan| {
            worth(plan) / (EFFORT + plan.length() + plan.outline[0].distance(self.hand)) * self.luck.factor(0.25)
        })
    }

    /// Returns the distances at which it sees kin as one group. Routines are compared with the same eye for a scattered
    /// herd, or weaving would win by seeing more.
    pub(super) fn gaps(&self) -> &'static [f32] {
        if self.routine == Routine::Habit { self.me.gaps } else { SKILLED.gaps }
    }

    /// Returns the loops that it can think of round animals of one kind.
    fn plans(&self, kind: Kind, kin: &[Vec2], strangers: &[Vec2]) -> Vec<Plan> {
        let mut groups: Vec<Vec<Vec2>> = Vec::new();
        for group in self.gaps().iter().flat_map(|&gap| bunches(kin, gap)) {
            if !groups.contains(&group) {
                groups.push(group);
            }
        }
        let mut plans: Vec<Plan> =
            groups.into_iter().filter_map(|group| self.pen().fit(kind, group, strangers)).collect();
        if self.routine == Routine::Weave && plans.iter().all(|plan| plan.members.len() < kin.len()) {
            plans.extend(self.pen().weave(kind, kin, strangers));
        }
        plans
    }
}

/// Returns the points that a loop seems to be worth. An elephant's are shared among its wraps.
fn worth(plan: &Plan) -> f32 {
    let species = plan.kind.species.get();
    let points = if plan.kind.is_friend() { FRIEND_WORTH } else { loop_points(plan.members.len() as u32) };
    (points + species.bonus) as f32 / (species.wraps + 1) as f32
}
