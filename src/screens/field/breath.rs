//! The breath that is held before a grand haul is cheered. Only the show holds it: the rules and the ropes go on.

use crate::anim::ease;

/// The seconds from a grand haul's banking to its chord.
pub const BREATH_SECONDS: f32 = 0.4;

/// Returns how much of a breath that began at `began` has gone, from 0 to 1, for as long as it is held.
pub fn held(began: f32, now: f32) -> Option<f32> {
    Some(ease::through(now, began, BREATH_SECONDS)).filter(|&gone| gone < 1.0)
}
