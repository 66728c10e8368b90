//! Segments and outlines: where they cross, what they enclose and how far away they are.
//!
//! An outline is closed by a side from its last point to its first. Products are taken in `f64`, where those of
//! whole pixels are exact, so a point that lies on a line is found to lie on it.

use super::Rect;
use arrayvec::ArrayVec;
use glam::Vec2;

/// Returns the point that lies farthest in a direction. Taking it in each direction in turn traces the points' hull.
pub fn farthest(points: impl IntoIterator<Item = Vec2>, toward: Vec2) -> Option<Vec2> {
    points.into_iter().max_by(|a, b| a.dot(toward).total_cmp(&b.dot(toward)))
}

/// Where one segment meets another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crossing {
    pub point: Vec2,
    /// How far along the first segment, from 0 to 1.
    pub fraction: f32,
}

/// Returns where `a`-`b` meets `c`-`d`. Touching counts, so that a path cannot slip through the vertex between two
/// segments. Segments on one line never cross, as they have no one point to do it at.
pub fn crossing(a: Vec2, b: Vec2, c: Vec2, d: Vec2) -> Option<Crossing> {
    if a.max(b).cmplt(c.min(d)).any() || c.max(d).cmplt(a.min(b)).any() {
        return None;
    }
    let zero_between = |from: f64, to: f64| Some(from / (from - to)).filter(|at| (0.0..=1.0).contains(at));
    let along_second = zero_between(triangle_area(a, b, c), triangle_area(a, b, d))?;
    let along_first = zero_between(triangle_area(c, d, a), triangle_area(c, d, b))?;
    Some(Crossing { point: between(c, d, along_second), fraction: along_first as f32 })
}

/// Returns the mean of one or more points.
pub fn middle(points: &[Vec2]) -> Vec2 {
    points.iter().sum::<Vec2>() / points.len() as f32
}

/// Returns the point of `a`-`b` nearest to `point`. Beyond either end it is exactly that end.
pub fn nearest_on_segment(a: Vec2, b: Vec2, point: Vec2) -> Vec2 {
    let side = b.as_dvec2() - a.as_dvec2();
    let reach = side.dot(point.as_dvec2() - a.as_dvec2());
    if reach <= 0.0 {
        a
    } else if reach >= side.length_squared() {
        b
    } else {
        between(a, b, reach / side.length_squared())
    }
}

/// Returns the area of a triangle, signed as by [`signed_area`].
pub fn triangle_area(a: Vec2, b: Vec2, c: Vec2) -> f64 {
    (b.as_dvec2() - a.as_dvec2()).perp_dot(c.as_dvec2() - a.as_dvec2()) / 2.0
}

/// Returns the area enclosed: positive if the outline turns from +x towards +y, which is clockwise on a screen.
pub fn signed_area(outline: &[Vec2]) -> f32 {
    sides(outline).map(|(a, b)| triangle_area(outline[0], a, b)).sum::<f64>() as f32
}

/// Returns the area of the part of a triangle that is inside a rectangle.
pub fn area_inside(corners @ [a, b, c]: [Vec2; 3], rect: Rect) -> f64 {
    let (min, max) = (a.min(b).min(c), a.max(b).max(c));
    if !(min.cmplt(rect.max) & max.cmpgt(rect.min)).all() {
        return 0.0;
    } else if (min.cmpge(rect.min) & max.cmple(rect.max)).all() {
        return f64::from((b - a).perp_dot(c - a).abs()) / 2.0;
    }
    // A cut adds one corner to a convex outline. There is room for more, since rounding can dent a sliver.
    let mut outline = ArrayVec::<Vec2, 16>::from_iter(corners);
    for (edge, inward) in [(rect.min, Vec2::X), (rect.min, Vec2::Y), (rect.max, Vec2::NEG_X), (rect.max, Vec2::NEG_Y)] {
        let depth = |point: Vec2| (point - edge).dot(inward);
        if depth(min).min(depth(max)) >= 0.0 {
            continue;
        }
        let uncut = outline.take();
        for (index, &from) in uncut.iter().enumerate() {
            let to = uncut[(index + 1) % uncut.len()];
            let (near, far) = (depth(from), depth(to));
            if near >= 0.0 {
                outline.push(from);
            }
            if near * far < 0.0 {
                outline.push(from.lerp(to, near / (near - far)));
            }
        }
    }
    signed_area(&outline).abs().into()
}

/// Returns the length of the outline, with its closing side.
pub fn perimeter(outline: &[Vec2]) -> f32 {
    sides(outline).map(|(a, b)| a.distance(b)).sum()
}

/// Whether the outline winds round `point`. Where the outline overlaps itself counts as inside, as it would for a rope.
pub fn contains(outline: &[Vec2], point: Vec2) -> bool {
    let winding = |(a, b): (Vec2, Vec2)| match (a.y <= point.y, b.y <= point.y) {
        (true, false) if triangle_area(a, b, point) > 0.0 => 1,
        (false, true) if triangle_area(a, b, point) < 0.0 => -1,
        _ => 0,
    };
    sides(outline).map(winding).sum::<i32>() != 0
}

