//! The hold-still trial and the straight-line trial.
//!
//! A hand drifts and bows smoothly, and a screen's noise does not. So each trial fits a smooth curve, and measures what
//! is left.

use super::stroke::{Ending, Stroke};
use glam::{DMat3, DVec3, Vec2};
use std::time::Duration;

/// A fingertip flattens as it lands, so a hold is measured from the first of these times to the second.
const FLATTENING: Duration = Duration::from_millis(300);
const HOLD: Duration = Duration::from_secs(2);
/// A finger that goes further than this is not holding still.
const MOST_STRAYING: f32 = 30.0;
/// A line is at least this long, and nowhere further from its chord than this share of its length.
const SHORTEST_LINE: f32 = 150.0;
const MOST_BOW: f32 = 0.12;
const FEWEST_SAMPLES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    /// The root mean square of how far the samples were off, in points.
    pub spread: f32,
    /// How far each one was off. For a line, `x` is instead how far along it was, from -1 to 1.
    pub errors: Vec<Vec2>,
}

#[derive(Clone, Debug, Default)]
pub struct Steadiness {
    pub jitter: Option<Trial>,
    pub wobble: Option<Trial>,
    /// Whether the last stroke was neither a hold nor a line.
    pub was_neither: bool,
    /// The number of the last stroke that was held for long enough.
    held: u32,
}

impl Steadiness {
    /// Returns how much of a hold a stroke has done, from 0 to 1, if it is one.
    pub fn holding(stroke: &Stroke, now: Duration) -> Option<f32> {
        let held = stroke.ended.map_or(now, |(_, time)| time) - stroke.landed.played;
        (stroke.strayed <= MOST_STRAYING)
            .then(|| if held >= HOLD { 1.0 } else { held.div_duration_f32(HOLD).min(0.999) })
    }

    /// Looks at a stroke that is not finished, or has only just been.
    pub(super) fn watch(&mut self, stroke: &Stroke, now: Duration) {
        if stroke.number > self.held && Self::holding(stroke, now) == Some(1.0) {
            (self.jitter, self.held, self.was_neither) = (Some(jitter(stroke)), stroke.number, false);
        } else if stroke.is_finished && stroke.ending() == Some(Ending::Lifted) {
            let line = wobble(stroke);
            self.was_neither = line.is_none() && stroke.number != self.held;
            self.wobble = line.or(self.wobble.take());
        }
    }
}

/// Returns what is left of each value once the parabola that fits them best is taken away. Places run from -1 to 1.
fn unexplained(values: &[(f32, f32)]) -> impl Iterator<Item = f32> {
    let powers = |place: f32| DVec3::new(1.0, place.into(), f64::from(place) * f64::from(place));
    // The small diagonal keeps this solvable when there are fewer than three places.
    let (mut moments, mut sums) = (DMat3::from_diagonal(DVec3::splat(1e-9)), DVec3::ZERO);
    for &(place, value) in values {
        let row = powers(place);
        moments += DMat3::from_cols(row * row.x, row * row.y, row * row.z);
        sums += row * f64::from(value);
    }
    let curve = moments.inverse() * sums;
    values.iter().map(move |&(place, value)| (f64::from(value) - curve.dot(powers(place))) as f32)
}

fn root_mean_square(lengths: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = lengths.len().max(1) as f32;
    (lengths.map(|length| length * length).sum::<f32>() / count).sqrt()
}

/// A screen that sends few samples or none for a still finger has next to no jitter, so those are taken as they are.
fn jitter(stroke: &Stroke) -> Trial {
    let (from, to) = (stroke.landed.played + FLATTENING, stroke.landed.played + HOLD);
    let points: Vec<_> = stroke.points.iter().filter(|point| (from..to).contains(&point.played)).collect();
    let errors: Vec<Vec2> = if points.len() < FEWEST_SAMPLES {
        let middle = points.iter().map(|point| point.at).sum::<Vec2>() / points.len().max(1) as f32;
        points.iter().map(|point| point.at - middle).collect()
    } else {
        let place = |played: Duration| 2.0 * (played - from).div_duration_f32(to - from) - 1.0;
        let [across, down] = [0, 1].map(|axis| {
            Vec::from_iter(points.iter().map(|point| (place(point.played), (point.at - stroke.landed.at)[axis])))
        });
        unexplained(&across).zip(unexplained(&down)).map(Vec2::from).collect()
    };
    Trial { spread: root_mean_square(errors.iter().map(|error| error.length())), errors }
}

fn wobble(stroke: &Stroke) -> Option<Trial> {
    let (start, chord) = (stroke.landed.at, stroke.tip() - stroke.landed.at);
    let (length, way) = (chord.length(), chord.try_normalize()?);
    let offsets = stroke.points.iter().map(|point| point.at - start);
    let values: Vec<(f32, f32)> = offsets.map(|it| (2.0 * way.dot(it) / length - 1.0, way.perp_dot(it))).collect();
    let is_straight = values.iter().all(|&(along, aside)| along.abs() < 1.2 && aside.abs() <= MOST_BOW * length);
    // A finger hooks as it lands and lifts, and may rest at either end.
    let middle: Vec<(f32, f32)> = values.into_iter().filter(|&(along, _)| along.abs() <= 0.9).collect();
    let errors: Vec<Vec2> =
        middle.iter().zip(unexplained(&middle)).map(|(&(along, _), off)| Vec2::new(along, off)).collect();
    let spread = root_mean_square(errors.iter().map(|error| error.y));
    (length >= SHORTEST_LINE && is_straight && errors.len() >= FEWEST_SAMPLES).then_some(Trial { spread, errors })
}
