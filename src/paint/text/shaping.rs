//! Turns words into glyphs with harfrust, and remembers the result. Lengths are in ems.
//!
//! Layouts measure words where there is no canvas, so each thread keeps a shaper of its own. It changes no result, and
//! its room is set aside at the start, so that new words in mid-play allocate nothing.

use crate::geometry::Rect;
use crate::language::{Language, Say};
use crate::paint::font::{FontId, Glyph, Weight};
use glam::{Vec2, vec2};
use harfrust::{Buffer, Direction, GlyphId, ShapeOptions, ShaperFont};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::cell::RefCell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

/// When the shaper holds this many texts or glyphs, it forgets them all. The fullest screen has a quarter as many.
const MAX_TEXTS: usize = 512;
const MAX_GLYPHS: usize = 8192;
/// The longest text that has room set aside, in bytes.
const USUAL_LENGTH: usize = 512;

#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub glyph: Glyph,
    /// The start of its baseline, from the start of the text's.
    pub at: Vec2,
    /// The box round its ink, about that point. A space has none.
    pub ink: Option<Rect>,
    /// Where its characters start in the text.
    pub byte: u32,
}

/// A text, or a part of one, as one line.
#[derive(Clone, Copy)]
pub(super) struct Shaped<'a> {
    pub text: &'a str,
    pub glyphs: &'a [Placed],
    /// Where it starts in the whole text, in bytes and along the line.
    first_byte: usize,
    pub start: f32,
    pub width: f32,
}

impl Shaped<'_> {
    /// Returns the part in this range of bytes, without any spaces at its end.
    pub fn part(self, bytes: Range<usize>) -> Self {
        let (text, first_byte) = (self.text[bytes.clone()].trim_end(), self.first_byte + bytes.start);
        let [first, end] = [first_byte, first_byte + text.len()]
            .map(|byte| self.glyphs.partition_point(|it| (it.byte as usize) < byte));
        let [start, stop] = [first, end].map(|at| self.glyphs.get(at).map_or(self.start + self.width, |it| it.at.x));
        Self { text, glyphs: &self.glyphs[first..end], first_byte, start, width: (stop - start).max(0.0) }
    }
}

struct Shaper {
    fonts: Vec<(FontId, ShaperFont<'static, 'static>)>,
    buffer: Buffer,
    words: String,
    glyphs: Vec<Placed>,
    /// The glyphs and the width of each text, by a hash of it, its weight and its language.
    known: FxHashMap<u64, (Range<usize>, f32)>,
}

/// Says some words, shapes them as one line, and lends the result. `look` must not shape anything itself.
pub(super) fn with_shaped<T>(
    words: &dyn Say,
    weight: Weight,
    language: Language,
    look: impl FnOnce(Shaped<'_>) -> T,
) -> T {
    thread_local!(static SHAPER: RefCell<Shaper> = RefCell::new(Shaper::new()));
    SHAPER.with_borrow_mut(|shaper| look(shaper.shape(words, weight, language)))
}

/// Returns the characters of a text that no font has, each of which would show as a box.
pub fn boxed_characters(text: &str, language: Language) -> String {
    let boxed = |shaped: Shaped<'_>| {
        let boxes = shaped.glyphs.iter().filter(|placed| placed.glyph.is_box());
        boxes.filter_map(|placed| shaped.text[placed.byte as usize..].chars().next()).collect::<String>()
    };
    [Weight::Plain, Weight::Bold].map(|weight| with_shaped(&text, weight, language, boxed)).concat()
}

impl Shaper {
    fn new() -> Self {
        let mut buffer = Buffer::new();
        buffer.reserve(USUAL_LENGTH);
        Self {
            fonts: FontId::all().map(|id| (id, ShaperFont::new(&id.get().face))).collect(),
            buffer,
            words: String::with_capacity(USUAL_LENGTH),
            glyphs: Vec::with_capacity(MAX_GLYPHS + USUAL_LENGTH),
            known: FxHashMap::with_capacity_and_hasher(MAX_TEXTS, FxBuildHasher),
        }
    }

    fn shape(&mut self, words: &dyn Say, weight: Weight, language: Language) -> Shaped<'_> {
        self.words.clear();
        // Writing to a `String` cannot fail.
        let _ = words.say(language, &mut self.words);
        let key = BuildHasherDefault::<DefaultHasher>::new().hash_one((&self.words, weight, language));
        let (glyphs, width) = self.known.get(&key).cloned().unwrap_or_else(|| {
            if self.known.len() >= MAX_TEXTS || self.glyphs.len() >= MAX_GLYPHS {
                self.known.clear();
                self.glyphs.clear();
            }
            let (first, width) = (self.glyphs.len(), self.add_words(weight, language));
            self.known.insert(key, (first..self.glyphs.len(), width));
            (first..self.glyphs.len(), width)
        });
        Shaped { text: &self.words, glyphs: &self.glyphs[glyphs], first_byte: 0, start: 0.0, width }
    }

    /// Adds the glyphs of the words, a run of one font at a time, and returns their width. A space is a run by itself,
    /// since Fredoka's is so narrow that, kerned, it would run words together.
    fn add_words(&mut self, weight: Weight, language: Language) -> f32 {
        let words = std::mem::take(&mut self.words);
        let (mut width, mut run) = (0.0, (FontId::fredoka(weight), true));
        for (byte, character) in words.char_indices() {
            let is_space = character.is_whitespace();
            // What no font has stays with the letter before it, which may take it as an accent.
            let font =
                if is_space { Some(FontId::fredoka(weight)) } else { FontId::writing(character, weight, language) };
            let next = (font.unwrap_or(run.0), is_space);
            if next != run {
                width = self.add_run(run.0, weight, width);
                run = next;
            }
            self.buffer.push(if is_space && character.is_control() { ' ' } else { character }.into(), byte as u32);
        }
        self.words = words;
        self.add_run(run.0, weight, width)
    }

    /// Adds the glyphs of the characters in the buffer from `across` on, and returns where they end.
    fn add_run(&mut self, id: FontId, weight: Weight, mut across: f32) -> f32 {
        let face = |id: FontId| &self.fonts.iter().find(|(other, _)| *other == id).expect("every font is open").1;
        self.buffer.set_direction(Direction::LeftToRight);
        self.buffer.set_script(id.get().plan.script());
        let outcome = harfrust::shape(face(id), &mut self.buffer, ShapeOptions::new().plan(Some(&id.get().plan)));
        for (info, position) in self.buffer.glyph_infos().iter().zip(self.buffer.glyph_positions()) {
            // Every font's missing characters are Fredoka's box.
            let is_box = info.glyph_id == 0 || outcome.is_err();
            let (id, glyph) = if is_box { (FontId::fredoka(weight), 0) } else { (id, info.glyph_id as u16) };
            let (font, scale) = (id.get(), vec2(1.0, -1.0) * id.get().unit());
            let ink = face(id).glyph_extents(GlyphId::from(glyph)).filter(|ink| ink.width != 0).map(|ink| {
                let corner = vec2(ink.x_bearing as f32, ink.y_bearing as f32) * scale;
                Rect { min: corner, max: corner + vec2(ink.width as f32, ink.height as f32) * scale }
                    .grown(font.thickening)
            });
            let at = Vec2::X * across + vec2(position.x_offset as f32, position.y_offset as f32) * scale;
            self.glyphs.push(Placed { glyph: Glyph::new(id, glyph), at, ink, byte: info.cluster });
            across +=
                scale.x * if is_box { face(id).glyph_h_advance(GlyphId::NOTDEF) } else { position.x_advance } as f32;
        }
        self.buffer.clear();
        across
    }
}
