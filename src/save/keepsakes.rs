//! What a player has brought home and been given, besides stars. These names are keys in the file.

use nanoserde::{DeJson, SerJson};
use std::collections::BTreeMap;

/// A number for each species, by its name.
pub type BySpecies = BTreeMap<String, u32>;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Keepsakes {
    /// The ids of the regulars who have been brought home.
    pub regulars: Vec<String>,
    /// The ids of the gifts that have been unwrapped.
    pub gifts: Vec<String>,
    /// The id of the gift that the player draws with, unless that is the plain rope.
    pub rope: Option<String>,
    /// How many animals have been brought home, by the name of the ledger that they were counted in. Each device adds
    /// only to its own, so two devices' counts add up, and merging them again changes nothing.
    pub ledgers: BTreeMap<String, BySpecies>,
    /// The name of this device's ledger, once it has one.
    pub own_ledger: Option<String>,
    /// The most of each species that one haul has held.
    pub best_hauls: BySpecies,
    /// The most points that one haul has earned.
    pub richest_haul: u32,
}

impl Keepsakes {
    pub(super) fn entry_count(&self) -> usize {
        let counts: usize = self.ledgers.values().map(|ledger| 1 + ledger.len()).sum();
        self.regulars.len() + self.gifts.len() + counts + self.best_hauls.len()
    }
}
