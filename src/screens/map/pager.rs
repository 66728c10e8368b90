//! Which season is showing, and the slide from one to the next under a finger or by itself.

use super::SEASONS;
use crate::anim::ease;
use crate::input::{FingerId, Phase, STEP_SECONDS, Touch};
use crate::screens::DrawContext;
use glam::Vec2;

const GLIDE_SECONDS: f32 = 0.34;
/// How far a finger may move and still be tapping, in layout units.
const SLOP: f32 = 10.0;
/// How far a swipe must go to turn the page, in layout units.
const SWIPE: f32 = 44.0;

pub struct Pager {
    season: usize,
    motion: Motion,
    /// The season and the motion as they were just before the last lift.
    before_lift: (usize, Motion),
}

#[derive(Clone, Copy)]
enum Motion {
    Still,
    /// A finger is holding the map. `pulled` is in pages, and is `None` until the finger has moved.
    Held {
        finger: FingerId,
        landed: Vec2,
        pulled: Option<f32>,
    },
    Gliding {
        from: f32,
        seconds: f32,
    },
}

impl Pager {
    pub fn at(season: usize) -> Self {
        Self { season: season.min(SEASONS - 1), motion: Motion::Still, before_lift: (0, Motion::Still) }
    }

    /// Returns the season that is showing, or is about to be.
    pub fn season(&self) -> usize {
        self.season
    }

    pub fn is_still(&self) -> bool {
        matches!(self.motion, Motion::Still | Motion::Held { pulled: None, .. })
    }

    pub fn is_gliding(&self) -> bool {
        matches!(self.motion, Motion::Gliding { .. })
    }

    /// Returns how far through its glide the map is, from 0 to 1. With no glide, that is 1.
    pub fn glide(&self, cx: &DrawContext<'_>) -> f32 {
        match self.motion {
            Motion::Gliding { seconds, .. } => ease::out((seconds + cx.ahead) / GLIDE_SECONDS),
            _ => 1.0,
        }
    }

    /// Returns the map's position, in pages from the first. With reduced motion it moves only under a finger.
    pub fn position(&self, cx: &DrawContext<'_>) -> f32 {
        self.position_at(if cx.is_calm() { 1.0 } else { self.glide(cx) })
    }

    fn position_at(&self, glide: f32) -> f32 {
        let season = self.season as f32;
        match self.motion {
            Motion::Still => season,
            Motion::Held { pulled, .. } => (season + pulled.unwrap_or(0.0)).clamp(0.0, (SEASONS - 1) as f32),
            Motion::Gliding { from, .. } => ease::lerp(from, season, glide),
        }
    }

    pub fn step(&mut self) {
        if let Motion::Gliding { seconds, .. } = &mut self.motion {
            *seconds += STEP_SECONDS;
            if *seconds >= GLIDE_SECONDS {
                self.motion = Motion::Still;
            }
        }
    }

    pub fn turn(&mut self, pages: isize) {
        let so_far = if let Motion::Gliding { seconds, .. } = self.motion { seconds } else { 0.0 };
        let from = self.position_at(ease::out(so_far / GLIDE_SECONDS));
        self.season = self.season.saturating_add_signed(pages).min(SEASONS - 1);
        self.motion = if from == self.season as f32 { Motion::Still } else { Motion::Gliding { from, seconds: 0.0 } };
    }

    /// Puts the map back under a finger whose lift was only a dropout.
    pub fn take_back_lift(&mut self, returned: FingerId) {
        if matches!(self.before_lift.1, Motion::Held { finger, .. } if finger == returned) {
            (self.season, self.motion) = self.before_lift;
        }
    }

    /// Lets a finger drag the map, whose next page lies `onward`. Returns whether the touch is that
    /// finger's, and the finger has stayed where it landed.
    pub fn touch(&mut self, touch: Touch, onward: Vec2) -> bool {
        if touch.phase == Phase::Down {
            self.motion = Motion::Held { finger: touch.finger, landed: touch.at, pulled: None };
        }
        let Motion::Held { finger, landed, pulled } = &mut self.motion else { return false };
        if *finger != touch.finger {
            return false;
        }
        let moved = if touch.phase == Phase::Cancel { Vec2::ZERO } else { touch.at - *landed };
        if touch.phase != Phase::Cancel && (pulled.is_some() || moved.length() > SLOP) {
            *pulled = Some((-moved.dot(onward) / onward.length_squared().max(1.0)).clamp(-1.0, 1.0));
        }
        let has_stayed = pulled.is_none();
        if matches!(touch.phase, Phase::Up | Phase::Cancel) {
            self.before_lift = (self.season, self.motion);
            // Leftward is onward whichever way the pages lie, as it is in a book.
            let swipe = if moved.x.abs() > moved.y.abs() { -moved.x } else { -moved.y * onward.normalize_or_zero().y };
            self.turn(if swipe.abs() < SWIPE { 0 } else { swipe.signum() as isize });
        }
        has_stayed
    }
}
