//! The strip of the texture that glyphs are drawn into as they are first written, each at about the size that it is seen.
//!
//! Nothing leaves it until it is full. It is then emptied, and the picture is drawn again. If one picture's glyphs do not
//! fit even then, they are all made less sharp until they do.

use super::Patch;
use super::slot::Region;
use crate::geometry::Rect;
use crate::paint::corners::Corners;
use crate::paint::font::Glyph;
use glam::UVec2;
use resvg::tiny_skia::Pixmap;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// The sizes that a glyph may be made at, in texels to the em. Words that are larger than the last are enlarged.
const SIZES: [f32; 8] = [12.0, 17.0, 24.0, 34.0, 48.0, 68.0, 96.0, 136.0];
/// The largest size at which a rim is as sharp as its glyph.
const SMALL_RIM: usize = 4;
/// A glyph's clear margin, in texels. Its outer texel is never drawn, so its neighbours are never sampled.
const MARGIN: u32 = 2;
/// Room for this many glyphs is set aside, so that a new one allocates nothing.
const MAX_GLYPHS: usize = 1500;
/// A shelf's height is a multiple of this.
const SHELF_STEP: u32 = 8;
/// The strip is low and wide, so its shelves stand in columns. Otherwise a few tall glyphs would take all its height.
const COLUMNS: usize = 8;

pub(super) struct GlyphStrip {
    corner: UVec2,
    size: UVec2,
    shelves: Vec<Shelf>,
    /// The height that the shelves take in each column.
    stacks: [u32; COLUMNS],
    /// The glyphs in the order that they came, and the place of each in that list by its size.
    entries: Vec<Entry>,
    places: FxHashMap<(Glyph, usize), usize>,
    /// How many times it has been emptied.
    turns: u64,
    /// How many sizes smaller than they are seen its glyphs are made.
    blur: usize,
    is_full: bool,
}

#[derive(Clone, Copy)]
struct Shelf {
    /// Where its free room starts.
    free: UVec2,
    width_left: u32,
    height: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    glyph: Glyph,
    ink: Rect,
    texels_per_em: f32,
    at: UVec2,
}

impl Clone for GlyphStrip {
    /// Returns an empty strip in the same place, since a copy would not keep the room that is set aside.
    fn clone(&self) -> Self {
        Self::new(self.corner, self.size)
    }
}

impl GlyphStrip {
    pub fn new(corner: UVec2, size: UVec2) -> Self {
        let (entries, places) =
            (Vec::with_capacity(MAX_GLYPHS), FxHashMap::with_capacity_and_hasher(MAX_GLYPHS, FxBuildHasher));
        let shelves = Vec::with_capacity(COLUMNS * (size.y / SHELF_STEP) as usize);
        Self { corner, size, shelves, stacks: [0; COLUMNS], entries, places, turns: 0, blur: 0, is_full: false }
    }

    /// Returns a glyph's region, in ems, and gives it one if it has none. There is none if the strip is full.
    pub fn region(&mut self, glyph: Glyph, ink: Rect, pixels_per_em: f32) -> Option<Region> {
        let sharp = SIZES.partition_point(|&size| size < pixels_per_em * 0.97).min(SIZES.len() - 1);
        // A rim is a fat, round shape, so it bears enlarging.
        let size = sharp.saturating_sub(self.blur + usize::from(glyph.is_rim && sharp > SMALL_RIM));
        // No other size will do, so that a picture does not depend on those before it.
        if let Some(&index) = self.places.get(&(glyph, size)) {
            return Some(self.entries[index].region());
        }
        let mut entry = Entry { glyph, ink, texels_per_em: SIZES[size], at: UVec2::ZERO };
        let room = self.allocate(entry.texels()).filter(|_| self.entries.len() < MAX_GLYPHS);
        self.is_full |= room.is_none();
        entry.at = self.corner + room?;
        self.places.insert((glyph, size), self.entries.len());
        self.entries.push(entry);
        Some(entry.region())
    }

    /// Finds room on the lowest shelf that is tall enough, or on a new one if that would waste much.
    fn allocate(&mut self, texels: UVec2) -> Option<UVec2> {
        let (width, height) = (self.size.x / COLUMNS as u32, texels.y.next_multiple_of(SHELF_STEP));
        let has_room = |shelf: &Shelf| shelf.height >= height && shelf.width_left >= texels.x;
        let lowest = self.shelves.iter().copied().filter(has_room).map(|shelf| shelf.height).min();
        if lowest.is_none_or(|lowest| lowest > height * 5 / 4)
            && let Some(column) = self.stacks.iter().position(|stack| stack + height <= self.size.y)
        {
            let free = UVec2::new(column as u32 * width, self.stacks[column]);
            self.shelves.push(Shelf { free, width_left: width, height });
            self.stacks[column] += height;
        }
        let shelf = self.shelves.iter_mut().filter(|shelf| has_room(shelf)).min_by_key(|shelf| shelf.height)?;
        (shelf.free.x, shelf.width_left) = (shelf.free.x + texels.x, shelf.width_left - texels.x);
        Some(shelf.free - UVec2::X * texels.x)
    }

    /// Empties the strip if the last picture lacked a glyph for want of room, and returns whether to draw it again.
    /// `tries` counts how many times it has been drawn again already.
    pub fn make_room(&mut self, tries: usize) -> bool {
        if !std::mem::take(&mut self.is_full) || tries == SIZES.len() {
            return false;
        }
        (self.turns, self.blur, self.stacks) = (self.turns + 1, tries, [0; COLUMNS]);
        self.shelves.clear();
        self.entries.clear();
        self.places.clear();
        true
    }

    /// Returns how many times it has been emptied, and the glyphs that it has been given since.
    pub fn contents(&self) -> (u64, &[Entry]) {
        (self.turns, &self.entries)
    }
}

impl Entry {
    fn texels(&self) -> UVec2 {
        (self.ink.size() * self.texels_per_em).ceil().as_uvec2() + 2 * MARGIN
    }

    fn region(&self) -> Region {
        let bounds = self.ink.grown((MARGIN - 1) as f32 / self.texels_per_em);
        let (place, texels_per_unit) = (self.at.as_vec2() + 1.0, self.texels_per_em);
        Region { bounds, drawing: self.ink, inked: bounds, corners: Corners::default(), place, texels_per_unit }
    }

    pub fn rasterise(&self) -> Patch {
        let size = self.texels();
        let mut pixmap = Pixmap::new(size.x, size.y).expect("a glyph has a margin");
        if let Some(source) = self.glyph.source() {
            let origin = self.ink.min - MARGIN as f32 / self.texels_per_em;
            source.rasterise(origin, self.texels_per_em, &mut pixmap.as_mut());
        }
        Patch { at: self.at, size, pixels: pixmap.take() }
    }
}
