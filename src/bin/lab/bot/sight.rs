//! The field as a bot sees it at one glance. Lengths are in points on a phone.

use glam::Vec2;
use sundown_roundup::content::{Role, SpeciesId};
use sundown_roundup::geometry::polygon;
use sundown_roundup::screens::report::{AnimalReport, RoundReport};

/// An animal that is within this of where one of its kind was a moment ago is taken to be that one.
pub const SAME_ANIMAL: f32 = 45.0;
/// How far inside a loop a stranger must be to spoil it.
const STRANGER_DEPTH: f32 = 6.0;

/// Animals that may share a loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    pub species: SpeciesId,
}

/// An animal that no rope holds.
#[derive(Clone, Copy, Debug)]
pub struct Animal {
    pub kind: Kind,
    pub at: Vec2,
    /// Whether it is a hazard that is telling or acting.
    pub is_roused: bool,
}

pub struct Sight {
    pub round: RoundReport,
    pub loose: Vec<Animal>,
}

impl Kind {
    pub fn is_hazard(self) -> bool {
        self.species.get().role == Role::Hazard
    }

    /// Whether it may be in any other kind's loop.
    pub fn is_friend(self) -> bool {
        self.species.get().role == Role::Friend
    }
}

impl Sight {
    pub fn of(round: RoundReport) -> Self {
        let seen = |animal: &AnimalReport| {
            let kind = Kind { species: SpeciesId::named(animal.species)? };
            Some(Animal { kind, at: animal.at, is_roused: kind.is_hazard() && animal.doing.is_some() })
        };
        Self { loose: round.animals.iter().filter(|animal| !animal.held).filter_map(seen).collect(), round }
    }

    /// Returns how many animals are home or held.
    pub fn taken(&self) -> usize {
        self.round.caught as usize + self.round.animals.len() - self.loose.len()
    }

    /// Returns the place of the animal of this kind that is nearest to `point`.
    pub fn nearest(&self, kind: Kind, point: Vec2) -> Option<Vec2> {
        nearest(self.loose.iter().filter(|animal| animal.kind == kind).map(|animal| animal.at), point)
    }

    /// Returns the kinds that are far enough inside an outline to spoil it for any other.
    pub fn kinds_inside(&self, outline: &[Vec2]) -> Vec<Kind> {
        let is_inside = |at: Vec2| polygon::contains(outline, at) && polygon::depth(outline, at) >= STRANGER_DEPTH;
        kinds(self.loose.iter().filter(|animal| !animal.kind.is_friend() && is_inside(animal.at)))
    }
}

/// Returns each kind that is among the animals, once.
pub fn kinds<'a>(animals: impl IntoIterator<Item = &'a Animal>) -> Vec<Kind> {
    let mut kinds: Vec<Kind> = animals.into_iter().map(|animal| animal.kind).collect();
    kinds.sort_unstable_by_key(|kind| kind.species.0);
    kinds.dedup();
    kinds
}

/// Returns the places of the animals of one kind.
pub fn kin(animals: &[Animal], kind: Kind) -> Vec<Vec2> {
    animals.iter().filter(|animal| animal.kind == kind).map(|animal| animal.at).collect()
}

/// Returns the places of the animals that would spoil a loop round one kind.
pub fn strangers(animals: &[Animal], kind: Kind) -> Vec<Vec2> {
    animals.iter().filter(|animal| animal.kind != kind && !animal.kind.is_friend()).map(|animal| animal.at).collect()
}

pub fn nearest(places: impl IntoIterator<Item = Vec2>, point: Vec2) -> Option<Vec2> {
    places.into_iter().min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)))
}

/// Returns the distance from `point` to the nearest of the places, which is infinite if there are none.
pub fn clearance(places: &[Vec2], point: Vec2) -> f32 {
    places.iter().map(|place| place.distance_squared(point)).fold(f32::INFINITY, f32::min).sqrt()
}

/// Returns the item with the highest merit.
pub fn best<T>(items: impl IntoIterator<Item = T>, mut merit: impl FnMut(&T) -> f32) -> Option<T> {
    items.into_iter().map(|item| (merit(&item), item)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}
