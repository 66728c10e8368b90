//! Sounds that are steered all the way through: whistles and flutes, and bands of noise.

use super::curve::{Curve, Wobble};
use super::{Filter, RATE, blocks};
use crate::dice::Dice;
use serde::Deserialize;
use std::f32::consts::TAU;

/// A few harmonics of a pitch that may glide.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tone {
    /// The strength of each harmonic, from the fundamental up.
    harmonics: Vec<f32>,
    /// The pitch, in multiples of the note.
    #[serde(default)]
    pitch: Curve,
    level: Curve,
    #[serde(default)]
    vibrato: Wobble,
}

impl Tone {
    pub fn fill(&self, wave: &mut [f32], hertz: f32) {
        let (length, mut phase) = (wave.len() as f32, 0.0_f32);
        for (share, block) in blocks(wave) {
            let step = hertz * self.pitch.at(share) * self.vibrato.at(share * length) / RATE;
            for point in block {
                let (sin, cos) = libm::sincosf(TAU * phase);
                // Each harmonic follows from the two below: sin (n+1)x = 2 cos x sin nx - sin (n-1)x.
                let (mut below, mut harmonic) = (0.0, sin);
                for strength in &self.harmonics {
                    *point += strength * harmonic;
                    (below, harmonic) = (harmonic, 2.0 * cos * harmonic - below);
                }
                phase += step;
                if phase >= 1.0 {
                    phase -= 1.0;
                }
            }
        }
        self.level.shape(wave);
    }
}

/// White noise through a moving band-pass filter.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Noise {
    /// The middle of the band, in hertz, whatever the note.
    centre: Curve,
    sharpness: f32,
    level: Curve,
    /// A wobble in loudness, which makes a rattle.
    #[serde(default)]
    tremolo: Wobble,
}

impl Noise {
    pub fn fill(&self, wave: &mut [f32], dice: &mut Dice) {
        // One filter alone has such wide skirts that every band would hiss.
        let (mut band, mut roof) = (Filter::default(), Filter::default());
        for (share, block) in blocks(wave) {
            let centre = self.centre.at(share) / RATE;
            band.tune(centre, self.sharpness);
            roof.tune(1.6 * centre, 0.7);
            block.fill_with(|| roof.pass(band.pass(dice.between(-1.0, 1.0)).band).low);
        }
        self.level.shape(wave);
        self.tremolo.shape(wave);
    }
}
