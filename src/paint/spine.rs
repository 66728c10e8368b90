//! The line that a rope is drawn along: as few straight pieces as look like a smooth curve.

use crate::geometry::curve;
use glam::Vec2;

/// Half the length of one twist. Lengths along a spine are in the units of the rope's art.
pub const HALF_TWIST: f32 = 2.75;
/// On a gentle curve there is a joint at the first point past each multiple of this length. Counting from the start
/// would move the joints as a rope is reeled in, and its outline would shimmer.
const JOINT_SPACING: f32 = 3.0 * HALF_TWIST;
/// The longest piece between two joints, unless the path is wild.
pub const LONGEST_PIECE: f32 = 12.0 * HALF_TWIST;
/// On a bend that is tighter than this radius, every point is a joint.
const TIGHT_RADIUS: f32 = 30.0;
/// How far a straight piece may be from the curve that it stands for.
const TOLERANCE: f32 = 0.25;
/// A limit far above what any rope needs, which bounds the work that a wild path can ask for.
const MAX_JOINTS: usize = 4000;

#[derive(Clone, Copy, Debug)]
pub struct Joint {
    pub at: Vec2,
    /// The unit vector across the rope.
    pub right: Vec2,
    /// How far along the rope it is.
    pub along: f32,
}

#[derive(Default)]
pub struct Spine {
    curve: Vec<Vec2>,
    joints: Vec<Joint>,
}

impl Spine {
    /// Makes one with room for the longest rope, so that play does not allocate.
    pub fn roomy() -> Self {
        Self { curve: Vec::with_capacity(4096), joints: Vec::with_capacity(2048) }
    }

    /// Returns the joints of a rope through `path`, from its first point to its last, or none if it has no length. One
    /// unit of the art is `scale` of the path's, and the first joint is `start` along.
    pub fn lay(&mut self, path: &[Vec2], scale: f32, start: f32) -> &[Joint] {
        let Self { curve, joints } = self;
        curve::smoothly(path, TOLERANCE * scale, (LONGEST_PIECE - JOINT_SPACING) * scale, curve);
        joints.clear();
        let [first, second, ..] = curve[..] else { return joints };
        let after = |along: f32| ((along / JOINT_SPACING) as u32 as f32 + 1.0) * JOINT_SPACING;
        let (per_unit, tight) = (scale.recip(), TIGHT_RADIUS * scale);
        let (mut at, mut enter) = (second, second - first);
        let mut behind = enter.length();
        let (mut along, mut due) = (start + behind * per_unit, after(start));
        joints.push(Joint { at: first, right: enter.perp() / behind, along: start });
        for &next in &curve[2..] {
            let exit = next - at;
            let ahead = exit.length();
            let is_tight = enter.perp_dot(exit).abs() * tight >= enter.dot(exit) * (behind + ahead) / 2.0;
            if (along >= due || is_tight) && joints.len() < MAX_JOINTS {
                let right = (enter * ahead + exit * behind).try_normalize().unwrap_or_else(|| enter / behind).perp();
                joints.push(Joint { at, right, along });
                due = after(along);
            }
            (at, enter, behind, along) = (next, exit, ahead, along + ahead * per_unit);
        }
        let mut right = enter.perp() / behind;
        // The ends of a ring meet with no seam.
        if at.distance(first) < 0.05 && right.dot(joints[0].right) > 0.0 {
            right = (right + joints[0].right).normalize();
            joints[0].right = right;
        }
        joints.push(Joint { at, right, along });
        joints
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;
    use crate::geometry::polygon::nearest_on_segment;

    /// Returns a wandering path whose steps are from none to 90 long, with some corners.
    fn scrawl(seed: u64) -> Vec<Vec2> {
        let (mut dice, mut at, mut heading) = (Dice::new(seed), Vec2::ZERO, 0.0);
        let (longest, bend) = ([3.0, 8.0, 90.0][dice.pick(3)], [0.05, 0.3, 3.2][dice.pick(3)]);
        let step = |_| {
            heading += dice.between(-bend, bend);
            at += Vec2::from_angle(heading) * if dice.pick(9) == 0 { 0.0 } else { dice.between(0.5, longest) };
            at
        };
        (0..60).map(step).collect()
    }

    #[test]
    fn a_spine_keeps_to_its_path_in_pieces_that_the_art_can_cover() {
        for seed in 0..200 {
            let (path, mut spine) = (scrawl(seed), Spine::default());
            let joints = spine.lay(&path, 1.0, 5.0);
            assert_eq!((joints[0].at, joints[0].along), (path[0], 5.0));
            assert!(joints[joints.len() - 1].at.distance(path[59]) < 0.02, "{seed}");
            assert!(joints.iter().all(|joint| joint.right.is_normalized()), "{seed}");
            assert!(joints.windows(2).all(|it| (0.0..=LONGEST_PIECE).contains(&(it[1].along - it[0].along))), "{seed}");
            for &point in &path {
                let gaps = joints.windows(2).map(|it| nearest_on_segment(it[0].at, it[1].at, point).distance(point));
                assert!(gaps.fold(f32::MAX, f32::min) < 1.0, "{seed}");
            }
        }
    }

    #[test]
    fn reeling_in_a_rope_moves_none_of_the_joints_that_are_left() {
        let path: Vec<Vec2> = (0..100).map(|step| Vec2::from_angle(step as f32 * 0.031) * 100.0).collect();
        let places = |from: usize| -> Vec<Vec2> {
            let reeled = path[0].distance(path[1]) * from as f32;
            Spine::default().lay(&path[from..], 1.0, reeled).iter().skip(1).map(|joint| joint.at).collect()
        };
        assert!(places(0).len() < 50);
        assert!((1..20).all(|from| places(0).ends_with(&places(from))));
    }

    #[test]
    fn a_path_of_no_length_has_no_joints() {
        for path in [&[][..], &[Vec2::ONE], &[Vec2::ONE; 3]] {
            assert!(Spine::default().lay(path, 1.0, 0.0).is_empty());
        }
    }
}
