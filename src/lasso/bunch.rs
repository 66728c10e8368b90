//! How animals keep together in a bunch.

use super::Animal;
use glam::Vec2;

/// The strength of the urge to bunch, in field units per second for each unit out of place.
const COHESION: f32 = 1.6;
/// The fastest that a stray hurries back to its herd, in field units per second.
const REJOINING: f32 = 220.0;

/// Returns an animal's urge to keep within a bunch of `mates`, of which it is one. `spread` is the bunch's radius, in
/// spacings for each root of its number.
pub(super) fn bunching<'a>(animal: &Animal, mates: impl Iterator<Item = &'a Animal>, spread: f32) -> Vec2 {
    (toward_mates(animal, mates, spread) * COHESION).clamp_length_max(REJOINING)
}

/// Returns the vector from the animal to the edge of a bunch of `mates`, or zero if it is inside the bunch.
pub(super) fn toward_mates<'a>(animal: &Animal, mates: impl Iterator<Item = &'a Animal>, spread: f32) -> Vec2 {
    let (centre, count) = middle_and_count(mates);
    inward(animal, centre, count, spread)
}

pub(super) fn middle<'a>(animals: impl Iterator<Item = &'a Animal>) -> Vec2 {
    middle_and_count(animals).0
}

fn middle_and_count<'a>(animals: impl Iterator<Item = &'a Animal>) -> (Vec2, usize) {
    let (sum, count) = animals.fold((Vec2::ZERO, 0), |(sum, count), animal| (sum + animal.at, count + 1));
    (sum / count as f32, count)
}

/// Returns the vector from the animal to the edge of a bunch of `count` animals, or zero if it is inside the bunch.
pub(super) fn inward(animal: &Animal, centre: Vec2, count: usize, spread: f32) -> Vec2 {
    let (inward, radius) = (centre - animal.at, animal.species.get().spacing * spread * (count as f32).sqrt());
    inward.normalize_or_zero() * (inward.length() - radius).max(0.0)
}
