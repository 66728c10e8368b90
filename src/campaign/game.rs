//! Naming a game, and starting it with the right seed.

use crate::content::{Daily, Goal, Level, Season, content};
use crate::date::Date;
use crate::lasso::{Assists, Round};
use crate::pool::eight_ball::Player;
use crate::pool::{PoolGameId, PoolMatch};
use crate::save::Save;
use std::sync::Arc;

/// Something that can be played.
#[derive(Clone, Debug, PartialEq)]
pub enum GameId {
    Field(Arc<Level>),
    Pool(PoolGameId),
}

/// A game in progress.
pub enum Game {
    Field(Box<Round>),
    Pool(Box<PoolMatch>),
}

impl GameId {
    /// Returns the built-in game that scripts and saves know by this id.
    pub fn named(id: &str) -> Option<Self> {
        let daily = || Daily::date_of(id).map(Self::daily);
        content().level(id).cloned().map(Self::Field).or_else(daily).or_else(|| PoolGameId::named(id).map(Self::Pool))
    }

    pub fn daily(date: Date) -> Self {
        Self::Field(Arc::new(Daily::of(date).level()))
    }

    /// Returns the game's date, if it is a daily roundup.
    pub fn date(&self) -> Option<Date> {
        Daily::date_of(self.as_str())
    }

    /// Returns the id that scripts and saves know the game by.
    pub fn as_str(&self) -> &str {
        match self {
            Self::Field(level) => &level.id,
            Self::Pool(game) => game.as_str(),
        }
    }

    /// Returns what passes the game, if it is a day.
    pub fn goal(&self) -> Option<Goal> {
        if let Self::Field(level) = self { level.goal() } else { None }
    }

    /// Returns the season that the game is set in. A Bedtime table has the season of the day that it branches from.
    pub fn season(&self) -> Season {
        match *self {
            Self::Field(ref level) => level.season,
            Self::Pool(PoolGameId::Bedtime(table)) => content().days[content().tables[table].day].season,
            Self::Pool(PoolGameId::EightBall(_)) => Season::Summer,
        }
    }
}

/// Starts a game from its beginning. A day or a table is the same at every try, and any other game is dealt anew.
pub fn start(save: &mut Save, game: GameId) -> Game {
    match game {
        GameId::Field(level) => {
            let seed = if level.rules.is_random { deal(save) } else { level.seed };
            Game::Field(Box::new(Round::new(level, seed)))
        }
        GameId::Pool(id @ PoolGameId::Bedtime(_)) => Game::Pool(Box::new(PoolMatch::new(id, 0))),
        GameId::Pool(id @ PoolGameId::EightBall(_)) => {
            Game::Pool(Box::new(PoolMatch::broken_by(next_breaker(save, id), id, deal(save))))
        }
    }
}

/// Returns the player whose turn it is to break in this kind of eight-ball.
pub fn next_breaker(save: &Save, game: PoolGameId) -> Player {
    if save.breaks.get(game.as_str()).is_none_or(|racks| racks.is_multiple_of(2)) { Player::One } else { Player::Two }
}

/// Counts a rack as broken, so that the other player breaks the next.
pub fn count_break(save: &mut Save, game: PoolGameId) {
    let racks = save.breaks.entry(game.as_str().to_owned()).or_default();
    *racks = racks.wrapping_add(1);
}

/// Returns a seed that is different every time. It comes from the save, so a replay gets the same one.
fn deal(save: &mut Save) -> u64 {
    save.deals = save.deals.wrapping_add(1);
    save.deals
}

/// Returns the assists that the player has chosen in Settings.
pub fn assists(save: &Save) -> Assists {
    Assists { tap_to_lasso: save.settings.tap_to_lasso }
}
