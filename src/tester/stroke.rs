//! One finger from its landing to its end, through any dropouts that the game mends, and what the game would make of it.

use super::coverage::Edge;
use super::sample::{Glass, Sample, keep_newest, milliseconds};
use super::saying::Saying;
use super::timing::{Gap, Stride, Timing};
use crate::content::{Why, content};
use crate::input::{FingerId, Phase, Reading};
use crate::lasso::slack::{Closing, Loop, Slack};
use crate::lasso::{TREMBLE, hug};
use glam::Vec2;
use std::collections::VecDeque;
use std::time::Duration;

/// The most samples and loops that are kept of a stroke. The oldest are forgotten first.
const MOST_POINTS: usize = 2400;
const MOST_LOOPS: usize = 6;
/// A finger that has not been this far from where it landed is only trembling.
const TREMOR: f32 = 5.0;
/// Speed is measured over at least the first of these, and is nothing once no sample has come for the second.
const SPEED_SPAN: Duration = Duration::from_millis(20);
const SPEED_LASTS: Duration = Duration::from_millis(100);
/// The system takes a swipe from an edge within this time of its start.
const TAKING: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub at: Vec2,
    /// When it was sensed, and when the game played it.
    pub(super) time: Duration,
    pub(super) played: Duration,
    /// The time since the sample before, if the finger was moving or was lost.
    pub gap: Option<Duration>,
    pub follows_dropout: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Lifted,
    /// The device cancelled it.
    Cancelled,
    /// The app left the foreground.
    Interrupted,
    /// The screen changed its shape.
    Turned,
    /// The tester turned to something else.
    Abandoned,
}

#[derive(Clone)]
pub struct Stroke {
    /// Which of the tester's strokes it is, from 1.
    pub number: u32,
    /// The device's name for its latest contact.
    pub contact: FingerId,
    pub points: VecDeque<Point>,
    pub reading: Reading,
    pub loops: VecDeque<Vec<Vec2>>,
    pub loop_count: u32,
    /// Whether it has ended for good, and any loop that its lift closes has been found.
    pub is_finished: bool,
    pub(super) landed: Point,
    pub(super) latest: Point,
    pub(super) ended: Option<(Ending, Duration)>,
    /// The farthest that it has been from where it landed, and when it was first too far for a treat.
    pub(super) strayed: f32,
    pub(super) set_off: Option<Duration>,
    /// The last sample that took it further than a tremor could.
    stirred: Point,
    /// How its first loop closed, and when the finger had drawn it.
    pub(super) first_loop: Option<(Closing, Duration)>,
    /// What came of it and another finger, if there was one.
    pub(super) hug: Option<Result<(), hug::Miss>>,
    pub(super) timing: Timing,
    /// Its last stride, and the one before.
    pub(super) strides: [Option<Stride>; 2],
    /// The length of a dropout at one of its ends that the game did not mend.
    pub(super) broken_by: Option<Duration>,
    pub(super) was_swapped: bool,
    pub(super) glass: Glass,
    pub(super) slack: Slack,
    /// Its rope as it lifted, which a partner can still meet.
    pub(super) lifted_rope: Vec<Vec2>,
}

impl Point {
    fn of(sample: &Sample) -> Self {
        Self { at: sample.touch.at, time: sample.time(), played: sample.played, gap: None, follows_dropout: false }
    }
}

impl Stroke {
    pub(super) fn new(number: u32, sample: &Sample, glass: Glass) -> Self {
        let (landed, mut slack) = (Point::of(sample), Slack::default());
        slack.begin(landed.at / glass.unit, 0);
        Self {
            number,
            contact: sample.touch.finger,
            points: VecDeque::from([landed]),
            reading: sample.reading,
            loops: VecDeque::new(),
            loop_count: 0,
            is_finished: false,
            landed,
            latest: landed,
            ended: None,
            strayed: 0.0,
            set_off: None,
            stirred: landed,
            first_loop: None,
            hug: None,
            timing: Timing::default(),
            strides: [None; 2],
            broken_by: None,
            was_swapped: false,
            glass,
            slack,
            lifted_rope: Vec::new(),
        }
    }

    pub fn is_down(&self) -> bool {
        self.ended.is_none()
    }

    pub fn tip(&self) -> Vec2 {
        self.latest.at
    }

    /// Returns its speed in points a second, which for a stroke that has ended is its last.
    pub fn speed(&self, now: Duration) -> f32 {
        let has_stopped = self.ended.map_or(now, |(_, time)| time) > self.latest.played + SPEED_LASTS;
        if has_stopped { 0.0 } else { self.velocity().length() }
    }

    pub(super) fn velocity(&self) -> Vec2 {
        // A lift often repeats the last place, a little later.
        let earlier = self.points.iter().rev().skip_while(|point| point.at == self.latest.at);
        let from = earlier.clone().find(|point| point.time + SPEED_SPAN <= self.latest.time).or_else(|| earlier.last());
        let velocity =
            |from: &Point| (self.latest.at - from.at) / self.latest.time.saturating_sub(from.time).as_secs_f32();
        from.map(velocity).filter(|velocity| velocity.is_finite()).unwrap_or_default()
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        self.ended.map(|(ending, _)| ending)
    }

    /// Returns when it ended, or else the time of its latest sample.
    pub(super) fn end_time(&self) -> Duration {
        self.ended.map_or(self.latest.played, |(_, time)| time)
    }

