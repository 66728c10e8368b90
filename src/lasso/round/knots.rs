//! Turns a closed loop into a knot.

use super::Round;
use crate::content::{Role, content};
use crate::geometry::{Rect, polygon};
use crate::input::FingerId;
use crate::lasso::judge::{self, Hold, Verdict};
use crate::lasso::slack::{Closing, Loop};
use crate::lasso::{Animal, HerdState, Kind, Knot, RoundEvent, Status, trace};
use glam::Vec2;

/// How near a treat for its kind a knot must be to count as lured there, in field units.
const AT_A_TREAT: f32 = 200.0;

impl Round {
    /// Whether a player's loop can catch an animal, or be spoiled by it. A rival's knots are fair game.
    pub(super) fn is_fair_game(&self, animal: &Animal, side: usize) -> bool {
        match animal.knot {
            Some(knot) => self.rules().is_contest && self.sides[side].haul.knots.iter().all(|own| own.id != knot),
            None => animal.landing == 0,
        }
    }

    fn verdict(&self, rope: usize, outline: &[Vec2], hold: Hold) -> Verdict {
        let rope = &self.ropes.live[rope];
        let animals = self.pasture.animals.iter().filter(|animal| self.is_fair_game(animal, rope.side));
        // Nobody walks into a riddle's loop, so nobody there is pardoned.
        let began_at = |animal: &Animal| {
            if self.is_riddle() { Some(animal.at) } else { self.footprints.place_of(animal.id, rope.since) }
        };
        judge::judge(outline, hold, animals, began_at)
    }

    /// Whether a rope would have one kind, if it closed with this outline.
    pub(super) fn catches(&self, rope: usize, outline: &[Vec2], hold: Hold) -> bool {
        matches!(self.verdict(rope, outline, hold), Verdict::Knot(_))
    }

    pub(super) fn close(&mut self, rope: usize, found: &Loop<'_>, hold: Hold) {
        match self.ropes.live[rope].treated {
            Some(kind) => self.close_after_treat(rope, kind, found, hold),
            None => self.judge_loop(rope, found, hold),
        }
    }

    pub(super) fn judge_loop(&mut self, rope: usize, found: &Loop<'_>, hold: Hold) {
        let (outline, side, finger) = (found.outline, self.ropes.live[rope].side, self.ropes.live[rope].finger);
        let verdict = self.verdict(rope, outline, hold);
        match verdict {
            Verdict::Knot(kind) => {
                self.ropes.live[rope].has_caught = true;
                let is_caught = |animal: &Animal| animal.fits(kind) && judge::reaches(outline, animal);
                if self.tie(side, Some(finger), kind, outline, is_caught) {
                    self.ropes.live[rope].has_knotted = true;
                    let middle = Rect::bounding(outline.iter().copied()).centre();
                    self.tell_of_strangers(side, kind, outline, |stranger| {
                        stranger.hop_from(middle);
                        RoundEvent::Popped { animal: stranger.id }
                    });
                }
            }
            Verdict::Mixed(kind) if self.was_surely_meant(rope, found) => {
                self.sides[side].tally.streak = 0;
                self.events.push_back(RoundEvent::Sprang { rope: trace(outline) });
                self.tell_of_strangers(side, kind, outline, |odd| RoundEvent::OddOneOut { animal: odd.id });
            }
            Verdict::Mixed(_) | Verdict::Empty => self.events.push_back(RoundEvent::Dropped { rope: trace(outline) }),
        }
        if verdict != Verdict::Empty {
            self.ropes.live[rope].since = self.footprints.note(&self.pasture.animals);
        }
    }

    /// Sends the event that `fate` makes of each animal that is inside a loop and not of its kind.
    fn tell_of_strangers(
        &mut self,
        side: usize,
        kind: Kind,
        outline: &[Vec2],
        fate: impl Fn(&mut Animal) -> RoundEvent,
    ) {
        for index in 0..self.pasture.animals.len() {
            let animal = &self.pasture.animals[index];
            if !animal.fits(kind) && self.is_fair_game(animal, side) && judge::encloses(outline, animal.at) {
                self.events.push_back(fate(&mut self.pasture.animals[index]));
            }
        }
    }

