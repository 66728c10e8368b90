//! Move-and-slide for a round puck in a convex pen.
//!
//! The walls are moved in by the puck's radius, which makes the puck a point. A move then goes
//! straight to the first wall, and along it by what is left, as far as that wall's end. Every
//! answer is a blend of the inset corners, so no move of any size can leave the pen.

use glam::{DVec2, Vec2};

#[derive(Clone, Debug, PartialEq)]
pub struct Pen {
    corners: Vec<Vec2>,
    inset: Vec<Vec2>,
}

/// What one move did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slide {
    /// Where the puck first met a wall. From there it slid to `end`.
    pub hit: Option<Vec2>,
    pub end: Vec2,
    /// The index of the inset corner that stopped it.
    pub corner: Option<usize>,
}

impl Pen {
    /// Makes a pen whose `corners` may run either way round. Returns `None` if they are not convex, or if a puck of
    /// this radius does not fit.
    pub fn new(corners: &[Vec2], radius: f32) -> Option<Self> {
        let exact: Vec<DVec2> = corners.iter().map(Vec2::as_dvec2).collect();
        let winding = super::polygon::signed_area(corners).signum() as f64;
        let mut inset = exact.clone();
        for (from, to) in walls(&exact) {
            let inward = (to - from).try_normalize()?.perp() * winding;
            if exact.iter().any(|&corner| (corner - from).dot(inward) < -1e-3) {
                return None;
            }
            // Clipping, unlike crossing neighbouring walls, also copes with a short wall that vanishes.
            inset = clipped(&inset, |point| (point - from).dot(inward) - radius as f64);
        }
        let mut inset: Vec<Vec2> = inset.iter().map(DVec2::as_vec2).collect();
        if winding < 0.0 {
            inset.reverse();
        }
        inset.dedup_by(|a, b| a.distance(*b) < 1e-2);
        (inset.len() >= 3 && inset.iter().all(|corner| corner.is_finite()))
            .then(|| Self { corners: corners.to_vec(), inset })
    }

    /// Returns the corners of the visible walls, as they were given.
    pub fn corners(&self) -> &[Vec2] {
        &self.corners
    }

    /// Returns the corners of the region that the puck's centre can reach, clockwise on screen.
    pub fn inset(&self) -> &[Vec2] {
        &self.inset
    }

    /// Returns where the puck's centre rests when it is pushed into the visible corner `index`.
    pub fn nook(&self, index: usize) -> Vec2 {
        let distance = |point: &Vec2| point.distance(self.corners[index]);
        self.inset.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or_default()
    }

    /// Moves the puck from `start`, which lies within the inset walls. A move that is not finite is no move.
    pub fn slide(&self, start: Vec2, by: Vec2) -> Slide {
        let (origin, by) = (start.as_dvec2(), if by.is_finite() { by.as_dvec2() } else { DVec2::ZERO });
        let wall = |index: usize| (self.inset[index].as_dvec2(), self.inset[(index + 1) % self.inset.len()].as_dvec2());
        let first = (0..self.inset.len())
            .filter_map(|index| {
                let (from, to) = wall(index);
                let inward = (to - from).perp();
                let closing = -by.dot(inward);
                (closing > 0.0).then(|| (index, ((origin - from).dot(inward) / closing).max(0.0)))
            })
            .min_by(|a, b| a.1.total_cmp(&b.1));
        let Some((index, share)) = first.filter(|&(_, share)| share < 1.0) else {
            return Slide { hit: None, end: (origin + by).as_vec2(), corner: None };
        };

        let (from, to) = wall(index);
        let along = |point: DVec2| (point - from).dot(to - from) / from.distance_squared(to);
        let on_wall = |share: f64| from.lerp(to, share.clamp(0.0, 1.0)).as_vec2();
        let reached = along(origin + by);
        let corner = match reached {
            ..=0.0 => Some(index),
            1.0.. => Some((index + 1) % self.inset.len()),
            _ => None,
        };
        Slide { hit: Some(on_wall(along(origin + by * share))), end: on_wall(reached), corner }
    }
}

