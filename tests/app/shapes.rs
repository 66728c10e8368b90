//! Every page on every shape of screen and in every language: buttons that a thumb can press, and words that can be read.

use crate::player::*;
use crate::proofreading::Faults;
use crate::teaching::{Day, GUARD, ORDERS, REUNITE, RIDDLE, boss};
use crate::touch_test::made_up::{Device, STEPS, after_gesture, right_gesture};
use crate::tour::{Route, routes};
use crate::{gifts, outfits};
use glam::vec2;
use std::collections::BTreeMap;
use sundown_roundup::app::App;
use sundown_roundup::content::{Lesson, content};
use sundown_roundup::save::Trouble;

#[test]
fn every_page_fits_every_shape_either_hand_and_larger_text() {
    let mut faults = Faults::default();
    for route in routes() {
        let mut page = route.follow();
        if page.screen() == "field" {
            // A riddle's banner would be shrinking away on the last shapes, after a longer wait.
            faults.inspect_play(&route.script, || route.then("wait 400").follow());
        } else {
            faults.inspect(page.run("wait 600"), &route.script);
        }
    }
    faults.assert_none();
}

#[test]
fn every_page_of_the_touch_test_fits_at_each_step_and_when_it_is_full_of_faults() {
    let mut device =
        Device { hertz: 30.0, jitter: 3.5, most_fingers: 2, lag: 180.0, dropout: 200.0..330.0, ..Device::default() };
    let (mut faults, mut player) = (Faults::default(), Player::new("rate 10"));
    player.run(&format!("device {}\nopen touch-test\ntap Check", "A very long name ".repeat(11)));
    for step in 0..STEPS {
        player.run("screen 390 844").run(&device.sense(&right_gesture(step))).run(after_gesture(step)).run("wait 4000");
        faults.inspect(&mut player, &format!("step {step}"));
    }
    player.run(&format!("screen 390 844\n{}", device.examination())).run("tap Live");
    for label in ["Live", "Strokes", "Grid", "Steady", "Check", "More", "Report", "More"] {
        faults.inspect(player.run(&format!("screen 320 568\ntap {label}\nwait 300")), label);
    }
    faults.assert_none();
}

#[test]
fn every_day_and_mode_fits_in_play_in_the_pause_pen_and_at_its_results() {
    let mut faults = Faults::default();
    for level in content().days.iter().chain(&content().modes) {
        let route = Route { is_veteran: false, script: format!("open {}\nwait 6000", level.id) };
        faults.inspect_play(&route.script, || route.follow());
        let mut player = route.follow();
        faults.inspect(player.run("key escape\nwait 600"), &format!("a pause in {}", level.id));
        player.run("tap Resume");
        let ends_by_itself = (level.seconds.is_some() && level.lesson != Lesson::First) || level.rules.can_overflow;
        if ends_by_itself {
            assert!((0..130).any(|_| player.run("wait 5000").screen() == "results"), "{} never ended", level.id);
            faults.inspect(player.run("wait 5000"), &format!("the end of {}", level.id));
        }
    }
    faults.assert_none();
}

#[test]
fn the_banner_of_a_day_of_each_goal_fits() {
    let mut faults = Faults::default();
    let days: BTreeMap<_, _> = content().days.iter().filter_map(|day| Some((day.goal()?.name(), &day.id))).collect();
    assert_eq!(days.len(), 6);
    for day in days.values() {
        faults.inspect_play(&format!("the opening of {day}"), || Player::opening(day, "wait 400"));
    }
    faults.assert_none();
}

#[test]
fn the_ending_and_the_results_of_each_goal_fit() {
    const ENDINGS: [&str; 6] = ["Sundown!", "Solved!", "Out of hauls!", "Picnic saved!", "Picnic gone!", "Caught!"];
    let mut faults = Faults::default();
    let (coils, short_riddle) = (boss("(Coil, 1), (Coil, 1), (Coil, 1)"), RIDDLE.replace("Riddle(2)", "Riddle(1)"));
    let days = [
        (ORDERS, &["order"][..]),
        (REUNITE, &["family"]),
        (RIDDLE, &["riddle"; 2]),
        (&short_riddle, &["riddle"]),
        (GUARD, &["thief"]),
        (&coils, &["coil"; 3]),
    ];
    for (fields, lessons) in days {
        let mut player = Day::lasting(10, fields, 1).open();
        lessons.iter().for_each(|lesson| _ = player.copy_ghost(lesson));
        player.wait_until(|player| player.run("wait 100").words().iter().any(|words| ENDINGS.contains(&&**words)));
        faults.inspect_ending(player.run("wait 400"), fields);
        assert_eq!(player.run("settle\nwait 5000").screen(), "results");
        faults.inspect(&mut player, &format!("the results of {fields}"));
    }
    faults.assert_none();
}

