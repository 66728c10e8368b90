//! What a closed loop has caught. Doubt favours the player.

use super::Animal;
use crate::content::{MAX_SPECIES, Role, SpeciesId, content};
use crate::geometry::polygon::depth;
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Empty,
    Knot(SpeciesId),
    /// The loop holds more than one species. This is the one that most of the animals inside belong to.
    Mixed(SpeciesId),
}

type Counts = [usize; MAX_SPECIES];

/// Whether `animal` is near enough to be held, if it fits.
pub(super) fn reaches(outline: &[Vec2], animal: &Animal) -> bool {
    depth(outline, animal.at) >= -content().tuning.match_reach
}

/// Whether `animal` is so far inside that it spoils a loop which it does not fit.
pub(super) fn encloses(outline: &[Vec2], animal: &Animal) -> bool {
    depth(outline, animal.at) >= content().tuning.stranger_depth
}

/// Decides what a loop has caught. `animals` are those that this rope could catch.
pub(super) fn judge<'a>(outline: &[Vec2], animals: impl Iterator<Item = &'a Animal>) -> Verdict {
    let (mut reached, mut enclosed) = (Counts::default(), Counts::default());
    for animal in animals.filter(|animal| reaches(outline, animal)) {
        reached[animal.species.0] += 1;
        enclosed[animal.species.0] += usize::from(encloses(outline, animal));
    }
    let present = |counts: Counts| SpeciesId::all().filter(move |species| counts[species.0] > 0);
    let choosy = |counts: Counts| present(counts).filter(|species| species.get().role != Role::Friend);
    let commonest = |counts: Counts| choosy(counts).max_by_key(|species| counts[species.0]);
    match commonest(enclosed) {
        Some(species) if choosy(enclosed).count() == 1 => Verdict::Knot(species),
        Some(species) => Verdict::Mixed(species),
        None => commonest(reached).or(present(reached).next()).map_or(Verdict::Empty, Verdict::Knot),
    }
}
