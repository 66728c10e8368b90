//! Measures a device by the touches that it sends. It knows nothing of drawing.
//!
//! It is told only what a recording holds, and it goes by exact times and never by steps or frames. So a replay finds
//! just what the device did. Lengths are in points.

mod check;
mod coverage;
mod findings;
mod glitches;
mod hugging;
mod judging;
mod sample;
mod saying;
mod steadiness;
mod stroke;
mod tallies;
mod timing;
mod verdict;

pub use check::{Check, Outcome};
pub use coverage::{Cell, Coverage, Edge};
pub use findings::Findings;
pub use judging::Step;
pub use sample::{Glass, Sample};
pub use saying::Saying;
pub use steadiness::{Steadiness, Trial};
pub use stroke::Stroke;
pub use tallies::Tallies;
pub use verdict::{Remark, Tone};

use crate::input::{FingerId, Phase};
use coverage::Grids;
use judging::{Attempt, Upset};
use std::time::Duration;
use stroke::Ending;

/// The most touches that are followed at once, and the most strokes that are kept. The oldest is forgotten first.
const MOST_DOWN: usize = 32;
const MOST_STROKES: usize = 40;
/// The most samples that are kept of a finger that may yet slide off the button that it landed on.
const MOST_ON_BUTTONS: usize = 512;
/// A lifted stroke is given this long to turn out to have been a dropout.
const SETTLING: Duration = Duration::from_millis(200);

/// What the strokes are for, besides being measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Task {
    #[default]
    Free,
    Check,
    Steadiness,
    /// Touches are ignored, so that the findings stand still.
    None,
}

#[derive(Clone, Default)]
pub struct Tester {
    pub model: String,
    pub glass: Glass,
    pub now: Duration,
    /// The newest strokes, in the order that they began.
    pub strokes: Vec<Stroke>,
    pub tallies: Tallies,
    pub check: Check,
    pub steadiness: Steadiness,
    task: Task,
    grids: Grids,
    /// The number of the first stroke since the glass was last empty, and the most fingers that have been down since.
    gesture: u32,
    most_in_gesture: usize,
    on_buttons: Vec<Sample>,
}

impl Tester {
    /// Brings it up to the present. It must be called before each thing that it is told.
    pub fn keep_up(&mut self, now: Duration, glass: Glass, model: &str) {
        self.now = now;
        self.settle(false);
        if self.model != model {
            model.clone_into(&mut self.model);
        }
        if self.glass != glass {
            self.upset(Upset::Turned);
            self.glass = glass;
        }
        self.grids.turn_to(glass.viewport.size);
    }

    /// Ends the present gesture, and sets what the next ones are for.
    pub fn set_task(&mut self, task: Task) {
        self.end_all(Ending::Abandoned);
        self.settle(true);
        self.task = task;
    }

    fn is_listening(&self) -> bool {
        self.task != Task::None && !(self.task == Task::Check && self.check.step().is_none())
    }

    pub fn touch(&mut self, sample: Sample) {
        if !self.is_listening() {
            return;
        }
        let is_same = |earlier: &Sample| earlier.touch.finger == sample.touch.finger;
        let phase = sample.touch.phase;
        if phase == Phase::Down || (phase == Phase::Up && sample.is_on_button) {
            self.on_buttons.retain(|earlier| !is_same(earlier));
        }
        if !sample.is_on_button || phase == Phase::Cancel {
            // A finger that leaves a button was never a press, and counts from where it landed.
            let earlier: Vec<Sample> = self.on_buttons.extract_if(.., |earlier| is_same(earlier)).collect();
            earlier.into_iter().chain([sample]).for_each(|sample| self.follow(sample));
        } else if phase != Phase::Up && self.on_buttons.len() < MOST_ON_BUTTONS {
            self.on_buttons.push(sample);
        }
        if self.strokes.iter().any(Stroke::is_down) {
            self.most_in_gesture = self.most_in_gesture.max(self.fingers_down());
            self.tallies.most_fingers = self.tallies.most_fingers.max(self.most_in_gesture);
        }
    }

    /// Learns how old the newest touch was as its frame was handed over.
    pub fn lag(&mut self, age: Duration) {
        self.tallies.add_lag(age);
    }

    /// Learns that the app has lost the focus or left the foreground.
    pub fn interrupt(&mut self) {
        self.upset(Upset::Left);
    }

    /// Returns whether the system's Back is only its answer to a swipe from one side, and so is not meant to leave.
    pub fn takes_back(&mut self) -> bool {
        let is_asked =
            self.task == Task::Check && matches!(self.check.step(), Some(Step::Edge(edge)) if edge.is_side());
        let is_swipe = |stroke: &Stroke| stroke.edge_lately_left(self.now).is_some_and(Edge::is_side);
        let is_taken = is_asked || (self.is_listening() && self.strokes.iter().any(is_swipe));
        if is_taken {
            self.upset(Upset::Left);
        }
        is_taken
    }

    /// Changes the check, once any gesture that has just been made has been judged.
    pub fn change_check(&mut self, change: fn(&mut Check)) {
        self.set_task(self.task);
        change(&mut self.check);
    }

    pub fn fingers_down(&self) -> usize {
        let pressing = self.on_buttons.iter().filter(|sample| sample.touch.phase == Phase::Down);
        self.strokes.iter().filter(|stroke| stroke.is_down()).count() + pressing.count()
    }

    /// Returns the strokes since the glass was last empty.
    pub fn gesture(&self) -> &[Stroke] {
        &self.strokes[self.strokes.partition_point(|stroke| stroke.number < self.gesture)..]
    }

