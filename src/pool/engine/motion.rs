//! A ball left alone on the cloth: it slides, rolls, spins on the spot and stops, each at constant acceleration.

use glam::{DVec2, DVec3};

use crate::pool::table::Table;

/// A ball set down with less slip than this, in m/s, is taken to be rolling.
const MIN_SLIP: f64 = 1e-9;

/// A ball at an instant.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motion {
    pub position: DVec2,
    pub velocity: DVec2,
    /// The angular velocity in rad/s, right-handed, with z up from the cloth.
    pub spin: DVec3,
}

impl Motion {
    pub fn resting(position: DVec2) -> Self {
        Self { position, ..Self::default() }
    }

    /// Returns the kinetic energy of travel and spin together, in J/kg.
    pub fn energy(&self, radius: f64) -> f64 {
        self.velocity.length_squared() / 2.0 + radius * radius * self.spin.length_squared() / 5.0
    }

    /// Returns the velocity of the point that touches the cloth.
    fn slip(&self, radius: f64) -> DVec2 {
        self.velocity + self.spin.truncate().perp() * radius
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Sliding,
    Rolling,
    /// Turning about the upright axis without going anywhere.
    Spinning,
    Still,
}

/// One phase of a ball's motion. Its rates are fixed when it begins, because a dying velocity has no
/// reliable direction.
#[derive(Clone, Copy, Debug)]
pub struct Path {
    pub phase: Phase,
    /// When the phase began, in seconds since the strike.
    pub began: f64,
    /// When the phase runs out, unless something is hit first.
    pub ends: f64,
    start: Motion,
    acceleration: DVec2,
    /// The rate of change of the spin about the two level axes, in rad/s².
    spin_rate: DVec2,
    spin_decay: f64,
}

impl Path {
    /// Returns the path of a ball at the start of a shot.
    pub(super) fn first(table: &Table, start: Motion) -> Self {
        let phase = if start.slip(table.ball.radius).length() > MIN_SLIP {
            Phase::Sliding
        } else if start.velocity != DVec2::ZERO {
            Phase::Rolling
        } else {
            standing(&start)
        };
        Self::new(table, phase, start, 0.0)
    }

    /// Begins `phase`, setting exactly what it implies, so that rounding does not build up from phase to phase.
    pub(super) fn new(table: &Table, phase: Phase, mut start: Motion, began: f64) -> Self {
        let (cloth, radius) = (&table.cloth, table.ball.radius);
        let (acceleration, spin_rate, lasts) = match phase {
            Phase::Sliding => {
                let (acceleration, to_stop) = brake(start.slip(radius), cloth.sliding * cloth.gravity);
                // Friction spins the ball up as it slows it, so slip dies 7/2 times as fast as speed would.
                (acceleration, acceleration.perp() * (-2.5 / radius), to_stop / 3.5)
            }
            Phase::Rolling => {
                start.spin = (start.velocity.perp() / radius).extend(start.spin.z);
                let (acceleration, to_stop) = brake(start.velocity, cloth.rolling * cloth.gravity);
                (acceleration, acceleration.perp() / radius, to_stop)
            }
            Phase::Spinning => {
                start = Motion { spin: DVec3::Z * start.spin.z, ..Motion::resting(start.position) };
                (DVec2::ZERO, DVec2::ZERO, start.spin.z.abs() / cloth.spin_decay)
            }
            Phase::Still => {
                start = Motion::resting(start.position);
                (DVec2::ZERO, DVec2::ZERO, f64::INFINITY)
            }
        };
        Self { phase, began, ends: began + lasts, start, acceleration, spin_rate, spin_decay: cloth.spin_decay }
    }

    /// Returns the path that follows when this one runs out.
    pub(super) fn next(&self, table: &Table) -> Self {
        let end = self.at(self.ends);
        let phase = match self.phase {
            Phase::Sliding => Phase::Rolling,
            Phase::Rolling => standing(&end),
            Phase::Spinning | Phase::Still => Phase::Still,
        };
        Self::new(table, phase, end, self.ends)
    }

    /// Returns the same motion, carried on from another place.
    pub(super) fn moved(&self, time: f64, position: DVec2) -> Self {
        Self { began: time, start: Motion { position, ..self.at(time) }, ..*self }
    }

    pub fn at(&self, time: f64) -> Motion {
        let Course { position, velocity, .. } = self.course(time);
        let elapsed = time - self.began;
        let level = self.start.spin.truncate() + self.spin_rate * elapsed;
        let upright = (self.start.spin.z.abs() - self.spin_decay * elapsed).max(0.0).copysign(self.start.spin.z);
        Motion { position, velocity, spin: level.extend(upright) }
    }

    pub(super) fn course(&self, time: f64) -> Course {
        let elapsed = time - self.began;
        let bend = self.acceleration * 0.5;
        let from_start = Course { position: self.start.position, velocity: self.start.velocity, bend };
        Course {
            position: from_start.after(elapsed),
            velocity: self.start.velocity + self.acceleration * elapsed,
            bend,
        }
    }

    pub fn travels(&self) -> bool {
        matches!(self.phase, Phase::Sliding | Phase::Rolling)
    }
}

/// The parabola `position + velocity t + bend t²`, with t counted from the present.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Course {
    pub position: DVec2,
    pub velocity: DVec2,
    /// Half the acceleration.
    pub bend: DVec2,
}

impl Course {
    pub fn after(&self, seconds: f64) -> DVec2 {
        self.position + (self.velocity + self.bend * seconds) * seconds
    }

    pub fn seen_from(&self, other: &Self) -> Self {
        Self {
            position: self.position - other.position,
            velocity: self.velocity - other.velocity,
            bend: self.bend - other.bend,
        }
    }

    pub fn seen_from_point(&self, point: DVec2) -> Self {
        Self { position: self.position - point, ..*self }
    }
}

/// Returns the phase of a ball that is going nowhere.
fn standing(motion: &Motion) -> Phase {
    if motion.spin.z == 0.0 { Phase::Still } else { Phase::Spinning }
}

/// Returns the acceleration of size `rate` against `velocity`, and the time that it takes to cancel it.
fn brake(velocity: DVec2, rate: f64) -> (DVec2, f64) {
    let speed = velocity.length_squared().sqrt();
    if speed > 0.0 { (velocity * (-rate / speed), speed / rate) } else { (DVec2::ZERO, 0.0) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ball_struck_in_the_middle_rolls_on_at_five_sevenths_of_its_speed() {
        let table = Table::reference();
        let sliding = Path::first(table, Motion { velocity: DVec2::new(0.0, 1.4), ..Motion::default() });
        assert!(sliding.at(sliding.ends).slip(table.ball.radius).length() < 1e-12);
        let rolling = sliding.next(table);
        assert_eq!(rolling.phase, Phase::Rolling);
        assert!(rolling.at(rolling.began).velocity.distance(DVec2::Y) < 1e-12);
    }

    #[test]
    fn side_spin_that_outlasts_the_roll_goes_on_in_place() {
        let table = Table::reference();
        let start = Motion { velocity: DVec2::new(0.1, 0.0), spin: DVec3::Z * -109.0, ..Motion::default() };
        let spinning = Path::first(table, start).next(table).next(table);
        assert_eq!(spinning.phase, Phase::Spinning);
        assert!((spinning.ends - 109.0 / table.cloth.spin_decay).abs() < 1e-9);
        assert_eq!(spinning.at(spinning.began).position, spinning.at(spinning.ends).position);
    }
}
