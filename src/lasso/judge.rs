//! What a closed loop has caught. Doubt favours the player.

use super::Animal;
use crate::content::{SpeciesId, content};
use crate::geometry::polygon::depth;
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Empty,
    Knot(SpeciesId),
    /// With the species that most of the animals inside belong to.
    Mixed(SpeciesId),
}

/// Whether `animal` is near enough to be held, if its species is the loop's.
pub(super) fn reaches(outline: &[Vec2], animal: &Animal) -> bool {
    animal.is_loose() && depth(outline, animal.at) >= -content().tuning.match_reach
}

/// Whether `animal` is so far inside that it spoils another species' loop.
pub(super) fn encloses(outline: &[Vec2], animal: &Animal) -> bool {
    animal.is_loose() && depth(outline, animal.at) >= content().tuning.stranger_depth
}

pub(super) fn judge(outline: &[Vec2], animals: &[Animal]) -> Verdict {
    let enclosed = animals.iter().filter(|animal| encloses(outline, animal));
    match commonest(enclosed.clone()) {
        Some(species) if enclosed.clone().all(|animal| animal.species == species) => Verdict::Knot(species),
        Some(species) => Verdict::Mixed(species),
        None => {
            commonest(animals.iter().filter(|animal| reaches(outline, animal))).map_or(Verdict::Empty, Verdict::Knot)
        }
    }
}

fn commonest<'a>(animals: impl Iterator<Item = &'a Animal> + Clone) -> Option<SpeciesId> {
    let count = |species: SpeciesId| animals.clone().filter(|animal| animal.species == species).count();
    let counts = (0..content().species.len()).map(SpeciesId).map(|species| (species, count(species)));
    counts.filter(|&(_, count)| count > 0).max_by_key(|&(_, count)| count).map(|(species, _)| species)
}
