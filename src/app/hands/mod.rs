//! What real hands do on real glass: contacts that drop out, palms that rest, and gestures left over from the last
//! screen. With `routing`, this is the one layer between raw touches and screens.

mod finger;
mod leftovers;

pub use finger::{Finger, Owner};
pub use leftovers::MeantFor;

use crate::input::{FingerId, MAX_FINGERS};
use arrayvec::ArrayVec;
use glam::Vec2;
use leftovers::Leftovers;
use std::time::Duration;

/// The finger that [`crate::input::Event::Activate`] uses, which no platform or script is likely to have down. It
/// never drops out, and means every press.
pub const TAPPING_FINGER: FingerId = u64::MAX - 0x7A9;

#[derive(Debug, Default)]
pub struct Hands {
    /// The fingers that are down or have only just lifted, in the order that they landed.
    pub fingers: ArrayVec<Finger, MAX_FINGERS>,
    pub leftovers: Leftovers,
    /// The time since launch. It is real time, because a slower game does not slow the glass.
    pub now: Duration,
    /// How many fingers have landed, which names the next.
    pub landings: FingerId,
}

impl Hands {
    pub fn pass(&mut self, time: Duration) {
        self.now += time;
    }

    pub fn forget_leftovers(&mut self) {
        self.leftovers = Leftovers::default();
    }

    pub fn count_down(&self) -> usize {
        self.fingers.iter().filter(|finger| finger.is_down()).count()
    }

    pub fn index_of(&self, contact: FingerId) -> Option<usize> {
        self.fingers.iter().position(|finger| finger.contact == contact && finger.is_down())
    }

    /// Returns the index of the lost finger that a new contact is most likely to be.
    pub fn returning(&self, at: Vec2) -> Option<usize> {
        let lost = self.fingers.iter().enumerate();
        let near = lost.filter_map(|(index, finger)| Some((index, finger.distance_off_course(at, self.now)?)));
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}
