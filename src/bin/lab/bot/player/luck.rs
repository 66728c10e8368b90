//! The kinds of chance that make a player err.

use glam::Vec2;
use sundown_roundup::dice::Dice;

pub struct Luck(pub Dice);

impl Luck {
    pub fn new(seed: u64) -> Self {
        Self(Dice::new(seed))
    }

    pub fn happens(&mut self, chance: f32) -> bool {
        self.0.unit() < chance
    }

    /// Returns a normal error with this standard deviation on each axis, by the Box-Muller transform.
    pub fn scatter(&mut self, deviation: f32) -> Vec2 {
        self.0.direction() * deviation * (-2.0 * libm::logf(1.0 - self.0.unit())).sqrt()
    }

    pub fn normal(&mut self, (mean, deviation): (f32, f32)) -> f32 {
        mean + self.scatter(deviation).x
    }

    /// Returns a log-normal factor whose median is 1.
    pub fn factor(&mut self, deviation: f32) -> f32 {
        libm::expf(self.normal((0.0, deviation)))
    }
}
