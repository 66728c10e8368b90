//! The player's progress and settings.
//!
//! The fields of the records that derive `SerJson` are keys in the file. Each has a default, so adding one needs no
//! migration.

use super::{Keepsakes, RoundRecord, Stamp, TableRecord};
use crate::date::Date;
use nanoserde::{DeJson, SerJson};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// The game speeds that a player can choose from, in percent, and the distance between them.
pub const SPEEDS: RangeInclusive<u32> = 50..=100;
pub const SPEED_NOTCH: u32 = 10;
pub const STAMPEDES_KEPT: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save {
    pub levels: Vec<LevelRecord>,
    pub settings: Settings,
    /// The tag of the language that the player chose, or `None` to follow the device.
    pub language: Option<String>,
    /// The names of the species that have been seen on the field.
    pub met: Vec<String>,
    /// The names of those whose bubble has been seen.
    pub introduced: Vec<String>,
    /// The names of the lessons that the player no longer needs to be shown.
    pub lessons: Vec<String>,
    pub keepsakes: Keepsakes,
    /// The best of each daily roundup that has been played to its end. They count toward nothing else.
    pub stamps: BTreeMap<Date, Stamp>,
    /// The best few scores of the stampede, highest first.
    pub stampedes: Vec<u32>,
    /// How many times running each day has been failed, by its id.
    pub setbacks: BTreeMap<String, u32>,
    /// How many racks have been broken in each kind of eight-ball, by the game's id.
    pub breaks: BTreeMap<String, u32>,
    /// How many games have been dealt by chance. It seeds the next, so that each is dealt anew.
    pub deals: u64,
    /// Each level's and mode's unfinished game, by its id. They are shared, so that copying the save is cheap.
    pub unfinished: BTreeMap<String, Arc<Unfinished>>,
    /// The id of the game that was last on screen, whether or not it has ended.
    pub last_played: Option<String>,
    /// Whether the player left that game by choice, and so is not put back in it at launch.
    pub is_set_aside: bool,
}

/// A game that was left before its end.
#[derive(Clone, Debug, PartialEq)]
pub enum Unfinished {
    Round(RoundRecord),
    Table(TableRecord),
}

impl Unfinished {
    /// Returns the id of the game's level or table.
    pub fn level(&self) -> &str {
        match self {
            Self::Round(round) => &round.level,
            Self::Table(table) => &table.level,
        }
    }
}

/// The best of every try at one level. Stars from different tries add up.
#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
pub struct LevelRecord {
    pub level: String,
    /// The stars for the quota, the higher score and the feat. The feat may be done before the quota is met.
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
    /// The game speed as it was saved, which may be out of range. Read it through [`Settings::speed`].
    #[nserde(default_with = "full_speed")]
    pub(super) speed: u32,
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
    /// Returns how fast the field runs, in percent. It is within [`SPEEDS`] whatever a save says.
    pub fn speed(&self) -> u32 {
        self.speed.clamp(*SPEEDS.start(), *SPEEDS.end())
    }

    pub fn set_speed(&mut self, percent: u32) {
        self.speed = percent.clamp(*SPEEDS.start(), *SPEEDS.end());
    }
}

impl LevelRecord {
    /// Returns how many stars have been won. None counts until the level has been passed.
    pub fn star_count(&self) -> usize {
        self.stamp().star_count()
    }

    /// Returns its stars and its score, which keep the same rules as a date's.
    fn stamp(&self) -> Stamp {
        Stamp { stars: self.stars, best: self.best }
    }
}

impl From<Unfinished> for Save {
    /// Makes the save of a new player who is in the middle of this game.
    fn from(game: Unfinished) -> Self {
        let id = game.level().to_owned();
        Self { unfinished: [(id.clone(), Arc::new(game))].into(), last_played: Some(id), ..Self::default() }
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
                let mut both = record.stamp();
                both.absorb(result.stamp());
                (record.stars, record.best) = (both.stars, both.best);
            }
            None => self.levels.push(result.clone()),
        }
    }
}
