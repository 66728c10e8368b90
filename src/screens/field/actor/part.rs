//! An animal's part: all that the rules say of it at one step, beyond the animal itself.

use crate::content::{BehaviourKind, Ground};
use crate::lasso::{Animal, Herd, HerdState, Manner, Pasture, steps};
use glam::Vec2;

#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub behaviour: BehaviourKind,
    /// The state of its herd. An animal that is not loose is `Resting`, whatever its herd is doing.
    pub state: HerdState,
    /// The seconds that are left of a tell or an act, and the seconds that it lasts in all.
    seconds: (f32, f32),
    /// The way that its herd goes next or is going, and how far, in field units.
    pub heading: Vec2,
    pub walk_length: f32,
    /// Whether it is one of the guards who circle a boss.
    pub is_guard: bool,
    /// Whether it is the first of its herd, where a roar comes from.
    pub leads: bool,
    /// The position of the treat that is calling it, if one is.
    pub treat: Option<Vec2>,
    pub is_on_ice: bool,
    pub is_in_leaves: bool,
    /// Whether it cuts rope.
    pub is_dangerous: bool,
    /// The number of steps until stopped time goes on.
    pub frozen: u32,
}

impl Part {
    pub fn of(animal: &Animal, pasture: &Pasture) -> Self {
        let (species, herd) = (animal.species.get(), pasture.herd_of(animal).filter(|_| animal.is_loose()));
        let state = herd.map_or(HerdState::Resting, |herd| herd.state);
        let whole = herd.map(Herd::pace).map_or(species.tell_seconds, |pace| {
            if state == HerdState::Acting { pace.act_seconds } else { pace.tell_seconds }
        });
        let is_on = |ground| animal.is_loose() && pasture.is_on(ground, animal.at);
        Self {
            behaviour: pasture.herd_of(animal).map_or(species.behaviour, Herd::acts_as),
            state,
            seconds: (herd.map_or(0.0, |herd| herd.steps_left as f32 / steps(1.0) as f32), whole),
            heading: herd.map_or(Vec2::ZERO, |herd| herd.heading),
            walk_length: herd.map_or(0.0, |herd| herd.pace().walk_length),
            is_guard: pasture.manner_of(animal) == Some(Manner::Escort),
            leads: herd.and_then(|herd| pasture.members(herd.id).next()).is_some_and(|first| first.id == animal.id),
            treat: pasture.treat_for(animal).map(|treat| treat.at),
            is_on_ice: is_on(Ground::Ice),
            is_in_leaves: is_on(Ground::Leaves),
            is_dangerous: pasture.is_dangerous(animal),
            frozen: pasture.frozen,
        }
    }

    /// Returns whether it is winding up to, or in the middle of, a roar, a bristling or a charge.
    pub fn is_performing(&self) -> bool {
        matches!(self.behaviour, BehaviourKind::Roar | BehaviourKind::Bristle | BehaviourKind::Charge)
            && matches!(self.state, HerdState::Telling | HerdState::Acting)
    }

    /// Returns how long its tell lasts, while it gives one.
    pub fn tell_seconds(&self) -> f32 {
        self.seconds.1
    }

    /// Returns how many seconds of its tell or its act will have gone, `ahead` seconds from now.
    pub fn seconds_gone(&self, ahead: f32) -> f32 {
        let (left, whole) = self.seconds;
        (whole - left + if self.frozen > 0 { 0.0 } else { ahead }).clamp(0.0, whole)
    }

    /// Returns the share of its tell or its act that will have gone `ahead` seconds from now, from 0 to 1.
    pub fn share_gone(&self, ahead: f32) -> f32 {
        self.seconds_gone(ahead) / self.seconds.1
    }
}
