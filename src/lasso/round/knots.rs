//! Turns a closed loop into a knot, and a haul of knots into score.

use super::{Round, Side};
use crate::content::{Role, SpeciesId, content};
use crate::geometry::{Rect, curve, polygon};
use crate::input::FingerId;
use crate::lasso::judge::{self, Verdict};
use crate::lasso::slack::{Closing, Loop};
use crate::lasso::{Animal, HerdState, Knot, Rope, RoundEvent, Status, Trace, steps};
use glam::Vec2;

/// How near a treat for its species a knot must be to count as lured there, in field units.
const AT_A_TREAT: f32 = 200.0;
/// The longest that a haul waits, once no finger holds it, for another of its player's ropes to close.
const PARTNER_SECONDS: f32 = 0.7;

fn trace(outline: &[Vec2]) -> Trace {
    curve::evenly(outline.iter().chain(outline.first()).copied())
}

impl Round {
    /// Whether a player's loop can catch an animal, or be spoiled by it. A rival's knots are fair game.
    pub(super) fn is_fair_game(&self, animal: &Animal, side: usize) -> bool {
        match animal.knot {
            Some(knot) => self.rules().is_contest && self.sides[side].haul.knots.iter().all(|own| own.id != knot),
            None => animal.landing == 0,
        }
    }

    pub(super) fn verdict(&self, outline: &[Vec2], side: usize) -> Verdict {
        judge::judge(outline, self.pasture.animals.iter().filter(|animal| self.is_fair_game(animal, side)))
    }

    pub(super) fn close(&mut self, rope: usize, found: &Loop<'_>) {
        match self.ropes.live[rope].treated {
            Some(kind) => self.close_after_treat(rope, kind, found),
            None => self.judge_loop(rope, found),
        }
    }

    pub(super) fn judge_loop(&mut self, rope: usize, found: &Loop<'_>) {
        let (outline, side, finger) = (found.outline, self.ropes.live[rope].side, self.ropes.live[rope].finger);
        match self.verdict(outline, side) {
            Verdict::Knot(species) => {
                self.ropes.live[rope].has_caught = true;
                let is_caught = |animal: &Animal| animal.fits(species) && judge::reaches(outline, animal);
                self.ropes.live[rope].has_knotted |= self.tie(side, Some(finger), species, outline, is_caught);
            }
            Verdict::Mixed(species) if self.was_surely_meant(rope, found) => {
                self.sides[side].tally.streak = 0;
                self.events.push_back(RoundEvent::Sprang { rope: trace(outline) });
                for index in 0..self.pasture.animals.len() {
                    let odd = &self.pasture.animals[index];
                    if !odd.fits(species) && self.is_fair_game(odd, side) && judge::encloses(outline, odd) {
                        self.events.push_back(RoundEvent::OddOneOut { animal: odd.id });
                    }
                }
            }
            Verdict::Mixed(_) | Verdict::Empty => self.events.push_back(RoundEvent::Dropped { rope: trace(outline) }),
        }
    }

    /// Ties a knot round the animals that `is_caught` picks, of which there must be at least one. Returns whether
    /// they stay held.
    pub(super) fn tie(
        &mut self,
        side: usize,
        finger: Option<FingerId>,
        species: SpeciesId,
        outline: &[Vec2],
        is_caught: impl Fn(&Animal) -> bool,
    ) -> bool {
        let is_hazard = |animal: &Animal| animal.species.get().role == Role::Hazard && animal.is_loose();
        let hazard = self.pasture.animals.iter().position(|animal| is_hazard(animal) && is_caught(animal));
        if hazard.is_some_and(|hazard| self.shrugs_off(hazard, outline)) {
            return false;
        }
        let bounds = Rect::bounding(outline.iter().copied());
        let treats = self.pasture.treats.iter().filter(|treat| treat.species == species && treat.is_calling);
        let mut knot = Knot {
            was_lured: treats.map(|treat| treat.at).any(|at| bounds.grown(AT_A_TREAT).contains(at)),
            was_frozen: self.pasture.frozen > 0,
            id: self.pasture.fresh_id(),
            finger,
            species,
            count: 0,
            bonus: 0,
            junction: outline[0],
            length: (polygon::perimeter(outline) + self.pasture.wet_length(outline)) * content().tuning.knot_share,
            bounds,
        };
        let mut is_stolen = false;
        for index in 0..self.pasture.animals.len() {
            let animal = self.pasture.animals[index];
            if self.is_fair_game(&animal, side) && is_caught(&animal) {
                is_stolen |= animal.knot.is_some();
                self.untie(index);
                self.pasture.animals[index] = Animal { knot: Some(knot.id), status: Status::None, ..animal };
                (knot.count, knot.bonus) = (knot.count + 1, knot.bonus + animal.bonus());
            }
        }
        let own = &mut self.sides[side];
        own.tally.has_used_two_ropes |= own.haul.knots.iter().any(|other| other.finger != finger);
        self.events.push_back(RoundEvent::Knotted { knot, rope: trace(outline), earlier: own.haul.knots.len() });
        self.events.extend(is_stolen.then_some(RoundEvent::Stolen { at: bounds.centre() }));
        own.haul.add(knot);
        true
    }

