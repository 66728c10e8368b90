//! The quick shake of a lock that is tried, and of a parcel that waits to be opened.

use super::DrawContext;
use crate::anim::ease;

/// How long a lock rattles for.
pub const RATTLE_SECONDS: f32 = 0.4;
/// The seconds from one wobble of a parcel to the next, and how long each lasts.
const PARCEL_EVERY: f32 = 1.8;
const PARCEL_SECONDS: f32 = 0.6;

/// Returns how far a lock is turned, in radians, when this share of its rattle has `gone`.
pub fn of_lock(gone: f32, cx: &DrawContext<'_>) -> f32 {
    if cx.is_calm() { 0.0 } else { 0.4 * swing(gone) }
}

/// Returns how far a waiting parcel has swung at a time, from -1 to 1.
pub fn of_parcel(time: f32) -> f32 {
    swing(ease::through(time % PARCEL_EVERY, 0.0, PARCEL_SECONDS))
}

/// Returns three swings to and fro, which grow and die away as `gone` runs from 0 to 1.
fn swing(gone: f32) -> f32 {
    ease::hump(gone) * (gone * 19.0).sin()
}
