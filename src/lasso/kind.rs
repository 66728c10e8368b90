//! Which animals belong in one loop.

use crate::content::{MAX_SPECIES, Role, SCARVES, SpeciesId, Trial};

/// What sets an animal apart from the rest of its species.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    None,
    /// It wears the scarf of this pattern, which is below [`SCARVES`], and so does its mother or its baby.
    Scarf(usize),
    /// It is the boss, who is in a phase with this trial.
    Boss(Trial),
    /// It marches in the boss's file.
    Follower,
}

/// Animals of one kind share a loop, and come to one treat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Species(SpeciesId),
    /// The mother and the baby who wear the scarf of this pattern.
    Family(usize),
    /// The boss, with any followers.
    Boss,
}

impl Kind {
    /// Counts by kind are arrays of this length.
    pub(super) const COUNT: usize = MAX_SPECIES + SCARVES + 1;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        SpeciesId::all().map(Self::Species).chain((0..SCARVES).map(Self::Family)).chain([Self::Boss])
    }

    pub(super) fn index(self) -> usize {
        match self {
            Self::Species(species) => species.0,
            Self::Family(scarf) => MAX_SPECIES + scarf,
            Self::Boss => Self::COUNT - 1,
        }
    }

    /// Whether it fits in any loop.
    pub fn is_friend(self) -> bool {
        matches!(self, Self::Species(species) if species.get().role == Role::Friend)
    }
}
