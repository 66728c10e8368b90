//! Where a screen can ask to go.

use super::ResultSummary;
use crate::campaign::{self, GameId, Next};
use crate::save::Save;

pub enum Go {
    /// Leaves every screen on the stack for this one.
    To(Destination),
    /// Opens a screen over this one, which waits under it.
    Push(Overlay),
    /// Goes back to the screen under this one.
    Pop,
    /// Puts the pause pen over the game that is in play.
    Pause,
    Quit,
}

pub enum Destination {
    Title,
    Map,
    MoreGames,
    Credits,
    /// The settings, with the title under them.
    Settings,
    TouchTest,
    Album,
    Results(Box<ResultSummary>),
    /// A new game, played from its start.
    Game(GameId),
    /// The unfinished game in the save.
    Unfinished(Entry),
}

/// A screen that opens over another, and leads back to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Settings,
    Licences,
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
    /// Starts a game, unless it is the one that was left unfinished: that is picked up, not thrown away.
    pub fn play_or_pick_up(game: GameId, save: &Save) -> Self {
        if campaign::is_unfinished(save, game.as_str()) { Self::Unfinished(Entry::Paused) } else { Self::Game(game) }
    }
}

impl From<Next> for Destination {
    fn from(next: Next) -> Self {
        match next {
            Next::Game(game) => Self::Game(game),
            Next::Map => Self::Map,
            Next::Credits => Self::Credits,
        }
    }
}
