//! Every drag that the table knows, for tests that disturb them.

use super::hand::Hand;
use crate::player::{Player, rect};
use crate::pool::ASKEW;
use glam::{Vec2, vec2};
use sundown_roundup::screens::report::PoolReport;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Handle,
    Sling,
    Aim,
    Wheel,
    BallInHand,
    Spin,
    Tow,
}

impl Gesture {
    pub const ALL: [Self; 7] =
        [Self::Handle, Self::Sling, Self::Aim, Self::Wheel, Self::BallInHand, Self::Spin, Self::Tow];

    pub fn table(self) -> Player {
        Player::at_bedtime_with_hand(&ASKEW, self == Self::BallInHand)
    }

    /// Does whatever comes before the gesture, and returns its samples.
    pub fn prepare(self, player: &mut Player, hand: &mut Hand) -> Vec<Vec2> {
        let PoolReport { pull: [rest, full], table, wheel, balls, aim, .. } = player.pool();
        let (share, cloth) = (hand.0.between(0.4, 1.0), rect(table));
        let (from, by) = match self {
            Self::Handle => (rest, (full - rest) * share),
            Self::Sling => (balls[0] - aim * 25.0, aim * -100.0 * share),
            Self::Aim => (cloth.at(0.2, 0.35), vec2(180.0, -40.0) * share),
            Self::Wheel => (rect(wheel).at(0.15, 0.5), Vec2::X * 150.0 * share),
            Self::BallInHand => (balls[0], vec2(30.0, -200.0) * share),
            Self::Spin => (rect(player.run("tap Spin").pool().spin_ball.unwrap()).centre(), vec2(10.0, 42.0) * share),
            Self::Tow => {
                player.run("tap Lasso").tap_at(balls[1]);
                (balls[1], vec2(-10.0, -78.0) * share)
            }
        };
        let from = hand.near(from, 5.0);
        hand.drag(from, from + by)
    }
}

/// Whether two tables are alike in all that a gesture can change.
pub fn is_same(one: &PoolReport, other: &PoolReport) -> bool {
    let is_near = |(one, other): (&Vec2, &Vec2)| one.distance(*other) < 0.5;
    (one.shots, one.spin_ball, &one.numbers) == (other.shots, other.spin_ball, &other.numbers)
        && one.balls.iter().zip(&other.balls).all(is_near)
        && one.aim.distance(other.aim) < 0.001
        && (one.power - other.power).abs() < 0.005
        && one.spin.distance(other.spin) < 0.01
}
