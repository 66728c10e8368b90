//! What the simulator reports: enough to judge a shot and to sound it.

use glam::DVec2;

use super::motion::Phase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    /// Seconds since the strike.
    pub time: f64,
    /// Of two balls this is the lower number, so the cue ball is always here.
    pub ball: usize,
    /// That ball's centre.
    pub at: DVec2,
    pub kind: EventKind,
    /// In m/s: the closing speed of an impact, the speed of a ball as it drops, and 0 for a change of phase.
    pub strength: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// It hit this other ball.
    Ball(usize),
    /// It hit this rail.
    Rail(usize),
    /// It hit a nose or a jaw of this pocket.
    Jaw(usize),
    /// It dropped into this pocket.
    Pocket(usize),
    /// The cloth brought it to this phase.
    Phase(Phase),
}

impl Event {
    /// Whether `ball` takes part.
    pub fn involves(&self, ball: usize) -> bool {
        self.ball == ball || self.kind == EventKind::Ball(ball)
    }
}
