//! Tap to lasso, for those who cannot draw loops: a tap on an animal ropes the bunch that it stands in.

use super::Round;
use crate::content::{MAX_ANIMALS, content};
use crate::geometry::polygon;
use crate::lasso::{Animal, Kind, Rope, steps};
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
        // A family or a parade is taken whole, and a bunch no larger than the keeper's card asks.
        let gap = if matches!(first.kind(), Kind::Species(_)) { BUNCH_GAP } else { f32::MAX };
        let wanted = self.open_line(first.species).map(|(_, line)| line.count as usize);
        let joins = |bunch: &[Animal], other: &Animal| {
            (other.kind() == first.kind() || (other.fits(first.kind()) && wanted.is_none() && gap == BUNCH_GAP))
                && bunch.len() < wanted.unwrap_or(MAX_ANIMALS)
                && bunch.iter().all(|member| member.id != other.id)
                && bunch.iter().any(|member| member.at.distance(other.at) < gap)
        };
        while let Some(&other) = game.clone().find(|other| joins(&bunch, other)) {
            bunch.push(other);
        }

        let outline: [Vec2; SIDES] = std::array::from_fn(|corner| {
            let outward = Vec2::from_angle((corner as f32 / SIDES as f32 + 0.25) * TAU);
            polygon::farthest(bunch.iter().map(|animal| animal.at), outward).unwrap_or(at) + outward * BERTH
        });
        // A thrown loop needs rope like any other.
        if self.rope_unknotted(side) < polygon::perimeter(&outline) {
            self.bank(side);
        }
        if self.tie(side, None, first.kind(), &outline, |animal| bunch.iter().any(|member| member.id == animal.id)) {
            self.sides[side].haul.restart_dial(content().tuning.tap_dial_seconds);
            // A tap cannot choose when to lift, so its haul is banked before it can slip.
            if self.sides[side].haul.knots.iter().any(|knot| self.strain_on(knot).is_some()) {
                self.bank(side);
            }
        }
        true
    }
}
