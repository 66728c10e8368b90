//! What the tester is told, and the ways in which its parts keep figures.

use crate::input::{FingerId, Reading, Touch, Viewport};
use std::collections::VecDeque;
use std::time::Duration;

/// The screen that is being touched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glass {
    pub viewport: Viewport,
    /// The length of a field unit on this screen, in points. The recogniser's limits are in those.
    pub unit: f32,
}

impl Default for Glass {
    fn default() -> Self {
        Self { viewport: Viewport::default(), unit: 1.0 }
    }
}

/// A touch as the device sent it, and what the game made of it.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub touch: Touch,
    pub reading: Reading,
    /// When the game played it.
    pub played: Duration,
    /// Whether its finger is pressing a button.
    pub is_on_button: bool,
    /// For a landing, the contact that the game took it to go on from.
    pub continues: Option<FingerId>,
}

impl Sample {
    /// Returns when it was sensed, or else the nearest to that which is known.
    pub(super) fn time(&self) -> Duration {
        self.reading.sensed.unwrap_or(self.played)
    }
}

pub(super) fn milliseconds(time: Duration) -> f32 {
    (time.as_nanos() as f64 / 1e6) as f32
}

/// Returns a range that has been made to hold a figure, if there is one.
pub(super) fn widened(range: Option<[f32; 2]>, figure: Option<f32>) -> Option<[f32; 2]> {
    figure.map(|figure| range.map_or([figure; 2], |[least, most]| [least.min(figure), most.max(figure)])).or(range)
}

/// Adds an item to a queue of at most `most`, and forgets the oldest to make room.
pub(super) fn keep_newest<T>(queue: &mut VecDeque<T>, item: T, most: usize) {
    if queue.len() == most {
        queue.pop_front();
    }
    queue.push_back(item);
}
