//! What a swipe means, and what it does to the puck. A swipe is in points, and the pen has its own units, about its top
//! edge's middle.
//!
//! A short, wide pen and a gain well above 1 forgive a swipe that is short or off its axis. Retry alone does not,
//! because a slip must not restart a game.

use crate::geometry::pen::{Pen, Slide};
use crate::language::Msg;
use glam::{Vec2, vec2};

pub const PUCK_RADIUS: f32 = 30.0;
pub const START: Vec2 = vec2(0.0, 55.0);
pub const SIZE: Vec2 = vec2(290.0, 180.0);
/// How far the puck goes for each point that the finger does, and how far toward Retry.
const GAIN: f32 = 2.5;
const RETRY_GAIN: f32 = 1.2;
/// Thumbs droop. This share of a sideways swipe's fall reaches the puck.
const DROOP: f32 = 0.3;
/// The distance from an inset corner within which the puck is connected to it, so that lifting would choose it.
const SNUG: f32 = 12.0;
/// How far the puck is held off a corner that the swipe does not mean.
const LATCH: f32 = 28.0;
/// The length of the opening of a swipe, which shows where it was aimed before the thumb's arc bent it.
const OPENING: f32 = 50.0;
/// A swipe that ends this many degrees off its opening is a curve.
const MOST_BEND: f32 = 55.0;
/// The least length of a swipe to Retry, and the most degrees that it and its opening may be off the level.
const RETRY_LENGTH: f32 = 80.0;
const RETRY_SLANT: f32 = 32.0;
const RETRY_OPENING_SLANT: f32 = 45.0;
/// A swipe is taken back once it has come this much nearer home than it had been. Any swipe but one to Retry may also
/// recoil by a share of its length.
const TAKEN_BACK: f32 = 20.0;
const RECOIL: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    Map,
    Retry,
    Resume,
}

impl Corner {
    pub const ALL: [Self; 3] = [Self::Map, Self::Retry, Self::Resume];

    pub fn at(self) -> Vec2 {
        match self {
            Self::Map => vec2(-SIZE.x / 2.0, 0.0),
            Self::Retry => vec2(SIZE.x / 2.0, 0.0),
            Self::Resume => vec2(0.0, SIZE.y),
        }
    }

    pub fn label(self) -> Msg {
        match self {
            Self::Map => Msg::Map,
            Self::Retry => Msg::Retry,
            Self::Resume => Msg::Resume,
        }
    }
}

/// A finger's stroke so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Swipe {
    /// Where the finger is, from where it landed.
    pub offset: Vec2,
    opening: Option<Vec2>,
    farthest: f32,
    has_retreated: bool,
    has_doubled_back: bool,
}

fn degrees_between(first: Vec2, second: Vec2) -> f32 {
    first.angle_between(second).abs().to_degrees()
}

impl Swipe {
    pub fn straight(offset: Vec2) -> Self {
        Self::default().moved_to(offset)
    }

    #[must_use]
    pub fn moved_to(self, offset: Vec2) -> Self {
        let farthest = self.farthest.max(offset.length());
        // Going straight past home in one sample is a retreat too.
        let retreat =
            farthest - if offset.dot(self.offset) < 0.0 && self.opening.is_some() { 0.0 } else { offset.length() };
        Self {
            offset,
            opening: self.opening.or(Some(offset).filter(|offset| offset.length() >= OPENING)),
            farthest,
            has_retreated: self.has_retreated || retreat > TAKEN_BACK,
            has_doubled_back: self.has_doubled_back || retreat > (farthest * RECOIL).max(TAKEN_BACK * 1.5),
        }
    }

    /// Whether it has been taken all the way back.
    pub fn is_home_again(&self) -> bool {
        self.has_retreated && self.offset.length() < LATCH
    }

    /// Returns the way that it is going, which lies midway between its opening and its end.
    fn aim(&self) -> Vec2 {
        self.offset.normalize_or_zero() + self.opening.unwrap_or(self.offset).normalize_or_zero()
    }

    /// Returns the corner that it may choose, if it goes far enough.
    fn meaning(&self) -> Option<Corner> {
        let (aim, opening) = (self.aim(), self.opening.unwrap_or(self.offset));
        let is_deliberate = self.offset.length() >= RETRY_LENGTH
            && degrees_between(self.offset, Vec2::X) <= RETRY_SLANT
            && degrees_between(opening, Vec2::X) <= RETRY_OPENING_SLANT
            && !self.has_retreated;
        if self.has_doubled_back || degrees_between(opening, self.offset) > MOST_BEND {
            None
        } else if aim.y >= aim.x.abs() {
            Some(Corner::Resume)
        } else if aim.x < 0.0 {
            // Upward is the phone's own gesture for leaving.
            (-aim.y < -aim.x * 0.999 && -self.offset.y < -self.offset.x * 0.999).then_some(Corner::Map)
        } else {
            is_deliberate.then_some(Corner::Retry)
        }
    }

    /// Returns how far it pushes the puck.
    pub fn push(&self) -> Vec2 {
        let (aim, Vec2 { x, y }) = (self.aim(), self.offset);
        let level = vec2(x, if y > 0.0 { y * DROOP } else { y });
        match aim.x.abs() > aim.y.abs() {
            true if x > 0.0 => level * RETRY_GAIN,
            true => level * GAIN,
            false => self.offset * GAIN,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Puck {
    pub pen: Pen,
    pub slide: Slide,
    pub connected: Option<Corner>,
}

impl Default for Puck {
    fn default() -> Self {
        let pen = Pen::new(&Corner::ALL.map(Corner::at), PUCK_RADIUS).expect("the puck fits its pen");
        Self { slide: pen.slide(START, Vec2::ZERO), pen, connected: None }
    }
}

impl Puck {
    /// Solves the whole swipe afresh from the start. The puck stops short of any corner that the swipe does not mean.
    pub fn follow(&mut self, swipe: &Swipe) {
        let (push, meant) = (swipe.push(), swipe.meaning());
        self.slide = self.pen.slide(START, push);
        if -push.y >= push.x.abs() * 0.999 {
            self.slide = Slide { end: self.slide.hit.unwrap_or(self.slide.end), corner: None, ..self.slide };
        }
        for corner in Corner::ALL.into_iter().filter(|&corner| Some(corner) != meant) {
            let nook = self.pen.nook(corner as usize);
            if self.slide.end.distance(nook) < LATCH {
                let came_from = [self.slide.end, self.slide.hit.unwrap_or(START), START].map(|point| point - nook);
                let back = came_from.into_iter().find(|way| way.length() > 1.0).unwrap_or_default();
                self.slide = Slide { end: nook + back.normalize_or_zero() * LATCH, corner: None, ..self.slide };
            }
        }
        self.connected = meant.filter(|&corner| self.pen.nook(corner as usize).distance(self.slide.end) <= SNUG);
    }
}
