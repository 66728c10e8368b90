//! Lands several herds shuffled together, on a grid that leaves a rope room to weave.

use super::{Descent, ELBOW_ROOM};
use crate::content::{Arrival, MAX_ANIMALS};
use crate::dice::Dice;
use crate::lasso::{Animal, Manner, Pasture, ROAM};
use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

/// The distance between neighbours, and how far each is put off its exact place, in field units.
const PITCH: f32 = 165.0;
const JITTER: f32 = 10.0;
/// The grid goes this many rows and columns each way from its middle, which covers the field.
const REACH: i8 = 10;
/// More places than the field has room for at that pitch.
const MAX_PLACES: usize = 96;
/// How far from the field's middle a crowd's may be, and how many such middles are tried.
const LEEWAY: Vec2 = vec2(80.0, 420.0);
const TRIES: usize = 12;

impl Descent<'_> {
    /// Lands a crowd, and returns whether it did. With `may_thin`, those for whom there is no room are left out.
    pub(super) fn land_crowd(&self, herds: &[Arrival], may_thin: bool, pasture: &mut Pasture, dice: &mut Dice) -> bool {
        let Some(first) = herds.first() else { return true };
        let mut waiting: ArrayVec<&Arrival, MAX_ANIMALS> =
            herds.iter().flat_map(|herd| std::iter::repeat_n(herd, herd.count)).collect();
        let places = self.places(pasture, dice);
        if places.len() < if may_thin { 1 } else { waiting.len() } {
            return false;
        }
        let herd = pasture.add_herd(first.species, Manner::Crowd, dice);
        for &place in places.iter().take(waiting.len()) {
            let &Arrival { species, is_young, .. } = waiting.swap_remove(dice.pick(waiting.len()));
            let animal = Animal::new(0, species, place + dice.direction() * JITTER);
            pasture.add(Animal { herd: Some(herd), is_young, landing: self.steps, ..animal });
        }
        true
    }

    /// Returns the free places of a grid that is laid where there is most room, from its middle outward.
    fn places(&self, pasture: &Pasture, dice: &mut Dice) -> ArrayVec<Vec2, MAX_PLACES> {
        let room = |at: Vec2| pasture.animals.iter().map(|animal| animal.at.distance(at)).fold(f32::MAX, f32::min);
        let middles = (0..TRIES).map(|_| dice.within(ROAM.centre() - LEEWAY, ROAM.centre() + LEEWAY));
        let middle = middles.max_by(|&a, &b| room(a).total_cmp(&room(b))).unwrap_or(ROAM.centre());
        let across = dice.direction() * PITCH;
        let slantwise = Vec2::from_angle(std::f32::consts::FRAC_PI_3).rotate(across);
        let row = |row: i8| {
            (-REACH..=REACH).map(move |column| middle + slantwise * f32::from(row) + across * f32::from(column))
        };
        let grid = (-REACH..=REACH).flat_map(row).filter(|&at| ROAM.contains(at));
        let mut places: ArrayVec<Vec2, MAX_PLACES> =
            grid.filter(|&at| self.room_at(at, pasture) >= ELBOW_ROOM).collect();
        places.sort_unstable_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)));
        places
    }
}
