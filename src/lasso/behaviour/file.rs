//! Penguins walk in single file, each at the heels of the one before.

use super::{Behaviour, clearest, going};
use crate::dice::Dice;
use crate::lasso::{Animal, Herd, HerdState, Pasture};
use glam::Vec2;

/// The furthest that a leader turns, in radians. One that turned further would walk into its own file.
const WIDEST_TURN: f32 = 1.9;
/// A follower's speed, in field units per second for each unit that it lags.
const FOLLOWING: f32 = 5.0;

pub(super) struct File;

impl Behaviour for File {
    fn heading(&self, herd: &Herd, pasture: &Pasture, dice: &mut Dice) -> Vec2 {
        let mut file = pasture.members(herd.id).map(|animal| animal.at);
        let forward = file.next().zip(file.next()).and_then(|(first, second)| (first - second).try_normalize());
        let forward = forward.unwrap_or_else(|| dice.direction());
        let turned = || Vec2::from_angle(dice.between(-WIDEST_TURN, WIDEST_TURN)).rotate(forward);
        clearest(herd, pasture.members(herd.id).take(1), pasture, turned)
    }

    fn urge(&self, animal: &Animal, herd: &Herd, pasture: &Pasture) -> Vec2 {
        let Some(ahead) = pasture.members(herd.id).take_while(|other| other.id != animal.id).last() else {
            return going(herd, HerdState::Walking);
        };
        let gap = ahead.at - animal.at;
        gap.normalize_or_zero()
            * ((gap.length() - animal.gap_to(ahead)) * FOLLOWING).clamp(0.0, 2.0 * herd.pace().speed)
    }
}
