//! The stops of the campaign, which are its days and its tables, and which of them are open.

use super::{GameId, is_unfinished, last_game};
use crate::content::{Season, content};
use crate::pool::PoolGameId;
use crate::save::Save;

const STARS_PER_STOP: usize = 3;

/// A stop, by its index among the days or among the tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Day(usize),
    Table(usize),
}

impl Stop {
    pub fn days() -> impl Iterator<Item = Self> + Clone {
        (0..content().days.len()).map(Self::Day)
    }

    pub fn tables() -> impl Iterator<Item = Self> + Clone {
        (0..content().tables.len()).map(Self::Table)
    }

    /// Returns every day, and then every table.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::days().chain(Self::tables())
    }

    pub fn of_season(season: Season) -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(move |stop| stop.season() == season)
    }

    /// Returns the stop whose level has this id.
    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|stop| stop.id() == id)
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Day(day) => &content().days[day].id,
            Self::Table(table) => content().tables[table].id,
        }
    }

    /// Returns the number that the player knows the stop by. Days and tables each count from 1.
    pub fn number(self) -> usize {
        let (Self::Day(index) | Self::Table(index)) = self;
        index + 1
    }

    pub fn game(self) -> GameId {
        match self {
            Self::Day(day) => GameId::Field(content().days[day].clone()),
            Self::Table(table) => GameId::Pool(PoolGameId::Bedtime(table)),
        }
    }

    /// Returns the index of this day, or of the day that this table branches from.
    pub fn day(self) -> usize {
        match self {
            Self::Day(day) => day,
            Self::Table(table) => content().tables[table].day,
        }
    }

    pub fn season(self) -> Season {
        content().days[self.day()].season
    }

    /// Whether it is the last day of its season.
    pub fn is_finale(self) -> bool {
        matches!(self, Self::Day(day) if content().days.get(day + 1).is_none_or(|next| next.season != self.season()))
    }

    pub fn stars(self, save: &Save) -> usize {
        save.stars(self.id())
    }

    pub fn is_passed(self, save: &Save) -> bool {
        self.stars(save) > 0
    }

    /// Whether the player may start it from the map. An unfinished game is open, however it was reached.
    pub fn is_open(self, save: &Save) -> bool {
        let is_earned = match self {
            Self::Day(day) => day == 0 || Self::Day(day - 1).is_passed(save) || self.is_passed(save),
            Self::Table(table) => Self::Day(content().tables[table].opens_after).is_passed(save),
        };
        is_earned || is_unfinished(save, self.id())
    }

    /// Returns whether it is a day that is open, and has yet to be passed.
    pub fn is_waiting(self, save: &Save) -> bool {
        matches!(self, Self::Day(_)) && self.is_open(save) && !self.is_passed(save)
    }
}

/// Returns the first day that has not been passed.
pub fn next_day(save: &Save) -> Option<Stop> {
    Stop::days().find(|day| !day.is_passed(save))
}

/// Whether the last day has been passed, which opens the credits.
pub fn is_won(save: &Save) -> bool {
    Stop::days().last().is_some_and(|day| day.is_passed(save))
}

/// Whether the player has yet to clear any table, and so is still taught the controls.
pub fn is_new_to_bedtime(save: &Save) -> bool {
    !Stop::tables().any(|table| table.is_passed(save))
}

/// Returns where the player has got to: the unfinished stop, or else the next day, or else the last one.
pub fn current_stop(save: &Save) -> Stop {
    let unfinished = last_game(save).and_then(|game| Stop::named(game.level()));
    unfinished.or(next_day(save)).unwrap_or(Stop::Day(content().days.len() - 1))
}

pub fn stars_won(save: &Save) -> usize {
    Stop::all().map(|stop| stop.stars(save)).sum()
}

pub fn stars_on_offer() -> usize {
    Stop::all().count() * STARS_PER_STOP
}