    /// Puts a loop round the animals that `is_caught` picks, of which there must be at least one. Returns whether that
    /// tied a knot.
    pub(super) fn tie(
        &mut self,
        side: usize,
        finger: Option<FingerId>,
        kind: Kind,
        outline: &[Vec2],
        is_caught: impl Fn(&Animal) -> bool,
    ) -> bool {
        let is_hazard = |animal: &Animal| animal.role() == Role::Hazard && animal.is_loose();
        let hazard = self.pasture.animals.iter().position(|animal| is_hazard(animal) && is_caught(animal));
        let holds = match kind {
            _ if self.hauls_left() == Some(0) => {
                self.events.push_back(RoundEvent::ShruggedOff { rope: trace(outline) });
                false
            }
            Kind::Boss => return self.rope_boss(side, finger, outline, is_caught),
            Kind::Family(_) => !self.leaves_one_lonely(kind, outline, &is_caught),
            Kind::Species(_) => !hazard.is_some_and(|hazard| self.shrugs_off(hazard, outline)),
        };
        if holds {
            self.tie_knot(side, finger, kind, outline, is_caught);
        }
        holds
    }

    pub(super) fn tie_knot(
        &mut self,
        side: usize,
        finger: Option<FingerId>,
        kind: Kind,
        outline: &[Vec2],
        is_caught: impl Fn(&Animal) -> bool,
    ) {
        let caught = self.pasture.animals.iter().filter(|animal| self.is_fair_game(animal, side) && is_caught(animal));
        let Some(species) = caught.min_by_key(|animal| animal.kind() != kind).map(|animal| animal.species) else {
            return;
        };
        self.note_position();
        let bounds = Rect::bounding(outline.iter().copied());
        let treats = self.pasture.treats.iter().filter(|treat| treat.kind == kind && treat.is_calling);
        let mut knot = Knot {
            was_lured: treats.map(|treat| treat.at).any(|at| bounds.grown(AT_A_TREAT).contains(at)),
            was_frozen: self.pasture.frozen > 0,
            id: self.pasture.fresh_id(),
            finger,
            kind,
            species,
            age: 0,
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
        self.hurry_wave_if_all_roped();
    }

    /// Lets the animal at this index out of whatever knot holds it.
    pub(super) fn untie(&mut self, animal: usize) {
        let animal = &mut self.pasture.animals[animal];
        let Some(id) = animal.knot.take() else { return };
        self.footprints.forget(animal.id);
        for knots in self.sides.iter_mut().map(|side| &mut side.haul.knots) {
            let Some(index) = knots.iter().position(|knot| knot.id == id) else { continue };
            (knots[index].count, knots[index].bonus) = (knots[index].count - 1, knots[index].bonus - animal.bonus());
            if knots[index].count == 0 {
                knots.remove(index);
                self.events.push_back(RoundEvent::Undone { knot: id });
            }
        }
    }

    /// Whether a hazard is in no mood to be roped: he is acting, or winding up to after a loop.
    pub fn is_roused(&self, hazard: &Animal) -> bool {
        let state = self.pasture.state_of(hazard);
        self.pasture.frozen == 0 && (state == HerdState::Acting || (state == HerdState::Telling && hazard.wraps > 0))
    }

    /// Whether a loop round a hazard fails to hold it. An elephant keeps each wrap, and charges before the next.
    fn shrugs_off(&mut self, hazard: usize, outline: &[Vec2]) -> bool {
        let animal = self.pasture.animals[hazard];
        let (needed, state) = (animal.species.get().wraps, self.pasture.state_of(&animal));
        if self.is_roused(&animal) {
            self.events.push_back(RoundEvent::ShruggedOff { rope: trace(outline) });
        } else if animal.wraps < needed {
            self.pasture.animals[hazard].wraps += 1;
            if let Some(herd) = animal.herd.filter(|_| state == HerdState::Resting) {
                self.pasture.begin(herd, HerdState::Telling, &mut self.dice);
            }
            let more = needed - animal.wraps;
            self.events.push_back(RoundEvent::Wrapped { rope: trace(outline), more });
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
}
