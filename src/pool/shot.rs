//! A shot as a screen plays it: a clock that runs over the simulator's events, and the balls at that time.

use super::cue::Stroke;
use super::engine::{Event, Motion, Simulator};
use super::layout::Layout;
use super::outcome::Outcome;
use super::table::Table;

/// A shot in play. Its whole state is [`start`](Self::start), [`stroke`](Self::stroke) and [`elapsed`](Self::elapsed).
/// Keep one and begin it again for each shot, and nothing is allocated.
#[derive(Clone, Debug)]
pub struct Shot {
    simulator: Simulator,
    stroke: Stroke,
    elapsed: f64,
    outcome: Outcome,
}

impl Shot {
    /// Makes a shot with no balls on the table.
    pub fn new(table: &'static Table) -> Self {
        Self { simulator: Simulator::new(table), stroke: Stroke::default(), elapsed: 0.0, outcome: Outcome::default() }
    }

    pub fn begin(&mut self, start: &Layout, stroke: Stroke) {
        self.simulator.start(stroke.launch(self.simulator.table(), start));
        (self.stroke, self.elapsed, self.outcome) = (stroke, 0.0, Outcome::new(*start));
    }

    /// Takes up a saved shot exactly where it was, without reporting again the events already heard.
    pub fn resume(&mut self, start: &Layout, stroke: Stroke, elapsed: f64) {
        self.begin(start, stroke);
        self.advance(elapsed, |_| {});
    }

    /// Lets time pass, and reports each event that falls due, in order. The clock stops when the balls do.
    pub fn advance(&mut self, seconds: f64, mut report: impl FnMut(&Event)) {
        let until = self.elapsed + seconds.max(0.0);
        while self.simulator.next_time().is_some_and(|time| time <= until)
            && let Some(event) = self.outcome.follow(&mut self.simulator)
        {
            report(&event);
        }
        self.elapsed = if self.is_moving() { until } else { self.simulator.now() };
    }

    /// Plays what is left of the shot at once.
    pub fn finish(&mut self) -> &Outcome {
        self.advance(f64::INFINITY, |_| {});
        &self.outcome
    }

    pub fn is_moving(&self) -> bool {
        self.simulator.next_time().is_some()
    }

    /// Returns what the shot came to, once it is over.
    pub fn outcome(&self) -> Option<&Outcome> {
        (!self.is_moving()).then_some(&self.outcome)
    }

    /// Returns a ball's position, velocity and spin at present, if it is on the table.
    pub fn ball(&self, ball: usize) -> Option<Motion> {
        self.simulator.ball_at(ball, self.elapsed)
    }

    pub fn start(&self) -> &Layout {
        &self.outcome.start
    }

    pub fn stroke(&self) -> Stroke {
        self.stroke
    }

    /// Returns the seconds since the strike.
    pub fn elapsed(&self) -> f64 {
        self.elapsed
    }
}
