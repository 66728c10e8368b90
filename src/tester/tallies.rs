//! The counts and ranges of all that the tester has been told.

use super::glitches::Dropout;
use super::sample::{milliseconds, widened};
use super::timing::Timing;
use crate::input::{Reading, Tool};
use std::collections::BTreeSet;
use std::time::Duration;

#[derive(Clone, Debug, Default)]
pub struct Tallies {
    pub samples: u64,
    pub strokes: u32,
    pub loops: u32,
    pub most_fingers: usize,
    pub cancels: u32,
    pub swaps: u32,
    pub timing: Timing,
    /// How many contacts were dropped, how many of those the game mended, and the longest.
    pub dropouts: u32,
    pub mended: u32,
    pub longest_dropout: Option<Duration>,
    /// Whether the system has taken a swipe from each [`super::Edge`].
    pub taken: [bool; 4],
    /// The least and the most that the device has given.
    pub pressure: Option<[f32; 2]>,
    pub size: Option<[f32; 2]>,
    pub tools: BTreeSet<Tool>,
    /// Whether the samples have come with the device's own times.
    pub are_stamped: bool,
    pub worst_lag: Option<Duration>,
    /// How many frames' lag is known, and their lag in all.
    lags: (u64, Duration),
    /// Whether a sample has come since the last lag. One that follows the press of a button does not count.
    has_news: bool,
}

impl Tallies {
    pub(super) fn add_reading(&mut self, reading: Reading) {
        (self.samples, self.has_news) = (self.samples + 1, true);
        (self.pressure, self.size) = (widened(self.pressure, reading.pressure), widened(self.size, reading.size));
        self.tools.extend(reading.tool);
        self.are_stamped |= reading.sensed.is_some();
    }

    pub(super) fn add_dropout(&mut self, dropout: Dropout) {
        (self.dropouts, self.mended) = (self.dropouts + 1, self.mended + u32::from(dropout.is_mended));
        self.longest_dropout = self.longest_dropout.max(Some(dropout.length));
    }

    pub(super) fn add_lag(&mut self, lag: Duration) {
        if std::mem::take(&mut self.has_news) {
            (self.lags, self.worst_lag) = ((self.lags.0 + 1, self.lags.1 + lag), self.worst_lag.max(Some(lag)));
        }
    }

    /// Returns the mean age of the newest sample as its frame was handed over, in milliseconds.
    pub fn lag(&self) -> Option<f32> {
        (self.lags.0 > 0).then(|| milliseconds(self.lags.1) / self.lags.0 as f32)
    }

    /// Returns the longest gap within one finger's movement, in milliseconds.
    pub fn worst_gap(&self) -> Option<f32> {
        self.timing.worst.map(milliseconds)
    }
}
