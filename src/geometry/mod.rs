//! Plane geometry, in whatever unit the caller uses. `x` runs right and `y` down.

pub mod curve;
pub mod path;
pub mod pen;
pub mod polygon;
mod rect;

pub use rect::Rect;
