//! Loops as hands draw them: two at once, off the edge, with a curl, and too long.

use super::*;
use glam::vec2;

#[test]
fn two_ropes_out_of_step_make_one_haul() {
    family(500, 0.98, |player, dice| {
        let milliseconds = dice.between(350.0, 1000.0);
        let mut ring = |finger: u64, herd: Vec2| {
            let turns = dice.between(0.85, 1.1) * either_way(dice);
            Gesture::ring(finger, herd, turns, milliseconds * dice.between(0.9, 1.1), dice)
        };
        let (first, second) = (ring(1, ZEBRAS), ring(2, FLAMINGOS));
        player.back_to_two_herds().play(&first.and(second, dice.between(0.0, 150.0))).score() == ONE_HAUL
    });
}

#[test]
fn a_haul_waits_for_no_resting_thumb_and_not_long_for_a_scribble() {
    let ring = circle(ZEBRAS, ROUND_A_HERD);
    assert_eq!(Player::two_herds().run("down 9 20 760\nmove 9 26 750").stroke(&ring).run("wait 80").score(), 60);
    let (mut player, to_and_fro) = (Player::two_herds(), line(vec2(40.0, 720.0), vec2(340.0, 720.0)).repeat(4));
    player.draw(1, &ring).draw(2, &to_and_fro).touch("up", 1, ring[0]);
    assert_eq!([(); 2].map(|()| player.drag(2, &to_and_fro).score()), [0, 60]);
}

#[test]
fn the_hedge_closes_a_loop_that_comes_in_over_it_and_leaves_over_it() {
    family(200, 0.98, |player, dice| {
        let [left, top, width, height] = player.run("open paddock").round().field;
        let (right, bottom, (along, depth)) = (left + width, top + height, (dice.between(0.3, 0.7), 45.0));
        let (edge, inward, turns) = [
            (vec2(0.0, top + height * along), Vec2::X, 0.5),
            (vec2(390.0, top + height * along), Vec2::NEG_X, 0.5),
            (vec2(left + width * along, bottom), Vec2::NEG_Y, 0.5),
            (vec2(right, bottom), Vec2::NEG_ONE.normalize(), 0.25),
        ][dice.pick(4)];
        let (radius, way) = (dice.between(110.0, 150.0), either_way(dice));
        let path = |share: f32| edge + Vec2::from_angle((share - 0.5) * way * turns * TAU).rotate(inward) * radius;
        let bow = Gesture::along(1, dice.between(250.0, 800.0), dice, path);
        player.herd("zebra", 3, edge + inward * (depth + 15.0)).play(&bow).round().caught == 3
    });
}

#[test]
fn a_loop_that_slides_off_the_glass_and_comes_back_is_one_loop() {
    family(200, 0.98, |player, dice| {
        let (herd, radius) = (vec2(dice.between(50.0, 60.0), 450.0), dice.between(75.0, 100.0));
        let (from, turns) = (dice.between(-0.2, 0.2), dice.between(0.9, 1.1) * either_way(dice));
        let path = |share: f32| herd + Vec2::from_angle((from + turns * share) * TAU) * radius;
        let Gesture(mut samples) = Gesture::along(1, dice.between(400.0, 900.0), dice, path);
        let left = samples.iter().position(|sample| sample.at.x < 0.0).unwrap();
        samples.retain(|sample| sample.at.x >= 0.0);
        samples[left].word = "down";
        samples.insert(left, Sample { word: "up", ..samples[left - 1] });
        player.run("open paddock").herd("zebra", 3, herd).play(&Gesture(samples)).score() == 60
    });
}

#[test]
fn the_hedge_closes_no_swipe_across_the_field_or_a_corner_and_nothing_that_starts_inside() {
    for path in [
        line(vec2(0.0, 400.0), vec2(390.0, 400.0)),
        line(vec2(0.0, 540.0), vec2(250.0, 790.0)),
        arc(vec2(40.0, 690.0), 70.0, -0.25, 0.25),
    ] {
        let mut player = Player::new("open paddock");
        assert_eq!(player.herd("zebra", 3, vec2(60.0, 690.0)).stroke(&path).run("wait 100").round().caught, 0);
    }
}

