//! What a careful player does about hazards that cut rope, and knots that slip.

use super::{Player, Routine};
use crate::bot::outline::Plan;
use crate::bot::sight::{Animal, Sight, clearance, species};
use glam::Vec2;
use sundown_roundup::content::{BehaviourKind, content};
use sundown_roundup::geometry::path;
use sundown_roundup::geometry::polygon::nearest_on_segment;

/// What it expects of a charge: its seconds of warning, its speed, its reach and its width.
const CHARGE_TELL: f32 = 1.1;
const CHARGE_SPEED: f32 = 280.0;
const CHARGE_REACH: f32 = 350.0;
const CHARGE_WIDTH: f32 = 65.0;
/// The seconds that it allows for choosing the next loop, as a share of its time to think, and the share of its top
/// speed that it expects to draw at.
const THOUGHT: f32 = 0.3;
const PACE: f32 = 0.8;
/// How far its line keeps from a hazard that is telling or acting.
const RESPECT: f32 = 62.0;
/// How many seconds ahead it follows a moving hazard's path, and how near that may pass to a knot.
const LOOKS_AHEAD: f32 = 0.25;
const NEAR_MISS: f32 = 85.0;

/// Returns the size of the largest knot that does not slip.
pub(super) fn firm_knot() -> usize {
    content().tuning.strain_holds as usize
}

/// Whether one animal has left a large knot between two sights.
pub fn shows_a_slip(earlier: &Sight, later: &Sight) -> bool {
    let (before, after) = (earlier.held().count(), later.held().count());
    before > firm_knot() && after == before - 1 && later.round.caught == earlier.round.caught
}

impl Player<'_> {
    fn is_wary(&self) -> bool {
        self.me.is_shrewd || self.routine == Routine::Wary
    }

    /// Whether a charge at its knots, begun at the tick `since`, would arrive before `next` was tied.
    pub(super) fn fears(&self, held: &[Plan], next: &Plan, since: u32) -> bool {
        let charges = |animal: &&Animal| species(animal.kind).is_some_and(|it| it.behaviour == BehaviourKind::Charge);
        let chargers = self.seen().loose.iter().filter(charges);
        let gaps = chargers.flat_map(|charger| held.iter().map(|plan| clearance(&plan.members, charger.at)));
        let (gap, gone) = (gaps.fold(f32::INFINITY, f32::min), (self.ticks - since) as f32 * self.me.tick());
        let left = CHARGE_TELL + (gap - CHARGE_WIDTH).max(0.0) / CHARGE_SPEED - gone;
        let length = next.length() + next.outline[0].distance(self.hand);
        let needed = THOUGHT * self.me.think + length / (PACE * self.me.top_speed);
        self.is_wary() && gap < CHARGE_REACH && left < needed
    }

    /// Whether it sees a hazard bearing down on its knots.
    pub(super) fn must_bank(&self) -> bool {
        let bears_down = |hazard: &Animal| {
            let path = |held: Vec2| nearest_on_segment(hazard.at, hazard.at + hazard.velocity * LOOKS_AHEAD, held);
            self.seen().held().any(|held| path(held).distance(held) < NEAR_MISS)
        };
        self.me.is_shrewd && self.seen().loose.iter().any(|animal| animal.is_roused && bears_down(animal))
    }

    /// Returns how much of its worth a loop keeps for the risk that it runs, from 0 to 1.
    pub(super) fn safety(&self, plan: &Plan, held: &[Plan]) -> f32 {
        let line: Vec<Vec2> = self.tips[0].into_iter().chain(plan.outline.iter().copied()).collect();
        let is_near = |at: Vec2| path::nearest(&line, at).distance(at) < RESPECT;
        let is_cut = self.seen().loose.iter().any(|animal| animal.is_roused && is_near(animal.at));
        let slips = |plan: &Plan| self.knows_strain && plan.members.len() > firm_knot();
        // A knot that would slip is tied last, and banked at once.
        if is_cut || held.iter().any(slips) {
            0.0
        } else if slips(plan) {
            0.02
        } else {
            1.0
        }
    }
}
