//! Plain shapes. Their edges fade over one pixel, because phones are not asked to multisample.

use super::{Canvas, Colour, Vertex};
use crate::geometry::Rect;
use glam::Vec2;
use std::f32::consts::{FRAC_PI_2, TAU};

const CLEAR: [u8; 4] = [0; 4];

/// `pieces + 1` points on an ellipse. Turns are clockwise from 12 o'clock.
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
    /// With hard edges: for backgrounds.
    pub fn rect(&mut self, rect: Rect, colour: Colour) {
        self.note_veil(rect, colour);
        self.polygon(&rect.corners(), colour);
    }

    /// Convex, and with hard edges, so that neighbours meet with no seam.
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
        let pieces = self.pieces(radii.max_element());
        self.fill(arc(centre, radii, 0.0, 1.0, pieces).take(pieces), colour);
    }

    /// A slice of a disc, clockwise from 12 o'clock.
    pub fn pie(&mut self, centre: Vec2, radius: f32, turns: f32, colour: Colour) {
        let edge = arc(centre, Vec2::splat(radius), 0.0, turns, self.pieces(radius));
        self.fill([centre].into_iter().chain(edge), colour);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Colour) {
        self.line(arc(centre, Vec2::splat(radius), 0.0, 1.0, self.pieces(radius)), width, colour);
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, colour: Colour) {
        let radius = radius.min(rect.size().min_element() / 2.0);
        let pieces = self.pieces(radius) / 4;
        self.note_plate(rect, colour);
        let centres = rect.grown(-radius).corners().into_iter().zip([0.75, 0.0, 0.25, 0.5]);
        self.fill(
            centres.flat_map(|(centre, turn)| arc(centre, Vec2::splat(radius), turn, turn + 0.25, pieces)),
            colour,
        );
    }

    /// Fills an outline that can be seen whole from its first point.
    pub fn fill(&mut self, outline: impl IntoIterator<Item = Vec2>, colour: Colour) {
        let (texel, colour) = (self.solid_texel(), self.ink(colour));
        self.trace(outline);
        let (points, count) = (&self.scratch.points, self.scratch.points.len());
        let half_pixel = 0.5 / self.picture.scale * crate::geometry::polygon::signed_area(points).signum();
        let vertices = (0..count).flat_map(|index| {
            let inward =
                mitre(points[(index + count - 1) % count], points[index], points[(index + 1) % count]) * half_pixel;
            [(inward, colour), (-inward, CLEAR)].map(|(offset, colour)| Vertex {
                at: points[index] + offset,
                texel,
                colour,
            })
        });
        let inside = (2..count).map(|last| [0, 2 * last - 2, 2 * last]);
        let edge = (0..count).flat_map(|index| quad(2 * index, 2 * ((index + 1) % count)));
        self.picture.add(2 * count, vertices, inside.chain(edge));
    }

    /// A line with square ends.
    pub fn line(&mut self, path: impl IntoIterator<Item = Vec2>, width: f32, colour: Colour) {
        let (texel, colour) = (self.solid_texel(), self.ink(colour));
        let half_pixel = 0.5 / self.picture.scale;
        let half_width = width * self.pixels_a_unit() * half_pixel;
        let (inner, outer) = ((half_width - half_pixel).max(0.0), half_width + half_pixel);
        self.trace(path);
        let (points, count) = (&self.scratch.points, self.scratch.points.len());
        let closed = count > 2 && points[0].distance(points[count - 1]) < 0.05;
        let (before, after) = if closed { (count - 2, 1) } else { (0, count.saturating_sub(1)) };
        let vertices = (0..count).flat_map(|index| {
            let next = if index + 1 < count { index + 1 } else { after };
            let side = mitre(points[index.checked_sub(1).unwrap_or(before)], points[index], points[next]);
            [(-outer, CLEAR), (-inner, colour), (inner, colour), (outer, CLEAR)].map(|(offset, colour)| Vertex {
                at: points[index] + side * offset,
                texel,
                colour,
            })
        });
        let triangles =
            (1..count).flat_map(|index| (0..3).flat_map(move |lane| quad(4 * index - 4 + lane, 4 * index + lane)));
        self.picture.add(4 * count, vertices, triangles);
    }

    /// An opaque, straight line with round ends.
    pub fn dash(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let turn = (to - from).to_angle() / TAU;
        let (radii, pieces) = (Vec2::splat(width / 2.0), self.pieces(width / 2.0) / 2);
        self.fill(
            arc(to, radii, turn, turn + 0.5, pieces).chain(arc(from, radii, turn + 0.5, turn + 1.0, pieces)),
            colour,
        );
    }

    /// Fills `area` below a skyline, which gives a height for each x.
    pub fn hill(&mut self, area: Rect, skyline: impl Fn(f32) -> f32, colour: Colour) {
        const COLUMNS: usize = 56;
        let (transform, texel, colour) = (self.transform, self.solid_texel(), self.ink(colour));
        let half_pixel = 0.5 / self.pixels_a_unit();
        let vertices = (0..=COLUMNS).flat_map(|column| {
            let x = area.at(column as f32 / COLUMNS as f32, 0.0).x;
            let y = skyline(x);
            [(y - half_pixel, CLEAR), (y + half_pixel, colour), (area.max.y.max(y + half_pixel), colour)]
                .map(|(y, colour)| Vertex { at: transform.transform_point2(Vec2::new(x, y)), texel, colour })
        });
        let triangles =
            (0..COLUMNS).flat_map(|column| (0..2).flat_map(move |lane| quad(3 * column + lane, 3 * column + 3 + lane)));
        self.picture.add(3 * (COLUMNS + 1), vertices, triangles);
    }

    /// Enough straight pieces that a circle is within a quarter of a pixel of round.
    fn pieces(&self, radius: f32) -> usize {
        ((4.5 * (radius * self.pixels_a_unit()).sqrt()) as usize).clamp(12, 192)
    }

    /// Leaves the path in the scratch buffer, in points, with no point repeated.
    fn trace(&mut self, path: impl IntoIterator<Item = Vec2>) {
        let points = &mut self.scratch.points;
        points.clear();
        points.extend(path.into_iter().map(|point| self.transform.transform_point2(point)));
        points.dedup_by(|a, b| a.distance_squared(*b) < 1e-4);
    }
}

/// The two triangles between the vertices `a` and `a + 1`, and `b` and `b + 1`.
fn quad(a: usize, b: usize) -> [[usize; 3]; 2] {
    [[a, a + 1, b + 1], [a, b + 1, b]]
}

/// The offset at a corner that moves both its sides one unit to the right. Sharp corners are blunted.
fn mitre(before: Vec2, corner: Vec2, after: Vec2) -> Vec2 {
    let (enter, exit) = ((corner - before).normalize_or_zero(), (after - corner).normalize_or_zero());
    if enter == Vec2::ZERO || exit == Vec2::ZERO {
        return (enter + exit).perp();
    }
    let middle = (enter + exit) / 2.0;
    middle.perp() / middle.length_squared().max(0.4)
}
