//! What a finger on the field does: draws a rope, or leads a treat.

use super::Round;
use crate::content::{Ground, SpeciesId, content};
use crate::geometry::curve;
use crate::input::{FingerId, MAX_FINGERS, Phase};
use crate::lasso::ropes::Rest;
use crate::lasso::slack::{Loop, Slack};
use crate::lasso::{Animal, FIELD, ROAM, RoundEvent, Status, Treat, behaviour, steps};
use glam::Vec2;

/// How far beyond the field a rope can follow its finger: past the edge of any screen.
const ROPE_REACH: f32 = 1500.0;
/// How near where it landed a finger must stay to count as resting, in field units.
const TREMBLE: f32 = 26.0;
/// With tap to lasso on, a treat takes this long, so that a slow tap is still a tap.
const SLOW_TAP_SECONDS: f32 = 0.9;

impl Round {
    pub(super) fn touch(&mut self, finger: FingerId, phase: Phase, at: Vec2) {
        let at = FIELD.grown(ROPE_REACH).nearest(at);
        match (phase, self.ropes.index_of(finger)) {
            (Phase::Down, None) if !self.is_over() && self.ropes.live.len() < MAX_FINGERS => {
                let side = usize::from(self.sides.len() > 1 && at.y < FIELD.centre().y);
                let on = self.tempted_near(at, content().tuning.treat_reach);
                self.ropes.begin(finger, side, Rest { at, steps: 0, on });
            }
            (Phase::Move, Some(rope)) => self.draw(rope, at),
            (Phase::Up, Some(rope)) => {
                self.draw(rope, at);
                self.lift(rope);
            }
            (Phase::Cancel, Some(rope)) => self.cancel(rope),
            _ => {}
        }
    }

    pub(super) fn drop_treat(&mut self, at: Vec2) {
        let at = ROAM.nearest(at);
        if let Some(species) = self.tempted_near(at, f32::MAX).filter(|_| !self.is_over()) {
            self.offer(Treat::new(species, at, None));
        }
    }

    pub(super) fn drop_every_rope(&mut self) {
        while !self.ropes.live.is_empty() {
            self.cancel(0);
        }
        self.hugs.forget();
        (0..self.sides.len()).for_each(|side| self.bank(side));
    }

    /// Gives a treat to each finger that has rested long enough on an animal.
    pub(super) fn notice_resting_fingers(&mut self) {
        let tuning = &content().tuning;
        let hold = steps(if self.assists.tap_to_lasso { SLOW_TAP_SECONDS } else { tuning.treat_hold_seconds });
        for index in 0..self.ropes.live.len() {
            let Some(rest) = &mut self.ropes.live[index].rest else { continue };
            rest.steps = rest.steps.saturating_add(1);
            let rest = *rest;
            let under = || rest.on.or_else(|| self.tempted_near(rest.at, tuning.treat_reach));
            if let Some(species) = (rest.steps == hold).then(under).flatten() {
                self.ropes.live[index].rest = None;
                self.ropes.restart(index, rest.at);
                self.offer(Treat::new(species, rest.at, Some(self.ropes.live[index].finger)));
            }
        }
    }

    /// Puts a treat on the field, in place of any that was left lying for the same species.
    fn offer(&mut self, treat: Treat) {
        self.pasture.treats.retain(|other| other.finger.is_some() || other.species != treat.species);
        self.pasture.treats.push(treat);
        self.events.push_back(RoundEvent::Treated { at: treat.at });
    }

    fn tempted_near(&self, at: Vec2, reach: f32) -> Option<SpeciesId> {
        let nearest = Animal::nearest(self.pasture.animals.iter().filter(|animal| Treat::tempts(animal)), at)?;
        (nearest.at.distance(at) <= reach).then_some(nearest.species)
    }

    fn treat_of(&mut self, rope: usize) -> Option<&mut Treat> {
        let finger = self.ropes.live[rope].finger;
        self.pasture.treats.iter_mut().find(|treat| treat.finger == Some(finger))
    }

