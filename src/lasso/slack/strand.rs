//! The slack's points, with when each was drawn and how far along the rope it lies.

use glam::Vec2;

use super::limits::{MEMORY, MIN_REEL};

/// A path that grows and is cut at its new end, and is reeled in at its old one.
#[derive(Clone, Debug, Default)]
pub struct Strand {
    points: Vec<Vec2>,
    /// A mark for each point.
    marks: Vec<Mark>,
    /// Points before this one have been reeled in. They are dropped in batches, so that reeling is cheap.
    first: usize,
    /// The junction of the newest loop, or the start if there has been none.
    knot: usize,
}

#[derive(Clone, Copy, Debug)]
struct Mark {
    stamp: u32,
    /// The length of rope from where the finger landed, less what has been cut out, in u.
    along: f64,
}

impl Strand {
    /// Makes a strand with room for the game's whole rope, and as much again that has been reeled in.
    pub fn roomy() -> Self {
        Self { points: Vec::with_capacity(MEMORY), marks: Vec::with_capacity(MEMORY), first: 0, knot: 0 }
    }

    pub fn clear(&mut self) {
        self.points.clear();
        self.marks.clear();
        self.first = 0;
        self.knot = 0;
    }

    pub fn points(&self) -> &[Vec2] {
        &self.points[self.first..]
    }

    /// Returns the newest points, which are all that can take part in a loop.
    pub fn recent(&self) -> &[Vec2] {
        &self.points[self.first_recent()..]
    }

    /// Returns the index of the newest knot in [`Self::recent`], or 0 if it is not there.
    pub fn knot(&self) -> usize {
        self.knot.saturating_sub(self.first_recent())
    }

    /// Makes the newest point the knot.
    pub fn tie(&mut self) {
        self.knot = self.points.len().saturating_sub(1);
    }

    pub fn has_reeled_past_knot(&self) -> bool {
        self.reeled() > 0.0 && self.knot <= self.first
    }

    pub fn length(&self) -> f32 {
        self.marks.last().map_or(0.0, |tip| (tip.along - self.marks[self.first].along) as f32)
    }

    pub fn reeled(&self) -> f32 {
        self.marks.get(self.first).map_or(0.0, |start| start.along as f32)
    }

    pub fn oldest_stamp(&self) -> u32 {
        self.marks.get(self.first + 1).or(self.marks.last()).map_or(0, |mark| mark.stamp)
    }

    /// Adds a point unless the strand already ends there, so that every segment has a direction.
    pub fn push(&mut self, point: Vec2, stamp: u32) {
        if self.points() == [point] {
            // No segment is left to date the strand by, so its one point takes the new stamp.
            self.marks[self.first].stamp = stamp;
        }
        let along = match self.points.last().zip(self.marks.last()) {
            Some((&tip, _)) if tip == point => return,
            Some((tip, mark)) => mark.along + tip.as_dvec2().distance(point.as_dvec2()),
            None => 0.0,
        };
        self.points.push(point);
        self.marks.push(Mark { stamp, along });
    }

    /// Takes the newest point back, unless it is the only one.
    pub fn pop(&mut self) {
        if self.points().len() > 1 {
            self.points.pop();
            self.marks.pop();
        }
    }

    /// Ends the strand at `junction`, which lies on the given segment of [`Self::recent`].
    pub fn cut(&mut self, segment: usize, junction: Vec2) {
        let kept = self.first_recent() + segment + 1;
        let stamp = self.marks[kept].stamp;
        self.points.truncate(kept);
        self.marks.truncate(kept);
        self.push(junction, stamp);
        self.knot = self.knot.min(self.points.len() - 1);
    }

    /// Takes `length` off the old end, or the oldest segment if that is shorter.
    pub fn reel_in(&mut self, length: f32) {
        let &[start, next, ..] = self.points() else { return };
        // A smaller length could be lost in rounding, and a caller that reels until the rope fits would never finish.
        let length = f64::from(length.max(MIN_REEL).max(self.length() * f32::EPSILON));
        let segment = self.marks[self.first + 1].along - self.marks[self.first].along;
        let moved = start.as_dvec2().lerp(next.as_dvec2(), length / segment).as_vec2();
        if length < segment && moved != next {
            self.points[self.first] = moved;
            self.marks[self.first].along += length;
        } else {
            self.first += 1;
        }
        if self.first > self.points().len() {
            self.points.drain(..self.first);
            self.marks.drain(..self.first);
            self.knot = self.knot.saturating_sub(self.first);
            self.first = 0;
        }
    }

    /// Reels in everything but the tip.
    pub fn reel_in_all(&mut self) {
        self.first = self.points.len().saturating_sub(1);
    }

    fn first_recent(&self) -> usize {
        self.first.max(self.points.len().saturating_sub(MEMORY))
    }
}
