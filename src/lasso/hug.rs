//! The shape of a hug: two fingers that start together, part round both sides of a herd and meet beyond it.

use crate::content::content;
use glam::Vec2;

/// How long the rope of a finger that has lifted waits for its partner. Two hands are seldom quite in step.
pub const LAG_SECONDS: f32 = 0.45;
/// How far from their start the fingers must meet, in field units.
const MIN_LENGTH: f32 = 200.0;
/// The least length for each unit of width, in a sure hug. Two circles side by side never reach a half.
const MIN_SHAPE: f32 = 0.55;
/// The most that the gap between the fingertips may be, for each unit of the width that they parted to. A sure hug's is
/// small, or it would close before they had gone round.
const SURE_GAP: f32 = 0.45;
const LIKELY_GAP: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hug {
    /// The shape counts as a hug only if a finger lifts now.
    Likely,
    Sure,
}

/// Why two ropes are no hug. Lengths are in field units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miss {
    StartedApart { gap: f32, most: f32 },
    EndedApart { gap: f32, most: f32 },
    Short { length: f32, least: f32 },
    SameSide,
}

/// Returns the hug that two ropes make now, or why they make none. Each runs from its start to its tip.
#[inline]
pub fn between(first: &[Vec2], second: &[Vec2]) -> Result<Hug, Miss> {
    let (&[start_a, .., tip_a], &[start_b, .., tip_b]) = (first, second) else {
        return Err(Miss::Short { length: 0.0, least: MIN_LENGTH });
    };
    let (most, parting) = (content().tuning.hug_gap, start_a.distance(start_b));
    if parting > most {
        return Err(Miss::StartedApart { gap: parting, most });
    }
    let (start, meeting) = (start_a.midpoint(start_b), tip_a.midpoint(tip_b));
    let (gap, length) = (tip_a.distance(tip_b), start.distance(meeting));
    if gap > most {
        return Err(Miss::EndedApart { gap, most });
    } else if length < MIN_LENGTH {
        return Err(Miss::Short { length, least: MIN_LENGTH });
    }
    let axis = (meeting - start).normalize();
    let bulge = |rope: &[Vec2]| {
        let offsets = rope.iter().map(|&point| axis.perp_dot(point - start));
        offsets.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)
    };
    let (a, b) = (bulge(first), bulge(second));
    let width = (a - b).abs();
    if a * b >= 0.0 {
        Err(Miss::SameSide)
    } else if gap > width * LIKELY_GAP {
        Err(Miss::EndedApart { gap, most: width * LIKELY_GAP })
    } else {
        Ok(if gap <= width * SURE_GAP && length >= width * MIN_SHAPE { Hug::Sure } else { Hug::Likely })
    }
}
