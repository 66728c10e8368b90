//! Setting words on the canvas.

use super::art::catalogue;
use super::font::{Font, Glyph, Weight};
use super::{Canvas, Colour, Place, Sprite, TextSize, colour};
use crate::geometry::Rect;
use arrayvec::ArrayString;
use glam::Vec2;
use std::fmt::{Display, Write};

/// The distance from the middle of a capital down to the baseline, in ems.
const BASELINE: f32 = 0.35;
/// How far a rim's shadow falls, in ems.
const DROP: f32 = 0.08;
const LINE_HEIGHT: f32 = 1.25;
/// Larger text is this many times the usual, up to a size that needs no help.
const ENLARGEMENT: f32 = 1.25;
const LARGE_ENOUGH: f32 = 25.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    weight: Weight,
    size: f32,
    colour: Colour,
    align: Align,
    rimmed: bool,
    /// The greatest width of a line. A line that would be wider is set smaller.
    room: f32,
}

impl Lettering {
    pub const fn plain(size: f32, colour: Colour) -> Self {
        Self { weight: Weight::SemiBold, size, colour, align: Align::Centre, rimmed: false, room: f32::MAX }
    }

    pub const fn bold(size: f32, colour: Colour) -> Self {
        Self { weight: Weight::Bold, ..Self::plain(size, colour) }
    }

    /// Makes paper-coloured lettering in a rim of ink, for headings and for points that pop up.
    pub const fn heading(size: f32) -> Self {
        Self { rimmed: true, ..Self::bold(size, colour::PAPER) }
    }

    #[must_use]
    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    #[must_use]
    pub const fn fitted(self, room: f32) -> Self {
        Self { room, ..self }
    }

    pub fn measure(&self, text_size: TextSize) -> Measure {
        let font = match self.weight {
            Weight::SemiBold => &catalogue().semi_bold,
            Weight::Bold => &catalogue().bold,
        };
        let size = match text_size {
            TextSize::Usual => self.size,
            TextSize::Larger => (self.size * ENLARGEMENT).min(LARGE_ENOUGH).max(self.size),
        };
        Measure { font, size, room: self.room }
    }

    /// Returns the box round all the ink of a line that is written at the origin.
    pub fn bounds(&self, text: impl Display, text_size: TextSize) -> Rect {
        let mut words = ArrayString::<256>::new();
        let Measure { font, size, room } = self.measure(text_size);
        if write!(words, "{text}").is_err() {
            return Rect::around(Vec2::ZERO, Vec2::new(room, size) + size / 2.0);
        }
        let ems = font.width(&words);
        let glyphs = font.set(&words).filter_map(|(x, glyph)| {
            let (sprite, drop) = if self.rimmed { (glyph.rim?, DROP) } else { (glyph.face?, 0.0) };
            Some(sprite.bounds().inset([0.0, 0.0, -drop, 0.0]).moved(Vec2::new(x - self.indent(ems), BASELINE)))
        });
        glyphs.fold(Rect::default(), Rect::joined).scaled(size.min(room / ems))
    }

    /// Returns how far a line of this width starts before the point that it is written at.
    fn indent(&self, width: f32) -> f32 {
        match self.align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        }
    }
}

/// How much room a lettering takes at the player's size of text.
#[derive(Clone, Copy)]
pub struct Measure {
    font: &'static Font,
    size: f32,
    room: f32,
}

impl Measure {
    pub fn width(&self, text: &str) -> f32 {
        (self.font.width(text) * self.size).min(self.room)
    }

    /// Breaks `text` between words, or the parts of a path, into lines no wider than `width`. A fraction stays whole.
    pub fn lines<'a>(&self, text: &'a str, width: f32) -> impl Iterator<Item = &'a str> + use<'a> {
        let (measure, mut rest) = (*self, text);
        std::iter::from_fn(move || {
            let is_fraction = |at: usize| rest[at..].starts_with('/') && rest[..at].ends_with(char::is_numeric);
            let gaps = rest.match_indices([' ', '/', '\\']).map(|(at, _)| at);
            let mut ends = gaps.filter(|&at| at > 0 && !is_fraction(at)).chain([rest.len()]);
            let first = ends.next().filter(|_| !rest.is_empty())?;
            let end = ends.take_while(|&end| measure.width(&rest[..end]) <= width).last().unwrap_or(first);
            let line = &rest[..end];
            rest = rest[end..].trim_start();
            Some(line)
        })
    }

    pub fn line_height(&self) -> f32 {
        self.size * LINE_HEIGHT
    }
}

impl Canvas<'_> {
    pub fn measure(&self, lettering: Lettering) -> Measure {
        lettering.measure(self.text_size)
    }

    /// Writes one line, with the middle of its capitals at the height of `at`. Returns its width.
    pub fn write(&mut self, text: impl Display, at: Vec2, lettering: Lettering) -> f32 {
        let mut words = std::mem::take(&mut self.scratch.words);
        words.clear();
        // Writing to a `String` cannot fail.
        let _ = write!(words, "{text}");

        let Measure { font, size, room } = self.measure(lettering);
        let ems = font.width(&words);
        let size = size.min(room / ems);
        let indent = lettering.indent(ems);
        let capitals = Rect::new(at.x - indent * size, at.y - BASELINE * size, ems * size, 2.0 * BASELINE * size);
        self.note_words(&words, capitals, size, lettering.colour, lettering.rimmed);
        let mut layer = |sprite: fn(&Glyph) -> Option<Sprite>, drop: f32, colour: Colour| {
            for (x, sprite) in font.set(&words).filter_map(|(x, glyph)| Some((x, sprite(glyph)?))) {
                self.tinted(sprite, Place::at(at + Vec2::new(x - indent, BASELINE + drop) * size).scaled(size), colour);
            }
        };
        if lettering.rimmed {
            layer(|glyph| glyph.rim, DROP, colour::INK);
            layer(|glyph| glyph.rim, 0.0, colour::INK);
        }
        layer(|glyph| glyph.face, 0.0, lettering.colour);
        self.scratch.words = words;
        ems * size
    }

    /// Writes lines no wider than `width`, the first at `at`.
    pub fn paragraph(&mut self, text: &str, at: Vec2, width: f32, lettering: Lettering) {
        let measure = self.measure(lettering);
        for (row, line) in measure.lines(text, width).enumerate() {
            self.write(line, at + Vec2::Y * measure.line_height() * row as f32, lettering.fitted(width));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_breaks_at_a_slash_and_a_fraction_does_not() {
        let measure = Lettering::plain(16.0, crate::paint::colour::INK).measure(TextSize::Usual);
        assert_eq!(measure.lines("files/touches (1/3)", 1.0).collect::<Vec<_>>(), ["files", "/touches", "(1/3)"]);
    }
}
