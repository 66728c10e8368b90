//! The glove that acts out a lesson.

use super::layout::PoolLayout;
use crate::anim::ease;
use crate::campaign::PoolLesson;
use crate::paint::{Art, Canvas, Place, colour};
use glam::Vec2;

/// The number of steps after which the glove begins again.
pub const CYCLE: u32 = 220;

/// Returns where the glove lands and where it lifts. `ghost` is where the guide ends.
fn path(lesson: PoolLesson, layout: &PoolLayout, cue_ball: Vec2, ghost: Vec2) -> [Vec2; 2] {
    let [rest, full] = layout.pull;
    match lesson {
        PoolLesson::Shoot => [rest, rest.lerp(full, 0.6)],
        PoolLesson::Break => [rest, full],
        PoolLesson::Spin => [layout.spin.centre(); 2],
        PoolLesson::Wheel => {
            [-0.3, 0.2].map(|share| layout.wheel.centre() + layout.wheel_axis() * layout.wheel.size() * share)
        }
        PoolLesson::Aim => {
            // It takes the guide's line well clear of the sling, where a drag would mean something else.
            let (way, room) = ((ghost - cue_ball).normalize_or_zero(), layout.cloth.grown(-12.0));
            let from = room.nearest(cue_ball + way * ghost.distance(cue_ball).max(90.0));
            let inward = way.perp() * way.perp().dot(room.centre() - from).signum();
            [from, room.nearest(from + inward * 70.0)]
        }
    }
}

/// Draws the glove `seconds` into its cycle: it lands, drags and lets go.
pub fn draw(
    canvas: &mut Canvas<'_>,
    lesson: PoolLesson,
    layout: &PoolLayout,
    [cue_ball, ghost]: [Vec2; 2],
    seconds: f32,
) {
    let [from, to] = path(lesson, layout, cue_ball, ghost);
    let tip = from.lerp(to, ease::smooth(ease::through(seconds, 0.45, 0.8)));
    // The wrist points away from the nearest edge of the screen, and comes from above to the controls at its foot.
    let side = if from.lerp(to, 0.6).x > layout.cloth.centre().x { -1.0 } else { 1.0 };
    let is_at_foot = !layout.is_turned && matches!(lesson, PoolLesson::Wheel | PoolLesson::Spin);
    let lean = if is_at_foot { -1.9 } else { -0.5 };
    let lifted = ease::through(seconds, 1.6, 0.25);
    canvas.faded(ease::through(seconds, 0.0, 0.25) - lifted, |canvas| {
        canvas.disc(tip, 14.0, colour::WHITE.faded(0.5));
        canvas.sprite(Art::Glove, Place::at(tip).scaled(0.66 + 0.14 * lifted).stretched(side, 1.0).turned(lean * side));
    });
}
