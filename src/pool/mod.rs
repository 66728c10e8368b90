//! Pool with no screen: exact physics, the guide, the rules of Bedtime and eight-ball, and the computer's search.
//!
//! Between shots a game is plain state ([`EightBall`] or [`Bedtime`]) around a [`Layout`] of balls. A [`Stroke`] starts
//! a [`Shot`], whose events add up to an [`Outcome`], which the game settles. Play, the [`Guide`] and the [`Search`]
//! all run the same [`Simulator`]. Lengths are metres, with x across the table, y along it and z up from the cloth.

mod aim;
pub mod bedtime;
mod border;
mod call;
mod cue;
pub mod eight_ball;
mod engine;
mod guide;
mod layout;
mod opponent;
mod outcome;
mod placement;
mod pool_match;
mod puzzle;
mod shot;
mod table;
#[cfg(test)]
mod tests;
mod trick;

pub use aim::next_aim;
pub use bedtime::Bedtime;
pub use border::{Border, Circle, Face, Mouth, Rail};
pub use cue::{Strike, Stroke, direction, heading};
pub use eight_ball::EightBall;
pub use engine::{Event, EventKind, Motion, Phase, Simulator};
pub use guide::{Contact, Guide, Trail};
pub use layout::{BALLS, BallSet, CUE_BALL, Layout};
pub use opponent::{Contest, Search, ShotPlan, Skill, Strength, Thought};
pub use outcome::{Journey, Outcome};
pub use placement::{Refusal, Zone, check_layout, check_spot, nearest_spot};
pub use pool_match::{Game, PoolGameId, PoolMatch, Rival, Ruling};
pub use puzzle::{Puzzle, puzzles};
pub use shot::Shot;
pub use table::Table;
pub use trick::Trick;