    /// Returns the grid of the screen as it is now turned.
    pub fn coverage(&self) -> Option<&Coverage> {
        self.grids.present()
    }

    fn index_of(&self, contact: FingerId) -> Option<usize> {
        self.strokes.iter().position(|stroke| stroke.contact == contact && stroke.is_down())
    }

    fn has_just_drawn(&self, contact: FingerId) -> bool {
        self.strokes.iter().any(|stroke| stroke.contact == contact && stroke.end_time() + SETTLING >= self.now)
    }

    fn follow(&mut self, sample: Sample) {
        match (sample.touch.phase, self.index_of(sample.touch.finger)) {
            (Phase::Down, known) => {
                known.into_iter().for_each(|index| self.end(index, Ending::Cancelled));
                self.land(sample);
            }
            (Phase::Cancel, Some(index)) => self.end(index, Ending::Cancelled),
            (phase, Some(index)) => {
                self.extend(index, sample);
                hugging::look_for_hug(&mut self.strokes, index, phase == Phase::Up, self.now);
                if phase == Phase::Up {
                    self.end(index, Ending::Lifted);
                }
            }
            (_, None) => {}
        }
    }

    fn land(&mut self, sample: Sample) {
        let dropout = glitches::dropout(&self.strokes, &sample);
        if let Some(dropout) = dropout {
            self.tallies.add_dropout(dropout);
            self.grids.change(|grid| grid.add_leap(dropout.leap));
            if dropout.is_mended {
                self.strokes[dropout.stroke].rejoin(&sample);
                return self.extend(dropout.stroke, sample);
            }
            self.strokes[dropout.stroke].broken_by = Some(dropout.length);
        } else if sample.continues.is_some_and(|contact| !self.has_just_drawn(contact)) {
            // This is a finger that bounced as it left a button.
            return;
        }
        let down = self.strokes.iter().filter(|stroke| stroke.is_down()).count();
        if down == 0 && dropout.is_none() && !self.check.awaits_stroke(self.task, self.gesture()) {
            self.settle(true);
            (self.gesture, self.most_in_gesture) = (self.tallies.strokes + 1, 0);
        }
        if down < MOST_DOWN {
            if self.strokes.len() >= MOST_STROKES
                && let Some(oldest) = self.strokes.iter().position(|stroke| !stroke.is_down())
            {
                self.strokes.remove(oldest);
            }
            self.tallies.strokes = self.tallies.strokes.saturating_add(1);
            let mut stroke = Stroke::new(self.tallies.strokes, &sample, self.glass);
            stroke.broken_by = dropout.map(|dropout| dropout.length);
            self.strokes.push(stroke);
            self.note(&sample);
        }
    }

    fn extend(&mut self, index: usize, sample: Sample) {
        self.note(&sample);
        let stroke = &mut self.strokes[index];
        let loops_before = stroke.loop_count;
        if let Some(gap) = stroke.extend(&sample) {
            self.tallies.timing.add(gap);
            gap.leap.into_iter().for_each(|leap| self.grids.change(|grid| grid.add_leap(leap)));
        }
        self.tallies.loops += stroke.loop_count - loops_before;
        if let Some(other) = glitches::swap(&self.strokes, index) {
            self.tallies.swaps += 1;
            (self.strokes[index].was_swapped, self.strokes[other].was_swapped) = (true, true);
        }
    }

    fn note(&mut self, sample: &Sample) {
        self.tallies.add_reading(sample.reading);
        self.grids.change(|grid| grid.paint(sample.touch.at));
    }

    fn end(&mut self, index: usize, ending: Ending) {
        let stroke = &mut self.strokes[index];
        stroke.end(ending, self.now);
        self.tallies.cancels += u32::from(ending == Ending::Cancelled);
        if matches!(ending, Ending::Cancelled | Ending::Interrupted) {
            stroke.edge_lately_left(self.now).into_iter().for_each(|edge| self.tallies.taken[edge as usize] = true);
        }
    }

    fn end_all(&mut self, ending: Ending) {
        self.on_buttons.clear();
        for index in 0..self.strokes.len() {
            if self.strokes[index].is_down() {
                self.end(index, ending);
            }
        }
    }

    fn upset(&mut self, upset: Upset) {
        self.end_all(if upset == Upset::Left { Ending::Interrupted } else { Ending::Turned });
        self.finish_strokes(true);
        if self.task == Task::Check {
            self.advance_check(|check, attempt| check.upset(attempt, upset));
        }
    }

    /// Finishes the strokes and the attempt whose time has come, or with `is_forced` all that have ended.
    fn settle(&mut self, is_forced: bool) {
        self.finish_strokes(is_forced);
        if self.task == Task::Check {
            self.advance_check(|check, attempt| check.consider(attempt, is_forced));
        } else {
            self.check.pass_over(self.tallies.strokes);
        }
    }

    fn finish_strokes(&mut self, is_forced: bool) {
        for stroke in self.strokes.iter_mut().filter(|stroke| !stroke.is_finished) {
            let loops_before = stroke.loop_count;
            if stroke.ended.is_some_and(|(_, time)| is_forced || self.now >= time + SETTLING) {
                stroke.finish();
            }
            self.tallies.loops += stroke.loop_count - loops_before;
            if self.task == Task::Steadiness {
                self.steadiness.watch(stroke, self.now);
            }
        }
    }

    fn advance_check(&mut self, advance: impl FnOnce(&mut Check, Attempt<'_>)) {
        let first = self.strokes.partition_point(|stroke| self.check.has_seen(stroke));
        let (strokes, most_at_once) = (&self.strokes[first..], self.most_in_gesture);
        advance(&mut self.check, Attempt { strokes, most_at_once, now: self.now });
    }
}
