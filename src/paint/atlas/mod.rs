//! Where each sprite lies among the game's texels, and which sprites they must hold.
//!
//! Scenery shares a strip at the top, which holds only what the screens of the moment draw, and glyphs share one at the
//! bottom. The other sprites are permanent: they are made behind the loading dial, and never move. No pixels are kept here.
//! Each real texture follows the atlas by its own [`Uploads`].

mod demand;
mod glyphs;
mod patch;
mod scenery;
mod slot;
#[cfg(test)]
mod tests;
mod uploads;

pub use demand::{Demand, Demands};
pub use patch::Patch;
pub(super) use slot::Region;
pub use uploads::Uploads;

use super::Sprite;
use super::art::catalogue;
use super::font::Glyph;
use crate::geometry::Rect;
use glam::{UVec2, Vec2};
use glyphs::GlyphStrip;
use guillotiere::{AtlasAllocator, size2};
use scenery::SceneryCache;
use slot::{SIZES, Slot};
use std::cmp::Reverse;
use std::sync::LazyLock;

/// The texture's width and its greatest height, in texels. Every phone that we support takes a texture this large.
const SIDE: u32 = 4096;
/// The height of the scenery's strip, in points. No piece of scenery may be taller.
const SCENERY_HEIGHT: f32 = 250.0;
/// The height of the glyphs' strip, in points. It holds the fullest page of Chinese at full sharpness.
const GLYPHS_HEIGHT: f32 = 144.0;
/// How far a stand-in may be enlarged. A tablet's field and an animal's leap stay within it, so play makes no art.
const MOST_ENLARGEMENT: f32 = 1.3;

#[derive(Clone)]
pub struct Atlas {
    size: UVec2,
    art_rows: u32,
    slots: Vec<Slot>,
    /// The permanent sprites, in the order that they load. Making one is a job.
    permanent: Vec<usize>,
    scenery: SceneryCache,
    glyphs: GlyphStrip,
    work_asked: u64,
    /// A texel that is always clear.
    clear: Vec2,
}

impl Atlas {
    /// Returns an empty atlas for a screen of `density` pixels per point. The atlas's own density is at least 2, so
    /// that a desktop window can be enlarged without a reload, and at most 3.
    pub fn for_density(density: f32) -> Self {
        static ATLASES: [LazyLock<Atlas>; 2] = [LazyLock::new(|| Atlas::new(2.0)), LazyLock::new(|| Atlas::new(3.0))];
        Self::clone(&ATLASES[usize::from(density > 2.2)])
    }

    /// Packs an atlas that comes as near to `density` as the texture has room for.
    fn new(density: f32) -> Self {
        let densities = std::iter::successors(Some(density), |density| Some(density * 0.97));
        densities.take(50).find_map(Self::packed).expect("the art fits the atlas")
    }

    fn packed(density: f32) -> Option<Self> {
        let mut slots: Vec<Slot> = catalogue().sources.iter().map(|source| Slot::new(source, density)).collect();
        let permanent: Vec<usize> = (0..slots.len()).filter(|&sprite| !slots[sprite].source.is_scenery).collect();
        let mut wanted: Vec<(usize, usize)> =
            permanent.iter().flat_map(|&sprite| (0..SIZES).map(move |size| (sprite, size))).collect();
        wanted.sort_by_key(|&(sprite, size)| Reverse(slots[sprite].texels.y >> size));

        let strip = UVec2::new(SIDE, (SCENERY_HEIGHT * density) as u32);
        let glyph_strip = UVec2::new(SIDE, (GLYPHS_HEIGHT * density) as u32);
        let art_rows = pack_below(strip.y, &mut slots, &wanted)?;
        let clear = slots[Sprite::SOLID.0].places?[0].as_vec2() + 0.5;
        let scenery = SceneryCache::new(&slots, strip);
        let glyphs = GlyphStrip::new(UVec2::new(0, art_rows), glyph_strip);
        Some(Self {
            size: UVec2::new(SIDE, art_rows + glyph_strip.y),
            art_rows,
            slots,
            permanent,
            scenery,
            glyphs,
            work_asked: 0,
            clear,
        })
    }

    /// Returns its size in texels. Two atlases of one size can share their textures.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Returns the memory that its texels take on a GPU, where a glyph's have one byte each.
    pub fn bytes(&self) -> u32 {
        self.size.x * (4 * self.art_rows + (self.size.y - self.art_rows))
    }

    /// Returns how many rows lie above the glyphs' strip.
    pub fn art_rows(&self) -> u32 {
        self.art_rows
    }

    pub fn sprite_count(&self) -> usize {
        self.slots.len()
    }

