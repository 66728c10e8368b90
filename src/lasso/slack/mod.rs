//! The uncut part of one finger's rope, and the loops that close in it.
//!
//! Whatever the rope encloses is cut out at once, even a kink too small to report, so the slack never crosses itself.
//! That is what lets its area say whether it has gone round something. Lengths are in field units (u).

mod batch;
mod gap;
mod limits;
mod miss;
mod strand;
#[cfg(test)]
mod tests;

use std::iter::once;

use glam::Vec2;

use self::batch::Batch;
use self::gap::{Joins, Standard};
use self::limits::SPACING;
pub use self::miss::Miss;
use self::strand::Strand;
use crate::geometry::polygon::{Crossing, crossing};

/// How a loop came to be closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    /// The rope crossed itself.
    Crossing,
    /// The rope came back near its start, or near the junction of its last loop.
    Start,
    /// The finger lifted, having gone most of the way round.
    Lift,
}

/// A loop that has just been cut out of the slack.
#[derive(Clone, Copy, Debug)]
pub struct Loop<'a> {
    /// In drawing order from the junction, where the loop joins what is left of the slack.
    pub outline: &'a [Vec2],
    pub closing: Closing,
}

/// One finger's rope, from where it landed or has been reeled in to, up to the fingertip.
#[derive(Clone, Debug, Default)]
pub struct Slack {
    strand: Strand,
    batch: Batch,
    /// How far the tip must get from the point before it to earn a place of its own, in u, while it has yet to do so.
    /// Until then each sample replaces it.
    loose_within: Option<f32>,
    /// Whether the stroke is plainly roping, which lowers the standard for its next loop.
    has_looped: bool,
    miss: Miss,
}

impl Slack {
    /// Makes a slack with buffers that a rope of the game's length will not outgrow.
    pub fn roomy() -> Self {
        Self { strand: Strand::roomy(), batch: Batch::roomy(), ..Self::default() }
    }

    /// Starts afresh, keeping the buffers.
    pub fn begin(&mut self, at: Vec2, stamp: u32) {
        self.strand.clear();
        self.loose_within = None;
        (self.has_looped, self.miss) = (false, Miss::default());
        if at.is_finite() {
            self.strand.push(at, stamp);
        }
    }

