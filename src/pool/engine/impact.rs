//! The impulse when a ball hits a ball or a cushion. Impulses are per unit of mass, so they read as speeds.

use glam::DVec2;

use super::motion::Motion;
use crate::pool::table::Table;

/// Bounces two touching balls, with the friction that throws them off line. Returns their closing speed.
pub fn ball_on_ball(table: &Table, first: &mut Motion, second: &mut Motion) -> f64 {
    let ball = &table.ball;
    let normal = (second.position - first.position).normalize_or_zero();
    let tangent = normal.perp();
    let approach = first.velocity - second.velocity;
    let closing = approach.dot(normal);
    if closing <= 0.0 {
        return 0.0;
    }

    let spin = first.spin + second.spin;
    let side_slip = approach.dot(tangent) + ball.radius * spin.z;
    let upward_slip = -ball.radius * spin.truncate().dot(tangent);
    let slip = (side_slip * side_slip + upward_slip * upward_slip).sqrt();
    let friction = ball.friction.floor + ball.friction.extra * libm::exp(-ball.friction.decay * slip);
    // Coulomb's law would have (1 + e) / 2 for e. The reference shots were computed with e, which is 2.6% less.
    let grip = grip(friction * ball.restitution * closing, slip, 1.0 / 7.0);

    let push = normal * (0.5 * (1.0 + ball.restitution) * closing) + tangent * (grip * side_slip);
    let twist = (tangent * upward_slip).extend(-side_slip) * (2.5 / ball.radius * grip);
    first.velocity -= push;
    second.velocity += push;
    first.spin += twist;
    second.spin += twist;
    closing
}

/// Bounces a ball off the cushion that lies in the direction `normal`, by Han's model. Returns its closing speed.
pub fn ball_on_cushion(table: &Table, ball: &mut Motion, normal: DVec2) -> f64 {
    let (cushion, radius) = (&table.cushion, table.ball.radius);
    let tangent = normal.perp();
    let closing = ball.velocity.dot(normal);
    if closing <= 0.0 {
        return 0.0;
    }

    // The cushion touches above the ball's equator, at this angle. The slate takes the downward part of the blow.
    let sine = cushion.height / radius - 1.0;
    let cosine = (1.0 - sine * sine).sqrt();
    let roll = ball.spin.truncate();
    let upward_slip = sine * closing + radius * roll.dot(tangent);
    let side_slip = radius * (sine * roll.dot(normal) - cosine * ball.spin.z) - ball.velocity.dot(tangent);
    let slip = (upward_slip * upward_slip + side_slip * side_slip).sqrt();
    let blow = (1.0 + cushion.restitution) * cosine * closing;
    let grip = grip(cushion.friction * blow, slip, 2.0 / 7.0);

    ball.velocity += tangent * (grip * side_slip) - normal * (sine * grip * upward_slip + cosine * blow);
    let twist = (-normal * (sine * side_slip) - tangent * upward_slip).extend(cosine * side_slip);
    ball.spin += twist * (2.5 / radius * grip);
    closing
}

/// Returns friction's impulse per unit of slip: all that is `available`, up to the share at which the surfaces stick.
fn grip(available: f64, slip: f64, sticking: f64) -> f64 {
    if available < sticking * slip { available / slip } else { sticking }
}

#[cfg(test)]
mod tests {
    use glam::DVec3;

    use super::*;

    /// Returns the velocity of a ball that was hit along +y by one with this velocity and side spin.
    fn object_ball_after(velocity: DVec2, side: f64) -> DVec2 {
        let table = Table::reference();
        let mut cue_ball = Motion { position: DVec2::ZERO, velocity, spin: DVec3::Z * side };
        let mut object = Motion::resting(DVec2::Y * table.ball_width());
        ball_on_ball(table, &mut cue_ball, &mut object);
        assert!((cue_ball.velocity + object.velocity).distance(velocity) < 1e-12, "momentum is kept");
        object.velocity
    }

    #[test]
    fn a_cut_throws_the_object_ball_the_way_the_cue_ball_was_going() {
        assert!(object_ball_after(DVec2::new(0.5, 1.0), 0.0).x > 0.01);
    }

    #[test]
    fn anticlockwise_side_throws_the_object_ball_to_the_left() {
        assert!(object_ball_after(DVec2::Y, 20.0).x < -0.01);
    }

    #[test]
    fn parting_balls_get_no_impulse() {
        assert_eq!(object_ball_after(DVec2::NEG_Y, 20.0), DVec2::ZERO);
    }

    #[test]
    fn anticlockwise_side_kicks_a_ball_to_the_right_off_a_cushion() {
        let mut ball = Motion { position: DVec2::ZERO, velocity: DVec2::Y, spin: DVec3::Z * 30.0 };
        ball_on_cushion(Table::reference(), &mut ball, DVec2::Y);
        assert!(ball.velocity.x > 0.1 && ball.velocity.y < -0.5);
    }
}
