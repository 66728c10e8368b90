//! The pictures that stand for feats and goals, which are the same wherever they are shown.

use crate::content::{Count, Stat};
use crate::paint::{Art, Canvas, Place, colour};
use crate::screens::portrait;
use glam::Vec2;

/// The side of the square that a sign fills at a scale of 1, in points.
pub const SIZE: f32 = 28.0;

/// Draws the sign of what a feat counts.
pub fn draw_feat(canvas: &mut Canvas<'_>, counts: Count, place: Place) {
    let (art, scale) = match counts {
        Count::Caught(species) => {
            return canvas.within(place, |canvas| portrait::draw(canvas, species, Vec2::ZERO, SIZE));
        }
        Count::Stat(Stat::Herd) => (Art::FeatHerd, 1.0),
        Count::Stat(Stat::Combos) => (Art::FeatCombos, 1.0),
        Count::Stat(Stat::Haul) => (Art::FeatHaul, 1.0),
        Count::Stat(Stat::Kinds) => (Art::FeatKinds, 1.0),
        Count::Stat(Stat::Streak) => (Art::FeatStreak, 1.0),
        Count::Stat(Stat::Worth) => (Art::FeatWorth, 1.0),
        Count::Stat(Stat::Lured) => (Art::Treat, 0.68),
        Count::Stat(Stat::Frozen) => (Art::SignPause, 0.8),
    };
    canvas.sprite(art, place.scaled(scale));
}

/// Draws the badge of something that has been done.
pub fn draw_tick(canvas: &mut Canvas<'_>, place: Place) {
    canvas.within(place, |canvas| {
        canvas.disc(Vec2::ZERO, 10.5, colour::INK);
        canvas.disc(Vec2::ZERO, 8.8, colour::TEAL);
        canvas.tinted(Art::IconTick, Place::at(Vec2::ZERO).scaled(0.85), colour::PAPER);
    });
}
