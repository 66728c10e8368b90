//! Whole days, from their first wave to their results.

use crate::player::*;
use sundown_roundup::campaign::Stop;
use sundown_roundup::paint::Art;

#[test]
fn next_leads_to_a_days_table_and_a_player_who_skips_it_goes_on_from_the_map() {
    let day = Stop::Day(Stop::Table(0).day()).number();
    let mut player = Player::having_passed(day);
    assert_eq!(player.run("tap Next").screen(), "pool");
    assert_eq!(player.run(&format!("tap Pause\ntap Map\ntap Day {}", day + 1)).screen(), "field");
}

#[test]
fn the_first_lesson_teaches_in_order_and_cannot_be_lost() {
    let mut player = Player::opening(FIRST_LESSON, "rate 10\nwait 120000");
    assert_eq!((player.round().seconds_left, player.round().animals.len()), (Some(12.0), 3));
    for wave in [&["zebra"][..], &["zebra"], &["flamingo"], &["zebra", "flamingo"]] {
        assert!(player.round().animals.iter().all(|animal| wave.contains(&animal.species)));
        for species in wave {
            let ring = ring_round(&player.places(species));
            player.stroke(&ring);
        }
        player.run("wait 1000");
    }
    let state = player.run("wait 12000\nsettle").state();
    assert_eq!((state.screen, state.result.unwrap().earned > 0), ("results", true));
}

#[test]
fn doing_nothing_earns_nothing_and_retry_is_the_same_day() {
    let mut player = Player::opening(TWO_KINDS, "");
    let morning = player.round();
    assert_eq!(player.run("wait 59990").screen(), "field");
    let state = player.run("wait 10\nsettle").state();
    assert_eq!((state.screen, state.result.unwrap().earned), ("results", 0));
    assert_eq!(player.labels(), ["Retry", "Map"]);
    assert_eq!(player.run("tap Retry").round(), morning);
}

#[test]
fn two_failures_offer_a_longer_day_which_outlives_a_kill() {
    let mut player = Player::opening(TWO_KINDS, "rate 10\nwait 60000\nsettle\ntap Retry\nwait 60000\nsettle");
    assert_eq!(player.run("tap Longer day").round().seconds_left, Some(90.0));
    assert_eq!(player.run("wait 1000\nsuspend\nrelaunch\nsettle").round().seconds_left, Some(89.0));
}

#[test]
fn sundown_banks_what_is_held() {
    let mut player = Player::opening(TWO_KINDS, "wait 59000");
    let at = player.round().animals[0].at;
    assert!(player.draw(1, &circle(at, 45.0)).held() > 0);
    assert!(player.run("wait 1000\nsettle").state().result.unwrap().score > 0);
}

#[test]
fn a_resting_thumb_does_not_stop_the_ghost_finger_and_a_drawing_one_does() {
    let shows_glove = |script: &str| Player::opening(FIRST_LESSON, "wait 3000").run(script).shows(Art::Glove);
    assert!(shows_glove("wait 1500") && shows_glove("down 1 5 800\nwait 1500"));
    // The glove takes a fifth of a second to fade.
    assert!(!shows_glove("down 1 5 800\nwait 1400\nmove 1 5 780\nwait 10\ncancel 1\nwait 250"));
}
