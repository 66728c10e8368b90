//! One animal in a pen. Where it is, what it is eating and what it is watching are kept apart, so that it can do all
//! three at once.

use super::body::{Body, Room, Weight};
use super::event::{Deed, Events};
use crate::content::{Move, RegularId, Rig};
use crate::input::STEP_SECONDS;
use glam::{Vec2, vec2};
use serde::Deserialize;

/// How long a meal lasts, and how many bites it is.
pub const MEAL_SECONDS: f32 = 3.6;
pub const BITES: f32 = 6.0;
/// How often a stroked animal shows it.
const HEART_SECONDS: f32 = 0.33;
/// Its speeds, as a multiple of those that its gaits were drawn at, and the slowest walk.
const BRISKNESS: f32 = 1.15;
const SLOWEST_WALK: f32 = 70.0;
/// It hurries to anything further than this.
const FAR: f32 = 130.0;
/// How far a thing that it has reached must move before it sets off again.
const SLACK: f32 = 45.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    Ground,
    Held,
    Air,
    /// It is riding or bouncing on the toy.
    Toy,
}

/// The part of a regular's quirk that the rules play. `assets/quirks.ron` describes it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stunt {
    pub clip: Move,
    pub peak: f32,
    #[serde(default)]
    dash: f32,
    #[serde(default)]
    spins: bool,
}

/// A clip that takes the whole animal, and plays to its end unless a finger has other ideas.
#[derive(Clone, Copy, Debug)]
pub struct Act {
    pub clip: Move,
    pub age: f32,
    seconds: f32,
}

impl Act {
    /// Returns whether the last step took it past this share of its length.
    pub(super) fn has_just_passed(self, share: f32) -> bool {
        (self.age - STEP_SECONDS..self.age).contains(&(share * self.seconds))
    }
}

#[derive(Clone)]
pub struct Resident {
    pub regular: Option<(RegularId, Stunt)>,
    pub body: Body,
    pub footing: Footing,
    pub act: Option<Act>,
    /// The side that it wants to face: 1 for right and -1 for left.
    pub way: f32,
    /// The seconds of its meal that are left.
    pub meal: f32,
    /// How long it has been stroked for, and where a finger is on it.
    pub stroked: f32,
    pub touched_at: Option<Vec2>,
    pub watching: Option<Vec2>,
    pub is_begging: bool,
    pub is_hurrying: bool,
    /// How many meals it has begun.
    pub meals: u32,
    /// Where it is strolling to, and the seconds until it thinks again.
    pub(super) stroll: Option<Vec2>,
    pub(super) rest: f32,
    /// How much longer it enjoys the last stroke.
    pub(super) afterglow: f32,
    /// How long it has begged for.
    pub(super) begged: f32,
    /// Whether a finger let go of it, rather than it jumped.
    pub(super) was_dropped: bool,
    has_arrived: bool,
    is_species_turn: bool,
    rig: &'static Rig,
}

impl Resident {
    pub(super) fn new(rig: &'static Rig, regular: Option<(RegularId, Stunt)>, at: Vec2, way: f32, rest: f32) -> Self {
        Self {
            regular,
            body: Body::at(at),
            footing: Footing::Ground,
            act: None,
            way,
            meal: 0.0,
            stroked: 0.0,
            touched_at: None,
            watching: None,
            is_begging: false,
            is_hurrying: false,
            meals: 0,
            stroll: None,
            rest,
            afterglow: 0.0,
            begged: 0.0,
            was_dropped: false,
            has_arrived: false,
            is_species_turn: false,
            rig,
        }
    }

    pub fn middle(&self) -> Vec2 {
        self.body.seen() - Vec2::Y * (self.rig.marks.middle + 12.0)
    }

    pub fn mouth(&self) -> Vec2 {
        self.body.seen() + self.mouth_from_feet() * vec2(self.way, 1.0)
    }

    pub(super) fn mouth_from_feet(&self) -> Vec2 {
        self.rig.marks.mouth - Rig::GROUND
    }

    /// Returns how far below a finger its feet hang.
    pub fn hang(&self) -> f32 {
        Rig::GROUND.y - self.rig.marks.crown.y + 22.0
    }

    /// Returns the radii of the oval round its middle that it fills.
    pub(super) fn radii(&self) -> Vec2 {
        vec2(100.0, self.rig.marks.middle + 28.0)
    }

    /// Returns how far a point is from its middle, where 1 is at its edge.
    pub(super) fn reach_to(&self, at: Vec2) -> f32 {
        ((at - self.middle()) / self.radii()).length()
    }

    /// Returns whether it may go where it likes.
    pub(super) fn is_free(&self) -> bool {
        self.footing == Footing::Ground && self.act.is_none() && self.touched_at.is_none() && self.stroked == 0.0
    }

