//! The player's progress and settings.
//!
//! These names are the save format. Every field has a default, so adding one needs no migration.

// nanoserde's derive for an `Option` is written in a way that this lint dislikes.
#![allow(clippy::question_mark)]

use super::{RoundRecord, TableRecord};
use crate::content::content;
use nanoserde::{DeJson, SerJson};
use std::ops::RangeInclusive;

/// The game speeds that a player can choose from, in percent, and the distance between them.
pub const SPEEDS: RangeInclusive<u32> = 50..=100;
pub const SPEED_NOTCH: u32 = 10;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
pub struct Save {
    #[nserde(default)]
    pub levels: Vec<LevelRecord>,
    #[nserde(default)]
    pub settings: Settings,
    /// The names of the species that have been seen on the field.
    #[nserde(default)]
    pub met: Vec<String>,
    /// The best few scores of the stampede, highest first.
    #[nserde(default)]
    pub stampedes: Vec<u32>,
    /// The day that was last failed, and how many times running.
    pub setback: Option<(String, u32)>,
    /// Counts the games that are dealt by chance, so that each is dealt anew.
    #[nserde(default)]
    pub deals: u64,
    /// The round or the game of pool that was left unfinished. There is never one of each.
    pub round: Option<RoundRecord>,
    pub table: Option<TableRecord>,
    /// Whether the player left that game by choice, and so is not put back in it at launch.
    #[nserde(default)]
    pub is_set_aside: bool,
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

#[derive(Clone, Copy, Debug, PartialEq, SerJson, DeJson)]
pub struct Settings {
    #[nserde(default_with = "on")]
    pub music: bool,
    #[nserde(default_with = "on")]
    pub effects: bool,
    #[nserde(default_with = "on")]
    pub haptics: bool,
    #[nserde(default)]
    pub tap_to_lasso: bool,
    #[nserde(default)]
    pub reduced_motion: bool,
    #[nserde(default)]
    pub left_handed: bool,
    #[nserde(default)]
    pub larger_text: bool,
    /// See [`Settings::speed`].
    #[nserde(default_with = "full_speed")]
    speed: u32,
}

fn on() -> bool {
    true
}

fn full_speed() -> u32 {
    *SPEEDS.end()
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: true,
            effects: true,
            haptics: true,
            tap_to_lasso: false,
            reduced_motion: false,
            left_handed: false,
            larger_text: false,
            speed: full_speed(),
        }
    }
}

impl Settings {
    /// How fast the field runs, in percent. It is within [`SPEEDS`] whatever a save says.
    pub fn speed(&self) -> u32 {
        self.speed.clamp(*SPEEDS.start(), *SPEEDS.end())
    }

    pub fn set_speed(&mut self, percent: u32) {
        self.speed = percent.clamp(*SPEEDS.start(), *SPEEDS.end());
    }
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

    /// The id of the level or table that was left unfinished.
    pub fn unfinished(&self) -> Option<&str> {
        self.round.as_ref().map(|round| &*round.level).or(self.table.as_ref().map(|table| &*table.level))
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