#[test]
fn only_a_loop_that_caught_something_loosens_the_next() {
    for has_first_catch in [false, true] {
        let mut player = Player::new("open paddock");
        player.herd("zebra", 2, vec2(200.0, 530.0)).herd("zebra", usize::from(has_first_catch), vec2(180.0, 430.0));
        let path = [arc(vec2(180.0, 430.0), 28.0, 0.25, -0.85), arc(vec2(190.0, 530.0), 70.0, 0.76, 1.32)].concat();
        assert_eq!(player.stroke(&path).run("wait 100").round().caught, if has_first_catch { 3 } else { 0 });
    }
}

#[test]
fn an_empty_curl_at_one_end_does_not_close_a_bowl_at_the_other() {
    let mut path = [arc(vec2(180.0, 430.0), 30.0, 1.17, 0.25), arc(vec2(190.0, 530.0), 70.0, 0.76, 1.32)].concat();
    for _ in 0..2 {
        let mut player = Player::new("open paddock");
        assert_eq!(player.herd("zebra", 2, vec2(200.0, 530.0)).stroke(&path).run("wait 100").round().caught, 0);
        path.reverse();
    }
}

#[test]
fn a_roomy_clover_has_rope_enough() {
    let mut player = Player::new("open paddock");
    let herds = [("zebra", vec2(195.0, 230.0)), ("flamingo", vec2(100.0, 560.0)), ("penguin", vec2(295.0, 560.0))];
    let (centre, mut path) = (vec2(195.0, 430.0), Vec::new());
    for (species, at) in herds {
        player.herd(species, 3, at);
        let (from, radius) = ((centre - at).to_angle() / TAU, 115.0);
        path.extend([centre].into_iter().chain(arc(at, radius, from + 0.08, from + 0.92)));
    }
    path.push(centre);
    assert!(path.windows(2).map(|ends| ends[0].distance(ends[1])).sum::<f32>() > 2300.0);
    assert_eq!(player.stroke(&path).run("wait 100").score(), 3 * 60 * 3);
}

#[test]
fn running_out_of_rope_is_said_once_and_only_when_it_happens() {
    let said = |player: &mut Player| player.words().iter().filter(|words| *words == "Out of rope!").count();
    let zigzag: Vec<Vec2> = (0..8)
        .flat_map(|row| {
            let [from, to] = [row, row + 1].map(|it| vec2([40.0, 350.0][it % 2], 180.0 + 70.0 * it as f32));
            line(from, to)
        })
        .collect();
    let mut player = Player::new("open paddock");
    assert_eq!(said(player.draw(1, &zigzag[..70]).run("wait 100")), 0);
    assert_eq!(said(player.drag(1, &zigzag[70..]).run("wait 100")), 1);
}

#[test]
fn with_tap_to_lasso_a_tap_may_slip_and_linger_as_a_press_may() {
    family(100, 1.0, |player, dice| {
        player.0.app().adjust(|settings| settings.tap_to_lasso = true);
        let zebra = player.back_to_two_herds().places("zebra")[0];
        let (slip, milliseconds) = (dice.direction() * dice.between(0.0, 34.0), dice.between(40.0, 1500.0));
        let tap = Gesture::through(1, &[zebra, zebra + slip], milliseconds, dice);
        player.play(&tap).run("wait 1700").round().caught == 3
    });
}

#[test]
fn with_tap_to_lasso_the_ghost_finger_taps_and_draws_no_rope() {
    use sundown_roundup::paint::Art;
    for uses_taps in [false, true] {
        let mut player = Player::new(if uses_taps { "open settings\ntap Tap to lasso" } else { "" });
        // The HUD's gauge is rope too, so what the ghost draws is told by how its finger moves.
        let ghost = player.run(&format!("open {FIRST_LESSON}\nwait 1200")).state().ghost.unwrap();
        let is_still = ghost.touches.iter().all(|touch| touch.iter().all(|&(_, at)| at == touch[0].1));
        assert_eq!((player.shows(Art::Glove), is_still), (true, uses_taps));
    }
}
