//! The fonts that the languages bring, and the outlines of their glyphs. Lengths are in ems.

use super::source::SpriteSource;
use crate::geometry::Rect;
use crate::language::{Language, Msg};
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use harfrust::{Buffer, Direction, GlyphId, ShapePlan};
use resvg::tiny_skia::{PathBuilder, Transform};
use std::sync::LazyLock;

/// The width of the ink round a heading.
const RIM: f32 = 0.105;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Plain,
    /// The weight for numbers and headings.
    Bold,
}

pub struct Font {
    pub face: harfrust::Font,
    /// How to shape the script of the language that brought it.
    pub plan: ShapePlan,
    language: Language,
    weight: Weight,
    /// How far its outlines are grown all round.
    pub thickening: f32,
}

/// A place among [`fonts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FontId(u8);

/// Returns both weights of every typeface, Fredoka first. All are opened together, so that none is opened during play.
fn fonts() -> &'static [Font] {
    static FONTS: LazyLock<Vec<Font>> = LazyLock::new(|| {
        let both = |language| [Weight::Plain, Weight::Bold].map(|weight| Font::of(language, weight));
        Language::all().flat_map(both).flatten().collect()
    });
    &FONTS
}

impl Font {
    fn of(language: Language, weight: Weight) -> Option<Self> {
        let typeface = language.typeface()?;
        let bytes = typeface.bold.filter(|_| weight == Weight::Bold).unwrap_or(typeface.plain);
        let face = harfrust::Font::new(bytes, 0).expect("built with a valid font");
        let mut name = Buffer::new();
        name.push_str(Msg::LanguageName.text(language));
        name.guess_segment_properties();
        let plan = ShapePlan::new(&face, Direction::LeftToRight, name.script(), None, &[]);
        Some(Self { face, plan, language, weight, thickening: typeface.recipe().thicken[weight as usize] })
    }

    /// Returns the length of one of the font's own units.
    pub fn unit(&self) -> f32 {
        1.0 / f32::from(self.face.units_per_em())
    }
}

impl FontId {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..fonts().len() as u8).map(Self)
    }

    pub fn fredoka(weight: Weight) -> Self {
        Self(weight as u8)
    }

    /// Returns the font that writes a character: the language's own, then Fredoka, and then any other that has it.
    pub fn writing(character: char, weight: Weight, language: Language) -> Option<Self> {
        let has_it = |id: &Self| id.get().weight == weight && id.get().face.charmap().map_unicode(character).is_some();
        Self::all().filter(|id| id.get().language == language).chain(Self::all()).find(has_it)
    }

    pub fn get(self) -> &'static Font {
        &fonts()[usize::from(self.0)]
    }
}

/// One shape that can be drawn: a glyph of a font, or the rim of ink round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    font: FontId,
    id: u16,
    pub is_rim: bool,
}

impl Glyph {
    pub fn new(font: FontId, id: u16) -> Self {
        Self { font, id, is_rim: false }
    }

    pub fn is_box(self) -> bool {
        self.id == 0
    }

    /// Returns the rim of this glyph and the box round its ink, given those of the glyph itself.
    pub fn rim(self, ink: Rect) -> (Self, Rect) {
        (Self { is_rim: true, ..self }, ink.grown(RIM))
    }

    /// Returns its drawing, about the start of its baseline. A space has none.
    pub fn source(self) -> Option<SpriteSource> {
        let (font, mut pen) = (self.font.get(), Pen(PathBuilder::new()));
        let outline = font.face.outline_glyphs().get(GlyphId::from(self.id))?;
        outline.draw(&DrawOptions::new(), DrawMemory::default(), &mut pen).ok()?;
        // A font's y runs up.
        let path = pen.0.finish()?.transform(Transform::from_scale(font.unit(), -font.unit()))?;
        Some(SpriteSource::shape(path, font.thickening + if self.is_rim { RIM } else { 0.0 }, 1.0))
    }
}

struct Pen(PathBuilder);

impl PathSink for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
