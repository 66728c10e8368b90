//! Second thoughts with the lasso.

use super::hand::Hand;
use crate::player::{Player, arc};
use crate::pool::SCATTERED;
use glam::vec2;

#[test]
fn a_loop_or_a_tap_on_a_second_sleeper_ropes_that_one_and_spends_nothing() {
    for seed in 0..24 {
        let (mut player, mut hand) = (Player::at_bedtime(&SCATTERED), Hand::new(seed));
        let balls = player.run("tap Lasso").pool().balls;
        hand.tap(&mut player, balls[3], 10.0);
        if seed % 3 == 0 {
            hand.tap(&mut player, balls[1], 12.0);
        } else {
            player.stroke(&hand.ring(balls[1])).run("wait 150");
        }
        assert_eq!(player.pool().balls, balls, "{seed}");
        // A tow may begin on the sleeper or anywhere else.
        let (from, by) = (if seed % 2 == 0 { balls[1] } else { balls[1] - vec2(0.0, 150.0) }, vec2(60.0, 0.0));
        let towed = player.stroke(&hand.drag(from, from + by)).pool().balls;
        assert!(towed[1].distance(balls[1] + by) < 2.0 && towed[2..] == balls[2..], "{seed}");
    }
}

#[test]
fn a_loop_that_catches_nothing_does_not_tow() {
    let mut player = Player::at_bedtime(&SCATTERED);
    let balls = player.run("tap Lasso").pool().balls;
    player.tap_at(balls[3]).stroke(&arc(balls[1] + vec2(90.0, -120.0), 45.0, 0.0, 0.7)).run("wait 150");
    assert_eq!(player.pool().balls, balls);
    assert!(player.labels().contains(&"Lasso".to_owned()));
}
