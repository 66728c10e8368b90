//! Tap to lasso, for those who cannot draw loops: a tap on an animal ropes the bunch that it stands in.

use super::Round;
use crate::content::{MAX_ANIMALS, content};
use crate::geometry::polygon;
use crate::lasso::{Animal, Rope, steps};
use arrayvec::ArrayVec;
use glam::Vec2;
use std::f32::consts::TAU;

/// Three distances in field units: the most from the tap to an animal's centre, the most between neighbours in a bunch,
/// and the gap from them to the rope.
const TAP_REACH: f32 = 140.0;
const BUNCH_GAP: f32 = 230.0;
const BERTH: f32 = 90.0;
const SIDES: usize = 32;
/// A tap may slip this many field units, which is as far as a press may on a button, and may last this long.
const TAP_SLIP: f32 = 100.0;
const TAP_SECONDS: f32 = 2.0;

impl Round {
    /// Throws a loop for a finger that is lifting, if it made a tap. Returns whether it did.
    pub(super) fn try_tap(&mut self, rope: usize) -> bool {
        let Rope { finger, side, landing, has_caught, .. } = self.ropes.live[rope];
        let is_leading = self.pasture.treats.iter().any(|treat| treat.finger == Some(finger) && treat.is_calling);
        let is_tap = landing.strayed <= TAP_SLIP && landing.steps <= steps(TAP_SECONDS) && !has_caught && !is_leading;
        self.assists.tap_to_lasso && is_tap && self.throw_loop(side, landing.at)
    }

    /// Throws a loop round the bunch nearest to a tap, and returns whether there was an animal to throw it at.
    fn throw_loop(&mut self, side: usize, at: Vec2) -> bool {
        let game = self.pasture.animals.iter().filter(|animal| self.is_fair_game(animal, side));
        let Some(&first) = Animal::nearest(game.clone(), at).filter(|animal| animal.at.distance(at) < TAP_REACH) else {
            return false;
        };
        let mut bunch: ArrayVec<Animal, MAX_ANIMALS> = [first].into_iter().collect();
        let joins = |bunch: &[Animal], other: &Animal| {
            other.fits(first.species)
                && bunch.iter().all(|member| member.id != other.id)
                && bunch.iter().any(|member| member.at.distance(other.at) < BUNCH_GAP)
        };
        while let Some(&other) = game.clone().find(|other| !bunch.is_full() && joins(&bunch, other)) {
            bunch.push(other);
        }

        let outline: [Vec2; SIDES] = std::array::from_fn(|corner| {
            let outward = Vec2::from_angle((corner as f32 / SIDES as f32 + 0.25) * TAU);
            let farthest = bunch.iter().max_by(|a, b| a.at.dot(outward).total_cmp(&b.at.dot(outward)));
            farthest.map_or(at, |animal| animal.at) + outward * BERTH
        });
        // A thrown loop needs rope like any other.
        if self.rope_unknotted(side) < polygon::perimeter(&outline) {
            self.bank(side);
        }
        if self.tie(side, None, first.species, &outline, |animal| bunch.iter().any(|member| member.id == animal.id)) {
            self.sides[side].haul.restart_dial(content().tuning.tap_dial_seconds);
        }
        true
    }
}
