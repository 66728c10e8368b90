//! What the recogniser's tests draw with: shapes in field units, and a finger to trace them.

mod properties;
mod rope;
mod shapes;

use glam::{Vec2, vec2};

use super::{Closing, Loop, Miss, Slack};
use crate::geometry::polygon::contains;

const CENTRE: Vec2 = vec2(450.0, 800.0);

/// A slack, and every loop that it has reported.
#[derive(Default)]
struct Finger {
    slack: Slack,
    loops: Vec<(Closing, Vec<Vec2>)>,
    stamp: u32,
}

impl Finger {
    /// Draws `path` and stays down.
    fn drawing(path: &[Vec2]) -> Self {
        let mut finger = Self::default();
        finger.slack.begin(path[0], 0);
        finger.draw(&path[1..]);
        finger
    }

    /// Draws `path` and lifts.
    fn stroke(path: &[Vec2]) -> Self {
        let mut finger = Self::drawing(path);
        finger.lift();
        finger
    }

    fn draw(&mut self, path: &[Vec2]) {
        for &to in path {
            self.stamp += 1;
            self.slack.extend(to, self.stamp, &mut keep_in(&mut self.loops));
        }
    }

    fn lift(&mut self) {
        self.slack.lift(&mut keep_in(&mut self.loops));
    }

    fn closings(&self) -> Vec<Closing> {
        self.loops.iter().map(|(closing, _)| *closing).collect()
    }

    fn caught(&self, animal: Vec2) -> bool {
        self.loops.iter().any(|(_, outline)| contains(outline, animal))
    }

    /// Whether each herd is in a loop that holds none of the others.
    fn caught_apart(&self, herds: &[Vec2]) -> bool {
        let holds_one = |outline| herds.iter().filter(|&&herd| contains(outline, herd)).count() == 1;
        herds.iter().all(|&herd| self.loops.iter().any(|(_, outline)| contains(outline, herd) && holds_one(outline)))
    }
}

fn keep_in(loops: &mut Vec<(Closing, Vec<Vec2>)>) -> impl FnMut(Loop<'_>) {
    |found| loops.push((found.closing, found.outline.to_vec()))
}

fn towards(degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians())
}

/// Takes `steps` even steps along a curve, from the angle `from` through `sweep` degrees.
fn curve(from: f32, sweep: f32, steps: usize, at: impl Fn(f32) -> Vec2) -> Vec<Vec2> {
    (0..=steps).map(|step| at(from + sweep * step as f32 / steps as f32)).collect()
}

fn arc(centre: Vec2, radius: f32, from: f32, sweep: f32, steps: usize) -> Vec<Vec2> {
    curve(from, sweep, steps, |angle| centre + radius * towards(angle))
}

fn corners(points: &[(i16, i16)]) -> Vec<Vec2> {
    points.iter().map(|&(x, y)| vec2(x.into(), y.into())).collect()
}

/// Returns the path as a slow mouse reports it, one whole pixel at a time.
fn by_pixels(path: &[Vec2]) -> Vec<Vec2> {
    let side = |ends: &[Vec2]| {
        let steps = (ends[1] - ends[0]).abs().max_element().ceil().max(1.0) as usize;
        curve(0.0, 1.0, steps, |at| ends[0].lerp(ends[1], at).round())
    };
    path.windows(2).flat_map(side).collect()
}
