//! Decides when a menu, or a pool table at rest, has been left alone for long enough to be drawn less often.

use super::App;
use crate::paint::Picture;
use std::time::Duration;

/// How long a screen must be left alone. By then, whatever a press or a change of screen set moving has come to rest.
const LULL: Duration = Duration::from_secs(3);
/// How long its picture must then stay the same. An animal that only pauses between blinks does not count as still.
const STILLNESS: Duration = Duration::from_secs(2);

/// How little there is to draw on a screen that has been left alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    /// Only scenery moves.
    Drifting,
    /// Nothing moves, as on most menus with reduced motion.
    Still,
}

impl Rest {
    /// Returns the time from one picture to the next: short enough for scenery to drift smoothly, or for a desktop,
    /// which no event can wake, to answer promptly.
    pub const fn frame(self) -> Duration {
        match self {
            Self::Drifting => Duration::from_micros(33_333),
            Self::Still => Duration::from_millis(100),
        }
    }
}

#[derive(Default)]
pub(super) struct Lull {
    /// How long the screen has been left alone.
    quiet_for: Duration,
    /// How long its picture has stayed the same, counted only after [`LULL`].
    still_for: Duration,
    /// The fingerprint of the last picture that was watched.
    fingerprint: u32,
}

impl Lull {
    /// Notes whether a picture differs from the one before it.
    pub fn watch(&mut self, picture: &Picture) {
        if self.quiet_for >= LULL {
            let before = std::mem::replace(&mut self.fingerprint, picture.fingerprint());
            if before != self.fingerprint {
                self.still_for = Duration::ZERO;
            }
        }
    }
}

impl App {
    /// Returns how the screen is resting, if frames may come less often until the next event.
    pub fn rest(&self) -> Option<Rest> {
        let Lull { quiet_for, still_for, .. } = self.lull;
        (quiet_for >= LULL).then_some(if still_for >= STILLNESS { Rest::Still } else { Rest::Drifting })
    }

    /// Counts a frame toward the lull, or starts the count again.
    pub(super) fn count_quiet(&mut self, elapsed: Duration, has_events: bool) {
        let (host, lull) = (&self.host, &mut self.lull);
        let is_in_use = has_events || host.hands.count_down() > 0 || !host.held_keys.is_empty();
        let is_moving = host.is_settling() || self.notices.words().is_some() || !host.stack.top().may_idle();
        if is_in_use || is_moving {
            *lull = Lull::default();
        } else {
            lull.quiet_for += elapsed;
            lull.still_for = (lull.still_for + elapsed).min(lull.quiet_for.saturating_sub(LULL));
        }
    }
}
