//! No slip restarts a game, and a Retry can be undone.

use super::*;
use glam::vec2;

fn pause(player: &mut Player) -> &mut Player {
    player.run(&format!("open {TWO_KINDS}\nwait 1000\nkey escape"))
}

fn has_restarted(player: &mut Player) -> bool {
    player.state().round.is_some_and(|round| round.seconds_left > Some(59.5))
}

fn toward(degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians())
}

/// Returns a point of the screen that is not on the Retry label, where a tap does restart.
fn anywhere_but_retry(player: &mut Player, dice: &mut Dice) -> Vec2 {
    let retry = player.button("Retry");
    let mut places = std::iter::repeat_with(|| dice.within(Vec2::ZERO, vec2(390.0, 844.0)));
    places.find(|at| (*at - retry).abs().cmpgt(vec2(60.0, 34.0)).any()).unwrap()
}

#[test]
fn no_drift_of_under_seventy_points_restarts() {
    family(500, 1.0, |player, dice| {
        let resume = pause(player).button("Resume");
        let from = if dice.pick(3) == 0 { resume } else { anywhere_but_retry(player, dice) };
        let way = if dice.pick(2) == 0 { toward(dice.between(-40.0, 40.0)) } else { dice.direction() };
        let by = way * (70.0 - 60.0 * dice.unit().powi(3));
        let drift = Gesture::through(1, &[from, from + by], 20.0 * 200f32.powf(dice.unit()), dice);
        !has_restarted(player.play(&drift))
    });
}

#[test]
fn a_press_that_slides_on_the_retry_label_does_not_restart_but_a_tap_does() {
    family(40, 1.0, |player, dice| {
        let retry = pause(player).button("Retry");
        let slide = Gesture::through(1, &[retry, retry + dice.direction() * dice.between(20.0, 69.0)], 200.0, dice);
        !has_restarted(player.play(&slide)) && has_restarted(pause(player).play(&Gesture::tap(1, retry, dice)))
    });
}

#[test]
fn no_swipe_that_is_taken_back_chooses_anything_even_through_a_dropout() {
    family(400, 1.0, |player, dice| {
        let from = dice.within(vec2(150.0, 330.0), vec2(240.0, 500.0));
        let is_rightward = dice.pick(2) == 0;
        let out = if is_rightward { toward(dice.between(-20.0, 20.0)) } else { dice.direction() };
        let (out, home) = (out * dice.between(90.0, 200.0), dice.direction() * dice.between(0.0, 45.0));
        let path = |share: f32| from + out * (share * TAU / 2.0).sin() + home * share.powi(4);
        let swipe = Gesture::along(1, dice.between(400.0, 1500.0), dice, path);
        let swipe = if is_rightward { swipe.dropping_out(dice) } else { swipe };
        pause(player).play(&swipe).screen() == "pause"
    });
}

#[test]
fn a_swipe_that_doubles_back_past_home_or_only_part_way_does_not_restart() {
    let from = vec2(195.0, 450.0);
    for offsets in [[-120.0, 120.0], [180.0, 140.0], [120.0, 90.0]] {
        let [turn, end] = offsets.map(|x| from + Vec2::X * x);
        let mut player = Player::new("");
        assert_eq!(
            pause(&mut player).stroke(&[line(from, turn), line(turn, end)].concat()).run("settle").screen(),
            "pause"
        );
    }
}

#[test]
fn a_swipe_that_is_taken_back_after_a_palm_has_landed_does_not_restart() {
    let (mut player, from, far) = (Player::new(""), vec2(300.0, 400.0), vec2(150.0, 400.0));
    pause(&mut player).draw(1, &line(from, far)).run("wait 1200\ndown 9 380 700\nwait 300");
    assert_eq!(player.drag(1, &line(far, from)).touch("up", 1, from).run("settle").screen(), "pause");
}

#[test]
fn a_finger_that_comes_home_and_rests_may_choose_again() {
    let (mut player, from) = (Player::new(""), vec2(195.0, 400.0));
    let [right, left] = [120.0, -120.0].map(|x| from + Vec2::X * x);
    pause(&mut player).draw(1, &[line(from, right), line(right, from)].concat()).run("wait 400");
    assert_eq!(player.drag(1, &line(from, left)).touch("up", 1, left).screen(), "map");
}

#[test]
fn a_swipe_up_to_twenty_degrees_off_reaches_each_corner_as_soon_as_the_pen_opens() {
    family(300, 1.0, |player, dice| {
        let (from, corner) = (dice.within(vec2(130.0, 340.0), vec2(260.0, 420.0)), dice.pick(3));
        let by = toward([180.0, 0.0, 90.0][corner] + dice.between(-20.0, 20.0)) * 120.0;
        let swipe = Gesture::through(1, &[from, from + by], dice.between(80.0, 900.0), dice);
        let swipe = if dice.pick(4) == 0 && swipe.length() > 250.0 { swipe.dropping_out(dice) } else { swipe };
        let chosen = (pause(player).play(&swipe).screen(), has_restarted(player));
        chosen == [("map", false), ("field", true), ("field", false)][corner]
    });
}

