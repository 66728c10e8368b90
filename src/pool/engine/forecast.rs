//! The next thing that will happen to one ball, if nothing happens to the others first.
//!
//! Most of the engine's speed is here. Each thing found shortens the time in which the rest need be sought, and nearly
//! all of the rest are ruled out by a box or a few products, without solving anything.

use glam::DVec2;

use super::motion::{Course, Path};
use super::roots::first_closing;
use crate::pool::border::{Bounds, Circle, Face};
use crate::pool::layout::{BallSet, Layout};
use crate::pool::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    PhaseEnds,
    Pocket(usize),
    Ball(usize),
    Rail(usize),
    Nose { mouth: usize, side: usize },
    Jaw { mouth: usize, side: usize },
}

#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    /// Seconds since the strike.
    pub time: f64,
    pub cause: Cause,
}

impl Forecast {
    pub const NEVER: Self = Self { time: f64::INFINITY, cause: Cause::PhaseEnds };

    /// Returns whether this forecast comes before `other`. At an exact tie impacts wait, and are found again afterwards
    /// if they still apply.
    pub fn precedes(&self, other: &Self) -> bool {
        self.time < other.time || (self.time == other.time && !self.is_impact() && other.is_impact())
    }

    fn is_impact(&self) -> bool {
        !matches!(self.cause, Cause::PhaseEnds | Cause::Pocket(_))
    }
}

/// Finds the next thing that will happen to `ball`. `courses` are the `paths` as they are at `now`.
pub fn forecast(table: &Table, now: f64, paths: &[Path], courses: &[Course], ball: usize, others: BallSet) -> Forecast {
    let path = &paths[ball];
    let soonest = Forecast { time: path.ends, cause: Cause::PhaseEnds };
    let mut lookout = Lookout { table, now, course: courses[ball], soonest };
    if path.travels() {
        lookout.try_rails();
    }
    for other in others.iter().filter(|&other| path.travels() || paths[other].travels()) {
        // Past the end of the other ball's phase its parabola is false.
        let horizon = lookout.horizon().min(paths[other].ends - now);
        let relative = lookout.course.seen_from(&courses[other]);
        lookout.offer(time_to_come_within(&relative, table.ball_width(), horizon), Cause::Ball(other));
    }
    lookout.try_mouths(if path.travels() { lookout.horizon() } else { 0.0 });
    lookout.soonest
}

/// Returns how much of the straight move `shift` a ball can make before it meets a ball, a cushion or the lip of a
/// pocket.
pub fn free_fraction(table: &Table, others: &Layout, position: DVec2, shift: DVec2) -> f64 {
    let course = Course { position, velocity: shift, bend: DVec2::ZERO };
    let mut lookout = Lookout { table, now: 0.0, course, soonest: Forecast { time: 1.0, cause: Cause::PhaseEnds } };
    lookout.try_rails();
    for (other, centre) in others.iter() {
        lookout.try_circle(Circle { centre, radius: table.ball.radius }, Cause::Ball(other));
    }
    lookout.try_mouths(lookout.horizon());
    lookout.soonest.time
}

/// A search along one ball's course that keeps the soonest thing found.
struct Lookout<'a> {
    table: &'a Table,
    now: f64,
    course: Course,
    soonest: Forecast,
}

impl Lookout<'_> {
    fn horizon(&self) -> f64 {
        self.soonest.time - self.now
    }

    fn offer(&mut self, wait: Option<f64>, cause: Cause) {
        if let Some(wait) = wait {
            let offered = Forecast { time: self.now + wait, cause };
            if offered.precedes(&self.soonest) {
                self.soonest = offered;
            }
        }
    }

    /// Returns a box round the next `seconds` of the course. An arc of a parabola stays inside the triangle of its two
    /// ends and the meeting of their tangents.
    fn sweep(&self, seconds: f64) -> Bounds {
        let Course { position, velocity, .. } = self.course;
        Bounds::around(position, 0.0)
            .with(position + velocity * (0.5 * seconds), 0.0)
            .with(self.course.after(seconds), 0.0)
    }

    fn try_rails(&mut self) {
        let sweep = self.sweep(self.horizon());
        for (index, rail) in self.table.border.rails.iter().enumerate() {
            if rail.bounds.meets(&sweep) {
                self.try_face(&rail.face, Cause::Rail(index));
            }
        }
    }

    /// Tries the mouths that the ball comes near in the next `seconds`.
    fn try_mouths(&mut self, seconds: f64) {
        let sweep = self.sweep(seconds);
        for (mouth, parts) in self.table.border.mouths.iter().enumerate() {
            if !parts.bounds.meets(&sweep) {
                continue;
            }
            let pocket = parts.pocket;
            if pocket.holds(self.course.position) {
                self.offer(Some(0.0), Cause::Pocket(mouth));
            } else if seconds > 0.0 {
                let drop =
                    time_to_come_within(&self.course.seen_from_point(pocket.centre), pocket.radius, self.horizon());
                self.offer(drop, Cause::Pocket(mouth));
                for side in 0..2 {
                    self.try_circle(parts.noses[side], Cause::Nose { mouth, side });
                    self.try_face(&parts.jaws[side], Cause::Jaw { mouth, side });
                }
            }
        }
    }

    fn try_circle(&mut self, circle: Circle, cause: Cause) {
        let reach = circle.radius + self.table.ball.radius;
        self.offer(time_to_come_within(&self.course.seen_from_point(circle.centre), reach, self.horizon()), cause);
    }

    fn try_face(&mut self, face: &Face, cause: Cause) {
        let Course { position, velocity, bend } = self.course;
        let clearance = face.height(position) - self.table.ball.radius;
        let gap = [clearance, velocity.dot(face.normal), bend.dot(face.normal), 0.0, 0.0];
        let wait = first_closing(gap, self.horizon());
        self.offer(wait.filter(|&wait| face.distance(self.course.after(wait)).is_some()), cause);
    }
}

/// Returns when a course first comes within `reach` of the origin, if it does by `horizon`.
#[inline]
fn time_to_come_within(course: &Course, reach: f64, horizon: f64) -> Option<f64> {
    if stays_on_its_side(course, reach, horizon) || passes_wide(course, reach, horizon) {
        return None;
    }
    let Course { position, velocity, bend } = *course;
    let squared_gap = [
        position.length_squared() - reach * reach,
        2.0 * velocity.dot(position),
        velocity.length_squared() + 2.0 * bend.dot(position),
        2.0 * bend.dot(velocity),
        bend.length_squared(),
    ];
    first_closing(squared_gap, horizon)
}

/// Returns whether the course's triangle (see `sweep`) stays further than `reach` out in the direction in which it
/// starts.
fn stays_on_its_side(course: &Course, reach: f64, horizon: f64) -> bool {
    let start = course.position.length_squared();
    let half_run = 0.5 * horizon * course.velocity.dot(course.position);
    let end = course.after(horizon).dot(course.position);
    let clear = |out: f64| out * out.abs() > reach * reach * start;
    clear(start) && clear(start + half_run) && clear(end)
}

/// Returns whether the course's chord misses by more than the course can bow away from it.
fn passes_wide(course: &Course, reach: f64, horizon: f64) -> bool {
    let chord = course.after(horizon) - course.position;
    let bow = course.bend.perp_dot(chord).abs() * (0.25 * horizon * horizon);
    // Both sides are distances square to the chord, times its length.
    let miss = course.position.perp_dot(chord).abs() - bow;
    miss * miss.abs() > reach * reach * chord.length_squared()
}
