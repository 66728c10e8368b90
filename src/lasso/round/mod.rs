//! One game on the field: fingers draw ropes, loops become knots, and hauls are banked until it ends.

mod fingers;
mod hazards;
mod hugs;
mod knots;
mod taps;
mod waves;

use super::ropes::Ropes;
use super::{Haul, Pasture, Rope, RoundEvent, Tally, steps};
use crate::content::{Lesson, Level, Mode, content};
use crate::dice::Dice;
use crate::input::STEP_SECONDS;
use std::collections::VecDeque;
use std::sync::Arc;

/// On a day that cannot be lost, the sun waits with this long to go.
const SHORT_SUNSET: f32 = 12.0;

/// One player's own.
#[derive(Clone, Debug, Default)]
pub struct Side {
    pub tally: Tally,
    pub haul: Haul,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub level: Arc<Level>,
    pub dice: Dice,
    pub pasture: Pasture,
    /// One for each player. The first sits at the foot of the field.
    pub sides: Vec<Side>,
    /// Steps of the day that have gone.
    pub clock: u32,
    pub waves_sent: usize,
    /// Steps until the next wave is due.
    pub wave_in: u32,
    /// Steps for which a stampede's field has been overfull, less those for which it has not been since.
    pub overrun: u32,
    /// The setting: whether a tap throws a loop.
    pub taps_lasso: bool,
    ropes: Ropes,
    hugs: hugs::Hugs,
    events: VecDeque<RoundEvent>,
}

impl Round {
    /// With the first wave already standing on the field.
    pub fn new(level: Arc<Level>, seed: u64) -> Self {
        let mut round = Self::empty(level, Dice::new(seed));
        round.send_wave(0);
        round
    }

    /// With nothing on the field, for a save to fill in.
    pub fn empty(level: Arc<Level>, dice: Dice) -> Self {
        Self {
            dice,
            pasture: Pasture::new(level.patches.clone()),
            sides: std::iter::repeat_with(Side::default).take(level.mode.players()).collect(),
            level,
            clock: 0,
            waves_sent: 0,
            wave_in: 0,
            overrun: 0,
            taps_lasso: false,
            ropes: Ropes::default(),
            hugs: hugs::Hugs::new(),
            events: VecDeque::with_capacity(64),
        }
    }

    pub fn ropes(&self) -> &[Rope] {
        &self.ropes.live
    }

    /// Of all the players together.
    pub fn score(&self) -> u32 {
        self.total(|tally| tally.score)
    }

    pub fn total(&self, of: impl Fn(&Tally) -> u32) -> u32 {
        self.sides.iter().map(|side| of(&side.tally)).fold(0, u32::saturating_add)
    }

    /// The stars for the quota, the higher score and the feat. Without the quota there are none.
    pub fn stars(&self) -> Option<[bool; 3]> {
        let goals = self.level.goals?;
        Some([true, self.score() >= goals.star_score, self.has_feat()].map(|won| won && self.score() >= goals.quota))
    }

    pub fn has_feat(&self) -> bool {
        self.level.goals.is_some_and(|goals| self.total(|tally| tally.toward(goals.feat)) >= goals.feat_goal)
    }

    /// The share of a player's rope that is neither drawn nor in a knot.
    pub fn rope_left(&self, side: usize) -> f32 {
        ((self.rope_unknotted(side) - self.ropes.cost(side)) / content().tuning.rope_length).clamp(0.0, 1.0)
    }

    pub fn seconds_left(&self) -> Option<f32> {
        self.level.seconds.map(|seconds| steps(seconds).saturating_sub(self.clock) as f32 * STEP_SECONDS)
    }

    pub fn loose(&self) -> usize {
        self.pasture.animals.iter().filter(|animal| animal.is_loose()).count()
    }

    pub fn is_overfull(&self) -> bool {
        self.level.mode == Mode::Stampede && self.loose() > content().tuning.stampede_crowd
    }

    /// How near a stampede is to its end, from 0 to 1, while the field is overfull or has lately been.
    pub fn overflow(&self) -> Option<f32> {
        (self.overrun > 0).then(|| (self.overrun as f32 / steps(content().tuning.stampede_seconds) as f32).min(1.0))
    }

    pub fn is_over(&self) -> bool {
        self.seconds_left() == Some(0.0) || self.overflow() == Some(1.0)
    }

    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// The oldest happening that has not yet been taken.
    pub fn next_event(&mut self) -> Option<RoundEvent> {
        self.events.pop_front()
    }

    pub fn step(&mut self) {
        let is_frozen = self.pasture.frozen > 0;
        self.pasture.step(&mut self.dice, &mut self.events);
        if self.is_over() {
            return;
        }
        self.hugs.step();
        self.notice_resting_fingers();
        self.step_waves(is_frozen);
        if is_frozen {
            return;
        }
        self.cut_ropes();
        for side in 0..self.sides.len() {
            if self.sides[side].haul.step() {
                self.bank(side);
            }
        }
        self.clock = self.clock.saturating_add(u32::from(!self.is_sun_waiting()));
        // If it went straight back to nothing, one small catch every few seconds would hold off the end for ever.
        self.overrun = if self.is_overfull() { self.overrun + 1 } else { self.overrun.saturating_sub(1) };
        if self.is_over() {
            self.drop_every_rope();
            self.events.push_back(RoundEvent::Ended);
        }
    }

    fn is_sun_waiting(&self) -> bool {
        self.level.lesson == Lesson::First
            && self.seconds_left().is_some_and(|left| left <= SHORT_SUNSET)
            && self.stars().is_some_and(|[has_passed, ..]| !has_passed)
    }

    /// Rivals have twenty times the rope: more than they can use, while a scribble still costs a bounded time to draw.
    fn rope_unknotted(&self, side: usize) -> f32 {
        let length = if self.level.mode == Mode::Rivals { 1e5 } else { content().tuning.rope_length };
        length - self.sides[side].haul.knots.iter().map(|knot| knot.length).sum::<f32>()
    }
}
