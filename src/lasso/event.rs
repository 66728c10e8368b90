//! What the rules tell screens of. The rules never wait for any of it to be shown.

use super::{Knot, Trace};
use crate::content::SpeciesId;
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoundEvent {
    /// A loop became a knot. `earlier` counts the haul's other knots.
    Knotted {
        knot: Knot,
        rope: Trace,
        earlier: usize,
    },
    /// A loop went round an animal that takes several, and this many more are needed.
    Wrapped {
        animal: u32,
        rope: Trace,
        more: u32,
    },
    /// A mixed loop sprang open.
    Sprang {
        rope: Trace,
    },
    OddOneOut {
        animal: u32,
    },
    /// A loop went round a hazard that is in no mood to be caught.
    ShruggedOff {
        rope: Trace,
    },
    /// Rope fell to the ground: a loop that caught nothing, or the slack of a finger that has left or been cut.
    Dropped {
        rope: Trace,
    },
    /// A player's rope has all been used, and the loop that this fingertip is drawing has begun to be reeled in.
    RanOut {
        at: Vec2,
    },
    /// Two fingers met to close one loop.
    Hugged {
        at: Vec2,
    },
    /// A hazard cut a rope here.
    Cut {
        at: Vec2,
    },
    /// A knot has no animals left: they ran free, or a rival took them.
    Undone {
        knot: u32,
    },
    Stolen {
        at: Vec2,
    },
    /// An animal went home. This is sent for each animal of a haul, before the haul's own `Banked`.
    Home {
        animal: u32,
        knot: u32,
    },
    Banked {
        side: usize,
        points: u32,
        multiplier: u32,
        animals: u32,
        at: Vec2,
    },
    /// A tortoise has stopped time.
    Froze,
    Treated {
        at: Vec2,
    },
    /// A rope has gone into a pond.
    Splashed {
        at: Vec2,
    },
    /// A herd is on its way down.
    Arrived {
        species: SpeciesId,
        herd: u32,
    },
    /// A herd's tell is over, and it roars, charges or bristles.
    Acted {
        species: SpeciesId,
    },
    /// An armadillo was set rolling, or rebounded. `speed` is its speed or the change in its velocity, in field
    /// units per second.
    Bumped {
        speed: f32,
    },
    /// The round is over, because the sun has set or a stampede has overflowed.
    Ended,
}
