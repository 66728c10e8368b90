//! What one banner, bubble, score or dial asks of the board.

use crate::geometry::Rect;
use crate::paint::Subject;
use glam::Vec2;

/// How far a dial and a score may stray from their wishes, in layout units.
const DIAL_LEASH: f32 = 110.0;
const SCORE_LEASH: f32 = 170.0;

/// What tells a claim from all others, from one frame to the next: its sort, and which of that sort it is.
pub type Key = (&'static str, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// It goes wherever a finger or an animal does, and comes back to its wish as soon as it can.
    Attached,
    /// It keeps near its wish, and off animals if that is not far to go.
    Nearby,
    /// It is never over a loose animal, and goes anywhere on the screen to keep so.
    Clear,
}

#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub key: Key,
    pub subject: Subject,
    pub manner: Manner,
    /// Where on screen it would like its middle to be.
    pub wish: Vec2,
    /// The box round its drawing, in the units that it is drawn in.
    pub bounds: Rect,
    /// The player whom it faces.
    pub side: usize,
    /// How far from its wish it may sit.
    pub leash: f32,
    /// The smallest scale that it may sit at, for want of room.
    pub least: f32,
    /// Its own scale at this instant, as it pops up, throbs or goes.
    pub swell: f32,
}

impl Claim {
    fn new(key: Key, subject: Subject, manner: Manner, wish: Vec2, bounds: Rect, leash: f32) -> Self {
        Self { key, subject, manner, wish, bounds, side: 0, leash, least: 1.0, swell: 1.0 }
    }

    pub fn dial(key: Key, wish: Vec2, radius: f32) -> Self {
        let bounds = Rect::around(Vec2::ZERO, Vec2::splat(2.0 * radius));
        Self::new(key, Subject::Dial, Manner::Attached, wish, bounds, DIAL_LEASH)
    }

    pub fn score(key: Key, wish: Vec2, bounds: Rect) -> Self {
        Self::new(key, Subject::Score, Manner::Nearby, wish, bounds, SCORE_LEASH)
    }

    pub fn banner(key: Key, wish: Vec2, bounds: Rect, least: f32) -> Self {
        Self { least, ..Self::new(key, Subject::Banner, Manner::Clear, wish, bounds, f32::MAX) }
    }

    #[must_use]
    pub fn facing(self, side: usize) -> Self {
        Self { side, ..self }
    }

    #[must_use]
    pub fn swollen(self, swell: f32) -> Self {
        Self { swell, ..self }
    }

    #[must_use]
    pub fn in_manner(self, manner: Manner, leash: f32) -> Self {
        Self { manner, leash, ..self }
    }
}
