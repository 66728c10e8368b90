//! What each goal changes in a player's choice of loop, and the moves that only a goal calls for.

mod boss;
mod guard;
mod orders;
mod reunite;
mod riddle;

use super::{Played, Player};
use crate::bot::outline::Plan;
use glam::Vec2;
use sundown_roundup::content::Goal;
use sundown_roundup::lasso::Kind;

/// What a loop that the goal asks for seems to be worth, in points: more than any that it does not.
const VITAL: f32 = 5000.0;

impl Player<'_> {
    fn goal(&self) -> Option<Goal> {
        self.goals.map(|goals| goals.goal)
    }

    pub(super) fn plays_for_points(&self) -> bool {
        matches!(self.goal(), Some(Goal::Points(_)) | None)
    }

    /// Takes a turn that only the goal calls for, if one is due, and returns whether it did.
    pub(super) fn play_for_goal(&mut self) -> Played<bool> {
        match self.goal() {
            Some(Goal::Reunite(_)) => self.call_a_family(),
            Some(Goal::Riddle(_)) => self.try_riddle().map(|()| true),
            Some(Goal::Boss(_)) => self.lure_or_coil(),
            Some(Goal::Points(_) | Goal::Orders(_) | Goal::Guard(_)) | None => Ok(false),
        }
    }

    /// Returns the only loops round a kind that the goal leaves worth drawing, or `None` if any will do.
    pub(super) fn plans_for_goal(
        &mut self,
        kind: Kind,
        kin: &[Vec2],
        strangers: &[Vec2],
        held: &[Plan],
    ) -> Option<Vec<Plan>> {
        match (kind, self.goal()?) {
            (Kind::Boss, _) => Some(self.plan_for_boss(kin, strangers).into_iter().collect()),
            (Kind::Family(_), _) => Some(self.plan_for_family(kind, kin, strangers).into_iter().collect()),
            (_, Goal::Orders(_)) => self.plans_for_card(kind, kin, strangers, held),
            (_, Goal::Riddle(_)) => self.plans_for_riddle(kind, kin, strangers, held),
            _ => None,
        }
    }

    /// Returns what a loop seems to be worth to the goal, on top of its points.
    pub(super) fn stake(&self, plan: &Plan) -> f32 {
        match self.goal() {
            Some(Goal::Orders(_)) => VITAL * f32::from(self.is_counted(plan)),
            Some(Goal::Riddle(_)) => VITAL * f32::from(self.is_whole(plan)),
            Some(Goal::Guard(_)) => self.threat_from(plan),
            Some(Goal::Boss(_)) => VITAL * self.use_against_boss(plan),
            Some(Goal::Points(_) | Goal::Reunite(_)) | None => 0.0,
        }
    }
}
