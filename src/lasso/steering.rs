//! How one animal moves for one step.
//!
//! Each urge is a velocity that grows from nothing with distance, and the animal eases toward
//! their sum. With no momentum to overshoot by, a herd settles instead of shaking.

use super::bunch::{inward, toward_mates};
use super::{Animal, HerdState, Manner, Pasture, ROAM, Status, Treat, behaviour};
use crate::content::{Ground, Role, content};
use crate::input::STEP_SECONDS;
use glam::Vec2;

/// The urges at which an animal sets off and stops, and its usual top speed, in field units per second. It takes a
/// stronger urge to set off than to keep going, so that nobody shuffles.
const SETS_OFF: f32 = 34.0;
const STOPS: f32 = 14.0;
const FASTEST: f32 = 330.0;
/// The top speed toward a treat, for a boss, for most species and for greedy ones, in field units per second.
const STATELY: f32 = 260.0;
const EAGER: f32 = 450.0;
const GREEDY: f32 = 700.0;
/// The share of the way to the wanted velocity that one step goes, on grass and on ice.
const EASING: f32 = 0.09;
const ICE_EASING: f32 = 0.018;
/// How much faster animals try to go on ice.
const ICE_SPEED: f32 = 1.6;
/// Held animals crowd to this share of their usual spacing.
const HELD_SPACING: f32 = 0.86;
/// How far an animal may be pushed into the reach of a pond, which still leaves it on the bank.
const PADDLING: f32 = 35.0;

// These are the strengths of the urges, in field units per second for each unit out of place.
const GATHERING: f32 = 4.0;
const ELBOWING: f32 = 7.0;
const SHYNESS: f32 = 2.2;
const BOUNDS: f32 = 9.0;

pub(super) fn stepped(animal: &Animal, pasture: &Pasture) -> Animal {
    if animal.landing > 0 {
        return Animal { landing: animal.landing - 1, ..*animal };
    }
    match animal.status {
        Status::Rolling => behaviour::roll::rolled(animal, pasture),
        Status::Scattering(0) | Status::Uncurling(0) => Animal { status: Status::None, ..*animal },
        Status::Uncurling(left) => Animal { status: Status::Uncurling(left - 1), ..*animal },
        Status::Scattering(left) => {
            let urge = (elbowing(animal, pasture) + back_in_bounds(animal.at, pasture)) * EASING;
            Animal {
                status: Status::Scattering(left - 1),
                ..moved(animal, animal.velocity * 0.99 + urge / 2.0, pasture)
            }
        }
        Status::None => own_urge(animal, pasture)
            .map_or(Animal { velocity: Vec2::ZERO, ..*animal }, |urge| steered(animal, urge, pasture)),
    }
}

/// Returns the velocity that an animal wants before it makes way for others. Returns `None` for one that a script has
/// stood there, unless a treat calls it.
fn own_urge(animal: &Animal, pasture: &Pasture) -> Option<Vec2> {
    if let Some(treat) = pasture.treat_for(animal) {
        return Some(toward_treat(animal, treat, pasture));
    }
    let herd = pasture.herd_of(animal).filter(|herd| !herd.is_rooted)?;
    Some(match animal.knot {
        Some(knot) => {
            let mates = pasture.animals.iter().filter(|other| other.knot == Some(knot));
            toward_mates(animal, mates, 0.33) * GATHERING
        }
        None => behaviour::of_herd(herd).urge(animal, herd, pasture),
    })
}

fn steered(animal: &Animal, own_urge: Vec2, pasture: &Pasture) -> Animal {
    // A hazard that is acting keeps to the line that its tell showed, and a boss makes way for nobody.
    let is_headlong = pasture.is_dangerous(animal);
    let is_sliding = animal.knot.is_none() && !is_headlong && pasture.is_on(Ground::Ice, animal.at);
    let (easing, haste) = if is_sliding { (ICE_EASING, ICE_SPEED) } else { (EASING, 1.0) };
    let making_way = if is_headlong || animal.is_boss() { Vec2::ZERO } else { elbowing(animal, pasture) };
    let urge = own_urge * haste + making_way + back_in_bounds(animal.at, pasture);
    let least = if animal.velocity.length() > STOPS { STOPS } else { SETS_OFF };
    let fastest = if animal.knot.is_some() { FASTEST } else { FASTEST.max(own_urge.length()) };
    let wanted = if urge.length() < least { Vec2::ZERO } else { urge.clamp_length_max(fastest) };
    let eased = animal.velocity.lerp(wanted, easing);
    moved(animal, if eased.length() < 0.5 { Vec2::ZERO } else { eased }, pasture)
}

