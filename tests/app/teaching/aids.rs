//! The easier tries that the results offer after two failures.

use super::*;

const FAIL: &str = "rate 10\nwait 5000\nsettle";

#[test]
fn each_setting_is_switched_on_by_its_offer_and_is_then_offered_no_more() {
    let day = Day::lasting(5, SORTED, 1);
    let mut player = day.open();
    assert_eq!(player.run(FAIL).labels(), ["Retry", "Map"]);
    assert_eq!(
        player.run("tap Retry").run(FAIL).labels(),
        ["Longer day", "Slower game", "Tap to lasso", "Retry", "Map"]
    );
    assert!(player.words().contains(&"Turn off in Settings".to_owned()));

    assert_eq!(player.run("tap Tap to lasso").screen(), "field");
    assert_eq!(player.run(FAIL).labels(), ["Longer day", "Slower game", "Retry", "Map"]);
    let left = player.run("tap Slower game\nwait 2000").round().seconds_left.unwrap();
    assert!((left - 3.6).abs() < 0.1, "two seconds took the day to {left}");
    assert_eq!(player.run(FAIL).run(FAIL).labels(), ["Longer day", "Retry", "Map"]);

    player.run("tap Retry\ntap Pause\ntap Settings");
    assert_eq!(player.switch("Tap to lasso"), Some(true));
    assert!(player.words().contains(&"Game speed 70%".to_owned()));
}

#[test]
fn a_setting_keeps_the_longer_day_that_was_being_played() {
    let day = Day::lasting(6, SORTED, 1);
    let mut player = day.after(1, "");
    player.run("rate 10\nwait 6000\ntap Longer day\nwait 9000\ntap Tap to lasso");
    assert_eq!(player.round().seconds_left, Some(9.0));
}

#[test]
fn a_picnic_is_offered_more_snacks() {
    let day = Day::new(GUARD, 1);
    let mut player = day.after(1, "");
    player.run("rate 10\nwait 50000\ntap More snacks");
    assert_eq!((player.goal_report().snacks, player.round().seconds_left), (Some(3), Some(60.0)));
}

#[test]
fn a_riddle_is_offered_an_extra_haul_and_no_slower_game() {
    let day = Day::new(&RIDDLE.replace("Riddle(2)", "Riddle(1)"), 1);
    let mut player = day.after(1, "");
    assert_eq!(
        player.copy_ghost("riddle").run("wait 6000\nsettle").labels(),
        ["Extra haul", "Tap to lasso", "Retry", "Map"]
    );
    assert_eq!(player.run("tap Extra haul").goal_report().hauls_left, Some(2));
}

#[test]
fn the_offer_to_undo_a_retry_gives_way_to_a_riddles_own_undo() {
    let day = Day::new(RIDDLE, 1);
    let mut player = day.open();
    player.run("tap Pause\ntap Retry").copy_ghost("riddle").run("tap Undo");
    assert_eq!((player.screen(), player.goal_report().hauls_left), ("field", Some(2)));
}
