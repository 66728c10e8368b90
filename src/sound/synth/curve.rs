//! How a quantity changes in the course of a sound.

use super::RATE;
use serde::Deserialize;
use std::f32::consts::TAU;

/// Values spread evenly from a sound's start to its end, and joined by straight lines. An empty curve is 1 throughout.
#[derive(Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct Curve(Vec<f32>);

impl Curve {
    /// Returns the value at `share` of the way through the sound, from 0 to 1.
    pub fn at(&self, share: f32) -> f32 {
        let Some(last) = self.0.len().checked_sub(1) else { return 1.0 };
        let place = share * last as f32;
        let before = (place as usize).min(last);
        let (from, to) = (self.0[before], self.0[(before + 1).min(last)]);
        from + (to - from) * (place - before as f32)
    }

    /// Scales a wave point by point. Done by blocks, the steps would buzz.
    pub fn shape(&self, wave: &mut [f32]) {
        let step = 1.0 / wave.len() as f32;
        for (index, point) in wave.iter_mut().enumerate() {
            *point *= self.at(index as f32 * step);
        }
    }
}

/// A regular swing to either side of 1: its rate in hertz, and its depth.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Wobble(f32, f32);

impl Wobble {
    pub fn at(self, point: f32) -> f32 {
        let Self(hertz, depth) = self;
        1.0 + depth * libm::sinf(TAU * (hertz * point / RATE).fract())
    }

    pub fn shape(self, wave: &mut [f32]) {
        if self.1 != 0.0 {
            wave.iter_mut().enumerate().for_each(|(index, point)| *point *= self.at(index as f32));
        }
    }
}
