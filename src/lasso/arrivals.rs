//! Where a wave of herds lands.

use super::{POND, POND_REACH, Pasture, ROAM};
use crate::content::Arrival;
use crate::dice::Dice;
use crate::geometry::Rect;
use glam::Vec2;

/// Spots tried for each herd.
const TRIES: usize = 40;
/// No animal lands nearer than this to another, or to the box round a rope.
const ELBOW_ROOM: f32 = 110.0;
/// Radians. Successive turns by it fill a disc evenly, as a sunflower's seeds do.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// Lands the whole wave, or none of it if there is no room clear of `ropes` and other animals.
pub(super) fn land(wave: &[Arrival], landing: u32, ropes: &[Rect], pasture: &mut Pasture, dice: &mut Dice) -> bool {
    let (animals, herds) = (pasture.animals.len(), pasture.herds.len());
    for arrival in wave {
        let Some(spot) = best_spot(arrival, ropes, pasture, dice) else {
            pasture.animals.truncate(animals);
            pasture.herds.truncate(herds);
            return false;
        };
        let herd = pasture.add_herd(arrival.species, dice);
        for at in spot.places(arrival) {
            pasture.add_animal(arrival.species, Some(herd), at, landing);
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
        let spacing = arrival.species.get().spacing;
        (0..arrival.count).map(move |index| {
            let radius = spacing * 0.6 * (index as f32 + 0.5).sqrt();
            self.centre + Vec2::from_angle(self.turn + index as f32 * GOLDEN_ANGLE) * radius
        })
    }
}

fn best_spot(arrival: &Arrival, ropes: &[Rect], pasture: &Pasture, dice: &mut Dice) -> Option<Spot> {
    let room = |at: Vec2| {
        let clear = ROAM.contains(at)
            && POND.distance(at) > POND_REACH
            && !ropes.iter().any(|rope| rope.grown(ELBOW_ROOM).contains(at));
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
