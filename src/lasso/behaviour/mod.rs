//! What each species does in its own way. A behaviour overrides what it needs of [`Behaviour`], whose
//! defaults are a grazing herd's.

mod bristle;
mod charge;
mod escort;
mod file;
mod hide;
mod mingle;
mod roar;
pub(super) mod roll;
mod thieve;

pub use roar::ROAR_REACH;

use super::{Animal, Herd, HerdState, Manner, Pasture, Status, bunch};
use crate::content::{BehaviourKind, Ground, Role, SpeciesId};
use crate::dice::Dice;
use glam::Vec2;

/// How many random headings a herd weighs before it sets off.
const HEADINGS_TRIED: usize = 8;
/// The radius of a herd, in spacings for each root of its number.
const HERD_SPREAD: f32 = 0.42;

pub(super) trait Behaviour {
    /// Returns the state that follows `state`.
    fn after(&self, state: HerdState) -> HerdState {
        match state {
            HerdState::Resting => HerdState::Telling,
            HerdState::Telling | HerdState::Acting => HerdState::Walking,
            HerdState::Walking => HerdState::Resting,
        }
    }

    /// Chooses the way that a herd will go. It is called as the herd's tell begins.
    fn heading(&self, herd: &Herd, pasture: &Pasture, dice: &mut Dice) -> Vec2 {
        clearest(herd, pasture.members(herd.id), pasture, || dice.direction())
    }

    /// Returns the velocity that one of the herd's loose animals wants, before it makes way for others.
    fn urge(&self, animal: &Animal, herd: &Herd, pasture: &Pasture) -> Vec2 {
        with_herd(animal, herd, pasture)
    }

    /// Performs the herd's act. It is called at each step while the herd is [`HerdState::Acting`].
    fn act(&self, _herd: &Herd, _pasture: &mut Pasture, _dice: &mut Dice) {}

    /// Whether this species and others keep apart, while its herd is in this state.
    fn is_shy(&self, _state: HerdState) -> bool {
        true
    }

    /// Whether it is hiding in this state, so that a roar flushes it out.
    fn is_hiding(&self, _state: HerdState) -> bool {
        false
    }

    /// Whether a rope starts its tell, which only a herd can give.
    fn is_roused_by_rope(&self) -> bool {
        false
    }

    /// Lets the animal at this index react to a fingertip that has just gone from `from` to `to`, which may be
    /// nowhere near it.
    fn feel_rope(&self, _animal: usize, _from: Vec2, _to: Vec2, _pasture: &mut Pasture, _dice: &mut Dice) {}
}

struct Graze;

impl Behaviour for Graze {}

pub(super) fn of(species: SpeciesId) -> &'static dyn Behaviour {
    of_kind(species.get().behaviour)
}

pub(super) fn of_herd(herd: &Herd) -> &'static dyn Behaviour {
    match herd.manner {
        Manner::Crowd => &mingle::Mingle,
        Manner::Thief => &thieve::Thieve,
        Manner::Escort => &escort::Escort,
        Manner::Own | Manner::Stray | Manner::Boss(_) => of_kind(herd.acts_as()),
    }
}

fn of_kind(kind: BehaviourKind) -> &'static dyn Behaviour {
    match kind {
        BehaviourKind::Graze => &Graze,
        BehaviourKind::File => &file::File,
        BehaviourKind::Roar => &roar::Roar,
        BehaviourKind::Hide => &hide::Hide,
        BehaviourKind::Bristle => &bristle::Bristle,
        BehaviourKind::Roll => &roll::Roll,
        BehaviourKind::Charge => &charge::Charge,
    }
}

/// Returns the urge to keep with the herd, and to walk when it does.
fn with_herd(animal: &Animal, herd: &Herd, pasture: &Pasture) -> Vec2 {
    bunch::bunching(animal, pasture.members(herd.id), HERD_SPREAD) + going(herd, HerdState::Walking)
}

/// Returns the velocity of a herd that moves only in `state`.
fn going(herd: &Herd, state: HerdState) -> Vec2 {
    if herd.state == state { herd.heading * herd.pace().speed } else { Vec2::ZERO }
}

/// Returns the state that follows `state` for a hazard, which never simply walks.
fn after_hazards(state: HerdState) -> HerdState {
    match state {
        HerdState::Resting | HerdState::Walking => HerdState::Telling,
        HerdState::Telling => HerdState::Acting,
        HerdState::Acting => HerdState::Resting,
    }
}

/// Tries a few headings from `way`, and returns the one that leaves `walkers` the most room, or takes them to ground
/// that they like.
fn clearest<'a>(
    herd: &Herd,
    walkers: impl Iterator<Item = &'a Animal> + Clone,
    pasture: &Pasture,
    mut way: impl FnMut() -> Vec2,
) -> Vec2 {
    let room = |at: Vec2| {
        let others = pasture.animals.iter().filter(|animal| animal.herd != Some(herd.id));
        // More room than this is no better, or herds would all end up in the corners.
        let clear = others.map(|other| other.at.distance(at)).fold(320.0, f32::min);
        let is_on_fun = pasture.is_on(Ground::Leaves, at) || pasture.is_on(Ground::Ice, at);
        let picnics = pasture.terrain.patches.iter().filter(|patch| patch.ground == Ground::Picnic);
        let liking = picnics.map(|picnic| 0.3 * (1200.0 - picnic.centre.distance(at)));
        clear + liking.fold(70.0 * f32::from(is_on_fun), f32::max) - 3.0 * pasture.terrain.trespass(at)
    };
    let score = |heading: Vec2| -> f32 {
        let walk = heading * herd.pace().walk_length;
        walkers.clone().map(|animal| room(animal.at + walk * 0.5) + room(animal.at + walk)).sum()
    };
    let tries = (0..HEADINGS_TRIED).map(|_| way()).map(|heading| (heading, score(heading)));
    tries.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Vec2::ZERO, |(heading, _)| heading)
}

/// Sends an animal running, unless it is held, too stout to care, or running already.
fn scatter(animal: &mut Animal, velocity: Vec2, steps: u32) {
    let is_timid = animal.herd.is_some() && animal.role() != Role::Hazard;
    if is_timid && animal.is_loose() && animal.status == Status::None {
        (animal.status, animal.velocity) = (Status::Scattering(steps), velocity);
    }
}
