//! Plain shapes. Their edges fade over one pixel, because phones are not asked to multisample.
//! Discs and corners that are small enough are cut from a sprite, which takes a tenth of the vertices.

use super::{Canvas, Colour, Place, Vertex};
use crate::geometry::Rect;
use glam::{Affine2, Vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

pub(super) const CLEAR: [u8; 4] = [0; 4];

/// Returns `pieces + 1` points on an ellipse. Turns are clockwise from 12 o'clock.
pub fn arc(
    centre: Vec2,
    radii: Vec2,
    from_turn: f32,
    to_turn: f32,
    pieces: usize,
) -> impl Iterator<Item = Vec2> + Clone {
    let step = Vec2::from_angle((to_turn - from_turn) * TAU / pieces as f32);
    let directions =
        std::iter::successors(Some(Vec2::from_angle(from_turn * TAU - FRAC_PI_2)), move |d| Some(step.rotate(*d)));
    directions.take(pieces + 1).map(move |direction| centre + direction * radii)
}

impl Canvas<'_> {
    /// Lays a colour over the whole screen, which costs the GPU no layer. A screen begins with an opaque one.
    pub fn wash(&mut self, colour: Colour) {
        let ink = self.ink(colour);
        self.note_wash(ink);
        self.picture.wash(ink);
    }

    /// Fills a rectangle with hard edges.
    pub fn rect(&mut self, rect: Rect, colour: Colour) {
        self.polygon(&rect.corners(), colour);
    }

    /// Fills a convex polygon. Its edges are hard, so that neighbours meet with no seam.
    pub fn polygon(&mut self, corners: &[Vec2], colour: Colour) {
        let (transform, texel, colour) = (self.transform, self.solid_texel(), self.ink(colour));
        let vertices = corners.iter().map(|&corner| Vertex { at: transform.transform_point2(corner), texel, colour });
        self.picture.add(corners.len(), vertices, (2..corners.len()).map(|last| [0, last - 1, last]));
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.ellipse(centre, Vec2::splat(radius), colour);
    }

    pub fn ellipse(&mut self, centre: Vec2, radii: Vec2, colour: Colour) {
        self.note_plate(Rect::around(centre, radii * 2.0), colour);
        // A flatter ellipse that was cut from a sprite would be blurred one way and jagged the other.
        let is_plump = radii.max_element() < 5.0 * radii.min_element();
        if let Some(disc) =
            self.atlas.disc(radii.element_product().sqrt() * self.pixels_per_unit()).filter(|_| is_plump)
        {
            return self.stamp(
                disc,
                self.transform * Affine2::from(Place::at(centre).stretched(radii.x, radii.y)),
                colour,
            );
        }
        let pieces = self.pieces(radii.max_element());
        self.fill(arc(centre, radii, 0.0, 1.0, pieces).take(pieces), colour);
    }

    /// Fills a slice of a disc, clockwise from 12 o'clock.
    pub fn pie(&mut self, centre: Vec2, radius: f32, turns: f32, colour: Colour) {
        let edge = arc(centre, Vec2::splat(radius), 0.0, turns, self.pieces(radius));
        self.fill([centre].into_iter().chain(edge), colour);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Colour) {
        self.line(arc(centre, Vec2::splat(radius), 0.0, 1.0, self.pieces(radius)), width, colour);
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, colour: Colour) {
        let radius = radius.min(rect.size().min_element() / 2.0);
        self.note_plate(rect, colour);
        let pixels = radius * self.pixels_per_unit();
        if let Some(disc) = self.atlas.disc(pixels).filter(|_| pixels >= 2.0) {
            // The disc's quarters are drawn apart, and its middle row and column stretch to make the sides.
            let (Rect { min, max }, reach, colour) = (rect.grown(-radius), disc.inked.max, self.ink(colour));
            let cuts = [(min, -reach), (min, Vec2::ZERO), (max, Vec2::ZERO), (max, reach)];
            let ribs = cuts.map(|(row, down)| {
                cuts.map(|(column, across)| {
                    let (centre, offset) = (Vec2::new(column.x, row.y), Vec2::new(across.x, down.y));
                    Vertex {
                        at: self.transform.transform_point2(centre + offset * radius),
                        texel: disc.texel(offset),
                        colour,
                    }
                })
            });
            return self.add_with_margin(rect, colour, |picture| picture.add_band(ribs.into_iter()));
        }
        self.fill(rounded_outline(rect, radius, self.pieces(radius)), colour);
    }

    /// Fills an outline that can be seen whole from its first point.
    pub fn fill(&mut self, outline: impl IntoIterator<Item = Vec2>, colour: Colour) {
        let (texel, colour) = (self.solid_texel(), self.ink(colour));
        self.trace(outline);
        let points = &mut self.scratch.points;
        let half_pixel = 0.5 / self.picture.scale * crate::geometry::polygon::signed_area(points).signum();
        let [first, second, .., last] = points[..] else { return };
        points.push(first);
        self.picture.add_filled_band(mitres(last, points, second).map(|(at, side)| {
            let inward = side * half_pixel;
            [Vertex { at: at + inward, texel, colour }, Vertex { at: at - inward, texel, colour: CLEAR }]
        }));
    }

    /// Draws a line with square ends.
    pub fn line(&mut self, path: impl IntoIterator<Item = Vec2>, width: f32, colour: Colour) {
        let ((inner, outer), colour) = (self.soft_edge(width), self.ink(colour));
        self.trace(path);
        self.lay_lanes([(-outer, CLEAR), (-inner, colour), (inner, colour), (outer, CLEAR)]);
    }

    /// Returns how far from the middle of a line of this width its edge begins to fade, and has faded, in points.
    pub(super) fn soft_edge(&self, width: f32) -> (f32, f32) {
        let half_pixel = 0.5 / self.picture.scale;
        let half_width = width * self.pixels_per_unit() * half_pixel;
        ((half_width - half_pixel).max(0.0), half_width + half_pixel)
    }

    /// Lays a band along the traced path, which has these colours at these distances to the right of it.
    pub(super) fn lay_lanes<const N: usize>(&mut self, lanes: [(f32, [u8; 4]); N]) {
        let (texel, points, count) = (self.solid_texel(), &self.scratch.points, self.scratch.points.len());
        let [first, second, ..] = points[..] else { return };
        let is_closed = count > 2 && first.distance(points[count - 1]) < 0.05;
        let (before, after) = if is_closed { (points[count - 2], second) } else { (first, points[count - 1]) };
        let mut rib = lanes.map(|(_, colour)| Vertex { at: first, texel, colour });
        let rib = |(at, side): (Vec2, Vec2)| {
            rib.iter_mut().zip(&lanes).for_each(|(vertex, (offset, _))| vertex.at = at + side * *offset);
            rib
        };
        self.picture.add_band(mitres(before, points, after).map(rib));
    }

    /// Draws an opaque, straight line with round ends.
    pub fn dash(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let turn = (to - from).to_angle() / TAU;
        let (radii, pieces) = (Vec2::splat(width / 2.0), self.pieces(width / 2.0) / 2);
        self.fill(
            arc(to, radii, turn, turn + 0.5, pieces).chain(arc(from, radii, turn + 0.5, turn + 1.0, pieces)),
            colour,
        );
    }

    /// Draws a wedge of light from a point, which has faded to nothing at its two far corners.
    pub fn beam(&mut self, from: Vec2, ends: [Vec2; 2], colour: Colour) {
        let (texel, from) = (self.solid_texel(), self.transform.transform_point2(from));
        let [left, right] = ends.map(|end| self.transform.transform_point2(end));
        // Each side has a clear corner a pixel further out, which smooths its edge.
        let aside = (right - left).normalize_or_zero() * 1.5 / self.picture.scale;
        let clear = [left, right, from - aside, from + aside].map(|at| Vertex { at, texel, colour: CLEAR });
        let vertices = [Vertex { at: from, texel, colour: self.ink(colour) }].into_iter().chain(clear);
        self.picture.add(5, vertices, [[0, 1, 2], [0, 3, 1], [0, 2, 4]]);
    }

    /// Returns how many straight pieces bring a circle within a quarter of a pixel of round.
    pub(super) fn pieces(&self, radius: f32) -> usize {
        ((4.5 * (radius * self.pixels_per_unit()).sqrt()) as usize).clamp(12, 192)
    }

    /// Leaves the path in the scratch buffer, in points, with no point repeated.
    pub(super) fn trace(&mut self, path: impl IntoIterator<Item = Vec2>) {
        let points = &mut self.scratch.points;
        points.clear();
        points.extend(path.into_iter().map(|point| self.transform.transform_point2(point)));
        points.dedup_by(|a, b| a.distance_squared(*b) < 1e-4);
    }
}

