//! Plans two ropes, drawn at once, round two herds of different species.

use super::twins::Twins;
use crate::lab::{Animal, State};
use anyhow::{Result, bail};
use std::collections::BTreeMap;
use std::f32::consts::TAU;

/// How near a herd's animals are to its first, and how far outside them all the rope runs, in points.
const HERD_REACH: f32 = 110.0;
const ROPE_MARGIN: f32 = 20.0;
/// How fast a rope's ends flare outwards, in points per turn.
const FLARE: f32 = 80.0;
/// A sample comes every 8 ms, as on a 120 Hz screen, so most fall between the game's steps.
const SAMPLE_MILLIS: u32 = 8;
const SAMPLES_PER_TURN: u32 = 40;
/// A rope is drawn past a whole turn, so that it crosses itself.
const SAMPLES: u32 = 46;

pub struct RopingPlan {
    /// It ends with both fingers, 0 and 1, still down and each holding a herd.
    pub ropes: String,
    pub lifts: String,
    /// How many are held, of each species.
    pub held: BTreeMap<String, usize>,
}

/// Tries one moment after another in the lab, until there is one at which both ropes catch.
pub fn plan(twins: &Twins<'_>) -> Result<RopingPlan> {
    const BETWEEN_TRIES_MILLIS: usize = 250;
    let moments = twins.foresee(&format!("state\nwait {BETWEEN_TRIES_MILLIS}\n").repeat(120))?;
    for (index, moment) in moments.iter().enumerate() {
        let Some(rings) = two_rings(moment) else { continue };
        let both = |word: &str, sample| -> String {
            let line = |(finger, ring): (usize, &Ring)| format!("{word} {finger} {}\n", ring.point(sample));
            rings.iter().enumerate().map(line).collect()
        };
        let moves: String =
            (1..=SAMPLES).map(|sample| format!("wait {SAMPLE_MILLIS}\n{}", both("move", sample))).collect();
        let ropes = format!("wait {}\n{}{moves}wait 200\n", index * BETWEEN_TRIES_MILLIS, both("down", 0));
        let end = twins.foresee(&format!("{ropes}state\n"))?.pop().unwrap_or_default();
        let mut held = BTreeMap::new();
        for animal in end.animals.into_iter().filter(|animal| animal.held) {
            *held.entry(animal.species).or_default() += 1;
        }
        if end.fingers == 2 && held.values().filter(|&&count| count >= 2).count() == 2 {
            return Ok(RopingPlan { ropes, lifts: both("up", SAMPLES), held });
        }
    }
    bail!("{} never has two herds that plain rings can catch; give it another seed", super::LEVEL)
}

fn two_rings(state: &State) -> Option<[Ring; 2]> {
    let first = state.animals.first()?;
    let other = state.animals.iter().find(|animal| animal.species != first.species)?;
    Some([first, other].map(|animal| Ring::round_herd_of(animal, &state.animals)))
}

struct Ring {
    centre: [f32; 2],
    radius: f32,
}

impl Ring {
    fn round_herd_of(first: &Animal, animals: &[Animal]) -> Self {
        let distance = |a: [f32; 2], b: [f32; 2]| (a[0] - b[0]).hypot(a[1] - b[1]);
        let is_kin = |animal: &&Animal| animal.species == first.species && distance(animal.at, first.at) <= HERD_REACH;
        let herd: Vec<_> = animals.iter().filter(is_kin).map(|animal| animal.at).collect();
        let centre = [0, 1].map(|axis| herd.iter().map(|at| at[axis]).sum::<f32>() / herd.len() as f32);
        Self { centre, radius: herd.iter().map(|&at| distance(at, centre)).fold(0.0, f32::max) + ROPE_MARGIN }
    }

    /// Returns a sample's place as a script's two words. Both ends flare outwards, so that they cross.
    fn point(&self, sample: u32) -> String {
        let turns = sample as f32 / SAMPLES_PER_TURN as f32;
        let radius = self.radius + FLARE * ((turns - 0.5).abs() - 0.4).max(0.0);
        let (sin, cos) = (turns * TAU).sin_cos();
        format!("{:.1} {:.1}", self.centre[0] + radius * cos, self.centre[1] + radius * sin)
    }
}
