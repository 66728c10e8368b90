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
        let place = Affine2 { translation: self.transforms[bone].transform_point2(at), ..self.transforms[bone] };
        let opacity = if body >= 1.0 || self.rig.get().bones[bone].is_of_head { 1.0 } else { body };
        canvas.faded(opacity, |canvas| canvas.draw_sprite(sprite, place, tint));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::anim::{Fade, Layer};
    use crate::content::{Move, RegularId};
    use crate::input::Viewport;
    use crate::paint::software::Texture;
    use crate::paint::{Atlas, Picture, Place, Scratch};
    use crate::screens::puppet::Puppet;
    use glam::vec2;

    /// Draws a puppet at its size on a phone's field, and returns the picture with the sprites that it asked for.
    fn drawn(puppet: &Puppet, tinting: Tinting, atlas: &mut Atlas) -> (Picture, Scratch) {
        let (mut picture, mut scratch) = (Picture::default(), Scratch::default());
        scratch.demands.clear(atlas.sprite_count());
        let viewport = Viewport { size: vec2(100.0, 110.0), ..Viewport::default() };
        let mut canvas = Canvas::new(&mut picture, &mut scratch, atlas, &viewport);
        canvas.wash(colour::WHITE);
        puppet.draw_as(&mut canvas, Place::at(vec2(50.0, 104.0)).scaled(1.0 / 3.0), 0.0, tinting);
        (picture, scratch)
    }

    fn worn(puppet: &Puppet, tinting: Tinting) -> Vec<&'static str> {
        let (_, scratch) = drawn(puppet, tinting, &mut Atlas::for_density(1.0));
        let pieces = RegularId::all().flat_map(|regular| &regular.get().outfit.pieces).map(|piece| piece.part);
        pieces.filter(|part| scratch.demands.is_drawn(Sprite::named(part).unwrap())).collect()
    }

    #[test]
    fn every_regular_differs_in_silhouette_from_the_rest_of_its_kind() {
        let mut atlas = Atlas::for_density(1.0);
        atlas.make_first(atlas.job_count());
        let mut texture = Texture::new(&atlas);
        texture.load(&atlas);
        let mut silhouette = |puppet: &Puppet| -> Vec<bool> {
            let (picture, _) = drawn(puppet, Tinting { tint: colour::hex(0), body: 1.0 }, &mut atlas);
            texture.render(&picture).pixels.iter().map(|pixel| pixel[0] < 128).collect()
        };
        for regular in RegularId::all() {
            let dressed = Puppet::of_regular(regular, 1);
            let plain = silhouette(&Puppet::new(regular.get().species.get().rig(), 1));
            let changed = silhouette(&dressed).iter().zip(&plain).filter(|(dressed, plain)| dressed != plain).count();
            let share = changed as f32 / plain.iter().filter(|&&is_dark| is_dark).count() as f32;
            assert!(share > 0.1, "{} changes only {share} of its silhouette", regular.get().id);
        }
    }

    #[test]
    fn what_is_on_the_head_shows_from_hiding_and_what_is_on_the_back_does_not() {
        let wick = Puppet::of_regular(RegularId::named("wick").unwrap(), 1);
        assert_eq!(worn(&wick, Tinting::PLAIN), ["outfit-birthday-cake", "outfit-party-hat"]);
        assert_eq!(worn(&wick, Tinting { body: 0.0, ..Tinting::PLAIN }), ["outfit-party-hat"]);
    }

    #[test]
    fn a_curled_regular_keeps_its_hat() {
        let mut bolt = Puppet::of_regular(RegularId::named("bolt").unwrap(), 1);
        bolt.animator.start(Layer::Whole, Move::Curl, Fade::Frozen(0.0));
        bolt.animator.advance(5.0);
        let (_, scratch) = drawn(&bolt, Tinting::PLAIN, &mut Atlas::for_density(1.0));
        assert!(!scratch.demands.is_drawn(Sprite::of_bone(bolt.animator.rig(), bolt.rig().head)), "he has curled up");
        assert_eq!(worn(&bolt, Tinting::PLAIN), ["outfit-hard-hat"]);
    }
}
