//! A rope that comes in over the hedge and leaves over it again, so that the hedge closes its loop.

use super::FIELD;
use glam::Vec2;

/// How far inside the field a rope's end still counts as at the hedge, in field units. A quick finger is first seen
/// some way in from the screen's edge.
const VERGE: f32 = 20.0;
/// The most hedge that a loop can borrow, in field units and for each unit of its own rope. A straight swipe across a
/// corner needs more.
const MOST_HEDGE: f32 = 1000.0;
const HEDGE_PER_ROPE: f32 = 1.35;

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
