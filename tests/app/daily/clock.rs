//! A clock that moves on, or jumps either way, loses nothing.

use super::*;
use std::time::Duration;
use sundown_roundup::app::{App, Launch};
use sundown_roundup::input::{Event, Input, Timed, Viewport};

#[test]
fn a_kill_and_a_retry_on_another_date_come_back_to_the_date_that_was_started() {
    let day = date_with(Twist::Tortoise);
    let mut player = Player::new(&format!("rate 20\ndate {day}\nopen daily"));
    let opening = player.run("wait 1500").round();
    let left = player.catch_something().run("wait 200\nsuspend").round();
    for today in ["1970-01-01", "2090-12-25"] {
        assert_eq!(player.run(&format!("date {today}\nrelaunch\nsettle")).screen(), "pause");
        assert!(player.score() > 0 && player.round() == left, "{today}");
    }
    let again = player.run("tap Retry\nwait 1500").round();
    assert_eq!(again.animals, opening.animals);
    assert_eq!(Vec::from_iter(player.whole_save().unfinished.into_keys()), [Daily::id_of(day)]);
}

#[test]
fn with_the_clock_in_1970_stamps_and_unfinished_rounds_can_be_seen_and_played_but_no_other_date_ahead() {
    let mut player = Player::with_save(stamped(&[("2027-01-10", 3, 8000)]));
    let left = player.run("open daily-2027-04-20\nwait 3000\nkey escape").round();
    assert_eq!(player.run("date 1970-01-01\nopen calendar").chosen_day(), "1 January 1970");
    assert_eq!(player.run("tap Later month").chosen_day(), "10 January 2027");
    assert!(player.control("10").value == Some(3) && player.control("9").disabled);
    assert_eq!(player.run("tap Later day").chosen_day(), "20 April 2027");
    assert_eq!(player.run("tap Play").round(), left);
}

#[test]
fn midnight_moves_the_calendar_on_from_today_but_not_from_a_day_that_was_chosen() {
    let mut player = Player::new("rate 10\ndate 2027-12-31\nopen calendar");
    assert_eq!(player.run("date 2028-01-01\nwait 100").chosen_day(), "1 January 2028");
    assert_eq!(player.run("tap Earlier day\ndate 2028-01-02\nwait 100").chosen_day(), "31 December 2027");
    assert_eq!(player.run("date 2027-06-01\nwait 100").chosen_day(), "1 June 2027");
}

#[test]
fn both_ends_of_the_calendar_can_be_drawn_and_played() {
    for (today, missing) in [("0001-01-01", "Earlier"), ("9999-12-31", "Later")] {
        let mut player = Player::new(&format!("rate 10\ndate {today}\nopen calendar"));
        assert!(!player.labels().iter().any(|label| label.starts_with(missing)));
        assert!(!player.run("tap Play\nwait 2000").round().animals.is_empty());
    }
}

#[test]
fn a_recording_carries_the_date_and_each_change_to_it() {
    let (mut app, mut script) =
        (App::new(Launch { records: true, today: date("2031-05-07"), ..Launch::default() }), String::new());
    for (today, control) in
        [(7, "none"), (7, "map"), (7, "more-games"), (7, "daily"), (8, "none"), (8, "play"), (9, "none")]
    {
        app.set_date(Date::new(2031, 5, today).unwrap());
        let mut events = vec![Timed { after: Duration::ZERO, event: Event::Activate(control) }];
        for _ in 0..if app.is_loading() { 120 } else { 12 } {
            let input = Input { elapsed: Duration::from_millis(100), viewport: Viewport::default(), events: &events };
            script += &app.frame(&input).recorded;
            events.clear();
        }
    }
    script += &app.finish_recording();
    let dates: Vec<&str> = script.lines().filter_map(|line| line.strip_prefix("date ")).collect();
    assert_eq!(dates, ["2031-05-07", "2031-05-08", "2031-05-09"]);
    let mut replay = Player::new(&script);
    assert_eq!(Some(replay.round()), app.report().round);
    assert_eq!(replay.whole_save().last_played.unwrap(), "daily-2031-05-08");
}