fn moved(animal: &Animal, velocity: Vec2, pasture: &Pasture) -> Animal {
    let ashore = |at: Vec2, (centre, reach): (Vec2, f32)| at + out_of(at, centre, reach - PADDLING);
    let at = animal.at + velocity * STEP_SECONDS;
    let at = ROAM.nearest(pasture.terrain.barriers(at).fold(at, ashore));
    Animal { at: pasture.terrain.dry_step(animal.at, at), velocity, ..*animal }
}

fn toward_treat(animal: &Animal, treat: &Treat, pasture: &Pasture) -> Vec2 {
    let kin = pasture.animals.iter().filter(|other| other.kind() == animal.kind() && other.is_loose()).count();
    let (speed, spread) = match animal.species.get().is_greedy {
        _ if animal.is_boss() => (STATELY, 0.0),
        true => (GREEDY, 0.25),
        false => (EAGER, 0.34),
    };
    pasture.way(animal.at, treat.at) * (inward(animal, treat.at, kin, spread).length() * GATHERING).min(speed)
}

/// Returns the vector from a point to the edge of a disc, or zero if the point is outside the disc.
fn out_of(at: Vec2, centre: Vec2, radius: f32) -> Vec2 {
    let depth = radius - at.distance(centre);
    if depth > 0.0 { (at - centre).normalize_or_zero() * depth } else { Vec2::ZERO }
}

/// Returns the urge to move away from neighbours that are too near, and further from those of other kinds.
fn elbowing(animal: &Animal, pasture: &Pasture) -> Vec2 {
    let crowding = if animal.knot.is_some() { HELD_SPACING } else { 1.0 };
    let (widest, shyness) = (content().tuning.shy_distance, shy_distance(animal, pasture));
    let gives_way = animal.role() != Role::Friend && pasture.treat_for(animal).is_none();
    let mut urge = Vec2::ZERO;
    for other in &pasture.animals {
        let apart = animal.at - other.at;
        if apart.length_squared() >= widest * widest || other.id == animal.id {
            continue;
        }
        let distance = apart.length();
        let away = apart.try_normalize().unwrap_or(if animal.id < other.id { Vec2::NEG_X } else { Vec2::X });
        urge += away * (animal.gap_to(other) * crowding - distance).max(0.0) * ELBOWING;
        if animal.knot.is_none() && other.kind() != animal.kind() {
            // Even in a crowd, everybody makes way for one who follows a treat. That is how a treat sorts.
            let is_followed = gives_way && pasture.treat_for(other).is_some();
            let gap = if is_followed { widest } else { shyness.min(shy_distance(other, pasture)) };
            urge += away * (gap - distance).max(0.0) * SHYNESS;
        }
    }
    urge
}

/// Returns how far an animal keeps from other kinds that are as shy. A monkey that a treat of its own has drawn out of
/// hiding is shy, so that it is plain to see.
fn shy_distance(animal: &Animal, pasture: &Pasture) -> f32 {
    let (tuning, herd) = (&content().tuning, pasture.herd_of(animal));
    let is_drawn_out = || pasture.treat_for(animal).is_some_and(|treat| treat.kind == animal.kind());
    let is_shy = match herd {
        Some(herd) => behaviour::of_herd(herd).is_shy(herd.state),
        None => behaviour::of(animal.species).is_shy(HerdState::Resting),
    };
    match herd.map(|herd| herd.manner) {
        _ if animal.role() == Role::Friend || !(is_shy || is_drawn_out()) => 0.0,
        Some(Manner::Stray) => tuning.stray_distance,
        _ => tuning.shy_distance,
    }
}

fn back_in_bounds(at: Vec2, pasture: &Pasture) -> Vec2 {
    let ashore: Vec2 = pasture.terrain.barriers(at).map(|(centre, reach)| out_of(at, centre, reach)).sum();
    (ROAM.grown(-30.0).nearest(at) - at + ashore) * BOUNDS
}
