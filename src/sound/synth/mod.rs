//! Turns a recipe into a sample: runs its models, fades their edges, adds them up and sets the loudness.

mod curve;
mod filter;
mod modal;
mod sustained;
mod throat;

pub use filter::Filter;

use super::pitch::Pitch;
use crate::anim::ease::smooth;
use crate::dice::Dice;
use glam::Vec4;
use serde::Deserialize;

/// The rate of every sample, in points per second. The band has little to say above 8 kHz, and this saves a third of
/// the work.
pub const RATE: f32 = 32_000.0;
/// The root mean square of each sample's loudest 50 ms, so that equal gains sound about equally loud.
const LOUDNESS: f32 = 0.25;
/// Below this, in hertz, is only rumble that would use up a small speaker's travel.
const LOWEST: f32 = 80.0;
/// Curves are followed once in this many points, which is every half a millisecond.
const BLOCK: usize = 16;

/// One sounding of a recipe's parts: its start in seconds, its note and its length in seconds.
#[derive(Clone, Copy, Deserialize)]
pub struct Syllable(pub f32, pub Pitch, pub f32);

/// One ingredient of a sound, such as a bar's ring or the knock of its mallet.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    /// The part's peak, against the other parts'.
    #[serde(default = "Part::full")]
    gain: f32,
    /// Where the part starts and ends, as shares of the syllable.
    #[serde(default = "Part::whole")]
    span: (f32, f32),
    /// The length of the fade in, in seconds. A longer one is a softer mallet.
    attack: f32,
    model: Model,
}

#[derive(Clone, Deserialize)]
enum Model {
    Struck(modal::Struck),
    Plucked(modal::Plucked),
    Tone(sustained::Tone),
    Noise(sustained::Noise),
    Throat(throat::Throat),
}

impl Part {
    fn full() -> f32 {
        1.0
    }

    fn whole() -> (f32, f32) {
        (0.0, 1.0)
    }

    /// Returns the points of the sample that this part fills in `syllable`.
    fn range(&self, &Syllable(start, _, seconds): &Syllable) -> std::ops::Range<usize> {
        points(start + seconds * self.span.0)..points(start + seconds * self.span.1)
    }

    fn add_to(&self, out: &mut [f32], hertz: f32, dice: &mut Dice) {
        let mut wave = vec![0.0; out.len()];
        match &self.model {
            Model::Struck(struck) => struck.fill(&mut wave, hertz),
            Model::Plucked(plucked) => plucked.fill(&mut wave, hertz),
            Model::Tone(tone) => tone.fill(&mut wave, hertz),
            Model::Noise(noise) => noise.fill(&mut wave, dice),
            Model::Throat(throat) => throat.fill(&mut wave, hertz, dice),
        }
        fade_in(wave.iter_mut(), points(self.attack));
        fade_in(wave.iter_mut().rev(), out.len() / 8);
        let gain = self.gain / peak(&wave);
        out.iter_mut().zip(wave).for_each(|(sum, point)| *sum += gain * point);
    }
}

/// Synthesises a sample, which starts and ends at zero and has a peak of at most 1. The same recipe and seed always
/// give the same sample.
pub fn render(parts: &[Part], syllables: &[Syllable], seed: u64) -> Vec<f32> {
    let (mut wave, mut dice) = (vec![0.0; length(syllables)], Dice::new(seed));
    for syllable in syllables {
        for part in parts {
            part.add_to(&mut wave[part.range(syllable)], syllable.1.hertz(), &mut dice);
        }
    }
    let mut rumble = Filter::new(LOWEST / RATE, 0.7);
    // The offset, which the filter removes, keeps its arithmetic out of the slow subnormal numbers between syllables.
    wave.iter_mut().for_each(|point| *point = rumble.pass(*point + 1e-9).high);
    fade_in(wave.iter_mut().rev(), points(0.005));

    let window = points(0.05);
    let energy = |start: usize| {
        fours(&wave[start..wave.len().min(start + window)]).map(|four| four * four).sum::<Vec4>().element_sum()
    };
    let loudest = (0..wave.len()).step_by(window / 2).map(energy).fold(0.0, f32::max);
    let gain = (LOUDNESS / (loudest / window as f32).sqrt()).min(1.0 / peak(&wave));
    wave.iter_mut().for_each(|point| *point *= gain);
    wave
}

/// Estimates the work of [`render`], from roughly how long each model takes over a point.
pub fn cost(parts: &[Part], syllables: &[Syllable]) -> u32 {
    let nanoseconds_per_point = |part: &Part| match &part.model {
        Model::Struck(_) => 10,
        Model::Plucked(_) => 20,
        Model::Tone(_) => 25,
        Model::Noise(_) => 15,
        Model::Throat(_) => 35,
    };
    let of_part = |part| syllables.iter().map(|syllable| Part::range(part, syllable).len()).sum::<usize>();
    let models: usize = parts.iter().map(|part| of_part(part) * nanoseconds_per_point(part)).sum();
    ((models + 12 * length(syllables)) / 25) as u32
}

fn length(syllables: &[Syllable]) -> usize {
    syllables.iter().map(|&Syllable(start, _, seconds)| points(start + seconds)).max().unwrap_or(0)
}

fn points(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

/// Returns a wave's peak, which is never 0, so it is safe to divide by.
fn peak(wave: &[f32]) -> f32 {
    fours(wave).map(Vec4::abs).fold(Vec4::splat(f32::EPSILON), Vec4::max).max_element()
}

/// Returns a wave's points four at a time, which is quicker to measure, with silence after its end.
fn fours(wave: &[f32]) -> impl Iterator<Item = Vec4> {
    let (whole, rest) = wave.as_chunks();
    let last = std::array::from_fn(|index| rest.get(index).copied().unwrap_or(0.0));
    whole.iter().copied().chain([last]).map(Vec4::from)
}

/// Fades with no corner at either end, because a corner in a fade is heard as a faint click.
fn fade_in<'a>(wave: impl Iterator<Item = &'a mut f32>, length: usize) {
    for (index, point) in wave.take(length).enumerate() {
        *point *= smooth(index as f32 / length as f32);
    }
}

/// Cuts a wave into blocks, each with how far through the wave it starts, from 0 to 1.
fn blocks(wave: &mut [f32]) -> impl Iterator<Item = (f32, &mut [f32])> {
    let length = wave.len() as f32;
    wave.chunks_mut(BLOCK).enumerate().map(move |(index, block)| ((index * BLOCK) as f32 / length, block))
}
