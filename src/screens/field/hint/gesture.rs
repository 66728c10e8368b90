//! A planned move: its shapes, and the touches that make it, each with its time.

use super::outline::{Outline, POINTS};
use super::shape::Shape;
use crate::anim::ease;
use crate::geometry::curve;
use crate::lasso::Pasture;
use crate::screens::field::view::View;
use arrayvec::ArrayVec;
use glam::Vec2;

/// How fast a ghost finger draws, in field units per second, and how fast when there is no time to lose.
const PACE: f32 = 1000.0;
const HURRIED_PACE: f32 = 1600.0;
/// The seconds before the first finger lands, and after the last has lifted.
const HOVER_SECONDS: f32 = 0.35;
const REST_SECONDS: f32 = 0.75;
/// The seconds from putting a treat down to beginning the loop that follows.
pub const REGRIP_SECONDS: f32 = 0.45;
/// A finger rests this long to get a treat, with tap to lasso on or off.
pub const TREAT_SECONDS: f32 = 1.0;
/// The points of a hug's outline that are left out at each end, so that two fingers have room.
const HUG_GAP: usize = 2;

/// The most shapes in a move, which is as many taps as the longest coil takes.
const MAX_SHAPES: usize = 5;
pub const TOUCH_POINTS: usize = 2 * POINTS - 1;

/// How the shapes of a move are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// One finger draws each shape in turn, and does not lift between them.
    Rope,
    /// One finger draws the shape quickly, because its animals will not wait.
    Quick,
    /// One finger draws the shape quickly, and makes a show of lifting at once.
    Bank,
    /// One finger goes round the shape this many times.
    Coil(usize),
    /// Two fingers draw a shape each, together.
    TwoRopes,
    /// Two fingers draw half of the shape each.
    Hug,
    /// One finger leads a treat along the first shape, waits this many seconds, and then draws any second.
    Treat(f32),
    /// One finger taps the start of each shape in turn.
    Taps,
}

#[derive(Clone, Debug)]
pub struct Gesture {
    pub style: Style,
    pub shapes: ArrayVec<Shape, MAX_SHAPES>,
}

/// A move as it is `time` seconds into its showing.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub gesture: &'a Gesture,
    pub pasture: &'a Pasture,
    pub time: f32,
    pub view: View,
}

/// What a finger does from its landing to its lift. Times are seconds from the start of the showing.
#[derive(Clone, Debug)]
pub struct Touch {
    pub path: [Vec2; TOUCH_POINTS],
    pub leaves: Trail,
    pub lands: f32,
    pub sets_off: f32,
    pub arrives: f32,
    pub lifts: f32,
}

/// What a finger is seen to leave behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trail {
    Rope,
    Treat,
    Ripple,
}

impl Touch {
    /// Makes a touch that takes `seconds` to draw a path. One that takes none is a tap.
    fn rope(path: impl Iterator<Item = Vec2> + Clone, lands: f32, seconds: f32) -> Self {
        let (sets_off, arrives) = (lands + 0.1, lands + 0.1 + seconds);
        let leaves = if seconds > 0.0 { Trail::Rope } else { Trail::Ripple };
        Self { path: curve::evenly(path), leaves, lands, sets_off, arrives, lifts: arrives + 0.05 }
    }

    /// Returns how far along its path the finger is, as an index that may fall between two points.
    pub fn reached(&self, time: f32) -> f32 {
        let share = ease::through(time, self.sets_off, (self.arrives - self.sets_off).max(f32::EPSILON));
        share.midpoint(ease::smooth(share)) * (TOUCH_POINTS - 1) as f32
    }

    pub fn tip(&self, time: f32) -> Vec2 {
        let reached = self.reached(time);
        self.path[reached as usize].lerp(self.path[(reached as usize + 1).min(TOUCH_POINTS - 1)], reached.fract())
    }
}

impl Gesture {
    pub fn new(style: Style, shapes: impl IntoIterator<Item = Shape>) -> Self {
        Self { style, shapes: shapes.into_iter().take(MAX_SHAPES).collect() }
    }

