//! One game on the field: fingers draw ropes, loops become knots, and hauls are banked until it ends.

mod banking;
mod fingers;
mod goals;
mod golden_hour;
mod hazards;
mod hugs;
mod knots;
mod raids;
mod regular;
mod strain;
mod taps;
#[cfg(test)]
mod tests;
mod treats;
mod waves;

pub use goals::{BossFight, CardLine, Ending, GoalProgress, Position, Snacks};
pub use golden_hour::GOLDEN_SECONDS;

use super::footprints::Footprints;
use super::hedge::Stray;
use super::ropes::Ropes;
use super::{Assists, Command, FIELD, Haul, Knot, Pasture, Rope, RoundEvent, Tally, steps};
use crate::content::{Lesson, Level, RegularId, Rules, content};
use crate::dice::Dice;
use crate::input::STEP_SECONDS;
use glam::Vec2;
use std::collections::VecDeque;
use std::sync::Arc;

/// The seconds left at which the sun waits for the quota, on a day that cannot be lost.
const SHORT_SUNSET: f32 = 12.0;

/// One player's own tally and haul.
#[derive(Clone, Debug, Default)]
pub struct Side {
    pub tally: Tally,
    pub haul: Haul,
    /// How many more steps a haul that no finger holds may wait for another rope.
    waits_for_partner: Option<u32>,
    /// Steps until the player may be told again that their rope has run out.
    warned_for: u32,
}

/// How far a round has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// Steps of the day that have gone.
    pub clock: u32,
    pub waves_sent: usize,
    /// Steps until the next wave is due.
    pub wave_in: u32,
    /// Steps for which the field has been overfull, less those for which it has not been since.
    pub overrun: u32,
    pub goal: GoalProgress,
}

/// One game on the field. Only [`Round::apply`] and [`Round::step`] change it.
#[derive(Clone, Debug)]
pub struct Round {
    level: Arc<Level>,
    dice: Dice,
    pasture: Pasture,
    sides: Vec<Side>,
    progress: Progress,
    assists: Assists,
    /// The regular who is still to be brought home.
    sought: Option<RegularId>,
    ropes: Ropes,
    hugs: hugs::Hugs,
    stray: Stray,
    footprints: Footprints,
    /// How a riddle stood before each of its hauls.
    positions: Vec<Position>,
    /// Whether the end has been told of.
    has_finished: bool,
    /// Room for a loop that is put together from parts, so that doing so allocates nothing.
    outline: Vec<Vec2>,
    /// How many times running the next wave has found no room.
    wave_refusals: u32,
    events: VecDeque<RoundEvent>,
}

impl Round {
    /// Starts a round, with its first wave already standing on the field.
    pub fn new(level: Arc<Level>, seed: u64) -> Self {
        let pasture = Pasture::new(level.terrain.clone());
        let mut round = Self::resumed(level, Dice::new(seed), pasture, &[], Progress::default());
        round.set_up_goal();
        round.send_wave(0);
        round
    }

    /// Takes up a round from what a save kept of it. A player who has no tally starts from nothing.
    pub fn resumed(level: Arc<Level>, dice: Dice, pasture: Pasture, tallies: &[Tally], progress: Progress) -> Self {
        let side = |player: usize| Side { tally: tallies.get(player).copied().unwrap_or_default(), ..Side::default() };
        Self {
            sides: (0..level.rules.players).map(side).collect(),
            level,
            dice,
            pasture,
            progress,
            assists: Assists::default(),
            sought: None,
            ropes: Ropes::default(),
            hugs: hugs::Hugs::new(),
            stray: Stray::roomy(),
            footprints: Footprints::new(),
            positions: Vec::with_capacity(goals::MAX_POSITIONS),
            has_finished: false,
            outline: Vec::with_capacity(1024),
            wave_refusals: 0,
            events: VecDeque::with_capacity(64),
        }
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Touch { finger, phase, at } => self.touch(finger, phase, at),
            Command::Raise { finger, at } => self.raise(finger, at),
            Command::ConfirmLift(finger) => self.confirm_lift(finger),
            Command::Undo => self.undo(),
            Command::Lengthen => self.level = Arc::new(self.level.longer()),
            Command::DropTreat(at) => self.drop_treat(at),
            Command::DropRopes => self.drop_every_rope(),
            Command::SetAssists(assists) => self.assists = assists,
            Command::SeekRegular(regular) => self.seek_regular(regular),
            Command::Place { species, at } => self.pasture.place(species, at, &mut self.dice),
        }
        self.finish_if_over();
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn rules(&self) -> Rules {
        self.level.rules
    }

    pub fn dice(&self) -> &Dice {
        &self.dice
    }

    pub fn pasture(&self) -> &Pasture {
        &self.pasture
    }