/// Returns the distance from `point` to the outline: positive inside, negative outside, and minus infinity if the
/// outline is empty.
pub fn depth(outline: &[Vec2], point: Vec2) -> f32 {
    let squares = sides(outline).map(|(a, b)| nearest_on_segment(a, b, point).distance_squared(point));
    let distance = squares.fold(f32::INFINITY, f32::min).sqrt();
    if contains(outline, point) { distance } else { -distance }
}

fn sides(outline: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    let closing = outline.last().copied().zip(outline.first().copied());
    outline.windows(2).map(|ends| (ends[0], ends[1])).chain(closing)
}

fn between(a: Vec2, b: Vec2, fraction: f64) -> Vec2 {
    (a.as_dvec2() * (1.0 - fraction) + b.as_dvec2() * fraction).as_vec2()
}

#[cfg(test)]
mod tests {
    use glam::vec2;
    use proptest::prelude::*;

    use super::*;

    const SQUARE: [Vec2; 4] = [vec2(0.0, 0.0), vec2(10.0, 0.0), vec2(10.0, 10.0), vec2(0.0, 10.0)];

    #[test]
    fn a_square_has_its_area_perimeter_and_depths() {
        assert_eq!(signed_area(&SQUARE), 100.0);
        assert_eq!(perimeter(&SQUARE), 40.0);
        assert_eq!(depth(&SQUARE, vec2(2.0, 5.0)), 2.0);
        assert_eq!(depth(&SQUARE, vec2(13.0, 14.0)), -5.0);
    }

    #[test]
    fn the_parts_of_a_triangle_in_rectangles_that_tile_it_add_up_to_the_whole() {
        let mut dice = crate::dice::Dice::new(1);
        assert_eq!(area_inside([SQUARE[0], SQUARE[1], SQUARE[3]], Rect::new(2.0, 2.0, 20.0, 20.0)), 18.0);
        for _ in 0..500 {
            let [a, b, c, cut] = [(); 4].map(|()| dice.within(Vec2::ZERO, Vec2::splat(100.0)));
            let quarters = Rect::new(0.0, 0.0, 100.0, 100.0).corners().map(|corner| Rect::bounding([corner, cut]));
            let parts: f64 = quarters.iter().map(|&quarter| area_inside([a, b, c], quarter)).sum();
            assert!((parts - triangle_area(a, b, c).abs()).abs() < 0.01, "{a} {b} {c} cut at {cut}");
        }
    }

    #[test]
    fn going_round_twice_still_encloses() {
        assert!(contains(&SQUARE.repeat(2), vec2(5.0, 5.0)));
    }

    #[test]
    fn degenerate_outlines_enclose_nothing() {
        for outline in [&[], &SQUARE[..1], &SQUARE[..2], &[Vec2::ONE; 3]] {
            assert_eq!(signed_area(outline), 0.0);
            assert!(depth(outline, vec2(5.0, 5.0)) < 0.0);
        }
    }

    #[test]
    fn touching_is_crossing_but_running_along_is_not() {
        let [a, b, c, _] = SQUARE;
        assert_eq!(crossing(a, b, b, c), Some(Crossing { point: b, fraction: 1.0 }));
        assert_eq!(crossing(a, b, vec2(5.0, 0.0), vec2(15.0, 0.0)), None);
        assert_eq!(crossing(a, a, a, a), None);
    }

    /// Generates points on a coarse grid, so that they often coincide or line up.
    fn pixel() -> impl Strategy<Value = Vec2> {
        (-8..8i8, -8..8i8).prop_map(|(x, y)| vec2(x.into(), y.into()))
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn a_crossing_lies_on_both_segments(a in pixel(), b in pixel(), c in pixel(), d in pixel()) {
            prop_assert_eq!(crossing(a, b, c, d).is_some(), crossing(d, c, a, b).is_some());
            if let Some(Crossing { point, fraction }) = crossing(a, b, c, d) {
                prop_assert!(a.lerp(b, fraction).distance(point) < 1e-4);
                prop_assert!(nearest_on_segment(c, d, point).distance(point) < 1e-4);
            }
        }

        #[test]
        fn no_point_of_a_segment_beats_the_nearest(a in pixel(), b in pixel(), to in pixel(), at in 0.0..1.0f32) {
            prop_assert!(nearest_on_segment(a, b, to).distance(to) <= a.lerp(b, at).distance(to) + 1e-4);
        }

        #[test]
        fn reversing_negates_area_and_keeps_depth(outline in prop::collection::vec(pixel(), 1..9), at in pixel()) {
            let reversed: Vec<_> = outline.iter().rev().copied().collect();
            prop_assert_eq!(signed_area(&reversed), -signed_area(&outline));
            prop_assert!((depth(&reversed, at) - depth(&outline, at)).abs() < 1e-4);
        }

        #[test]
        fn depth_changes_no_faster_than_the_point_moves(
            outline in prop::collection::vec(pixel(), 1..9), from in pixel(), to in pixel(),
        ) {
            prop_assert!((depth(&outline, from) - depth(&outline, to)).abs() <= from.distance(to) + 1e-4);
        }
    }
}
