//! Where a wave of herds lands.

mod crowd;
mod families;

use super::{Animal, Manner, Pasture, ROAM};
use crate::content::{Arrival, Formation, Goal, Level, MAX_ANIMALS, Role, content};
use crate::dice::Dice;
use crate::geometry::Rect;
use crate::geometry::polygon::nearest_on_segment;
use arrayvec::ArrayVec;
use glam::Vec2;

/// How many spots are tried for each herd.
const TRIES: usize = 60;
/// No animal lands nearer than this to another, or to an obstacle.
const ELBOW_ROOM: f32 = 110.0;
/// A herd this far from the middle of the field is in one half of it.
const ONE_HALF: f32 = 380.0;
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
    pub level: &'a Level,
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
        let crowd: ArrayVec<Arrival, MAX_ANIMALS> =
            wave.iter().copied().filter(|arrival| self.manner_of(arrival) == Manner::Crowd).collect();
        let may_thin = was_clear && (self.is_overdue || self.obstacles.is_empty());
        if !self.land_crowd(&crowd, may_thin, pasture, dice) {
            return false;
        }
        for &arrival in wave {
            let has_landed = match self.manner_of(&arrival) {
                Manner::Crowd => true,
                Manner::Stray => (0..arrival.count).all(|_| self.land_stray(arrival, pasture, dice)),
                _ => {
                    self.land_herd(arrival, pasture, dice)
                        || ((self.is_overdue && was_clear) || !fits_the_ground(&arrival, pasture))
                            && self.land_in_parts(arrival, pasture, dice)
                }
            };
            if !has_landed && (!was_clear || (pasture.is_clear() && !self.is_overdue)) {
                pasture.animals.truncate(animals);
                pasture.herds.truncate(herds);
                return false;
            }
        }
        wave.is_empty() || pasture.animals.len() > animals
    }

    fn manner_of(&self, arrival: &Arrival) -> Manner {
        let species = arrival.species.get();
        match (self.level.goal(), self.level.formation) {
            _ if species.role != Role::Ordinary => Manner::Own,
            (Some(Goal::Guard(_)), _) if species.is_greedy => Manner::Thief,
            (Some(Goal::Reunite(_)), _) | (_, Formation::Strays) => Manner::Stray,
            (_, Formation::Crowd) => Manner::Crowd,
            (_, Formation::Herds) => Manner::Own,
        }
    }

    /// Lands one animal of a herd by itself or, on a day of reunions, with her baby.
    fn land_stray(&self, arrival: Arrival, pasture: &mut Pasture, dice: &mut Dice) -> bool {
        let one = Arrival { count: 1, ..arrival };
        match self.level.goal() {
            Some(Goal::Reunite(_)) => self.land_family(one, pasture, dice),
            _ => self.land_herd(one, pasture, dice),
        }
    }

    /// Lands a herd in one piece, and returns whether there was room for it.
    pub fn land_herd(&self, arrival: Arrival, pasture: &mut Pasture, dice: &mut Dice) -> bool {
        let Some(spot) = self.best_spot(&arrival, pasture, dice) else { return false };
        let (herd, is_young) =
            (Some(pasture.add_herd(arrival.species, self.manner_of(&arrival), dice)), arrival.is_young);
        for at in spot.places(&arrival) {
            pasture.add(Animal { herd, is_young, landing: self.steps, ..Animal::new(0, arrival.species, at) });
        }
        true
    }

    /// Lands a herd as two smaller ones, or more if those do not fit, and returns whether any of it landed.
    pub fn land_in_parts(&self, arrival: Arrival, pasture: &mut Pasture, dice: &mut Dice) -> bool {
        let mut land_part = |count: usize| {
            let part = Arrival { count, ..arrival };
            self.land_herd(part, pasture, dice) || self.land_in_parts(part, pasture, dice)
        };
        arrival.count > 1 && (land_part(arrival.count.div_ceil(2)) | land_part(arrival.count / 2))
    }

    /// Returns the distance from a point to the nearest animal, up to as much as matters, or 0 if none may land there.
    fn room_at(&self, at: Vec2, pasture: &Pasture) -> f32 {
        let clear = pasture.terrain.trespass(at) == 0.0 && !self.obstacles.iter().any(|obstacle| obstacle.is_near(at));
        if clear { pasture.animals.iter().map(|other| other.at.distance(at)).fold(340.0, f32::min) } else { 0.0 }
    }

    fn best_spot(&self, arrival: &Arrival, pasture: &Pasture, dice: &mut Dice) -> Option<Spot> {
        let picnic = pasture.terrain.picnic().filter(|_| self.manner_of(arrival) == Manner::Thief);
        let is_one_of_two = self.level.has_strain && arrival.count > content().tuning.strain_holds as usize;
        // Given room enough, nearer the middle is better: it is easier to ring. Thieves start far from the picnic, and a
        // herd that is large enough to strain leaves half of the field for another.
        let appeal = |spot: &Spot, room: f32| match picnic {
            Some(picnic) => room + 2.0 * spot.centre.distance(picnic.centre),
            None if is_one_of_two => room + 0.5 * spot.centre.distance(ROAM.centre()).min(ONE_HALF),
            None => room - 0.1 * spot.centre.distance(ROAM.centre()),
        };
        (0..TRIES)
            .map(|_| Spot::anywhere(dice))
            .map(|spot| (spot, spot.places(arrival).map(|at| self.room_at(at, pasture)).fold(f32::MAX, f32::min)))
            .filter(|&(_, room)| room >= ELBOW_ROOM)
            .max_by(|a, b| appeal(&a.0, a.1).total_cmp(&appeal(&b.0, b.1)))
            .map(|(spot, _)| spot)
    }
}

/// Whether the ponds and the hedge leave room for a herd, if nothing else is on the field.
pub(super) fn fits_the_ground(arrival: &Arrival, pasture: &Pasture) -> bool {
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
