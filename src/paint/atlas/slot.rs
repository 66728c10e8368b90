//! One sprite's part of the texture, and how its pixels are made.
//!
//! A sprite is kept at full, half and quarter size, and drawn from the nearest that is large enough. That gives what
//! mipmaps would, without asking a phone's driver to rebuild them for the whole texture after each upload, and it
//! looks the same in software pictures.

use super::Patch;
use crate::geometry::Rect;
use crate::paint::corners::Corners;
use crate::paint::source::SpriteSource;
use glam::{UVec2, Vec2};
use resvg::tiny_skia::Pixmap;

const SHRINKAGE: [f32; 3] = [1.0, 0.5, 0.25];
pub(super) const SIZES: usize = SHRINKAGE.len();
/// The width of the clear margin round a sprite at full size, in texels, which leaves one texel at the smallest size.
const MARGIN: u32 = 1 << (SIZES - 1);
/// How far beyond a drawing's edge sampling smears it, in texels. Further out it is at most a sixteenth opaque.
const SMEAR: f32 = 1.0;
/// A sprite is rasterised in bands of about this many texels, so that a large one can be spread over several frames.
const BAND_TEXELS: u32 = 64_000;
/// What it costs to start on a band, in the measure of texels.
const BAND_OVERHEAD: u32 = 4000;

/// The top left of the room that each size of a sprite has, the largest first.
pub(super) type Places = [UVec2; SIZES];

#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub source: &'static SpriteSource,
    /// The area that the texels cover, in the sprite's own units.
    bounds: Rect,
    /// The part of that which each size may leave ink in.
    inked: [Rect; SIZES],
    pub texels_per_unit: f32,
    /// The sprite's full size, in texels. Both sides are multiples of [`MARGIN`], so they halve exactly.
    pub texels: UVec2,
    /// Where the sprite lies in the texture, or `None` for scenery that is not being held.
    pub places: Option<Places>,
    /// How many of its bands, from the top, must be rasterised before the next picture is drawn.
    pub bands_due: u32,
}

/// One size of a sprite.
#[derive(Clone, Copy)]
pub(in crate::paint) struct Region {
    /// The area that the region covers, in the sprite's own units.
    pub bounds: Rect,
    /// The part of that which the drawing fills. The rest is a clear margin.
    pub drawing: Rect,
    /// The drawing's box with as much of the margin as sampling can smear it into.
    pub inked: Rect,
    pub corners: Corners,
    /// The texel at the top left of `bounds`.
    pub(super) place: Vec2,
    pub texels_per_unit: f32,
}

impl Region {
    #[inline]
    pub fn texel(&self, point: Vec2) -> Vec2 {
        self.place + (point - self.bounds.min) * self.texels_per_unit
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { bounds: self.bounds.moved(by), drawing: self.drawing.moved(by), inked: self.inked.moved(by), ..self }
    }
}

impl Slot {
    /// Makes a slot that has no place yet. `density` is in texels per point.
    pub fn new(source: &'static SpriteSource, density: f32) -> Self {
        let texels_per_unit = source.largest * density;
        let texels = ((source.bounds.size() * texels_per_unit / MARGIN as f32).ceil().as_uvec2() + 2) * MARGIN;
        let bounds = Rect::around(source.bounds.centre(), texels.as_vec2() / texels_per_unit);
        let inked = SHRINKAGE.map(|share| source.bounds.grown(SMEAR / (texels_per_unit * share)).inside(bounds));
        Self { source, bounds, inked, texels_per_unit, texels, places: None, bands_due: 0 }
    }

    /// Returns the room that one of the sprite's sizes takes, with the border that keeps its neighbours from being
    /// sampled.
    pub fn room(&self, size: usize) -> guillotiere::Size {
        let bordered = ((self.texels >> size as u32) + 2).as_ivec2();
        guillotiere::size2(bordered.x, bordered.y)
    }

    /// Returns the best size for drawing at `pixels_per_unit`. A sprite that has no place shows only the texel
    /// `absent`.
    #[inline(always)]
    pub fn region(&self, pixels_per_unit: f32, absent: Vec2) -> Region {
        let (bounds, drawing, corners) = (self.bounds, self.source.bounds, self.source.corners);
        let Some(places) = &self.places else {
            return Region { bounds, drawing, inked: drawing, corners, place: absent, texels_per_unit: 0.0 };
        };
        let texels_per_unit = |size: usize| self.texels_per_unit * SHRINKAGE[size];
        let size = (1..SIZES).take_while(|&size| texels_per_unit(size) >= pixels_per_unit * 0.97).count();
        Region {
            bounds,
            drawing,
            inked: self.inked[size],
            corners,
            place: places[size].as_vec2() + 1.0,
            texels_per_unit: texels_per_unit(size),
        }
    }

    pub fn band_count(&self) -> u32 {
        self.texels.y.div_ceil(self.rows_per_band())
    }

    pub fn is_all_due(&self) -> bool {
        self.bands_due >= self.band_count()
    }

    /// Returns a measure of the work of rasterising one of its bands.
    pub fn band_cost(&self) -> u32 {
        self.texels.x * self.rows_per_band() + BAND_OVERHEAD
    }

    fn rows_per_band(&self) -> u32 {
        self.texels.y.div_ceil(self.texels.element_product().div_ceil(BAND_TEXELS)).next_multiple_of(MARGIN)
    }

    /// Returns one band's patch at each size, placed from the corner of that size's room. The patches have a clear
    /// border, so the rest of the texture is never read.
    pub fn rasterise(&self, band: u32) -> [Patch; SIZES] {
        let top = band * self.rows_per_band();
        let size = UVec2::new(self.texels.x, self.rows_per_band().min(self.texels.y - top));
        let mut pixmap = Pixmap::new(size.x, size.y).expect("a band is never empty");
        let origin = self.bounds.min + Vec2::Y * top as f32 / self.texels_per_unit;
        self.source.rasterise(origin, self.texels_per_unit, &mut pixmap.as_mut());

        let full = Patch { at: UVec2::ZERO, size, pixels: pixmap.take() };
        let half = full.halved();
        let quarter = half.halved();
        let (is_first, is_last) = (band == 0, band + 1 == self.band_count());
        [(full, top), (half, top / 2), (quarter, top / 4)]
            .map(|(patch, top)| patch.bordered_at(UVec2::new(1, 1 + top), is_first, is_last))
    }
}
