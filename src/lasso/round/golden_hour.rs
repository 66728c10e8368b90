//! The last seconds of a day, when the light turns gold and a last rush of animals comes.

use super::Round;
use crate::lasso::{RoundEvent, steps};

/// How long before sundown the golden hour begins.
pub const GOLDEN_SECONDS: f32 = 8.0;

impl Round {
    /// Returns how many seconds of the golden hour have gone, once it has begun.
    pub fn golden_hour(&self) -> Option<f32> {
        self.seconds_left().map(|left| GOLDEN_SECONDS - left).filter(|&gone| gone >= 0.0)
    }

    /// Begins the golden hour, if the clock has just come to it.
    pub(super) fn begin_golden_hour(&mut self) {
        if self.seconds_left().map(steps) == Some(steps(GOLDEN_SECONDS)) {
            self.events.push_back(RoundEvent::GoldenHour);
        }
    }
}
