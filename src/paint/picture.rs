//! One frame's triangles, as a platform draws them.

use glam::Vec2;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Vertex {
    /// The position, in points from the top left.
    pub at: Vec2,
    /// The place in the atlas, in texels from its top left.
    pub texel: Vec2,
    /// The colour, premultiplied as the atlas is.
    pub colour: [u8; 4],
}

/// One draw call. Its indices count from its own first vertex.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub vertices: Range<usize>,
    pub indices: Range<usize>,
}

/// A frame's triangles, from back to front. They cover the whole screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    /// The screen's size, in points.
    pub size: Vec2,
    /// The screen's density, in pixels per point.
    pub scale: f32,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
    pub batches: Vec<Batch>,
}

impl Picture {
    /// The most vertices in a batch, because OpenGL ES 2 has only 16-bit indices.
    pub const MAX_BATCH_VERTICES: usize = u16::MAX as usize;

    pub(super) fn restart(&mut self, size: Vec2, scale: f32) {
        (self.size, self.scale) = (size, scale);
        self.vertices.clear();
        self.indices.clear();
        self.batches.clear();
        // This is more than play ever needs, so that its busiest moment does not wait on the allocator.
        self.vertices.reserve(Self::MAX_BATCH_VERTICES);
        self.indices.reserve(3 * Self::MAX_BATCH_VERTICES);
    }

    /// Adds a mesh whose triangles index its own vertices, of which there are `count`.
    pub(super) fn add(
        &mut self,
        count: usize,
        vertices: impl IntoIterator<Item = Vertex>,
        triangles: impl IntoIterator<Item = [usize; 3]>,
    ) {
        let base = self.begin_mesh(count);
        self.vertices.extend(vertices);
        triangles.into_iter().for_each(|corners| self.indices.extend_from_slice(&corners.map(|it| base + it as u16)));
        self.end_mesh();
    }

    /// Adds a band: each rib is joined to the next by a quad between every two of its vertices.
    /// Nearly all that is drawn comes this way, a sprite being two ribs of two.
    #[inline]
    pub(super) fn add_band<const N: usize>(&mut self, ribs: impl ExactSizeIterator<Item = [Vertex; N]>) {
        let count = ribs.len();
        let base = self.begin_mesh(count * N);
        ribs.for_each(|rib| self.vertices.extend_from_slice(&rib));
        for rib in 1..count {
            for lane in 0..N - 1 {
                let (behind, ahead) = (base + ((rib - 1) * N + lane) as u16, base + (rib * N + lane) as u16);
                self.indices.extend_from_slice(&[behind, behind + 1, ahead + 1, behind, ahead + 1, ahead]);
            }
        }
        self.end_mesh();
    }

    /// Sees that the last batch has room for `count` more vertices, and returns the index that the first will have.
    #[inline]
    fn begin_mesh(&mut self, count: usize) -> u16 {
        match self.batches.last() {
            Some(batch) if batch.vertices.len() + count <= Self::MAX_BATCH_VERTICES => batch.vertices.len() as u16,
            _ => {
                let (vertex, index) = (self.vertices.len(), self.indices.len());
                self.batches.push(Batch { vertices: vertex..vertex, indices: index..index });
                0
            }
        }
    }

    #[inline]
    fn end_mesh(&mut self) {
        if let Some(batch) = self.batches.last_mut() {
            (batch.vertices.end, batch.indices.end) = (self.vertices.len(), self.indices.len());
        }
    }

    pub fn triangles(&self) -> impl Iterator<Item = [Vertex; 3]> {
        self.batches.iter().flat_map(|batch| {
            let (corners, _) = self.indices[batch.indices.clone()].as_chunks::<3>();
            corners.iter().map(|corners| corners.map(|corner| self.vertices[batch.vertices.start + corner as usize]))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_too_large_for_one_batch_loses_no_triangle() {
        let mut picture = Picture::default();
        for index in 0..30_000 {
            let vertex = Vertex { at: Vec2::splat(index as f32), texel: Vec2::ZERO, colour: [0; 4] };
            picture.add(3, [vertex; 3], [[0, 1, 2]]);
        }
        assert_eq!(picture.batches.len(), 2);
        assert!(picture.triangles().map(|[_, _, last]| last.at.x as usize).eq(0..30_000));
    }
}
