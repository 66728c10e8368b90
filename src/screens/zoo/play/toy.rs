//! A pen's toy: how each kind moves, and what setting it going does.

use super::body::{Body, Room, Weight};
use super::event::{Events, PenEvent};
use crate::dice::Dice;
use crate::input::STEP_SECONDS;
use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use serde::Deserialize;

/// A balloon bursts at this many bops from quills, and takes this long to fill again.
const BOPS_TO_BURST: u8 = 3;
const REFILL_SECONDS: f32 = 1.2;
const BUBBLE_SECONDS: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum ToyKind {
    Ball,
    Yarn,
    Balloon,
    Fountain,
    Pinwheel,
    Bubbles,
    Drum,
    Skateboard,
    Trampoline,
}

impl ToyKind {
    fn weight(self) -> Weight {
        let solid = Weight { gravity: 2400.0, fastest_fall: 1400.0, bounce: 0.2, drag: 12.0 };
        match self {
            Self::Ball => Weight { gravity: 1700.0, bounce: 0.7, drag: 1.3, ..solid },
            Self::Yarn => Weight { bounce: 0.4, drag: 1.7, ..solid },
            Self::Balloon => Weight { gravity: 600.0, fastest_fall: 150.0, drag: 2.0, ..solid },
            Self::Skateboard => Weight { drag: 0.9, ..solid },
            _ => solid,
        }
    }

    /// Returns the height of its middle above its foot. A balloon's foot is the end of its string.
    pub fn middle(self) -> f32 {
        match self {
            Self::Ball | Self::Drum => 58.0,
            Self::Yarn | Self::Trampoline | Self::Skateboard => 48.0,
            Self::Fountain | Self::Bubbles => 72.0,
            Self::Pinwheel => 112.0,
            Self::Balloon => 170.0,
        }
    }

    /// Returns half the width of the ground that it stands on.
    pub fn footprint(self) -> f32 {
        match self {
            Self::Pinwheel | Self::Balloon => 30.0,
            Self::Ball | Self::Yarn | Self::Bubbles => 54.0,
            Self::Drum | Self::Fountain => 74.0,
            Self::Skateboard | Self::Trampoline => 94.0,
        }
    }

    /// Returns the height at which an animal stands on it, if one can.
    pub(super) fn seat(self) -> Option<f32> {
        match self {
            Self::Skateboard => Some(50.0),
            Self::Trampoline => Some(46.0),
            _ => None,
        }
    }

