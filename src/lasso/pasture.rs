//! All that is on the field but rope: animals, their herds, treats and the ground.

use super::{Animal, Herd, HerdState, Manner, Mark, Treat};
use crate::content::{Ground, MAX_ANIMALS, Role, SCARVES, SpeciesId, Terrain};
use crate::dice::Dice;
use glam::Vec2;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pasture {
    pub animals: Vec<Animal>,
    pub herds: Vec<Herd>,
    pub treats: Vec<Treat>,
    pub terrain: Arc<Terrain>,
    /// Steps until time goes on, after a tortoise has stopped it.
    pub frozen: u32,
    pub next_id: u32,
}

impl Pasture {
    /// Makes an empty pasture with room for a full field, so that play does not allocate.
    pub fn new(terrain: Arc<Terrain>) -> Self {
        Self {
            animals: Vec::with_capacity(MAX_ANIMALS),
            herds: Vec::with_capacity(MAX_ANIMALS),
            treats: Vec::with_capacity(MAX_ANIMALS),
            terrain,
            ..Self::default()
        }
    }

    pub fn fresh_id(&mut self) -> u32 {
        self.next_id = self.next_id.wrapping_add(1);
        self.next_id
    }

    /// Puts an animal on the field, under an id that is new.
    pub(super) fn add(&mut self, animal: Animal) {
        let id = self.fresh_id();
        self.animals.push(Animal { id, ..animal });
    }

    pub fn boss(&self) -> Option<&Animal> {
        self.animals.iter().find(|animal| animal.is_boss())
    }

    /// Returns the scarves that no family on the field wears.
    pub(super) fn free_scarves(&self) -> impl Iterator<Item = usize> {
        (0..SCARVES).filter(|&scarf| self.animals.iter().all(|animal| animal.mark != Mark::Scarf(scarf)))
    }

    pub fn herd_of(&self, animal: &Animal) -> Option<&Herd> {
        let id = animal.herd?;
        self.herds.iter().find(|herd| herd.id == id)
    }

    pub fn state_of(&self, animal: &Animal) -> HerdState {
        self.herd_of(animal).map_or(HerdState::Resting, |herd| herd.state)
    }

    /// Returns the animals of a herd that are in no knot, in the order that they came.
    pub fn members(&self, herd: u32) -> impl Iterator<Item = &Animal> + Clone {
        self.animals.iter().filter(move |animal| animal.herd == Some(herd) && animal.knot.is_none())
    }

    pub fn manner_of(&self, animal: &Animal) -> Option<Manner> {
        self.herd_of(animal).map(|herd| herd.manner)
    }

    /// Returns the boss's guards who are not in a knot.
    pub fn guards(&self) -> impl Iterator<Item = &Animal> {
        self.animals.iter().filter(|animal| animal.knot.is_none() && self.manner_of(animal) == Some(Manner::Escort))
    }

    /// Whether a treat could call the animal. A thief has eyes only for the picnic, or one treat would guard it all day.
    pub(super) fn is_tempted(&self, animal: &Animal) -> bool {
        Treat::tempts(animal) && self.manner_of(animal) != Some(Manner::Thief)
    }

    /// Returns the nearest treat that calls the animal.
    pub fn treat_for(&self, animal: &Animal) -> Option<&Treat> {
        let calling = self.treats.iter().filter(|treat| treat.calls(animal) && self.is_tempted(animal));
        calling.min_by(|a, b| a.at.distance_squared(animal.at).total_cmp(&b.at.distance_squared(animal.at)))
    }

    /// Whether the animal cuts any rope that it touches.
    pub fn is_dangerous(&self, animal: &Animal) -> bool {
        animal.role() == Role::Hazard && animal.is_loose() && self.state_of(animal) == HerdState::Acting
    }

    /// Whether no ordinary animal is left. Tortoises and hazards do not count, so that a tortoise can be
    /// saved for later.
    pub fn is_clear(&self) -> bool {
        self.animals.iter().all(|animal| animal.role() != Role::Ordinary)
    }

    /// Whether the field would be clear if every knot were banked.
    pub(super) fn is_all_roped(&self) -> bool {
        self.animals.iter().all(|animal| animal.role() != Role::Ordinary || animal.knot.is_some())
    }

    /// Returns the direction to walk in to get from one point to another, by a bridge or round a hedge if need be.
    pub(super) fn way(&self, from: Vec2, to: Vec2) -> Vec2 {
        (self.terrain.detour(from, to).unwrap_or(to) - from).normalize_or_zero()
    }

    pub fn is_on(&self, ground: Ground, at: Vec2) -> bool {
        self.terrain.is_on(ground, at)
    }

    /// Returns the length of a path that lies in water.
    pub(super) fn wet_length(&self, path: &[Vec2]) -> f32 {
        if !self.terrain.may_have_along(Ground::Pond, path) {
            return 0.0;
        }
        let wet = |ends: &[Vec2]| {
            let thirds =
                [0.17, 0.5, 0.83].into_iter().filter(|&share| self.is_on(Ground::Pond, ends[0].lerp(ends[1], share)));
            thirds.count() as f32 / 3.0 * ends[0].distance(ends[1])
        };
        path.windows(2).map(wet).sum()
    }

    /// Adds a herd that is at rest and as yet has no animals, and returns its id.
    pub(super) fn add_herd(&mut self, species: SpeciesId, manner: Manner, dice: &mut Dice) -> u32 {
        let mut herd = Herd {
            id: self.fresh_id(),
            species,
            manner,
            state: HerdState::Resting,
            steps_left: 0,
            heading: Vec2::ZERO,
            is_rooted: false,
        };
        herd.begin(HerdState::Resting, dice);
        self.herds.push(herd);
        herd.id
    }

    /// Sends home the animals of a knot.
    pub(super) fn remove_held(&mut self, knot: u32) {
        self.animals.retain(|animal| animal.knot != Some(knot));
        self.forget_empty_herds();
    }

    pub(super) fn forget_empty_herds(&mut self) {
        self.herds.retain(|herd| self.animals.iter().any(|animal| animal.herd == Some(herd.id)));
    }
}
