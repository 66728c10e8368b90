//! Pieces of cut paper that are laid out once, and drawn in the same order in every frame.

use crate::geometry::Rect;
use crate::paint::colour::WHITE;
use crate::paint::{Canvas, Colour, Place, Sprite};
use glam::{Affine2, Vec2};

#[derive(Default)]
pub struct Collage(Vec<(Piece, Colour)>);

pub enum Piece {
    Sprite(Sprite, Place),
    /// A triangle fan with hard edges, for what hardly stands out from the ground.
    Fan(Vec<Vec2>),
    /// An outline with smooth edges, all of which can be seen from its first point.
    Outline(Vec<Vec2>),
    /// A closed outline of which only a rim shows, and the hole that is left in it.
    OutlineBehind(Vec<Vec2>, Vec<Vec2>),
    /// A line with square ends, and its width.
    Line(Vec<Vec2>, f32),
    /// A line of which only a rim shows from under the next, with its width and that of the rim.
    LineBehind(Vec<Vec2>, f32, f32),
    Disc(Vec2, f32),
    /// A disc of which only a rim shows, with its radius and the width of the rim.
    DiscBehind(Vec2, f32, f32),
    /// A rectangle, and the radius of its corners.
    Slab(Rect, f32),
}

impl Collage {
    pub fn add(&mut self, piece: Piece, colour: Colour) {
        self.0.push((piece, colour));
    }

    pub fn sprite(&mut self, sprite: impl Into<Sprite>, place: Place) {
        self.tinted(sprite, place, WHITE);
    }

    pub fn tinted(&mut self, sprite: impl Into<Sprite>, place: Place, tint: Colour) {
        self.add(Piece::Sprite(sprite.into(), place), tint);
    }

    /// Draws each sprite's shadow, which `cast` lays down from its pivot.
    pub fn draw_shadows(&self, canvas: &mut Canvas<'_>, cast: Affine2, shade: Colour) {
        for (piece, _) in &self.0 {
            if let Piece::Sprite(sprite, place) = *piece {
                let standing = Affine2::from(place);
                let lying = Affine2 { matrix2: cast.matrix2 * standing.matrix2, ..standing };
                canvas.within(lying, |canvas| canvas.tinted(sprite, Vec2::ZERO, shade));
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        for &(ref piece, colour) in &self.0 {
            match *piece {
                Piece::Sprite(sprite, place) => canvas.tinted(sprite, place, colour),
                Piece::Fan(ref points) => canvas.polygon(points, colour),
                Piece::Outline(ref points) => canvas.fill(points.iter().copied(), colour),
                Piece::OutlineBehind(ref outline, ref hole) => canvas.fill_behind(outline, hole, colour),
                Piece::Line(ref points, width) => canvas.line(points.iter().copied(), width, colour),
                Piece::Disc(centre, radius) => canvas.disc(centre, radius, colour),
                Piece::LineBehind(ref points, width, rim) => {
                    canvas.line_behind(points.iter().copied(), width, rim, colour)
                }
                Piece::DiscBehind(centre, radius, rim) => {
                    canvas.rounded_behind(Rect::around(centre, Vec2::splat(2.0 * radius)), radius, rim, colour);
                }
                Piece::Slab(rect, radius) => canvas.rounded(rect, radius, colour),
            }
        }
    }
}
