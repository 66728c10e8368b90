//! The pictures on a pen's buttons. Each takes the number of what it shows.

use super::habitat::Habitat;
use crate::content::{GiftId, SpeciesId};
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Place, Sprite, colour};
use crate::screens::portrait;
use glam::{Vec2, vec2};

/// Returns the place of a picture that was drawn to fit a face of 58 units.
fn fitted(face: Rect) -> Place {
    Place::at(face.centre()).scaled(face.width() / 58.0)
}

pub fn basket(canvas: &mut Canvas<'_>, face: Rect, species: usize) {
    canvas.within(fitted(face), |canvas| {
        let (food, rim) = (Habitat::of(SpeciesId(species)).food, Place::at(Vec2::Y * 3.0).scaled(0.9));
        canvas.sprite(Art::FoodBasketBack, rim);
        for (at, angle) in [(vec2(-8.0, -5.0), -0.5), (vec2(7.0, -7.0), 0.1)] {
            canvas.sprite(food, Place::at(at).turned(angle).scaled(0.72));
        }
        canvas.sprite(Art::FoodBasket, rim);
    });
}

pub fn brush(canvas: &mut Canvas<'_>, face: Rect, _: usize) {
    canvas.sprite(Art::GroomingBrush, fitted(face).scaled(0.92));
}

pub fn lifted_paw(canvas: &mut Canvas<'_>, face: Rect, _: usize) {
    canvas.sprite(Art::LiftedPaw, fitted(face).scaled(0.92));
}

pub fn gramophone(canvas: &mut Canvas<'_>, face: Rect, _: usize) {
    canvas.sprite(Art::Gramophone, fitted(face).scaled(0.9));
}

pub fn toy(canvas: &mut Canvas<'_>, face: Rect, gift: usize) {
    let Some(sprite) = picture_of(GiftId(gift)) else { return };
    let bounds = sprite.bounds();
    let scale = (58.0 / bounds.size().length()).min(46.0 / bounds.size().max_element());
    canvas.within(fitted(face).scaled(scale), |canvas| canvas.sprite(sprite, -bounds.centre()));
}

/// Returns the sprite `toy-ID`, without allocating its name.
fn picture_of(gift: GiftId) -> Option<Sprite> {
    let mut id = arrayvec::ArrayString::<48>::from("toy-").ok()?;
    id.try_push_str(gift.get().id).ok()?;
    Sprite::named(&id)
}

pub fn earlier_pen(canvas: &mut Canvas<'_>, face: Rect, species: usize) {
    neighbour(canvas, face, species, -1.0);
}

pub fn later_pen(canvas: &mut Canvas<'_>, face: Rect, species: usize) {
    neighbour(canvas, face, species, 1.0);
}

fn neighbour(canvas: &mut Canvas<'_>, face: Rect, species: usize, way: f32) {
    portrait::draw(canvas, SpeciesId(species), face.centre() - Vec2::Y, 34.0);
    let badge = face.centre() + vec2(way * 16.0, 18.0);
    canvas.disc(badge, 10.0, colour::INK);
    canvas.disc(badge, 8.2, colour::TEAL);
    canvas.tinted(Art::IconOn, Place::at(badge).stretched(way * 0.5, 0.5), colour::PAPER);
}
