//! Fredoka's glyphs as sprite sources, with their advances and kerning. Lengths are in ems.

use super::Sprite;
use super::source::SpriteSource;
use resvg::tiny_skia::PathBuilder;
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder, Tag};

/// What the game can write beyond printable ASCII.
const EXTRAS: [char; 2] = ['×', '·'];
/// Only the names of files and of players' own levels have these, so they are made when they are first drawn.
const RARE: &str = "#$&*<=>@[\\]^_`{|}~";
/// The width of the ink round a heading, in ems.
const RIM: f32 = 0.105;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weight {
    SemiBold,
    /// The weight for numbers and headings. Only this has a rim.
    Bold,
}

pub(super) struct Glyph {
    pub advance: f32,
    /// The glyph's own shape, or `None` for a space.
    pub face: Option<Sprite>,
    pub rim: Option<Sprite>,
}

pub(super) struct Font {
    glyphs: Vec<Glyph>,
    /// The kerning of each pair, indexed by its first glyph and then its second.
    kerning: Vec<Vec<f32>>,
}

impl Font {
    /// Reads the font of one weight, and adds its glyphs to `sources`.
    pub(super) fn read(weight: Weight, sources: &mut Vec<SpriteSource>) -> Self {
        let (bytes, largest_size): (&[u8], f32) = match weight {
            Weight::SemiBold => (include_bytes!("../../assets/font/Fredoka-SemiBold.ttf"), 32.0),
            Weight::Bold => (include_bytes!("../../assets/font/Fredoka-Bold.ttf"), 46.0),
        };
        let face = Face::parse(bytes, 0).expect("the embedded font is valid");
        let em = f32::from(face.units_per_em());
        let characters = (' '..='~').chain(EXTRAS);
        let ids: Vec<GlyphId> = characters.clone().map(|c| face.glyph_index(c).unwrap_or_default()).collect();

        let glyph = |(character, &id): (char, &GlyphId)| {
            let mut pen = GlyphPen { path: PathBuilder::new(), em };
            face.outline_glyph(id, &mut pen);
            let path = pen.path.finish();
            let mut add = |rim: f32, largest: f32| {
                let mut source = SpriteSource::shape(path.clone()?, rim, largest);
                source.is_scenery = RARE.contains(character);
                sources.push(source);
                Some(Sprite(sources.len() - 1))
            };
            Glyph {
                advance: f32::from(face.glyph_hor_advance(id).unwrap_or(0)) / em,
                face: add(0.0, largest_size),
                // A rim is a fat, round shape, so it bears enlarging.
                rim: if weight == Weight::Bold { add(RIM, largest_size * 0.75) } else { None },
            }
        };
        let glyphs = characters.zip(&ids).map(glyph).collect();
        let tables = pair_tables(&face);
        // Fredoka's space is so narrow that, kerned, it runs words together.
        let kern = |first: GlyphId, second: GlyphId| {
            let tables = if first == ids[0] || second == ids[0] { &[] } else { &tables[..] };
            f32::from(tables.iter().find_map(|table| adjustment(table, first, second)).unwrap_or(0)) / em
        };
        Self {
            glyphs,
            kerning: ids.iter().map(|&first| ids.iter().map(|&second| kern(first, second)).collect()).collect(),
        }
    }

    /// Returns each glyph of `text`, with the distance from the text's start to its own.
    pub(super) fn set(&self, text: &str) -> impl Iterator<Item = (f32, &Glyph)> {
        text.chars().map(index_of).scan((0.0, None), |(x, previous): &mut (f32, Option<usize>), index| {
            *x += previous.map_or(0.0, |previous| self.glyphs[previous].advance + self.kerning[previous][index]);
            *previous = Some(index);
            Some((*x, &self.glyphs[index]))
        })
    }

    pub(super) fn width(&self, text: &str) -> f32 {
        self.set(text).last().map_or(0.0, |(x, glyph)| x + glyph.advance)
    }
}

fn index_of(character: char) -> usize {
    let ascii = |character: char| character as usize - ' ' as usize;
    match character {
        ' '..='~' => ascii(character),
        _ => EXTRAS.iter().position(|&extra| extra == character).map_or(ascii('?'), |extra| ascii('~') + 1 + extra),
    }
}

/// Finds the tables of kerning pairs. Fredoka keeps its kerning in GPOS alone, which the small font crates do not read.
fn pair_tables<'a>(face: &Face<'a>) -> Vec<PairAdjustment<'a>> {
    let Some(gpos) = face.tables().gpos else { return Vec::new() };
    let lookups = gpos.features.find(Tag::from_bytes(b"kern")).into_iter().flat_map(|kern| kern.lookup_indices);
    let subtables = lookups.filter_map(|index| gpos.lookups.get(index)).flat_map(|lookup| lookup.subtables.into_iter());
    subtables
        .filter_map(|table| if let PositioningSubtable::Pair(pairs) = table { Some(pairs) } else { None })
        .collect()
}

fn adjustment(table: &PairAdjustment<'_>, first: GlyphId, second: GlyphId) -> Option<i16> {
    let covered = table.coverage().get(first)?;
    let (of_first, _) = match table {
        PairAdjustment::Format1 { sets, .. } => sets.get(covered)?.get(second)?,
        PairAdjustment::Format2 { classes, matrix, .. } => matrix.get((classes.0.get(first), classes.1.get(second)))?,
    };
    Some(of_first.x_advance)
}

/// Turns a font's outline, whose y runs up, into a path in ems.
struct GlyphPen {
    path: PathBuilder,
    em: f32,
}

impl OutlineBuilder for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(x / self.em, -y / self.em);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(x / self.em, -y / self.em);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(x1 / self.em, -y1 / self.em, x / self.em, -y / self.em);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let em = self.em;
        self.path.cubic_to(x1 / em, -y1 / em, x2 / em, -y2 / em, x / em, -y / em);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use crate::paint::art::catalogue;

    #[test]
    fn pairs_are_kerned() {
        let font = &catalogue().semi_bold;
        assert!(font.width("To") < font.width("T") + font.width("o") - 0.01);
    }

    #[test]
    fn every_word_of_the_game_has_its_glyphs() {
        let text = include_str!("../../assets/text.ron");
        assert_eq!(text.chars().find(|c| !c.is_ascii() && !super::EXTRAS.contains(c)), None);
    }
}
