//! The words of the touch test, and the names of all that it can say of a stroke, a step or a device.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A thing that the touch test can say. Reports give its name beside its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all(serialize = "kebab-case"))]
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepText {
    pub name: &'static str,
    pub asks: &'static str,
    /// What goes wrong in play on a device that fails it.
    pub means: &'static str,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TouchTestText {
    pub title: &'static str,
    pub pages: [&'static str; 8],
    pub live: &'static str,
    pub record: &'static str,
    pub stop: &'static str,
    pub exported: &'static str,
    pub not_exported: &'static str,
    /// The labels of the buttons that export the report and the recording.
    pub exports: [&'static str; 2],
    pub given: &'static str,
    pub not_given: &'static str,
    pub more: &'static str,

    pub absent: &'static str,
    pub milliseconds: &'static str,
    pub points: &'static str,
    pub hertz: &'static str,
    pub draw_here: &'static str,
    pub tiles: [&'static str; 8],
    pub columns: [&'static str; 6],
    pub tools: [&'static str; 3],
    pub graph: &'static str,

    /// What a stroke was and was not, for a loop, a hug and a treat.
    pub gestures: [[&'static str; 2]; 3],
    pub no_strokes: &'static str,
    pub paint: &'static str,
    pub painted: &'static str,
    /// The names of the trials' figures, what the trials ask, and what is said of a stroke that is neither.
    pub trials: [&'static str; 2],
    pub trials_ask: &'static str,
    pub no_trial: &'static str,

    pub hit: &'static str,
    pub swipe: &'static str,
    pub slide: &'static str,
    pub connected: &'static str,
    pub nothing: &'static str,

    pub dials: [&'static str; 9],
    pub drag_to_set: &'static str,

    pub steps: [StepText; 12],
    pub skip: &'static str,
    pub again: &'static str,
    pub undo: &'static str,
    pub passed: &'static str,
    pub failed: &'static str,
    pub skipped: &'static str,
    pub in_play: &'static str,
    pub if_as_asked: &'static str,
    pub all_is_well: &'static str,
    pub to_look_at: &'static str,
    pub all_skipped: &'static str,
    pub all_passed: &'static str,
    pub tally: &'static str,
    pub not_tried: &'static str,
    pub no_faults: &'static str,
    pub no_touches: &'static str,
    pub unknown_device: &'static str,
    pub screen: &'static str,
    pub figures: [&'static str; 11],

    /// `{0}` and `{1}` stand for a saying's figures.
    pub sayings: BTreeMap<Why, &'static str>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_saying_has_words() {
        let ron::Error::NoSuchEnumVariant { expected, .. } = ron::from_str::<Why>("None").unwrap_err().code else {
            panic!("serde lists the variants");
        };
        assert_eq!(crate::content::content().text.touch_test.sayings.len(), expected.len());
    }
}