#[test]
fn the_puck_slides_along_a_wall_into_its_corner() {
    for (degrees, wall) in [(20.0, [1, 2]), (160.0, [0, 2]), (70.0, [1, 2]), (200.0, [0, 1])] {
        let (mut player, from) = (Player::new(""), vec2(195.0, 400.0));
        pause(&mut player).touch("down", 1, from);
        let mut on_wall = Vec::new();
        for length in 1..=120 {
            let pen = player.drag(1, &[from + toward(degrees) * length as f32]).state().pen.unwrap();
            let [a, b] = wall.map(|corner: usize| pen.corners[corner].at);
            let gap = (pen.puck - a).perp_dot((b - a).normalize()).abs() - pen.radius;
            assert!(gap > -0.1);
            on_wall.extend((gap < 0.1).then_some(pen.puck));
        }
        assert!(on_wall[0].distance(*on_wall.last().unwrap()) > 10.0, "{degrees}");
    }
}

/// A thumb's stroke, which sets off at `heading` and has turned by `bend` at its end, both in degrees.
fn thumb_arc(from: Vec2, heading: f32, bend: f32, dice: &mut Dice) -> Gesture {
    let stride = dice.between(130.0, 250.0) / 10.0;
    let corners = (0..=10).scan(from, |at, index| {
        Some(std::mem::replace(at, *at + toward(heading + bend * index as f32 / 9.0) * stride))
    });
    Gesture::through(1, &corners.collect::<Vec<_>>(), dice.between(100.0, 400.0), dice)
}

#[test]
fn an_upward_arc_chooses_nothing() {
    family(100, 1.0, |player, dice| {
        let arc = thumb_arc(vec2(160.0, 740.0), dice.between(-95.0, -70.0), dice.between(0.0, 90.0), dice);
        pause(player).play(&arc).screen() == "pause"
    });
}

#[test]
fn a_left_swipe_that_droops_is_the_map() {
    family(100, 0.98, |player, dice| {
        let arc = thumb_arc(vec2(340.0, 380.0), dice.between(160.0, 185.0), dice.between(-55.0, 0.0), dice);
        pause(player).play(&arc).screen() == "map"
    });
}

#[test]
fn a_press_that_slips_and_lifts_inside_resume_resumes() {
    family(60, 1.0, |player, dice| {
        let resume = pause(player).button("Resume");
        let ends = [(); 2].map(|()| dice.within(resume - vec2(92.0, 26.0), resume + vec2(92.0, 26.0)));
        player.play(&Gesture::through(1, &ends, 120.0, dice)).screen() == "field" && !has_restarted(player)
    });
}

#[test]
fn a_finger_that_lifts_during_the_resume_dial_chooses_nothing() {
    let mut player = Player::new("");
    pause(&mut player).draw(1, &line(vec2(100.0, 700.0), vec2(220.0, 700.0))).run("key back\nwait 200\nup 1 220 700");
    assert_eq!((player.run("settle").screen(), has_restarted(&mut player)), ("field", false));
}

#[test]
fn retry_can_be_undone_for_a_few_seconds() {
    for way_back in ["wait 5000\ntap Undo", "key z\nsettle", "tap Pause\nwait 60000\ntap Retry\ntap Undo"] {
        let mut player = Player::opening(TWO_KINDS, "wait 1000");
        let left = player.catch_something().run("tap Pause").round();
        assert_eq!(player.run("tap Retry").score(), 0);
        assert_eq!((player.run(way_back).screen(), player.round()), ("pause", left.clone()), "{way_back}");
        assert_eq!(player.run("relaunch\nsettle").round(), left);
        assert_eq!(player.run("tap Retry\nwait 6100").labels(), ["Pause"]);
    }
}

#[test]
fn retry_at_pool_can_be_undone_too() {
    let mut player = Player::new("open eight-ball");
    let [from, to] = player.pool().pull;
    let left = player.stroke(&line(from, to)).run("wait 15000\ntap Pause").pool().balls;
    assert_ne!(player.run("tap Retry").pool().balls, left);
    assert_eq!(player.run("tap Undo").pool().balls, left);
}

#[test]
fn a_loop_that_starts_on_the_undo_button_is_a_loop() {
    let mut player = Player::new("open paddock\ntap Pause\ntap Retry");
    let undo = player.button("Undo");
    let herd = undo + Vec2::Y * 110.0;
    assert_eq!(player.herd("zebra", 3, herd).stroke(&arc(herd, 110.0, 0.75, 1.75)).run("wait 100").score(), 60);
}
