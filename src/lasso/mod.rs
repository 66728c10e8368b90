//! The rules of the lasso game, in field units. They know nothing of screens or drawing: a
//! [`Round`] takes [`Command`]s and fixed steps, and tells of what happened as [`RoundEvent`]s.

mod animal;
mod arrivals;
mod behaviour;
mod bunch;
mod command;
mod event;
mod haul;
mod herding;
mod hug;
mod judge;
mod pasture;
mod ropes;
mod round;
pub mod slack;
mod steering;
mod tally;
mod treat;

pub use animal::{Animal, Herd, HerdState, Status};
pub use behaviour::ROAR_REACH;
pub use command::{Assists, Command};
pub use event::RoundEvent;
pub use haul::{Haul, Knot, loop_points};
pub use pasture::Pasture;
pub use ropes::Rope;
pub use round::{Progress, Round, Side};
pub use tally::Tally;
pub use treat::Treat;

use crate::geometry::Rect;
use crate::input::STEP_SECONDS;
use glam::Vec2;

/// The field's bounds. They are the same on every device, so that every player plays the same game.
pub const FIELD: Rect = Rect::new(0.0, 0.0, 900.0, 1600.0);
/// Where animals' centres stay, which leaves room to draw a rope between them and the hedge.
pub const ROAM: Rect = Rect::new(95.0, 100.0, 710.0, 1400.0);
/// The middle of the pond. It lies beyond a corner of [`ROAM`], so no animal can be caught behind it.
pub const POND: Vec2 = Vec2::new(810.0, 95.0);
/// Animals' centres keep this far from [`POND`].
pub const POND_REACH: f32 = 265.0;

/// A piece of rope as evenly spaced points, for screens to animate. A loop ends where it began.
pub type Trace = [Vec2; 49];

/// Converts a time in seconds to a count of fixed steps.
pub fn steps(seconds: f32) -> u32 {
    (seconds / STEP_SECONDS).round() as u32
}
