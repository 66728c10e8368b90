//! Things that are set ringing and left alone: bars, bells, drums and strings, each a sum of dying sine waves.

use super::RATE;
use super::curve::Wobble;
use glam::{Vec2, Vec4};
use serde::Deserialize;
use std::f32::consts::{PI, TAU};

/// The highest mode that is sounded, in hertz. A higher one would add only glare, and would alias when its sample is
/// played faster.
const HIGHEST: f32 = 8_000.0;

/// One way of vibrating: its frequency as a multiple of the note's, its strength, and how long it takes to fall by
/// 60 dB as a share of the sound's length.
#[derive(Clone, Copy, Deserialize)]
struct Mode(f32, f32, f32);

impl Mode {
    fn add_to(self, wave: &mut [f32], note_hertz: f32) {
        let Self(ratio, strength, ring) = self;
        let (hertz, ring_points) = (ratio * note_hertz, ring * wave.len() as f32);
        if hertz > HIGHEST {
            return;
        }
        // A point that turns and shrinks by the same amount at every step traces a dying sine wave.
        let shrink = libm::powf(0.001, 1.0 / ring_points);
        let (sin, cos) = libm::sincosf(TAU * hertz / RATE);
        let step = Vec2::new(cos, sin) * shrink;
        // Four such points, a step apart, are each moved four steps at a time, so that none waits for another.
        let (twice, second) = (step.rotate(step), step * strength);
        let (leap, starts) =
            (twice.rotate(twice), [Vec2::X * strength, second, twice * strength, twice.rotate(second)]);
        let (mut x, mut y) = (Vec4::from(starts.map(|start| start.x)), Vec4::from(starts.map(|start| start.y)));
        // By half as long again it is 90 dB down.
        for points in wave.as_chunks_mut().0.iter_mut().take((1.5 * ring_points) as usize / 4) {
            *points = (Vec4::from(*points) + y).into();
            (x, y) = (x * leap.x - y * leap.y, x * leap.y + y * leap.x);
        }
    }
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Struck {
    modes: Vec<Mode>,
    /// A wobble in loudness, as from a vibraphone's fans.
    #[serde(default)]
    tremolo: Wobble,
}

impl Struck {
    pub fn fill(&self, wave: &mut [f32], hertz: f32) {
        self.modes.iter().for_each(|mode| mode.add_to(wave, hertz));
        self.tremolo.shape(wave);
    }
}

/// An ideal string. Adding up its harmonics keeps it exactly in tune, which a delay line would not.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plucked {
    /// Where the string is plucked, as a share of its length. Harmonics with a node there are missing.
    place: f32,
    /// The nth harmonic is weaker by n to this power: 2 for a thumb, 1 for a pick.
    softness: f32,
    /// How much sooner each harmonic dies than the one below.
    loss: f32,
}

impl Plucked {
    const HARMONICS: u8 = 14;
    /// How long the fundamental rings, as a share of the sound's length. It is still just sounding when the sample's
    /// own fade takes over.
    const RING: f32 = 1.3;

    pub fn fill(&self, wave: &mut [f32], hertz: f32) {
        for harmonic in (1..=Self::HARMONICS).map(f32::from) {
            let strength = libm::sinf(PI * harmonic * self.place) / libm::powf(harmonic, self.softness);
            Mode(harmonic, strength, Self::RING / (1.0 + self.loss * (harmonic - 1.0))).add_to(wave, hertz);
        }
    }
}
