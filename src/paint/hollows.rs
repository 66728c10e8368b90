//! Shapes that lie under others, of which only the part that shows is drawn.

use super::shapes::{CLEAR, mitres, rounded_outline};
use super::{Canvas, Colour, Vertex};
use crate::geometry::Rect;
use crate::geometry::polygon::signed_area;
use glam::{Vec2, vec2};
use std::f32::consts::SQRT_2;
use std::ops::Range;

/// The corners of a quarter of the octagon round a disc, clockwise from 9 o'clock.
const QUARTER: [Vec2; 4] = [vec2(-1.0, 0.0), vec2(-1.0, 1.0 - SQRT_2), vec2(1.0 - SQRT_2, -1.0), vec2(0.0, -1.0)];

impl Canvas<'_> {
    /// Fills what lies between a rectangle and a `hole` inside it, with hard edges.
    pub fn frame(&mut self, rect: Rect, hole: Rect, colour: Colour) {
        let (transform, texel, colour) = (self.transform, self.solid_texel(), self.ink(colour));
        let outlines = [rect, hole.inside(rect)].map(Rect::corners);
        let rib =
            |corner: usize| outlines.map(|it| Vertex { at: transform.transform_point2(it[corner]), texel, colour });
        self.picture.add_band([0, 1, 2, 3, 0].map(rib).into_iter());
    }

    /// Fills a rounded rectangle of which all but a rim this wide is about to be covered. It is left hollow, unless it
    /// is being faded and would show through its cover.
    pub fn rounded_behind(&mut self, rect: Rect, radius: f32, rim: f32, colour: Colour) {
        self.rounded_rim(rect, radius, rim, 0..4 * QUARTER.len() + 1, colour);
    }

    /// Does the same for one that is covered by a copy of itself, raised by `rim`, so that nothing of its top shows.
    pub fn rounded_below(&mut self, rect: Rect, radius: f32, rim: f32, colour: Colour) {
        self.rounded_rim(rect, radius, rim, 2 * QUARTER.len() - 1..4 * QUARTER.len() + 1, colour);
    }

    /// Draws a range of the ribs that go round a rim, clockwise from the top of its left side.
    fn rounded_rim(&mut self, rect: Rect, radius: f32, rim: f32, ribs: Range<usize>, colour: Colour) {
        let (radius, pixel) = (radius.min(rect.size().min_element() / 2.0), self.pixels_per_unit().recip());
        let width = rim + 2.0 * pixel;
        if width >= radius || self.is_faded() {
            return self.rounded(rect, radius, colour);
        }
        self.note_plate(rect, colour);
        let Some(disc) = self.atlas.disc(radius / pixel) else {
            let middle = rounded_outline(rect.grown(-width / 2.0), radius - width / 2.0, self.pieces(radius));
            return self.line(middle.clone().chain(middle.take(1)), width, colour);
        };
        let (transform, colour, centres) = (self.transform, self.ink(colour), rect.grown(-radius).corners());
        let inward = QUARTER.map(|way| (1.0 - width / radius) / way.length());
        let ribs = ribs.map(|rib| {
            let corner = rib / QUARTER.len() % 4;
            let way = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][corner].rotate(QUARTER[rib % QUARTER.len()]);
            let vertex = |offset: Vec2| Vertex {
                at: transform.transform_point2(centres[corner] + offset * radius),
                texel: disc.texel(offset),
                colour,
            };
            [vertex(way * disc.inked.max.x), vertex(way * inward[rib % QUARTER.len()])]
        });
        self.add_with_margin(rect, colour, |picture| picture.add_band(ribs));
    }

    /// Fills a closed outline but for a `hole` that is about to be covered, which has a point for each of its own.
    pub fn fill_behind(&mut self, outline: &[Vec2], hole: &[Vec2], colour: Colour) {
        let (transform, texel, colour) = (self.transform, self.solid_texel(), self.ink(colour));
        let [_, second, .., last, _] = outline[..] else { return };
        let half_pixel = 0.5 / self.pixels_per_unit() * signed_area(outline).signum();
        let vertex = |at: Vec2, colour: [u8; 4]| Vertex { at: transform.transform_point2(at), texel, colour };
        self.picture.add_band(mitres(last, outline, second).zip(hole).map(|((at, side), &within)| {
            [vertex(at - side * half_pixel, CLEAR), vertex(at + side * half_pixel, colour), vertex(within, colour)]
        }));
    }

    /// Draws the two sides of a line, of which all but a rim this wide is about to be covered.
    pub fn line_behind(&mut self, path: impl IntoIterator<Item = Vec2>, width: f32, rim: f32, colour: Colour) {
        let ((inner, outer), colour) = (self.soft_edge(width), self.ink(colour));
        let hidden = (self.soft_edge(width - 2.0 * rim).0 - 1.0 / self.picture.scale).max(0.0);
        self.trace(path);
        for side in [-1.0, 1.0] {
            self.lay_lanes([(side * outer, CLEAR), (side * inner, colour), (side * hidden, colour)]);
        }
    }
}
