//! Whole days, from the loading dial to the stars.

use crate::player::*;

/// The first line of a bot's script is its `open`.
#[test]
fn a_newcomer_reaches_the_credits_by_touch_alone_with_three_stars_all_the_way() {
    let mut player = Player::new("rate 20");
    assert_eq!(player.screen(), "loading");
    assert_eq!(player.run("settle").screen(), "title");
    player.run("tap Play");
    let nights = |day: u32| (day.is_multiple_of(2) && day < 24).then(|| format!("table-{}", day / 2));
    for day in (1..=24).flat_map(|day| [format!("day-{day}")].into_iter().chain(nights(day))) {
        let (script, outcome) = bot_script(&day);
        let touches = script.split_once('\n').unwrap().1;
        assert!(!touches.contains("open"));
        let state = player.run(touches).state();
        assert_eq!((state.screen, state.stars.get(&day)), ("results", Some(&3)), "{day}");
        assert_eq!(state.result.unwrap().score, outcome["score"], "{day}");
        player.run("tap Next");
    }
    assert_eq!(player.screen(), "credits");
}

#[test]
fn pool_follows_the_second_day_and_a_player_who_skips_it_is_not_led_there_again() {
    let mut player = Player::new(&bot_script("day-2").0);
    assert_eq!(player.run("tap Next").screen(), "pool");
    assert_eq!(player.run("tap Pause\ntap Map\ntap Day 3").screen(), "field");
    assert_eq!(player.run(&bot_script("day-4").0).run("tap Next").screen(), "field");
}

#[test]
fn the_first_day_teaches_in_order_and_cannot_be_lost() {
    let mut player = Player::new("rate 10\nopen day-1\nwait 120000");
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
    assert_eq!((state.screen, state.stars["day-1"] > 0), ("results", true));
}

#[test]
fn doing_nothing_earns_nothing_and_retry_is_the_same_day() {
    let mut player = Player::new("open day-2");
    let morning = player.round();
    assert_eq!(player.run("wait 59990").screen(), "field");
    let state = player.run("wait 10\nsettle").state();
    assert_eq!((state.screen, state.stars.len()), ("results", 0));
    assert_eq!(player.labels(), ["Retry", "Map"]);
    assert_eq!(player.run("tap Retry").round(), morning);
}

#[test]
fn two_failures_offer_a_longer_day_which_outlives_a_kill() {
    let mut player = Player::new("rate 10\nopen day-2\nwait 60000\nsettle\ntap Retry\nwait 60000\nsettle");
    assert_eq!(player.run("tap Longer day").round().seconds_left, Some(90.0));
    assert_eq!(player.run("wait 1000\nsuspend\nrelaunch\nsettle").round().seconds_left, Some(89.0));
}

#[test]
fn sundown_banks_what_is_held() {
    let mut player = Player::new("open day-2\nwait 59000");
    let at = player.round().animals[0].at;
    assert!(player.draw(1, &circle(at, 45.0)).held() > 0);
    assert!(player.run("wait 1000\nsettle").state().result.unwrap().score > 0);
}

#[test]
fn a_resting_thumb_does_not_stop_the_ghost_finger_and_a_drawing_one_does() {
    let triangles = |script: &str| Player::new(&format!("open day-1\nwait 3000\n{script}")).state().draw.triangles;
    let (idle, resting) = (triangles("wait 1500"), triangles("down 1 5 800\nwait 1500"));
    let drawing = triangles("down 1 5 800\nwait 1400\nmove 1 5 780\nwait 10\ncancel 1\nwait 90");
    assert!(idle == resting && drawing < idle, "{idle} {resting} {drawing}");
}
