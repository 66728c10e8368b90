//! What a shot's events add up to: the facts that rules judge, in a fixed space however long the shot.

use super::engine::{Event, EventKind, Simulator};
use super::layout::{BALLS, BallSet, CUE_BALL, Layout};

/// Hits closer together than this, in seconds, are a split hit: no referee could tell which came first.
const SAME_INSTANT: f64 = 1e-4;

/// What happened to one ball.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Journey {
    /// The first ball that it touched.
    pub first_met: Option<usize>,
    /// Whether it touched each rail.
    pub rails: [bool; 6],
    pub pocket: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outcome {
    pub start: Layout,
    /// Where the balls came to rest.
    pub rest: Layout,
    /// The ball that the cue ball hit first: none for a miss, and two for a split hit.
    pub first_hit: BallSet,
    first_hit_time: f64,
    /// Whether the cue ball came off a rail before its first hit.
    pub rail_first: bool,
    /// The balls that reached a cushion after the first hit.
    pub cushioned: BallSet,
    pub journeys: [Journey; BALLS],
}

impl Outcome {
    /// Makes the outcome of a shot in which nothing has happened yet.
    pub fn new(start: Layout) -> Self {
        Self { start, rest: start, ..Self::default() }
    }

    /// Takes in the shot's next event.
    pub fn note(&mut self, event: &Event) {
        let ball = event.ball;
        if ball >= BALLS {
            return;
        }
        match event.kind {
            EventKind::Ball(other) => self.note_hit(ball, other, event.time),
            EventKind::Rail(rail) => {
                if let Some(touched) = self.journeys[ball].rails.get_mut(rail) {
                    *touched = true;
                }
                self.rail_first |= self.first_hit.is_empty();
                self.note_cushion(ball);
            }
            EventKind::Jaw(_) => self.note_cushion(ball),
            EventKind::Pocket(pocket) => {
                self.journeys[ball].pocket = Some(pocket);
                self.rest.0[ball] = None;
            }
            EventKind::Phase(_) => {}
        }
    }

    /// Returns the object balls that dropped.
    pub fn potted(&self) -> BallSet {
        (0..BALLS).filter(|&ball| self.journeys[ball].pocket.is_some()).collect::<BallSet>().without(CUE_BALL)
    }

    /// Returns whether the cue ball dropped.
    pub fn scratched(&self) -> bool {
        self.journeys[CUE_BALL].pocket.is_some()
    }

    /// Steps the simulator that is playing this shot, and takes in what happens.
    pub(super) fn follow(&mut self, simulator: &mut Simulator) -> Option<Event> {
        let event = simulator.step()?;
        self.note(&event);
        if simulator.next_time().is_none() {
            self.rest = simulator.layout();
        }
        Some(event)
    }

    fn note_hit(&mut self, ball: usize, other: usize, time: f64) {
        for (one, met) in [(ball, other), (other, ball)] {
            if let Some(journey) = self.journeys.get_mut(one) {
                journey.first_met.get_or_insert(met);
            }
        }
        if ball == CUE_BALL {
            if self.first_hit.is_empty() {
                self.first_hit_time = time;
            }
            if time - self.first_hit_time <= SAME_INSTANT {
                self.first_hit = self.first_hit.with(other);
            }
        }
    }

    fn note_cushion(&mut self, ball: usize) {
        if !self.first_hit.is_empty() {
            self.cushioned = self.cushioned.with(ball);
        }
    }
}
