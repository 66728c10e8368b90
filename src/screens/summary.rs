//! What the results screen tells, whichever game it follows.

use crate::campaign::Rewards;
use crate::content::SpeciesId;

pub struct ResultSummary {
    /// What Retry, Next and Longer day lead to.
    pub rewards: Rewards,
    pub dancers: Vec<SpeciesId>,
    pub heading: String,
    /// The large number.
    pub figure: u32,
    pub caught: u32,
    /// The line under the number, and whether it is to be celebrated.
    pub note: String,
    pub is_news: bool,
    /// The card has room for three.
    pub goals: Vec<GoalRow>,
    /// This is `None` where there are none to win.
    pub stars: Option<usize>,
}

pub struct GoalRow {
    pub words: String,
    /// How far the player came.
    pub figure: Option<u32>,
    pub is_met: bool,
}

impl ResultSummary {
    pub fn is_happy(&self) -> bool {
        self.stars != Some(0)
    }
}
