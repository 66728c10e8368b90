//! The break: how hard it must be, and whose it is.

use crate::player::Player;
use sundown_roundup::dice::Dice;
use sundown_roundup::pool::eight_ball::{BREAK_POWER, Foul};
use sundown_roundup::pool::{Game, PoolGameId, PoolMatch, Rival};

#[test]
fn a_break_from_the_mark_up_is_hard_enough_and_one_well_short_of_it_is_not() {
    let weak_breaks = |least: f64, most: f64| {
        let is_weak = |&seed: &u64| {
            let mut pool_match = PoolMatch::new(PoolGameId::EightBall(Rival::Friend), seed);
            pool_match.aim.power = least + (most - least) * f64::from(Dice::new(seed).unit());
            pool_match.shoot();
            pool_match.advance(f64::INFINITY, |_| {});
            matches!(pool_match.game, Game::EightBall(game) if game.foul == Some(Foul::WeakBreak))
        };
        (0..300).filter(is_weak).count()
    };
    let counts = [weak_breaks(BREAK_POWER, BREAK_POWER), weak_breaks(BREAK_POWER, 1.0), weak_breaks(0.4, 0.6)];
    println!("weak breaks of 300 at the mark, past it and short of it: {counts:?}");
    assert!(counts[0] <= 3 && counts[1] <= 3 && counts[2] > 270);
}

#[test]
fn the_track_marks_the_break_and_a_soft_pull_is_warned_of() {
    let mut player = Player::new("open eight-ball\nwait 2600");
    player.assert_reads("Pull past the mark to break").assert_reads("Break");
    player.pull(1, 0.6).assert_reads("Too soft");
    let [rest, full] = player.pool().pull;
    assert!(!player.drag(1, &[rest.lerp(full, 0.8)]).run("wait 100").reads("Too soft"));
    let after = player.let_go(1, 0.8).watch().pool();
    assert!(!after.in_hand && !player.reads("Break"));
}

#[test]
fn players_take_turns_to_break_and_a_rack_that_was_not_broken_does_not_count() {
    let mut player = Player::new("open eight-ball\nopen eight-ball\nwait 500");
    for breaker in ["Player 1 breaks", "Player 2 breaks", "Player 1 breaks"] {
        player.assert_reads(breaker).shoot(1.0).run("wait 200\nrelaunch\ntap Resume\nwait 200");
        player.run("open eight-ball\nwait 500");
    }
    player.run("open eight-ball-easy\nwait 500").assert_reads("You break").shoot(1.0).run("wait 200");
    assert!(player.run("open eight-ball-easy\nwait 500").assert_reads("Computer breaks").pool().thinking);
    assert!(player.watch().pool().shots > 0);
}
