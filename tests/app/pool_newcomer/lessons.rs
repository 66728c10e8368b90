//! Aiming, the wheel and spin are each taught when they would first help, until they have been used.

use crate::player::{Player, rect};
use glam::Vec2;

/// The first sleeper needs a cut to reach the top left burrow. The second lies straight before the right middle one.
pub const LESSON_TABLE: [(usize, f64, f64); 4] = [(0, 0.3, 0.8), (1, 0.2, 1.25), (2, 0.93, 0.8), (3, 0.3, 0.2)];
const AIM: &str = "Drag until a burrow lights up";
const WHEEL: &str = "Roll the wheel to aim finely";
const SPIN: &str = "Spin can save the hay ball";

impl Player {
    /// Turns the aim with taps until it is a little off a pot of the first sleeper.
    pub(super) fn nearly_pot(&mut self) -> &mut Self {
        let (balls, corner) = (self.pool().balls, rect(self.pool().table).min);
        let across = (balls[1] - balls[0]).normalize().perp();
        let mut targets = (-14..14).map(|aside| balls[1] + across * aside as f32);
        let is_corner = |burrow: Vec2| burrow.distance(corner) < 25.0;
        let first = targets.find(|&at| self.tap_at(at).pool().guide.unwrap().burrow.is_some_and(is_corner)).unwrap();
        self.tap_at(first - across * 2.0).run("wait 2500")
    }

    /// Aims straight at the second sleeper, which the hay ball would follow in, on the second shot of the game.
    pub(super) fn line_up_a_scratch(&mut self) -> &mut Self {
        let sleeper = self.pool().balls[2];
        self.tap_at(sleeper).shoot(0.062).watch().tap_at(sleeper).run("wait 2500")
    }
}

#[test]
fn aiming_is_taught_after_the_tables_tip_and_not_again() {
    let mut player = Player::at_bedtime(&[(0, 0.5, 0.5), (1, 0.5, 0.7)]);
    player.run("wait 5000").assert_reads(AIM);
    let sleeper = player.pool().balls[1];
    player.tap_at(sleeper).run("wait 1000").assert_reads("Pull the handle and let go");
    player.shoot(0.062).watch().run("relaunch\ntap Resume\nwait 5000");
    assert!(!player.reads(AIM) && !player.reads("Pull the handle"));
}

#[test]
fn the_wheel_is_taught_at_a_near_miss_until_it_is_used() {
    let mut player = Player::at_bedtime(&LESSON_TABLE);
    let cloth = rect(player.pool().table);
    assert!(!player.tap_at(cloth.at(0.7, 0.1)).run("wait 2500").reads(WHEEL));
    let wheel = rect(player.nearly_pot().assert_reads(WHEEL).pool().wheel).centre();
    player.slide(wheel, wheel + Vec2::X * 40.0).run("wait 100\nrelaunch\ntap Resume");
    assert!(!player.nearly_pot().reads(WHEEL));
}

#[test]
fn spin_is_taught_when_the_hay_ball_would_follow_a_sleeper_in() {
    let mut player = Player::at_bedtime(&LESSON_TABLE);
    player.run("wait 100").line_up_a_scratch().assert_reads(SPIN);
    let dial = player.run("tap Spin\nwait 1000").assert_reads("Drag the dot").pool().spin_ball.unwrap();
    assert!(!player.tap_at(rect(dial).centre()).run("wait 2500").reads(SPIN));
}

#[test]
fn a_friend_is_taught_to_aim_and_shoot_although_the_owner_has_learned() {
    let mut player = Player::on_solids("eight-ball", &[(0, 0.5, 0.8), (1, 0.5, 1.4), (8, 0.1, 0.3), (9, 0.5, 0.4)]);
    let solid = player.pool().balls[1];
    player.tap_at(solid).shoot(0.35).watch().run("wait 2500").assert_reads("Drag on the green to aim");
    let away = rect(player.pool().table).at(0.9, 0.6);
    player.tap_at(away).run("wait 1000").assert_reads("Pull the handle and let go");
}