    /// Returns the edge that it has only just set off from, if it has.
    pub(super) fn edge_lately_left(&self, now: Duration) -> Option<Edge> {
        let is_fresh = now <= self.landed.played + TAKING && self.strayed >= TREMOR;
        Edge::near(self.landed.at, self.glass.viewport.size).filter(|_| is_fresh)
    }

    pub(super) fn rejoin(&mut self, sample: &Sample) {
        (self.contact, self.ended, self.strides) = (sample.touch.finger, None, [None; 2]);
    }

    /// Takes a sample, and returns the gap before it if the finger was moving.
    pub(super) fn extend(&mut self, sample: &Sample) -> Option<Gap> {
        let (mut point, phase) = (Point::of(sample), sample.touch.phase);
        let stride = Stride { from: self.latest.at, to: point.at, time: point.time.saturating_sub(self.latest.time) };
        self.strayed = self.strayed.max(point.at.distance(self.landed.at));
        if self.strayed > TREMBLE * self.glass.unit {
            self.set_off.get_or_insert(point.played);
        }
        // Systems hold back a finger's first move until it has gone some way, and send a lift when it suits them.
        let before = self.strides[0].filter(|_| phase == Phase::Move && self.strayed >= TREMOR);
        let gap = before.and_then(|before| Gap::of(stride, before));
        gap.into_iter().for_each(|gap| self.timing.add(gap));
        point.follows_dropout = phase == Phase::Down;
        point.gap = gap.map(|gap| gap.time).or(point.follows_dropout.then_some(stride.time));
        self.strides = [Some(stride).filter(|_| phase != Phase::Down), self.strides[0]];
        self.latest = point;
        if point.at.distance(self.stirred.at) > 2.0 * TREMOR {
            self.stirred = point;
        }
        keep_newest(&mut self.points, point, MOST_POINTS);
        if phase != Phase::Up {
            self.reading = sample.reading;
        }
        self.find_loops(|slack, unit, mut found| slack.extend(point.at / unit, 0, &mut found));
        while self.slack.length() > content().tuning.rope_length {
            self.slack.reel_in(f32::MAX);
        }
        gap
    }

    pub(super) fn end(&mut self, ending: Ending, now: Duration) {
        self.ended = Some((ending, now));
        self.lifted_rope = self.slack.points().to_vec();
    }

    pub(super) fn finish(&mut self) {
        self.is_finished = true;
        if self.ending() == Some(Ending::Lifted) && self.hug != Some(Ok(())) {
            self.find_loops(|slack, _, mut found| slack.lift(&mut found));
        }
    }

    fn find_loops(&mut self, draw: impl FnOnce(&mut Slack, f32, &mut dyn FnMut(Loop<'_>))) {
        let unit = self.glass.unit;
        draw(&mut self.slack, unit, &mut |found| {
            self.loop_count += 1;
            self.first_loop.get_or_insert((found.closing, self.stirred.played));
            keep_newest(&mut self.loops, found.outline.iter().map(|&point| point * unit).collect(), MOST_LOOPS);
        });
    }

    /// Returns why it was a loop, a hug and a treat, or else why it was not.
    pub fn gestures(&self, now: Duration) -> [Result<Saying, Saying>; 3] {
        [self.as_loop(), self.as_hug(), self.as_treat(now)]
    }

    pub(super) fn as_loop(&self) -> Result<Saying, Saying> {
        let why = match (self.first_loop, self.ending().filter(|_| self.is_finished), self.broken_by) {
            (Some((Closing::Crossing, _)), ..) => return Ok(Why::Crossed.into()),
            (Some((Closing::Start, _)), ..) => return Ok(Why::ReachedStart.into()),
            (Some((Closing::Lift, _)), ..) => return Ok(Why::ClosedOnLift.into()),
            _ if self.hug == Some(Ok(())) => return Ok(Why::Hugged.into()),
            (None, None | Some(Ending::Abandoned), _) => Why::Unfinished,
            (None, Some(Ending::Cancelled), _) => Why::Cancelled,
            (None, Some(Ending::Interrupted), _) => Why::Interrupted,
            (None, Some(Ending::Turned), _) => Why::Turned,
            (None, Some(Ending::Lifted), Some(length)) => {
                return Err(Saying::new(Why::Dropped, milliseconds(length), 0.0));
            }
            (None, Some(Ending::Lifted), None) => {
                return Err(Saying::of_miss(self.slack.nearest_miss(), self.glass.unit));
            }
        };
        Err(why.into())
    }

    pub(super) fn as_hug(&self) -> Result<Saying, Saying> {
        match self.hug {
            Some(Ok(())) => Ok(Why::Hugged.into()),
            _ if self.loop_count > 0 => Err(Why::HadLoop.into()),
            Some(Err(miss)) => Err(Saying::of_missed_hug(miss, self.glass.unit)),
            None => Err(Why::NoPartner.into()),
        }
    }

    fn as_treat(&self, now: Duration) -> Result<Saying, Saying> {
        let until = self.set_off.or(self.ended.map(|(_, time)| time)).unwrap_or(now);
        let (rest, hold) = (milliseconds(until - self.landed.played), 1000.0 * content().tuning.treat_hold_seconds);
        match self.set_off {
            _ if rest >= hold => Ok(Saying::new(Why::Rested, rest, hold)),
            Some(_) => Err(Saying::new(Why::MovedSoon, rest, hold)),
            None if self.is_down() => Err(Why::Unfinished.into()),
            None => Err(Saying::new(Why::LiftedSoon, rest, hold)),
        }
    }
}
