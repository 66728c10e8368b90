//! Open paths of straight pieces. Each function needs a path of at least one point.

use super::polygon::nearest_on_segment;
use glam::Vec2;

/// Returns each piece with the length of path that comes before it. A path of one point is one piece of no length.
fn pieces(path: &[Vec2]) -> impl Iterator<Item = (f32, Vec2, Vec2)> {
    let ends = path.iter().zip(&path[usize::from(path.len() > 1)..]);
    ends.scan(0.0, |gone, (&from, &to)| Some((std::mem::replace(gone, *gone + from.distance(to)), from, to)))
}

pub fn length(path: &[Vec2]) -> f32 {
    path.windows(2).map(|ends| ends[0].distance(ends[1])).sum()
}

/// Returns the point of the path that is nearest to `point`.
pub fn nearest(path: &[Vec2], point: Vec2) -> Vec2 {
    let nearer = |a: Vec2, b: Vec2| if b.distance_squared(point) < a.distance_squared(point) { b } else { a };
    path.windows(2).map(|ends| nearest_on_segment(ends[0], ends[1], point)).fold(path[0], nearer)
}

/// Returns how far along the path its nearest point to `point` is.
pub fn length_to(path: &[Vec2], point: Vec2) -> f32 {
    let feet = pieces(path).map(|(gone, from, to)| (gone, from, nearest_on_segment(from, to, point)));
    let foot = feet.min_by(|a, b| a.2.distance_squared(point).total_cmp(&b.2.distance_squared(point)));
    foot.map_or(0.0, |(gone, from, foot)| gone + from.distance(foot))
}

/// Returns the point that is this far along the path, or the end that it would be beyond.
pub fn point_at(path: &[Vec2], along: f32) -> Vec2 {
    let piece = pieces(path).take_while(|&(gone, ..)| gone <= along).last();
    piece.map_or(path[0], |(gone, from, to)| from + (to - from).clamp_length_max(along - gone))
}

/// Returns the part of the path between two lengths along it.
pub fn part(path: &[Vec2], start: f32, end: f32) -> Vec<Vec2> {
    let bends = pieces(path).filter(|&(gone, ..)| start < gone && gone < end).map(|(_, from, _)| from);
    [point_at(path, start)].into_iter().chain(bends).chain([point_at(path, end)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;
    use proptest::prelude::*;

    fn point() -> impl Strategy<Value = Vec2> {
        (-8..8i8, -8..8i8).prop_map(|(x, y)| vec2(x.into(), y.into()))
    }

    proptest! {
        #![proptest_config(crate::seeded(300))]

        #[test]
        fn the_nearest_point_is_as_far_along_as_it_is_said_to_be(
            path in prop::collection::vec(point(), 1..6), to in point(),
        ) {
            let found = point_at(&path, length_to(&path, to));
            prop_assert!((found.distance(to) - nearest(&path, to).distance(to)).abs() < 1e-3);
            prop_assert!(path.iter().all(|bend| found.distance(to) <= bend.distance(to) + 1e-3));
        }

        #[test]
        fn two_parts_make_the_whole(path in prop::collection::vec(point(), 1..6), share in 0.0..1.0f32) {
            let (whole, cut) = (length(&path), length(&path) * share);
            prop_assert!((length(&part(&path, 0.0, cut)) - cut).abs() < 1e-3);
            prop_assert!((length(&part(&path, cut, whole)) - (whole - cut)).abs() < 1e-3);
        }
    }
}
