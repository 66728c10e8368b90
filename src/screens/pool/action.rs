//! What a person decides at the table, and what it takes to undo a decision.

use super::grip::Grip;
use super::mode::Mode;
use crate::pool::{Game, Stroke};

/// What a touch or a key has decided, for the screen to carry out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PoolAction {
    Shoot,
    /// The player tried to shoot in some other way, and should be shown the handle.
    Fumbled,
    /// The player drew the sling and then swung it round, which let it go slack.
    Slackened,
    PutBack,
    Aimed,
    /// The player turned the wheel.
    Trimmed,
    SpinSet,
    Called,
    Roped,
    Towed,
    /// A drag did not move the roped sleeper.
    NotTowed,
}

/// A finger that has lifted, and may yet come back.
#[derive(Clone, Copy, Debug)]
pub struct Lift {
    pub grip: Grip,
    /// What the lift decided, with how things stood before it did.
    pub decided: Option<(PoolAction, Before)>,
}

impl Lift {
    pub fn decision(&self) -> Option<PoolAction> {
        self.decided.map(|(action, _)| action)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Before {
    pub game: Game,
    pub aim: Stroke,
    pub mode: Mode,
}
