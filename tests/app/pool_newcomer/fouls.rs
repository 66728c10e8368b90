//! What a player who is handed the phone is told of the last shot.

use crate::player::{Player, rect};
use glam::Vec2;

const SPREAD: [(usize, f64, f64); 4] = [(0, 0.5, 0.8), (1, 0.5, 1.1), (8, 0.2, 1.3), (9, 0.5, 0.5)];

/// Fouls by shooting at a point of the cloth, given as shares across and down.
fn foul(id: &str, [across, down]: [f32; 2], pull: f32) -> Player {
    let mut player = Player::on_solids(id, &SPREAD);
    let at = rect(player.pool().table).at(across, down);
    player.tap_at(at).shoot(pull).until_still().run("wait 300");
    player
}

#[test]
fn a_foul_names_who_did_what_and_stays_until_the_next_player_acts() {
    let fouls = [
        ([0.0, 0.5], 0.4, "hay ball lost"),
        ([0.9, 0.4], 0.1, "nothing hit"),
        ([0.5, 0.9], 0.3, "wrong ball first"),
        ([0.5, 0.1], 0.25, "no hedge reached"),
    ];
    for (target, pull, reason) in fouls {
        let mut player = foul("eight-ball", target, pull);
        let words = format!("Player 1 fouled: {reason} Player 2 may move the hay ball");
        let brushed = rect(player.pool().table).at(0.9, 0.2);
        player.run("wait 20000").tap_at(brushed).assert_reads(&words);
        player.run("relaunch\ntap Resume\nwait 300").assert_reads(&words);
        let ball = player.pool().balls[0];
        assert!(!player.slide(ball, ball + Vec2::X * 50.0).reads("fouled"));
    }
}

#[test]
fn the_computer_leaves_time_to_read_a_foul_and_the_badge_stays_the_persons() {
    let mut player = foul("eight-ball-easy", [0.5, 0.9], 0.3);
    player.run("wait 2500").assert_reads("You fouled: wrong ball first Computer may move the hay ball");
    assert!(player.pool().thinking && player.reads("Solids") && !player.reads("Stripes"));
    player.wait_until(|player| player.pool().moving);
    assert!(!player.run("wait 100").reads("fouled"));
}

#[test]
fn between_friends_the_badge_is_the_shooters() {
    assert!(foul("eight-ball", [0.5, 0.9], 0.3).reads("Stripes"));
}

#[test]
fn a_lost_hay_ball_at_bedtime_says_what_it_cost() {
    let mut player = Player::at_bedtime(&[(0, 0.5, 0.8), (1, 0.5, 1.2)]);
    let burrow = rect(player.pool().table).at(0.0, 0.5);
    player.tap_at(burrow).shoot(0.4).watch().run("wait 9000");
    player.assert_reads("Hay ball lost: one extra shot Drag the hay ball anywhere");
}
