//! Paths as lists of points: smoothing them, and spacing their points evenly.

use glam::Vec2;

/// Returns `N` points spaced evenly along `path`, from its first point to its last.
pub fn evenly<const N: usize>(path: impl Iterator<Item = Vec2> + Clone) -> [Vec2; N] {
    let segments = path.clone().zip(path.clone().skip(1));
    let spacing = segments.clone().map(|(from, to)| from.distance(to)).sum::<f32>() / (N - 1) as f32;
    let mut points = [path.last().unwrap_or_default(); N];
    let (mut placed, mut walked) = (0, 0.0);
    for (from, to) in segments {
        let length = from.distance(to);
        while placed < N - 1 && placed as f32 * spacing < walked + length {
            points[placed] = from.lerp(to, (placed as f32 * spacing - walked) / length);
            placed += 1;
        }
        walked += length;
    }
    points
}

/// Returns `N` points spaced evenly along a smooth curve through `path`.
pub fn evenly_smoothed<const N: usize>(path: &[Vec2]) -> [Vec2; N] {
    const PIECES: usize = 12;
    let pieces = (1..path.len()).flat_map(|index| (1..=PIECES).map(move |piece| (index, piece as f32 / PIECES as f32)));
    evenly(path.first().copied().into_iter().chain(pieces.map(|(index, share)| Bend::before(path, index).at(share))))
}

/// Returns the point of a smooth curve through `path` at an index, which may fall between two of its points.
pub fn smoothed_at(path: &[Vec2], index: f32) -> Vec2 {
    let before = index as usize;
    if before + 1 < path.len() { Bend::before(path, before + 1).at(index.fract()) } else { path[path.len() - 1] }
}

/// Fills `points` with a smooth curve that passes through every point of `path`, and repeats none. Its straight pieces
/// are within about `tolerance` of the curve, and at most about `longest`.
pub fn smoothly(path: &[Vec2], tolerance: f32, longest: f32, points: &mut Vec<Vec2>) {
    /// A step whose length has a smaller square than this has no direction to speak of.
    const NO_STEP: f32 = 1e-4;
    points.clear();
    let Some(&first) = path.first() else { return };
    points.push(first);
    // A step that turns by some angle from its neighbour bows by an eighth of that angle times its length.
    let most_swerve = (8.0 * tolerance).powi(2);
    let mut before = Vec2::ZERO;
    for (index, ends) in (1..).zip(path.windows(2)) {
        let (step, after) = (ends[1] - ends[0], path.get(index + 1).map_or(Vec2::ZERO, |&next| next - ends[1]));
        let is_in_line = |other: Vec2| {
            other.dot(step) >= 0.0 && other.perp_dot(step).powi(2) <= most_swerve * other.length_squared()
        };
        let square = step.length_squared();
        if square > longest * longest || square > most_swerve && !(is_in_line(before) && is_in_line(after)) {
            let (bend, length) = (Bend::before(path, index), square.sqrt());
            let swerve = bend.leave.distance(step).max(bend.arrive.distance(step));
            // The pieces in the middle of a bend between two corners are half as long again as the mean.
            let pieces = ((swerve / (4.0 * tolerance)).sqrt().max(1.5 * length / longest) as usize).min(255) + 1;
            points.extend((1..pieces).map(|piece| bend.at(piece as f32 / pieces as f32)));
        }
        if points.last().is_some_and(|last| last.distance_squared(ends[1]) > NO_STEP) {
            points.push(ends[1]);
        }
        before = step;
    }
}

/// The smooth curve between two neighbouring points of a path.
struct Bend {
    from: Vec2,
    to: Vec2,
    leave: Vec2,
    arrive: Vec2,
}

impl Bend {
    fn before(path: &[Vec2], index: usize) -> Self {
        let (from, to) = (path[index - 1], path[index]);
        // Tangents are scaled by this segment's own length, so uneven samples cannot make it overshoot.
        let length = from.distance(to);
        Self { from, to, leave: tangent(path, index - 1) * length, arrive: tangent(path, index) * length }
    }

    fn at(&self, t: f32) -> Vec2 {
        let bow = self.leave * (1.0 - t) - self.arrive * t;
        self.from.lerp(self.to, t * t * (3.0 - 2.0 * t)) + bow * (t * (1.0 - t))
    }
}

/// Returns the direction, at a point, of the circle through that point and its neighbours. The vector shortens as the
/// turn nears a hairpin, so that a corner stays a corner.
fn tangent(path: &[Vec2], index: usize) -> Vec2 {
    let before = path[index] - path[index.saturating_sub(1)];
    let after = path[(index + 1).min(path.len() - 1)] - path[index];
    let (behind, ahead) = (before.length(), after.length());
    if behind * ahead < f32::MIN_POSITIVE {
        return (before + after).normalize_or_zero();
    }
    let ease = (before.dot(after) / (behind * ahead) * 2.0 + 0.2).clamp(0.0, 1.0);
    (before * (ahead * ahead) + after * (behind * behind)).normalize_or_zero() * ease
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    #[test]
    fn even_points_keep_both_ends() {
        let path = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 0.0), vec2(4.0, 0.0), vec2(4.0, 4.0)];
        let expected = [vec2(0.0, 0.0), vec2(2.0, 0.0), vec2(4.0, 0.0), vec2(4.0, 2.0), vec2(4.0, 4.0)];
        assert_eq!(evenly::<5>(path.into_iter()), expected);
    }

    #[test]
    fn a_circle_of_eight_samples_is_drawn_round_and_ends_on_the_last() {
        let path: Vec<Vec2> =
            (0..12).map(|i| Vec2::from_angle(i as f32 * std::f32::consts::TAU / 8.0) * 100.0).collect();
        let mut curve = Vec::new();
        smoothly(&path, 0.15, 6.0, &mut curve);
        // Straight chords would fall 7.6 short. The two end segments have no neighbour to bend by.
        assert!(curve[25..curve.len() - 25].iter().all(|point| (point.length() - 100.0).abs() < 1.0));
        assert!(curve.last().unwrap().distance(path[11]) < 1e-3);
    }
}
