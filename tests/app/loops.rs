//! What loops catch, and what hauls pay.

use crate::player::*;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

fn figure_eight(from: f32) -> Vec<Vec2> {
    let middle = (ZEBRAS + FLAMINGOS) / 2.0;
    let angle = |sample: usize| (from + sample as f32 / 80.0) * TAU;
    (0..=80).map(|sample| middle + vec2(75.0 * (2.0 * angle(sample)).sin(), -180.0 * angle(sample).sin())).collect()
}

#[test]
fn a_circle_holds_a_herd_and_lifting_banks_it() {
    let mut player = Player::two_herds();
    let ring = circle(ZEBRAS, ROUND_A_HERD);
    player.draw(1, &ring);
    assert_eq!((player.held(), player.score()), (3, 0));
    let round = player.touch("up", 1, ring[0]).round();
    assert_eq!((round.score, round.caught, round.animals.len()), (60, 3, 3));
}

#[test]
fn a_rope_that_crosses_itself_far_from_its_start_closes() {
    let corners = [(20.0, 380.0), (290.0, 380.0), (290.0, 220.0), (110.0, 220.0), (110.0, 420.0)].map(Vec2::from);
    assert_eq!(Player::two_herds().draw(1, &corners).held(), 3);
}

#[test]
fn lifting_early_closes_a_loop_that_had_gone_round() {
    let mut player = Player::two_herds();
    let ring = arc(ZEBRAS, ROUND_A_HERD, 0.0, 0.83);
    assert_eq!(player.draw(1, &ring).held(), 0);
    assert_eq!(player.touch("up", 1, ring[ring.len() - 1]).score(), 60);
}

#[test]
fn a_vee_a_half_circle_and_a_tiny_loop_catch_nothing() {
    let mut player = Player::two_herds();
    player.stroke(&[vec2(100.0, 220.0), vec2(195.0, 420.0), vec2(290.0, 220.0)]);
    player.stroke(&arc(ZEBRAS, ROUND_A_HERD, 0.0, 0.5));
    player.stroke(&circle(ZEBRAS + Vec2::X * 22.0, 6.0));
    assert_eq!(player.round().caught, 0);
}

#[test]
fn figure_eight_catches_two_herds_for_double_wherever_it_begins() {
    for from in [0.0, 0.1, 0.25, 0.4, 0.5, 0.75, 0.9] {
        assert_eq!(Player::two_herds().stroke(&figure_eight(from)).score(), (60 + 60) * 2, "from {from}");
    }
}

#[test]
fn a_clover_catches_three_herds_with_one_rope() {
    let (mut player, middle) = (Player::new("open paddock"), vec2(195.0, 440.0));
    let petal = |turn: f32| Vec2::from_angle((turn - 0.25) * TAU);
    for (species, turn) in [("zebra", 0.0), ("flamingo", 1.0 / 3.0), ("zebra", 2.0 / 3.0)] {
        player.herd(species, 4, middle + petal(turn) * 125.0);
    }
    let turns = (0..=120).map(|sample| sample as f32 / 240.0 - 1.0 / 12.0);
    let rose: Vec<Vec2> = turns.map(|turn| middle + petal(turn) * 190.0 * (3.0 * turn * TAU).cos()).collect();
    assert_eq!(player.stroke(&rose).score(), 3 * 100 * 2);
}

#[test]
fn a_lone_animal_adds_its_points_but_no_multiplier() {
    let mut player = Player::new("open paddock");
    player.herd("zebra", 3, ZEBRAS).herd("flamingo", 1, FLAMINGOS);
    assert_eq!(player.stroke(&figure_eight(0.25)).score(), 60 + 10);
}

#[test]
fn the_streak_adds_a_tenth_for_each_big_haul_up_to_a_half() {
    let mut player = Player::new("open paddock");
    let mut haul = |count: usize| {
        let before = player.score();
        player.herd("zebra", count, ZEBRAS).stroke(&circle(ZEBRAS, ROUND_A_HERD)).score() - before
    };
    assert_eq!([4; 7].map(&mut haul), [100, 110, 120, 130, 140, 150, 150]);
    assert_eq!([haul(2), haul(4)], [45, 100]);
}

