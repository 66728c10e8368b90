//! A desktop's clock, and the time between its frames.

use std::time::{Duration, Instant};

/// The least time that a frame takes. Where nothing waits for the display, this keeps the game from spinning a core.
pub const SHORTEST_FRAME: Duration = Duration::from_millis(4);

/// A timer of frames. macroquad's own frame time is wall-clock time, and comes a frame late.
pub struct Stopwatch {
    last: Instant,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { last: Instant::now() }
    }

    /// Starts a new lap, and returns the time since the last.
    pub fn lap(&mut self) -> Duration {
        let before = std::mem::replace(&mut self.last, Instant::now());
        self.last - before
    }

    /// Sleeps out the rest of a `frame` since the last lap. Call it after drawing, so that input does not go stale.
    pub fn rest(&self, frame: Duration) {
        std::thread::sleep(frame.saturating_sub(self.last.elapsed()));
    }
}
