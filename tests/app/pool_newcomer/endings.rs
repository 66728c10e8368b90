//! The end of a game: what it says, and that a kill cannot lose it.

use super::EIGHT_LINED_UP;
use crate::player::Player;

const EIGHT_TOO_SOON: [(usize, f64, f64); 4] = [(0, 0.6, 0.8), (1, 0.8, 1.3), (8, 0.25, 0.8), (9, 0.5, 0.2)];

#[test]
fn the_table_says_who_won_and_why() {
    let mut player = Player::on_solids("eight-ball", &EIGHT_TOO_SOON);
    player.pot(8).until_still().run("wait 400");
    player.assert_reads("Player 1 Runner-up Player 2 Winner");
    player.assert_reads("Player 2 wins! Player 1 sank the eight too soon");
    assert!(!player.reads("Open table"));
    assert_eq!(player.watch().assert_reads("Player 1 sank the eight too soon").screen(), "results");
}

#[test]
fn the_results_count_one_players_shots_and_the_state_counts_both() {
    let mut player = Player::on_solids("eight-ball", &EIGHT_LINED_UP);
    // Each player nudges the hay ball, which hits nothing.
    player.shoot(0.07).watch().shoot(0.07).watch().run("relaunch\ntap Resume");
    assert_eq!(player.pot(8).pool().shots, 3);
    let result = player.watch().assert_reads("shots by Player 1").state().result.unwrap();
    assert_eq!(result.score, 2);
}

#[test]
fn a_loss_to_the_computer_shows_no_stars_and_offers_another_game() {
    let mut player = Player::on_solids("eight-ball-easy", &EIGHT_TOO_SOON);
    let state = player.pot(8).watch().assert_reads("Computer wins!").state();
    assert!(state.controls.iter().all(|control| control.id != "stars"));
    assert_eq!(player.labels(), ["Retry", "Map"]);
}

#[test]
fn a_kill_just_after_the_last_ball_keeps_the_stars_and_still_leads_to_the_results() {
    let tables: [(fn() -> Player, usize); 2] = [
        (|| Player::at_bedtime(&[(0, 0.6, 0.8), (1, 0.25, 0.8)]), 1),
        (|| Player::on_solids("eight-ball", &EIGHT_LINED_UP), 8),
    ];
    for (table, ball) in tables {
        let mut unharmed = table();
        let (words, state) = (unharmed.pot(ball).watch().run("wait 3000").words(), unharmed.state());
        for kill in ["relaunch", "wait 600\nsuspend\nrelaunch", "wait 1200\nrelaunch\ntap Resume\nwait 100\nrelaunch"] {
            let mut player = table();
            player.pot(ball).until_still().run(kill).run("settle");
            assert_eq!(player.state().stars, state.stars, "{kill}");
            player.run("tap Resume\nwait 50").watch().run("wait 3000");
            assert_eq!((player.words(), player.state().result), (words.clone(), state.result), "{kill}");
            assert_eq!(player.run("relaunch\nsettle").screen(), "title");
        }
        assert_eq!(state.stars.contains_key("table-2"), ball == 1);
    }
}
