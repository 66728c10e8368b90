//! The guided check: which step is being asked, and when an attempt at it is over.

use super::judging::{self, Attempt, Step, Upset};
use super::saying::Saying;
use super::stroke::{Ending, Stroke};
use super::{SETTLING, Task};
use crate::content::Why;
use crate::language::Msg;
use std::time::Duration;

/// After a failure, strokes that begin within this time are still part of that attempt.
const PAUSE: Duration = Duration::from_secs(1);
/// A system that cancels a touch may take this long to leave the app, and a hand this long to draw beside a palm.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Passed,
    Failed(Saying),
    Skipped,
}

#[derive(Clone, Debug, Default)]
pub struct Check {
    /// The outcome of each step so far.
    pub outcomes: Vec<Outcome>,
    /// When a gesture last decided a step.
    pub decided: Option<Duration>,
    /// When the last attempt ended, if it failed.
    failed: Option<Duration>,
    /// The number of the last stroke that has been dealt with.
    seen: u32,
}

impl Check {
    pub fn step(&self) -> Option<Step> {
        Step::ALL.get(self.outcomes.len()).copied()
    }

    /// Returns how much of the pause after a failure has gone, from 0 to 1, while there is one.
    pub fn pause(&self, now: Duration) -> Option<f32> {
        self.failed.filter(|&failed| now < failed + PAUSE).map(|failed| (now - failed).div_duration_f32(PAUSE))
    }

    pub fn skip(&mut self) {
        self.outcomes.extend(self.step().map(|_| Outcome::Skipped));
        (self.decided, self.failed) = (None, None);
    }

    pub fn undo(&mut self) {
        self.outcomes.pop();
        (self.decided, self.failed) = (None, None);
    }

    pub fn restart(&mut self) {
        *self = Self { seen: self.seen, ..Self::default() };
    }

    /// Returns each step that has an outcome, with its name.
    pub fn named_outcomes(&self) -> impl DoubleEndedIterator<Item = (Msg, Outcome)> {
        Step::ALL.into_iter().map(|step| step.words().name).zip(self.outcomes.iter().copied())
    }

    pub(super) fn has_seen(&self, stroke: &Stroke) -> bool {
        stroke.number <= self.seen
    }

    /// Leaves out every stroke up to this number.
    pub(super) fn pass_over(&mut self, number: u32) {
        self.seen = number;
    }

    /// Returns whether these strokes are only a palm that the system has cancelled, so that a circle is still to come.
    pub(super) fn awaits_stroke(&self, task: Task, strokes: &[Stroke]) -> bool {
        let is_lost_palm =
            |it: &Stroke| it.ending() == Some(Ending::Cancelled) && judging::is_resting(it) && !self.has_seen(it);
        task == Task::Check
            && self.step() == Some(Step::Palm)
            && !strokes.is_empty()
            && strokes.iter().all(is_lost_palm)
    }

    /// Judges an attempt once its fingers have been gone for long enough, or with `is_forced` as soon as they are gone.
    pub(super) fn consider(&mut self, attempt: Attempt<'_>, is_forced: bool) {
        let (strokes, now) = (attempt.strokes, attempt.now);
        let Some(ended) = strokes.iter().map(Stroke::end_time).max().filter(|_| !strokes.iter().any(Stroke::is_down))
        else {
            return;
        };
        let may_leave = self.step() == Some(Step::Interruption) && strokes[0].ending() == Some(Ending::Cancelled);
        let due = ended + if may_leave || self.awaits_stroke(Task::Check, strokes) { PATIENCE } else { SETTLING };
        if is_forced || now >= due {
            self.decide(Attempt { now: now.min(due), ..attempt }, None);
        }
    }

    pub(super) fn upset(&mut self, attempt: Attempt<'_>, upset: Upset) {
        // A system may take a swipe so wholly that the app is told only of leaving. That may also be the last step's.
        let is_fresh = self.failed.is_none_or(|failed| attempt.now >= failed + PATIENCE);
        if !attempt.strokes.is_empty() {
            self.decide(attempt, Some(upset));
        } else if upset == Upset::Left && is_fresh && matches!(self.step(), Some(Step::Edge(_))) {
            self.record(Err(Why::Taken.into()), attempt.now);
        }
    }

    fn decide(&mut self, attempt: Attempt<'_>, upset: Option<Upset>) {
        let ([first, ..], [.., last]) = (attempt.strokes, attempt.strokes) else { return };
        self.seen = last.number;
        if self.failed.is_some_and(|failed| first.landed.played < failed + PAUSE) {
            self.failed = Some(attempt.now);
        } else if attempt.strokes.iter().all(|stroke| stroke.ending() != Some(Ending::Abandoned))
            && let Some(step) = self.step()
        {
            self.record(attempt.judge(step, upset), attempt.now);
        }
    }

    fn record(&mut self, judgement: Result<(), Saying>, now: Duration) {
        self.outcomes.push(judgement.map_or_else(Outcome::Failed, |()| Outcome::Passed));
        (self.decided, self.failed) = (Some(now), judgement.is_err().then_some(now));
    }
}
