//! What the simulator reports: enough to judge a shot and to sound it.

use glam::DVec2;

use super::motion::Phase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    /// Seconds since the strike.
    pub time: f64,
    /// The ball that the event befell. Of two balls it is the lower-numbered, so the cue ball is always named here.
    pub ball: usize,
    /// That ball's centre.
    pub at: DVec2,
    pub kind: EventKind,
    /// A speed in m/s: the closing speed of an impact, the speed of a ball as it drops, or 0 for a change of phase.
    pub strength: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// The ball hit this other ball.
    Ball(usize),
    /// The ball hit this rail.
    Rail(usize),
    /// The ball hit a nose or a jaw of this pocket.
    Jaw(usize),
    /// The ball dropped into this pocket.
    Pocket(usize),
    /// The cloth brought the ball to this phase.
    Phase(Phase),
}

impl Event {
    /// Returns whether `ball` takes part in the event.
    pub fn involves(&self, ball: usize) -> bool {
        self.ball == ball || self.kind == EventKind::Ball(ball)
    }
}
