//! An animal on screen: a rig that is animated, blinks and looks about.

use crate::anim::{Animator, Thread};
use crate::content::{Move, Rig, RigId};
use crate::dice::Dice;
use crate::input::STEP_SECONDS;
use crate::paint::{Canvas, Place, Sprite, colour};
use glam::{Affine2, Vec2, vec2};

const BLINK_SECONDS: f32 = 0.13;
/// How far the eyes move to follow a finger, in the art's units.
const GAZE_REACH: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eyes {
    Open,
    Happy,
    Shut,
    Wide,
}

impl Eyes {
    /// The part that shows it. A rig that lacks the part shows its plain `eyes`.
    fn part(self) -> &'static str {
        match self {
            Self::Open => "eyes-open",
            Self::Happy => "eyes-happy",
            Self::Shut => "eyes-shut",
            Self::Wide => "eyes-wide",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Puppet {
    pub animator: Animator,
    pub eyes: Eyes,
    /// Up to a length of 1, for an animal that faces right.
    pub gaze: Vec2,
    /// For habits. Every puppet has its own, so that no two blink together.
    pub dice: Dice,
    blink_in: f32,
}

impl Puppet {
    /// Standing, breathing and looking about.
    pub fn new(rig: RigId, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let mut animator = Animator::new(rig);
        animator.play(Thread::Legs, Move::Stand, 0.0);
        animator.play(Thread::Body, Move::Breathe, 0.0);
        animator.play(Thread::Head, Move::Look, 0.0);
        animator.advance(dice.between(0.0, 10.0));
        Self { animator, eyes: Eyes::Open, gaze: Vec2::ZERO, blink_in: dice.between(0.5, 5.0), dice }
    }

    /// For a rig that the game is known to have.
    pub fn named(name: &str, seed: u64) -> Self {
        Self::new(RigId::named(name).unwrap_or_else(|| panic!("built with no rig named {name}")), seed)
    }

    pub fn step(&mut self) {
        self.animator.advance(STEP_SECONDS);
        self.blink_in -= STEP_SECONDS;
        if self.blink_in < -BLINK_SECONDS {
            self.blink_in = self.dice.between(2.0, 5.0);
        }
    }

    /// With its feet at `feet`, whose scale is that of the art's units. It faces right unless mirrored.
    pub fn draw(&self, canvas: &mut Canvas<'_>, feet: Place, ahead: f32) {
        let (id, rig) = (self.animator.rig(), self.animator.rig().get());
        let eyes = if self.eyes == Eyes::Open && self.blink_in < 0.0 { Eyes::Shut } else { self.eyes };
        let shown_eyes = rig.bone(eyes.part()).or_else(|| rig.bone("eyes"));
        let transforms = self.animator.pose(ahead).transforms(rig);
        canvas.within(Affine2::from(feet) * Affine2::from_translation(-Rig::GROUND), |canvas| {
            for (bone, part) in rig.sheet.parts.iter().enumerate() {
                let shift = match part.id.starts_with("eyes") {
                    true if Some(bone) == shown_eyes => self.gaze * GAZE_REACH,
                    true => continue,
                    false => Vec2::ZERO,
                };
                canvas.within(transforms[bone], |canvas| canvas.sprite(Sprite::of_bone(id, bone), part.pivot + shift));
            }
        });
    }

    /// Drawn with its shadow.
    pub fn draw_standing(&self, canvas: &mut Canvas<'_>, feet: Place, ahead: f32) {
        shadow(canvas, feet);
        self.draw(canvas, feet, ahead);
    }
}

/// The oval under an animal whose feet are at `feet`.
pub fn shadow(canvas: &mut Canvas<'_>, feet: Place) {
    canvas.within(feet, |canvas| canvas.ellipse(vec2(-9.0, -2.0), vec2(62.0, 14.0), colour::GRASS_SHADE.faded(0.2)));
}
