//! Animals that move together: what they are doing, and in what manner.

use super::steps;
use crate::content::{BehaviourKind, SpeciesId, Trial};
use crate::dice::Dice;
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HerdState {
    Resting,
    /// The herd is about to walk or act, and is showing it.
    Telling,
    /// The herd is roaring, charging or bristling, or its monkeys are huddled in the open.
    Acting,
    Walking,
}

/// How a herd goes about. Any manner but `Own` takes the place of its species' behaviour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Own,
    /// It is of several species, which amble as one.
    Crowd,
    /// It is one animal, which ambles alone.
    Stray,
    /// It creeps up on the picnic.
    Thief,
    /// It circles the boss.
    Escort,
    Boss(Trial),
}

/// The times of a herd's states, and how far and how fast it goes, in field units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub rest_seconds: (f32, f32),
    pub tell_seconds: f32,
    pub act_seconds: f32,
    pub walk_length: f32,
    pub speed: f32,
}

const AMBLE: Pace =
    Pace { rest_seconds: (3.0, 5.0), tell_seconds: 0.5, act_seconds: 0.0, walk_length: 120.0, speed: 60.0 };
const CREEP: Pace = Pace { rest_seconds: (0.5, 0.9), tell_seconds: 0.2, walk_length: 300.0, speed: 210.0, ..AMBLE };
const MARCH: Pace = Pace { rest_seconds: (0.6, 1.0), tell_seconds: 0.3, walk_length: 240.0, speed: 70.0, ..AMBLE };
const DASH: Pace =
    Pace { rest_seconds: (2.6, 3.4), tell_seconds: 1.1, act_seconds: 1.0, walk_length: 640.0, speed: 640.0 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Herd {
    pub id: u32,
    /// Its species, or in a crowd the first of them.
    pub species: SpeciesId,
    pub manner: Manner,
    pub state: HerdState,
    pub steps_left: u32,
    /// The way that it goes next, or is going.
    pub heading: Vec2,
    /// Whether a script placed it. Such a herd answers a rope, but starts nothing and goes nowhere.
    pub is_rooted: bool,
}

impl Herd {
    pub fn pace(&self) -> Pace {
        let own = self.species.get();
        match self.manner {
            Manner::Own => Pace {
                rest_seconds: own.rest_seconds,
                tell_seconds: own.tell_seconds,
                act_seconds: own.act_seconds,
                walk_length: own.walk_length,
                speed: own.speed,
            },
            Manner::Thief => CREEP,
            Manner::Boss(Trial::Chase) => DASH,
            Manner::Boss(Trial::Parade) => MARCH,
            Manner::Crowd | Manner::Stray | Manner::Escort | Manner::Boss(_) => AMBLE,
        }
    }

    /// Returns the species' behaviour that its tells and acts look like.
    pub fn acts_as(&self) -> BehaviourKind {
        match self.manner {
            Manner::Own => self.species.get().behaviour,
            Manner::Boss(Trial::Chase) => BehaviourKind::Charge,
            Manner::Boss(Trial::Parade) => BehaviourKind::File,
            Manner::Crowd | Manner::Stray | Manner::Thief | Manner::Escort | Manner::Boss(_) => BehaviourKind::Graze,
        }
    }

    /// Enters a state, for as long as the herd's pace stays in that state.
    pub(super) fn begin(&mut self, state: HerdState, dice: &mut Dice) {
        let pace = self.pace();
        self.state = state;
        self.steps_left = steps(match state {
            HerdState::Resting => dice.between(pace.rest_seconds.0, pace.rest_seconds.1),
            HerdState::Telling => pace.tell_seconds,
            HerdState::Acting => pace.act_seconds,
            HerdState::Walking => pace.walk_length / pace.speed,
        });
    }
}
