//! Where a wave of herds lands.

use super::{Animal, Pasture, ROAM};
use crate::content::Arrival;
use crate::dice::Dice;
use crate::geometry::Rect;
use glam::Vec2;

/// How many spots are tried for each herd.
const TRIES: usize = 60;
/// No animal lands nearer than this to another, or to the box round a rope.
const ELBOW_ROOM: f32 = 110.0;
/// The golden angle, in radians. Successive turns by it fill a disc evenly, as a sunflower's seeds do.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// Lands the whole wave, or none of it if there is no room clear of `ropes` and other animals, and returns whether it
/// landed. A field that is clear takes as much of it as will fit, so that the player is never left waiting.
pub(super) fn land(wave: &[Arrival], landing: u32, ropes: &[Rect], pasture: &mut Pasture, dice: &mut Dice) -> bool {
    let (animals, herds, was_clear) = (pasture.animals.len(), pasture.herds.len(), pasture.is_clear());
    for arrival in wave {
        let Some(spot) = best_spot(arrival, ropes, pasture, dice) else {
            if was_clear && !pasture.is_clear() {
                continue;
            }
            pasture.animals.truncate(animals);
            pasture.herds.truncate(herds);
            return false;
        };
        let herd = pasture.add_herd(arrival.species, false, dice);
        for at in spot.places(arrival) {
            let animal = Animal::new(pasture.fresh_id(), arrival.species, at);
            pasture.animals.push(Animal { herd: Some(herd), is_young: arrival.is_young, landing, ..animal });
        }
    }
    true
}

#[derive(Clone, Copy)]
struct Spot {
    centre: Vec2,
    turn: f32,
}

impl Spot {
    fn places(self, arrival: &Arrival) -> impl Iterator<Item = Vec2> {
        let (species, count) = (arrival.species.get(), arrival.count);
        let spacing = species.spacing;
        (0..count).map(move |index| {
            if species.lands_in_file {
                return self.centre + Vec2::from_angle(self.turn) * spacing * (index as f32 - count as f32 / 2.0 + 0.5);
            }
            let radius = spacing * 0.6 * (index as f32 + 0.5).sqrt();
            self.centre + Vec2::from_angle(self.turn + index as f32 * GOLDEN_ANGLE) * radius
        })
    }
}

fn best_spot(arrival: &Arrival, ropes: &[Rect], pasture: &Pasture, dice: &mut Dice) -> Option<Spot> {
    let room = |at: Vec2| {
        let clear = pasture.trespass(at) == 0.0 && !ropes.iter().any(|rope| rope.grown(ELBOW_ROOM).contains(at));
        let nearest = pasture.animals.iter().map(|other| other.at.distance(at)).fold(340.0, f32::min);
        if clear { nearest } else { 0.0 }
    };
    // Given room enough, nearer the middle is better: it is easier to ring.
    let appeal = |spot: &Spot, room: f32| room - 0.1 * spot.centre.distance(ROAM.centre());
    (0..TRIES)
        .map(|_| Spot { centre: dice.within(ROAM.min, ROAM.max), turn: dice.between(0.0, std::f32::consts::TAU) })
        .map(|spot| (spot, spot.places(arrival).map(room).fold(f32::MAX, f32::min)))
        .filter(|&(_, room)| room >= ELBOW_ROOM)
        .max_by(|a, b| appeal(&a.0, a.1).total_cmp(&appeal(&b.0, b.1)))
        .map(|(spot, _)| spot)
}
