//! The check's steps: whether some strokes are the gesture that one asks for, and whether the device carried it whole.

use super::coverage::Edge;
use super::sample::milliseconds;
use super::saying::Saying;
use super::stroke::{Ending, Stroke};
use super::timing::LEAST_RATE;
use crate::content::Why;
use crate::language::Msg;
use std::time::Duration;

/// A slow, slipping tap is within these.
const LONGEST_TAP: Duration = Duration::from_millis(600);
const TAP_SLIP: f32 = 20.0;
/// A held finger and a palm may creep this far.
const CREEP: f32 = 40.0;
/// A held finger must outlast a tap by this. One that ends sooner was probably ended by the tap.
const SURVIVAL: Duration = Duration::from_millis(100);
/// Two circles are drawn together if they overlap by this share of the quicker one's time.
const TOGETHER: f32 = 0.35;
const FAST_CIRCLE: Duration = Duration::from_secs(1);
const FINGERS: usize = 5;
/// How far in from an edge a swipe must come.
const SWIPE: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Tap,
    HeldFinger,
    TwoLoops,
    FastCircle,
    FiveFingers,
    Interruption,
    Hug,
    Palm,
    Edge(Edge),
}

pub struct StepWords {
    pub name: Msg,
    pub asks: Msg,
    /// What goes wrong in play on a device that fails it.
    pub means: Msg,
}

impl Step {
    /// Every step, in the order that they are tried.
    pub const ALL: [Self; 12] = [
        Self::Tap,
        Self::HeldFinger,
        Self::TwoLoops,
        Self::FastCircle,
        Self::FiveFingers,
        Self::Interruption,
        Self::Hug,
        Self::Palm,
        Self::Edge(Edge::Left),
        Self::Edge(Edge::Right),
        Self::Edge(Edge::Bottom),
        Self::Edge(Edge::Top),
    ];

    pub fn words(self) -> StepWords {
        let [name, asks, means] = match self {
            Self::Tap => [Msg::StepTap, Msg::StepTapAsks, Msg::StepTapMeans],
            Self::HeldFinger => [Msg::StepHold, Msg::StepHoldAsks, Msg::StepHoldMeans],
            Self::TwoLoops => [Msg::StepTwoLoops, Msg::StepTwoLoopsAsks, Msg::StepTwoLoopsMeans],
            Self::FastCircle => [Msg::StepFastCircle, Msg::StepFastCircleAsks, Msg::StepFastCircleMeans],
            Self::FiveFingers => [Msg::StepFiveFingers, Msg::StepFiveFingersAsks, Msg::StepFiveFingersMeans],
            Self::Interruption => [Msg::StepInterruption, Msg::StepInterruptionAsks, Msg::StepInterruptionMeans],
            Self::Hug => [Msg::StepHug, Msg::StepHugAsks, Msg::StepHugMeans],
            Self::Palm => [Msg::StepPalm, Msg::StepPalmAsks, Msg::StepPalmMeans],
            Self::Edge(Edge::Left) => [Msg::StepLeftEdge, Msg::StepLeftEdgeAsks, Msg::StepLeftEdgeMeans],
            Self::Edge(Edge::Right) => [Msg::StepRightEdge, Msg::StepRightEdgeAsks, Msg::StepRightEdgeMeans],
            Self::Edge(Edge::Bottom) => [Msg::StepBottomEdge, Msg::StepBottomEdgeAsks, Msg::StepBottomEdgeMeans],
            Self::Edge(Edge::Top) => [Msg::StepTopEdge, Msg::StepTopEdgeAsks, Msg::StepTopEdgeMeans],
        };
        StepWords { name, asks, means }
    }
}

/// What has happened to the app itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Upset {
    Left,
    Turned,
}

type Judgement = Result<(), Saying>;

/// The strokes that answer a step. They have all ended.
#[derive(Clone, Copy)]
pub(super) struct Attempt<'a> {
    pub strokes: &'a [Stroke],
    pub most_at_once: usize,
    pub now: Duration,
}

