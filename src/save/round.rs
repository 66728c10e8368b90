//! An unfinished round as plain state, which outlives a change of rules as a replay would not.
//!
//! Ropes are not in it: fingers do not survive a kill. Animals in a knot are saved loose.

use super::goal::{GoalRecord, PositionRecord};
use super::pasture::PastureRecord;
use super::tally::TallyRecord;
use super::{ActorRecord, capped};
use crate::content::{Level, Rules, content, first_source};
use crate::dice::Dice;
use crate::lasso::{Progress, Round, Tally, steps};
use nanoserde::{DeJson, SerJson};
use std::sync::Arc;

/// The time that is given to a round whose day has been made shorter than it had already lasted.
const SECONDS_TO_FINISH: f32 = 10.0;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct RoundRecord {
    pub level: String,
    /// The text and the rules of its level, so that the round outlives a change to them. Version 1 kept only the text,
    /// and only of a level that was not built in.
    level_source: Option<String>,
    rules: Option<Rules>,
    is_longer: bool,
    seed: u64,
    rolls: u64,
    /// How much of the day has gone. This and the other times are in steps of 10 ms.
    clock: u32,
    waves_sent: u32,
    wave_in: u32,
    overrun: u32,
    goal: Option<GoalRecord>,
    positions: Option<Vec<PositionRecord>>,
    /// A tally for each player.
    tallies: Vec<TallyRecord>,
    pasture: PastureRecord,
    pub actors: Vec<ActorRecord>,
}

impl RoundRecord {
    /// Whether the round is of this very level, and not of an earlier form of its file.
    pub fn is_of(&self, level: &Level) -> bool {
        self.level_source.as_ref() == Some(&level.source)
    }

    pub fn of(round: &Round, actors: Vec<ActorRecord>) -> Self {
        Self {
            level: round.level().id.clone(),
            level_source: Some(round.level().source.clone()).filter(|source| !source.is_empty()),
            rules: Some(round.rules()),
            is_longer: round.level().is_longer,
            seed: round.dice().seed(),
            rolls: round.dice().rolls(),
            clock: round.progress().clock,
            waves_sent: round.progress().waves_sent as u32,
            wave_in: round.progress().wave_in,
            overrun: round.progress().overrun,
            goal: GoalRecord::of(round.progress().goal),
            positions: Some(Vec::from_iter(round.positions().iter().map(PositionRecord::of)))
                .filter(|it| !it.is_empty()),
            tallies: round.sides().iter().map(|side| TallyRecord::of(&side.tally)).collect(),
            pasture: PastureRecord::of(round.pasture()),
            actors,
        }
    }

    /// Rebuilds the round. Returns `None` if it names a level or a species that this version lacks, or is over.
    pub fn restore(&self) -> Option<Round> {
        let todays = content().level(&self.level);
        let rules = self.rules.or(todays.map(|level| level.rules)).unwrap_or_default();
        let rules = Some(rules).filter(|rules| (1..=2).contains(&rules.players))?;
        let level = match self.level_source.as_deref().or_else(|| first_source(&self.level)) {
            Some(source) => Arc::new(Level::from_saved(&self.level, source, rules).ok()?),
            None => todays?.clone(),
        };
        let level = if self.is_longer { Arc::new(level.longer()) } else { level };
        let tallies = self.tallies.iter().take(level.rules.players).map(TallyRecord::restore);
        let tallies: Vec<Tally> = tallies.collect::<Option<_>>()?;
        let pasture = self.pasture.restore(level.terrain.clone())?;
        let progress = Progress {
            clock: match level.seconds.map(steps) {
                Some(length) if self.clock >= length => length.saturating_sub(steps(SECONDS_TO_FINISH)),
                _ => self.clock,
            },
            waves_sent: self.waves_sent as usize,
            wave_in: self.wave_in,
            overrun: capped(self.overrun),
            goal: self.goal.as_ref().map(GoalRecord::restore).unwrap_or_default(),
        };
        let round = Round::resumed(level, Dice::resumed(self.seed, self.rolls), pasture, &tallies, progress);
        let positions = self.positions.iter().flatten().filter_map(PositionRecord::restore);
        (!round.is_over()).then(|| round.with_positions(positions))
    }
}
