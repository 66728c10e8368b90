//! How one animal moves for one step.
//!
//! Each urge is a velocity that grows from nothing with distance, and the animal eases toward
//! their sum. With no momentum to overshoot by, a herd settles instead of shaking.

use super::{Animal, Gait, POND, POND_REACH, Pasture, ROAM};
use crate::content::content;
use crate::input::STEP_SECONDS;
use glam::Vec2;

/// Units a second. It takes a stronger urge to set off than to keep going, so that nobody shuffles.
const SETS_OFF: f32 = 34.0;
const STOPS: f32 = 14.0;
const FASTEST: f32 = 330.0;
/// The share of the way to the wanted velocity that one step goes.
const EASING: f32 = 0.09;
/// Held animals crowd to this share of their usual spacing.
const HELD_SPACING: f32 = 0.86;

// The strength of each urge, in units a second for each unit out of place.
const COHESION: f32 = 1.6;
const GATHERING: f32 = 4.0;
const ELBOWING: f32 = 7.0;
const SHYNESS: f32 = 2.2;
const BOUNDS: f32 = 9.0;

pub(super) fn stepped(animal: &Animal, pasture: &Pasture) -> Animal {
    if animal.landing > 0 {
        return Animal { landing: animal.landing - 1, ..*animal };
    }
    let Some(herd) = pasture.herd_of(animal) else { return *animal };
    let mut urge = toward_mates(animal, pasture) + away_from_neighbours(animal, pasture) + back_in_bounds(animal.at);
    if herd.gait == Gait::Walking && animal.knot.is_none() {
        urge += herd.heading * animal.species.get().speed;
    }
    let least = if animal.velocity.length() > STOPS { STOPS } else { SETS_OFF };
    let wanted = if urge.length() < least { Vec2::ZERO } else { urge.clamp_length_max(FASTEST) };
    let eased = animal.velocity.lerp(wanted, EASING);
    let velocity = if eased.length() < 0.5 { Vec2::ZERO } else { eased };
    Animal { at: ROAM.nearest(animal.at + velocity * STEP_SECONDS), velocity, ..*animal }
}

/// Its mates are its herd or, once it is held, those in its knot.
fn toward_mates(animal: &Animal, pasture: &Pasture) -> Vec2 {
    let is_mate = |other: &&Animal| other.knot == animal.knot && (other.knot.is_some() || other.herd == animal.herd);
    let mates = pasture.animals.iter().filter(is_mate);
    let (sum, count) = mates.fold((Vec2::ZERO, 0.0), |(sum, count), mate| (sum + mate.at, count + 1.0));
    let inward = sum / count - animal.at;
    let (strength, spread) = if animal.knot.is_some() { (GATHERING, 0.33) } else { (COHESION, 0.42) };
    let bunch_radius = animal.species.get().spacing * spread * count.sqrt();
    inward.normalize_or_zero() * (inward.length() - bunch_radius).max(0.0) * strength
}

fn away_from_neighbours(animal: &Animal, pasture: &Pasture) -> Vec2 {
    let spacing = animal.species.get().spacing * if animal.knot.is_some() { HELD_SPACING } else { 1.0 };
    let shy_distance = content().tuning.shy_distance;
    let mut urge = Vec2::ZERO;
    for other in pasture.animals.iter().filter(|other| other.id != animal.id) {
        let apart = animal.at - other.at;
        let distance = apart.length();
        let away = apart.try_normalize().unwrap_or(if animal.id < other.id { Vec2::NEG_X } else { Vec2::X });
        urge += away * (spacing - distance).max(0.0) * ELBOWING;
        if other.species != animal.species && animal.knot.is_none() {
            urge += away * (shy_distance - distance).max(0.0) * SHYNESS;
        }
    }
    urge
}

fn back_in_bounds(at: Vec2) -> Vec2 {
    let from_pond = at - POND;
    let ashore = from_pond.normalize_or_zero() * (POND_REACH - from_pond.length()).max(0.0);
    (ROAM.grown(-30.0).nearest(at) - at + ashore) * BOUNDS
}
