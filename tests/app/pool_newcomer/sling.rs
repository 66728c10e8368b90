//! Fingers on and near the sling itself.

use super::hand::Hand;
use crate::player::{Player, arc};
use crate::pool::ASKEW;
use glam::Vec2;
use std::f32::consts::TAU;

/// Returns a player, a hand, the hay ball's place, the aim, and a point on the ball or the sling's tail.
fn at_the_sling(seed: u64) -> (Player, Hand, Vec2, Vec2, Vec2) {
    let (mut player, mut hand) = (Player::at_bedtime(&ASKEW), Hand::new(seed));
    let ball = player.pool().balls[0];
    let way = Vec2::from_angle(hand.0.between(-2.6, -0.5));
    let aim = player.tap_at(ball + way * 120.0).pool().aim;
    let behind = hand.0.between(0.0, 38.0);
    let hold = hand.near(ball - aim * behind, 8.0);
    (player, hand, ball, aim, hold)
}

#[test]
fn pulling_the_sling_back_draws_it_and_letting_go_shoots_where_it_was_aimed() {
    for seed in 0..30 {
        let (mut player, mut hand, _, aim, hold) = at_the_sling(seed);
        let (length, slant) = (hand.0.between(50.0, 140.0), hand.0.between(-0.2, 0.2));
        let shot = player.stroke(&hand.drag(hold, hold - Vec2::from_angle(slant).rotate(aim) * length)).pool();
        assert_eq!((shot.shots, shot.aim), (1, aim), "{seed}");
        assert!((shot.power - ((length - 16.0) / 110.0).min(1.0)).abs() < 0.05, "{seed}");
    }
}

#[test]
fn a_sling_that_is_put_back_or_cancelled_does_not_shoot() {
    for seed in 0..10 {
        let (mut player, mut hand, _, aim, hold) = at_the_sling(seed);
        let (far, back) = (hold - aim * 90.0, hand.near(hold, 8.0));
        assert!(player.draw(1, &hand.drag(hold, far)).pool().power > 0.5);
        if seed % 2 == 0 {
            player.drag(1, &hand.drag(far, back)).touch("up", 1, back);
        }
        let after = player.run("cancel 1\nwait 200").pool();
        assert_eq!((after.shots, after.power, after.aim), (0, 0.0, aim), "{seed}");
    }
}

#[test]
fn swinging_the_sling_round_aims_and_never_shoots_even_after_a_pull() {
    for seed in 0..40 {
        let (mut player, mut hand, ball, aim, _) = at_the_sling(seed);
        let hold = hand.near(ball - aim * 34.0, 6.0);
        // Half of them first pull out for a longer lever.
        let (lever, is_pulled) = (hand.0.between(70.0, 130.0), seed % 2 == 0);
        let mut path = if is_pulled { hand.drag(hold, ball - aim * lever) } else { vec![hold] };
        let (out, swing) = (path[path.len() - 1] - ball, hand.0.between(0.06, 0.3) * [-1.0, 1.0][hand.0.pick(2)]);
        let start = out.to_angle() / TAU;
        path.extend(arc(ball, out.length(), start, start + swing).iter().map(|&at| hand.near(at, 0.8)));
        let after = player.draw(1, &path).run("wait 100").touch("up", 1, path[path.len() - 1]).run("wait 200").pool();
        assert_eq!((after.shots, after.power), (0, 0.0), "{seed}");
        assert!(aim.angle_between(after.aim) * swing.signum() > 0.1, "{seed}");
        assert_eq!(player.run("wait 2000").reads("Pull straight back to shoot"), is_pulled, "{seed}");
    }
}

#[test]
fn a_tap_on_a_ball_beside_the_hay_ball_aims_at_it_from_any_side() {
    for seed in 0..24 {
        let mut hand = Hand::new(seed);
        let offset = Vec2::from_angle(seed as f32 / 24.0 * TAU).as_dvec2() * f64::from(hand.0.between(0.095, 0.16));
        let balls = [(0, 0.5, 0.8), (1, 0.5 + offset.x, 0.8 + offset.y), (2, 0.15, 1.45)];
        let mut player = Player::at_bedtime_with_hand(&balls, seed % 2 == 0);
        let before = player.pool().balls;
        player.tap_at(before[0] - Vec2::Y * 200.0);
        hand.tap(&mut player, before[1], 4.0);
        let after = player.pool();
        assert_eq!((after.guide.unwrap().ball, &after.balls), (Some(1), &before), "{seed}");
        assert!(after.aim.angle_between(before[1] - before[0]).abs() < 0.35, "{seed}");
    }
}
