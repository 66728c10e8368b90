//! What `instruments.ron`, `voices.ron` and `murmurs.ron` say: which models make each sound, and which samples are
//! taken of it.

use super::cue::VARIANTS;
use super::pitch::Pitch;
use super::synth::{Part, Syllable};
use crate::content::{Fault, SpeciesId, from_ron};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Instrument {
    Marimba,
    Bell,
    MusicBox,
    Vibes,
    SteelPan,
    Pluck,
    Guitar,
    Bass,
    Flute,
    Shaker,
    Woodblock,
    Drum,
    BrushTap,
    BrushSweep,
    Ride,
    Bubble,
    Whoosh,
    Spring,
    Raspberry,
    Rip,
    WhistleUp,
    WhistleDown,
    Rumble,
    Splash,
    Roar,
    Droop,
    Sling,
    Clack,
    Hedge,
}

/// What can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Instrument(Instrument),
    /// A species, and which of its calls.
    Call(SpeciesId, u8),
    Purr(SpeciesId),
    Munch(SpeciesId),
}

/// How to make one sample.
pub struct Recipe {
    pub source: Source,
    /// The note that is heard when the sample is played at its own speed.
    pub root: Pitch,
    /// How many seconds the sample takes to die when its note ends. With `None` it rings on.
    pub damping: Option<f32>,
    pub parts: Vec<Part>,
    pub syllables: Vec<Syllable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenInstrument {
    name: Instrument,
    /// The note and the seconds of each sample.
    takes: Vec<(Pitch, f32)>,
    damping: Option<f32>,
    parts: Vec<Part>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenVoice {
    species: String,
    parts: Vec<Part>,
    calls: Vec<Vec<Syllable>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenMurmurs {
    purr: (Vec<Part>, Vec<Syllable>),
    munch: (Vec<Part>, Vec<Syllable>),
}

pub fn read_instruments(source: &str) -> Result<Vec<Recipe>, Fault> {
    let mut recipes = Vec::new();
    for WrittenInstrument { name, takes, damping, parts } in from_ron::<Vec<_>>("instruments.ron", source)? {
        recipes.extend(takes.into_iter().map(|(root, seconds)| Recipe {
            source: Source::Instrument(name),
            root,
            damping,
            parts: parts.clone(),
            syllables: vec![Syllable(0.0, root, seconds)],
        }));
    }
    Ok(recipes)
}

/// Reads a recipe for each call of each voice. Fails with the name of any species that has no voice.
pub fn read_voices(source: &str) -> Result<Vec<Recipe>, Fault> {
    const FILE: &str = "voices.ron";
    let mut recipes = Vec::new();
    for WrittenVoice { species: name, parts, calls } in from_ron::<Vec<_>>(FILE, source)? {
        let fault = |flaw: &str| Fault::in_file(FILE, format!("`{name}` {flaw}"));
        let species = SpeciesId::named(&name).ok_or_else(|| fault("is not in species.ron"))?;
        if calls.len() != usize::from(VARIANTS) || calls.iter().any(Vec::is_empty) {
            return Err(fault(&format!("needs {VARIANTS} calls, each of a syllable or more")));
        }
        recipes.extend((0..).zip(calls).map(|(variant, syllables)| Recipe {
            source: Source::Call(species, variant),
            root: syllables[0].1,
            damping: None,
            parts: parts.clone(),
            syllables,
        }));
    }
    match SpeciesId::all().find(|&species| recipes.iter().all(|recipe| recipe.source != Source::Call(species, 0))) {
        Some(mute) => Err(Fault::in_file(FILE, format!("`{}` has no voice", mute.get().name))),
        None => Ok(recipes),
    }
}

/// Reads a recipe for each species' purr and munch. Fails with the name of any species that lacks one.
pub fn read_murmurs(source: &str) -> Result<Vec<Recipe>, Fault> {
    const FILE: &str = "murmurs.ron";
    let mut written: BTreeMap<String, WrittenMurmurs> = from_ron(FILE, source)?;
    let mut recipes = Vec::new();
    for species in SpeciesId::all() {
        let name = &species.get().name;
        let fault = || Fault::in_file(FILE, format!("`{name}` needs a purr and a munch, each of a syllable or more"));
        let WrittenMurmurs { purr, munch } = written.remove(name).ok_or_else(fault)?;
        for (source, (parts, syllables)) in [(Source::Purr(species), purr), (Source::Munch(species), munch)] {
            let root = syllables.first().ok_or_else(fault)?.1;
            recipes.push(Recipe { source, root, damping: None, parts, syllables });
        }
    }
    Ok(recipes)
}