#[test]
fn a_full_album_and_the_prizes_on_the_results_fit() {
    let regulars: Vec<&str> = content().regulars.iter().map(|regular| regular.id).collect();
    let mut save = gifts::with_every_gift(outfits::with_home(crate::map::after_days(24), &regulars[1..]));
    let most = BTreeMap::from([("zebra".to_owned(), u32::MAX)]);
    (save.met, save.keepsakes.richest_haul) = (vec!["zebra".into()], u32::MAX);
    (save.keepsakes.ledgers, save.keepsakes.best_hauls) = ([("own".to_owned(), most.clone())].into(), most);
    let (mut faults, mut player) = (Faults::default(), Player::with_save(save));
    for way in ["open album", "tap Regulars", "tap Regular 1", "tap Back\ntap Maple", "tap Gifts", "tap Trampoline"] {
        faults.inspect(player.run(way).run("wait 600"), way);
    }
    faults.inspect(gifts::having_earned_a_gift("").run("wait 2000"), "earning a gift");
    let mut player = Player::new("rate 20\nopen day-11\nwait 3000");
    outfits::lose_the_riddle(&mut player);
    faults.inspect(&mut player, "bringing a regular home");
    faults.assert_none();
}

#[test]
fn offers_fit() {
    let mut faults = Faults::default();
    for game in [TWO_KINDS, "team", "table-1", "eight-ball"] {
        faults.inspect_play(&format!("a retry of {game}"), || Player::opening(game, "tap Pause\ntap Retry\nwait 3000"));
    }
    let mut player = Player::opening(SHORT, "wait 5000\ntap Retry\nwait 5000\nsettle\nwait 2000");
    faults.inspect(&mut player, "the results of two failures");
    faults.inspect(player.run("tap Retry\nwait 2500"), "two failures");
    faults.assert_none();
}

#[test]
fn the_hints_news_fouls_and_endings_of_pool_fit() {
    let mut faults = Faults::default();
    for (scene, words) in crate::pool_newcomer::shapes::SCENES {
        faults.inspect(&mut scene(), words);
    }
    for table in &content().tables {
        faults.inspect(&mut Player::opening(table.id, "wait 2600"), &format!("the tip of {}", table.id));
    }
    faults.inspect(&mut Player::opening("eight-ball", "key left\nwait 2600"), "a hint about keys");
    for rival in ["eight-ball", "eight-ball-easy"] {
        let mut player = Player::on_solids(rival, &crate::pool_newcomer::EIGHT_LINED_UP);
        faults.inspect_ending(player.pot(8).until_still().run("wait 400"), rival);
        assert_eq!(player.watch().run("wait 3000").screen(), "results");
        faults.inspect(&mut player, &format!("the end of {rival}"));
    }
    faults.assert_none();
}

#[test]
fn the_longest_notices_fit() {
    let tellings: [fn(&mut App); 4] = [
        App::suggest_installing,
        |app| app.stored(Err(Trouble::Refused)),
        |app| app.file_chosen(Err("no file dialog could be opened; install zenity or xdg-desktop-portal-gtk".into())),
        |app| app.file_given(Ok("sundown-roundup.save".into())),
    ];
    let mut faults = Faults::default();
    for tell in tellings {
        let mut player = Player::with_save(crate::map::after_days(2));
        tell(player.run("open title\nwait 1000").0.app());
        let notice = player.run("wait 400").state().notice.unwrap();
        faults.inspect_notice(&mut player, &notice);
    }
    faults.assert_none();
}

#[test]
fn a_button_that_is_drawn_small_still_takes_a_whole_fingertip() {
    let mut player = Player::opening(TWO_KINDS, "screen 360 320");
    let pause = player.button("Pause");
    assert_eq!(player.stroke(&[pause + vec2(0.0, 23.0)]).screen(), "pause");
}

#[test]
fn wins_fit() {
    let mut faults = Faults::default();
    for level in [TWO_KINDS, "table-1"] {
        let mut player = Player::new(&bot_script(level).0);
        assert_eq!(player.run("settle\nwait 5000").screen(), "results");
        faults.inspect(&mut player, &format!("winning {level}"));
    }
    faults.inspect(Player::having_passed(1).run("wait 5000"), "a new best on day 1");
    faults.assert_none();
}