    pub fn job_count(&self) -> usize {
        self.permanent.len()
    }

    /// Returns how many of the jobs the loading screen needs for itself.
    pub fn first_needed(&self) -> usize {
        self.permanent.partition_point(|&sprite| sprite < catalogue().first_needed)
    }

    /// Returns a measure of the work of a job: its texels, and something for starting.
    pub fn cost(&self, job: usize) -> u32 {
        let slot = &self.slots[self.permanent[job]];
        slot.band_cost() * slot.band_count()
    }

    /// Makes the sprites of the first `count` jobs due in the texture.
    pub fn make_first(&mut self, count: usize) {
        for &sprite in self.permanent.iter().take(count) {
            let slot = &mut self.slots[sprite];
            self.work_asked += u64::from((slot.band_count() - slot.bands_due) * slot.band_cost());
            slot.bands_due = slot.band_count();
        }
    }

    /// Takes in the scenery that a frame asked for. If this returns true, the frame's picture used scenery that had no
    /// place yet, and must be drawn again.
    #[must_use]
    pub fn hold(&mut self, demands: &Demands) -> bool {
        if self.scenery.is_ready(&self.slots, demands) {
            return false;
        }
        let has_moved = self.scenery.make_room(&mut self.slots, demands);
        self.work_asked += u64::from(self.scenery.schedule(&mut self.slots, demands));
        has_moved
    }

    /// Returns whether the last picture lacked room for a glyph, and must be drawn again now that there is some. `tries`
    /// counts how many times it has been drawn again already.
    #[must_use]
    pub fn make_room_for_glyphs(&mut self, tries: usize) -> bool {
        self.glyphs.make_room(tries)
    }

    /// Returns how many times the glyphs' strip has been emptied, and how many it has been given since.
    pub fn glyphs_made(&self) -> (u64, usize) {
        let (turns, entries) = self.glyphs.contents();
        (turns, entries.len())
    }

    /// Returns the region of a glyph whose ink fills this box, for drawing at `pixels_per_em`.
    pub(super) fn glyph(&mut self, glyph: Glyph, ink: Rect, pixels_per_em: f32) -> Option<Region> {
        self.glyphs.region(glyph, ink, pixels_per_em)
    }

    /// Returns all the work on sprites that has fallen due so far, in the measure of [`Atlas::cost`].
    pub fn work_asked(&self) -> u64 {
        self.work_asked
    }

    /// Returns a count that changes whenever the region of any sprite does.
    pub(super) fn scenery_moves(&self) -> u64 {
        self.scenery.moves
    }

    /// Returns a disc that is sharp at a radius of so many pixels, if there is one as large.
    pub(super) fn disc(&self, radius: f32) -> Option<Region> {
        let disc = Sprite::DISCS.into_iter().find(|disc| self.slots[disc.0].texels_per_unit >= radius)?;
        Some(self.region(disc, radius))
    }

    /// Returns the sprite's stand-in if that is sharp enough at `pixels_per_unit`, and otherwise the sprite itself.
    #[inline]
    pub(super) fn cheapest(&self, sprite: Sprite, pixels_per_unit: f32) -> Sprite {
        let is_sharp = |&copy: &usize| self.slots[copy].texels_per_unit * MOST_ENLARGEMENT >= pixels_per_unit;
        self.slots[sprite.0].source.stand_in.filter(is_sharp).map_or(sprite, Sprite)
    }

    /// Returns the best size of a sprite for drawing at `pixels_per_unit`.
    #[inline]
    pub(super) fn region(&self, sprite: Sprite, pixels_per_unit: f32) -> Region {
        self.slots[sprite.0].region(pixels_per_unit, self.clear)
    }
}

/// Gives each wanted size of each sprite its place from the row `top` down. Returns the row after the last that they
/// take, or `None` if they do not fit.
fn pack_below(top: u32, slots: &mut [Slot], wanted: &[(usize, usize)]) -> Option<u32> {
    // The allocator scatters over all the room that it has, so it is given little more than the sprites' own area.
    let area: i32 = wanted.iter().map(|&(sprite, size)| slots[sprite].room(size).area()).sum();
    (top + area as u32 / SIDE * 21 / 20..=SIDE).step_by(16).find(|&bottom| {
        let mut allocator = AtlasAllocator::new(size2(SIDE as i32, (bottom - top) as i32));
        wanted.iter().all(|&(sprite, size)| {
            let Some(room) = allocator.allocate(slots[sprite].room(size)) else { return false };
            let corner = room.rectangle.min;
            slots[sprite].places.get_or_insert_default()[size] = UVec2::new(corner.x as u32, top + corner.y as u32);
            true
        })
    })
}
