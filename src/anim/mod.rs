//! Layered animation: several threads play clips on one rig at once.

mod animator;
pub mod ease;
mod pose;

pub use animator::{Animator, Thread};
pub use pose::{Joint, Pose};
