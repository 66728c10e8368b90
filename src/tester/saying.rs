//! One sentence of the touch test, with its figures.

use crate::content::Why;
use crate::language::{Msg, Phrase, Say};
use crate::lasso::{hug, slack};
use serde::Serialize;
use serde::ser::SerializeStruct;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Saying {
    pub why: Why,
    /// What was measured, and then the limit or a second measure.
    pub figures: [f32; 2],
}

impl Saying {
    pub(super) fn new(why: Why, first: f32, second: f32) -> Self {
        Self { why, figures: [first, second] }
    }

    /// Puts the recogniser's own miss into words. `unit` is the length of a field unit, in points.
    pub fn of_miss(miss: slack::Miss, unit: f32) -> Self {
        match miss {
            slack::Miss::RoundNothing => Why::RoundNothing.into(),
            slack::Miss::Thin { girth, least } => Self::new(Why::Thin, girth * unit, least * unit),
            slack::Miss::Open { gap, most } => Self::new(Why::Open, gap * unit, most * unit),
            slack::Miss::LittleTurn { degrees, least } => Self::new(Why::LittleTurn, degrees, least),
            slack::Miss::ReeledIn => Why::OutOfRope.into(),
        }
    }

    pub(super) fn of_missed_hug(miss: hug::Miss, unit: f32) -> Self {
        match miss {
            hug::Miss::StartedApart { gap, most } => Self::new(Why::StartedApart, gap * unit, most * unit),
            hug::Miss::EndedApart { gap, most } => Self::new(Why::EndedApart, gap * unit, most * unit),
            hug::Miss::Short { length, least } => Self::new(Why::ShortHug, length * unit, least * unit),
            hug::Miss::SameSide => Why::SameSide.into(),
        }
    }
}

impl From<Why> for Saying {
    fn from(why: Why) -> Self {
        Self::new(why, 0.0, 0.0)
    }
}

impl From<Saying> for Phrase {
    /// A figure has a tenth if it is small, or if it would otherwise look the same as its limit.
    fn from(Saying { why, figures }: Saying) -> Self {
        let is_close = figures[0].round() == figures[1].round();
        let [first, second] = figures.map(|figure| {
            let shown = if is_close || figure < 10.0 { (figure * 10.0).round() / 10.0 } else { figure.round() };
            Self::decimal(shown, u8::from(shown.fract() != 0.0))
        });
        match why {
            Why::Crossed => Msg::WhyCrossed.into(),
            Why::ReachedStart => Msg::WhyReachedStart.into(),
            Why::ClosedOnLift => Msg::WhyClosedOnLift.into(),
            Why::RoundNothing => Msg::WhyRoundNothing.into(),
            Why::Thin => Self::why_thin(first, second),
            Why::Open => Self::why_open(first, second),
            Why::LittleTurn => Self::why_little_turn(first, second),
            Why::OutOfRope => Msg::WhyOutOfRope.into(),
            Why::Cancelled => Msg::WhyCancelled.into(),
            Why::Dropped => Self::why_dropped(first),
            Why::Unfinished => Msg::WhyUnfinished.into(),
            Why::Hugged => Msg::WhyHugged.into(),
            Why::NoPartner => Msg::WhyNoPartner.into(),
            Why::HadLoop => Msg::WhyHadLoop.into(),
            Why::StartedApart => Self::why_started_apart(first, second),
            Why::EndedApart => Self::why_ended_apart(first, second),
            Why::ShortHug => Self::why_short_hug(first, second),
            Why::SameSide => Msg::WhySameSide.into(),
            Why::Rested => Self::why_rested(second),
            Why::MovedSoon => Self::why_moved_soon(first, second),
            Why::LiftedSoon => Self::why_lifted_soon(first, second),
            Why::FingerCount => Self::why_finger_count(first, second),
            Why::TooLong => Self::why_too_long(first, second),
            Why::Moved => Self::why_moved(first, second),
            Why::EndedTogether => Msg::WhyEndedTogether.into(),
            Why::InTurn => Msg::WhyInTurn.into(),
            Why::Lifted => Msg::WhyLifted.into(),
            Why::NotLeft => Msg::WhyNotLeft.into(),
            Why::NoPalm => Msg::WhyNoPalm.into(),
            Why::NotFromEdge => Self::why_not_from_edge(first, second),
            Why::ShortSwipe => Self::why_short_swipe(first, second),
            Why::Interrupted => Msg::WhyInterrupted.into(),
            Why::Turned => Msg::WhyTurned.into(),
            Why::FewFingers => Self::why_few_fingers(first),
            Why::Swapped => Msg::WhySwapped.into(),
            Why::Stalled => Self::why_stalled(first),
            Why::FewSamples => Self::why_few_samples(first, second),
            Why::Taken => Msg::WhyTaken.into(),
            Why::SlowSampling => Self::why_slow_sampling(first),
            Why::Stalls => Self::why_stalls(second, first),
            Why::ShortDropouts => Self::why_short_dropouts(second, first),
            Why::LongDropouts => Self::why_long_dropouts(second, first),
            Why::SwapsIds => Self::why_swaps_ids(first),
            Why::FingerLimit => Self::why_finger_limit(first),
            Why::Jitter => Self::why_jitter(first),
            Why::Wobble => Self::why_wobble(first),
            Why::DeadColumn => Self::why_dead_column(first, second),
            Why::DeadRow => Self::why_dead_row(first, second),
            Why::DeadPatch => Self::why_dead_patch(first, second),
            Why::TakesEdges => Self::why_takes_edges(first),
            Why::Lag => Self::why_lag(first),
        }
    }
}

impl Serialize for Saying {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Saying", 2)?;
        fields.serialize_field("id", &self.why)?;
        fields.serialize_field("words", &Phrase::from(*self).in_english())?;
        fields.end()
    }
}
