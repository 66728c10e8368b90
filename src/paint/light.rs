//! Coloured light, which changes the colours of what is drawn and so costs no layer of its own.

use super::{Colour, colour};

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
