//! The rules of the lasso game, in field units. They know nothing of screens or drawing: a
//! [`Round`] takes [`Command`]s and fixed steps, and tells of what happened as [`RoundEvent`]s.

mod animal;
mod arrivals;
mod behaviour;
mod bunch;
mod command;
mod event;
mod footprints;
mod haul;
mod hedge;
mod herd;
mod herding;
pub mod hug;
mod judge;
mod kind;
mod pasture;
mod ropes;
mod round;
pub mod slack;
mod steering;
mod tally;
mod tier;
mod treat;

pub use crate::content::{FIELD, ROAM};
pub use animal::{Animal, Snack, Status};
pub use behaviour::ROAR_REACH;
pub use command::{Assists, Command};
pub use event::{Breakage, RoundEvent};
pub use haul::{Haul, Knot, loop_points};
pub use herd::{Herd, HerdState, Manner, Pace};
pub use kind::{Kind, Mark};
pub use pasture::Pasture;
pub use ropes::{Rope, TREMBLE};
pub use round::{BossFight, CardLine, Ending, GOLDEN_SECONDS, GoalProgress, Position, Progress, Round, Side, Snacks};
pub use tally::Tally;
pub use tier::Tier;
pub use treat::Treat;

use crate::geometry::curve;
use crate::input::STEP_SECONDS;
use glam::Vec2;

/// A piece of rope as evenly spaced points, for screens to animate. A loop ends where it began.
pub type Trace = [Vec2; 49];

/// Returns the trace of a closed loop.
fn trace(outline: &[Vec2]) -> Trace {
    curve::evenly(outline.iter().chain(outline.first()).copied())
}

/// Converts a time in seconds to a count of fixed steps.
pub fn steps(seconds: f32) -> u32 {
    (seconds / STEP_SECONDS).round() as u32
}
