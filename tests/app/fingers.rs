//! Real multitouch.

use crate::player::*;
use glam::{Vec2, vec2};
use std::time::Duration;
use sundown_roundup::app::{App, Launch};
use sundown_roundup::dice::Dice;
use sundown_roundup::input::{Event, Input, Phase, Timed, Touch, Viewport};

#[test]
fn two_fingers_catch_two_herds_at_once_in_one_haul() {
    let mut player = Player::two_herds();
    let (first, second) = (circle(ZEBRAS, ROUND_A_HERD), circle(FLAMINGOS, ROUND_A_HERD));
    player.draw_both(&first, &second);
    assert_eq!((player.state().fingers, player.held()), (2, 6));
    assert_eq!((player.touch("up", 1, first[0]).score(), player.held()), (0, 6));
    assert_eq!(player.touch("up", 2, second[0]).score(), (60 + 60) * 2);
}

#[test]
fn a_finger_that_lands_lifts_or_is_cancelled_leaves_anothers_rope_alone() {
    for meddling in
        ["down 2 60 700", "down 2 60 700\nup 2 60 700", "down 2 60 700\nmove 2 90 720\ncancel 2", "up 9 1 1"]
    {
        let mut player = Player::two_herds();
        let ring = circle(ZEBRAS, ROUND_A_HERD);
        player.draw(1, &ring[..20]).run(meddling).drag(1, &ring[20..]);
        assert_eq!(player.held(), 3, "{meddling}");
        assert_eq!((player.run(meddling).held(), player.score()), (3, 0), "{meddling}");
        assert_eq!(player.touch("up", 1, ring[0]).score(), 60, "{meddling}");
    }
}

#[test]
fn a_whole_loop_within_one_frame_counts() {
    let mut player = Player::two_herds();
    let ring = circle(ZEBRAS, ROUND_A_HERD);
    player.touch("down", 1, ring[0]);
    for &at in &ring {
        player.touch("move", 1, at);
    }
    assert_eq!(player.touch("up", 1, ring[0]).run("wait 17").score(), 60);
}

#[test]
fn a_cancel_closes_nothing_but_banks_the_knots_it_had() {
    let nearly = arc(ZEBRAS, ROUND_A_HERD, 0.0, 0.83);
    for ending in ["cancel 1", "down 1 50 700", "blur", "suspend", "key escape", "screen 844 390"] {
        let mut player = Player::two_herds();
        assert_eq!(player.draw(1, &nearly).run(ending).touch("up", 1, nearly[0]).round().caught, 0, "{ending}");
        let mut player = Player::two_herds();
        assert_eq!(player.draw(1, &circle(ZEBRAS, ROUND_A_HERD)).run(ending).score(), 60, "{ending}");
    }
}

#[test]
fn after_thousands_of_random_events_no_finger_is_left_and_the_next_loop_works() {
    for seed in 0..4 {
        let (mut player, mut dice) = (Player::two_herds(), Dice::new(seed));
        for event in 0..5000 {
            let finger = [dice.pick(14) as u64, u64::MAX][usize::from(dice.pick(30) == 0)];
            // Below the HUD, so that the round is never paused.
            let at = dice.within(vec2(-50.0, 110.0), vec2(440.0, 900.0)) * if dice.pick(50) == 0 { 1e4 } else { 1.0 };
            match dice.pick(20) {
                0..3 => player.touch("down", finger, at),
                3 => player.touch("up", finger, at),
                4 => player.run(&format!("cancel {finger}")),
                5..7 => player.run(&format!("wait {}", dice.between(0.0, 30.0))),
                _ => player.touch("move", finger, at),
            };
            if event % 100 == 0 {
                assert!(player.state().fingers <= 10);
            }
        }
        for finger in (0..14).chain([u64::MAX]) {
            player.touch("up", finger, ZEBRAS);
        }
        assert_eq!((player.state().fingers, player.held(), player.round().rope_left), (0, 0, 1.0));
        let (before, clear) = (player.round().caught, vec2(100.0, 680.0));
        assert_eq!(player.herd("zebra", 3, clear).stroke(&circle(clear, 50.0)).round().caught, before + 3);
    }
}

#[test]
fn one_script_gives_the_same_result_at_any_frame_rate() {
    let (script, _) = bot_script(BIG_HERDS);
    let half: String = script.lines().take(script.lines().count() / 2).map(|line| format!("{line}\n")).collect();
    let script = format!("{half}wait 3.3\ntap Pause\nwait 77\nkey escape\nwait 1234.5");
    let states = [30, 60, 90, 120].map(|rate| Player::new(&format!("rate {rate}\n{script}")).state());
    assert!(states[0].round.as_ref().unwrap().score > 1000);
    assert!(states.iter().all(|state| *state == states[0]));
}

#[test]
fn looking_changes_nothing() {
    let (script, outcome) = bot_script(TWO_KINDS);
    let mut player = Player::new("rate 47");
    for (number, line) in script.lines().enumerate() {
        player.run(line).run(if number % 23 == 0 { "state" } else { "" });
    }
    assert_eq!(player.state().result.unwrap().score, outcome["score"]);
}

#[test]
fn ten_fingers_are_tracked_and_an_eleventh_is_ignored() {
    let mut player = Player::two_herds();
    for finger in 10..20 {
        player.touch("down", finger, vec2(finger as f32 * 15.0, 720.0));
    }
    assert_eq!((player.stroke(&circle(ZEBRAS, ROUND_A_HERD)).score(), player.state().fingers), (0, 10));
    assert_eq!(player.run("cancel 10").stroke(&circle(ZEBRAS, ROUND_A_HERD)).score(), 60);
}

#[test]
fn whatever_a_finger_lands_on_owns_it() {
    let mut player = Player::two_herds();
    let pause = player.button("Pause");
    assert_eq!(player.stroke(&line(ZEBRAS, pause)).screen(), "field");
    player.stroke(&[vec![pause], circle(ZEBRAS, ROUND_A_HERD)].concat());
    assert_eq!((player.screen(), player.score()), ("field", 0));
}

#[test]
fn the_rope_ends_at_the_newest_touch_even_between_steps() {
    let (mut player, tip) = (Player::new("open paddock"), vec2(300.0, 420.0));
    player.draw(1, &line(vec2(100.0, 420.0), vec2(200.0, 420.0))).run("wait 1").touch("move", 1, tip);
    assert_eq!(player.0.image().pixel(tip.as_uvec2()), [0xF8, 0xD8, 0x8F, 255]);
}

#[test]
fn a_touch_that_is_not_a_number_still_ends_its_finger() {
    let mut app = App::new(Launch::default());
    let touch = |phase, at| Timed { after: Duration::ZERO, event: Event::from(Touch { finger: 1, phase, at }) };
    let events = [touch(Phase::Down, ZEBRAS), touch(Phase::Move, Vec2::INFINITY), touch(Phase::Up, Vec2::NAN)];
    let _ = app.frame(&Input { elapsed: Duration::ZERO, viewport: Viewport::default(), events: &events });
    assert_eq!(app.report().fingers, 0);
}