#[test]
fn a_mixed_loop_catches_nothing_and_ends_the_streak_but_earlier_knots_stay() {
    let mut player = Player::two_herds();
    player.stroke(&circle(ZEBRAS, ROUND_A_HERD));
    player.herd("zebra", 3, ZEBRAS).herd("zebra", 1, FLAMINGOS).draw(2, &circle(ZEBRAS, ROUND_A_HERD));
    assert_eq!(player.stroke(&circle(FLAMINGOS, ROUND_A_HERD)).held(), 3);
    assert_eq!(player.run("cancel 2").score(), 60 + 60);
}

#[test]
fn a_mixed_loop_closed_by_the_lift_after_a_knot_is_not_punished() {
    let mut player = Player::two_herds();
    player.stroke(&circle(ZEBRAS, ROUND_A_HERD));
    player.herd("zebra", 3, ZEBRAS).herd("zebra", 1, FLAMINGOS);
    player.stroke(&[arc(ZEBRAS, ROUND_A_HERD, 0.25, 1.25), arc(FLAMINGOS, 110.0, 0.75, 0.0)].concat());
    assert_eq!(player.score(), 60 + 66);
}

#[test]
fn doubt_favours_the_player() {
    // 20 and 15 field units are 8 and 6 points here.
    let caught = |species: &str, outside: f32| {
        let mut player = Player::two_herds();
        player.herd(species, 1, ZEBRAS - Vec2::X * (ROUND_A_HERD + outside));
        player.stroke(&circle(ZEBRAS, ROUND_A_HERD)).round().caught
    };
    assert_eq!([caught("zebra", 7.0), caught("zebra", 9.0)], [4, 3]);
    assert_eq!([caught("flamingo", -5.0), caught("flamingo", -7.0)], [3, 0]);
}

#[test]
fn later_loops_ignore_held_animals() {
    let mut player = Player::two_herds();
    player.draw(2, &circle(ZEBRAS, ROUND_A_HERD));
    assert_eq!(player.stroke(&circle((ZEBRAS + FLAMINGOS) / 2.0, 170.0)).held(), 6);
}

#[test]
fn the_dial_banks_a_haul_after_four_and_a_half_seconds_and_a_second_species_extends_it() {
    let mut player = Player::two_herds();
    player.draw(1, &circle(ZEBRAS, ROUND_A_HERD));
    assert_eq!(player.run("wait 4400").score(), 0);
    assert_eq!(player.run("wait 110").score(), 60);

    let mut player = Player::two_herds();
    player.draw_both(&circle(ZEBRAS, ROUND_A_HERD), &circle(FLAMINGOS, ROUND_A_HERD));
    assert_eq!(player.run("wait 5900").score(), 0);
    assert_eq!(player.run("wait 110").score(), 240);
}

#[test]
fn the_oldest_slack_reels_in_when_the_rope_runs_out() {
    // 4,800 field units are 1,920 points here, which is a circle of radius 305.
    let caught = |radius: f32| {
        let mut player = Player::new("open paddock");
        player.herd("zebra", 3, ZEBRAS).stroke(&circle(ZEBRAS, radius)).round().caught
    };
    assert_eq!([caught(290.0), caught(450.0)], [3, 0]);
}

#[test]
fn fingers_share_one_rope_and_knots_keep_half_of_theirs() {
    let mut player = Player::two_herds();
    player.draw(1, &circle(ZEBRAS, ROUND_A_HERD));
    let after_knot = player.round().rope_left;
    assert!((after_knot - (1.0 - TAU * ROUND_A_HERD / 2.0 / 1920.0)).abs() < 0.02);
    for finger in 2..6 {
        player.draw(finger, &line(vec2(10.0 * finger as f32, 130.0), vec2(10.0 * finger as f32, 730.0)));
    }
    assert_eq!((player.round().rope_left < 1e-3, player.held()), (true, 3));
    assert!((player.run("cancel 2\ncancel 3\ncancel 4\ncancel 5").round().rope_left - after_knot).abs() < 0.02);
}

#[test]
fn loops_work_on_a_turned_field_and_on_a_large_screen() {
    for screen in ["844 390 3 0 47 21 47", "2560 1080", "768 1024 2"] {
        let mut player = Player::new(&format!("screen {screen}\nopen paddock"));
        let [x, y, width, height] = player.round().field;
        let centre = vec2(x + width * 0.4, y + height * 0.6);
        assert!(player.herd("zebra", 1, centre).round().animals[0].at.distance(centre) < 0.01);
        assert_eq!(player.stroke(&circle(centre, 90.0)).score(), 10, "{screen}");
    }
}
