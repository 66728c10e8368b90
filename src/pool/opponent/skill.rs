//! How well the computer plays: how much it considers, and how steady its hand is.

use glam::DVec2;

use crate::dice::Dice;
use crate::pool::cue::Stroke;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Easy,
    Medium,
    Hard,
}

impl Strength {
    pub fn skill(self) -> Skill {
        match self {
            Self::Easy => Skill { ideas: 12, finalists: 3, rehearsals: 2, spin: 0.0, foresight: 0.0, wobble: 0.04 },
            Self::Medium => Skill { ideas: 60, finalists: 6, rehearsals: 5, spin: 0.5, foresight: 0.5, wobble: 0.017 },
            Self::Hard => Skill { ideas: 300, finalists: 16, rehearsals: 10, spin: 0.9, foresight: 1.0, wobble: 0.005 },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    /// How many shots the computer imagines.
    pub ideas: u16,
    /// How many of the best it then rehearses with its own errors, so as not to choose a fluke.
    pub finalists: u8,
    /// How many times it rehearses each.
    pub rehearsals: u8,
    /// How far out on the ball it will strike, from 0 to 1.
    pub spin: f64,
    /// How much it cares what a shot leaves, from 0 to 1.
    pub foresight: f64,
    /// The standard deviation of its aim on a plain shot at half power, in radians.
    pub wobble: f64,
}

impl Skill {
    /// Returns the stroke that comes out when `meant` is attempted. As with a person, power and side both spoil the
    /// aim, and pace is harder to judge than line.
    pub(super) fn deliver(&self, meant: Stroke, dice: &mut Dice) -> Stroke {
        let strain = 0.75 + meant.power * meant.power + 0.5 * meant.tip.x.abs();
        let heading = meant.heading + self.wobble * strain * bell(dice);
        let power = meant.power * (1.0 + 3.0 * self.wobble * bell(dice));
        let tip = meant.tip + DVec2::new(bell(dice), bell(dice)) * (3.0 * self.wobble);
        Stroke { heading, power, tip }.tamed()
    }
}

/// Returns a number that is close to normally distributed with deviation 1, but never beyond 3, so that no miss is
/// wild.
fn bell(dice: &mut Dice) -> f64 {
    (0..3).map(|_| f64::from(dice.between(-1.0, 1.0))).sum()
}
