//! An animal's likeness, small and still, for a card or a sign.

use super::figure::{Figure, Tinting};
use crate::content::{Eyes, MAX_BONES, RegularId, SpeciesId};
use crate::geometry::Rect;
use crate::paint::{Canvas, Place, Sprite};
use glam::{Affine2, Vec2};

/// An animal whose middle is lower than this, in the art's units, is known by its shell or quills and not by its face.
const LOW_SLUNG: f32 = 70.0;

/// Draws a species' face, or the whole of one that is known by its back, in a square of side `size` round `at`.
pub fn draw(canvas: &mut Canvas<'_>, species: SpeciesId, at: Vec2, size: f32) {
    let id = species.get().rig();
    let rig = id.get();
    let bones = rig.bones[..rig.sheet.parts.len()].iter().enumerate();
    let shown = bones.filter(|&(index, bone)| match bone.is_eyes {
        true => Some(index) == rig.eyes(Eyes::Open),
        false => bone.is_of_head || rig.marks.middle < LOW_SLUNG,
    });
    let parts = shown.map(|(index, bone)| (Sprite::of_bone(id, index), bone.pivot));
    let bounds = Rect::bounding(parts.clone().flat_map(|(sprite, pivot)| sprite.bounds().moved(pivot).corners()));
    // A long or tall likeness may jut out a little, so that all look about as large.
    let side = bounds.size().max_element() * 0.7 + bounds.size().min_element() * 0.3;
    canvas.within(Place::at(at).scaled(size / side), |canvas| {
        parts.for_each(|(sprite, pivot)| canvas.sprite(sprite, pivot - bounds.centre()));
    });
}

/// Draws a regular's head with whatever it wears there. `face` is the middle of its face, scaled for the art's units.
pub fn draw_regular(canvas: &mut Canvas<'_>, regular: RegularId, face: Place, eyes: Eyes) {
    let (rig, outfit) = (regular.get().species.get().rig(), Some(&regular.get().outfit));
    let head = rig.get().head;
    let middle = Sprite::of_bone(rig, head).bounds().centre() + rig.get().bones[head].pivot;
    let transforms = &[Affine2::from(face) * Affine2::from_translation(-middle); MAX_BONES];
    let tinting = Tinting { body: 0.0, ..Tinting::PLAIN };
    Figure { rig, transforms, eyes, gaze: Vec2::ZERO, outfit, is_ball: false, tinting }.draw(canvas);
}

/// Returns how a boss's crown sits on the top of a head.
pub fn crown_on(top: Place) -> Place {
    top.scaled(1.55).turned(-0.12)
}
