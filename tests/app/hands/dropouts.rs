//! The glass loses a finger for a moment.

use super::*;
use glam::vec2;

#[test]
fn a_loop_outlasts_a_dropout() {
    family(400, 0.98, |player, dice| {
        let turns = dice.between(0.9, 1.15) * either_way(dice);
        let ring = Gesture::ring(1, ZEBRAS, turns, dice.between(300.0, 1200.0), dice);
        player.back_to_two_herds().play(&ring.dropping_out(dice)).score() == 60
    });
}

#[test]
fn a_figure_eight_is_still_one_haul() {
    family(300, 0.98, |player, dice| {
        let path = figure_eight(either_way(dice));
        let eight = Gesture::along(1, dice.between(800.0, 2000.0), dice, path);
        player.back_to_two_herds().play(&eight.dropping_out(dice)).score() == ONE_HAUL
    });
}

#[test]
fn a_treat_stays_on_its_finger() {
    family(100, 0.98, |player, dice| {
        let (zebra, goal) = (player.back_to_two_herds().places("zebra")[0], vec2(80.0, 160.0));
        let lead = Gesture::through(1, &[zebra, goal], dice.between(300.0, 900.0), dice);
        let treats = player.play(&lead.dropping_out(dice).hesitating(500.0)).round().treats;
        treats.len() == 1 && treats[0].distance(goal) < 5.0
    });
}

#[test]
fn a_switch_is_thrown_once() {
    family(60, 1.0, |player, dice| {
        let (before, at) = (player.run("open settings").switch("Music"), player.button("Music"));
        let press = Gesture::through(1, &[at, at], 150.0, dice).dropping_out(dice);
        player.play(&press).switch("Music") != before
    });
}

#[test]
fn a_swipe_turns_one_page_of_the_map_or_the_album() {
    family(120, 0.98, |player, dice| {
        let corners = [vec2(340.0, 330.0), vec2(340.0 - dice.between(90.0, 300.0), 330.0)];
        let swipe = Gesture::through(1, &corners, dice.between(150.0, 500.0), dice).dropping_out(dice);
        player.run("open map").play(&swipe).labels().contains(&"Autumn".to_owned())
            && player.labels().contains(&"Spring".to_owned())
            && player.run("open album").play(&swipe).state().album.unwrap().species == "flamingo"
    });
}

#[test]
fn two_quick_loops_stay_two_hauls() {
    family(200, 1.0, |player, dice| {
        let [first, second] = [(1, ZEBRAS), (1 + dice.pick(2) as u64, FLAMINGOS)]
            .map(|(finger, herd)| Gesture::ring(finger, herd, 1.05, dice.between(300.0, 600.0), dice));
        player.back_to_two_herds().play(&first.then(dice.between(70.0, 200.0), second)).score() == TWO_HAULS
    });
}

#[test]
fn two_quick_taps_stay_two_presses() {
    family(60, 1.0, |player, dice| {
        let before = ["Music", "Effects"].map(|label| player.run("open settings").switch(label));
        let [music, effects] = ["Music", "Effects"].map(|label| Gesture::tap(1, player.button(label), dice));
        let (drummed, twice) = (dice.between(10.0, 60.0), dice.between(70.0, 200.0));
        player.play(&music.then(drummed, effects.clone()).then(twice, effects));
        player.switch("Music") != before[0] && player.switch("Effects") == before[1]
    });
}

#[test]
fn a_lift_shows_at_once_and_is_saved_when_it_is_final() {
    let ring = circle(ZEBRAS, ROUND_A_HERD);
    for (wait, kept) in [(50, 0), (90, 60)] {
        let mut player = Player::two_herds();
        let held = player.draw(1, &ring).run("wait 400").state().draw.triangles;
        let lifted = player.touch("up", 1, ring[0]).state();
        assert!(lifted.fingers == 0 && lifted.draw.triangles < held, "the dial has left the finger");
        assert_eq!(player.run(&format!("wait {wait}\nrelaunch\nsettle")).score(), kept);
    }
}

#[test]
fn the_touch_test_counts_the_dropout_and_finds_the_loop_that_the_game_would() {
    let mut player = Player::new("open touch-test");
    let ring = circle(ZEBRAS, ROUND_A_HERD);
    let found = player.stroke(&ring[..20]).run("wait 16").stroke(&ring[20..]).state().touch_test.unwrap();
    assert_eq!((found.loops, found.findings.dropped_contacts), (1, 1));
}
