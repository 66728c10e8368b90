//! What a finger takes hold of, by where it lands.

use super::grip::Hold;
use super::layout::PoolLayout;
use super::mode::Mode;
use crate::pool::{CUE_BALL, PoolMatch, Table, direction};
use glam::Vec2;

/// How far from its middle a finger can take the handle, and how far a ball or the guide's line, in layout units.
const HANDLE_REACH: f32 = 36.0;
const REACH: f32 = 26.0;
/// How far outside its edge a finger is still on an object ball, and on the large ball for spin.
const BALL_SLOP: f32 = 8.0;
const SPIN_SLOP: f32 = 14.0;

/// Returns the hold of a finger that lands at `at` on a person's turn. `is_drawn` is whether another draws the sling.
pub fn hold_at(at: Vec2, mode: Mode, is_drawn: bool, layout: &PoolLayout, pool_match: &PoolMatch) -> Hold {
    match mode {
        Mode::Spin(ball) if at.distance(ball.centre(layout)) < layout.spin_radius() + SPIN_SLOP => Hold::Spin,
        _ if at.distance(layout.pull[0]) < HANDLE_REACH => Hold::Handle,
        _ if layout.wheel.grown(4.0).contains(at) => Hold::Wheel,
        Mode::Throwing | Mode::Towing(_) => Hold::Lasso,
        Mode::Spin(_) => Hold::Nothing,
        _ if !layout.cloth.grown(layout.hedge()).contains(at) => Hold::Nothing,
        _ if is_drawn => Hold::Trim,
        _ => hold_on_green(at, layout, pool_match),
    }
}

fn hold_on_green(at: Vec2, layout: &PoolLayout, pool_match: &PoolMatch) -> Hold {
    let (offset, radius) = (at - layout.to_screen(pool_match.cue_ball()), layout.ball_radius());
    let way = layout.turned(direction(pool_match.aim.heading));
    let (along, aside) = (offset.dot(way), offset.perp_dot(way).abs());
    let object_balls = pool_match.layout().iter().filter(|&(ball, _)| ball != CUE_BALL);
    let gap = object_balls.map(|(_, centre)| layout.to_screen(centre).distance(at)).fold(f32::MAX, f32::min);
    // A finger on an object ball means that ball, however near the sling or a burrow it lies.
    let is_on_object_ball = gap < offset.length().min(radius + BALL_SLOP);
    let is_on_burrow = |&pocket: &usize| layout.burrow(pocket).0.distance(at) < layout.burrow(pocket).1.max(24.0);
    let burrow = (0..Table::green().border.mouths.len()).find(is_on_burrow).filter(|_| pool_match.must_call());
    match burrow {
        _ if !is_on_object_ball && pool_match.hand().is_some() && offset.length() < REACH => Hold::CueBall,
        Some(pocket) if gap > radius && offset.length() > radius => Hold::Burrow(pocket),
        _ if !is_on_object_ball && (-radius * 3.0 - 12.0..REACH).contains(&along) && aside < REACH => {
            if along < radius { Hold::Sling } else { Hold::Swing }
        }
        _ if aside < REACH.min(along * 0.2) => Hold::Line,
        _ => Hold::Point,
    }
}
