//! One day's play: fingers draw ropes, loops become knots, and hauls are banked until sundown.

use super::judge::{self, Verdict};
use super::ropes::Ropes;
use super::slack::{Closing, Loop, Slack};
use super::{FIELD, Haul, Knot, Pasture, Rope, Tally, Trace, arrivals, steps};
use crate::content::{Level, MOST_ANIMALS, content};
use crate::dice::Dice;
use crate::geometry::{Rect, curve, polygon};
use crate::input::{FingerId, MOST_FINGERS, Phase, STEP_SECONDS};
use glam::Vec2;
use std::sync::Arc;

/// How far beyond the field a rope can follow its finger: past the edge of any screen.
const ROPE_REACH: f32 = 1500.0;
/// Steps between a cleared field and the next wave, and between tries when a wave finds no room.
const BREATHER: u32 = 45;

/// What a screen may want to show. The rules never wait for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Knotted {
        knot: Knot,
        rope: Trace,
    },
    /// A mixed loop sprang open.
    Sprang {
        rope: Trace,
    },
    OddOneOut {
        animal: u32,
    },
    /// An empty loop, or the slack of a finger that has left.
    Dropped {
        rope: Trace,
    },
    /// Told of each animal of a haul, before the haul itself.
    Home {
        animal: u32,
        knot: u32,
    },
    Banked {
        points: u32,
        multiplier: u32,
        at: Vec2,
    },
    Sundown,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub level: Arc<Level>,
    pub dice: Dice,
    pub pasture: Pasture,
    pub tally: Tally,
    /// Steps played.
    pub clock: u32,
    pub waves_sent: usize,
    /// Steps until the next wave is due.
    pub wave_in: u32,
    haul: Haul,
    ropes: Ropes,
    happenings: Vec<Happening>,
}

impl Round {
    /// With the first wave already standing on the field.
    pub fn new(level: Arc<Level>) -> Self {
        let mut round = Self::empty(level);
        round.send_wave(0);
        round
    }

    /// With nothing on the field, for a save to fill in.
    pub fn empty(level: Arc<Level>) -> Self {
        Self {
            dice: Dice::new(level.seed),
            level,
            pasture: Pasture::default(),
            tally: Tally::default(),
            clock: 0,
            waves_sent: 0,
            wave_in: 0,
            haul: Haul::default(),
            ropes: Ropes::default(),
            happenings: Vec::new(),
        }
    }

    pub fn haul(&self) -> &Haul {
        &self.haul
    }

    pub fn ropes(&self) -> &[Rope] {
        &self.ropes.live
    }

    /// The share of the rope that is neither drawn nor in a knot.
    pub fn rope_left(&self) -> f32 {
        ((self.rope_unknotted() - self.ropes.length()) / content().tuning.rope_length).max(0.0)
    }

    pub fn seconds_left(&self) -> Option<f32> {
        self.level.seconds.map(|seconds| steps(seconds).saturating_sub(self.clock) as f32 * STEP_SECONDS)
    }

    pub fn is_over(&self) -> bool {
        self.seconds_left() == Some(0.0)
    }

    /// The oldest happening that has not yet been taken.
    pub fn next_happening(&mut self) -> Option<Happening> {
        (!self.happenings.is_empty()).then(|| self.happenings.remove(0))
    }

    pub fn step(&mut self) {
        self.pasture.step(&mut self.dice);
        if self.is_over() {
            return;
        }
        self.clock += 1;
        if self.haul.step() {
            self.bank();
        }
        if self.pasture.animals.is_empty() {
            self.wave_in = self.wave_in.min(BREATHER);
        }
        self.wave_in = self.wave_in.saturating_sub(1);
        if self.wave_in == 0 {
            self.send_wave(steps(content().tuning.landing_seconds));
        }
        if self.is_over() {
            self.drop_every_rope();
            self.happenings.push(Happening::Sundown);
        }
    }

