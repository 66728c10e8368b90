//! What a swipe does to the puck. Lengths are in the pen's own units, about its top edge's middle.
//!
//! The figures were fitted to real swipes on phones: a short, wide pen and a gain well above 1
//! forgive a swipe that is short or off its axis.

use crate::content::content;
use crate::geometry::pen::{Pen, Slide};
use glam::{Vec2, vec2};

pub const PUCK_RADIUS: f32 = 30.0;
pub const START: Vec2 = vec2(0.0, 55.0);
pub const SIZE: Vec2 = vec2(290.0, 180.0);
/// How far the puck goes for each point that the finger does.
pub const GAIN: f32 = 2.5;
/// The distance from an inset corner within which the puck is connected to it, so that lifting would choose it.
const SNUG: f32 = 12.0;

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

    pub fn label(self) -> &'static str {
        let text = &content().text;
        match self {
            Self::Map => text.map,
            Self::Retry => text.retry,
            Self::Resume => text.resume,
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
    /// Solves the whole gesture afresh from the start, so that one which is taken back chooses nothing.
    pub fn swipe(&mut self, gesture: Vec2) {
        let slide = self.pen.slide(START, gesture * GAIN);
        // Upward is the phone's own gesture for leaving. It must not slide along the top wall into Retry.
        let is_upward = -gesture.y >= gesture.x.abs() * 0.999;
        self.slide =
            if is_upward { Slide { end: slide.hit.unwrap_or(slide.end), corner: None, ..slide } } else { slide };
        let is_snug = |&corner: &Corner| self.pen.nook(corner as usize).distance(self.slide.end) <= SNUG;
        self.connected = Corner::ALL.into_iter().find(is_snug);
    }
}
