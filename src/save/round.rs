//! An unfinished round as plain state, which outlives a change of rules as a replay would not.
//!
//! Ropes are not in it: fingers do not survive a kill. Animals in a knot are saved loose.

// nanoserde's derive for an `Option` is written in a way that this lint dislikes.
#![allow(clippy::question_mark)]

use super::pasture::PastureRecord;
use super::tally::TallyRecord;
use super::{ActorRecord, capped};
use crate::content::{Level, content};
use crate::dice::Dice;
use crate::lasso::{Progress, Round, Tally};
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
    /// How much of the day has gone. This and the other times are in steps of 10 ms.
    clock: u32,
    waves_sent: u32,
    wave_in: u32,
    overrun: u32,
    /// A tally for each player.
    tallies: Vec<TallyRecord>,
    pasture: PastureRecord,
    pub actors: Vec<ActorRecord>,
}

impl RoundRecord {
    pub fn of(round: &Round, actors: Vec<ActorRecord>) -> Self {
        Self {
            level: round.level().id.clone(),
            level_source: content().level(&round.level().id).is_none().then(|| round.level().source.clone()),
            is_longer: round.level().is_longer,
            seed: round.dice().seed(),
            rolls: round.dice().rolls(),
            clock: round.progress().clock,
            waves_sent: round.progress().waves_sent as u32,
            wave_in: round.progress().wave_in,
            overrun: round.progress().overrun,
            tallies: round.sides().iter().map(|side| TallyRecord::of(&side.tally)).collect(),
            pasture: PastureRecord::of(round.pasture()),
            actors,
        }
    }

    /// Rebuilds the round. Returns `None` if it names a level or a species that this version lacks, or has no
    /// time left in it.
    pub fn restore(&self) -> Option<Round> {
        let level = match &self.level_source {
            Some(source) => Arc::new(Level::from_saved(&self.level, source, Default::default()).ok()?),
            None => content().level(&self.level)?.clone(),
        };
        let level = if self.is_longer { Arc::new(level.longer()) } else { level };
        let tallies = self.tallies.iter().take(level.rules.players).map(TallyRecord::restore);
        let tallies: Vec<Tally> = tallies.collect::<Option<_>>()?;
        let pasture = self.pasture.restore(&level.patches)?;
        let progress = Progress {
            clock: self.clock,
            waves_sent: self.waves_sent as usize,
            wave_in: self.wave_in,
            overrun: capped(self.overrun),
        };
        let round = Round::resumed(level, Dice::resumed(self.seed, self.rolls), pasture, &tallies, progress);
        (!round.is_over()).then_some(round)
    }
}
