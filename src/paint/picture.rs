//! One frame's triangles, as a platform draws them.

use crate::geometry::{Rect, polygon};
use glam::{Vec2, Vec3, Vec4};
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

/// One draw call. Its indices count from its own first vertex, which the call before it may share.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub vertices: Range<usize>,
    pub indices: Range<usize>,
    /// The colour that all of it is seen through: premultiplied, and from 0 to 1.
    pub wash: Vec4,
}

impl Batch {
    /// Returns premultiplied paint as it looks through the wash. The fragment shader does the same.
    pub fn washed(&self, paint: Vec4) -> Vec4 {
        (paint.truncate() * (1.0 - self.wash.w) + self.wash.truncate() * paint.w).extend(paint.w)
    }
}

/// A frame's triangles, from back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    /// The screen's size, in points.
    pub size: Vec2,
    /// The screen's density, in pixels per point.
    pub scale: f32,
    /// The colour that the screen is cleared to, from 0 to 1.
    pub background: Vec3,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
    pub batches: Vec<Batch>,
}

impl Picture {
    /// The most vertices in a batch, because OpenGL ES 2 has only 16-bit indices.
    pub const MAX_BATCH_VERTICES: usize = u16::MAX as usize;

    pub(super) fn restart(&mut self, size: Vec2, scale: f32) {
        (self.size, self.scale, self.background) = (size, scale, Vec3::ZERO);
        self.vertices.clear();
        self.indices.clear();
        self.batches.clear();
        // This is more than play ever needs, so that its busiest moment does not wait on the allocator.
        self.vertices.reserve(Self::MAX_BATCH_VERTICES);
        self.indices.reserve(3 * Self::MAX_BATCH_VERTICES);
    }

    /// Lays a premultiplied colour over all that has been drawn so far. It adds no triangle, because washing each thing
    /// as it is drawn comes to the same, unless added light has driven a channel past white.
    pub(super) fn wash(&mut self, colour: [u8; 4]) {
        if colour[3] == u8::MAX {
            self.batches.clear();
            self.indices.clear();
        }
        let colour = Vec4::from_array(colour.map(f32::from)) / 255.0;
        self.background = self.background * (1.0 - colour.w) + colour.truncate();
        self.batches.iter_mut().for_each(|batch| batch.wash = batch.wash * (1.0 - colour.w) + colour);
        if let Some(Batch { vertices, indices, .. }) = self.batches.last().cloned() {
            self.batches.push(Batch { vertices, indices: indices.end..indices.end, wash: Vec4::ZERO });
        }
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
        for [a, b, c] in triangles {
            self.indices.extend_from_slice(&[base + a as u16, base + b as u16, base + c as u16]);
        }
        self.end_mesh();
    }

    /// Adds a band: each rib is joined to the next by a quad between every two of its vertices.
    #[inline(always)]
    pub(super) fn add_band<const N: usize>(&mut self, ribs: impl ExactSizeIterator<Item = [Vertex; N]>) {
        let (base, count) = (self.begin_mesh(ribs.len() * N), ribs.len());
        for rib in ribs {
            self.vertices.extend_from_slice(&rib);
        }
        self.join_rows(base, N, count);
    }

    /// Adds a grid of quads, and asks for the vertex in each column of each row.
    pub(super) fn add_grid(&mut self, columns: usize, rows: usize, vertex: impl Fn(usize, usize) -> Vertex) {
        let base = self.begin_mesh(columns * rows);
        (0..rows).for_each(|row| self.vertices.extend((0..columns).map(|column| vertex(column, row))));
        self.join_rows(base, columns, rows);
    }

    /// Adds a quad, whose corners are in two rows of two. Sprites and letters come this way.
    #[inline(always)]
    pub(super) fn add_quad(&mut self, corners: [Vertex; 4]) {
        let base = self.begin_mesh(corners.len());
        self.vertices.extend_from_slice(&corners);
        self.indices.extend_from_slice(&quad(base, base + 2));
        self.end_mesh();
    }

