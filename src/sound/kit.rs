//! Every sample that the band plays, and the numbered jobs that make them.

use super::pitch::Pitch;
use super::recipe::{self, Recipe, Source};
use super::synth;
use crate::content::Fault;
use std::sync::{LazyLock, OnceLock};

/// All the samples, each of which is made by one job. A sample that is not made yet is played as silence.
pub struct Kit {
    samples: Vec<Sample>,
}

pub(super) struct Sample {
    pub recipe: Recipe,
    wave: OnceLock<Vec<f32>>,
}

/// Returns the one kit. Asking for it reads the recipes and synthesises nothing.
pub fn kit() -> &'static Kit {
    static KIT: LazyLock<Kit> =
        LazyLock::new(|| Kit::read().unwrap_or_else(|fault| panic!("built with a faulty asset: {fault}")));
    &KIT
}

impl Kit {
    pub(super) fn read() -> Result<Self, Fault> {
        let instruments = recipe::read_instruments(include_str!("../../assets/sound/instruments.ron"))?;
        let voices = recipe::read_voices(include_str!("../../assets/sound/voices.ron"))?;
        let murmurs = recipe::read_murmurs(include_str!("../../assets/sound/murmurs.ron"))?;
        let recipes = instruments.into_iter().chain(voices).chain(murmurs);
        Ok(Self { samples: recipes.map(|recipe| Sample { recipe, wave: OnceLock::new() }).collect() })
    }

    pub fn job_count(&self) -> usize {
        self.samples.len()
    }

    /// Estimates the work of a job, with no synthesis. A unit is about 30 ns on a 2.6 GHz Xeon.
    pub fn cost(&self, job: usize) -> u32 {
        let recipe = &self.samples[job].recipe;
        synth::cost(&recipe.parts, &recipe.syllables)
    }

    /// Does whichever of the first `count` jobs are not done yet.
    pub fn make_first(&self, count: usize) {
        for (seed, Sample { recipe, wave }) in (0..).zip(&self.samples).take(count) {
            wave.get_or_init(|| synth::render(&recipe.parts, &recipe.syllables, seed));
        }
    }

    pub fn make_all(&self) {
        self.make_first(self.job_count());
    }

    /// Returns the memory that the samples made so far take up.
    pub fn bytes(&self) -> usize {
        self.samples.iter().filter_map(Sample::wave).map(size_of_val).sum()
    }

    /// Returns the sample of `source` that needs the least change of speed to give `pitch`, or with no pitch its first.
    pub(super) fn nearest(&self, source: Source, pitch: Option<Pitch>) -> Option<&Sample> {
        let distance = |root: Pitch| pitch.map(|pitch| pitch.semitones().abs_diff(root.semitones()));
        let takes = self.samples.iter().filter(|sample| sample.recipe.source == source);
        takes.min_by_key(|sample| distance(sample.recipe.root))
    }

    #[cfg(test)]
    pub(super) fn samples(&self) -> &[Sample] {
        &self.samples
    }
}

impl Sample {
    /// Returns the wave once it is made, in mono at [`synth::RATE`]. This never waits, so the audio thread may call it.
    pub fn wave(&self) -> Option<&[f32]> {
        self.wave.get().map(Vec::as_slice)
    }
}
