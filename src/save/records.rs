//! The player's progress and settings.
//!
//! These names are the save format. Every field has a default, so adding one needs no migration.

// nanoserde's derive for an `Option` is written in a way that this lint dislikes.
#![allow(clippy::question_mark)]

use super::RoundRecord;
use crate::content::content;
use nanoserde::{DeJson, SerJson};

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
pub struct Save {
    #[nserde(default)]
    pub levels: Vec<LevelRecord>,
    #[nserde(default)]
    pub settings: Settings,
    /// The round that was left unfinished.
    pub round: Option<RoundRecord>,
}

/// The best of every try at one level. Stars from different tries add up.
#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
pub struct LevelRecord {
    pub level: String,
    /// For the quota, the higher score and the feat.
    #[nserde(default)]
    pub stars: [bool; 3],
    #[nserde(default)]
    pub best: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson)]
pub struct Settings {
    #[nserde(default)]
    pub reduced_motion: bool,
    #[nserde(default)]
    pub left_handed: bool,
}

impl LevelRecord {
    pub fn star_count(&self) -> usize {
        self.stars.iter().filter(|&&won| won).count()
    }
}

impl Save {
    pub fn level(&self, id: &str) -> Option<&LevelRecord> {
        self.levels.iter().find(|record| record.level == id)
    }

    pub fn stars(&self, id: &str) -> usize {
        self.level(id).map_or(0, LevelRecord::star_count)
    }

    /// Keeps the better of `result` and what is known of its level.
    pub fn absorb(&mut self, result: &LevelRecord) {
        match self.levels.iter_mut().find(|record| record.level == result.level) {
            Some(record) => {
                record.stars = std::array::from_fn(|star| record.stars[star] || result.stars[star]);
                record.best = record.best.max(result.best);
            }
            None => self.levels.push(result.clone()),
        }
    }

    /// The index of the first day that has not been passed.
    pub fn next_day(&self) -> Option<usize> {
        content().days.iter().position(|day| self.stars(&day.id) == 0)
    }

    /// Whether the day with this index may be played.
    pub fn is_unlocked(&self, day: usize) -> bool {
        content().days[day.saturating_sub(1)..=day].iter().any(|day| self.stars(&day.id) > 0) || day == 0
    }
}
