//! The physics: exact paths between events, and the loop that finds and resolves each event in turn.
//!
//! Nothing is stepped by a frame's time. A ball keeps one [`Path`] until an event changes it, and looking at a ball
//! changes nothing, so a shot is the same however often it is looked at. All of it is plain arithmetic, square roots
//! and `libm`, which give the same bits on every processor.

mod event;
mod forecast;
mod impact;
mod motion;
mod roots;
mod simulator;
mod spacing;

pub use event::{Event, EventKind};
pub(super) use forecast::free_fraction;
pub(super) use motion::Path;
pub use motion::{Motion, Phase};
pub use simulator::Simulator;