    /// Returns a side for each player. The first sits at the foot of the field.
    pub fn sides(&self) -> &[Side] {
        &self.sides
    }

    /// Returns the player in whose half of the field a point is.
    pub fn side_at(&self, at: Vec2) -> usize {
        usize::from(self.sides.len() > 1 && at.y < FIELD.centre().y)
    }

    /// Returns the knots of every player's haul.
    pub fn knots(&self) -> impl DoubleEndedIterator<Item = &Knot> {
        self.sides.iter().flat_map(|side| &side.haul.knots)
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn ropes(&self) -> &[Rope] {
        &self.ropes.live
    }

    /// Returns the score of all the players together.
    pub fn score(&self) -> u32 {
        self.total(|tally| tally.score)
    }

    pub fn total(&self, of: impl Fn(&Tally) -> u32) -> u32 {
        self.sides.iter().map(|side| of(&side.tally)).fold(0, u32::saturating_add)
    }

    /// Returns the share of a player's rope that is neither drawn nor in a knot.
    pub fn rope_left(&self, side: usize) -> f32 {
        ((self.rope_unknotted(side) - self.ropes.cost(side)) / content().tuning.rope_length).clamp(0.0, 1.0)
    }

    pub fn seconds_left(&self) -> Option<f32> {
        self.level.seconds.map(|seconds| steps(seconds).saturating_sub(self.progress.clock) as f32 * STEP_SECONDS)
    }

    pub fn loose(&self) -> usize {
        self.pasture.animals.iter().filter(|animal| animal.is_loose()).count()
    }

    /// Returns how many animals a stampede lets be loose. It falls in a long run, so that even the best one ends.
    pub fn crowd_limit(&self) -> usize {
        let tuning = &content().tuning;
        let (after, every) = tuning.stampede_tightening;
        tuning.stampede_crowd.saturating_sub((self.progress.clock.saturating_sub(steps(after)) / steps(every)) as usize)
    }

    pub fn is_overfull(&self) -> bool {
        self.rules().can_overflow && (self.loose() > self.crowd_limit() || self.crowd_limit() == 0)
    }

    /// Returns how near a stampede is to its end, from 0 to 1, while the field is overfull or has lately been.
    pub fn overflow(&self) -> Option<f32> {
        (self.progress.overrun > 0)
            .then(|| (self.progress.overrun as f32 / steps(content().tuning.stampede_seconds) as f32).min(1.0))
    }

    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// Takes the oldest event that has not yet been taken.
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
        self.stray.step();
        self.footprints.step(&self.pasture.animals);
        for rope in 0..self.ropes.live.len() {
            self.ropes.live[rope].step();
            self.step_treat(rope);
        }
        self.forget_old_calls();
        for side in 0..self.sides.len() {
            self.sides[side].warned_for = self.sides[side].warned_for.saturating_sub(1);
            self.step_waiting_haul(side);
        }
        self.step_waves(is_frozen);
        if !is_frozen {
            self.step_time();
        }
        self.finish_if_over();
    }

    /// Does the part of a step that a tortoise stops.
    fn step_time(&mut self) {
        self.cut_ropes();
        if self.level.has_raids {
            self.start_raid();
        }
        for side in 0..self.sides.len() {
            if self.sides[side].waits_for_partner == Some(0) {
                self.bank_if_unheld(side);
            }
            self.age_knots(side);
            // A riddle has no clock, so its haul waits for as long as a finger holds it.
            let is_waiting = self.is_riddle() && self.sides[side].haul.is_held();
            if !is_waiting && self.sides[side].haul.step() {
                self.bank(side);
            }
        }
        self.step_goal();
        if !self.is_sun_waiting() {
            self.progress.clock = self.progress.clock.saturating_add(1);
            self.step_golden_hour();
        }
        // The overrun winds back slowly. If it went straight back to nothing, one small catch every few seconds would
        // hold off the end for ever.
        self.progress.overrun =
            if self.is_overfull() { self.progress.overrun + 1 } else { self.progress.overrun.saturating_sub(1) };
    }

    fn is_sun_waiting(&self) -> bool {
        self.level.lesson == Lesson::First
            && self.seconds_left().is_some_and(|left| left <= SHORT_SUNSET)
            && self.level.goals.is_some_and(|goals| goals.quota().is_some_and(|quota| self.score() < quota))
    }

    /// Returns the length of a player's rope that is not in knots. Rivals have twenty times the rope: more than they
    /// can use, while a scribble still costs a bounded time to draw.
    fn rope_unknotted(&self, side: usize) -> f32 {
        let length = if self.rules().is_contest { 1e5 } else { content().tuning.rope_length };
        length - self.sides[side].haul.knots.iter().map(|knot| knot.length).sum::<f32>()
    }
}
