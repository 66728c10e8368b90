//! Loops that run off the field. A finger may come in over the hedge and leave over it again, or slide off the glass
//! halfway round and come back.

use super::{FIELD, steps};
use glam::Vec2;

/// How far inside the field a rope's end still counts as at the hedge, in field units. A quick finger is first seen
/// some way in from the screen's edge.
const VERGE: f32 = 20.0;
/// The most hedge that a loop can borrow, in field units and for each unit of its own rope. A straight swipe across a
/// corner needs more.
const MOST_HEDGE: f32 = 1000.0;
const HEDGE_PER_ROPE: f32 = 1.35;
/// How long a finger that has slid off the glass may be away, and how far along the hedge it may come back.
const AWAY_SECONDS: f32 = 0.4;
const AWAY_REACH: f32 = 450.0;
/// A shorter rope is a resting thumb, or the tail of a loop that has already closed.
const SHORTEST_STRAY: f32 = 120.0;

/// The last rope whose finger left over the hedge with no loop in it.
#[derive(Clone, Debug)]
pub(super) struct Stray {
    pub points: Vec<Vec2>,
    steps_left: u32,
}

impl Stray {
    /// Makes room for a whole rope, so that play does not allocate.
    pub fn roomy() -> Self {
        Self { points: Vec::with_capacity(1024), steps_left: 0 }
    }

    pub fn step(&mut self) {
        self.steps_left = self.steps_left.saturating_sub(1);
    }

    pub fn forget(&mut self) {
        self.steps_left = 0;
    }

    /// Keeps a rope for a moment, if it ends at the hedge and is long enough to be part of a loop.
    pub fn keep(&mut self, points: &[Vec2], length: f32) {
        if length >= SHORTEST_STRAY && points.last().is_some_and(|&tip| !FIELD.grown(-VERGE).contains(tip)) {
            self.points.clear();
            self.points.extend(points);
            self.steps_left = steps(AWAY_SECONDS);
        }
    }

    /// Returns whether a finger that lands here is the one that left. It can come back only once.
    pub fn is_claimed_by(&mut self, at: Vec2) -> bool {
        let is_near = |tip: &Vec2| tip.distance(at) <= AWAY_REACH && !FIELD.grown(-VERGE).contains(at);
        let is_claimed = self.steps_left > 0 && self.points.last().is_some_and(is_near);
        self.steps_left *= u32::from(!is_claimed);
        is_claimed
    }
}

/// Returns the point on the hedge that closes a rope from `start` to `tip`: the corner, if it goes round one.
pub(super) fn closing_point(start: Vec2, tip: Vec2, rope_length: f32) -> Option<Vec2> {
    let inner = FIELD.grown(-VERGE);
    let side =
        |end: Vec2| (end - inner.nearest(end)).to_array().map(|past| past.partial_cmp(&0.0).filter(|it| it.is_ne()));
    let point = match (side(start), side(tip)) {
        ([Some(from), _], [Some(to), _]) | ([_, Some(from)], [_, Some(to)]) if from == to => start.midpoint(tip),
        ([Some(_), None], [None, Some(_)]) => Vec2::new(start.x, tip.y),
        ([None, Some(_)], [Some(_), None]) => Vec2::new(tip.x, start.y),
        _ => return None,
    };
    let borrowed = start.distance(point) + point.distance(tip);
    (borrowed <= MOST_HEDGE.min(HEDGE_PER_ROPE * rope_length)).then_some(point)
}