    /// Draws on to one touch sample. The loops that it closes are cut out and reported, smallest first.
    pub fn extend(&mut self, to: Vec2, stamp: u32, found: &mut impl FnMut(Loop<'_>)) {
        if !to.is_finite() || self.points().last() == Some(&to) {
            return;
        }
        let mut spacing = SPACING;
        if let Some(within) = self.loose_within {
            self.strand.pop();
            spacing = within;
        }
        // Closings are taken in the order that the finger met them, so that one long step does what many short ones
        // would. Each leaves fewer points, which ends the loop.
        loop {
            let crossing = self.first_crossing(to);
            let reached = crossing.map_or(to, |(_, crossing)| crossing.point);
            if let Some(gap) = self.close_on_start(reached) {
                // The finger is still on its way to the start. Kept, its last stretch would double back as a spur.
                spacing = gap + SPACING;
            } else if let Some((segment, crossing)) = crossing {
                self.close_at(segment, crossing.point);
            } else {
                break;
            }
        }
        let step = self.points().last().map_or(0.0, |from| from.distance(to));
        self.loose_within = (step > 0.0 && step < spacing).then_some(spacing);
        self.strand.push(to, stamp);
        self.batch.report(found);
    }

    /// Holds the next loop to a first loop's standard, because those so far have caught nothing.
    pub fn tighten(&mut self) {
        self.has_looped = false;
    }

    /// Reports the loops that lifting the finger closes, smallest first, and leaves nothing but the tip.
    pub fn lift(&mut self, found: &mut impl FnMut(Loop<'_>)) {
        self.close_ends(|_| true);
        self.report(found);
    }

    /// Closes the loops that a lift does, and holds them for [`Slack::report`]. A loop at one end lowers the standard
    /// for the other end only if it `catches`.
    pub fn close_ends(&mut self, catches: impl Fn(&[Vec2]) -> bool) {
        let (points, standard) = (self.strand.recent(), self.standard());
        let Joins { start, tip } = gap::close_on_lift(points, standard, catches);
        let start = start.map(|join| (join.junction, &points[..join.taken]));
        let tip = tip.map(|join| (join.junction, &points[points.len() - join.taken..]));
        for end in [start, tip] {
            let added =
                end.and_then(|(junction, rest)| self.batch.add(junction, rest.iter().copied(), Closing::Lift, 0.0));
            self.miss = added.err().into_iter().fold(self.miss, Miss::or_nearer);
        }
        if self.has_lost_its_start() {
            self.miss = Miss::ReeledIn;
        }
        self.strand.reel_in_all();
    }

    pub fn report(&mut self, found: &mut impl FnMut(Loop<'_>)) {
        self.batch.report(found);
    }

    /// Returns the nearest that the stroke has come to a loop that was refused. After a lift that leaves it with no
    /// loop, this is why.
    pub fn nearest_miss(&self) -> Miss {
        self.miss
    }

    /// Whether some of the rope drawn since the newest loop has been reeled in, so that it can no longer close there.
    pub fn has_lost_its_start(&self) -> bool {
        self.strand.has_reeled_past_knot()
    }

    /// Returns where the tip would be joined if the finger lifted now.
    pub fn would_close(&self) -> Option<Vec2> {
        gap::junction_of_tip(self.strand.recent(), self.standard())
    }

    /// Returns the finger's own samples, thinned, and the junctions of loops. The oldest comes first, and the last is
    /// the newest sample.
    pub fn points(&self) -> &[Vec2] {
        self.strand.points()
    }

    pub fn length(&self) -> f32 {
        self.strand.length()
    }

    /// Returns the stamp of the sample that drew the oldest segment.
    pub fn oldest_stamp(&self) -> u32 {
        self.strand.oldest_stamp()
    }

    /// Takes `length` off the old end, but at most the oldest segment, so that fingers can take turns.
    /// While there is any slack it always takes some.
    pub fn reel_in(&mut self, length: f32) {
        self.strand.reel_in(length);
    }

    /// Returns the length that has been taken off the old end in all. A twist drawn from this offset does not crawl.
    pub fn reeled(&self) -> f32 {
        self.strand.reeled()
    }

    fn standard(&self) -> Standard {
        if self.has_looped { Standard::FURTHER } else { Standard::FIRST }
    }

    /// Returns the first segment that a step from the tip to `to` meets. Of two that are met at once, it
    /// returns the newer.
    fn first_crossing(&self, to: Vec2) -> Option<(usize, Crossing)> {
        // Leaving out the tip leaves out the newest segment, which the step touches only because it follows on.
        let (&from, older) = self.strand.recent().split_last()?;
        let segments = older.windows(2).enumerate().rev();
        segments
            .filter_map(|(segment, ends)| Some((segment, crossing(from, to, ends[0], ends[1])?)))
            .min_by(|(_, a), (_, b)| a.fraction.total_cmp(&b.fraction))
    }

    /// Cuts out everything drawn since `junction`, which lies on `segment`.
    fn close_at(&mut self, segment: usize, junction: Vec2) {
        let rest = self.strand.recent()[segment + 1..].iter().copied();
        let added = self.batch.add(junction, rest, Closing::Crossing, self.standard().girth);
        self.cut(segment, junction, added);
    }

    /// Cuts out the loop that a step to `to` closes on a start, if any, and gives the gap that was bridged.
    ///
    /// The newest knot is a start too. A clover's next leaf comes back to it, and as often as not crosses only rope
    /// that has been cut out.
    fn close_on_start(&mut self, to: Vec2) -> Option<f32> {
        let recent = self.strand.recent();
        let closes = |first: usize| Some((first, gap::close_on_start(&recent[first..], to, self.standard())?));
        let (first, end) = closes(self.strand.knot()).or_else(|| closes(0))?;
        let start = recent[first];
        let rest = recent[first..].iter().copied().chain(once(end).filter(|end| recent.last() != Some(end)));
        let added = self.batch.add(start, rest, Closing::Start, 0.0);
        self.cut(first, start, added);
        Some(start.distance(end))
    }

    fn cut(&mut self, segment: usize, junction: Vec2, added: Result<(), Miss>) {
        self.strand.cut(segment, junction);
        match added {
            Ok(()) => {
                self.strand.tie();
                self.has_looped = true;
            }
            Err(miss) => self.miss = self.miss.or_nearer(miss),
        }
    }
}
