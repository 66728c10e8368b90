//! Each setting, changed by touch, and what it then does.

use crate::player::*;
use glam::{Vec2, vec2};
use std::time::Duration;
use sundown_roundup::app::Requests;
use sundown_roundup::input::{Input, Timed, Viewport};

const SWITCHES: [&str; 7] =
    ["Music", "Effects", "Haptics", "Tap to lasso", "Reduced motion", "Larger text", "Left-handed"];

fn having_tapped(labels: &[&str]) -> Player {
    let mut player = Player::new("open settings");
    for label in labels {
        player.run(&format!("tap {label}"));
    }
    player
}

/// What the app asks of the platform when a finger follows `path` within one frame.
fn requests_for(player: &mut Player, path: &[Vec2]) -> Requests {
    let events = Vec::from_iter(stroke_events(1, path).map(|event| Timed { after: Duration::ZERO, event }));
    let viewport = Viewport { size: player.0.app().picture().0.size, ..Viewport::default() };
    player.0.app().frame(&Input { elapsed: Duration::ZERO, viewport, events: &events })
}

fn catch_after(labels: &[&str]) -> Requests {
    let mut player = having_tapped(labels);
    requests_for(player.run("open paddock").herd("zebra", 3, ZEBRAS), &circle(ZEBRAS, ROUND_A_HERD))
}

#[test]
fn each_switch_changes_itself_alone_and_outlasts_a_relaunch() {
    let mut player = having_tapped(&[]);
    let mut expected = [true, true, true, false, false, false, false].map(Some);
    for (index, label) in SWITCHES.into_iter().enumerate() {
        expected[index] = expected[index].map(|on| !on);
        player.run(&format!("tap {label}\nwait 20\nrelaunch\nopen settings"));
        assert_eq!(SWITCHES.map(|label| player.switch(label)), expected);
    }
}

#[test]
fn music_effects_and_haptics_are_turned_off_apart() {
    let heard = |it: Requests| [it.ambience.music_on, it.ambience.effects_on, it.haptic_tick];
    assert_eq!(heard(catch_after(&[])), [true, true, true]);
    assert_eq!(heard(catch_after(&["Music"])), [false, true, true]);
    assert_eq!(heard(catch_after(&["Effects"])), [true, false, true]);
    assert_eq!(heard(catch_after(&["Haptics"])), [true, true, false]);
}

#[test]
fn the_speed_goes_from_50_to_100_and_no_further() {
    let mut player = having_tapped(&["Faster"]);
    assert!(player.words().contains(&"Game speed 100%".into()));
    assert!(player.run(&"tap Slower\n".repeat(7)).words().contains(&"Game speed 50%".into()));
    assert!(player.run("tap Faster\nwait 20\nrelaunch\nopen settings").words().contains(&"Game speed 60%".into()));
}

#[test]
fn at_half_speed_the_same_touches_half_as_fast_win_the_same_score_and_stars() {
    let (script, outcome) = bot_script(TWO_KINDS);
    let slowed = script.lines().map(|line| match line.strip_prefix("wait ") {
        Some(ms) => format!("wait {}\n", ms.parse::<f64>().unwrap() * 2.0),
        None => format!("{line}\n"),
    });
    let state = having_tapped(&["Slower"; 5]).run(&slowed.collect::<String>()).run("settle").state();
    assert_eq!(outcome["score"], state.result.unwrap().score);
    assert_eq!(outcome["stars"], state.result.unwrap().earned);
}

#[test]
fn a_slowed_day_is_the_same_at_any_frame_rate_and_through_a_pause() {
    let [first, second] = [30, 144].map(|rate| {
        let mut player = having_tapped(&["Slower"; 3]);
        let whole = player.run(&format!("rate {rate}\nopen {BIG_HERDS}")).round().seconds_left.unwrap();
        player.run("wait 5013\nkey escape\nwait 777\ntap Resume\nwait 4987");
        assert!((whole - player.round().seconds_left.unwrap() - 7.0).abs() < 0.03);
        player.round()
    });
    assert_eq!(first, second);
}

