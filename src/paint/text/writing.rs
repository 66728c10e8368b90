//! Writing words on the canvas.

use super::measure::{BASELINE, DROP, Line};
use super::{Lettering, Measure};
use crate::geometry::Rect;
use crate::language::Say;
use crate::paint::{Canvas, Colour, Demand, Place, colour};
use glam::{Vec2, vec2};
use std::ops::Range;

/// Words at these scales are popping up or bouncing, so they use the glyphs that they will have at rest.
const SWELLING: [Range<f32>; 2] = [0.0..0.4, 0.8..1.2];

impl Canvas<'_> {
    pub fn measure(&self, lettering: Lettering) -> Measure {
        lettering.measure(self.text_settings)
    }

    /// Writes a label, with the middle of its capitals at the height of `at`. Returns its width.
    pub fn write(&mut self, words: impl Say, at: Vec2, lettering: Lettering) -> f32 {
        self.write_label(&words, at, self.measure(lettering))
    }

    /// Writes lines no wider than `width`, the first at `at`. Returns their height.
    pub fn paragraph(&mut self, words: impl Say, at: Vec2, width: f32, lettering: Lettering) -> f32 {
        self.write_paragraph(&words, at, width, self.measure(lettering))
    }

    /// Writes a paragraph from the top of a box, and keeps it inside.
    pub fn paragraph_in(&mut self, words: impl Say, room: Rect, lettering: Lettering) {
        let measure = self.measure(lettering).filling(&words, room.size());
        let at = room.at(lettering.align.across(), 0.0) + Vec2::Y * measure.line_height() / 2.0;
        self.write_paragraph(&words, at, room.width(), measure);
    }

    /// Makes the glyphs of words without a rim ahead, and draws nothing.
    pub fn prefetch_words(&mut self, words: impl Say, lettering: Lettering) {
        let measure = self.measure(lettering);
        measure.with_shaped(&words, |shaped| {
            for line in measure.fit(shaped) {
                let pixels_per_em = self.pixels_per_em(&line, self.pixels_per_unit() * line.em.y);
                line.glyphs(false).for_each(|(glyph, ink, _)| _ = self.atlas.glyph(glyph, ink, pixels_per_em));
            }
        });
    }

    fn write_paragraph(&mut self, words: &dyn Say, at: Vec2, width: f32, measure: Measure) -> f32 {
        measure.with_shaped(words, |shaped| {
            let mut height = 0.0;
            for line in measure.paragraph_lines(shaped, width) {
                self.write_lines(&[line], at, measure.lettering);
                height += measure.line_height();
            }
            height
        })
    }

    fn write_label(&mut self, words: &dyn Say, at: Vec2, measure: Measure) -> f32 {
        measure.with_shaped(words, |shaped| {
            let lines = measure.fit(shaped);
            self.write_lines(&lines, at, measure.lettering);
            lines.iter().map(Line::width).fold(0.0, f32::max)
        })
    }

    fn write_lines(&mut self, lines: &[Line<'_>], at: Vec2, Lettering { colour, rimmed, .. }: Lettering) {
        for line in lines {
            let middle = at + line.start + Vec2::X * line.width() / 2.0;
            let capitals = Rect::around(middle, vec2(line.width(), 2.0 * BASELINE * line.em.y));
            self.note_words(line.shaped.text, capitals, line.em.y, colour, rimmed);
        }
        // A rehearsal makes no glyphs, since they would take the room of those that can be seen.
        if self.demand != Demand::Now {
            return;
        }
        let layers = [(true, DROP, colour::INK), (true, 0.0, colour::INK), (false, 0.0, colour)];
        for (is_rim, drop, tint) in layers.into_iter().filter(|&(is_rim, ..)| rimmed || !is_rim) {
            for line in lines {
                let place = Place::at(at + line.start + Vec2::Y * drop * line.em.y).stretched(line.em.x, line.em.y);
                self.within(place, |canvas| canvas.stamp_glyphs(line, is_rim, tint));
            }
        }
    }

    /// Returns the size to make a line's glyphs at, given the size that it is seen at now.
    fn pixels_per_em(&self, line: &Line<'_>, seen: f32) -> f32 {
        let at_rest = line.em.y * self.zoom * self.picture.scale;
        if SWELLING.iter().any(|scales| scales.contains(&(seen / at_rest))) { at_rest } else { seen }
    }

    fn stamp_glyphs(&mut self, line: &Line<'_>, is_rim: bool, tint: Colour) {
        let pixels_per_em = self.pixels_per_em(line, self.pixels_per_unit());
        for (glyph, ink, at) in line.glyphs(is_rim) {
            if let Some(region) = self.atlas.glyph(glyph, ink, pixels_per_em) {
                self.stamp(region.moved(at), self.transform, tint);
            }
        }
    }
}
