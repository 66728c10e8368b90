//! A wash of one colour that is thicker in some places than in others.

use super::{Canvas, Colour, Vertex};
use crate::geometry::Rect;
use glam::{Vec2, vec2};

/// The most cells across a veil, and down it. It bounds the cost on a screen of any size.
const MAX_CELLS: f32 = 48.0;

impl Canvas<'_> {
    /// Washes `area` with a colour. `thickness`, from 0 to 1, is asked at points about `cell` apart, and blended
    /// between them.
    pub fn veil(&mut self, area: Rect, cell: f32, colour: Colour, thickness: impl Fn(Vec2) -> f32) {
        let cells = (area.size() / cell).ceil().clamp(Vec2::ONE, Vec2::splat(MAX_CELLS));
        let (columns, rows, cell) = (cells.x as usize + 1, cells.y as usize + 1, area.size() / cells);
        let (transform, texel, ink) = (self.transform, self.solid_texel(), self.ink(colour).map(f32::from));
        let vertices = (0..rows * columns).map(|index| {
            let at = area.min + cell * vec2((index % columns) as f32, (index / columns) as f32);
            let share = thickness(at);
            Vertex { at: transform.transform_point2(at), texel, colour: ink.map(|channel| (channel * share) as u8) }
        });
        let corners = (1..rows).flat_map(|row| (1..columns).map(move |column| row * columns + column));
        let triangles = corners.flat_map(|at| [[at, at - 1, at - columns], [at - 1, at - columns - 1, at - columns]]);
        self.picture.add(rows * columns, vertices, triangles);
    }
}
