//! The pictures that stand for feats and goals, which are the same wherever they are shown.

use crate::content::{Count, SpeciesId, Stat, Trial};
use crate::paint::{Art, Canvas, Place, Sprite, colour};
use crate::screens::portrait;
use glam::Vec2;

/// The side of the square that a sign fills at a scale of 1, in points.
pub const SIZE: f32 = 28.0;
/// The radius of a badge that has a dial round it.
pub const BADGE_RADIUS: f32 = 20.5;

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

/// Draws one of a row of things to count, in a square of this side. It is light until it is done, and then dark.
pub fn draw_pip(canvas: &mut Canvas<'_>, at: Vec2, side: f32, is_done: bool) {
    canvas.disc(at, 0.44 * side, colour::INK);
    canvas.disc(at, 0.32 * side, if is_done { colour::TEAL } else { colour::GOLD });
}

pub fn of_trial(trial: Trial) -> Art {
    match trial {
        Trial::Chase => Art::SignChase,
        Trial::Escort => Art::SignEscort,
        Trial::Lure => Art::SignLure,
        Trial::Coil => Art::SignCoil,
        Trial::Parade => Art::SignParade,
    }
}

/// Draws a boss's face under his crown.
pub fn draw_boss(canvas: &mut Canvas<'_>, species: SpeciesId, place: Place) {
    canvas.within(place, |canvas| {
        portrait::draw(canvas, species, Vec2::Y * 3.0, 0.85 * SIZE);
        canvas.sprite(Art::BossCrown, Place::at(Vec2::new(-1.0, -5.5)).scaled(0.32).turned(-0.15));
    });
}

/// Draws a sign on a disc. While something is being waited for, a dial round it shows how much of the wait has gone.
pub fn draw_badge(canvas: &mut Canvas<'_>, sign: Art, place: Place, gone: Option<f32>) {
    canvas.within(place, |canvas| {
        let ring = Place::at(Vec2::ZERO).scaled(0.46);
        canvas.disc(Vec2::ZERO, if gone.is_some() { BADGE_RADIUS } else { 17.5 }, colour::INK);
        canvas.disc(Vec2::ZERO, if gone.is_some() { 18.7 } else { 15.7 }, colour::PAPER);
        if let Some(gone) = gone {
            for ring in [ring, ring.scaled(0.87)] {
                canvas.ring_dial(ring, colour::GROOVE, colour::hex(0xCF432F), gone);
            }
        }
        canvas.sprite(sign, Place::at(Vec2::ZERO).scaled(0.78));
    });
}

/// Draws any sprite in the middle of a square of this side, wherever its pivot is.
pub fn draw_fitted(canvas: &mut Canvas<'_>, art: Art, at: Vec2, side: f32) {
    let bounds = Sprite::from(art).bounds();
    let scale = side / bounds.size().max_element();
    canvas.sprite(art, Place::at(at - bounds.centre() * scale).scaled(scale));
}
