//! One frame's triangles, as a platform draws them.

use glam::Vec2;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Vertex {
    /// Points from the top left.
    pub at: Vec2,
    /// Texels from the atlas's top left.
    pub texel: Vec2,
    /// Premultiplied, as the atlas is.
    pub colour: [u8; 4],
}

/// One draw call. Its indices count from its own first vertex.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub vertices: Range<usize>,
    pub indices: Range<usize>,
}

/// Back to front. The triangles cover the whole screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    /// In points.
    pub size: Vec2,
    /// Pixels a point.
    pub scale: f32,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
    pub batches: Vec<Batch>,
}

impl Picture {
    /// OpenGL ES 2 has only 16-bit indices.
    pub const MOST_BATCH_VERTICES: usize = u16::MAX as usize;

    pub(super) fn restart(&mut self, size: Vec2, scale: f32) {
        (self.size, self.scale) = (size, scale);
        self.vertices.clear();
        self.indices.clear();
        self.batches.clear();
    }

    /// Adds a mesh whose triangles index its own vertices, of which there are `count`.
    pub(super) fn add(
        &mut self,
        count: usize,
        vertices: impl IntoIterator<Item = Vertex>,
        triangles: impl IntoIterator<Item = [usize; 3]>,
    ) {
        let (first, first_index) = (self.vertices.len(), self.indices.len());
        let roomy = |batch: &mut Batch| batch.vertices.len() + count <= Self::MOST_BATCH_VERTICES;
        let mut batch = self.batches.pop_if(roomy).unwrap_or(Batch { vertices: first..first, indices: first_index..0 });
        let base = batch.vertices.len();
        self.vertices.extend(vertices);
        for triangle in triangles {
            self.indices.extend(triangle.map(|corner| (base + corner) as u16));
        }
        (batch.vertices.end, batch.indices.end) = (self.vertices.len(), self.indices.len());
        self.batches.push(batch);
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
