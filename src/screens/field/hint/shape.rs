//! One loop, lead or tap of a planned move. It keeps up with the animals that it is for, and knows whether it would
//! still work.

use super::outline::{Outline, POINTS};
use crate::content::{BehaviourKind, Ground, MAX_ANIMALS, Role, content};
use crate::geometry::path;
use crate::geometry::polygon::{depth, nearest_on_segment};
use crate::lasso::{Animal, FIELD, Herd, HerdState, Pasture, Status};
use arrayvec::ArrayVec;
use glam::Vec2;

/// No loop is shown round animals that go faster than this, in field units per second.
const TOO_FAST: f32 = 150.0;
/// A rope keeps this far from a hazard's body and from the way that he is about to go, in field units.
const HAZARD_BERTH: f32 = 25.0;
/// The share of a shape's length over which a pinned end's hold on it fades.
const PIN_REACH: f32 = 0.25;

pub type Group<'a> = ArrayVec<&'a Animal, MAX_ANIMALS>;

/// What must be so for a shape to work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    /// Its animals are inside, and no stranger is.
    OneKind,
    /// Its animals are inside, and nobody else is even in reach.
    Nobody,
    /// Its animals are inside, with no more strangers than a hug squeezes out.
    Majority,
    /// Its animals are still loose.
    Nothing,
}

/// Which ends of a shape stay where they are while its animals move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pinned {
    Neither,
    Last,
    Both,
}

#[derive(Clone, Debug)]
pub struct Shape {
    pub path: Outline,
    /// The ids of its animals, and where their middle was when it last kept up with them.
    ids: ArrayVec<u32, MAX_ANIMALS>,
    middle: Vec2,
    needs: Needs,
    pinned: Pinned,
}

pub fn middle(group: &[&Animal]) -> Vec2 {
    group.iter().map(|animal| animal.at).sum::<Vec2>() / group.len().max(1) as f32
}

/// Returns an animal's herd, if that would outrun a loop once it set off.
pub fn brisk_herd<'a>(animal: &Animal, pasture: &'a Pasture) -> Option<&'a Herd> {
    pasture.herd_of(animal).filter(|herd| !herd.is_rooted && herd.pace().speed > TOO_FAST)
}

fn is_bolting(animal: &Animal, pasture: &Pasture) -> bool {
    brisk_herd(animal, pasture).is_some_and(|herd| herd.state == HerdState::Telling)
}

impl Shape {
    pub fn new(path: Outline, group: &[&Animal], needs: Needs) -> Self {
        let ids = group.iter().map(|animal| animal.id).collect();
        Self { path, ids, middle: middle(group), needs, pinned: Pinned::Neither }
    }

    pub fn pinned(self, pinned: Pinned) -> Self {
        Self { pinned, ..self }
    }

    pub fn length(&self) -> f32 {
        path::length(&self.path)
    }

    /// Returns the rope that it takes. Rope over water counts twice.
    pub fn cost(&self, pasture: &Pasture) -> f32 {
        let wet = self.path.iter().filter(|&&at| pasture.is_on(Ground::Pond, at)).count();
        self.length() * (1.0 + wet as f32 / POINTS as f32)
    }

    pub fn group<'a>(&self, pasture: &'a Pasture) -> Group<'a> {
        pasture.animals.iter().filter(|animal| self.ids.contains(&animal.id)).collect()
    }

    /// Whether it was planned round a place, and not round any animal.
    pub fn is_for_nobody(&self) -> bool {
        self.ids.is_empty()
    }

    /// Whether a knot holds its animals.
    pub fn is_tied(&self, pasture: &Pasture) -> bool {
        self.group(pasture).iter().any(|animal| animal.knot.is_some())
    }

    pub fn has_gone_home(&self, pasture: &Pasture) -> bool {
        self.group(pasture).len() < self.ids.len()
    }

    /// Moves it as far as its animals have gone.
    pub fn keep_up(&mut self, pasture: &Pasture) {
        let group = self.group(pasture);
        if group.is_empty() || group.len() < self.ids.len() {
            return;
        }
        let shift = middle(&group) - std::mem::replace(&mut self.middle, middle(&group));
        for (index, at) in self.path.iter_mut().enumerate() {
            let share = index as f32 / (POINTS - 1) as f32;
            let freedom = match self.pinned {
                Pinned::Neither => 1.0,
                Pinned::Last => 1.0 - share,
                Pinned::Both => (share.min(1.0 - share) / PIN_REACH).min(1.0),
            };
            *at = FIELD.nearest(*at + shift * freedom);
        }
    }

    /// Whether its animals are slow enough for a showing to begin. One that has begun goes along with them.
    pub fn is_settled(&self, pasture: &Pasture) -> bool {
        let group = self.group(pasture);
        let velocity = group.iter().map(|animal| animal.velocity).sum::<Vec2>() / group.len().max(1) as f32;
        velocity.length() <= TOO_FAST && !group.iter().any(|animal| is_bolting(animal, pasture))
    }

    /// Whether it would work, even if it were drawn `slip` field units out.
    pub fn works(&self, pasture: &Pasture, slip: f32) -> bool {
        let group = self.group(pasture);
        if group.len() < self.ids.len() || !group.iter().all(|animal| animal.is_loose()) {
            return false;
        }
        let Some(&first) = group.first().filter(|_| self.needs != Needs::Nothing) else { return true };
        let holds = |animal: &&Animal| {
            // A boss shrugs off a loop from the moment that he winds up to dash.
            let is_roused = animal.is_boss() && is_bolting(animal, pasture);
            animal.status == Status::None && !is_roused && depth(&self.path, animal.at) >= slip
        };
        if !group.iter().all(holds) || self.brushes_a_roller(pasture) {
            return false;
        }
        let others = pasture.animals.iter().filter(|other| other.knot.is_none() && !self.ids.contains(&other.id));
        let is_stranger = |other: &&Animal| self.needs == Needs::Nobody || !other.fits(first.kind());
        let reach = slip + if self.needs == Needs::Nobody { content().tuning.match_reach } else { 0.0 };
        let inside = others.clone().filter(is_stranger).filter(|other| depth(&self.path, other.at) > -reach);
        let allowed =
            if self.needs == Needs::Majority { content().tuning.squeeze_most.min(group.len() - 1) } else { 0 };
        let is_hazard = |other: &&Animal| other.role() == Role::Hazard;
        inside.clone().count() <= allowed
            && !inside.clone().any(|other| is_hazard(&other))
            && others.filter(is_hazard).all(|hazard| self.is_clear_of(hazard, pasture))
    }

    fn brushes_a_roller(&self, pasture: &Pasture) -> bool {
        let rolls = |animal: &&Animal| animal.herd.is_some() && animal.species.get().behaviour == BehaviourKind::Roll;
        pasture.animals.iter().filter(rolls).any(|roller| depth(&self.path, roller.at).abs() < roller.radius())
    }

    fn is_clear_of(&self, hazard: &Animal, pasture: &Pasture) -> bool {
        let roused =
            pasture.herd_of(hazard).filter(|herd| matches!(herd.state, HerdState::Telling | HerdState::Acting));
        let lane_end = hazard.at + roused.map_or(Vec2::ZERO, |herd| herd.heading * herd.pace().walk_length);
        let gap = |at: Vec2| nearest_on_segment(hazard.at, lane_end, at).distance(at);
        self.path.iter().all(|&at| gap(at) > hazard.radius() + HAZARD_BERTH)
    }
}
