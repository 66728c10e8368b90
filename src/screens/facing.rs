//! The way that an animal faces, and how it turns round.
//!
//! An animal is drawn side-on, so it has no front to turn through, and scaling it through zero would flatten it. It
//! hops instead, and changes sides at the top of the hop.

use super::DrawContext;
use super::puppet::{self, Puppet};
use crate::anim::ease;
use crate::input::STEP_SECONDS;
use crate::paint::{Canvas, Place};
use glam::{Affine2, Vec2};

const TURN_SECONDS: f32 = 0.22;
/// At the top of the hop: its height in the art's units, how much narrower the animal is, and its lean in radians.
const HOP: f32 = 20.0;
const NARROWING: f32 = 0.11;
const LEAN: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facing {
    /// 1 for right, -1 for left, and between them during a turn.
    turned: f32,
    wanted: f32,
}

impl Facing {
    /// Faces left if `way` is negative, and otherwise right.
    pub fn toward(way: f32) -> Self {
        let way = if way < 0.0 { -1.0 } else { 1.0 };
        Self { turned: way, wanted: way }
    }

    /// Goes on from a [`Self::turned`] that was saved, to the nearer side.
    pub fn part_turned(turned: f32) -> Self {
        Self { turned, ..Self::toward(turned) }
    }

    /// Takes one step of turning to the side that `way` has the sign of. Zero keeps the side that was last asked for.
    pub fn step(&mut self, way: f32) {
        const STEP: f32 = 2.0 * STEP_SECONDS / TURN_SECONDS;
        if way.abs() > 0.0 {
            self.wanted = way.signum();
        }
        self.turned = (self.turned + self.wanted * STEP).clamp(-1.0, 1.0);
    }

    /// Returns the side that it is drawn facing: 1 for right and -1 for left.
    pub fn side(self) -> f32 {
        self.turned.signum()
    }

    /// Returns a number that glides from one side to the other, for things that swing across as the animal turns.
    pub fn turned(self) -> f32 {
        self.turned
    }

    /// Returns the transform to draw the animal within, which has its feet at the origin and is in the art's units.
    /// With reduced motion it changes sides with no hop.
    pub fn stance(self, is_calm: bool) -> Affine2 {
        let risen = if is_calm { 0.0 } else { ease::hump((self.turned + 1.0) / 2.0) };
        let width = 1.0 - NARROWING * risen * risen;
        let place = Place::at(Vec2::NEG_Y * HOP * risen).turned(LEAN * risen * self.wanted);
        place.stretched(self.side() * width, width.recip().sqrt()).into()
    }

    /// Draws a puppet that faces this way, over its shadow. `feet` must not be mirrored.
    pub fn draw_standing(self, canvas: &mut Canvas<'_>, puppet: &Puppet, feet: Place, cx: &DrawContext<'_>) {
        puppet::shadow(canvas, feet.stretched(self.side(), 1.0));
        canvas.within(Affine2::from(feet) * self.stance(cx.is_calm()), |canvas| {
            puppet.draw(canvas, Place::at(Vec2::ZERO), cx.ahead);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    #[test]
    fn an_animal_that_keeps_changing_its_mind_is_never_squashed_by_more_than_the_style_allows() {
        let (mut dice, mut facing, mut way, mut turns) = (Dice::new(1), Facing::toward(1.0), 0.0, 0);
        for _ in 0..5_000 {
            if dice.pick(15) == 0 {
                way = dice.pick(3) as f32 - 1.0;
            }
            let before = facing.side();
            facing.step(way);
            turns += usize::from(facing.side() != before);
            let axes = facing.stance(false).matrix2;
            assert!([axes.x_axis, axes.y_axis].iter().all(|axis| (0.88..=1.12).contains(&axis.length())), "{axes}");
            assert_eq!(facing.stance(true), Place::at(Vec2::ZERO).stretched(facing.side(), 1.0).into());
        }
        assert!(turns > 50, "it turned only {turns} times");
    }

    #[test]
    fn a_turn_that_is_asked_for_once_changes_sides_in_the_air_and_lands() {
        let mut facing = Facing::toward(1.0);
        facing.step(-300.0);
        while facing.side() > 0.0 {
            facing.step(0.0);
        }
        assert!(facing.stance(false).translation.y < -0.9 * HOP);
        (0..12).for_each(|_| facing.step(0.0));
        assert_eq!(facing, Facing::toward(-1.0));
    }
}
