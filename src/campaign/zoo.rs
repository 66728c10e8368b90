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

/// Whether a species that arrives under these rules is met for the first time. Games for two meet nobody, because the
/// bubble that introduces a species cannot face both players.
pub fn is_first_meeting(save: &Save, rules: Rules, species: SpeciesId) -> bool {
    rules.players == 1 && !has_met(save, species)
}

/// Marks a species as met, and returns whether to introduce it. The very first species is not introduced, because the
/// ghost finger is shown instead.
pub fn meet(save: &mut Save, species: SpeciesId) -> bool {
    let is_new = !has_met(save, species);
    save.met.extend(is_new.then(|| species.get().name.clone()));
    is_new && save.met.len() > 1
}

pub fn last_met(save: &Save) -> Option<SpeciesId> {
    save.met.iter().rev().find_map(|name| SpeciesId::named(name))
}
