//! Which group a player ropes next: the most tempting of those that seem to it to be ringable.

use super::danger::firm_knot;
use super::{Player, Routine};
use crate::bot::outline::{Plan, bunches};
use crate::bot::persona::SKILLED;
use crate::bot::sight::{self, Animal, best};
use glam::Vec2;
use sundown_roundup::content::content;
use sundown_roundup::lasso::{Kind, loop_points};
use sundown_roundup::screens::field::view::PHONE_SCALE;

/// What any loop costs, as a length of line.
const EFFORT: f32 = 500.0;
/// How much more rope than its length a knot is expected to take, in case it lies in water.
const WET_MARGIN: f32 = 1.3;
/// The farthest apart that two animals are woven into one loop.
const LONGEST_CORRIDOR: f32 = 190.0;
/// What a tortoise seems to be worth, in points.
const FRIEND_WORTH: u32 = 60;
/// What the day's regular seems to be worth to a shrewd player, in points.
const REGULAR_WORTH: f32 = 100.0;

impl Player<'_> {
    /// Returns the loop to add to those that it holds.
    pub(super) fn choose(&mut self, held: &[Plan]) -> Option<Plan> {
        let mut animals = self.in_view();
        animals.retain(|animal| !held.iter().any(|plan| plan.holds(animal)));
        self.muddle_scarves(&mut animals);
        let noticed: Vec<Animal> = animals.iter().copied().filter(|_| !self.luck.happens(self.me.overlooks)).collect();
        let kinds = sight::kinds(animals.iter().filter(|animal| !animal.is_roused));
        let is_large = |kind: &&Kind| sight::kin(&animals, **kind).len() > firm_knot();
        // Only the last knot of a haul can be large, where knots slip.
        let must_split = self.me.is_shrewd && self.knows_strain && kinds.iter().filter(is_large).count() > 1;
        let mut plans = Vec::new();
        for kind in kinds {
            let (kin, strangers) = (sight::kin(&animals, kind), sight::strangers(&noticed, kind));
            let for_goal = self.plans_for_goal(kind, &kin, &strangers, held);
            plans.extend(for_goal.unwrap_or_else(|| self.plans(kind, &kin, &strangers)));
            plans.extend(must_split.then(|| self.pen().cut_out(kind, &kin, &strangers, firm_knot())).flatten());
        }
        let rope = self.rope_left(held);
        plans.retain(|plan| plan.length() < rope);
        best(plans.into_iter().map(|plan| (self.appeal(&plan, held), plan)), |(appeal, _)| *appeal)
            .and_then(|(appeal, plan)| (appeal > 0.0).then_some(plan))
    }

    /// Returns the longest loop that it expects to have rope for. Only the shrewd know that knots cinch.
    fn rope_left(&self, held: &[Plan]) -> f32 {
        let (tuning, knotted) = (&content().tuning, held.iter().map(Plan::length).sum::<f32>());
        tuning.rope_length * PHONE_SCALE
            - knotted * if self.me.is_shrewd { tuning.knot_share * WET_MARGIN } else { 1.0 }
    }

    /// Returns what a loop seems to be worth for the line that it takes, which is 0 if it is not wanted.
    fn appeal(&mut self, plan: &Plan, held: &[Plan]) -> f32 {
        let gain = if self.me.is_shrewd {
            let gain = haul_worth(held.iter().chain([plan])) - haul_worth(held.iter());
            (gain * self.keenness(plan, held) + self.stake(plan) + self.fondness(plan)) * self.safety(plan, held)
        } else {
            let adds_a_kind = plan.members.len() > 1 && held.iter().all(|other| other.kind != plan.kind);
            (worth(plan) + self.stake(plan)) * f32::from(held.is_empty() || adds_a_kind)
        };
        let whim = self.luck.factor(if self.me.is_steady { 0.05 } else { 0.25 });
        whim * gain / (EFFORT + plan.length() + plan.outline[0].distance(self.hand))
    }

    /// Returns what a loop seems to be worth for holding the day's regular.
    fn fondness(&self, plan: &Plan) -> f32 {
        REGULAR_WORTH * f32::from(self.seen().loose.iter().any(|animal| animal.is_regular && plan.holds(animal)))
    }

    /// Returns the distances at which it sees kin as one group. Routines are compared with the same eye for a scattered
    /// herd, or weaving would win by seeing more.
    fn gaps(&self) -> &'static [f32] {
        if self.routine == Routine::Habit { self.me.gaps } else { SKILLED.gaps }
    }

    fn weaves(&self) -> bool {
        self.me.is_shrewd || self.routine == Routine::Weave
    }

    /// Returns the loops that it can think of round animals of one kind.
    pub(super) fn plans(&self, kind: Kind, kin: &[Vec2], strangers: &[Vec2]) -> Vec<Plan> {
        let mut groups: Vec<Vec<Vec2>> = Vec::new();
        for group in self.gaps().iter().flat_map(|&gap| bunches(kin, gap)) {
            if !groups.contains(&group) {
                groups.push(group);
            }
        }
        let mut plans: Vec<Plan> =
            groups.into_iter().filter_map(|group| self.pen().fit(kind, group, strangers)).collect();
        if self.weaves() && plans.iter().all(|plan| plan.members.len() < kin.len()) {
            plans.extend(self.pen().weave(kind, kin, strangers, LONGEST_CORRIDOR));
        }
        plans
    }
}

/// Returns the points that loops would earn together.
fn haul_worth<'a>(haul: impl Iterator<Item = &'a Plan> + Clone) -> f32 {
    haul.clone().map(worth).sum::<f32>() * multiplier(haul) as f32
}

fn multiplier<'a>(haul: impl Iterator<Item = &'a Plan> + Clone) -> u32 {
    let counts = |&kind: &Kind| haul.clone().any(|plan| plan.kind == kind && plan.members.len() > 1);
    (Kind::all().filter(counts).count() as u32).clamp(1, content().tuning.max_species_multiplier)
}

/// Returns the points that a loop seems to be worth. An elephant's are shared among its wraps.
fn worth(plan: &Plan) -> f32 {
    let points = if plan.kind.is_friend() { FRIEND_WORTH } else { loop_points(plan.members.len() as u32) };
    let (bonus, wraps) = sight::species(plan.kind).map_or((0, 0), |species| (species.bonus, species.wraps));
    (points + bonus) as f32 / (wraps + 1) as f32
}
