//! Each twist in pictures: as a badge, and as acted out by a date's cast.

use crate::content::{Daily, SpeciesId, Twist};
use crate::paint::{Art, Canvas, Place, colour};
use crate::screens::portrait;
use glam::{Vec2, vec2};

/// Who stands in a picture.
#[derive(Clone, Copy)]
pub enum Actor {
    /// The species with this index in the date's cast.
    Cast(usize),
    Guest(&'static str),
}

/// An actor, its feet on a stage about 200 wide whose origin is the middle of its front, and its scale, which is
/// negative if it faces left.
pub type Figure = (Actor, [f32; 2], f32);
/// A sprite, its place on that stage, and its scale.
pub type Property = (Art, [f32; 2], f32);

impl Actor {
    pub fn species(self, daily: &Daily) -> SpeciesId {
        match self {
            Self::Cast(index) => daily.cast[index],
            Self::Guest(name) => SpeciesId::named(name).unwrap_or_else(|| panic!("built with no species {name}")),
        }
    }
}

/// Returns the figures that act a twist out, from back to front, and the things that are drawn over them.
pub fn tableau(twist: Twist) -> (&'static [Figure], &'static [Property]) {
    use Actor::{Cast, Guest};
    match twist {
        Twist::Crowds => (
            &[
                (Cast(1), [-30.0, -24.0], 0.27),
                (Cast(0), [10.0, -26.0], -0.27),
                (Cast(1), [50.0, -22.0], -0.27),
                (Cast(0), [-48.0, -2.0], 0.3),
                (Cast(1), [-4.0, 0.0], 0.3),
                (Cast(0), [42.0, -1.0], -0.3),
            ],
            &[],
        ),
        Twist::Strays => (
            &[(Cast(2), [22.0, -34.0], -0.2), (Cast(1), [76.0, -6.0], 0.28), (Cast(0), [-66.0, 0.0], -0.3)],
            &[(Art::Treat, [6.0, -10.0], 0.85)],
        ),
        Twist::Strain => (
            &[
                (Cast(0), [-42.0, -25.0], 0.26),
                (Cast(0), [8.0, -27.0], 0.26),
                (Cast(0), [58.0, -24.0], 0.26),
                (Cast(0), [-62.0, -1.0], 0.29),
                (Cast(0), [-10.0, 0.0], 0.29),
                (Cast(0), [42.0, -1.0], 0.29),
            ],
            &[],
        ),
        Twist::Raids => (
            &[(Guest("elephant"), [-38.0, -3.0], 0.42), (Cast(1), [76.0, -16.0], 0.26), (Cast(0), [46.0, 0.0], 0.29)],
            &[(Art::Alert, [16.0, -74.0], 0.7)],
        ),
        Twist::Dusk => {
            (&[(Cast(1), [52.0, -2.0], -0.32), (Cast(0), [-46.0, 0.0], 0.32)], &[(Art::Lantern, [4.0, -22.0], 1.0)])
        }
        Twist::Porcupine => (
            &[(Cast(1), [72.0, -16.0], -0.27), (Cast(0), [-64.0, -14.0], 0.28), (Guest("porcupine"), [4.0, 0.0], 0.38)],
            &[],
        ),
        Twist::Tortoise => (
            &[(Cast(1), [72.0, -16.0], -0.27), (Cast(0), [-64.0, -14.0], 0.28), (Guest("tortoise"), [4.0, 0.0], 0.38)],
            &[(Art::SignPause, [0.0, -66.0], 0.75)],
        ),
        Twist::Orders => (
            &[(Cast(1), [70.0, -4.0], -0.29), (Cast(0), [-70.0, -14.0], 0.27), (Cast(0), [-44.0, 0.0], 0.29)],
            &[(Art::OrderCard, [14.0, -30.0], 1.1)],
        ),
        Twist::Reunite => {
            (&[(Cast(0), [-30.0, 0.0], 0.38), (Cast(0), [44.0, 0.0], -0.22)], &[(Art::HeartFull, [28.0, -62.0], 0.7)])
        }
        Twist::Guard => (
            &[
                (Guest("monkey"), [76.0, -16.0], -0.27),
                (Guest("monkey"), [46.0, 0.0], -0.3),
                (Cast(0), [-56.0, 0.0], 0.32),
            ],
            &[(Art::SnackPlate, [-2.0, -10.0], 1.0), (Art::SnackCake, [-2.0, -16.0], 1.0)],
        ),
        Twist::Boss => {
            (&[(Cast(1), [-66.0, -10.0], 0.24), (Cast(1), [72.0, -10.0], -0.24), (Cast(0), [0.0, 0.0], 0.4)], &[])
        }
    }
}

/// Draws a twist's badge, which is 52 across about the origin.
pub fn draw_badge(canvas: &mut Canvas<'_>, daily: &Daily) {
    let ground = match daily.twist() {
        Twist::Dusk => colour::hex(0x2C3066),
        Twist::Crowds | Twist::Porcupine | Twist::Guard => colour::SPRING,
        Twist::Strays | Twist::Tortoise | Twist::Orders => colour::hex(0xBFE6EA),
        Twist::Strain | Twist::Raids => colour::hex(0xFFC382),
        Twist::Reunite | Twist::Boss => colour::hex(0xFBD3DC),
    };
    canvas.disc(Vec2::ZERO, 26.0, colour::INK);
    canvas.disc(Vec2::ZERO, 24.0, ground);
    let middle = Place::at(Vec2::ZERO);
    let guest =
        |canvas: &mut Canvas<'_>, name| portrait::draw(canvas, Actor::Guest(name).species(daily), Vec2::ZERO, 38.0);
    match daily.twist() {
        Twist::Crowds => {
            for (index, at) in [(0, vec2(-9.0, -9.0)), (1, vec2(9.0, -9.0)), (1, vec2(-9.0, 9.0)), (0, vec2(9.0, 9.0))]
            {
                portrait::draw(canvas, daily.cast[index], at, 22.0);
            }
        }
        Twist::Strays => canvas.sprite(Art::Treat, middle.scaled(1.05)),
        Twist::Strain => canvas.sprite(Art::FeatHerd, middle),
        Twist::Raids => guest(canvas, "elephant"),
        Twist::Dusk => canvas.sprite(Art::Moon, middle.scaled(1.3)),
        Twist::Porcupine => guest(canvas, "porcupine"),
        Twist::Tortoise => guest(canvas, "tortoise"),
        Twist::Orders => canvas.sprite(Art::OrderCard, middle),
        Twist::Reunite => canvas.sprite(Art::Family, middle),
        Twist::Guard => canvas.sprite(Art::SnackCake, middle),
        Twist::Boss => canvas.sprite(Art::BossCrown, Place::at(Vec2::Y * 12.0).scaled(0.9)),
    }
}
