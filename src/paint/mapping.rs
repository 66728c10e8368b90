//! From the points of a sprite to the vertices that draw them.

use super::Vertex;
use super::atlas::Region;
use crate::geometry::Rect;
use glam::{Affine2, Vec2, Vec4, Vec4Swizzles};

/// Each vector holds a place on screen and then a texel, so that one instruction works on both.
#[derive(Clone, Copy)]
pub(super) struct Mapping {
    origin: Vec4,
    across: Vec4,
    down: Vec4,
    pub colour: [u8; 4],
}

impl Mapping {
    #[inline(always)]
    pub fn new(transform: Affine2, region: &Region, colour: [u8; 4]) -> Self {
        Self {
            origin: (transform.translation, region.texel(Vec2::ZERO)).into(),
            across: (transform.matrix2.x_axis, Vec2::new(region.texels_per_unit, 0.0)).into(),
            down: (transform.matrix2.y_axis, Vec2::new(0.0, region.texels_per_unit)).into(),
            colour,
        }
    }

    #[inline(always)]
    pub fn vertex(self, point: Vec2) -> Vertex {
        let both = self.origin + self.across * point.x + self.down * point.y;
        Vertex { at: both.xy(), texel: both.zw(), colour: self.colour }
    }

    /// Returns the corners of a rectangle in two rows of two, as a picture takes a quad.
    #[inline(always)]
    pub fn quad(self, Rect { min, max }: Rect) -> [Vertex; 4] {
        self.vertices([min, min.with_x(max.x), max.with_x(min.x), max])
    }

    /// Returns the vertex of each point. It is a plain loop, because `array::map` is not inlined here.
    #[inline(always)]
    pub fn vertices<const N: usize>(self, points: [Vec2; N]) -> [Vertex; N] {
        let mut vertices = [self.vertex(Vec2::ZERO); N];
        for (vertex, point) in vertices.iter_mut().zip(&points) {
            *vertex = self.vertex(*point);
        }
        vertices
    }
}