    pub fn is_in_quirk(&self) -> bool {
        self.quirk_under_way().is_some()
    }

    fn quirk_under_way(&self) -> Option<(Act, Stunt)> {
        let (act, (_, stunt)) = self.act.zip(self.regular)?;
        (act.clip == stunt.clip).then_some((act, stunt))
    }

    pub(super) fn is_hungry(&self) -> bool {
        self.meal == 0.0
    }

    pub(super) fn begin(&mut self, clip: Move) {
        self.act = Some(Act { clip, age: 0.0, seconds: self.rig.clip(clip).seconds });
    }

    /// Answers a poke, unless it is part way through its answer to the last. A regular does its quirk every other time.
    pub(super) fn poke(&mut self) {
        let quirk = self.regular.map(|(_, stunt)| stunt.clip);
        let is_answer = |act: Act| (act.clip == Move::Poke || Some(act.clip) == quirk) && act.age < 0.75 * act.seconds;
        if self.footing == Footing::Ground && !self.act.is_some_and(is_answer) {
            self.begin(quirk.filter(|_| !self.is_species_turn).unwrap_or(Move::Poke));
            self.is_species_turn ^= true;
        }
    }

    pub(super) fn face(&mut self, at: Vec2) {
        let across = at.x - self.body.at.x;
        if across.abs() > 25.0 {
            self.way = across.signum();
        }
    }

    /// Heads for a place until it is within `near` of it each way, and returns whether it is there.
    pub(super) fn go_near(&mut self, place: Vec2, near: Vec2, may_hurry: bool, room: Room) -> bool {
        let goal = room.floor.nearest(self.body.at.clamp(place - near, place + near));
        let left = goal - self.body.at;
        self.has_arrived = left.length() < if self.has_arrived { SLACK } else { 8.0 };
        if self.has_arrived {
            self.face(place);
            return true;
        }
        self.is_hurrying = may_hurry && self.is_hungry() && (self.is_hurrying || left.length() > FAR);
        let gait = self.rig.clip(if self.is_hurrying { Move::Run } else { Move::Walk });
        let speed = (gait.stride.unwrap_or(0.0) / gait.seconds * BRISKNESS).max(SLOWEST_WALK);
        self.body.velocity = left.normalize_or_zero() * speed;
        self.face(if left.x.abs() > 25.0 { goal } else { place });
        false
    }

    /// Moves it on, and counts down whatever it is in the middle of. Riding is the toy's business.
    pub(super) fn step(&mut self, index: usize, weight: Weight, room: Room, events: &mut Events) {
        self.step_act(index, room, events);
        match self.footing {
            Footing::Ground => self.body.travel(room),
            Footing::Air if self.body.fall(weight, room).is_some() || self.body.height == 0.0 => {
                (self.footing, self.body.velocity, self.stroll) = (Footing::Ground, Vec2::ZERO, None);
                self.begin(Move::Land);
                events.deed(index, Deed::Landed);
            }
            Footing::Air | Footing::Held | Footing::Toy => {}
        }
        if let Some(at) = self.touched_at.filter(|_| self.stroked > 0.0 && self.stroked % HEART_SECONDS < STEP_SECONDS)
        {
            events.deed(index, Deed::Stroked(at));
        }
        if self.meal > 0.0 {
            let bites = self.bites_left();
            self.meal = (self.meal - STEP_SECONDS).max(0.0);
            if self.meal == 0.0 {
                if self.is_free() {
                    self.begin(Move::Savour);
                }
                events.deed(index, Deed::Savoured);
            } else if self.bites_left() < bites {
                events.deed(index, Deed::Munched);
            }
        }
    }

    pub fn bites_left(&self) -> f32 {
        (self.meal / MEAL_SECONDS * BITES).ceil()
    }

    fn step_act(&mut self, index: usize, room: Room, events: &mut Events) {
        self.act = self.act.map(|act| Act { age: act.age + STEP_SECONDS, ..act }).filter(|act| act.age < act.seconds);
        let Some((act, stunt)) = self.quirk_under_way() else { return };
        if act.has_just_passed(stunt.peak) {
            events.deed(index, Deed::Quirk);
        }
        let share = act.age / act.seconds;
        if stunt.dash > 0.0 && (0.12..0.85).contains(&share) {
            let ahead = self.body.at.x + self.way * 12.0;
            if !(room.floor.min.x..room.floor.max.x).contains(&ahead) {
                self.way = room.inward(self.body.at);
            }
            self.body.velocity = Vec2::X * self.way * stunt.dash;
        }
        if stunt.spins && (1..=6).any(|turn| act.has_just_passed(0.1 * turn as f32)) {
            self.way = -self.way;
        }
    }
}