    fn draw(&mut self, rope: usize, to: Vec2) {
        if let Some(treat) = self.treat_of(rope) {
            treat.lead(FIELD.nearest(to));
            return self.ropes.restart(rope, to);
        }
        let (from, side) = (self.ropes.live[rope].tip(), self.ropes.live[rope].side);
        self.ropes.live[rope].rest.take_if(|rest| rest.at.distance(to) > TREMBLE);
        let stamp = self.ropes.stamp();
        self.judging(rope, |slack, mut found| slack.extend(to, stamp, &mut found));
        self.try_hug(rope, false);
        if self.ropes.live[rope].rest.is_none() && from != to {
            self.brush(from, to);
        }
        self.ropes.live[rope].wet = self.pasture.wet_length(self.ropes.live[rope].slack.points());
        self.ropes.reel_in_to(side, self.rope_unknotted(side));
    }

    /// Lets the animals and the ponds feel a fingertip go by.
    fn brush(&mut self, from: Vec2, to: Vec2) {
        if self.pasture.is_on(Ground::Pond, to) && !self.pasture.is_on(Ground::Pond, from) {
            self.events.push_back(RoundEvent::Splashed { at: to });
        }
        for index in 0..self.pasture.animals.len() {
            let before = self.pasture.animals[index];
            if before.is_loose() && self.pasture.frozen == 0 {
                behaviour::of(before.species).feel_rope(index, from, to, &mut self.pasture, &mut self.dice);
            }
            let after = &self.pasture.animals[index];
            if after.status == Status::Rolling && before.status != Status::Rolling {
                self.events.push_back(RoundEvent::Bumped { speed: after.velocity.length() });
            }
        }
    }

    /// Does something to a rope's slack, and judges each loop that this closes.
    fn judging(&mut self, rope: usize, act: impl FnOnce(&mut Slack, &mut dyn FnMut(Loop<'_>))) {
        let mut slack = std::mem::take(&mut self.ropes.live[rope].slack);
        act(&mut slack, &mut |found| self.close(rope, &found));
        self.ropes.live[rope].slack = slack;
    }

    fn lift(&mut self, rope: usize) {
        if let Some(treat) = self.treat_of(rope) {
            treat.let_go();
        }
        let (side, rest) = (self.ropes.live[rope].side, self.ropes.live[rope].rest);
        let tap = rest.filter(|rest| self.assists.tap_to_lasso && rest.steps <= steps(SLOW_TAP_SECONDS));
        if tap.is_some_and(|tap| self.throw_loop(side, tap.at)) {
            return self.ropes.drop_rope(rope);
        }
        self.try_hug(rope, true);
        let (dropped, told) = (self.dropped(rope), self.events.len());
        self.judging(rope, |slack, mut found| slack.lift(&mut found));
        // Slack that became a loop is shown as that loop.
        if self.events.len() == told {
            self.events.extend(dropped);
        }
        self.let_go(rope);
    }

    fn cancel(&mut self, rope: usize) {
        let finger = self.ropes.live[rope].finger;
        self.pasture.treats.retain(|treat| treat.finger != Some(finger));
        self.events.extend(self.dropped(rope));
        self.let_go(rope);
    }

    pub(super) fn dropped(&self, rope: usize) -> Option<RoundEvent> {
        let slack = &self.ropes.live[rope].slack;
        (slack.length() > 0.0).then(|| RoundEvent::Dropped { rope: curve::evenly(slack.points().iter().copied()) })
    }

    fn let_go(&mut self, rope: usize) {
        let (finger, side) = (self.ropes.live[rope].finger, self.ropes.live[rope].side);
        self.ropes.drop_rope(rope);
        for knot in &mut self.sides[side].haul.knots {
            knot.finger.take_if(|holder| *holder == finger);
        }
        self.bank_if_unheld(side);
    }
}
