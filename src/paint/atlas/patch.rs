//! Pixels on their way into the texture.

use glam::UVec2;

/// Pixels for a part of the texture: premultiplied RGBA, row by row.
#[derive(Clone)]
pub struct Patch {
    pub at: UVec2,
    pub size: UVec2,
    pub pixels: Vec<u8>,
}

impl Patch {
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.pixels.chunks_exact(self.size.x.max(1) as usize * 4)
    }

    pub(super) fn halved(&self) -> Self {
        let mut pixels = vec![0; self.pixels.len() / 4];
        let pairs = self.rows().step_by(2).zip(self.rows().skip(1).step_by(2));
        for (row, (upper, lower)) in pixels.chunks_exact_mut(self.size.x as usize * 2).zip(pairs) {
            for ((pixel, upper), lower) in
                row.as_chunks_mut().0.iter_mut().zip(upper.as_chunks().0).zip(lower.as_chunks().0)
            {
                *pixel = mean(u64::from_le_bytes(*upper), u64::from_le_bytes(*lower)).to_le_bytes();
            }
        }
        Self { at: self.at, size: self.size / 2, pixels }
    }

    /// Returns a copy that lies at `place`, with a clear texel at each side, and above and below it if asked.
    pub(super) fn bordered_at(&self, place: UVec2, above: bool, below: bool) -> Self {
        let corner = UVec2::new(1, above.into());
        let size = self.size + corner + UVec2::new(1, below.into());
        let mut pixels = vec![0; size.element_product() as usize * 4];
        for (row, source) in pixels.chunks_exact_mut(size.x as usize * 4).skip(above.into()).zip(self.rows()) {
            row[4..4 + source.len()].copy_from_slice(source);
        }
        Self { at: place - corner, size, pixels }
    }
}

/// Returns the mean of two pairs of pixels. Every other channel is masked out in turn, which leaves room to add the rest
/// up all at once.
fn mean(upper: u64, lower: u64) -> u32 {
    const EVEN_BYTES: u64 = 0x00FF_00FF_00FF_00FF;
    let of_channels = |shift: u32| {
        let columns = (upper >> shift & EVEN_BYTES) + (lower >> shift & EVEN_BYTES);
        ((columns + (columns >> 32) + 0x0002_0002) >> 2 & EVEN_BYTES) as u32
    };
    of_channels(0) | of_channels(8) << 8
}
