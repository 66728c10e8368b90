//! A script's time, and when frames fall due in it.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub now: Duration,
    /// The frame rate, in frames per second.
    rate: f64,
    /// Frames are counted from here, so that rounding never builds up.
    origin: Duration,
    frames: u64,
}

impl Default for Clock {
    fn default() -> Self {
        Self { now: Duration::ZERO, rate: 60.0, origin: Duration::ZERO, frames: 0 }
    }
}

impl Clock {
    pub fn set_rate(&mut self, rate: f64) {
        *self = Self { rate, origin: self.now, frames: 0, ..*self };
    }

    /// Makes the next frame fall a whole frame from now.
    pub fn restart(&mut self) {
        self.set_rate(self.rate);
    }

    /// Returns a clock that is at its start again, and has the same rate.
    pub fn rewound(self) -> Self {
        Self { rate: self.rate, ..Self::default() }
    }

    pub fn until_frame(&self) -> Duration {
        self.origin + Duration::from_nanos(((self.frames + 1) as f64 * 1e9 / self.rate) as u64) - self.now
    }

    /// Moves on by `time`, or to the next frame if that is sooner. Returns whether a frame is due.
    pub fn advance(&mut self, time: Duration) -> bool {
        let is_due = self.until_frame() <= time;
        self.now += time.min(self.until_frame());
        self.frames += u64::from(is_due);
        is_due
    }
}