fn walls(corners: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// Returns the part of a convex outline where `height` is not negative.
fn clipped(outline: &[DVec2], height: impl Fn(DVec2) -> f64) -> Vec<DVec2> {
    let mut kept = Vec::new();
    for (from, to) in walls(outline) {
        let (a, b) = (height(from), height(to));
        if a >= 0.0 {
            kept.push(from);
        }
        if a * b < 0.0 {
            kept.push(from.lerp(to, a / (a - b)));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::polygon::depth;
    use crate::seeded;
    use glam::vec2;
    use proptest::prelude::*;

    fn square() -> Pen {
        Pen::new(&[vec2(0.0, 0.0), vec2(100.0, 0.0), vec2(100.0, 100.0), vec2(0.0, 100.0)], 10.0).unwrap()
    }

    #[test]
    fn a_short_move_meets_no_wall() {
        let slide = square().slide(vec2(50.0, 50.0), vec2(10.0, -20.0));
        assert_eq!(slide, Slide { hit: None, end: vec2(60.0, 30.0), corner: None });
    }

    #[test]
    fn the_puck_slides_by_what_is_left_of_the_move() {
        let slide = square().slide(vec2(50.0, 50.0), vec2(80.0, 20.0));
        assert_eq!(slide, Slide { hit: Some(vec2(90.0, 60.0)), end: vec2(90.0, 70.0), corner: None });
    }

    #[test]
    fn a_long_slide_stops_in_the_corner() {
        let pen = square();
        let slide = pen.slide(vec2(50.0, 50.0), vec2(800.0, 200.0));
        assert_eq!(slide.end, vec2(90.0, 90.0));
        assert_eq!(pen.inset()[slide.corner.unwrap()], pen.nook(2));
    }

    #[test]
    fn a_dented_or_cramped_pen_is_refused() {
        let dart = [vec2(0.0, 0.0), vec2(100.0, 50.0), vec2(0.0, 100.0), vec2(30.0, 50.0)];
        assert_eq!(Pen::new(&dart, 1.0), None);
        assert_eq!(Pen::new(square().corners(), 51.0), None);
        assert_eq!(Pen::new(&[], 1.0), None);
    }

    /// Generates points in order on an ellipse, which are always convex.
    fn convex_corners() -> impl Strategy<Value = Vec<Vec2>> {
        (prop::collection::btree_set(0..360, 3..10), 60.0..400.0f32, 60.0..400.0f32, any::<bool>()).prop_map(
            |(degrees, width, height, mirrored)| {
                let radii = vec2(if mirrored { -width } else { width }, height);
                degrees.into_iter().map(|degree| Vec2::from_angle((degree as f32).to_radians()) * radii).collect()
            },
        )
    }

    fn gesture() -> impl Strategy<Value = Vec2> {
        let wild = || prop::sample::select(vec![f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, 0.0, 1.0]);
        prop_oneof![
            8 => (0.0..7.0f32, -2.0..6.0f32).prop_map(|(angle, power)| Vec2::from_angle(angle) * 10f32.powf(power)),
            1 => (wild(), wild()).prop_map(Vec2::from),
        ]
    }

    proptest! {
        #![proptest_config(seeded(4000))]

        #[test]
        fn no_gesture_puts_the_puck_in_or_past_a_wall(
            corners in convex_corners(),
            share in 0.0..0.95f32,
            gestures in prop::collection::vec(gesture(), 1..6),
        ) {
            let mut at = corners.iter().sum::<Vec2>() / corners.len() as f32;
            let radius = depth(&corners, at) * share;
            prop_assume!(depth(&corners, at) > 1.0);
            let pen = Pen::new(&corners, radius).unwrap();
            // Each move starts where the last one ended, so many start on a wall or in a corner.
            for gesture in gestures {
                let slide = pen.slide(at, gesture);
                prop_assert!(depth(&corners, slide.end) >= radius - 0.02, "{slide:?}");
                if let Some(hit) = slide.hit {
                    prop_assert!((depth(&corners, hit) - radius).abs() < 0.02, "{slide:?}");
                }
                at = slide.end;
            }
        }
    }
}
