//! Seeded chance that can be put in a save and taken out again.

use glam::Vec2;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// A generator whose whole state is its seed and the number of rolls made.
#[derive(Clone, Debug, PartialEq)]
pub struct Dice {
    seed: u64,
    rolls: u64,
    generator: Pcg32,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self::resumed(seed, 0)
    }

    /// Returns the dice of `seed` as they are after `rolls` rolls.
    pub fn resumed(seed: u64, rolls: u64) -> Self {
        let mut generator = Pcg32::seed_from_u64(seed);
        generator.advance(rolls);
        Self { seed, rolls, generator }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn rolls(&self) -> u64 {
        self.rolls
    }

    /// Rolls a number that is at least 0 and less than 1.
    pub fn unit(&mut self) -> f32 {
        self.rolls = self.rolls.wrapping_add(1);
        (self.generator.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// Picks an index below `count`, which must not be 0.
    pub fn pick(&mut self, count: usize) -> usize {
        ((self.unit() * count as f32) as usize).min(count - 1)
    }

    /// Picks a point in the box from `low` to `high`.
    pub fn within(&mut self, low: Vec2, high: Vec2) -> Vec2 {
        Vec2::new(self.between(low.x, high.x), self.between(low.y, high.y))
    }

    /// Picks a direction, as a vector of length 1.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.unit() * std::f32::consts::TAU)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn resumed_dice_roll_on_as_if_never_stopped() {
        let mut dice = Dice::new(7);
        for _ in 0..1000 {
            assert!((0.0..1.0).contains(&dice.unit()));
        }
        let mut resumed = Dice::resumed(dice.seed(), dice.rolls());
        assert_eq!(resumed.direction(), dice.direction());
    }
}
