//! The sling on the cloth: how it looks, and whether a finger on it is drawing it or swinging it round.
//!
//! When in doubt a finger is taken to be aiming, since a shot cannot be taken back.

use super::grip::{Hold, ROLL};
use super::layout::PoolLayout;
use crate::paint::{Art, Canvas, Place, Ribbon};
use glam::Vec2;

/// The sling draws once it has been pulled back by a fingertip's roll, and is fully drawn this much farther on, in
/// layout units.
const SPAN: f32 = 110.0;
/// A pull may stray sideways by this share of its length, which is about 27 degrees.
const SLANT: f32 = 0.5;
/// A finger that goes `SWING` layout units sideways, before it has gone `STRETCH` along the pull, is swinging.
const SWING: f32 = 18.0;
const STRETCH: f32 = 12.0;

/// One finger's pull on the sling.
#[derive(Clone, Copy, Debug, Default)]
pub struct SlingPull {
    /// The aim as the finger took hold, which a pull keeps.
    pub heading: f64,
    /// The direction on screen that is straight back.
    back: Vec2,
    /// How far back and aside the finger was when it last moved along the pull.
    stretched_to: Vec2,
}

impl SlingPull {
    /// Begins a pull on a sling that aims along `heading`, which is `way` on screen.
    pub fn new(heading: f64, way: Vec2) -> Self {
        Self { heading, back: -way, stretched_to: Vec2::ZERO }
    }

    /// Returns whether a finger that has `moved` this far since it took hold has gone straight back.
    pub fn is_straight(&self, moved: Vec2) -> bool {
        moved.perp_dot(self.back).abs() < moved.dot(self.back) * SLANT
    }

    /// Returns what the hold becomes, now that the finger has `moved` this far. A swing never becomes a pull again.
    pub fn follow(&mut self, hold: Hold, moved: Vec2) -> Hold {
        let now = Vec2::new(moved.dot(self.back), moved.perp_dot(self.back));
        if (now.x - self.stretched_to.x).abs() >= STRETCH {
            self.stretched_to = now;
        }
        let has_swung = (now.y - self.stretched_to.y).abs() >= SWING || now.y.abs() > ROLL.max(now.x * SLANT);
        match hold {
            Hold::Sling if moved.length() < ROLL => Hold::Sling,
            Hold::Sling if self.is_straight(moved) => Hold::Pouch,
            Hold::Pouch if !has_swung => Hold::Pouch,
            _ => Hold::Swing,
        }
    }

    /// Returns the power of the pull, from 0 to 1.
    pub fn power(&self, moved: Vec2) -> f64 {
        ((moved.dot(self.back) - ROLL) / SPAN).clamp(0.0, 1.0).into()
    }
}

/// Draws the sling round the cue ball. `way` is the aim on screen, and `finger` is one that has the sling by its tail.
/// `drawn` is 1 at a full pull, and below 0 as the pouch flies through.
pub fn draw(canvas: &mut Canvas<'_>, ball: Vec2, way: Vec2, drawn: f32, finger: Option<Vec2>, layout: &PoolLayout) {
    let radius = layout.ball_radius();
    let pouch = ball - way * radius * (1.3 + 3.2 * drawn);
    let tail = finger.filter(|&at| (pouch - at).dot(way) > radius * 1.5).unwrap_or(pouch - way * radius * 1.5);
    let pegs = [-1.0, 1.0].map(|side| ball + (way * 1.6 + way.perp() * side * 2.3) * radius);
    let ribbon = Ribbon::plain(radius * (0.5 - 0.12 * drawn.max(0.0)));
    let shoulder = |side: f32| pouch + (way * 0.5 + way.perp() * side * 0.9) * radius;
    canvas.rope([pegs[0], shoulder(-1.0), pouch, shoulder(1.0), pegs[1]], ribbon);
    canvas.rope([pouch, tail], ribbon);
    canvas.rope_end(tail, ribbon.width);
    canvas.sprite(Art::Coil, Place::at(pouch).scaled(radius / 20.0).turned(way.perp().to_angle()));
    for peg in pegs {
        canvas.sprite(Art::Peg, Place::at(peg).scaled(radius / 16.0));
    }
}
