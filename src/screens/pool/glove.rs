//! The glove that acts out a lesson.

use super::layout::PoolLayout;
use crate::anim::ease;
use crate::campaign::PoolLesson;
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Place, colour};
use glam::Vec2;

/// The number of steps after which the glove begins again.
pub const CYCLE: u32 = 220;
/// How far the glove reaches from its fingertip, in layout units: up, right, down and left.
const REACH: [f32; 4] = [14.0, 50.0, 50.0, 50.0];

pub struct Glove {
    path: [Vec2; 2],
    /// Which way the wrist points, as 1 for the right and -1 for the left, and how far the hand leans, in radians.
    side: f32,
    lean: f32,
}

impl Glove {
    pub fn teaching(lesson: PoolLesson, [cue_ball, ghost]: [Vec2; 2], layout: &PoolLayout) -> Self {
        let path @ [from, to] = path(lesson, layout, cue_ball, ghost);
        // The wrist points away from the nearest edge of the screen, and comes from above to the controls at its foot.
        let side = if from.lerp(to, 0.6).x > layout.cloth.centre().x { -1.0 } else { 1.0 };
        let is_at_foot = lesson == PoolLesson::Spin || (lesson == PoolLesson::Wheel && !layout.is_turned);
        Self { path, side, lean: if is_at_foot { -1.9 } else { -0.5 } }
    }

    /// Returns the rectangle that the glove passes over.
    pub fn cover(&self) -> Rect {
        Rect::bounding(self.path).inset(REACH.map(|reach| -reach))
    }

    /// Draws the glove `seconds` into its cycle: it lands, drags and lets go.
    pub fn draw(&self, canvas: &mut Canvas<'_>, seconds: f32) {
        let tip = self.path[0].lerp(self.path[1], ease::smooth(ease::through(seconds, 0.45, 0.8)));
        let lifted = ease::through(seconds, 1.6, 0.25);
        let place = Place::at(tip).scaled(0.66 + 0.14 * lifted).stretched(self.side, 1.0).turned(self.lean * self.side);
        canvas.faded(ease::through(seconds, 0.0, 0.25) - lifted, |canvas| {
            canvas.disc(tip, 14.0, colour::WHITE.faded(0.5));
            canvas.sprite(Art::Glove, place);
        });
    }
}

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
