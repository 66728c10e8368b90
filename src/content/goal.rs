//! What a day asks of the player.

use super::{Feat, SpeciesId};
use serde::Deserialize;

/// The most lines on one of the keeper's cards.
pub const MAX_LINES: usize = 3;
/// The number of scarf patterns, and so the most families that are out at once.
pub const SCARVES: usize = 6;
pub const PHASES: usize = 3;

/// What earns each of the three stars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goals {
    pub goal: Goal,
    pub star_score: u32,
    pub feat: Feat,
}

/// What passes a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Score this quota by sundown.
    Points(u32),
    /// Fill this many of the keeper's cards by sundown.
    Orders(u32),
    /// Bring this many babies home with their own mothers by sundown.
    Reunite(u32),
    /// Bring everyone home from a still field in this many hauls.
    Riddle(u32),
    /// Have any of this many snacks left at sundown.
    Guard(u32),
    Boss(Boss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boss {
    pub species: SpeciesId,
    pub is_young: bool,
    /// The species of his guards and his followers.
    pub company: SpeciesId,
    /// Each phase's trial, and how many times it must be done.
    pub phases: [(Trial, u32); PHASES],
}

/// The move that one phase of a boss calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Trial {
    /// Ring him between his charges.
    Chase,
    /// Rope his guards or lead them off, and then ring him.
    Escort,
    /// Lead him to a spot with a treat.
    Lure,
    /// Go round and round him, before the coils come undone.
    Coil,
    /// Ring him with the whole file that follows him.
    Parade,
}

impl Goals {
    /// Returns the score that passes the day, if a score does.
    pub fn quota(self) -> Option<u32> {
        if let Goal::Points(quota) = self.goal { Some(quota) } else { None }
    }
}

impl Goal {
    /// Returns the name that `state` gives it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Points(_) => "points",
            Self::Orders(_) => "orders",
            Self::Reunite(_) => "reunite",
            Self::Riddle(_) => "riddle",
            Self::Guard(_) => "guard",
            Self::Boss(_) => "boss",
        }
    }
}

impl Trial {
    /// Returns the name that `state` gives it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Chase => "chase",
            Self::Escort => "escort",
            Self::Lure => "lure",
            Self::Coil => "coil",
            Self::Parade => "parade",
        }
    }
}
