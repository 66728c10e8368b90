//! The sound of drawing: soft noise that grows louder and higher with the finger's speed.

use crate::dice::Dice;
use crate::sound::synth::Filter;
use kira::Frame;

/// The speed of a quick loop, in field units per second. Faster sounds no different.
const FULL_SPEED: f32 = 3_500.0;
/// The middle of the noise at rest and at full speed, in hertz.
const CENTRE: (f32, f32) = (550.0, 1_500.0);
/// The seconds in which the swish follows a change of speed. Touches come unevenly, and would otherwise make it
/// flutter.
const LAG: f32 = 0.05;
/// The gain at full speed, for output at 48 kHz.
const GAIN: f32 = 0.2;
/// The effort below which the swish is 100 dB down, and is not worked out.
const STILL: f32 = 1e-4;

pub struct Swish {
    /// How hard the rope is being drawn, from 0 to 1.
    effort: f32,
    band: Filter,
    roof: Filter,
    dice: Dice,
}

impl Swish {
    pub fn new() -> Self {
        Self { effort: 0.0, band: Filter::default(), roof: Filter::default(), dice: Dice::new(0) }
    }

    /// Stops dead, which is safe only behind a shut fader.
    pub fn stop(&mut self) {
        self.effort = 0.0;
    }

    pub fn add_to(&mut self, out: &mut [Frame], speed: f32, dt: f32) {
        // The root lets a slow, careful loop be heard too. NaN fails the comparison, and so is still.
        let target = if speed > 0.0 { (speed / FULL_SPEED).min(1.0).sqrt() } else { 0.0 };
        // At a higher rate the same noise is spread over more frequencies, and less of it is in the band.
        let gain = GAIN / (48_000.0 * dt).sqrt();
        for frame in out {
            if self.effort.max(target) < STILL {
                return;
            }
            self.effort += (target - self.effort) * dt / LAG;
            let centre = (CENTRE.0 + (CENTRE.1 - CENTRE.0) * self.effort) * dt;
            self.band.tune(centre, 1.1);
            self.roof.tune(2.0 * centre, 0.7);
            let noise = self.roof.pass(self.band.pass(self.dice.between(-1.0, 1.0)).band).low;
            *frame += Frame::from_mono(noise * self.effort * gain);
        }
    }
}
