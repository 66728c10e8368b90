//! When two ropes are joined into one loop.

use super::Round;
use crate::lasso::hug::{self, Hug, LAG_SECONDS};
use crate::lasso::judge::Hold;
use crate::lasso::slack::{Closing, Loop};
use crate::lasso::{RoundEvent, steps};
use glam::Vec2;

#[derive(Clone, Debug)]
pub(super) struct Hugs {
    /// The last rope that was lifted with no loop in it, whose it was, and the steps that it will still wait.
    lifted: Vec<Vec2>,
    side: usize,
    steps_left: u32,
}

impl Hugs {
    pub(super) fn new() -> Self {
        Self { lifted: Vec::with_capacity(512), side: 0, steps_left: 0 }
    }

    pub(super) fn step(&mut self) {
        self.steps_left = self.steps_left.saturating_sub(1);
    }

    pub(super) fn forget(&mut self) {
        self.steps_left = 0;
    }
}

impl Round {
    /// Joins a rope to another if they make a hug. What might be two loops side by side is a hug only if it catches.
    pub(super) fn try_hug(&mut self, rope: usize, is_lifting: bool) {
        let (ropes, own) = (&self.ropes.live, &self.ropes.live[rope]);
        let is_alone = ropes.len() < 2 && self.hugs.steps_left == 0;
        if is_alone || own.has_knotted || (is_lifting && own.slack.would_close().is_some()) {
            return;
        }
        let others = ropes
            .iter()
            .enumerate()
            .filter(|&(index, other)| index != rope && other.side == own.side && !other.has_knotted);
        let lifted = (self.hugs.steps_left > 0 && self.hugs.side == own.side).then_some((None, &self.hugs.lifted[..]));
        let mut partners = others.map(|(index, other)| (Some(index), other.slack.points())).chain(lifted);
        let mut outline = std::mem::take(&mut self.outline);
        let found = partners.find_map(|(partner, points)| {
            let hug = hug::between(own.slack.points(), points).ok().filter(|&hug| is_lifting || hug == Hug::Sure)?;
            // Two ovals side by side look like a hug on their way round, so a squeeze that might spoil them waits.
            let may_be_two = || [own.slack.points(), points].iter().all(|half| self.catches(rope, half, Hold::Loop));
            let hold = if hug == Hug::Sure && (is_lifting || !may_be_two()) { Hold::Squeeze } else { Hold::Loop };
            outline.clear();
            outline.extend(own.slack.points().iter().rev().chain(points));
            let is_meant = is_lifting && hug == Hug::Sure && !own.has_treat;
            (is_meant || self.catches(rope, &outline, hold)).then_some((partner, hold))
        });
        match found {
            Some((partner, hold)) => self.hug(rope, partner, &outline, hold),
            None if is_lifting && ropes.len() > 1 && !own.is_resting() => {
                self.hugs.lifted.clear();
                self.hugs.lifted.extend(own.slack.points());
                (self.hugs.side, self.hugs.steps_left) = (own.side, steps(LAG_SECONDS));
            }
            None => {}
        }
        self.outline = outline;
    }

    /// Closes two ropes into one loop. With no `partner`, the other half is the rope that was lifted. A hug
    /// that pops anyone out banks at once.
    fn hug(&mut self, rope: usize, partner: Option<usize>, outline: &[Vec2], hold: Hold) {
        self.hugs.forget();
        self.sides[self.ropes.live[rope].side].tally.has_hugged = true;
        self.events.push_back(RoundEvent::Hugged { at: outline[0] });
        let told = self.events.len();
        self.close(rope, &Loop { outline, closing: Closing::Start }, hold);
        if self.events.range(told..).any(|event| matches!(event, RoundEvent::Popped { .. })) {
            self.bank(self.ropes.live[rope].side);
        }
        for index in [rope].into_iter().chain(partner) {
            self.take_treat_away(index);
            self.ropes.restart(index, self.ropes.live[index].tip());
        }
    }
}
