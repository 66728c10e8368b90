//! The one table of what a round counts, and the feats that a level can make of it.
//!
//! A new kind of feat needs a row here, the line of the rules that calls `Stats::note`, and a `feat-` message.

use super::{MAX_ANIMALS, MAX_KINDS, MAX_POINTS, SpeciesId};
use serde::Deserialize;

/// The highest goal that a feat may set when its count has no limit of its own.
const MAX_COUNT: usize = 999;

/// Makes an enum of the stats and one of the feats as level files write them, so that the two cannot drift apart.
macro_rules! stats {
    ($($(#[$meaning:meta])* $name:ident: $keeps:ident, $save_key:literal, $max_goal:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
        pub enum Stat {
            $($(#[$meaning])* $name),+
        }

        impl Stat {
            pub const ALL: &[Self] = &[$(Self::$name),+];
            const ROWS: &[Row] = &[$(Row { keeps: Keeps::$keeps, save_key: $save_key, max_goal: $max_goal }),+];
        }

        #[derive(Deserialize)]
        #[serde(rename = "Feat")]
        pub(super) enum WrittenFeat {
            $($name(u32),)+
            Catch(String, u32),
        }

        impl WrittenFeat {
            /// Makes a [`Feat`] of what was written. `species` finds the species that a `Catch` names.
            pub fn read<E>(&self, species: impl Fn(&str) -> Result<SpeciesId, E>) -> Result<Feat, E> {
                let (counts, at_least) = match *self {
                    $(Self::$name(goal) => (Count::Stat(Stat::$name), goal),)+
                    Self::Catch(ref name, goal) => (Count::Caught(species(name)?), goal),
                };
                Ok(Feat { counts, at_least })
            }
        }
    };
}

// Each row has the word that level files use, what is kept, the key in saves, and the highest goal that a
// level may set.
stats! {
    /// Animals in one loop.
    Herd: Best, "largest_loop", MAX_ANIMALS;
    /// Hauls of two or more species, counting only loops of two or more animals.
    Combos: Total, "combos", MAX_COUNT;
    /// Animals in one haul.
    Haul: Best, "largest_haul", MAX_ANIMALS;
    /// Species in one haul, counting only loops of two or more animals.
    Kinds: Best, "most_kinds", MAX_KINDS;
    /// Big hauls in a row.
    Streak: Best, "longest_streak", MAX_COUNT;
    /// Points in one haul.
    Worth: Best, "richest_haul", MAX_POINTS;
    /// Animals in one loop at a treat.
    Lured: Best, "largest_lured", MAX_ANIMALS;
    /// Animals roped while a tortoise has stopped time.
    Frozen: Total, "caught_frozen", MAX_COUNT;
}

struct Row {
    keeps: Keeps,
    save_key: &'static str,
    max_goal: usize,
}

enum Keeps {
    Best,
    Total,
}

impl Stat {
    fn row(self) -> &'static Row {
        &Self::ROWS[self as usize]
    }

    /// Returns the stat's name in the save, which must never change.
    pub fn save_key(self) -> &'static str {
        self.row().save_key
    }
}

/// One player's figure for each stat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats([u32; Stat::ALL.len()]);

impl Stats {
    pub fn get(&self, stat: Stat) -> u32 {
        self.0[stat as usize]
    }

    /// Keeps the larger figure or adds the two, as the stat's row says.
    pub fn note(&mut self, stat: Stat, figure: u32) {
        self.0[stat as usize] = match stat.row().keeps {
            Keeps::Best => self.get(stat).max(figure),
            Keeps::Total => self.get(stat).saturating_add(figure),
        };
    }
}

/// What earns a day's third star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feat {
    pub counts: Count,
    pub at_least: u32,
}

/// What a feat counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Stat(Stat),
    /// Animals of one species that are home.
    Caught(SpeciesId),
}

impl Feat {
    pub fn is_met_by(self, figure: u32) -> bool {
        figure >= self.at_least
    }
}

impl Count {
    pub(super) fn max_goal(self) -> usize {
        match self {
            Self::Stat(stat) => stat.row().max_goal,
            Self::Caught(_) => MAX_COUNT,
        }
    }
}
