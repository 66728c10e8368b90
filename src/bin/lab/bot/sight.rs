//! The field as a bot sees it at one glance. Lengths are in points on a phone.

use glam::Vec2;
use sundown_roundup::content::{Role, Species, SpeciesId, Trial};
use sundown_roundup::geometry::{Rect, polygon};
use sundown_roundup::lasso::Kind;
use sundown_roundup::screens::report::{AnimalReport, GoalReport, RoundReport};

/// An animal that is within this of where one of its kind was a moment ago is taken to be that one.
pub const SAME_ANIMAL: f32 = 45.0;
/// How near the field's edge animals are expected to go.
const HEDGE_ROOM: f32 = 30.0;
/// How far inside a loop a stranger must be to spoil it.
const STRANGER_DEPTH: f32 = 6.0;

/// An animal that no rope holds.
#[derive(Clone, Copy, Debug)]
pub struct Animal {
    pub kind: Kind,
    /// Where the player takes it to be, and where it was seen.
    pub at: Vec2,
    pub seen_at: Vec2,
    /// How it seems to be moving, in points per second.
    pub velocity: Vec2,
    /// Whether it is a hazard, or a boss in a chase, that is telling or acting.
    pub is_roused: bool,
    pub is_boss: bool,
    pub is_regular: bool,
    pub has_snack: bool,
}

pub struct Sight {
    pub round: RoundReport,
    pub loose: Vec<Animal>,
}

/// Returns the species of a kind that is neither a family nor the boss's.
pub fn species(kind: Kind) -> Option<&'static Species> {
    if let Kind::Species(species) = kind { Some(species.get()) } else { None }
}

pub fn is_hazard(kind: Kind) -> bool {
    species(kind).is_some_and(|species| species.role == Role::Hazard)
}

impl Sight {
    pub fn of(round: RoundReport) -> Self {
        let is_chase = round.goal.as_ref().is_some_and(|goal| goal.phase == Some(Trial::Chase.name()));
        let seen = |animal: &AnimalReport| {
            let kind = match animal.scarf {
                _ if animal.boss || animal.follower => Kind::Boss,
                Some(scarf) => Kind::Family(scarf),
                None => Kind::Species(SpeciesId::named(animal.species)?),
            };
            Some(Animal {
                kind,
                at: animal.at,
                seen_at: animal.at,
                velocity: Vec2::ZERO,
                is_roused: (is_hazard(kind) || (animal.boss && is_chase)) && animal.doing.is_some(),
                is_boss: animal.boss,
                is_regular: animal.regular.is_some(),
                has_snack: animal.snack,
            })
        };
        Self { loose: round.animals.iter().filter(|animal| !animal.held).filter_map(seen).collect(), round }
    }

    pub fn goal(&self) -> Option<&GoalReport> {
        self.round.goal.as_ref()
    }

    /// Whether the round has ended, though it is still on screen.
    pub fn is_over(&self) -> bool {
        let is_won = |goal: &GoalReport| matches!(goal.kind, "boss" | "riddle") && goal.done >= goal.of;
        self.round.seconds_left == Some(0.0) || self.goal().is_some_and(|goal| is_won(goal) || goal.snacks == Some(0))
    }

    pub fn boss(&self) -> Option<&Animal> {
        self.loose.iter().find(|animal| animal.is_boss)
    }

    /// Works out how the animals have moved in the `seconds` since an earlier sight, and places each where it will be
    /// after `foresight` seconds more.
    pub fn compare(&mut self, earlier: &Self, seconds: f32, foresight: f32) {
        let pasture = rect(self.round.field).grown(-HEDGE_ROOM);
        for animal in &mut self.loose {
            let kin = earlier.loose.iter().filter(|other| other.kind == animal.kind).map(|other| other.seen_at);
            let then = nearest(kin, animal.seen_at).filter(|then| then.distance(animal.seen_at) < SAME_ANIMAL);
            animal.velocity = then.map_or(Vec2::ZERO, |then| (animal.seen_at - then) / seconds);
            let ahead = animal.seen_at + animal.velocity * foresight;
            animal.at = if pasture.contains(animal.seen_at) { pasture.nearest(ahead) } else { animal.seen_at };
        }
    }

    /// Returns the places of the animals that a rope holds.
    pub fn held(&self) -> impl Iterator<Item = Vec2> {
        self.round.animals.iter().filter(|animal| animal.held).map(|animal| animal.at)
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
    let mut kinds = Vec::new();
    for animal in animals {
        if !kinds.contains(&animal.kind) {
            kinds.push(animal.kind);
        }
    }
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

/// Reads a rectangle as `state` gives it.
pub fn rect([x, y, width, height]: [f32; 4]) -> Rect {
    Rect::new(x, y, width, height)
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
