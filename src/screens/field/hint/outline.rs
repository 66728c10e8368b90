//! The shapes of loops round given points, from a plain oval to one that weaves between strangers. Lengths are in
//! field units.

use crate::geometry::polygon::{self, nearest_on_segment};
use crate::geometry::{Rect, curve};
use crate::lasso::FIELD;
use arrayvec::ArrayVec;
use glam::Vec2;
use std::f32::consts::TAU;

pub const POINTS: usize = 73;
/// The usual gap between an animal's centre and the rope round it.
const BERTH: f32 = 105.0;
/// The number of directions that an oval or a hull is measured in.
const SIDES: usize = 36;
/// A weave is found by walking round it in strides of this length, of which it may take this many.
const STRIDE: f32 = 30.0;
const MAX_STRIDES: usize = 160;

/// Evenly spaced points. A loop ends where it began.
pub type Outline = [Vec2; POINTS];

pub fn along(path: impl Iterator<Item = Vec2> + Clone) -> Outline {
    curve::evenly(path.map(|at| FIELD.nearest(at)))
}

/// Returns a whole turn of directions that begins at `from`. It is clockwise if `way` is 1, and otherwise `way` is -1.
fn directions(from: Vec2, way: f32) -> impl Iterator<Item = Vec2> + Clone {
    (0..=SIDES).map(move |side| Vec2::from_angle(way * TAU * side as f32 / SIDES as f32).rotate(from))
}

pub fn circle(centre: Vec2, radius: f32) -> Outline {
    along(directions(Vec2::Y, 1.0).map(|outward| centre + outward * radius))
}

/// Returns an upright oval that begins on the side that `from` points to.
pub fn oval(inside: &[Vec2], from: Vec2) -> Outline {
    let bounds = Rect::bounding(inside.iter().copied());
    let radii = bounds.size() * 0.58 + BERTH + 15.0;
    along(directions(from, 1.0).map(|outward| bounds.centre() + outward * radii))
}

/// Returns the tightest loop that has no dent, beginning on the side that `from` points to.
pub fn hull(inside: &[Vec2], from: Vec2) -> Outline {
    along(directions(from, 1.0).map(|outward| farthest(inside, outward) + outward * BERTH))
}

/// Returns one half of a figure-eight: a teardrop whose point is at `waist`. `way` is 1 for clockwise, or -1.
pub fn lobe(inside: &[Vec2], waist: Vec2, way: f32) -> Outline {
    let from = (waist - Rect::bounding(inside.iter().copied()).centre()).normalize_or_zero();
    let edge = directions(from, way).map(|outward| {
        let edge = farthest(inside, outward) + outward * BERTH;
        if waist.dot(outward) > edge.dot(outward) { waist } else { edge }
    });
    along([waist].into_iter().chain(edge).chain([waist]))
}

/// Returns a loop that dents in wherever a stranger stands, and passes midway between neighbours. Each point of
/// `inside` is joined to the nearest that comes before it.
pub fn weave(inside: &[Vec2], strangers: impl Iterator<Item = Vec2> + Clone) -> Option<Outline> {
    let links: ArrayVec<[Vec2; 2], POINTS> = (inside.iter().enumerate())
        .map(|(index, &at)| [at, farthest_by(&inside[..index.max(1)], |other| -other.distance_squared(at))])
        .take(POINTS)
        .collect();
    let is_inside = |at: Vec2| {
        let gaps = links.iter().map(|&[from, to]| nearest_on_segment(from, to, at).distance_squared(at));
        let gap = gaps.fold(f32::MAX, f32::min);
        gap < BERTH * BERTH && strangers.clone().all(|stranger| stranger.distance_squared(at) > gap)
    };
    // The lowest animal has no other part of the loop beyond it, so the rope cannot close there too soon.
    let lowest = farthest(inside, Vec2::Y);
    let start = (1..).map(|step| lowest + Vec2::Y * 4.0 * step as f32).find(|&at| !is_inside(at))?;
    let mut edge = walk_round(start, is_inside)?;
    for _ in 0..2 {
        let rough = edge.clone();
        for (index, at) in edge.iter_mut().enumerate() {
            *at =
                at.midpoint(rough[(index + 1) % rough.len()].midpoint(rough[(index + rough.len() - 1) % rough.len()]));
        }
    }
    Some(along(edge.iter().chain(edge.first()).copied()))
}

/// Walks clockwise round a region, from a point just below it.
fn walk_round(start: Vec2, is_inside: impl Fn(Vec2) -> bool) -> Option<ArrayVec<Vec2, MAX_STRIDES>> {
    let (mut edge, mut at, mut heading) = (ArrayVec::new(), start, Vec2::NEG_X);
    while edge.len() < 8 || at.distance(start) > STRIDE {
        edge.try_push(at).ok()?;
        // The walker turns toward the region until it is in the way, and then away until it is not.
        let inward = directions(heading, 1.0).find(|&way| is_inside(at + way * STRIDE))?;
        heading = directions(inward, -1.0).find(|&way| !is_inside(at + way * STRIDE))?;
        at += heading * STRIDE;
    }
    Some(edge)
}

fn farthest(points: &[Vec2], toward: Vec2) -> Vec2 {
    polygon::farthest(points.iter().copied(), toward).unwrap_or_default()
}

fn farthest_by(points: &[Vec2], measure: impl Fn(Vec2) -> f32) -> Vec2 {
    points.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b))).unwrap_or_default()
}
