//! Everything that a screen can ask to be heard once.

use super::PenSound;
use crate::content::SpeciesId;
use crate::lasso::Tier;

/// How many calls each species' voice has.
pub const VARIANTS: u8 = 3;

/// A sound that is heard once. Any value is safe in any field: a number out of range counts as the nearest in range,
/// and NaN as 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Press,
    Switch {
        is_on: bool,
    },
    ScreenChange,
    /// The pause pen's puck has reached a corner.
    PenCorner,
    Resume,
    /// A stamp lands on the calendar.
    Stamp,
    /// Starts the tune again from its first beat, so that a dance which begins now is in step with it.
    FromTheTop,

    /// A knot is tied. `step` counts the haul's earlier knots, and each is a note higher, up to the twelfth.
    Knot {
        step: u8,
    },
    /// A loop round two species springs open.
    Mixed,
    Raspberry,
    /// A haul sets off for home, with one note per animal, up to 24, and as much of a cheer as its tier deserves.
    Haul {
        tier: Tier,
        animals: u8,
    },
    /// The breath that is drawn before a grand haul's cheer.
    Breath,
    /// The gate shuts.
    Latch,
    GoldenHour,
    HerdLands,
    /// One of the day's last seconds passes, or a second of an overfull field.
    Tick,
    QuotaMet,
    Sundown,
    /// A star is awarded. `which` is 0, 1 or 2.
    Star {
        which: u8,
    },
    Passed,
    Failed,
    Treat,
    Hug,
    RopeFrayed,
    RopeTrampled,
    Splash,
    Roar,
    Charge,
    Freeze,
    /// Stopped time goes on.
    Thaw,
    /// A knot that holds too many is about to slip.
    Creak,
    /// An animal hops out of a loop or a knot.
    Hop,
    /// An elephant has seen a knot.
    Alert,
    /// A line of the keeper's card is filled, or a snack is back on its plate.
    Ding,
    /// A loop was not quite what was wanted: the wrong number, or half a family.
    NotQuite,
    /// A card or one of a boss's phases is done.
    Flourish,
    Reunion,
    /// The day's regular lands. Its tune stops short, and is finished when it gets home.
    RegularLands,
    RegularHome,
    /// A parcel is there to be opened.
    Parcel,
    /// A parcel rattles and bursts open.
    Unwrap,
    SnackPinched,
    SnackLost,
    Undo,
    /// A boss is ringed. Each `step` toward the end of his phase is a note higher, up to the sixth.
    BossHit {
        step: u8,
    },
    BossCaught,
    /// An animal calls. `variant` is taken modulo [`VARIANTS`], so a counter will do.
    Voice {
        species: SpeciesId,
        variant: u8,
    },
    /// An animal is stroked, or chews.
    Purr(SpeciesId),
    Munch(SpeciesId),
    /// Any other sound of a pen in the zoo.
    Pen(PenSound),

    /// Something in a closing story fills with air.
    Swell,
    Pop,
    Plummet,
    Thud,
    Squeak,
    Giggle,
    Thunder,

    /// The sling hits the cue ball. Every `strength` is from 0, a touch, to 1, the hardest break.
    Strike {
        strength: f32,
    },
    BallOnBall {
        strength: f32,
    },
    Cushion {
        strength: f32,
    },
    Pocket {
        strength: f32,
    },
    Foul,
    Win,
}
