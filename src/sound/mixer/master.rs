//! The last stage: a limiter under which nothing can clip, and a mute that also stops the reverb's tail.

use super::fader::{Fader, SWITCH};
use crate::sound::Ambience;
use kira::Frame;
use kira::command::CommandReader;
use kira::effect::Effect;
use kira::info::Info;

/// The highest level of output, -1.5 dB, which leaves room for the peaks that a device's own resampling finds between
/// frames.
const CEILING: f32 = 0.84;
/// How many frames ahead a peak is seen, and so how late everything is: 2 ms at 48 kHz.
const LOOK_AHEAD: usize = 96;
/// The seconds that the gain takes to climb all the way from 0 to 1.
const RECOVERY: f32 = 0.5;

pub struct Master {
    stated: CommandReader<Ambience>,
    is_audible: bool,
    mute: Fader,
    limiter: Limiter,
}

impl Master {
    pub fn new(stated: CommandReader<Ambience>) -> Self {
        Self { stated, is_audible: false, mute: Fader::default(), limiter: Limiter::new() }
    }
}

impl Effect for Master {
    /// Empties the limiter. A new rate means a new device, which must not hear what was waiting for the old one.
    fn on_change_sample_rate(&mut self, _: u32) {
        self.limiter = Limiter::new();
    }

    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        self.is_audible = self.stated.read().map_or(self.is_audible, |ambience| ambience.is_audible());
        let dt = dt as f32;
        for frame in frames {
            *frame = self.limiter.pass(*frame, dt / RECOVERY) * self.mute.slide(self.is_audible, dt / SWITCH);
        }
    }
}

/// A look-ahead limiter. Each frame leaves at the mean of the gains that were held while it waited. None of those was
/// more than the frame could bear, so it cannot pass the ceiling; and a mean moves smoothly, so the wave is turned down
/// and not bent.
struct Limiter {
    /// A ring of the waiting frames, each with the gain that was held when it came.
    waiting: [(Frame, f32); LOOK_AHEAD],
    oldest: usize,
    sum_of_gains: f64,
    gain: f32,
    /// Frames until the gain may climb again.
    hold: usize,
}

impl Limiter {
    fn new() -> Self {
        let waiting = [(Frame::ZERO, 1.0); LOOK_AHEAD];
        Self { waiting, oldest: 0, sum_of_gains: LOOK_AHEAD as f64, gain: 1.0, hold: 0 }
    }

    /// Takes a frame in, and returns the oldest one, limited. `climb` is the most that the gain may rise in a frame.
    fn pass(&mut self, frame: Frame, climb: f32) -> Frame {
        let bearable = CEILING / frame.left.abs().max(frame.right.abs());
        if bearable < self.gain + climb * LOOK_AHEAD as f32 {
            (self.gain, self.hold) = (self.gain.min(bearable), LOOK_AHEAD);
        } else if self.hold > 0 {
            self.hold -= 1;
        } else {
            self.gain = (self.gain + climb).min(1.0);
        }
        let (leaving, its_gain) = std::mem::replace(&mut self.waiting[self.oldest], (frame, self.gain));
        let mean = self.sum_of_gains / LOOK_AHEAD as f64;
        self.sum_of_gains += f64::from(self.gain) - f64::from(its_gain);
        self.oldest = (self.oldest + 1) % LOOK_AHEAD;
        leaving * mean as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    #[test]
    fn no_burst_of_any_size_passes_the_ceiling() {
        let (mut limiter, mut dice) = (Limiter::new(), Dice::new(1));
        for _ in 0..2_000 {
            let size = libm::exp10f(dice.between(-2.0, 1.5));
            for _ in 0..=dice.pick(300) {
                let out = limiter.pass(Frame::new(dice.between(-size, size), dice.between(-size, size)), 1e-3);
                assert!(out.left.abs().max(out.right.abs()) <= CEILING * 1.0001, "{out:?}");
            }
        }
    }

    #[test]
    fn quiet_sound_is_only_delayed_once_a_peak_has_passed() {
        let (mut limiter, mut dice) = (Limiter::new(), Dice::new(2));
        limiter.pass(Frame::from_mono(10.0), 1e-3);
        let input: Vec<f32> = (0..3_000).map(|_| dice.between(-0.5, 0.5)).collect();
        let output: Vec<f32> = input.iter().map(|&point| limiter.pass(Frame::from_mono(point), 1e-3).left).collect();
        assert_eq!(output[2_000 + LOOK_AHEAD..], input[2_000..3_000 - LOOK_AHEAD]);
    }
}
