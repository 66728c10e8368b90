//! The names of all that the touch test can say of a stroke, a step or a device.

use serde::Serialize;

/// A thing that the touch test can say. Reports give its name beside its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Why {
    // These tell why a stroke was or was not a loop.
    Crossed,
    ReachedStart,
    ClosedOnLift,
    RoundNothing,
    Thin,
    Open,
    LittleTurn,
    OutOfRope,
    Cancelled,
    Dropped,
    Unfinished,

    // These tell why it was or was not a hug, or a treat.
    Hugged,
    NoPartner,
    HadLoop,
    StartedApart,
    EndedApart,
    ShortHug,
    SameSide,
    Rested,
    MovedSoon,
    LiftedSoon,

    // These, and those above, tell why a step failed.
    FingerCount,
    TooLong,
    Moved,
    EndedTogether,
    InTurn,
    Lifted,
    NotLeft,
    NoPalm,
    NotFromEdge,
    ShortSwipe,
    Interrupted,
    Turned,
    FewFingers,
    Swapped,
    Stalled,
    FewSamples,
    Taken,

    // These are the faults of a device.
    SlowSampling,
    Stalls,
    ShortDropouts,
    LongDropouts,
    SwapsIds,
    FingerLimit,
    Jitter,
    Wobble,
    DeadColumn,
    DeadRow,
    DeadPatch,
    TakesEdges,
    Lag,
}