    pub fn touch(&mut self, finger: FingerId, phase: Phase, at: Vec2) {
        let at = FIELD.grown(ROPE_REACH).nearest(at);
        match (phase, self.ropes.index_of(finger)) {
            (Phase::Down, None) if !self.is_over() && self.ropes.live.len() < MOST_FINGERS => {
                self.ropes.begin(finger, at);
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

    /// As if every finger were cancelled: no loop closes, and the knots are banked.
    pub fn drop_every_rope(&mut self) {
        while !self.ropes.live.is_empty() {
            self.cancel(0);
        }
    }

    fn rope_unknotted(&self) -> f32 {
        content().tuning.rope_length - self.haul.knots.iter().map(|knot| knot.length).sum::<f32>()
    }

    fn draw(&mut self, rope: usize, to: Vec2) {
        let stamp = self.ropes.stamp();
        self.judging(rope, |slack, mut found| slack.extend(to, stamp, &mut found));
        self.ropes.reel_in_to(self.rope_unknotted());
    }

    /// Does something to a rope's slack, and judges each loop that this closes.
    fn judging(&mut self, rope: usize, act: impl FnOnce(&mut Slack, &mut dyn FnMut(Loop<'_>))) {
        let mut slack = std::mem::take(&mut self.ropes.live[rope].slack);
        act(&mut slack, &mut |found| self.close(rope, &found));
        self.ropes.live[rope].slack = slack;
    }

    fn close(&mut self, rope: usize, found: &Loop<'_>) {
        let outline = found.outline;
        let trace: Trace = curve::evenly(outline.iter().chain(outline.first()).copied());
        match judge::judge(outline, &self.pasture.animals) {
            Verdict::Knot(species) => {
                let id = self.pasture.fresh_id();
                let kin = self.pasture.animals.iter_mut().filter(|animal| animal.species == species);
                let count =
                    kin.filter(|animal| judge::reaches(outline, animal)).map(|held| held.knot = Some(id)).count();
                let knot = Knot {
                    id,
                    finger: Some(self.ropes.live[rope].finger),
                    species,
                    count: count as u32,
                    junction: outline[0],
                    length: polygon::perimeter(outline),
                    bounds: Rect::bounding(outline.iter().copied()),
                };
                self.haul.add(knot);
                self.ropes.live[rope].has_knotted = true;
                self.happenings.push(Happening::Knotted { knot, rope: trace });
            }
            Verdict::Mixed(species) if self.was_surely_meant(rope, found) => {
                self.tally.streak = 0;
                self.happenings.push(Happening::Sprang { rope: trace });
                let strangers = self.pasture.animals.iter().filter(|animal| animal.species != species);
                let odd = strangers.filter(|animal| judge::encloses(outline, animal));
                self.happenings.extend(odd.map(|animal| Happening::OddOneOut { animal: animal.id }));
            }
            Verdict::Mixed(_) | Verdict::Empty => self.happenings.push(Happening::Dropped { rope: trace }),
        }
    }

    /// Going on from a knot makes loops by accident: with the rope that led to it, or on the lift.
    fn was_surely_meant(&self, rope: usize, found: &Loop<'_>) -> bool {
        let rope = &self.ropes.live[rope];
        // A loop that only starts at a knot is a clover's next leaf, and is meant.
        let runs_through = |knot: &Knot| {
            knot.finger == Some(rope.finger)
                && found.outline[0].distance(knot.junction) > content().tuning.match_reach
                && polygon::depth(found.outline, knot.junction).abs() < 1.0
        };
        let lifted_after_knot = rope.has_knotted && found.closing == Closing::Lift;
        !lifted_after_knot && !self.haul.knots.iter().any(runs_through)
    }

    fn lift(&mut self, rope: usize) {
        let (dropped, told) = (self.dropped(rope), self.happenings.len());
        self.judging(rope, |slack, mut found| slack.lift(&mut found));
        // Slack that became a loop is shown as that loop.
        if self.happenings.len() == told {
            self.happenings.extend(dropped);
        }
        self.let_go(rope);
    }

    fn cancel(&mut self, rope: usize) {
        self.happenings.extend(self.dropped(rope));
        self.let_go(rope);
    }

    fn dropped(&self, rope: usize) -> Option<Happening> {
        let slack = &self.ropes.live[rope].slack;
        (slack.length() > 0.0).then(|| Happening::Dropped { rope: curve::evenly(slack.points().iter().copied()) })
    }

    fn let_go(&mut self, rope: usize) {
        let finger = self.ropes.live[rope].finger;
        self.ropes.drop_rope(rope);
        for knot in &mut self.haul.knots {
            knot.finger.take_if(|holder| *holder == finger);
        }
        if self.haul.knots.iter().all(|knot| knot.finger.is_none()) {
            self.bank();
        }
    }

    fn bank(&mut self) {
        let Some(at) = self.haul.knots.last().map(|knot| knot.bounds.centre()) else { return };
        let points = self.tally.bank(&self.haul);
        let held = self.pasture.animals.iter().filter_map(|animal| Some((animal.id, animal.knot?)));
        self.happenings.extend(held.map(|(animal, knot)| Happening::Home { animal, knot }));
        self.happenings.push(Happening::Banked { points, multiplier: self.haul.multiplier(), at });
        self.pasture.remove_held();
        self.haul.knots.clear();
    }

    fn send_wave(&mut self, landing: u32) {
        self.wave_in = BREATHER;
        let Some(wave) = self.level.wave(self.waves_sent) else { return };
        if self.pasture.animals.len() + wave.iter().map(|herd| herd.count).sum::<usize>() > MOST_ANIMALS {
            return;
        }
        let slack = self.ropes.live.iter().filter(|rope| rope.slack.length() > 0.0);
        let slack = slack.map(|rope| Rect::bounding(rope.slack.points().iter().copied()));
        let ropes: Vec<Rect> = slack.chain(self.haul.knots.iter().map(|knot| knot.bounds)).collect();
        if arrivals::land(wave, landing, &ropes, &mut self.pasture, &mut self.dice) {
            self.waves_sent += 1;
            self.wave_in = steps(self.level.wave_seconds);
        }
    }
}
