//! Whole shots and games of pool: the same at any frame rate and across any interruption, and played to their end.

use crate::player::Player;
use crate::pool::CROWDED;
use glam::Vec2;
use std::time::Duration;
use sundown_roundup::input::{Input, Viewport};
use sundown_roundup::sound::Cue;

const INTERRUPTIONS: [&str; 4] = [
    "key escape\nwait 3000\ntap Resume",
    "suspend\nwait 60000\nresume\ntap Resume",
    "suspend\nrelaunch\ntap Resume",
    "relaunch\ntap Resume",
];

#[test]
fn a_break_ends_in_the_same_place_at_any_frame_rate() {
    let end = |rate: u32| Player::new(&format!("rate {rate}\nopen eight-ball")).shoot(0.93).watch().pool();
    let at_60 = end(60);
    assert_ne!(at_60.balls, Player::new("open eight-ball").pool().balls);
    for rate in [30, 90, 120] {
        assert_eq!(end(rate), at_60, "{rate}");
    }
}

#[test]
fn the_first_ball_to_move_is_the_one_that_the_guide_drew_and_is_hit_at_its_ghost() {
    for (sleeper, aside, side) in [(1, 0.0, ""), (2, 15.0, "key d\nkey d\nkey d"), (6, -20.0, "key a\nkey s")] {
        let mut player = Player::at_bedtime(&CROWDED);
        let balls = player.run(side).pool().balls;
        let way = (balls[sleeper] - balls[0]).normalize();
        let guide = player.tap_at(balls[sleeper] + way.perp() * aside).pull(1, 0.3).pool().guide.unwrap();
        assert_eq!(guide.ball, Some(sleeper));
        player.let_go(1, 0.3);
        let now = (0..100).map(|_| player.run("wait 10").pool().balls).find(|now| now[1..] != balls[1..]).unwrap();
        assert_eq!((1..balls.len()).filter(|&ball| now[ball] != balls[ball]).collect::<Vec<_>>(), [sleeper]);
        assert!(now[0].distance(guide.ghost) < 3.0);
        assert!((now[sleeper] - balls[sleeper]).angle_between(balls[sleeper] - guide.ghost).abs() < 0.1);
    }
}

#[test]
fn a_pause_or_a_kill_in_the_middle_of_a_shot_changes_nothing() {
    let end = |interruption: &str| Player::new("open eight-ball").shoot(1.0).run(interruption).watch().pool();
    let plain = end("");
    for (wait, interruption) in [20, 730].into_iter().flat_map(|wait| INTERRUPTIONS.map(|it| (wait, it))) {
        assert_eq!(end(&format!("wait {wait}\n{interruption}")), plain, "{wait} {interruption}");
    }
}

#[test]
fn a_paused_shot_is_still_reported_and_holds_still_even_across_a_relaunch() {
    let mut player = Player::new("open eight-ball");
    let rolling = player.shoot(1.0).run("wait 500").pool();
    assert_eq!(player.run("key escape\nwait 1000").screen(), "pause");
    assert!(rolling.moving);
    assert_eq!(player.pool(), rolling);
    assert_eq!(player.run("relaunch\nsettle").pool(), rolling);
}

#[test]
fn a_pause_or_a_kill_while_the_computer_thinks_or_lines_up_changes_nothing() {
    let end = |wait: u32, interruption: &str| {
        let mut player = Player::new("open eight-ball-easy");
        player.shoot(0.1);
        while !player.run("wait 250").pool().thinking {}
        assert!(player.run(&format!("wait {wait}")).pool().thinking);
        player.run(interruption).watch().pool()
    };
    let plain = end(0, "");
    assert!(plain.shots >= 2);
    for (wait, interruption) in [0, 1100].into_iter().flat_map(|wait| INTERRUPTIONS.map(|it| (wait, it))) {
        assert_eq!(end(wait, interruption), plain, "{wait} {interruption}");
    }
}

#[test]
fn nothing_that_the_player_does_touches_the_computers_shot() {
    let end = |is_meddling: bool| {
        let mut player = Player::new("open eight-ball-easy");
        player.shoot(0.1);
        while !player.run("wait 250").pool().thinking {}
        if is_meddling {
            player.tap_at(Vec2::splat(200.0)).shoot(1.0).run("key up\nkey space");
        }
        player.watch().pool()
    };
    assert_eq!(end(true), end(false));
}

#[test]
fn a_whole_game_against_the_computer_reaches_the_results_and_leaves_nothing_to_continue() {
    let mut player = Player::new("open eight-ball-medium");
    let turns = (0..60).take_while(|_| player.shoot(0.6).run("down 9 5 5").watch().run("up 9 5 5").screen() == "pool");
    assert!(turns.count() >= 2);
    assert_eq!(player.screen(), "results");
    assert_eq!(player.run("relaunch\nsettle").screen(), "title");
}

#[test]
fn a_lit_burrow_takes_the_sleeper_and_a_lost_hay_ball_comes_back_in_hand() {
    let mut player = Player::at_bedtime(&[(0, 0.5, 0.8), (1, 0.2, 0.8), (2, 0.5, 0.2)]);
    let before = player.pool();
    assert!(
        player.tap_at(before.balls[1]).run(&"key w\n".repeat(5)).pull(1, 0.5).pool().guide.unwrap().burrow.is_some()
    );
    let after = player.let_go(1, 0.5).watch().pool();
    assert_eq!((after.numbers, after.in_hand), (vec![0, 2], true));
}

#[test]
fn each_impact_is_heard_as_hard_as_it_is() {
    let strengths = |share: f32| {
        let mut player = Player::at_bedtime(&[(0, 0.5, 0.5), (1, 0.5, 0.7), (2, 0.2, 0.2)]);
        let target = player.pool().balls[1];
        let (app, mut first) = (player.tap_at(target).shoot(share).0.app(), [0.0; 3]);
        let frame = Input { elapsed: Duration::from_millis(20), viewport: Viewport::default(), events: &[] };
        let cues: Vec<Cue> = (0..200).flat_map(|_| app.frame(&frame).cues).collect();
        for cue in cues.into_iter().rev() {
            match cue {
                Cue::Strike { strength } => first[0] = strength,
                Cue::BallOnBall { strength } => first[1] = strength,
                Cue::Cushion { strength } => first[2] = strength,
                _ => {}
            }
        }
        first
    };
    let (soft, hard) = (strengths(0.45), strengths(0.85));
    assert!(soft.iter().zip(hard).all(|(&soft, hard)| soft > 0.0 && hard > 1.5 * soft), "{soft:?} {hard:?}");
}
