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