/// Returns the outline of a rounded rectangle, whose corners share so many `pieces`.
pub fn rounded_outline(rect: Rect, radius: f32, pieces: usize) -> impl Iterator<Item = Vec2> + Clone {
    let centres = rect.grown(-radius).corners().into_iter().zip([0.75, 0.0, 0.25, 0.5]);
    centres.flat_map(move |(centre, turn)| arc(centre, Vec2::splat(radius), turn, turn + 0.25, pieces / 4))
}

/// Returns each point, with the offset there that moves both its sides one unit to the right. Sharp corners are
/// blunted.
pub(super) fn mitres(before: Vec2, points: &[Vec2], after: Vec2) -> impl ExactSizeIterator<Item = (Vec2, Vec2)> {
    let mut exit = points.first().map_or(Vec2::ZERO, |&first| (first - before).normalize_or_zero());
    points.iter().enumerate().map(move |(index, &corner)| {
        let enter = exit;
        exit = (*points.get(index + 1).unwrap_or(&after) - corner).normalize_or_zero();
        let middle = (enter + exit) / 2.0;
        let is_end = enter == Vec2::ZERO || exit == Vec2::ZERO;
        (corner, middle.perp() * if is_end { 2.0 } else { middle.length_squared().max(0.4).recip() })
    })
}
