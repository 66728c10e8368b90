//! When the goal and the feat last moved, so that what shows them can make something of it.

use super::Moment;
use crate::anim::ease;
use crate::content::MAX_LINES;

const SWELL_SECONDS: f32 = 0.4;
const SHAKE_SECONDS: f32 = 0.7;

/// The time at which something last happened.
#[derive(Clone, Copy, Debug)]
pub struct Since(pub f32);

impl Default for Since {
    fn default() -> Self {
        Self(f32::MIN)
    }
}

impl Since {
    /// Returns how much of a span that began then has gone, from 0 to 1.
    pub fn through(self, seconds: f32, moment: Moment) -> f32 {
        ease::through(moment.now, self.0, seconds)
    }

    /// Returns a scale that swells by `share` and settles again. With reduced motion it stays at 1.
    pub fn swell(self, share: f32, moment: Moment) -> f32 {
        if moment.is_calm { 1.0 } else { 1.0 + share * ease::hump(self.through(SWELL_SECONDS, moment)) }
    }

    /// Returns a strength from 0 to 1 that comes and goes with a shake, and stands in for it with reduced motion.
    pub fn glow(self, moment: Moment) -> f32 {
        ease::hump(self.through(SHAKE_SECONDS, moment).sqrt())
    }

    /// Returns how far to the side a shake has taken something, in points.
    pub fn shake(self, moment: Moment) -> f32 {
        if moment.is_calm { 0.0 } else { 5.0 * self.glow(moment) * (moment.now * 34.0).sin() }
    }
}

#[derive(Default)]
pub struct News {
    /// When the goal's count last changed.
    pub goal: Since,
    pub feat: Since,
    /// When each line of the card was last filled, and when a loop last had the wrong number for it.
    pub filled: [Since; MAX_LINES],
    pub miscounted: [Since; MAX_LINES],
    /// When a loop last slid off the boss, or was drawn with no hauls left.
    pub refused: Since,
}
