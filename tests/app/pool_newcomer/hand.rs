//! An imperfect hand: it wobbles, bows its lines and varies its pace, the same way for the same seed.

use crate::player::Player;
use glam::Vec2;
use std::f32::consts::{PI, TAU};
use sundown_roundup::dice::Dice;

pub struct Hand(pub Dice);

impl Hand {
    pub fn new(seed: u64) -> Self {
        Self(Dice::new(seed))
    }

    /// Returns a point up to `error` points from `at`.
    pub fn near(&mut self, at: Vec2, error: f32) -> Vec2 {
        at + self.0.direction() * self.0.between(0.0, error)
    }

    /// Returns the samples of a drag, 8 ms apart, which gathers speed, slows, and stops before it lifts.
    pub fn drag(&mut self, from: Vec2, to: Vec2) -> Vec<Vec2> {
        let (samples, bow) = (25 + self.0.pick(30), (to - from).perp() * self.0.between(-0.06, 0.06));
        let shares = (0..=samples).map(|sample| 0.5 - 0.5 * (PI * sample as f32 / samples as f32).cos());
        let mut path: Vec<Vec2> =
            shares.map(|share| self.near(from.lerp(to, share) + bow * (PI * share).sin(), 0.8)).collect();
        path.extend([to; 12]);
        path
    }

    /// Returns the samples of a lopsided loop, which may stop a little short or run on.
    pub fn ring(&mut self, centre: Vec2) -> Vec<Vec2> {
        let (start, turns) = (self.0.unit(), self.0.between(0.97, 1.2) * [-1.0, 1.0][self.0.pick(2)]);
        let radii = Vec2::new(self.0.between(28.0, 44.0), self.0.between(28.0, 44.0));
        let way = |sample: u8| Vec2::from_angle((start + turns * f32::from(sample) / 50.0) * TAU);
        (0..=50).map(|sample| self.near(centre + way(sample) * radii, 1.0)).collect()
    }

    /// Taps within 5 points of `at`, and drifts by up to `drift` before lifting.
    pub fn tap(&mut self, player: &mut Player, at: Vec2, drift: f32) {
        let from = self.near(at, 5.0);
        let to = self.near(from, drift);
        player.draw(1, &[from, from.lerp(to, 0.5), to]).run("wait 80").touch("up", 1, to).run("wait 150");
    }
}