    /// Returns when an animal sets it going, in shares of the animal's clip.
    pub(super) fn beats(self) -> &'static [f32] {
        match self {
            Self::Drum => &[0.25, 0.375, 0.5, 0.625, 0.75, 0.875],
            Self::Bubbles => &[0.5, 0.7],
            Self::Yarn => &[0.66],
            _ => &[0.42],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Bubble {
    pub at: Vec2,
    pub radius: f32,
    pub age: f32,
    pub velocity: Vec2,
}

#[derive(Clone)]
pub struct Toy {
    pub kind: ToyKind,
    pub body: Body,
    /// How hard it is going, which is 1 when it has just been set going and dies away.
    pub vigour: f32,
    /// How far it has rolled or spun, in radians clockwise.
    pub turned: f32,
    /// How full a balloon is, from 0 to 1.
    pub fullness: f32,
    pub bubbles: ArrayVec<Bubble, 18>,
    /// How many times the animals have played with it.
    pub plays: u32,
    /// For how many more seconds the animals want it, and whose turn it is.
    pub(super) appeal: f32,
    pub(super) turn: usize,
    /// For how many more seconds an animal rides it.
    pub(super) ride: f32,
    bops: u8,
}

impl Toy {
    pub(super) fn new(kind: ToyKind, at: Vec2) -> Self {
        Self {
            kind,
            body: Body::at(at),
            vigour: 0.0,
            turned: 0.0,
            fullness: 1.0,
            bubbles: ArrayVec::new(),
            plays: 0,
            appeal: 0.0,
            turn: 0,
            ride: 0.0,
            bops: 0,
        }
    }

    pub fn middle(&self) -> Vec2 {
        self.body.seen() - Vec2::Y * self.kind.middle()
    }

    /// Returns how far a point is from its middle, where 1 is at its edge.
    pub(super) fn reach_to(&self, at: Vec2) -> f32 {
        at.distance(self.middle()) / 88.0
    }

    /// Sets it going from a place. Whatever can move goes off to the side that `way` has the sign of.
    pub(super) fn set_going(&mut self, from: Vec2, way: f32, dice: &mut Dice, events: &mut Events) {
        self.vigour = 1.0;
        events.push(PenEvent::ToyPlayed(from));
        let heading = vec2(way.signum(), dice.between(-0.5, 0.5));
        let (speed, rise) = match self.kind {
            ToyKind::Ball => (430.0, 950.0),
            ToyKind::Yarn => (560.0, 520.0),
            ToyKind::Balloon => (150.0, 520.0),
            ToyKind::Skateboard => (620.0, 0.0),
            ToyKind::Bubbles => return (0..4).for_each(|_| self.blow(from, way, dice)),
            _ => return,
        };
        (self.body.velocity, self.body.rise) = (heading * speed, rise);
    }

    /// Counts an animal's play, which a balloon can stand only so often.
    pub(super) fn note_play(&mut self, events: &mut Events) {
        self.plays = self.plays.saturating_add(1);
        self.bops = (self.bops + 1) % BOPS_TO_BURST;
        if self.kind == ToyKind::Balloon && self.bops == 0 {
            self.fullness = 0.0;
            events.push(PenEvent::BalloonBurst(self.middle()));
        }
    }

    fn blow(&mut self, from: Vec2, way: f32, dice: &mut Dice) {
        let velocity = dice.within(vec2(-60.0, -260.0), vec2(300.0, -90.0)) * vec2(way.signum(), 1.0);
        if self.bubbles.is_full() {
            self.bubbles.remove(0);
        }
        self.bubbles.push(Bubble { at: from, radius: dice.between(18.0, 34.0), age: 0.0, velocity });
    }

    /// Pops the bubbles under a finger, and returns whether there were any.
    pub(super) fn pop_bubbles(&mut self, at: Vec2, events: &mut Events) -> bool {
        self.pop_where(events, |bubble| bubble.age > 0.5 && bubble.at.distance(at) < bubble.radius + 26.0)
    }

    fn pop_where(&mut self, events: &mut Events, pops: impl Fn(&Bubble) -> bool) -> bool {
        let before = self.bubbles.len();
        self.bubbles.iter().filter(|it| pops(it)).for_each(|bubble| events.push(PenEvent::BubblePopped(bubble.at)));
        self.bubbles.retain(|bubble| !pops(bubble));
        self.bubbles.len() < before
    }

    /// Takes a step, in the hand of a finger at `held` if there is one.
    pub(super) fn step(&mut self, held: Option<Vec2>, room: Room, dice: &mut Dice, events: &mut Events) {
        self.body.begin_step();
        match held {
            Some(at) => self.body.follow(at + Vec2::Y * self.kind.middle(), 30.0, room),
            None if self.body.fall(self.kind.weight(), room).is_some_and(|speed| speed > 350.0) => {
                events.push(PenEvent::ToyBounced);
            }
            None => {}
        }
        let drift = self.body.drift();
        // Waving a pinwheel spins it, and waving the wand blows bubbles.
        let wind = if held.is_some() { (drift.length() / 900.0).min(1.0) } else { 0.0 };
        self.vigour = (self.vigour - STEP_SECONDS / 2.5).max(wind);
        self.fullness = (self.fullness + STEP_SECONDS / REFILL_SECONDS).min(1.0);
        let spin = if self.kind == ToyKind::Pinwheel { 22.0 * self.vigour } else { drift.x / self.kind.middle() };
        self.turned = (self.turned + spin * STEP_SECONDS) % std::f32::consts::TAU;
        if self.kind == ToyKind::Bubbles && dice.unit() < 0.12 * wind {
            self.blow(self.middle(), -drift.x, dice);
        }
        for bubble in &mut self.bubbles {
            bubble.age += STEP_SECONDS;
            bubble.velocity = bubble.velocity.lerp(Vec2::NEG_Y * 1.6 * bubble.radius, 0.012);
            bubble.at += bubble.velocity * STEP_SECONDS;
        }
        self.pop_where(events, |bubble| bubble.age > BUBBLE_SECONDS * bubble.radius / 26.0);
    }
}
