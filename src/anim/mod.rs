//! Layered animation: several layers play clips on one rig at once.

mod animator;
pub mod ease;
mod player;
mod pose;
mod record;
#[cfg(test)]
mod tests;

pub use animator::{Animator, Endings, Layer};
pub use player::Fade;
pub use pose::{Joint, Pose};
pub use record::AnimatorRecord;
