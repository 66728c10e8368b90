//! One animal.

use super::{Kind, Mark, steps};
use crate::content::{RegularId, Role, SpeciesId, content};
use glam::Vec2;

/// How large the young are beside their parents.
const YOUNG_SIZE: f32 = 0.72;
/// A boss is grown to this radius in field units, but to no more than this many times his species' size.
const BOSS_RADIUS: f32 = 96.0;
const LARGEST_SIZE: f32 = 1.6;
/// How fast a stranger hops out of a loop, in field units per second, and for how long.
const HOP: f32 = 520.0;
const HOP_SECONDS: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Animal {
    /// An id that is never used twice in a round.
    pub id: u32,
    pub species: SpeciesId,
    pub is_young: bool,
    pub mark: Mark,
    /// Who it is, if it has a name.
    pub regular: Option<RegularId>,
    pub snack: Snack,
    /// The id of its herd. An animal with none was placed by a script or a riddle, and moves only when the player moves it.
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

/// What a monkey has of the picnic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Snack {
    None,
    /// He has been at the blanket for this many steps.
    Pinching(u32),
    Carried,
}

impl Snack {
    /// Returns how much of a pinch's time has gone, from 0 to 1.
    pub fn dial(self) -> Option<f32> {
        let Self::Pinching(gone) = self else { return None };
        Some((gone as f32 / steps(content().tuning.pinch_seconds) as f32).min(1.0))
    }
}

impl Animal {
    /// Makes an animal that stands still and is in no herd.
    pub fn new(id: u32, species: SpeciesId, at: Vec2) -> Self {
        let (velocity, status) = (Vec2::ZERO, Status::None);
        Self {
            id,
            species,
            is_young: false,
            mark: Mark::None,
            regular: None,
            snack: Snack::None,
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

    pub fn is_boss(&self) -> bool {
        matches!(self.mark, Mark::Boss(_))
    }

    /// Returns its species' role. A boss of any species is a hazard.
    pub fn role(&self) -> Role {
        if self.is_boss() { Role::Hazard } else { self.species.get().role }
    }

    pub fn kind(&self) -> Kind {
        match self.mark {
            Mark::None => Kind::Species(self.species),
            Mark::Scarf(scarf) => Kind::Family(scarf),
            Mark::Boss(_) | Mark::Follower => Kind::Boss,
        }
    }

    /// Whether it belongs in a knot of this kind.
    pub fn fits(&self, kind: Kind) -> bool {
        self.kind() == kind || self.role() == Role::Friend
    }

    /// Returns the animal's scale: 1 for an adult, less for the young, and more for a boss.
    pub fn size(&self) -> f32 {
        let usual = if self.is_young { YOUNG_SIZE } else { 1.0 };
        if self.is_boss() { (BOSS_RADIUS / self.species.get().radius).clamp(usual, LARGEST_SIZE) } else { usual }
    }

    pub fn radius(&self) -> f32 {
        self.species.get().radius * self.size()
    }

    /// Returns the distance that it and another keep between their centres.
    pub fn gap_to(&self, other: &Self) -> f32 {
        (self.species.get().spacing * self.size() + other.species.get().spacing * other.size()) / 2.0
    }

    /// Returns the points that the animal earns on top of its loop's.
    pub fn bonus(&self) -> u32 {
        if self.is_boss() {
            return content().tuning.boss_points;
        }
        self.species.get().bonus / if self.is_young { 20 } else { 10 } * 10
    }

    /// Sends it hopping away from a point, unless it is too stout to or is rolling.
    pub(super) fn hop_from(&mut self, point: Vec2) {
        if self.role() != Role::Hazard && self.status != Status::Rolling {
            self.velocity = (self.at - point).try_normalize().unwrap_or(Vec2::X) * HOP;
            self.status = Status::Scattering(steps(HOP_SECONDS));
        }
    }
}
