//! Turns a haul of knots into score.

use super::{Round, Side};
use crate::content::{MAX_SPECIES, Role, content};
use crate::lasso::{Rope, RoundEvent, Tier, steps};

/// The longest that a haul waits, once no finger holds it, for another of its player's ropes to close.
const PARTNER_SECONDS: f32 = 0.7;

impl Round {
    /// Banks a haul that no finger holds. Hands are seldom in step, so it first waits for a rope that is going round.
    pub(super) fn bank_if_unheld(&mut self, side: usize) {
        let haul = &self.sides[side].haul;
        if haul.knots.is_empty() || haul.is_held() {
            self.sides[side].waits_for_partner = None;
            return;
        }
        let is_going_round = |rope: &Rope| {
            let is_drawing =
                rope.is_moving() && if rope.has_treat { rope.is_curling() } else { rope.slack.length() > 0.0 };
            rope.side == side && (is_drawing || rope.slack.would_close().is_some())
        };
        let left = *self.sides[side].waits_for_partner.get_or_insert(steps(PARTNER_SECONDS));
        if left == 0 || !self.ropes.live.iter().any(is_going_round) {
            self.bank(side);
        }
    }

    pub(super) fn step_waiting_haul(&mut self, side: usize) {
        if let Some(left) = &mut self.sides[side].waits_for_partner {
            *left = left.saturating_sub(1);
            self.bank_if_unheld(side);
        }
    }

    pub(super) fn bank(&mut self, side: usize) {
        self.sides[side].waits_for_partner = None;
        let Some(at) = self.sides[side].haul.knots.last().map(|knot| knot.bounds.centre()) else { return };
        self.credit_goal(side);
        let Side { tally, haul, .. } = &mut self.sides[side];
        let points = if self.level.rules.is_scored { tally.worth(haul) } else { 0 };
        tally.bank(haul, points);
        if !self.level.rules.has_streak {
            tally.streak = 0;
        }
        let (multiplier, animals) = (haul.multiplier(), haul.count());
        let (tier, mut heads, mut stops_time) = (Tier::of(multiplier, animals), [0; MAX_SPECIES], false);
        for knot in &haul.knots {
            for animal in self.pasture.animals.iter().filter(|animal| animal.knot == Some(knot.id)) {
                tally.caught[animal.species.0] = tally.caught[animal.species.0].saturating_add(1);
                heads[animal.species.0] += 1;
                stops_time |= animal.role() == Role::Friend;
                self.events.push_back(RoundEvent::Home { animal: animal.id, knot: knot.id, tier });
                if let Some(regular) = self.sought.take_if(|regular| animal.regular == Some(*regular)) {
                    self.events.push_back(RoundEvent::RegularHome { regular, at: animal.at });
                }
            }
            self.pasture.remove_held(knot.id);
        }
        if stops_time {
            self.pasture.frozen = steps(content().tuning.freeze_seconds);
            self.events.push_back(RoundEvent::Froze);
        }
        self.events.push_back(RoundEvent::Banked { side, points, multiplier, animals, heads, tier, at });
        haul.knots.clear();
        self.hurry_wave_if_all_roped();
    }
}
