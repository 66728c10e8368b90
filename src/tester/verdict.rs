//! What the figures and the check say is wrong with a device, and what that means for play.

use super::check::Outcome;
use super::coverage::{Edge, LeapKind};
use super::judging::Step;
use super::sample::milliseconds;
use super::saying::Saying;
use super::timing::LEAST_RATE;
use super::{Tester, Trial};
use crate::content::Why;
use crate::language::{Msg, Phrase};

/// Noise above these, in points, comes near to the 5 that the recogniser allows a resting finger at its peaks.
const MOST_JITTER: f32 = 1.5;
const MOST_WOBBLE: f32 = 2.0;
/// Three frames at 60 Hz, in milliseconds.
const MOST_LAG: f32 = 50.0;
/// A rate is not held against a device until it has sent this many samples.
const FEWEST_SAMPLES: u64 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Bad,
    Plain,
}

/// One paragraph of the verdict.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub tone: Tone,
    pub words: Phrase,
}

impl Remark {
    pub fn new(tone: Tone, words: impl Into<Phrase>) -> Self {
        Self { tone, words: words.into() }
    }

    /// Says how a step went, and why if it failed.
    pub fn of_step(name: Msg, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Passed => Self::new(Tone::Good, Phrase::test_passed(name)),
            Outcome::Failed(why) => Self::new(Tone::Bad, Phrase::join_sentences(Phrase::test_failed(name), why)),
            Outcome::Skipped => Self::new(Tone::Plain, Phrase::test_skipped(name)),
        }
    }
}

/// Returns whether only the device can have caused a failure, whatever the hand did.
fn is_the_devices(why: Why) -> bool {
    matches!(why, Why::Cancelled | Why::Dropped | Why::Swapped | Why::Stalled | Why::FewSamples | Why::Taken)
}

impl Tester {
    pub fn taken_edges(&self) -> impl Iterator<Item = Edge> {
        let has_failed = |edge: Edge| {
            let mut steps = Step::ALL.into_iter().zip(&self.check.outcomes);
            steps.any(|(step, &outcome)| step == Step::Edge(edge) && outcome == Outcome::Failed(Why::Taken.into()))
        };
        Edge::ALL.into_iter().filter(move |&edge| self.tallies.taken[edge as usize] || has_failed(edge))
    }

    /// Returns the faults that the figures show. Gaps over a dead zone are put down to that alone.
    pub(super) fn faults(&self) -> Vec<Saying> {
        let (tallies, grid, mut faults) = (&self.tallies, self.grids.fullest(), Vec::new());
        let mut fault =
            |why: Why, figure: Option<f32>, other: f32| faults.extend(figure.map(|it| Saying::new(why, it, other)));
        let count = |count: u32| (count > 0).then_some(count as f32);
        let unexplained = |all: u32, kind| count(all.saturating_sub(grid.map_or(0, |grid| grid.leaps_explained(kind))));
        let noise = |trial: &Option<Trial>, most: f32| trial.as_ref().map(|it| it.spread).filter(|&it| it > most);

        let rate = tallies.timing.rate().filter(|_| tallies.samples >= FEWEST_SAMPLES);
        fault(Why::SlowSampling, rate.filter(|&rate| rate < LEAST_RATE), LEAST_RATE);
        fault(
            Why::Stalls,
            unexplained(tallies.timing.stalls, LeapKind::Stall),
            milliseconds(tallies.timing.longest_stall),
        );
        let dropouts = if tallies.mended == tallies.dropouts { Why::ShortDropouts } else { Why::LongDropouts };
        fault(
            dropouts,
            unexplained(tallies.dropouts, LeapKind::Dropout),
            tallies.longest_dropout.map_or(0.0, milliseconds),
        );
        fault(Why::SwapsIds, count(tallies.swaps), 0.0);
        // Five fingers were asked for, and the screen has never shown as many.
        let limit = self.check.outcomes.iter().find_map(|outcome| match outcome {
            Outcome::Failed(Saying { why: Why::FewFingers, figures: [_, asked] }) => Some(*asked),
            _ => None,
        });
        fault(
            Why::FingerLimit,
            Some(tallies.most_fingers as f32).filter(|&most| limit.is_some_and(|it| most < it)),
            0.0,
        );
        fault(Why::Jitter, noise(&self.steadiness.jitter, MOST_JITTER), MOST_JITTER);
        fault(Why::Wobble, noise(&self.steadiness.wobble, MOST_WOBBLE), MOST_WOBBLE);
        if let Some(grid) = grid {
            let strips = grid.dead_strips();
            strips.iter().for_each(|it| fault([Why::DeadColumn, Why::DeadRow][it.axis], Some(it.from), it.to));
            let mut dead = grid.cells().filter(|(_, cell)| cell.is_dead()).map(|(rect, _)| rect.centre());
            let patch = dead.find(|at| strips.iter().all(|strip| !(strip.from..=strip.to).contains(&at[strip.axis])));
            fault(Why::DeadPatch, patch.map(|at| at.x), patch.map_or(0.0, |at| at.y));
        }
        fault(Why::TakesEdges, count(self.taken_edges().count() as u32), 0.0);
        fault(Why::Lag, tallies.lag().filter(|&lag| lag > MOST_LAG), MOST_LAG);
        faults
    }

    /// Returns how the check went, what each failure means for play, and then the faults in the figures.
    pub fn verdict(&self) -> Vec<Remark> {
        let outcomes = &self.check.outcomes;
        let [passed, skipped] =
            [Outcome::Passed, Outcome::Skipped].map(|it| outcomes.iter().filter(|&&other| other == it).count());
        let (failed, untried) = (outcomes.len() - passed - skipped, Step::ALL.len() - outcomes.len());
        let mut tally = Phrase::test_tally(passed, failed, skipped);
        if untried > 0 {
            tally = Phrase::join_sentences(tally, Phrase::test_not_tried(untried));
        }
        let is_perfect = passed == Step::ALL.len();
        let mut remarks = vec![if is_perfect {
            Remark::new(Tone::Good, Msg::TestAllPassed)
        } else {
            Remark::new(Tone::Plain, tally)
        }];
        for (step, &outcome) in Step::ALL.map(Step::words).iter().zip(outcomes) {
            if let Outcome::Failed(saying) = outcome {
                let meaning = if is_the_devices(saying.why) { Phrase::test_in_play } else { Phrase::test_if_as_asked };
                let failure = Remark::of_step(step.name, outcome).words;
                remarks.push(Remark::new(Tone::Bad, Phrase::join_sentences(failure, meaning(step.means))));
            }
        }
        let faults = self.faults();
        remarks.extend(faults.iter().map(|&fault| Remark::new(Tone::Bad, fault)));
        match self.tallies.samples {
            0 => remarks.push(Remark::new(Tone::Plain, Msg::TestNoTouches)),
            _ if faults.is_empty() => remarks.push(Remark::new(Tone::Good, Msg::TestNoFaults)),
            _ => {}
        }
        let skips = self.check.named_outcomes().filter(|&(_, outcome)| outcome == Outcome::Skipped);
        let names = skips.map(|(name, _)| Phrase::from(name)).reduce(Phrase::join_phrases);
        remarks.extend(names.map(|names| Remark::new(Tone::Plain, Phrase::test_all_skipped(names))));
        remarks
    }
}