fn require(holds: bool, otherwise: impl Into<Saying>) -> Judgement {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

fn at_most(why: Why, figure: f32, most: f32) -> Judgement {
    require(figure <= most, Saying::new(why, figure, most))
}

fn at_least(why: Why, figure: f32, least: f32) -> Judgement {
    require(figure >= least, Saying::new(why, figure, least))
}

pub(super) fn is_resting(stroke: &Stroke) -> bool {
    stroke.strayed <= CREEP && stroke.loop_count == 0
}

/// Requires that the device followed a finger, as itself, until it lifted.
fn whole(stroke: &Stroke) -> Judgement {
    require(!stroke.was_swapped, Why::Swapped)?;
    stroke.broken_by.map_or(Ok(()), |length| Err(Saying::new(Why::Dropped, milliseconds(length), 0.0)))?;
    match stroke.ending() {
        Some(Ending::Lifted) => Ok(()),
        Some(Ending::Cancelled) => Err(Why::Cancelled.into()),
        Some(Ending::Turned) => Err(Why::Turned.into()),
        _ => Err(Why::Interrupted.into()),
    }
}

fn tap(stroke: &Stroke) -> Judgement {
    at_most(Why::Moved, stroke.strayed, TAP_SLIP)?;
    at_most(Why::TooLong, milliseconds(stroke.end_time() - stroke.landed.played), milliseconds(LONGEST_TAP))
}

/// Returns when a stroke set off, and when its first loop closed.
fn circle(stroke: &Stroke) -> Result<(Duration, Duration), Saying> {
    stroke.as_loop()?;
    let (_, closed) = stroke.first_loop.ok_or(Saying::from(Why::Hugged))?;
    Ok((stroke.set_off.unwrap_or(stroke.landed.played).min(closed), closed))
}

impl Attempt<'_> {
    pub fn judge(self, step: Step, upset: Option<Upset>) -> Judgement {
        match step {
            Step::Tap => self.exactly().and_then(|[stroke]| tap(stroke)),
            Step::HeldFinger => self.held_finger(),
            Step::TwoLoops => self.two_loops(),
            Step::FastCircle => self.fast_circle(),
            Step::FiveFingers => {
                self.strokes.iter().try_for_each(whole)?;
                at_least(Why::FewFingers, self.most_at_once as f32, FINGERS as f32)
            }
            Step::Interruption => self.interruption(upset),
            Step::Hug => self.exactly::<2>()?.iter().try_for_each(|stroke| stroke.as_hug().map(drop)),
            Step::Palm => self.palm(),
            Step::Edge(edge) => self.edge(edge, upset),
        }
    }

    /// Returns the strokes, if there are so many and each is whole.
    fn exactly<const COUNT: usize>(&self) -> Result<&[Stroke; COUNT], Saying> {
        self.strokes.iter().try_for_each(whole)?;
        self.strokes.try_into().map_err(|_| Saying::new(Why::FingerCount, self.strokes.len() as f32, COUNT as f32))
    }

    fn held_finger(self) -> Judgement {
        let [held, tapping] = self.exactly()?;
        require(held.end_time() >= tapping.end_time() + SURVIVAL, Why::EndedTogether)?;
        at_most(Why::Moved, held.strayed, CREEP)?;
        tap(tapping)
    }

    fn two_loops(self) -> Judgement {
        let [first, second] = self.exactly()?;
        let (first, second) = (circle(first)?, circle(second)?);
        let (shared, quicker) =
            (first.1.min(second.1).checked_sub(first.0.max(second.0)), (first.1 - first.0).min(second.1 - second.0));
        require(shared.is_some_and(|shared| shared >= quicker.mul_f32(TOGETHER)), Why::InTurn)
    }

    fn fast_circle(self) -> Judgement {
        let [stroke] = self.exactly()?;
        require(stroke.timing.stalls == 0, Saying::new(Why::Stalled, milliseconds(stroke.timing.longest_stall), 0.0))?;
        let (set_off, closed) = circle(stroke)?;
        at_most(Why::TooLong, milliseconds(closed - set_off), milliseconds(FAST_CIRCLE))?;
        at_least(Why::FewSamples, stroke.timing.rate().unwrap_or(0.0), LEAST_RATE)
    }

    fn interruption(self, upset: Option<Upset>) -> Judgement {
        // The hand that reaches for the lock button may brush the glass, so only the first finger is judged.
        match (self.strokes[0].ending(), upset) {
            (Some(Ending::Lifted), _) => Err(Why::Lifted.into()),
            (_, Some(Upset::Left)) => Ok(()),
            (_, Some(Upset::Turned)) => Err(Why::Turned.into()),
            (_, None) => Err(Why::NotLeft.into()),
        }
    }

    /// A palm is often several contacts, which come and go, and the system may cancel them.
    fn palm(self) -> Judgement {
        let drawn =
            self.strokes.iter().max_by(|a, b| a.loop_count.cmp(&b.loop_count).then(a.strayed.total_cmp(&b.strayed)));
        let Some(drawn) = drawn.filter(|stroke| !is_resting(stroke)) else { return Err(Why::RoundNothing.into()) };
        whole(drawn)?;
        let (set_off, closed) = circle(drawn)?;
        let is_palm = |stroke: &Stroke| {
            let has_stayed = stroke.ending() == Some(Ending::Cancelled) || stroke.end_time() >= closed;
            is_resting(stroke) && stroke.landed.played <= set_off && has_stayed
        };
        require(self.strokes.iter().any(is_palm), Why::NoPalm)
    }

    fn edge(self, edge: Edge, upset: Option<Upset>) -> Judgement {
        let first = &self.strokes[0];
        let depth = |at| edge.depth(at, first.glass.viewport.size);
        at_most(Why::NotFromEdge, depth(first.landed.at), Edge::REACH)?;
        require(first.ending() != Some(Ending::Cancelled) && upset != Some(Upset::Left), Why::Taken)?;
        let [stroke] = self.exactly()?;
        let deepest = stroke.points.iter().map(|point| depth(point.at)).fold(f32::MIN, f32::max);
        at_least(Why::ShortSwipe, deepest - depth(stroke.landed.at), SWIPE)
    }
}
