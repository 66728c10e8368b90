//! Colours, and the game's palette.

use serde::de::{Deserialize, Deserializer, Error};

/// An sRGB colour, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    rgb: [u8; 3],
    alpha: f32,
    /// How much of what is under it the colour hides when it is opaque. Paint hides all of it, and light hardly any.
    cover: f32,
}

pub const WHITE: Colour = hex(0xFFFFFF);
pub const INK: Colour = hex(0x35263F);
pub const SOFT_INK: Colour = hex(0x6F5F70);
pub const PAPER: Colour = hex(0xFFF6E3);
pub const PAPER_LIP: Colour = hex(0xDDBF8E);
/// The colour of an empty gauge, or of stitching, on paper.
pub const GROOVE: Colour = hex(0xE6D2A8);
pub const GOLD: Colour = hex(0xFFC93C);
pub const GOLD_LIP: Colour = hex(0xE58A25);
pub const TEAL: Colour = hex(0x1F7F78);
pub const TEAL_LIP: Colour = hex(0x14595A);
pub const COMBO: Colour = hex(0xF0603F);
pub const SPRING: Colour = hex(0xC3E094);
pub const SPRING_TUFT: Colour = hex(0xA2CC7B);
pub const GRASS_SHADE: Colour = hex(0x2F6B45);
pub const DUSK: Colour = hex(0x54408C);
pub const GLOW: Colour = hex(0xFFE9A8);
pub const VEIL: Colour = hex(0x14285A);
/// The colours of a sunset, from the top of the sky down.
pub const SUNSET: [Colour; 6] = [DUSK, hex(0x7C4F9C), hex(0xB35F9C), hex(0xE8798C), hex(0xF99C7C), hex(0xFFC382)];
pub const FESTIVE: [Colour; 5] = [GOLD, hex(0xFF8DA9), PAPER, hex(0x58C4C0), COMBO];

pub const fn hex(rgb: u32) -> Colour {
    Colour { rgb: [(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8], alpha: 1.0, cover: 1.0 }
}

/// A file writes a colour as `"#RRGGBB"`, or as `"#RRGGBBAA"` with its opacity.
impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        match (text.strip_prefix('#').and_then(|digits| u32::from_str_radix(digits, 16).ok()), text.len()) {
            (Some(rgb), 7) => Ok(hex(rgb)),
            (Some(rgba), 9) => Ok(hex(rgba >> 8).faded((rgba & 0xFF) as f32 / 255.0)),
            _ => Err(Error::custom(format!("{text:?} is not a colour such as \"#86D0DC\""))),
        }
    }
}

impl Colour {
    #[must_use]
    pub const fn faded(self, opacity: f32) -> Self {
        Self { alpha: self.alpha * opacity.clamp(0.0, 1.0), ..self }
    }

    /// Makes it a light, which is added to what is under it and hides only the share `cover` of that.
    #[must_use]
    pub const fn shining(self, cover: f32) -> Self {
        Self { cover, ..self }
    }

    #[must_use]
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share.clamp(0.0, 1.0);
        let rgb = std::array::from_fn(|index| mix(self.rgb[index].into(), other.rgb[index].into()).round() as u8);
        Self { rgb, alpha: mix(self.alpha, other.alpha), cover: mix(self.cover, other.cover) }
    }

    /// Mixes it with another colour, but keeps its own opacity.
    #[must_use]
    pub fn shifted(self, toward: Self, share: f32) -> Self {
        Self { alpha: self.alpha, ..self.mixed(toward, share) }
    }

    /// Returns its red, green and blue, each from 0 to 255.
    pub fn channels(self) -> [f32; 3] {
        self.rgb.map(f32::from)
    }

    pub(super) fn premultiplied(self) -> [u8; 4] {
        let ([red, green, blue], byte) = (self.rgb, |channel: f32| (channel * self.alpha + 0.5) as u8);
        if self.alpha == 1.0 && self.cover == 1.0 {
            return [red, green, blue, u8::MAX];
        }
        [byte(red.into()), byte(green.into()), byte(blue.into()), byte(255.0 * self.cover)]
    }
}
