//! The switches that tell one game on the field from another. `assets/campaign.ron` sets them for each mode.
//!
//! An unfinished round keeps them in the save under these names, where one that is missing is off.

use nanoserde::{DeJson, SerJson};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, SerJson, DeJson)]
#[serde(default, deny_unknown_fields)]
#[nserde(default)]
pub struct Rules {
    /// The number of players: one, or two who sit at the ends of the field.
    pub players: usize,
    /// Whether each player has a score of their own, may steal the other's knots, and has more rope than they can use.
    pub is_contest: bool,
    /// Whether hauls earn points.
    pub is_scored: bool,
    /// Whether big hauls in a row add to the next haul's points.
    pub has_streak: bool,
    /// Whether there are a quota, a higher score and a feat to reach by sundown.
    pub has_goals: bool,
    /// Whether each round gets a new seed, and its waves come by chance and not in turn.
    pub is_random: bool,
    /// Whether waves come ever faster, until the field is overfull for long enough to end the round.
    pub can_overflow: bool,
    /// Whether a ghost finger teaches the level, and two failures offer a longer day.
    pub gives_help: bool,
}

impl Default for Rules {
    /// Returns the rules of a day, whether it is the campaign's or a player's own.
    fn default() -> Self {
        Self {
            players: 1,
            is_contest: false,
            is_scored: true,
            has_streak: true,
            has_goals: true,
            is_random: false,
            can_overflow: false,
            gives_help: true,
        }
    }
}
