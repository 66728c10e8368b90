//! The treat and the hug.

use crate::player::*;
use glam::{Vec2, vec2};

const FAR: Vec2 = vec2(195.0, 700.0);

/// Lands on one of the zebras, and waits.
fn rest_on_a_zebra(milliseconds: u32) -> Player {
    let mut player = Player::two_herds();
    let zebra = player.places("zebra")[0];
    player.touch("down", 2, zebra).run(&format!("wait {milliseconds}"));
    player
}

#[test]
fn holding_still_on_an_animal_gives_a_treat_but_a_thumb_on_the_grass_does_not() {
    assert_eq!([300, 400].map(|held| rest_on_a_zebra(held).round().treats.len()), [0, 1]);
    let mut player = Player::two_herds();
    assert!(player.touch("down", 2, ZEBRAS + Vec2::X * 56.0).run("wait 1000").round().treats.is_empty());
}

#[test]
fn a_treat_leads_its_own_kind_and_draws_no_rope_while_the_other_thumb_ropes() {
    let (mut player, goal) = (rest_on_a_zebra(400), vec2(110.0, 220.0));
    let flamingos = player.places("flamingo");
    player.herd("zebra", 1, vec2(300.0, 330.0)).drag(2, &line(ZEBRAS, goal)).run("wait 2500");
    assert_eq!((player.held(), player.round().rope_left, player.places("flamingo")), (0, 1.0, flamingos));
    assert_eq!(player.stroke(&circle(goal, 85.0)).round().caught, 4);
}

#[test]
fn a_treat_lingers_after_the_lift_but_not_after_a_cancel() {
    let mut player = rest_on_a_zebra(400);
    assert_eq!(player.touch("up", 2, FAR).run("wait 2400").round().treats, [FAR]);
    assert!(player.run("wait 200").round().treats.is_empty());
    assert!(rest_on_a_zebra(400).run("cancel 2").round().treats.is_empty());
}

#[test]
fn a_treat_that_never_moves_expires_and_its_finger_can_rope_again() {
    let mut player = rest_on_a_zebra(4500);
    assert!(player.round().treats.is_empty());
    assert_eq!(player.drag(2, &arc(FLAMINGOS, ROUND_A_HERD, 0.9, 2.0)).held(), 3);
}

#[test]
fn the_right_button_drops_a_treat_that_outlives_a_kill() {
    let mut player = Player::opening(TWO_KINDS, "treat 195 700\nwait 1000\nsuspend\nrelaunch\nsettle\ntap Resume");
    assert_eq!(player.run("wait 1400").round().treats.len(), 1);
    assert!(player.run("wait 200").round().treats.is_empty());
}

fn hug(player: &mut Player, centre: Vec2, radius: f32, to: f32) -> &mut Player {
    player.draw_both(&arc(centre, radius, 0.29, 0.25 + to), &arc(centre, radius, 0.21, 0.25 - to))
}

#[test]
fn two_fingers_that_part_and_meet_hug_a_herd() {
    for radius in [55.0, ROUND_A_HERD, 110.0] {
        let mut player = Player::two_herds();
        assert_eq!(hug(&mut player, ZEBRAS, radius, 0.47).held(), 3, "{radius}");
        assert_eq!(player.run("cancel 1\ncancel 2").score(), 60);
    }
}

#[test]
fn a_hug_that_is_lifted_a_little_early_closes_and_a_cancelled_one_does_not() {
    let tip = arc(ZEBRAS, ROUND_A_HERD, 0.29, 0.66).pop().unwrap();
    assert_eq!(hug(&mut Player::two_herds(), ZEBRAS, ROUND_A_HERD, 0.41).held(), 0);
    assert_eq!(hug(&mut Player::two_herds(), ZEBRAS, ROUND_A_HERD, 0.41).touch("up", 1, tip).score(), 60);
    assert_eq!(hug(&mut Player::two_herds(), ZEBRAS, ROUND_A_HERD, 0.41).run("cancel 1\ncancel 2").score(), 0);
}

#[test]
fn two_circles_side_by_side_and_two_parallel_lines_are_no_hug() {
    for from in [0.0, 0.25, 0.5, 0.75] {
        for radius in [40.0, 60.0] {
            let (mut player, apart) = (Player::new("open paddock"), Vec2::X * (radius + 4.0));
            player.herd("zebra", 2, ZEBRAS - apart).herd("flamingo", 2, ZEBRAS + apart);
            player.draw_both(
                &arc(ZEBRAS - apart, radius, from, from + 1.05),
                &arc(ZEBRAS + apart, radius, 0.5 - from, -0.55 - from),
            );
            assert_eq!(player.run("cancel 1\ncancel 2").score(), (30 + 30) * 2, "from {from}, radius {radius}");
        }
    }
    let (mut player, beside) = (Player::two_herds(), |x: f32| line(ZEBRAS + vec2(x, 90.0), ZEBRAS + vec2(x, -90.0)));
    assert_eq!(player.draw_both(&beside(-40.0), &beside(40.0)).touch("up", 1, beside(-40.0)[12]).round().caught, 0);
}

#[test]
fn a_hug_still_closes_when_one_finger_lifts_well_before_the_other_arrives() {
    let caught = |lag: usize, wait: u32| {
        let (mut player, [left, right]) =
            (Player::two_herds(), [(0.29, 0.73), (0.21, -0.23)].map(|(from, to)| arc(ZEBRAS, 130.0, from, to)));
        let late = right.len() - lag;
        player.draw_both(&left, &right[..late]).drag(1, &left[late..]).touch("up", 1, left[left.len() - 1]);
        player
            .run(&format!("wait {wait}"))
            .drag(2, &right[late..])
            .touch("up", 2, right[right.len() - 1])
            .round()
            .caught
    };
    assert_eq!([caught(4, 0), caught(9, 250), caught(9, 600)], [3, 3, 0]);
}

fn oval(centre: Vec2, radii: Vec2, from: f32, to: f32) -> Vec<Vec2> {
    arc(Vec2::ZERO, 1.0, from, to).into_iter().map(|at| centre + at * radii).collect()
}

#[test]
fn a_wide_hug_closes_on_the_lift_unless_it_is_mixed() {
    for (species, caught) in [("zebra", 3), ("flamingo", 0)] {
        let (mut player, radii) = (Player::new("open paddock"), vec2(140.0, 65.0));
        player.herd("zebra", 1, ZEBRAS - Vec2::X * 75.0).herd(species, 1, ZEBRAS).herd(
            "zebra",
            1,
            ZEBRAS + Vec2::X * 75.0,
        );
        let left = oval(ZEBRAS, radii, 0.27, 0.73);
        player.draw_both(&left, &oval(ZEBRAS, radii, 0.23, -0.23)).touch("up", 1, left[left.len() - 1]);
        assert_eq!(player.round().caught, caught);
    }
}

#[test]
fn two_tall_ovals_side_by_side_catch_a_herd_each() {
    for radii in [vec2(60.0, 80.0), vec2(50.0, 110.0)] {
        let (mut player, apart) = (Player::new("open paddock"), Vec2::X * 65.0);
        player.herd("zebra", 2, ZEBRAS - apart).herd("flamingo", 2, ZEBRAS + apart);
        player.draw_both(&oval(ZEBRAS - apart, radii, 0.15, 1.2), &oval(ZEBRAS + apart, radii, 0.35, -0.7));
        assert_eq!(player.held(), 4, "{radii}");
    }
}
