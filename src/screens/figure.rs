//! Draws a rig in one pose, with whatever it wears.

use crate::content::{Eyes, Outfit, Piece, RigId};
use crate::paint::{Canvas, Colour, Sprite, colour};
use glam::{Affine2, Vec2};

/// How far the eyes move to follow a finger, in the art's units.
const GAZE_REACH: f32 = 3.0;

/// How an animal is coloured, and how much of it shows.
#[derive(Clone, Copy)]
pub struct Tinting {
    pub tint: Colour,
    /// The opacity of everything but its head.
    pub body: f32,
}

impl Tinting {
    pub const PLAIN: Self = Self { tint: colour::WHITE, body: 1.0 };
}

pub struct Figure<'a> {
    pub rig: RigId,
    /// Where each bone is, in the animal's 240-unit box.
    pub transforms: &'a [Affine2],
    pub eyes: Eyes,
    pub gaze: Vec2,
    pub outfit: Option<&'a Outfit>,
    /// Whether the rig is the ball that the outfit's wearer curls into.
    pub is_ball: bool,
    pub tinting: Tinting,
}

impl Figure<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let rig = self.rig.get();
        let (pieces, hides) = self.outfit.map_or((&[][..], &[][..]), |outfit| (&outfit.pieces, &outfit.hides));
        for (index, bone) in rig.bones[..rig.sheet.parts.len()].iter().enumerate() {
            let name = bone.name.as_str();
            pieces.iter().filter(|piece| piece.under == Some(name)).for_each(|piece| self.draw_piece(canvas, piece));
            let shift = match bone.is_eyes {
                true if Some(index) == rig.eyes(self.eyes) => self.gaze * GAZE_REACH,
                false if self.is_ball || !hides.contains(&name) => Vec2::ZERO,
                _ => continue,
            };
            self.draw_on(canvas, index, Sprite::of_bone(self.rig, index), bone.pivot + shift);
        }
        pieces.iter().filter(|piece| piece.under.is_none()).for_each(|piece| self.draw_piece(canvas, piece));
    }

    fn draw_piece(&self, canvas: &mut Canvas<'_>, piece: &Piece) {
        let (bone, at) = if self.is_ball { (self.rig.get().head, piece.curled) } else { (piece.bone, Vec2::ZERO) };
        if let Some(sprite) = Sprite::named(piece.part) {
            self.draw_on(canvas, bone, sprite, at);
        }
    }

    fn draw_on(&self, canvas: &mut Canvas<'_>, bone: usize, sprite: Sprite, at: Vec2) {
        let Tinting { tint, body } = self.tinting;
        canvas.faded(if self.rig.get().bones[bone].is_of_head { 1.0 } else { body }, |canvas| {
            canvas.within(self.transforms[bone], |canvas| canvas.tinted(sprite, at, tint));
        });
    }
}
