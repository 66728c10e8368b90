//! Where a wave of herds lands.

use super::{Animal, Pasture, ROAM};
use crate::content::Arrival;
use crate::dice::Dice;
use crate::geometry::Rect;
use crate::geometry::polygon::nearest_on_segment;
use glam::Vec2;

/// How many spots are tried for each herd.
const TRIES: usize = 60;
/// No animal lands nearer than this to another, or to an obstacle.
const ELBOW_ROOM: f32 = 110.0;
/// The golden angle, in radians. Successive turns by it fill a disc evenly, as a sunflower's seeds do.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// Something of a player's that no animal lands on.
pub(super) enum Obstacle<'a> {
    Box(Rect),
    Line(&'a [Vec2]),
}

impl Obstacle<'_> {
    fn is_near(&self, at: Vec2) -> bool {
        match self {
            Self::Box(rect) => rect.grown(ELBOW_ROOM).contains(at),
            Self::Line(points) => {
                points.windows(2).any(|ends| nearest_on_segment(ends[0], ends[1], at).distance(at) < ELBOW_ROOM)
            }
        }
    }
}

/// How a wave comes down.
pub(super) struct Descent<'a> {
    /// The steps that its animals spend in the air.
    pub steps: u32,
    pub obstacles: &'a [Obstacle<'a>],
    /// Whether it has been kept waiting, so that a herd may come in parts sooner than leave the field empty.
    pub is_overdue: bool,
}

impl Descent<'_> {
    /// Lands the whole wave, or none of it if there is no room, and returns whether it landed. A field that is clear
    /// takes as much of it as will fit, so that the player is never left waiting.
    pub fn land(&self, wave: &[Arrival], pasture: &mut Pasture, dice: &mut Dice) -> bool {
        let (animals, herds, was_clear) = (pasture.animals.len(), pasture.herds.len(), pasture.is_clear());
        for &arrival in wave {
            let has_landed = self.land_herd(arrival, pasture, dice)
                || ((self.is_overdue && was_clear) || !fits_the_ground(&arrival, pasture))
                    && self.land_in_parts(arrival, pasture, dice);
            if !has_landed && (!was_clear || (pasture.is_clear() && !self.is_overdue)) {
                pasture.animals.truncate(animals);
                pasture.herds.truncate(herds);
                return false;
            }
        }
        wave.is_empty() || pasture.animals.len() > animals
    }

    fn land_herd(&self, arrival: Arrival, pasture: &mut Pasture, dice: &mut Dice) -> bool {
        let Some(spot) = best_spot(&arrival, self.obstacles, pasture, dice) else { return false };
        let (herd, is_young) = (Some(pasture.add_herd(arrival.species, false, dice)), arrival.is_young);
        for at in spot.places(&arrival) {
            let animal = Animal::new(pasture.fresh_id(), arrival.species, at);
            pasture.animals.push(Animal { herd, is_young, landing: self.steps, ..animal });
        }
        true
    }

    /// Lands a herd as two smaller ones, or more if those do not fit, and returns whether any of it landed.
    fn land_in_parts(&self, arrival: Arrival, pasture: &mut Pasture, dice: &mut Dice) -> bool {
        let mut land_part = |count: usize| {
            let part = Arrival { count, ..arrival };
            self.land_herd(part, pasture, dice) || self.land_in_parts(part, pasture, dice)
        };
        arrival.count > 1 && (land_part(arrival.count.div_ceil(2)) | land_part(arrival.count / 2))
    }
}

/// Whether the ponds and the hedge leave room for a herd, if nothing else is on the field.
fn fits_the_ground(arrival: &Arrival, pasture: &Pasture) -> bool {
    let mut dice = Dice::new(0);
    (0..TRIES * 4).any(|_| Spot::anywhere(&mut dice).places(arrival).all(|at| pasture.terrain.trespass(at) == 0.0))
}

#[derive(Clone, Copy)]
struct Spot {
    centre: Vec2,
    turn: f32,
}

impl Spot {
    fn anywhere(dice: &mut Dice) -> Self {
        Self { centre: dice.within(ROAM.min, ROAM.max), turn: dice.between(0.0, std::f32::consts::TAU) }
    }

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

fn best_spot(arrival: &Arrival, obstacles: &[Obstacle<'_>], pasture: &Pasture, dice: &mut Dice) -> Option<Spot> {
    let room = |at: Vec2| {
        let clear = pasture.terrain.trespass(at) == 0.0 && !obstacles.iter().any(|obstacle| obstacle.is_near(at));
        let nearest = pasture.animals.iter().map(|other| other.at.distance(at)).fold(340.0, f32::min);
        if clear { nearest } else { 0.0 }
    };
    // Given room enough, nearer the middle is better: it is easier to ring.
    let appeal = |spot: &Spot, room: f32| room - 0.1 * spot.centre.distance(ROAM.centre());
    (0..TRIES)
        .map(|_| Spot::anywhere(dice))
        .map(|spot| (spot, spot.places(arrival).map(room).fold(f32::MAX, f32::min)))
        .filter(|&(_, room)| room >= ELBOW_ROOM)
        .max_by(|a, b| appeal(&a.0, a.1).total_cmp(&appeal(&b.0, b.1)))
        .map(|(spot, _)| spot)
}
