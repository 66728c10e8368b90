//! What the rules tell screens of. The rules never wait for any of it to be shown.

use super::{Knot, Tier, Trace};
use crate::content::{BehaviourKind, MAX_SPECIES, RegularId, SpeciesId};
use glam::Vec2;

/// How a hazard breaks a rope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breakage {
    /// Quills wore through it.
    Frayed,
    /// It was in the way of a charge.
    Trampled,
}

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
    /// A stranger hopped out of a loop, because it came late or was squeezed.
    Popped {
        animal: u32,
    },
    /// A knot is too full, and will soon slip.
    Creaked,
    Slipped {
        animal: u32,
    },
    /// An elephant has noticed a knot, and is about to charge at it.
    Raided {
        animal: u32,
    },
    /// A loop went round one of a family and not the `other`, and did not hold.
    Lonely {
        animal: u32,
        other: u32,
        rope: Trace,
    },
    /// A mother and her baby went home. This and the events of orders come before their haul's `Banked`.
    Reunited {
        at: Vec2,
    },
    /// A knot was banked with just as many as the card's line at this index asks.
    LineFilled {
        line: usize,
        at: Vec2,
    },
    /// A knot had this many of a line's species, which is not what the line asks. The rest of its haul may have filled
    /// that card since.
    Miscounted {
        line: usize,
        species: SpeciesId,
        wanted: u32,
        held: u32,
        at: Vec2,
    },
    /// A card's last line was filled, and the next card is up.
    CardFilled,
    /// A haul of a riddle was taken back. The score has gone down, and animals that come back or move have new ids.
    TookBack,
    /// A monkey has taken a snack from the blanket.
    Pinched,
    /// A monkey who had a snack went home, and it is back on the blanket.
    Rescued {
        at: Vec2,
    },
    /// A monkey has eaten his snack.
    SnackLost {
        animal: u32,
        at: Vec2,
    },
    /// The trial of the boss's phase at this index was done, and is to be done this many more times.
    BossHit {
        at: Vec2,
        phase: usize,
        more: u32,
    },
    /// One of the boss's coils came undone.
    Uncoiled {
        at: Vec2,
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
    /// A hazard broke a rope here. `along` is the way that the rope ran past him.
    Cut {
        at: Vec2,
        along: Vec2,
        cause: Breakage,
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
        tier: Tier,
    },
    /// The animal that has just gone home from this point was the day's regular.
    RegularHome {
        regular: RegularId,
        at: Vec2,
    },
    Banked {
        side: usize,
        points: u32,
        multiplier: u32,
        animals: u32,
        /// How many of each species it held.
        heads: [u32; MAX_SPECIES],
        tier: Tier,
        at: Vec2,
    },
    /// The golden hour has begun.
    GoldenHour,
    /// A tortoise has stopped time.
    Froze,
    Treated {
        at: Vec2,
    },
    /// A rope has gone into a pond.
    Splashed {
        at: Vec2,
    },
    /// Animals of this species are on their way down.
    Arrived {
        species: SpeciesId,
    },
    /// A herd's tell is over, and it roars, charges or bristles.
    Acted {
        behaviour: BehaviourKind,
    },
    /// An armadillo was set rolling, or rebounded. `speed` is its speed or the change in its velocity, in field
    /// units per second.
    Bumped {
        speed: f32,
    },
    /// The round is over, for the reason that its `ending` gives.
    Ended,
}
