//! A screen's own clock.

use super::DrawContext;
use crate::input::STEP_SECONDS;

/// How long something has been on screen, in steps. Counting steps keeps it exact for hours.
#[derive(Clone, Copy, Debug, Default)]
pub struct Age(pub u32);

impl Age {
    pub fn step(&mut self) {
        self.0 = self.0.saturating_add(1);
    }

    pub fn seconds(self) -> f32 {
        self.0 as f32 * STEP_SECONDS
    }

    /// Returns whether this moment, in seconds, falls in the next step. Each moment falls in exactly one.
    pub fn is_due(self, moment: f32) -> bool {
        (self.seconds()..Self(self.0.saturating_add(1)).seconds()).contains(&moment)
    }

    /// Returns the age in seconds at the instant that is being drawn.
    pub fn now(self, cx: &DrawContext<'_>) -> f32 {
        self.seconds() + cx.ahead
    }

    /// Returns the time for things that only sway and twinkle, which stands still with reduced motion.
    pub fn breeze(self, cx: &DrawContext<'_>) -> f32 {
        if cx.is_calm() { 0.0 } else { self.now(cx) }
    }
}
