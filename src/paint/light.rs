//! Coloured light, which changes the colours of what is drawn and so costs no layer of its own.

use super::{Canvas, Colour, Vertex, colour};
use glam::Vec2;

/// Light that takes each flat colour part of the way to its own, and tints each sprite as it does white.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub colour: Colour,
    /// How much of the way, from 0 to 1.
    pub strength: f32,
}

impl Light {
    pub const NONE: Self = Self { colour: colour::WHITE, strength: 0.0 };

    #[must_use]
    pub fn weakened(self, by: f32) -> Self {
        Self { strength: self.strength * by, ..self }
    }

    /// Returns a colour as it looks in this light. A dark one stays as dark. The blues of water and ice are left
    /// alone, because any warmth would turn them grey.
    pub(super) fn on(self, colour: Colour) -> Colour {
        const BRIGHT: f32 = 160.0;
        const BLUE: f32 = 40.0;
        if self.strength == 0.0 {
            return colour;
        }
        let [red, green, blue] = colour.channels();
        if green.min(blue) - red > BLUE && blue > BRIGHT {
            return colour;
        }
        let brightness = (0.3 * red + 0.6 * green + 0.1 * blue) / BRIGHT;
        colour.shifted(colour::hex(0).mixed(self.colour, brightness), self.strength)
    }
}

impl Canvas<'_> {
    /// Draws in a light, which takes the place of any other.
    pub fn lit(&mut self, light: Light, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.light, light);
        draw(self);
        self.light = outer;
    }

    /// Draws a wedge of light from a point, which has faded to nothing at its two far corners.
    pub fn beam(&mut self, from: Vec2, ends: [Vec2; 2], colour: Colour) {
        let (texel, from) = (self.solid_texel(), self.transform.transform_point2(from));
        let [left, right] = ends.map(|end| self.transform.transform_point2(end));
        // Each side has a clear corner a pixel further out, which smooths its edge.
        let aside = (right - left).normalize_or_zero() * 1.5 / self.picture.scale;
        let clear = [left, right, from - aside, from + aside].map(|at| Vertex { at, texel, colour: [0; 4] });
        let vertices = [Vertex { at: from, texel, colour: self.ink(colour) }].into_iter().chain(clear);
        self.picture.add(5, vertices, [[0, 1, 2], [0, 3, 1], [0, 2, 4]]);
    }
}
