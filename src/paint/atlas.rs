//! Where each sprite lies in the game's one texture, and the pixels that go there.
//!
//! Every sprite is kept at full, half and quarter size, and drawn from the nearest that is large
//! enough. That gives what mipmaps would, without asking a phone's driver to rebuild them for the
//! whole texture after each step of loading, and it looks the same in software pictures.

use super::Sprite;
use super::art::catalogue;
use crate::geometry::Rect;
use etagere::{AtlasAllocator, size2};
use glam::{UVec2, Vec2};
use resvg::tiny_skia::Pixmap;
use std::sync::LazyLock;

/// Every phone that we support takes a texture this wide and high.
const SIDE: u32 = 4096;
const SHRINKAGE: [f32; 3] = [1.0, 0.5, 0.25];
const SIZES: usize = SHRINKAGE.len();
/// Clear texels round a sprite at full size: one at the smallest.
const MARGIN: u32 = 1 << (SIZES - 1);

#[derive(Debug)]
pub struct Atlas {
    size: UVec2,
    slots: Vec<Slot>,
}

#[derive(Debug)]
struct Slot {
    /// What its texels cover, in the sprite's own units.
    bounds: Rect,
    texels_per_unit: f32,
    /// At full size. Both are multiples of [`MARGIN`], so they halve exactly.
    texels: UVec2,
    /// The top left of each size, the largest first.
    places: [UVec2; SIZES],
}

/// One size of a sprite.
#[derive(Clone, Copy)]
pub(super) struct Region {
    /// In the sprite's own units.
    pub bounds: Rect,
    place: Vec2,
    texels_per_unit: f32,
}

impl Region {
    pub(super) fn texel(&self, point: Vec2) -> Vec2 {
        self.place + (point - self.bounds.min) * self.texels_per_unit
    }
}

/// Pixels for a part of the texture: premultiplied RGBA, row by row.
pub struct Patch {
    pub at: UVec2,
    pub size: UVec2,
    pub pixels: Vec<u8>,
}

impl Atlas {
    /// The layout for a screen of `density` pixels a point. It is for at least 2, so that a desktop
    /// window can be enlarged without a reload, and at most 3.
    pub fn for_density(density: f32) -> &'static Self {
        static ATLASES: [LazyLock<Atlas>; 2] = [LazyLock::new(|| Atlas::new(2.0)), LazyLock::new(|| Atlas::new(3.0))];
        &ATLASES[usize::from(density > 2.2)]
    }

    /// As near to `density` as the texture has room for.
    fn new(density: f32) -> Self {
        let densities = std::iter::successors(Some(density), |density| Some(density * 0.97));
        densities.take(50).find_map(Self::packed).expect("the art fits the atlas")
    }

    fn packed(density: f32) -> Option<Self> {
        let mut slots: Vec<Slot> =
            catalogue().sources.iter().map(|it| Slot::new(it.bounds, it.largest * density)).collect();
        let mut wanted: Vec<(usize, usize)> =
            (0..slots.len()).flat_map(|slot| (0..SIZES).map(move |size| (slot, size))).collect();
        wanted.sort_by_key(|&(slot, size)| std::cmp::Reverse(slots[slot].texels.y >> size));

        let mut shelves = AtlasAllocator::new(size2(SIDE as i32, SIDE as i32));
        let mut height = 0;
        for (slot, size) in wanted {
            let bordered = ((slots[slot].texels >> size as u32) + 2).as_ivec2();
            let shelf = shelves.allocate(size2(bordered.x, bordered.y))?.rectangle;
            slots[slot].places[size] = UVec2::new(shelf.min.x as u32, shelf.min.y as u32) + 1;
            height = height.max(shelf.max.y as u32);
        }
        Some(Self { size: UVec2::new(SIDE, height), slots })
    }

    /// In texels.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Sprites are numbered from 0, in the order that they load.
    pub fn sprite_count(&self) -> usize {
        self.slots.len()
    }

    /// How many sprites the loading screen needs for itself.
    pub fn first_needed(&self) -> usize {
        catalogue().first_needed
    }

    /// A measure of the work of rasterising a sprite: its texels, and something for starting.
    pub fn cost(&self, sprite: usize) -> u32 {
        self.slots[sprite].texels.element_product() + 4000
    }

    /// Rasterises a sprite. Each patch has a clear border, so the rest of the texture is never read.
    pub fn patches(&self, sprite: usize) -> impl Iterator<Item = Patch> {
        let slot = &self.slots[sprite];
        let mut pixmap = Pixmap::new(slot.texels.x, slot.texels.y).expect("a slot is never empty");
        catalogue().sources[sprite].rasterise(slot.bounds.min, slot.texels_per_unit, &mut pixmap.as_mut());
        let full = Patch { at: UVec2::ZERO, size: slot.texels, pixels: pixmap.take() };
        let sizes = std::iter::successors(Some(full), |patch| Some(patch.halved()));
        slot.places.into_iter().zip(sizes).map(|(place, patch)| patch.bordered_at(place))
    }

    /// A disc that is sharp at a radius of so many pixels, if there is one as large.
    pub(super) fn disc(&self, radius: f32) -> Option<Region> {
        let disc = Sprite::DISCS.into_iter().find(|disc| self.slots[disc.0].texels_per_unit >= radius)?;
        Some(self.region(disc, radius))
    }

    /// The best size of a sprite for drawing at `pixels_per_unit`.
    pub(super) fn region(&self, sprite: Sprite, pixels_per_unit: f32) -> Region {
        let slot = &self.slots[sprite.0];
        let texels_per_unit = |size: usize| slot.texels_per_unit * SHRINKAGE[size];
        let size = (1..SIZES).take_while(|&size| texels_per_unit(size) >= pixels_per_unit * 0.97).count();
        Region { bounds: slot.bounds, place: slot.places[size].as_vec2(), texels_per_unit: texels_per_unit(size) }
    }
}

