//! An unfinished round as plain state, which outlives a change of rules as a replay would not.
//!
//! Ropes are not in it: fingers do not survive a kill. Animals in a knot are saved loose.

// nanoserde's derive for an `Option` is written in a way that this lint dislikes.
#![allow(clippy::question_mark)]

use crate::content::{Level, SpeciesId, content};
use crate::dice::Dice;
use crate::lasso::{Animal, Gait, Herd, Pasture, Round, Tally};
use glam::Vec2;
use nanoserde::{DeJson, SerJson};
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct RoundRecord {
    pub level: String,
    /// The text of a level that is not built in.
    level_source: Option<String>,
    seed: u64,
    rolls: u64,
    /// This and the other times are in steps of 10 ms.
    clock: u32,
    waves_sent: u32,
    wave_in: u32,
    score: u32,
    caught: u32,
    streak: u32,
    largest_loop: u32,
    largest_haul: u32,
    combos: u32,
    next_id: u32,
    herds: Vec<HerdRecord>,
    animals: Vec<AnimalRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
struct HerdRecord {
    id: u32,
    species: String,
    gait: String,
    steps_left: u32,
    heading: [f32; 2],
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
struct AnimalRecord {
    id: u32,
    species: String,
    herd: Option<u32>,
    at: [f32; 2],
    velocity: [f32; 2],
    landing: u32,
}

const GAITS: [(Gait, &str); 3] = [(Gait::Resting, "resting"), (Gait::Telling, "telling"), (Gait::Walking, "walking")];

impl RoundRecord {
    pub fn of(round: &Round) -> Self {
        let Tally { score, caught, streak, largest_loop, largest_haul, combos } = round.tally;
        Self {
            level: round.level.id.clone(),
            level_source: content().level(&round.level.id).is_none().then(|| round.level.source.clone()),
            seed: round.dice.seed(),
            rolls: round.dice.rolls(),
            clock: round.clock,
            waves_sent: round.waves_sent as u32,
            wave_in: round.wave_in,
            score,
            caught,
            streak,
            largest_loop,
            largest_haul,
            combos,
            next_id: round.pasture.next_id,
            herds: round.pasture.herds.iter().map(HerdRecord::of).collect(),
            animals: round.pasture.animals.iter().map(AnimalRecord::of).collect(),
        }
    }

    /// `None` if it names a level or a species that this version lacks, or has no time left in it.
    pub fn restore(&self) -> Option<Round> {
        let level = match &self.level_source {
            Some(source) => Arc::new(Level::from_source(&self.level, source).ok()?),
            None => content().level(&self.level)?.clone(),
        };
        let Self { score, caught, streak, largest_loop, largest_haul, combos, .. } = *self;
        let mut round = Round::empty(level);
        round.dice = Dice::resumed(self.seed, self.rolls);
        round.clock = self.clock;
        round.waves_sent = self.waves_sent as usize;
        round.wave_in = self.wave_in;
        round.tally = Tally { score, caught, streak, largest_loop, largest_haul, combos };
        round.pasture = Pasture {
            herds: self.herds.iter().map(HerdRecord::restore).collect::<Option<_>>()?,
            animals: self.animals.iter().map(AnimalRecord::restore).collect::<Option<_>>()?,
            next_id: self.next_id,
        };
        (!round.is_over()).then_some(round)
    }
}

impl HerdRecord {
    fn of(herd: &Herd) -> Self {
        Self {
            id: herd.id,
            species: herd.species.get().name.clone(),
            gait: GAITS.iter().filter(|(gait, _)| *gait == herd.gait).map(|(_, name)| *name).collect(),
            steps_left: herd.steps_left,
            heading: herd.heading.into(),
        }
    }

    fn restore(&self) -> Option<Herd> {
        Some(Herd {
            id: self.id,
            species: SpeciesId::named(&self.species)?,
            gait: GAITS.iter().find(|(_, name)| *name == self.gait).map_or(Gait::Resting, |(gait, _)| *gait),
            steps_left: self.steps_left,
            heading: finite(self.heading)?,
        })
    }
}

impl AnimalRecord {
    fn of(animal: &Animal) -> Self {
        Self {
            id: animal.id,
            species: animal.species.get().name.clone(),
            herd: animal.herd,
            at: animal.at.into(),
            velocity: animal.velocity.into(),
            landing: animal.landing,
        }
    }

    fn restore(&self) -> Option<Animal> {
        Some(Animal {
            id: self.id,
            species: SpeciesId::named(&self.species)?,
            herd: self.herd,
            at: finite(self.at)?,
            velocity: finite(self.velocity)?,
            knot: None,
            landing: self.landing,
        })
    }
}

fn finite(pair: [f32; 2]) -> Option<Vec2> {
    Some(Vec2::from(pair)).filter(|vector| vector.is_finite())
}
