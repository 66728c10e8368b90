//! Where a screen can ask to go.

use super::{Boast, ResultSummary};
use crate::campaign::{GameId, Next, Rewards};
use crate::content::{Season, SpeciesId};
use crate::date::Date;

pub enum Go {
    /// Leaves every screen on the stack for this one.
    To(Destination),
    /// Opens a screen over this one, which waits under it.
    Push(Overlay),
    /// Goes back to the screen under this one.
    Pop,
    /// Puts the pause pen over the game that is in play.
    Pause,
    /// Starts the paused game again, in a way that can be undone.
    Retry,
    /// Stays here, and puts a daily roundup's line on the clipboard.
    Copy(Boast),
    Quit,
}

pub enum Destination {
    Title,
    Map,
    /// The map, open at this season.
    MapAt(Season),
    /// A species' pen, to be played with.
    Zoo(SpeciesId),
    MoreGames,
    Credits,
    /// The story that closes a season, and where it then leads.
    Closing(Season, Next),
    /// The settings, with the title under them.
    Settings,
    TouchTest,
    /// The album, with the title under it.
    Album,
    /// The calendar at this date, with the title under it.
    Calendar(Date),
    Results(Box<ResultSummary>),
    /// A new game, played from its start.
    Game(GameId),
    /// A game that the player has chosen. It is picked up if it was left unfinished, and otherwise starts.
    Chosen(GameId),
    /// The game that was last played, which is unfinished.
    LastGame(Entry),
}

/// A screen that opens over another, and leads back to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Settings,
    Languages,
    Licences,
    Album,
    /// The album, open at its page of gifts.
    Gifts,
    Calendar,
}

/// How a game that was put away comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// It waits under the pause pen.
    Paused,
    /// It goes on by itself, after the resume dial.
    Resuming,
}

impl Destination {
    /// Returns the way from a game's results to `next`, which is by the season's story if the game closed a season.
    pub fn after(rewards: &Rewards, next: Next) -> Self {
        match rewards.closes {
            Some(season) => Self::Closing(season, next),
            None => next.into(),
        }
    }
}

impl From<Next> for Destination {
    fn from(next: Next) -> Self {
        match next {
            Next::Game(game) => Self::Chosen(game),
            Next::Map => Self::Map,
            Next::Calendar(date) => Self::Calendar(date),
            Next::Credits => Self::Credits,
        }
    }
}
