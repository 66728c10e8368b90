//! The time between a moving finger's samples. Most screens send none for a finger that rests, and that is no gap.

use super::coverage::{Leap, LeapKind};
use glam::Vec2;
use std::collections::BTreeMap;
use std::time::Duration;

/// With fewer samples a second than this, a fast circle is a polygon.
pub(super) const LEAST_RATE: f32 = 50.0;
/// A finger was moving through a gap if it went this fast across it, in points a second.
const CREEPING: f32 = 20.0;
/// It was also moving if it was going this fast just before, unless the gap is as long as a deliberate stop.
const BRISK: f32 = 60.0;
const DELIBERATE_STOP: Duration = Duration::from_millis(500);
/// A gap stands out if it is this many times the one before, and it is a stall if it is also this long.
const STANDING_OUT: f32 = 2.5;
const STALL: Duration = Duration::from_millis(60);
/// Gaps are counted in bins of this many microseconds, up to the longest.
const BIN: u128 = 250;
const LAST_BIN: u128 = 1000;
/// The rate leaves out gaps that are more than this many times the median.
const ORDINARY: f32 = 1.6;

/// The way from one of a finger's samples to the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stride {
    pub from: Vec2,
    pub to: Vec2,
    pub time: Duration,
}

impl Stride {
    pub fn length(self) -> f32 {
        self.from.distance(self.to)
    }

    fn speed(self) -> f32 {
        self.length() / self.time.as_secs_f32().max(1e-4)
    }
}

/// A gap within a finger's movement.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gap {
    pub time: Duration,
    /// The ground that the finger crossed unseen, if the gap stands out.
    pub leap: Option<Leap>,
}

impl Gap {
    /// Returns the gap that a stride is, unless the finger was resting.
    pub fn of(stride: Stride, before: Stride) -> Option<Self> {
        let was_brisk = before.speed() >= BRISK && stride.time <= DELIBERATE_STOP && stride.length() > 0.0;
        let stands_out = stride.time > before.time.mul_f32(STANDING_OUT) && stride.speed() >= BRISK;
        let kind = if stride.time > STALL { LeapKind::Stall } else { LeapKind::Skip };
        let leap = stands_out.then_some(Leap { from: stride.from, to: stride.to, kind });
        (was_brisk || stride.speed() >= CREEPING).then_some(Self { time: stride.time, leap })
    }

    fn is_stall(self) -> bool {
        self.leap.is_some_and(|leap| leap.kind == LeapKind::Stall)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Timing {
    /// How many gaps fell in each bin, and their time in all.
    bins: BTreeMap<u128, (u64, Duration)>,
    /// How many samples had the same time as the one before.
    bunched: u64,
    pub worst: Option<Duration>,
    pub stalls: u32,
    pub longest_stall: Duration,
}

impl Timing {
    pub(super) fn add(&mut self, gap: Gap) {
        self.worst = self.worst.max(Some(gap.time));
        if gap.is_stall() {
            (self.stalls, self.longest_stall) = (self.stalls + 1, self.longest_stall.max(gap.time));
        }
        if gap.time.is_zero() {
            self.bunched += 1;
        } else {
            let (count, time) = self.bins.entry((gap.time.as_micros() / BIN).min(LAST_BIN)).or_default();
            (*count, *time) = (*count + 1, *time + gap.time);
        }
    }

    /// Returns the samples a second. It is a mean of the ordinary gaps, since some clocks give only whole milliseconds.
    pub fn rate(&self) -> Option<f32> {
        let (all, mut counted) = (self.bins.values().map(|&(count, _)| count).sum::<u64>(), 0);
        let (&median, _) = self.bins.iter().find(|(_, (count, _))| {
            counted += count;
            2 * counted > all
        })?;
        let ordinary = self.bins.range(..=((median + 1) as f32 * ORDINARY) as u128).map(|(_, &bin)| bin);
        let (count, time) = ordinary.fold((self.bunched, Duration::ZERO), |sum, bin| (sum.0 + bin.0, sum.1 + bin.1));
        Some((count as f64 / time.as_secs_f64()) as f32)
    }
}
