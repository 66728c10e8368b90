//! The clear corners of a sprite's box, which are cut off so that a GPU never shades them.

use crate::geometry::Rect;
use glam::{Vec2, Vec4, vec2};
use resvg::tiny_skia::{Path, PathSegment, Point, Transform};
use resvg::usvg::{LineCap, LineJoin, Node};
use std::f32::consts::SQRT_2;

/// How far along each side a corner is cut back, in the order of [`Rect::corners`]. A cut is at 45 degrees.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Corners(Vec4);

impl Corners {
    /// Finds the clear corners of `bounds`, which is the box round a part of a sheet, in the sheet's own units.
    pub fn of_part(part: &Node, bounds: Rect) -> Self {
        Self::beyond(reach_of_node(part), bounds)
    }

    /// Finds the clear corners of the box round a path that is fattened by `rim`.
    pub fn of_path(path: &Path, rim: f32, bounds: Rect) -> Self {
        Self::beyond(reach_of_path(path, Transform::identity()) + rim * SQRT_2, bounds)
    }

    fn beyond(reach: Vec4, bounds: Rect) -> Self {
        let of_box = bounds.corners().map(diagonals).into_iter().fold(Vec4::MIN, Vec4::max);
        let cuts = (of_box - reach).max(Vec4::ZERO);
        // Two cuts may meet on a side, but never cross.
        let (taken, size) = (cuts + Vec4::new(cuts.y, cuts.z, cuts.w, cuts.x), bounds.size());
        Self(cuts / (taken / Vec4::new(size.x, size.y, size.x, size.y)).max_element().max(1.0))
    }

    /// Returns the area that the cuts take away.
    pub fn area(self) -> f32 {
        self.0.length_squared() / 2.0
    }

    /// Returns what the cuts leave of the sprite's box, or of one that has been grown from it.
    pub fn octagon(self, rect: Rect) -> [Vec2; 8] {
        let (Rect { min, max }, [top_left, top_right, bottom_right, bottom_left]) = (rect, self.0.to_array());
        [
            vec2(min.x, min.y + top_left),
            vec2(min.x + top_left, min.y),
            vec2(max.x - top_right, min.y),
            vec2(max.x, min.y + top_right),
            vec2(max.x, max.y - bottom_right),
            vec2(max.x - bottom_right, max.y),
            vec2(min.x + bottom_left, max.y),
            vec2(min.x, max.y - bottom_left),
        ]
    }
}

/// Returns how far a point lies toward each corner, as a sum of its distances across and down.
fn diagonals(Vec2 { x, y }: Vec2) -> Vec4 {
    Vec4::new(-x - y, x - y, x + y, y - x)
}

fn reach_of_node(node: &Node) -> Vec4 {
    match node {
        Node::Group(group) => group.children().iter().map(reach_of_node).fold(Vec4::MIN, Vec4::max),
        Node::Path(path) => {
            let transform @ Transform { sx, kx, ky, sy, .. } = path.abs_transform();
            let rim = path.stroke().map_or(0.0, |stroke| {
                let is_round = stroke.linejoin() == LineJoin::Round && stroke.linecap() != LineCap::Square;
                stroke.width().get() / 2.0 * if is_round { 1.0 } else { stroke.miterlimit().get().max(SQRT_2) }
            });
            let [across, down] = [vec2(sx, ky), vec2(kx, sy)].map(diagonals);
            let stretch = (across * across + down * down).to_array().map(f32::sqrt);
            reach_of_path(path.data(), transform) + rim * Vec4::from_array(stretch)
        }
        _ => Vec4::MAX,
    }
}

fn reach_of_path(path: &Path, transform: Transform) -> Vec4 {
    let at = |mut point: Point| {
        transform.map_point(&mut point);
        diagonals(vec2(point.x, point.y))
    };
    let (mut reach, mut from) = (Vec4::MIN, Vec4::ZERO);
    for segment in path.segments() {
        let [first, second, to] = match segment {
            PathSegment::MoveTo(to) | PathSegment::LineTo(to) => [to; 3],
            PathSegment::QuadTo(bend, to) => [bend, bend, to],
            PathSegment::CubicTo(first, second, to) => [first, second, to],
            PathSegment::Close => continue,
        }
        .map(at);
        // A curve stays among the control points of its two halves, which hug it more closely than its own do.
        let [early, middle, late] = [(from, first), (first, second), (second, to)].map(|(a, b)| (a + b) / 2.0);
        let halves = early.max(late).max((early + middle) / 2.0).max((middle + late) / 2.0);
        reach = reach.max(to).max(if matches!(segment, PathSegment::MoveTo(_)) { to } else { halves });
        from = to;
    }
    reach
}
