//! Screens that are pushed over others, and what is found on coming back.

use crate::player::*;

#[test]
fn back_leads_from_the_licences_through_settings_to_wherever_settings_was_opened() {
    for (start, screen) in [("open title", "title"), ("open map", "map"), ("open paddock\ntap Pause", "pause")] {
        let mut player = Player::new(&format!("{start}\ntap Settings\ntap Licences\ntap Back"));
        assert!(player.switch("Music").is_some(), "{start}");
        assert_eq!(player.run("key escape\nsettle").screen(), screen);
    }
    assert_eq!(Player::new("open settings\ntap Back").screen(), "title");
}

#[test]
fn a_game_waits_under_settings_and_is_not_made_again() {
    // A knot is still cinching and its animals are about to leap, none of which is in the save.
    let [stayed, went] = ["", "tap Settings\nwait 5000\ntap Back"].map(|errand| {
        let mut player = Player::two_herds();
        player.stroke(&circle(ZEBRAS, ROUND_A_HERD)).run("wait 50\ntap Pause").run(errand).run("tap Resume\nwait 100");
        (player.round(), player.words(), player.state().draw)
    });
    assert!(stayed.1.contains(&"+60".into()));
    assert_eq!(stayed, went);
}

#[test]
fn a_setting_that_is_changed_in_the_pause_pen_holds_as_soon_as_play_returns() {
    let mut player = Player::two_herds();
    assert_eq!(player.stroke(&[ZEBRAS]).held(), 0);
    assert_eq!(
        player.run("tap Pause\ntap Settings\ntap Tap to lasso\ntap Back\ntap Resume").stroke(&[ZEBRAS]).held(),
        3
    );
}

#[test]
fn a_kill_in_settings_keeps_the_game_under_it() {
    let mut player = Player::opening(TWO_KINDS, "wait 2000");
    let left = player.catch_something().run("wait 700\ntap Pause").round();
    assert_eq!(player.run("tap Settings\ntap Licences\nrelaunch\nsettle").round(), left);
}

#[test]
fn the_map_comes_back_from_settings_at_the_page_that_it_opens_at() {
    assert!(Player::new("open map\ntap Summer\ntap Settings\ntap Back").labels().contains(&"Day 1".into()));
}
