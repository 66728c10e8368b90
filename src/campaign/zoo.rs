//! How the zoo fills. A species moves in once it has been met, and its season's stars bring it company.

use super::Stop;
use crate::content::{Rules, SpeciesId};
use crate::save::Save;

/// How many of a season's stars it takes to add each animal after a pen's first.
const STARS_PER_ANIMAL: usize = 8;
pub const MAX_RESIDENTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Enclosure {
    pub species: SpeciesId,
    pub residents: usize,
}

/// Returns every species' enclosure, in the order of their seasons and plots.
pub fn zoo(save: &Save) -> Vec<Enclosure> {
    let enclosure = |species: SpeciesId| {
        let stars: usize = Stop::of_season(species.get().pen.season).map(|stop| stop.stars(save)).sum();
        let residents = if has_met(save, species) { (1 + stars / STARS_PER_ANIMAL).min(MAX_RESIDENTS) } else { 0 };
        Enclosure { species, residents }
    };
    let mut zoo: Vec<Enclosure> = SpeciesId::all().map(enclosure).collect();
    zoo.sort_by_key(|enclosure| (enclosure.species.get().pen.season, enclosure.species.get().pen.plot));
    zoo
}

pub fn has_met(save: &Save, species: SpeciesId) -> bool {
    save.met.contains(&species.get().name)
}

/// Puts a species in the album. The very first needs no bubble, because the ghost finger is shown instead.
pub fn meet(save: &mut Save, species: SpeciesId) {
    if save.met.is_empty() {
        introduce(save, species);
    }
    save.met.extend((!has_met(save, species)).then(|| species.get().name.clone()));
}

/// Whether a species' bubble is to be shown under these rules. A game for two shows none, because it cannot face both
/// players.
pub fn needs_introducing(save: &Save, rules: Rules, species: SpeciesId) -> bool {
    rules.players == 1 && has_met(save, species) && !save.introduced.contains(&species.get().name)
}

/// Notes that a species' bubble has been up for long enough to be taken in.
pub fn introduce(save: &mut Save, species: SpeciesId) {
    let name = &species.get().name;
    save.introduced.extend((!save.introduced.contains(name)).then(|| name.clone()));
}

pub fn last_met(save: &Save) -> Option<SpeciesId> {
    save.met.iter().rev().find_map(|name| SpeciesId::named(name))
}
