//! A gain that slides between 0 and 1 and never jumps.

use crate::anim::ease::smooth;

/// The seconds taken to switch something on or off: too short to seem slow, and too long to click.
pub const SWITCH: f32 = 0.025;

/// A sliding gain, which starts shut.
#[derive(Default)]
pub struct Fader {
    openness: f32,
}

impl Fader {
    /// Moves by `step` of the whole way, and returns the gain.
    pub fn slide(&mut self, is_open: bool, step: f32) -> f32 {
        self.openness = (self.openness + if is_open { step } else { -step }).clamp(0.0, 1.0);
        smooth(self.openness)
    }

    /// Opens at once, which is safe only while nothing is sounding through it.
    pub fn open(&mut self) {
        self.openness = 1.0;
    }

    pub fn is_shut(&self) -> bool {
        self.openness == 0.0
    }
}
