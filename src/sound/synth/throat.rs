//! A voice: a buzz and some breath, shaped into vowels by three moving resonances.

use super::curve::{Curve, Wobble};
use super::{Filter, RATE, blocks};
use crate::dice::Dice;
use serde::Deserialize;

/// The strength and sharpness of each formant. They alternate in sign so that neighbours do not cancel between
/// their peaks, and are broader than a person's so that a high voice's few harmonics still find them.
const FORMANTS: [(f32, f32); 3] = [(1.0, 4.0), (-0.9, 6.0), (0.45, 7.0)];
/// The cut-off of the low-pass filter, in hertz. Above this a buzz only rasps.
const ROOF: f32 = 3_600.0;
/// How far the pitch strays from block to block, as a share of itself. With none a voice sounds like an organ.
const JITTER: f32 = 0.02;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Throat {
    /// The pitch, in multiples of the note.
    pitch: Curve,
    level: Curve,
    /// The three resonances, in hertz. The first opens the mouth, and the second moves from "oo" to "ee".
    formants: (Curve, Curve, Curve),
    /// The level of noise, against a buzz of 1.
    #[serde(default)]
    breath: f32,
    #[serde(default)]
    vibrato: Wobble,
    /// A wobble in loudness, which makes a growl, a purr or flapping lips.
    #[serde(default)]
    tremolo: Wobble,
}

impl Throat {
    pub fn fill(&self, wave: &mut [f32], hertz: f32, dice: &mut Dice) {
        let (mut mouth, mut roof) = ([Filter::default(); 3], Filter::new(ROOF / RATE, 0.7));
        let centres = [&self.formants.0, &self.formants.1, &self.formants.2];
        let (length, mut phase, mut stray) = (wave.len() as f32, 0.5_f32, 0.0);
        for (share, block) in blocks(wave) {
            stray += 0.1 * (dice.between(-JITTER, JITTER) - stray);
            let step = hertz * self.pitch.at(share) * self.vibrato.at(share * length) * (1.0 + stray) / RATE;
            for ((filter, centre), (_, sharpness)) in mouth.iter_mut().zip(centres).zip(FORMANTS) {
                filter.tune(centre.at(share) / RATE, sharpness);
            }
            for point in block {
                let buzz = sawtooth(phase, step) + self.breath * dice.between(-1.0, 1.0);
                let mut vowel = 0.0;
                for (filter, (strength, _)) in mouth.iter_mut().zip(&FORMANTS) {
                    vowel += strength * filter.pass(buzz).band;
                }
                *point = roof.pass(vowel).low;
                phase += step;
                if phase >= 1.0 {
                    phase -= 1.0;
                }
            }
        }
        self.level.shape(wave);
        self.tremolo.shape(wave);
    }
}

/// Returns a point of a ramp whose drop is rounded over one `step` to each side (a polynomial band-limited step),
/// against aliasing.
fn sawtooth(phase: f32, step: f32) -> f32 {
    let rounding = |distance: f32| (1.0 - distance / step).max(0.0).powi(2);
    2.0 * phase - 1.0 + rounding(phase) - rounding(1.0 - phase)
}