#[test]
fn pool_keeps_its_own_speed() {
    let [usual, slowed] = [&[][..], &["Slower"; 5]].map(|labels| {
        let mut player = having_tapped(labels);
        let [from, to] = player.run("open eight-ball").pool().pull;
        player.stroke(&line(from, to)).run("wait 900").pool()
    });
    assert!(usual.moving);
    assert_eq!(usual, slowed);
}

#[test]
fn reduced_motion_stills_the_sky() {
    for (labels, moves) in [(&[][..], true), (&["Reduced motion"], false)] {
        let mut player = having_tapped(labels);
        let before = player.run("screen 360 640\nwait 500").0.app().picture().0.clone();
        assert_eq!(before != *player.run("wait 500").0.app().picture().0, moves);
    }
}

#[test]
fn a_press_shows_and_sounds_in_its_own_frame() {
    let mut player = having_tapped(&["Reduced motion"]);
    // On so short a screen no animal looks on, and nothing moves but the button.
    player.run("screen 360 640");
    let (faster, at_rest) = (player.button("Faster"), player.run("wait 500").0.app().picture().0.clone());
    assert!(at_rest != *player.touch("down", 1, faster).0.app().picture().0);
    assert!(at_rest == *player.run("cancel 1").0.app().picture().0);
    assert!(!requests_for(&mut player, &[faster]).cues.is_empty());
    assert!(at_rest != *player.0.app().picture().0);
    assert!(at_rest == *player.run("wait 200").0.app().picture().0);
}

#[test]
fn the_licences_credit_the_fonts_and_scroll_by_drag_fling_and_bar() {
    let mut player = having_tapped(&["Licences"]);
    assert_eq!(player.screen(), "settings");
    for font in ["Fredoka", "M+ FONTS", "Nunito", "ZCOOL KuaiLe"] {
        assert!(player.words().join(" ").contains(&format!("The {font} Project Authors")), "{font}");
    }
    let height = |player: &mut Player| {
        player
            .0
            .app()
            .text_capture()
            .lines
            .iter()
            .find(|line| line.words.starts_with("Nunito"))
            .map(|line| line.rect.min.y)
    };
    let (before, pull) = (height(&mut player).unwrap(), line(vec2(150.0, 600.0), vec2(150.0, 500.0)));
    player.draw(1, &pull).run("wait 400\nup 1 150 500\nwait 1000");
    assert!((before - height(&mut player).unwrap() - 100.0).abs() < 1.0);
    assert_eq!(height(player.stroke(&pull).run("wait 1500")), None);

    let last = sundown_roundup::content::licences().last().unwrap().terms.last().unwrap();
    let words = player.stroke(&line(vec2(360.0, 200.0), vec2(360.0, 840.0))).words();
    assert!(words.join(" ").contains(&last[last.len() - 30..]), "{words:?}");
    assert!(player.run("tap Back").switch("Music").is_some());
}

#[test]
fn the_licences_are_paged_through_by_keys_and_name_the_crates() {
    let mut player = having_tapped(&["Licences"]);
    let top = player.words();
    assert_ne!(player.run("keydown down\nwait 900\nkeyup down\nwait 500").words(), top);
    assert_eq!(player.run("key left\nwait 900").words(), top);
    assert!(player.run("key right\nwait 900").words().contains(&"MIT".into()));
    assert!((0..30).any(|_| player.run("key space\nwait 400").words().contains(&"macroquad 0.4.16".into())));
    assert!(player.run("key escape\nsettle").switch("Music").is_some());
}

#[test]
fn with_reduced_motion_no_menu_moves_by_itself() {
    let results = format!("{SHORT}\nwait 5000\nsettle");
    for page in ["title", "credits", "map", "map\ntap More games", "settings", "album", "stroll\ntap Pause", &results] {
        let mut player = Player::new("open stroll\nopen settings\ntap Reduced motion");
        let first = player.run(&format!("open {page}\nwait 1500")).0.image().to_png().unwrap();
        assert!(player.run("wait 333").0.image().to_png().unwrap() == first, "{page}");
    }
}
