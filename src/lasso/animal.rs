//! One animal, and the herd that it moves with.

use super::steps;
use crate::content::{Role, SpeciesId};
use crate::dice::Dice;
use glam::Vec2;

/// How large the young are beside their parents.
const YOUNG_SIZE: f32 = 0.72;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Animal {
    /// An id that is never used twice in a round.
    pub id: u32,
    pub species: SpeciesId,
    pub is_young: bool,
    /// The id of its herd. An animal with none was placed by a script, and moves only when the player moves it.
    pub herd: Option<u32>,
    /// The middle of its body: the point that a loop must go round.
    pub at: Vec2,
    /// Its velocity, in field units per second.
    pub velocity: Vec2,
    /// The id of the knot that holds it.
    pub knot: Option<u32>,
    /// Steps until it lands, while it is arriving.
    pub landing: u32,
    pub status: Status,
    /// How many loops have gone round it without holding it.
    pub wraps: u32,
    /// Where it stood when a finger's treat began to call it. This is kept until that finger lifts.
    pub called_from: Option<Vec2>,
    /// Whether `at` and `called_from` have changed places, while a loop is judged.
    pub is_put_back: bool,
}

/// What has come over one animal, and for now overrides its herd. The numbers are steps left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    None,
    Scattering(u32),
    Rolling,
    Uncurling(u32),
}

impl Animal {
    /// Makes an animal that stands still and is in no herd.
    pub fn new(id: u32, species: SpeciesId, at: Vec2) -> Self {
        let (velocity, status) = (Vec2::ZERO, Status::None);
        Self {
            id,
            species,
            is_young: false,
            herd: None,
            at,
            velocity,
            knot: None,
            landing: 0,
            status,
            wraps: 0,
            called_from: None,
            is_put_back: false,
        }
    }

    pub fn nearest<'a>(animals: impl Iterator<Item = &'a Self>, to: Vec2) -> Option<&'a Self> {
        animals.min_by(|a, b| a.at.distance_squared(to).total_cmp(&b.at.distance_squared(to)))
    }

    /// Whether it is on the ground and in no knot.
    pub fn is_loose(&self) -> bool {
        self.knot.is_none() && self.landing == 0
    }

    /// Whether it belongs in a knot of `species`.
    pub fn fits(&self, species: SpeciesId) -> bool {
        self.species == species || self.species.get().role == Role::Friend
    }

    /// Returns the animal's scale: 1 for an adult, and less for the young.
    pub fn size(&self) -> f32 {
        if self.is_young { YOUNG_SIZE } else { 1.0 }
    }

    pub fn radius(&self) -> f32 {
        self.species.get().radius * self.size()
    }

    /// Returns the points that the animal earns on top of its loop's.
    pub fn bonus(&self) -> u32 {
        self.species.get().bonus / if self.is_young { 20 } else { 10 } * 10
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HerdState {
    Resting,
    /// The herd is about to walk or act, and is showing it.
    Telling,
    /// The herd is roaring, charging or bristling, or its monkeys are huddled in the open.
    Acting,
    Walking,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Herd {
    pub id: u32,
    pub species: SpeciesId,
    pub state: HerdState,
    pub steps_left: u32,
    /// The way that it goes next, or is going.
    pub heading: Vec2,
    /// Whether a script placed it. Such a herd answers a rope, but starts nothing and goes nowhere.
    pub is_rooted: bool,
}

impl Herd {
    /// Enters a state, for as long as the herd's species stays in that state.
    pub(super) fn begin(&mut self, state: HerdState, dice: &mut Dice) {
        let species = self.species.get();
        self.state = state;
        self.steps_left = steps(match state {
            HerdState::Resting => dice.between(species.rest_seconds.0, species.rest_seconds.1),
            HerdState::Telling => species.tell_seconds,
            HerdState::Acting => species.act_seconds,
            HerdState::Walking => species.walk_length / species.speed,
        });
    }

    /// Returns how much of the herd's tell has gone, from 0 to 1, while it gives one.
    pub fn tell(&self) -> Option<f32> {
        (self.state == HerdState::Telling)
            .then(|| 1.0 - self.steps_left as f32 / steps(self.species.get().tell_seconds) as f32)
    }
}
