//! What the results screen tells, whichever game it follows.

use crate::screens::{Destination, GameId};

pub struct ResultSummary {
    /// What Retry starts.
    pub game_id: GameId,
    /// Where Next leads.
    pub next: Destination,
    /// An easier try, for a player who has failed twice.
    pub longer_day: Option<GameId>,
    /// The rigs of those who were brought home, by name.
    pub dancers: Vec<&'static str>,
    pub heading: String,
    /// The large number.
    pub figure: u32,
    pub caught: u32,
    /// The line under the number, and whether it is to be celebrated.
    pub note: String,
    pub is_news: bool,
    /// At most three.
    pub goals: Vec<Goal>,
    /// `None` where there are none to win.
    pub stars: Option<usize>,
}

pub struct Goal {
    pub words: String,
    /// How far the player came.
    pub figure: Option<u32>,
    pub is_met: bool,
}

impl ResultSummary {
    /// With nothing yet to tell.
    pub fn new(game_id: GameId, next: Destination, dancers: Vec<&'static str>) -> Self {
        Self {
            game_id,
            next,
            longer_day: None,
            dancers,
            heading: String::new(),
            figure: 0,
            caught: 0,
            note: String::new(),
            is_news: false,
            goals: Vec::new(),
            stars: None,
        }
    }

    pub fn is_happy(&self) -> bool {
        self.stars != Some(0)
    }
}
