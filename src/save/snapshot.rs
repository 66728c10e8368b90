//! An unfinished round as plain state, which outlives a change of rules as a replay would not.
//!
//! Ropes are not in it: fingers do not survive a kill. Animals in a knot are saved loose.

// nanoserde's derive for an `Option` is written in a way that this lint dislikes.
#![allow(clippy::question_mark)]

use super::pasture::PastureRecord;
use super::{ActorRecord, capped};
use crate::content::{Level, SpeciesId, content};
use crate::dice::Dice;
use crate::lasso::{Round, Tally};
use nanoserde::{DeJson, SerJson};
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct RoundRecord {
    pub level: String,
    /// The text of a level that is not built in.
    level_source: Option<String>,
    is_longer: bool,
    seed: u64,
    rolls: u64,
    /// This and the other times are in steps of 10 ms.
    clock: u32,
    waves_sent: u32,
    wave_in: u32,
    overrun: u32,
    /// One for each player.
    tallies: Vec<TallyRecord>,
    pasture: PastureRecord,
    pub actors: Vec<ActorRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
struct TallyRecord {
    /// By the species' name.
    caught: Vec<(String, u32)>,
    score: u32,
    streak: u32,
    longest_streak: u32,
    largest_loop: u32,
    largest_lured: u32,
    largest_haul: u32,
    richest_haul: u32,
    most_kinds: u32,
    combos: u32,
    caught_frozen: u32,
    has_hugged: bool,
    has_used_two_ropes: bool,
}

impl RoundRecord {
    pub fn of(round: &Round, actors: Vec<ActorRecord>) -> Self {
        Self {
            level: round.level.id.clone(),
            level_source: content().level(&round.level.id).is_none().then(|| round.level.source.clone()),
            is_longer: round.level.is_longer,
            seed: round.dice.seed(),
            rolls: round.dice.rolls(),
            clock: round.clock,
            waves_sent: round.waves_sent as u32,
            wave_in: round.wave_in,
            overrun: round.overrun,
            tallies: round.sides.iter().map(|side| TallyRecord::of(&side.tally)).collect(),
            pasture: PastureRecord::of(&round.pasture),
            actors,
        }
    }

    /// `None` if it names a level or a species that this version lacks, or has no time left in it.
    pub fn restore(&self) -> Option<Round> {
        let level = match &self.level_source {
            Some(source) => Arc::new(Level::from_source(&self.level, source).ok()?),
            None => content().level(&self.level)?.clone(),
        };
        let level = if self.is_longer { Arc::new(level.longer()) } else { level };
        let mut round = Round::empty(level, Dice::resumed(self.seed, self.rolls));
        round.clock = self.clock;
        round.waves_sent = self.waves_sent as usize;
        round.wave_in = self.wave_in;
        round.overrun = capped(self.overrun);
        for (side, tally) in round.sides.iter_mut().zip(&self.tallies) {
            side.tally = tally.restore()?;
        }
        self.pasture.restore(&mut round.pasture)?;
        (!round.is_over()).then_some(round)
    }
}

impl TallyRecord {
    fn of(tally: &Tally) -> Self {
        let caught = SpeciesId::all().map(|species| (species, tally.caught[species.0])).filter(|&(_, count)| count > 0);
        Self {
            caught: caught.map(|(species, count)| (species.get().name.clone(), count)).collect(),
            score: tally.score,
            streak: tally.streak,
            longest_streak: tally.longest_streak,
            largest_loop: tally.largest_loop,
            largest_lured: tally.largest_lured,
            largest_haul: tally.largest_haul,
            richest_haul: tally.richest_haul,
            most_kinds: tally.most_kinds,
            combos: tally.combos,
            caught_frozen: tally.caught_frozen,
            has_hugged: tally.has_hugged,
            has_used_two_ropes: tally.has_used_two_ropes,
        }
    }

    fn restore(&self) -> Option<Tally> {
        let mut tally = Tally {
            caught: Default::default(),
            score: self.score,
            streak: self.streak,
            longest_streak: self.longest_streak,
            largest_loop: self.largest_loop,
            largest_lured: self.largest_lured,
            largest_haul: self.largest_haul,
            richest_haul: self.richest_haul,
            most_kinds: self.most_kinds,
            combos: self.combos,
            caught_frozen: self.caught_frozen,
            has_hugged: self.has_hugged,
            has_used_two_ropes: self.has_used_two_ropes,
        };
        for (name, count) in &self.caught {
            tally.caught[SpeciesId::named(name)?.0] = *count;
        }
        Some(tally)
    }
}
