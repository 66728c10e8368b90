//! What a finger on the field does, from its landing to its lift.

use super::Round;
use crate::content::Ground;
use crate::geometry::curve;
use crate::input::{FingerId, MAX_FINGERS, Phase};
use crate::lasso::judge::Hold;
use crate::lasso::slack::{Closing, Loop, Slack};
use crate::lasso::{FIELD, Kind, Rope, RoundEvent, Status, behaviour, hedge, steps};
use glam::Vec2;

/// How far beyond the field a rope can follow its finger: past the edge of any screen.
const ROPE_REACH: f32 = 1500.0;
/// For how many seconds a rope must have been easy before its running out is news again.
const BETWEEN_WARNINGS: f32 = 1.3;

impl Round {
    pub(super) fn touch(&mut self, finger: FingerId, phase: Phase, at: Vec2) {
        let at = FIELD.grown(ROPE_REACH).nearest(at);
        match (phase, self.ropes.index_of(finger)) {
            (Phase::Down, None) if !self.is_over() && self.ropes.live.len() < MAX_FINGERS => {
                self.land(finger, at);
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

    /// Starts a rope. A finger that is back from over the hedge takes up the one that it left there.
    fn land(&mut self, finger: FingerId, at: Vec2) {
        let is_back = self.stray.is_claimed_by(at);
        let start = if is_back { self.stray.points[0] } else { at };
        let (side, rope) = (self.side_at(start), self.ropes.live.len());
        let since = self.footprints.note(&self.pasture.animals);
        self.ropes.begin(finger, side, start, self.animal_under(start), since);
        if is_back {
            let stamp = self.ropes.stamp();
            for &point in &self.stray.points {
                self.ropes.live[rope].note_move(point);
                self.ropes.live[rope].slack.extend(point, stamp, &mut |_| {});
            }
            self.draw(rope, at);
        }
    }

    pub(super) fn raise(&mut self, finger: FingerId, at: Vec2) {
        self.touch(finger, Phase::Move, at);
        if let Some(rope) = self.ropes.index_of(finger) {
            self.ropes.live[rope].is_raised = true;
        }
    }

    pub(super) fn confirm_lift(&mut self, finger: FingerId) {
        if let Some(rope) = self.ropes.index_of(finger) {
            self.lift(rope);
        }
    }

    pub(super) fn drop_every_rope(&mut self) {
        while let Some(rope) = self.ropes.live.iter().position(|rope| rope.is_raised) {
            self.lift(rope);
        }
        while !self.ropes.live.is_empty() {
            self.cancel(0);
        }
        self.hugs.forget();
        self.stray.forget();
        (0..self.sides.len()).for_each(|side| self.bank(side));
    }

    fn draw(&mut self, rope: usize, to: Vec2) {
        let own = &mut self.ropes.live[rope];
        let (from, side) = (own.tip(), own.side);
        own.is_raised = false;
        own.note_move(to);
        let stamp = self.ropes.stamp();
        self.judging(rope, |slack, mut found| slack.extend(to, stamp, &mut found));
        self.try_hug(rope, false);
        if self.ropes.live[rope].has_treat {
            return self.lead_treat(rope, to);
        }
        if !self.ropes.live[rope].is_resting() && from != to {
            self.brush(from, to);
        }
        self.ropes.live[rope].wet = self.pasture.wet_length(self.ropes.live[rope].slack.points());
        self.ropes.reel_in_to(side, self.rope_unknotted(side));
        self.notice_running_out(rope);
    }

    fn notice_running_out(&mut self, rope: usize) {
        let side = self.ropes.live[rope].side;
        let is_spent = self.rope_left(side) < 0.001;
        let (own, warned_for) = (&mut self.ropes.live[rope], &mut self.sides[side].warned_for);
        own.is_taut = is_spent && own.slack.has_lost_its_start() && (own.is_taut || own.is_moving());
        if own.is_taut {
            self.events.extend((*warned_for == 0).then_some(RoundEvent::RanOut { at: own.tip() }));
            *warned_for = steps(BETWEEN_WARNINGS);
        }
    }

    /// Lets the animals and the ponds feel a fingertip go by.
    fn brush(&mut self, from: Vec2, to: Vec2) {
        if self.pasture.is_on(Ground::Pond, to) && !self.pasture.is_on(Ground::Pond, from) {
            self.events.push_back(RoundEvent::Splashed { at: to });
        }
        if self.pasture.frozen > 0 || self.is_riddle() {
            return;
        }
        for index in 0..self.pasture.animals.len() {
            let before = &self.pasture.animals[index];
            let was_rolling = before.status == Status::Rolling;
            if before.is_loose() && before.kind() != Kind::Boss {
                behaviour::of(before.species).feel_rope(index, from, to, &mut self.pasture, &mut self.dice);
            }
            let after = &self.pasture.animals[index];
            if after.status == Status::Rolling && !was_rolling {
                self.events.push_back(RoundEvent::Bumped { speed: after.velocity.length() });
            }
        }
    }

    /// Does something to a rope's slack, and judges each loop that this closes.
    fn judging(&mut self, rope: usize, act: impl FnOnce(&mut Slack, &mut dyn FnMut(Loop<'_>))) {
        let mut slack = std::mem::take(&mut self.ropes.live[rope].slack);
        act(&mut slack, &mut |found| self.close(rope, &found, Hold::Loop));
        if !self.ropes.live[rope].has_caught {
            slack.tighten();
        }
        self.ropes.live[rope].slack = slack;
    }

    fn lift(&mut self, rope: usize) {
        if self.try_tap(rope) {
            self.take_treat_away(rope);
            return self.ropes.drop_rope(rope);
        }
        self.try_hug(rope, true);
        let (dropped, told) = (self.dropped(rope), self.events.len());
        if !self.try_hedge(rope) {
            let own = &self.ropes.live[rope];
            if !own.has_treat && !own.has_caught && own.slack.would_close().is_none() {
                self.stray.keep(own.slack.points(), own.slack.length());
            }
            let mut slack = std::mem::take(&mut self.ropes.live[rope].slack);
            slack.close_ends(|outline| self.catches(rope, outline, Hold::Loop));
            self.ropes.live[rope].slack = slack;
            self.judging(rope, |slack, mut found| slack.report(&mut found));
        }
        // Slack that became a loop is shown as that loop.
        if self.events.len() == told {
            self.events.extend(dropped);
        }
        self.put_treat_down(rope);
        self.let_go(rope);
    }

    /// Closes a rope along the hedge, if both its ends are there and that catches something.
    fn try_hedge(&mut self, rope: usize) -> bool {
        let own = &self.ropes.live[rope];
        let start = own.slack.points().first().filter(|_| !own.has_caught);
        let Some(point) = start.and_then(|&start| hedge::closing_point(start, own.tip(), own.slack.length())) else {
            return false;
        };
        let mut outline = std::mem::take(&mut self.outline);
        outline.clear();
        outline.extend(own.slack.points().iter().chain([&point]));
        let catches = self.catches(rope, &outline, Hold::Loop);
        if catches {
            self.close(rope, &Loop { outline: &outline, closing: Closing::Lift }, Hold::Loop);
        }
        self.outline = outline;
        catches
    }

    fn cancel(&mut self, rope: usize) {
        self.events.extend(self.dropped(rope));
        self.let_go(rope);
    }

    pub(super) fn dropped(&self, rope: usize) -> Option<RoundEvent> {
        let Rope { slack, has_treat, .. } = &self.ropes.live[rope];
        (slack.length() > 0.0 && !has_treat)
            .then(|| RoundEvent::Dropped { rope: curve::evenly(slack.points().iter().copied()) })
    }

    fn let_go(&mut self, rope: usize) {
        let (finger, side) = (self.ropes.live[rope].finger, self.ropes.live[rope].side);
        self.take_treat_away(rope);
        self.ropes.drop_rope(rope);
        for knot in &mut self.sides[side].haul.knots {
            knot.finger.take_if(|holder| *holder == finger);
        }
        self.bank_if_unheld(side);
    }
}
