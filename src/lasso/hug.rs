//! The shape of a hug: two fingers that start together, part round both sides of a herd and meet beyond it.

use crate::content::content;
use glam::Vec2;

/// How far from their start the fingers must meet, in field units.
const MIN_LENGTH: f32 = 200.0;
/// The least length for each unit of width, in a sure hug. Two circles side by side never reach a half.
const MIN_SHAPE: f32 = 0.55;
/// The most that the gap between the fingertips may be, for each unit of the width that they parted to. A sure hug's is
/// small, or it would close before they had gone round.
const SURE_GAP: f32 = 0.45;
const LIKELY_GAP: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hug {
    /// The shape counts as a hug only if a finger lifts now.
    Likely,
    Sure,
}

/// Returns the hug that two ropes make now, if they make one. Each runs from its start to its tip.
pub(super) fn between(first: &[Vec2], second: &[Vec2]) -> Option<Hug> {
    let (&[start_a, .., tip_a], &[start_b, .., tip_b]) = (first, second) else { return None };
    let (max_gap, gap) = (content().tuning.hug_gap, tip_a.distance(tip_b));
    let (start, meeting) = (start_a.midpoint(start_b), tip_a.midpoint(tip_b));
    if start_a.distance(start_b) > max_gap || gap > max_gap || start.distance(meeting) < MIN_LENGTH {
        return None;
    }
    let axis = (meeting - start).normalize();
    let bulge = |rope: &[Vec2]| {
        let offsets = rope.iter().map(|&point| axis.perp_dot(point - start));
        offsets.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)
    };
    let (a, b) = (bulge(first), bulge(second));
    let width = (a - b).abs();
    let is_sure = gap <= width * SURE_GAP && start.distance(meeting) >= width * MIN_SHAPE;
    (a * b < 0.0 && gap <= width * LIKELY_GAP).then_some(if is_sure { Hug::Sure } else { Hug::Likely })
}
