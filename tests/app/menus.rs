//! Buttons, keys and layouts, on every screen.

use crate::player::*;
use glam::Vec2;
use sundown_roundup::dice::Dice;

const SCREENS: [&str; 8] = [
    "open title",
    "open settings",
    "open day-1",
    "key escape",
    "tap Map",
    "open touch-test\ntap Check",
    "open day-1\nwait 62000\nsettle",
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
    let mut player = Player::new("open day-1");
    assert!(player.button("Pause").x > 300.0);
    assert!(player.run("tap Pause\ntap Settings\ntap Left-handed\ntap Back\ntap Resume").button("Pause").x < 90.0);
}

#[test]
fn the_map_opens_a_day_once_the_one_before_is_passed() {
    let mut player = Player::new("open map");
    assert!(player.labels().contains(&"Day 1".into()) && !player.labels().contains(&"Day 2".into()));
    player.run(&bot_script("day-1").0).run("tap Map");
    assert!(player.labels().contains(&"Day 2".into()) && !player.labels().contains(&"Day 3".into()));
}

#[test]
fn a_monkey_breaks_nothing() {
    const KEYS: [&str; 8] = ["escape", "enter", "space", "left", "right", "up", "down", "s"];
    const SHAPES: [&str; 6] = ["390 844 3 47 0 34 0", "844 390", "1 1", "16000 90", "500 500 2", "90 3000"];
    let (mut player, mut dice) = (Player::new(""), Dice::new(7));
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..2500 {
        let state = player.state();
        seen.insert(state.screen);
        let (finger, at) = (dice.pick(3) as u64, dice.within(Vec2::ZERO, Vec2::splat(850.0)));
        match dice.pick(40) {
            0 => player.run(&format!("screen {}", SHAPES[dice.pick(SHAPES.len())])),
            1 => player.run(["suspend\nwait 500\nresume", "blur", "relaunch\nsettle"][dice.pick(3)]),
            2..6 => player.run(&format!("key {}", KEYS[dice.pick(KEYS.len())])),
            6..10 if !state.buttons.is_empty() => {
                let at = player.button(&state.buttons[dice.pick(state.buttons.len())].label);
                player.touch("down", 5, at).touch("up", 5, at)
            }
            10..20 => player.run(&format!("wait {}", dice.between(0.0, 400.0))),
            _ => player.touch(["down", "move", "move", "move", "up"][dice.pick(5)], finger, at),
        };
    }
    assert!(seen.len() >= 6, "{seen:?}");
}
