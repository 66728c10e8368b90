//! A wash of one colour, with soft holes in it where lights are.

use super::{Canvas, Colour, Vertex};
use crate::anim::ease::smooth;
use crate::geometry::Rect;
use glam::{Vec2, vec2};

/// The most cells across a veil, and down it. It bounds the cost on a screen of any size.
const MAX_CELLS: usize = 48;

/// A hole in a veil.
#[derive(Clone, Copy)]
pub struct Clearing {
    pub centre: Vec2,
    /// How far out it thins the veil at all.
    pub reach: f32,
    /// How much of the veil it takes away in its middle, from 0 to 1.
    pub strength: f32,
}

impl Canvas<'_> {
    /// Washes `area` with a colour. Its thickness is found at points about `cell` apart, and blended between them.
    pub fn veil(&mut self, area: Rect, cell: f32, colour: Colour, clearings: impl Iterator<Item = Clearing>) {
        let cells = (area.size() / cell).ceil().clamp(Vec2::ONE, Vec2::splat(MAX_CELLS as f32));
        let (columns, rows, cell) = (cells.x as usize + 1, cells.y as usize + 1, area.size() / cells);
        let lines: [Vec2; MAX_CELLS + 1] = std::array::from_fn(|line| area.min + cell * line as f32);
        let mut thickness = [[1.0_f32; MAX_CELLS + 1]; MAX_CELLS + 1];
        for Clearing { centre, reach, strength } in clearings {
            let line_at = |point: Vec2| ((point - area.min) / cell).ceil().min(cells + 1.0).as_uvec2();
            let (first, end, per_reach) = (line_at(centre - reach), line_at(centre + reach), reach.recip());
            for (row, line) in thickness.iter_mut().zip(&lines).take(end.y as usize).skip(first.y as usize) {
                let (down, columns) = ((line.y - centre.y).powi(2), first.x as usize..end.x as usize);
                for (thickness, line) in row[columns.clone()].iter_mut().zip(&lines[columns]) {
                    let distance = ((line.x - centre.x).powi(2) + down).sqrt();
                    *thickness *= 1.0 - strength * smooth(1.5 * (1.0 - distance * per_reach));
                }
            }
        }
        let (transform, texel, ink) = (self.transform, self.solid_texel(), self.ink(colour).map(f32::from));
        self.picture.add_grid(columns, rows, |column, row| {
            let colour = ink.map(|channel| (channel * thickness[row][column]) as u8);
            Vertex { at: transform.transform_point2(vec2(lines[column].x, lines[row].y)), texel, colour }
        });
    }
}
