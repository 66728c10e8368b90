//! A wash of one colour, with soft holes in it where lights are.

use super::{Canvas, Colour, Vertex};
use crate::geometry::Rect;
use glam::{Affine2, Vec2, Vec4, vec2};

/// The most cells across a veil, and down it. It bounds the cost on a screen of any size.
const MAX_CELLS: usize = 48;
/// A row of its points is worked on in runs of this many, which fill one vector.
const RUN: usize = 4;

type Row = [[f32; RUN]; (MAX_CELLS + 1).div_ceil(RUN)];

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
        let across: Row = std::array::from_fn(|run| std::array::from_fn(|it| cell.x * (RUN * run + it) as f32));
        let mut thickness: [Row; MAX_CELLS + 1] = [[[1.0; RUN]; _]; _];
        for Clearing { centre, reach, strength } in clearings {
            let (centre, per_reach) = (centre - area.min, reach.recip());
            let line_after = |point: Vec2| (point / cell + 1.0).min(cells + 1.0).as_uvec2();
            let (first, end) = (line_after(centre - reach), line_after(centre + reach));
            let runs = first.x as usize / RUN..(end.x as usize).div_ceil(RUN);
            for row in first.y..end.y {
                let down = (cell.y * row as f32 - centre.y).powi(2);
                for (thickness, across) in thickness[row as usize][runs.clone()].iter_mut().zip(&across[runs.clone()]) {
                    let distances = Vec4::from_array(across.map(|x| ((x - centre.x).powi(2) + down).sqrt()));
                    // This is `ease::smooth`, on a whole run.
                    let lit = (1.5 - distances * (1.5 * per_reach)).clamp(Vec4::ZERO, Vec4::ONE);
                    let left = 1.0 - strength * lit * lit * (3.0 - 2.0 * lit);
                    *thickness = (Vec4::from_array(*thickness) * left).to_array();
                }
            }
        }
        let (texel, ink) = (self.solid_texel(), self.ink(colour));
        let transform = self.transform * Affine2::from_cols(cell * Vec2::X, cell * Vec2::Y, area.min);
        self.picture.add_grid(columns, rows, |column, row| {
            let share = u16::from((thickness[row].as_flattened()[column] * 255.0) as u8) + 1;
            let colour = ink.map(|channel| (u16::from(channel) * share / 256) as u8);
            Vertex { at: transform.transform_point2(vec2(column as u16 as f32, row as u16 as f32)), texel, colour }
        });
    }
}