impl Slot {
    fn new(drawn: Rect, texels_per_unit: f32) -> Self {
        let texels = ((drawn.size() * texels_per_unit / MARGIN as f32).ceil().as_uvec2() + 2) * MARGIN;
        let bounds = Rect::around(drawn.centre(), texels.as_vec2() / texels_per_unit);
        Self { bounds, texels_per_unit, texels, places: [UVec2::ZERO; SIZES] }
    }
}

impl Patch {
    pub(super) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.pixels.chunks_exact(self.size.x.max(1) as usize * 4)
    }

    fn halved(&self) -> Self {
        let mut pixels = Vec::with_capacity(self.pixels.len() / 4);
        for (upper, lower) in self.rows().step_by(2).zip(self.rows().skip(1).step_by(2)) {
            for (upper, lower) in upper.as_chunks::<8>().0.iter().zip(lower.as_chunks::<8>().0) {
                let sum =
                    |channel: usize| [upper, lower].map(|pair| u16::from(pair[channel]) + u16::from(pair[channel + 4]));
                pixels.extend([0, 1, 2, 3].map(sum).map(|[upper, lower]| ((upper + lower + 2) / 4) as u8));
            }
        }
        Self { at: self.at, size: self.size / 2, pixels }
    }

    fn bordered_at(&self, place: UVec2) -> Self {
        let size = self.size + 2;
        let mut pixels = vec![0; size.element_product() as usize * 4];
        for (row, source) in pixels.chunks_exact_mut(size.x as usize * 4).skip(1).zip(self.rows()) {
            row[4..4 + source.len()].copy_from_slice(source);
        }
        Self { at: place - 1, size, pixels }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_art_leaves_room_to_be_sharp_on_the_finest_phones() {
        let density = Atlas::for_density(3.0).slots[Sprite::SOLID.0].texels_per_unit;
        assert!(density >= 2.7, "only {density} texels a point fit: lower some sprite's data-largest");
    }

    #[test]
    fn at_the_highest_density_every_sprite_fits_and_shows_something() {
        let atlas = Atlas::for_density(f32::MAX);
        for sprite in 0..atlas.sprite_count() {
            for patch in atlas.patches(sprite) {
                assert!((patch.at + patch.size).cmple(atlas.size()).all());
                assert!(patch.pixels.iter().any(|&byte| byte > 0), "sprite {sprite} is blank");
            }
        }
    }
}
