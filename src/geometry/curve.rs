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

/// Visits points about `step` apart on a smooth curve that passes through every point of `path`.
pub fn smoothly(path: &[Vec2], step: f32, mut visit: impl FnMut(Vec2)) {
    let Some(&first) = path.first() else { return };
    visit(first);
    // Each bend leaves by the tangent that the last one arrived by, so that tangent is carried over.
    let mut carried = None;
    for index in 1..path.len() {
        let (from, to) = (path[index - 1], path[index]);
        let leave = carried.take();
        if from.distance_squared(to) > step * step {
            let arrive = *carried.insert(tangent(path, index));
            let bend = Bend::new(from, to, leave.unwrap_or_else(|| tangent(path, index - 1)), arrive);
            let pieces = ((from.distance(to) / step) as usize).min(255) + 1;
            (1..pieces).for_each(|piece| visit(bend.at(piece as f32 / pieces as f32)));
        }
        visit(to);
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
        Self::new(path[index - 1], path[index], tangent(path, index - 1), tangent(path, index))
    }

    fn new(from: Vec2, to: Vec2, leave: Vec2, arrive: Vec2) -> Self {
        // Tangents are scaled by this segment's own length, so uneven samples cannot make it overshoot.
        let length = from.distance(to);
        Self { from, to, leave: leave * length, arrive: arrive * length }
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
        smoothly(&path, 4.0, |point| curve.push(point));
        // Straight chords would fall 7.6 short. The two end segments have no neighbour to bend by.
        assert!(curve[25..curve.len() - 25].iter().all(|point| (point.length() - 100.0).abs() < 1.0));
        assert!(curve.last().unwrap().distance(path[11]) < 1e-3);
    }
}
