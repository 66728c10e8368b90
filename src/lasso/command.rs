//! All that the outside can do to a round, besides letting time pass.

use crate::content::{RegularId, SpeciesId};
use crate::input::{FingerId, Phase};
use glam::Vec2;

/// One thing that is done to a round. Positions are in field units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Passes on a touch. In a game for two, it belongs to the player in whose half it began.
    Touch { finger: FingerId, phase: Phase, at: Vec2 },
    /// Takes a finger off the glass at a point, and decides nothing yet. A move puts it back.
    Raise { finger: FingerId, at: Vec2 },
    /// Lifts a finger that was raised and has not come back.
    ConfirmLift(FingerId),
    /// Takes back the last haul of a riddle.
    Undo,
    /// Makes the day a longer one.
    Lengthen,
    /// Leaves a treat with no finger on it, for the nearest animal's species.
    DropTreat(Vec2),
    /// Acts as if every finger were cancelled: no loop closes, and the knots are banked.
    DropRopes,
    /// Sets the player's assists, which they may change while a round is paused.
    SetAssists(Assists),
    /// Names the regular who is still to be found in this level, if one is.
    SeekRegular(Option<RegularId>),
    /// Stands an animal on the field for a script. It stays there until a rope or a treat moves it.
    Place { species: SpeciesId, at: Vec2 },
}

/// The aids to play that change the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assists {
    /// Whether a tap on an animal throws a loop round its bunch.
    pub tap_to_lasso: bool,
}
