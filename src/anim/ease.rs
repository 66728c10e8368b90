//! Curves from 0 to 1 that give motion its character. Each holds its ends outside that range.

use std::f32::consts::PI;

/// Returns how far `time` is through the span that begins at `start`.
pub fn through(time: f32, start: f32, seconds: f32) -> f32 {
    ((time - start) / seconds).clamp(0.0, 1.0)
}

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

#[inline]
pub fn smooth(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Starts fast and comes gently to rest.
pub fn out(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}

/// Overshoots to 120%, then settles.
pub fn pop(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0) - 1.0;
    1.0 + t * t * (3.6 * t + 2.6)
}

/// Returns the size of a sign that is `age` seconds old. It pops up, or with reduced motion only grows.
pub fn appear(age: f32, is_calm: bool) -> f32 {
    if is_calm { out(age / 0.1) } else { pop(age / 0.25) }
}

/// Rises to 1 at half way, and falls back to 0.
pub fn hump(t: f32) -> f32 {
    if t > 0.0 && t < 1.0 { (t * PI).sin().max(0.0) } else { 0.0 }
}
