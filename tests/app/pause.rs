//! The pause pen.

use crate::player::*;
use glam::{Vec2, vec2};

const ANYWHERE: Vec2 = vec2(150.0, 150.0);
const WAYS: [(f32, &str); 3] = [(180.0, "Map"), (0.0, "Retry"), (90.0, "Resume")];

fn paused() -> Player {
    Player::opening(TWO_KINDS, "wait 2000\ntap Pause")
}

fn swipe(degrees: f32, length: f32) -> Vec<Vec2> {
    line(ANYWHERE, ANYWHERE + Vec2::from_angle(degrees.to_radians()) * length)
}

fn connected(player: &mut Player) -> Option<&'static str> {
    player.state().pen.unwrap().connected
}

#[test]
fn a_swipe_up_to_twenty_degrees_off_connects_its_corner_on_any_screen() {
    for screen in ["390 844", "320 568", "844 390", "1920 1080"] {
        let mut player = paused();
        player.run(&format!("screen {screen}"));
        for (axis, corner) in WAYS {
            for off in -20..=20 {
                let swiped = connected(player.draw(1, &swipe(axis + off as f32, 120.0)));
                assert_eq!(swiped, Some(corner), "{off} degrees off on {screen}");
                player.run("cancel 1");
            }
        }
    }
}

#[test]
fn lifting_chooses_the_connected_corner() {
    assert_eq!(paused().stroke(&swipe(180.0, 120.0)).run("settle").screen(), "map");
    for (degrees, seconds_left) in [(0.0, 60.0), (90.0, 58.0)] {
        let mut player = paused();
        assert_eq!(player.stroke(&swipe(degrees, 120.0)).run("settle").screen(), "field");
        assert_eq!(player.round().seconds_left, Some(seconds_left));
    }
}

#[test]
fn a_slip_or_an_upward_swipe_chooses_nothing() {
    let slips = (0..360).step_by(5).map(|degrees| (degrees, 20.0));
    let upward = (-135..=-45).step_by(5).flat_map(|degrees| [30.0, 120.0, 700.0, 1e6].map(|length| (degrees, length)));
    let mut player = paused();
    for (degrees, length) in slips.chain(upward) {
        assert_eq!(player.stroke(&swipe(degrees as f32, length)).run("settle").screen(), "pause", "{degrees} {length}");
    }
}

#[test]
fn a_swipe_taken_back_or_cancelled_chooses_nothing() {
    let mut player = paused();
    for (axis, _) in WAYS {
        let out = swipe(axis, 150.0);
        player.draw(1, &out).drag(1, &line(out[12], ANYWHERE + 6.0)).touch("up", 1, ANYWHERE + 6.0);
        assert_eq!((player.run("settle").screen(), connected(&mut player)), ("pause", None));
        assert_eq!((player.draw(1, &out).run("cancel 1\nsettle").screen(), connected(&mut player)), ("pause", None));
    }
}

#[test]
fn a_swipe_may_begin_on_a_label_and_does_not_press_it() {
    let mut player = paused();
    let retry = player.button("Retry");
    assert_eq!(player.stroke(&line(retry, retry + Vec2::X * 20.0)).run("settle").screen(), "pause");
    assert_eq!(player.stroke(&line(retry, retry - Vec2::X * 120.0)).run("settle").screen(), "map");
}

#[test]
fn the_first_finger_that_moves_owns_the_puck() {
    let mut player = paused();
    player.run("down 7 300 780\nmove 7 302 781").draw(1, &swipe(180.0, 120.0)).draw(2, &swipe(0.0, 120.0));
    assert_eq!(connected(player.run("up 2 270 150\nmove 7 300 900")), Some("Map"));
}

#[test]
fn a_finger_that_was_down_before_the_pause_is_ignored() {
    let mut player = Player::opening(TWO_KINDS, "down 1 200 400\nkey escape\nmove 1 400 400");
    assert_eq!(connected(&mut player), None);
    assert_eq!(player.run("up 1 400 400\nsettle").screen(), "pause");
}

#[test]
fn the_button_back_escape_and_leaving_all_pause_and_stop_the_clock() {
    for way in ["tap Pause", "key back", "key escape", "blur", "suspend\nwait 3600000\nresume"] {
        let mut player = Player::opening(TWO_KINDS, "wait 2000");
        let before = player.round();
        assert_eq!(player.run(way).run("wait 5000").screen(), "pause", "{way}");
        assert_eq!(player.round(), before, "{way}");
    }
}

#[test]
fn play_returns_through_a_dial_which_can_itself_be_interrupted() {
    for way in ["key back", "key escape", "key enter", "key down\nkey enter"] {
        let mut player = paused();
        assert_eq!(player.run("wait 3").run(way).run("wait 800").round().seconds_left, Some(58.0), "{way}");
        assert_eq!(player.run("wait 1000").round().seconds_left, Some(57.0), "{way}");
    }
    assert_eq!(paused().run("key escape\nwait 400\nblur\nwait 2000").screen(), "pause");
}

#[test]
fn a_finger_that_lands_during_the_dial_draws_as_soon_as_play_returns() {
    let mut player = Player::two_herds();
    let ring = circle(ZEBRAS, ROUND_A_HERD);
    player.run("tap Pause\nkey escape\nwait 700").touch("down", 1, ring[0]).run("wait 100");
    assert_eq!(player.drag(1, &ring).held(), 3);
}

#[test]
fn arrows_push_the_puck_and_enter_chooses() {
    let mut player = paused();
    for (key, corner) in [("right", Some("Retry")), ("down", Some("Resume")), ("up", None), ("left", Some("Map"))] {
        assert_eq!(connected(player.run(&format!("key {key}"))), corner);
    }
    assert_eq!(player.run("key enter\nsettle").screen(), "map");
}

#[test]
fn the_map_keeps_the_round_and_the_map_and_title_offer_it() {
    for way_back in ["tap Continue", "tap Back\ntap Continue", "tap Settings\ntap Back\ntap Day 1\ntap Resume"] {
        let mut player = Player::new("open day-1");
        let left = player.catch_something().run("wait 1500\ntap Pause").round();
        assert_eq!(player.run("tap Map\nwait 9000").run(way_back).screen(), "field");
        assert_eq!(player.round(), left, "{way_back}");
    }
}

#[test]
fn a_round_that_was_left_for_the_map_waits_behind_continue_at_the_next_launch() {
    let mut player = Player::new("open stroll\ntap Pause\ntap Map\nrelaunch\nsettle");
    assert_eq!(player.screen(), "title");
    assert_eq!(player.run("tap Continue\nrelaunch\nsettle").screen(), "pause");
}

#[test]
fn the_pen_shows_the_score_and_the_time_left() {
    let mut player = paused();
    let score = player.run("tap Resume").catch_something().run("tap Pause").score();
    let shown = [score as f32, player.round().seconds_left.unwrap().ceil()].map(|figure| figure.to_string());
    assert!(shown.iter().all(|figure| player.words().contains(figure)), "{:?}", player.words());
}