    pub fn touches(&self) -> ArrayVec<Touch, MAX_SHAPES> {
        let (shapes, first) = (self.shapes.iter(), &self.shapes[0]);
        let length: f32 = shapes.clone().map(Shape::length).sum();
        let rope = |path: &Outline, lands: f32, seconds: f32| Touch::rope(path.iter().copied(), lands, seconds);
        match self.style {
            Style::Rope | Style::Quick | Style::Bank => {
                let pace = if self.style == Style::Rope { PACE.max(length / 2.6) } else { HURRIED_PACE };
                [Touch::rope(shapes.flat_map(|shape| shape.path), HOVER_SECONDS, length / pace)].into_iter().collect()
            }
            Style::Coil(turns) => {
                let coils = std::iter::repeat_n(first.path, turns).flatten();
                [Touch::rope(coils, HOVER_SECONDS, length * turns as f32 / PACE)].into_iter().collect()
            }
            Style::TwoRopes => shapes.map(|shape| rope(&shape.path, HOVER_SECONDS, length / 2.0 / PACE)).collect(),
            Style::Hug => {
                let (half, seconds) = (POINTS / 2 - HUG_GAP + 1, 0.3 + length / 2.0 / PACE);
                let left = first.path.iter().copied().take(half + 1).skip(HUG_GAP);
                let right = first.path.iter().copied().rev().take(half + 1).skip(HUG_GAP);
                [Touch::rope(left, HOVER_SECONDS, seconds), Touch::rope(right, HOVER_SECONDS, seconds)]
                    .into_iter()
                    .collect()
            }
            Style::Treat(waits) => {
                let sets_off = HOVER_SECONDS + TREAT_SECONDS;
                let arrives = sets_off + 0.5 + first.length() / PACE;
                let (lifts, lead) = (arrives + waits, rope(&first.path, HOVER_SECONDS, 0.0));
                let ring =
                    shapes.skip(1).map(|ring| rope(&ring.path, lifts + REGRIP_SECONDS, ring.length() / HURRIED_PACE));
                [Touch { leaves: Trail::Treat, sets_off, arrives, lifts, ..lead }].into_iter().chain(ring).collect()
            }
            Style::Taps => {
                let tap = |(turn, shape): (usize, &Shape)| rope(&shape.path, HOVER_SECONDS + 0.9 * turn as f32, 0.0);
                shapes.enumerate().map(tap).collect()
            }
        }
    }

    /// Returns the length of one showing, in seconds.
    pub fn seconds(&self) -> f32 {
        self.touches().iter().map(|touch| touch.lifts).fold(0.0, f32::max) + REST_SECONDS
    }

    /// Whether the player has taken up the treat that it shows. The animals are then meant to be on the move.
    pub fn is_being_led(&self, pasture: &Pasture) -> bool {
        matches!(self.style, Style::Treat(_)) && !pasture.treats.is_empty()
    }

    /// Returns when a treat is put down, if a loop round its followers comes next.
    pub fn gathered(&self) -> Option<f32> {
        let is_for_followers = self.shapes.get(1).is_some_and(|ring| ring.is_for_nobody() && ring.length() > 0.0);
        is_for_followers.then(|| self.touches()[0].lifts)
    }

    pub fn keep_up(&mut self, pasture: &Pasture) {
        let led = usize::from(self.is_being_led(pasture));
        self.shapes[led..].iter_mut().filter(|shape| !shape.is_tied(pasture)).for_each(|shape| shape.keep_up(pasture));
    }

    /// Whether any of it is left to draw, and all that is left would work.
    pub fn works(&self, pasture: &Pasture) -> bool {
        // A haul of taps banks itself, so its first animals may be home before its last are tapped.
        let is_home = |shape: &Shape| self.style == Style::Taps && shape.has_gone_home(pasture);
        let mut left = self.shapes.iter().filter(|shape| !shape.is_tied(pasture) && !is_home(shape)).peekable();
        left.peek().is_some() && (self.is_being_led(pasture) || left.all(|shape| shape.works(pasture, 0.0)))
    }

    /// Returns how far a point is from the nearest of its shapes.
    pub fn distance_to(&self, at: Vec2) -> f32 {
        self.shapes.iter().flat_map(|shape| shape.path).map(|point| point.distance(at)).fold(f32::MAX, f32::min)
    }
}
