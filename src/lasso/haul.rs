//! Knots that are not yet banked, what they are worth, and the tally that they are banked into.

use super::steps;
use crate::content::{Feat, Level, SpeciesId, content};
use crate::geometry::Rect;
use crate::input::FingerId;
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knot {
    pub id: u32,
    /// The finger that tied it, until that finger lifts.
    pub finger: Option<FingerId>,
    pub species: SpeciesId,
    pub count: u32,
    /// Where it joins the finger's slack.
    pub junction: Vec2,
    /// The rope that it keeps until it is banked.
    pub length: f32,
    pub bounds: Rect,
}

impl Knot {
    pub fn points(&self) -> u32 {
        loop_points(self.count)
    }
}

fn loop_points(count: u32) -> u32 {
    let tuning = &content().tuning;
    let listed = count.min(tuning.loop_points.len() as u32);
    tuning.loop_points[listed as usize - 1] + (count - listed) * tuning.points_each_more
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Haul {
    pub knots: Vec<Knot>,
    /// The dial: the steps that it was given, and those that have gone.
    steps_given: u32,
    steps_gone: u32,
}

impl Haul {
    pub(super) fn add(&mut self, knot: Knot) {
        let tuning = &content().tuning;
        if self.knots.is_empty() {
            (self.steps_given, self.steps_gone) = (steps(tuning.dial_seconds), 0);
        } else if self.knots.iter().all(|other| other.species != knot.species) {
            self.steps_given += steps(tuning.dial_seconds_a_species);
        }
        self.knots.push(knot);
    }

    /// Turns the dial, and says whether it has run out.
    pub(super) fn step(&mut self) -> bool {
        self.steps_gone += u32::from(!self.knots.is_empty());
        self.dial() == Some(1.0)
    }

    /// How much of the dial has gone, from 0 to 1, while there are knots.
    pub fn dial(&self) -> Option<f32> {
        (!self.knots.is_empty()).then(|| self.steps_gone as f32 / self.steps_given as f32)
    }

    pub fn count(&self) -> u32 {
        self.knots.iter().map(|knot| knot.count).sum()
    }

    /// The number of species caught in loops of two or more.
    pub fn multiplier(&self) -> u32 {
        let counts = |species: &usize| self.knots.iter().any(|knot| knot.species.0 == *species && knot.count >= 2);
        ((0..content().species.len()).filter(counts).count() as u32).clamp(1, content().tuning.most_species_multiplier)
    }
}

/// All that has been banked in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u32,
    pub caught: u32,
    /// Big hauls in a row.
    pub streak: u32,
    pub largest_loop: u32,
    pub largest_haul: u32,
    /// Hauls that had a multiplier.
    pub combos: u32,
}

impl Tally {
    /// Returns the points that the haul earned.
    pub(super) fn bank(&mut self, haul: &Haul) -> u32 {
        let loops: u32 = haul.knots.iter().map(Knot::points).sum();
        let points = loops * haul.multiplier() * (100 + self.streak_percent()) / 100;
        self.score = self.score.saturating_add(points);
        self.caught += haul.count();
        self.streak = if haul.count() >= content().tuning.streak_haul { self.streak + 1 } else { 0 };
        self.largest_loop = haul.knots.iter().map(|knot| knot.count).fold(self.largest_loop, u32::max);
        self.largest_haul = self.largest_haul.max(haul.count());
        self.combos += u32::from(haul.multiplier() > 1);
        points
    }

    /// What the streak adds to the next haul.
    pub fn streak_percent(&self) -> u32 {
        let tuning = &content().tuning;
        self.streak.min(tuning.longest_streak) * tuning.streak_percent
    }

    /// How far the player has come toward a feat, in the feat's own measure.
    pub fn toward(&self, feat: Feat) -> u32 {
        match feat {
            Feat::Herd(_) => self.largest_loop,
            Feat::Combos(_) => self.combos,
            Feat::Haul(_) => self.largest_haul,
        }
    }

    /// The stars for the quota, the higher score and the feat. Without the quota there are none.
    pub fn stars(&self, level: &Level) -> [bool; 3] {
        let passed = self.score >= level.quota;
        [true, self.score >= level.star_score, self.toward(level.feat) >= level.feat.goal()].map(|won| won && passed)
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