    /// Adds a convex shape of eight corners, which is a sprite whose own are cut off.
    #[inline(always)]
    pub(super) fn add_octagon(&mut self, corners: [Vertex; 8]) {
        let base = self.begin_mesh(corners.len());
        self.vertices.extend_from_slice(&corners);
        let mut fan = [0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5, 0, 5, 6, 0, 6, 7];
        fan.iter_mut().for_each(|index| *index += base);
        self.indices.extend_from_slice(&fan);
        self.end_mesh();
    }

    /// Adds a band as [`Self::add_band`] does, whose last rib is its first, and fills the ring of their first vertices.
    pub(super) fn add_filled_band(&mut self, ribs: impl ExactSizeIterator<Item = [Vertex; 2]>) {
        let count = ribs.len();
        let base = self.begin_mesh(2 * count);
        self.add_band(ribs);
        for last in (2..count.saturating_sub(1)).map(|rib| base + 2 * rib as u16) {
            self.indices.extend_from_slice(&[base, last - 2, last]);
        }
        self.end_mesh();
    }

    /// Adds a mesh whose indices count from its own first vertex.
    pub(super) fn add_mesh(&mut self, vertices: &[Vertex], indices: &[u16]) {
        let base = self.begin_mesh(vertices.len());
        self.vertices.extend_from_slice(vertices);
        self.indices.extend(indices.iter().map(|index| index.wrapping_add(base)));
        self.end_mesh();
    }

    /// Copies out all that has been added since there were so many vertices and indices, as one mesh. Returns false
    /// if it is not all in one batch.
    pub(super) fn copy_mesh(&self, since: (usize, usize), vertices: &mut Vec<Vertex>, indices: &mut Vec<u16>) -> bool {
        let Some(base) = since.0.checked_sub(self.batches.last().map_or(0, |batch| batch.vertices.start)) else {
            return false;
        };
        self.vertices[since.0..].clone_into(vertices);
        indices.clear();
        indices.extend(self.indices[since.1..].iter().map(|index| index - base as u16));
        true
    }

    /// Ends a mesh whose vertices are in rows, with a quad between every two of one row and two of the next.
    #[inline(always)]
    fn join_rows(&mut self, base: u16, columns: usize, rows: usize) {
        for row in 1..rows {
            let ahead = base + (row * columns) as u16;
            for ahead in ahead..ahead + columns as u16 - 1 {
                self.indices.extend_from_slice(&quad(ahead - columns as u16, ahead));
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
                self.batches.push(Batch { vertices: vertex..vertex, indices: index..index, wash: Vec4::ZERO });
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
        self.batches.iter().flat_map(|batch| self.triangles_of(batch))
    }

    pub fn triangles_of(&self, batch: &Batch) -> impl Iterator<Item = [Vertex; 3]> {
        let (corners, vertices) =
            (self.indices[batch.indices.clone()].as_chunks().0, &self.vertices[batch.vertices.clone()]);
        corners.iter().map(|&[a, b, c]| [vertices[a as usize], vertices[b as usize], vertices[c as usize]])
    }

    /// Returns a number that nearly always changes when any vertex moves or changes colour. A wash does not count.
    pub fn fingerprint(&self) -> u32 {
        let words = |it: &Vertex| [it.at.x.to_bits(), it.at.y.to_bits(), u32::from_ne_bytes(it.colour)];
        self.vertices.iter().flat_map(words).fold(0, |sum, word| sum.rotate_left(5).wrapping_add(word))
    }

    /// Returns the area of the triangles on screen over the screen's own, which is how often a GPU shades each pixel.
    pub fn overdraw(&self) -> f32 {
        let screen = Rect { min: Vec2::ZERO, max: self.size };
        let areas = self.triangles().map(|[a, b, c]| polygon::area_inside([a.at, b.at, c.at], screen));
        (areas.sum::<f64>() / f64::from(self.size.element_product())) as f32
    }
}

/// Returns the two triangles between the vertices `behind` and `ahead` and the one after each.
#[inline(always)]
fn quad(behind: u16, ahead: u16) -> [u16; 6] {
    [behind, behind + 1, ahead + 1, behind, ahead + 1, ahead]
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
