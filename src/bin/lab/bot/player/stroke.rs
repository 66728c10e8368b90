//! A finger on its way along a line. It slows in bends and near strangers, strays, and follows a herd that walks.

use super::{GLANCE, Played, Player};
use crate::bot::outline::{Plan, SIDES, middle, turn, unit};
use crate::bot::sight::{SAME_ANIMAL, clearance};
use glam::Vec2;

/// The radius of the tightest bend that is taken at top speed.
const EASY_BEND: f32 = 80.0;
/// The share of the way to its aim that the finger's speed, and its offset, go in a tick.
const RESPONSE: f32 = 0.3;
/// The share of its drift that the finger keeps in a tick, and the share of `wander` that keeps the drift steady.
const DRIFT_KEPT: f32 = 0.93;
const DRIFT_ADDED: f32 = 0.37;
/// The most that it drifts, in standard deviations.
const WIDEST_DRIFT: f32 = 3.0;
/// The most that a steady finger's speed can be with its wobble, as a share of its top speed.
const STEADY_LIMIT: f32 = 1.07;

pub struct Stroke<'a> {
    finger: usize,
    plan: &'a Plan,
    /// The line to follow. It begins at the finger, if that is already down.
    path: Vec<Vec2>,
    /// The index of the path's corner that is next, and of the first that belongs to the loop.
    next: usize,
    first_of_loop: usize,
    /// How far along the path it is, before any error.
    at: Vec2,
    speed: f32,
    /// The share of its usual speed that it draws at.
    pace: f32,
    drift: Vec2,
    /// How far the finger is from the path.
    offset: Vec2,
    /// Where the plan's members were last seen.
    herd: Vec<Vec2>,
    /// What it has drawn of the loop.
    pub drawn: Vec<Vec2>,
}

impl Stroke<'_> {
    fn is_done(&self) -> bool {
        self.next >= self.path.len()
    }

    /// Returns the share of top speed at which the next corner is taken: the cube root of its radius, in easy bends.
    fn ease(&self) -> f32 {
        let Some(&[a, b, c]) = self.path.get(self.next - 1..self.next + 2) else { return 1.0 };
        let radius = (a.distance(b) + b.distance(c)) / 2.0 / turn(b - a, c - b).abs();
        if radius < EASY_BEND { libm::cbrtf(radius / EASY_BEND) } else { 1.0 }
    }

    fn go(&mut self, mut stride: f32) {
        while let Some(&corner) = self.path.get(self.next) {
            if self.at.distance(corner) > stride {
                self.at += unit(corner - self.at) * stride;
                return;
            }
            stride -= self.at.distance(corner);
            (self.at, self.next) = (corner, self.next + 1);
        }
    }
}

impl Player<'_> {
    /// Starts a finger along a path, a little off its mark. A finger that is down goes on from where it is.
    pub(super) fn begin<'p>(&mut self, finger: usize, plan: &'p Plan, path: &[Vec2], pace: f32) -> Played<Stroke<'p>> {
        let (tip, miss) = (self.tips[finger], self.luck.scatter(self.me.landing));
        let path: Vec<Vec2> = tip.into_iter().chain(path.iter().map(|&corner| corner + miss)).collect();
        if tip.is_none() {
            self.touch(finger, path[0])?;
        }
        Ok(Stroke {
            finger,
            plan,
            at: path[0],
            path,
            next: 1,
            first_of_loop: usize::from(tip.is_some()),
            speed: self.me.top_speed * if tip.is_some() { 0.7 } else { 0.2 },
            pace: pace * self.unevenness(0.12),
            drift: Vec2::ZERO,
            offset: Vec2::ZERO,
            herd: plan.members.clone(),
            drawn: Vec::new(),
        })
    }

    /// Draws strokes side by side, until the last is done or its knots are about to be cut.
    pub(super) fn draw(&mut self, strokes: &mut [Stroke<'_>]) -> Played {
        while !strokes.iter().all(Stroke::is_done) && !self.must_bank() {
            strokes.iter_mut().filter(|stroke| !stroke.is_done()).try_for_each(|stroke| self.advance(stroke))?;
            self.tick()?;
        }
        Ok(())
    }

    /// Draws a path with the first finger, and returns what it drew.
    pub(super) fn trace(&mut self, plan: &Plan, path: &[Vec2]) -> Played<Vec<Vec2>> {
        let mut strokes = [self.begin(0, plan, path, 1.0)?];
        self.draw(&mut strokes)?;
        Ok(std::mem::take(&mut strokes[0].drawn))
    }

    /// Returns the plan's outline, stopped short or overrun. On a long weave the error is no more than on a large ring.
    pub(super) fn swept(&mut self, plan: &Plan) -> Vec<Vec2> {
        let (corners, error) = (plan.outline.len(), self.luck.normal(self.me.sweep) / 360.0 - 1.0);
        let sides = corners.saturating_add_signed((corners.min(SIDES) as f32 * error).round() as isize);
        plan.outline.iter().copied().cycle().take(sides.max(corners / 2) + 1).collect()
    }

    fn advance(&mut self, stroke: &mut Stroke<'_>) -> Played {
        let (me, plan) = (self.me, stroke.plan);
        if self.ticks.is_multiple_of(GLANCE) {
            for member in &mut stroke.herd {
                let now = self.seen().nearest(plan.kind, *member);
                *member = now.filter(|now| now.distance(*member) < SAME_ANIMAL).unwrap_or(*member);
            }
        }
        let walked = middle(&stroke.herd) - middle(&plan.members);
        let corridor = me.berth + clearance(&plan.strangers, stroke.at);
        let wanted = stroke.pace * (me.top_speed * stroke.ease()).min(corridor / me.steer);
        stroke.speed += RESPONSE * (wanted - stroke.speed);
        stroke.go(stroke.speed * me.tick());
        let drift = stroke.drift * DRIFT_KEPT + self.luck.scatter(me.wander * DRIFT_ADDED);
        stroke.drift = drift.clamp_length_max(WIDEST_DRIFT * me.wander);
        stroke.offset = stroke.offset.lerp(walked * me.tracking + stroke.drift, RESPONSE);
        let (from, to) = (self.tips[stroke.finger].unwrap_or(self.hand), stroke.at + stroke.offset);
        let longest = if me.is_steady { STEADY_LIMIT * me.top_speed * me.tick() } else { f32::MAX };
        self.touch(stroke.finger, from + (to - from).clamp_length_max(longest))?;
        stroke.drawn.extend((stroke.next > stroke.first_of_loop).then_some(self.hand));
        Ok(())
    }
}
