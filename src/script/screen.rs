//! The screens that a script may ask for.

use super::words::Words;
use crate::input::Viewport;
use glam::Vec2;
use std::ops::RangeInclusive;

/// The shortest side is one pixel at the highest scale.
const SIDES: RangeInclusive<f32> = 0.125..=16384.0;
const SCALES: RangeInclusive<f32> = 0.25..=8.0;
const INSETS: RangeInclusive<f32> = 0.0..=16384.0;
const MAX_PIXELS: f32 = 64e6;

/// Reads what follows `screen`.
pub(super) fn read(words: &mut Words<'_>) -> Result<Viewport, String> {
    let number = |words: &mut Words<'_>, what, range: RangeInclusive<f32>| {
        words.number(what, f64::from(*range.start())..=f64::from(*range.end())).map(|number| number as f32)
    };
    let size = Vec2::new(number(words, "W", SIDES)?, number(words, "H", SIDES)?);
    let mut viewport = Viewport { size, ..Viewport::default() };
    if !words.is_empty() {
        viewport.scale = number(words, "SCALE", SCALES)?;
    }
    if !words.is_empty() {
        for (inset, name) in viewport.insets.iter_mut().zip(["TOP", "RIGHT", "BOTTOM", "LEFT"]) {
            *inset = number(words, name, INSETS)?;
        }
    }
    if is_covered(&viewport) {
        Err("the insets leave nothing of the screen".to_owned())
    } else if has_too_many_pixels(&viewport) {
        Err(format!("that is more than the limit of {MAX_PIXELS} pixels"))
    } else {
        Ok(viewport)
    }
}

/// Returns the nearest screen that [`read`] accepts. The scale gives way before the size, as it has no part in play.
pub(super) fn within_limits(viewport: &Viewport) -> Viewport {
    // Unlike `clamp`, this turns NaN into the start of the range.
    let within = |value: f32, range: RangeInclusive<f32>| value.max(*range.start()).min(*range.end());
    let mut nearest = Viewport {
        size: Vec2::from(viewport.size.to_array().map(|side| within(side, SIDES))),
        scale: within(viewport.scale, SCALES),
        insets: viewport.insets.map(|inset| within(inset, INSETS)),
    };
    while has_too_many_pixels(&nearest) {
        nearest.scale = within(nearest.scale / 2.0, SCALES);
    }
    if is_covered(&nearest) {
        nearest.insets = [0.0; 4];
    }
    nearest
}

fn is_covered(&Viewport { size, insets: [top, right, bottom, left], .. }: &Viewport) -> bool {
    top + bottom >= size.y || left + right >= size.x
}

fn has_too_many_pixels(viewport: &Viewport) -> bool {
    (viewport.size * viewport.scale).element_product() > MAX_PIXELS
}