    /// Lets the animal at this index out of whatever knot holds it.
    pub(super) fn untie(&mut self, animal: usize) {
        let animal = &mut self.pasture.animals[animal];
        let Some(id) = animal.knot.take() else { return };
        for knots in self.sides.iter_mut().map(|side| &mut side.haul.knots) {
            let Some(index) = knots.iter().position(|knot| knot.id == id) else { continue };
            (knots[index].count, knots[index].bonus) = (knots[index].count - 1, knots[index].bonus - animal.bonus());
            if knots[index].count == 0 {
                knots.remove(index);
                self.events.push_back(RoundEvent::Undone { knot: id });
            }
        }
    }

    /// Whether a loop round a hazard fails to hold it. An elephant keeps each wrap, and charges before the next.
    fn shrugs_off(&mut self, hazard: usize, outline: &[Vec2]) -> bool {
        let animal = self.pasture.animals[hazard];
        let (needed, state) = (animal.species.get().wraps, self.pasture.state_of(&animal));
        let is_roused = state == HerdState::Acting || (state == HerdState::Telling && animal.wraps > 0);
        if is_roused && self.pasture.frozen == 0 {
            self.events.push_back(RoundEvent::ShruggedOff { rope: trace(outline) });
        } else if animal.wraps < needed {
            self.pasture.animals[hazard].wraps += 1;
            if let Some(herd) = animal.herd.filter(|_| state == HerdState::Resting) {
                self.pasture.begin(herd, HerdState::Telling, &mut self.dice);
            }
            let more = needed - animal.wraps;
            self.events.push_back(RoundEvent::Wrapped { animal: animal.id, rope: trace(outline), more });
        } else {
            return false;
        }
        true
    }

    /// Whether the player surely meant to draw this loop. Going on from a knot makes loops by accident: with the rope
    /// that led to it, or on the lift.
    fn was_surely_meant(&self, rope: usize, found: &Loop<'_>) -> bool {
        let rope = &self.ropes.live[rope];
        // A loop that only starts at a knot is a clover's next leaf, and is meant.
        let runs_through = |knot: &Knot| {
            knot.finger == Some(rope.finger)
                && found.outline[0].distance(knot.junction) > content().tuning.match_reach
                && polygon::depth(found.outline, knot.junction).abs() < 1.0
        };
        let lifted_after_knot = rope.has_knotted && found.closing == Closing::Lift;
        !lifted_after_knot && !self.sides[rope.side].haul.knots.iter().any(runs_through)
    }

    /// Banks a haul that no finger holds. Hands are seldom in step, so it first waits for a rope that is going round.
    pub(super) fn bank_if_unheld(&mut self, side: usize) {
        let knots = &self.sides[side].haul.knots;
        if knots.is_empty() || knots.iter().any(|knot| knot.finger.is_some()) {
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
        let Side { tally, haul, waits_for_partner, .. } = &mut self.sides[side];
        *waits_for_partner = None;
        let Some(at) = haul.knots.last().map(|knot| knot.bounds.centre()) else { return };
        let points = if self.level.rules.is_scored { tally.worth(haul) } else { 0 };
        tally.bank(haul, points);
        if !self.level.rules.has_streak {
            tally.streak = 0;
        }
        let mut stops_time = false;
        for knot in &haul.knots {
            for animal in self.pasture.animals.iter().filter(|animal| animal.knot == Some(knot.id)) {
                tally.caught[animal.species.0] = tally.caught[animal.species.0].saturating_add(1);
                stops_time |= animal.species.get().role == Role::Friend;
                self.events.push_back(RoundEvent::Home { animal: animal.id, knot: knot.id });
            }
            self.pasture.remove_held(knot.id);
        }
        if stops_time {
            self.pasture.frozen = steps(content().tuning.freeze_seconds);
            self.events.push_back(RoundEvent::Froze);
        }
        let (multiplier, animals) = (haul.multiplier(), haul.count());
        self.events.push_back(RoundEvent::Banked { side, points, multiplier, animals, at });
        haul.knots.clear();
    }
}
