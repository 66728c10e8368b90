//! Knots that are not yet banked, and what they are worth.

use super::{Kind, steps};
use crate::content::{MAX_ANIMALS, SpeciesId, content};
use crate::geometry::Rect;
use crate::input::FingerId;
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knot {
    pub id: u32,
    /// The finger that tied it, until that finger lifts.
    pub finger: Option<FingerId>,
    pub kind: Kind,
    /// The species of its animals, leaving any tortoise aside.
    pub species: SpeciesId,
    /// The steps for which it has been held, while time has gone on.
    pub age: u32,
    pub count: u32,
    /// What its animals are worth on top of the loop.
    pub bonus: u32,
    /// Whether it was tied round animals at a treat, and whether while time stood still.
    pub was_lured: bool,
    pub was_frozen: bool,
    /// Where it joins the finger's slack.
    pub junction: Vec2,
    /// The length of rope that it keeps until it is banked.
    pub length: f32,
    pub bounds: Rect,
}

impl Knot {
    pub fn points(&self) -> u32 {
        loop_points(self.count) + self.bonus
    }
}

/// Returns the points for a loop of `count` animals, which must be at least one.
pub fn loop_points(count: u32) -> u32 {
    let tuning = &content().tuning;
    let listed = count.min(tuning.loop_points.len() as u32);
    tuning.loop_points[listed as usize - 1] + (count - listed) * tuning.points_each_more
}

#[derive(Clone, Debug, PartialEq)]
pub struct Haul {
    pub knots: Vec<Knot>,
    /// The dial: the steps that it was given, and those that have gone.
    steps_given: u32,
    steps_gone: u32,
}

impl Default for Haul {
    /// Makes an empty haul with room for every animal in a knot of its own.
    fn default() -> Self {
        Self { knots: Vec::with_capacity(MAX_ANIMALS), steps_given: 0, steps_gone: 0 }
    }
}

impl Haul {
    pub(super) fn add(&mut self, knot: Knot) {
        let tuning = &content().tuning;
        if self.knots.is_empty() {
            (self.steps_given, self.steps_gone) = (steps(tuning.dial_seconds), 0);
        } else if self.knots.iter().all(|other| other.kind != knot.kind) {
            self.steps_given += steps(tuning.dial_seconds_per_species);
        }
        self.knots.push(knot);
    }

    /// Starts the dial again, with this long to run.
    pub(super) fn restart_dial(&mut self, seconds: f32) {
        (self.steps_given, self.steps_gone) = (steps(seconds), 0);
    }

    /// Turns the dial, and says whether it has run out.
    pub(super) fn step(&mut self) -> bool {
        self.steps_gone += u32::from(!self.knots.is_empty());
        self.dial() == Some(1.0)
    }

    /// Returns how much of the dial has gone, from 0 to 1, while there are knots.
    pub fn dial(&self) -> Option<f32> {
        (!self.knots.is_empty()).then(|| self.steps_gone as f32 / self.steps_given as f32)
    }

    /// Whether a finger that tied one of its knots has yet to lift.
    pub(super) fn is_held(&self) -> bool {
        self.knots.iter().any(|knot| knot.finger.is_some())
    }

    pub fn count(&self) -> u32 {
        self.knots.iter().map(|knot| knot.count).sum()
    }

    /// Returns the number of kinds caught in loops of two or more, kept between 1 and the tuning's
    /// highest multiplier.
    pub fn multiplier(&self) -> u32 {
        let counts = |kind: &Kind| self.knots.iter().any(|knot| knot.kind == *kind && knot.count >= 2);
        (Kind::all().filter(counts).count() as u32).clamp(1, content().tuning.max_species_multiplier)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_pays_by_the_table_and_then_eighty_each() {
        let points: Vec<u32> = (1..=10).map(loop_points).collect();
        assert_eq!(points, [10, 30, 60, 100, 150, 210, 280, 360, 440, 520]);
    }
}
