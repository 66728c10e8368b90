//! What the results screen tells, whichever game it follows.

use crate::campaign::Rewards;
use crate::content::{RegularId, SpeciesId};
use crate::language::{Msg, Phrase};

pub struct ResultSummary {
    /// What Retry, Next and the offers of an easier try lead to.
    pub rewards: Rewards,
    pub dancers: Vec<SpeciesId>,
    /// The regular whom this game brought home.
    pub regular: Option<RegularId>,
    pub heading: Phrase,
    /// The large number on the card: the score or, in pool, the count of shots.
    pub figure: u32,
    /// What the large number counts, for the tree of controls.
    pub figure_label: Msg,
    pub caught: u32,
    /// The line under the number, and whether it is to be celebrated.
    pub note: Phrase,
    pub is_news: bool,
    /// The rows of goals. The card has room for three.
    pub goals: Vec<GoalRow>,
    /// The number of stars won, or `None` where there are none to win.
    pub stars: Option<usize>,
    /// Whether there is something to celebrate.
    pub is_happy: bool,
}

pub struct GoalRow {
    pub words: Phrase,
    /// How far the player came toward the goal, if that is a number.
    pub figure: Option<u32>,
    pub is_met: bool,
}
