//! Buttons, keys and layouts, on every screen.

use crate::player::*;
use glam::Vec2;

const SCREENS: [&str; 8] = [
    "open title",
    "open settings",
    "open tests/fixtures/levels/two-kinds.ron",
    "key escape",
    "tap Map",
    "open touch-test\ntap Check",
    "open tests/fixtures/levels/short.ron\nwait 5000\nsettle",
    "tap Map",
];

#[test]
fn every_screen_is_painted_to_its_edges() {
    for screen in ["200 267", "420 180"] {
        let mut player = Player::new(&format!("screen {screen}"));
        for way_there in SCREENS {
            let image = player.run(way_there).0.image();
            assert!(!image.pixels.contains(&[0, 0, 0, 255]), "{way_there:?} on {screen}");
        }
    }
}

#[test]
fn a_press_that_slides_off_or_is_cancelled_does_nothing() {
    let mut player = Player::new("settle");
    let play = player.button("Play");
    assert_eq!(player.stroke(&line(play, play - Vec2::Y * 200.0)).run("settle").screen(), "title");
    assert_eq!(player.touch("down", 1, play).run("cancel 1\nsettle").screen(), "title");
}

#[test]
fn the_left_handed_hud_has_pause_on_the_left() {
    let mut player = Player::opening(FIRST_LESSON, "");
    assert!(player.button("Pause").x > 300.0);
    assert!(player.run("tap Pause\ntap Settings\ntap Left-handed\ntap Back\ntap Resume").button("Pause").x < 90.0);
}

#[test]
fn the_map_opens_a_day_once_the_one_before_is_passed() {
    let mut player = Player::new("open map");
    assert!(player.labels().contains(&"Day 1".into()) && !player.labels().contains(&"Day 2".into()));
    player = Player::having_passed(1);
    player.run("tap Map");
    assert!(player.labels().contains(&"Day 2".into()) && !player.labels().contains(&"Day 3".into()));
}
