//! Each step of the guided check fails wrong gestures, and passes right ones that are made badly.

use super::made_up::*;
use crate::player::*;
use glam::{Vec2, vec2};
use sundown_roundup::content::Why;
use sundown_roundup::dice::Dice;

fn at_step(player: &mut Player, step: usize) -> &mut Player {
    player.run(&format!("screen 390 844\nopen touch-test\ntap Check\n{}", "tap Skip\n".repeat(step)))
}

/// Makes a gesture at a step, and returns why it failed, if it did. It must decide that step and no other.
#[track_caller]
fn attempt(player: &mut Player, step: usize, mut device: Device, fingers: &[Finger], then: &str) -> Option<Why> {
    let check = at_step(player, step).run(&device.sense(fingers)).run(then).run("wait 3500").findings().check;
    assert_eq!(check.len(), step + 1, "{check:?}");
    check[step].why.map(|why| why.why)
}

#[test]
fn every_step_fails_the_wrong_gestures_and_says_why() {
    let circle = |down, centre| Finger::circle(down, centre, 60.0, 1.1);
    let (tap, held) = (|down| Finger::still(down, RIGHT), |down| Finger::still(down, LEFT));
    let swipe = |from: Vec2, by: Vec2| Finger::line(0.0..300.0, from, from + by);
    let taps_in_turn = (0..5)
        .map(|it| it as f32)
        .map(|it| Finger::still(300.0 * it..300.0 * it + 90.0, vec2(50.0 + 70.0 * it, 400.0)));
    let cases: Vec<(usize, Vec<Finger>, &str, Why)> = vec![
        (0, vec![Finger::line(0.0..3000.0, vec2(50.0, 400.0), vec2(350.0, 600.0))], "", Why::Moved),
        (0, vec![tap(0.0..3000.0)], "", Why::TooLong),
        (0, vec![swipe(LEFT, Vec2::X * 60.0)], "", Why::Moved),
        (0, vec![tap(0.0..90.0), held(0.0..90.0)], "", Why::FingerCount),
        (0, vec![tap(0.0..90.0).ending("cancel")], "", Why::Cancelled),
        // This is what the stock engine does on iOS: one finger's end is given to every finger.
        (1, vec![held(0.0..700.0), tap(600.0..700.0)], "", Why::EndedTogether),
        (1, vec![held(0.0..700.0).ending("cancel"), tap(600.0..700.0)], "", Why::Cancelled),
        (1, vec![held(0.0..2000.0)], "", Why::FingerCount),
        (1, vec![circle(0.0..2000.0, LEFT), tap(600.0..700.0)], "", Why::Moved),
        (1, vec![held(0.0..3000.0), tap(600.0..2000.0)], "", Why::TooLong),
        (2, vec![circle(0.0..900.0, LEFT), circle(1300.0..2200.0, RIGHT)], "", Why::FingerCount),
        (2, vec![circle(0.0..900.0, LEFT), circle(850.0..1800.0, RIGHT)], "", Why::InTurn),
        (
            2,
            [(0.0, LEFT), (1000.0, RIGHT)]
                .map(|(at, centre)| circle(at..at + 900.0, centre).lingering(0.0..2000.0))
                .into(),
            "",
            Why::InTurn,
        ),
        (2, vec![circle(0.0..900.0, LEFT), tap(0.0..900.0)], "", Why::RoundNothing),
        (3, vec![circle(0.0..10_000.0, MIDDLE)], "", Why::TooLong),
        (3, vec![circle(0.0..1800.0, MIDDLE)], "", Why::TooLong),
        (3, vec![Finger::circle(0.0..400.0, MIDDLE, 80.0, 0.65)], "", Why::Open),
        (3, vec![swipe(LEFT, Vec2::X * 200.0)], "", Why::RoundNothing),
        (4, right_gesture(4)[..4].into(), "", Why::FewFingers),
        (4, taps_in_turn.collect(), "", Why::FewFingers),
        (4, right_gesture(4).into_iter().map(|finger| finger.ending("cancel")).collect(), "", Why::Cancelled),
        (5, vec![held(0.0..900.0).ending("")], "screen 844 390", Why::Turned),
        (5, vec![held(0.0..900.0).ending("cancel")], "wait 300\nscreen 844 390", Why::Turned),
        (5, vec![held(0.0..900.0).ending("cancel")], "", Why::NotLeft),
        (5, vec![held(0.0..900.0)], "wait 50\nsuspend\nresume", Why::Lifted),
        (6, right_gesture(2), "", Why::HadLoop),
        (6, vec![circle(0.0..900.0, MIDDLE)], "", Why::FingerCount),
        (6, vec![swipe(LEFT, Vec2::Y * 150.0), swipe(RIGHT, Vec2::Y * 150.0)], "", Why::StartedApart),
        (
            6,
            [-1.0, 1.0].map(|side| swipe(MIDDLE + Vec2::X * side * 16.0, vec2(side * 90.0, 120.0))).into(),
            "",
            Why::EndedApart,
        ),
        (7, vec![circle(0.0..900.0, RIGHT)], "", Why::NoPalm),
        (7, vec![held(0.0..700.0), circle(500.0..1500.0, RIGHT)], "", Why::NoPalm),
        (7, right_gesture(2), "", Why::NoPalm),
        (7, vec![held(0.0..900.0)], "", Why::RoundNothing),
        (7, vec![held(0.0..1900.0), circle(500.0..1500.0, RIGHT).ending("cancel")], "", Why::Cancelled),
        (8, vec![swipe(LEFT, Vec2::X * 150.0)], "", Why::NotFromEdge),
        (8, right_gesture(9), "", Why::NotFromEdge),
        (8, vec![swipe(vec2(3.0, 300.0), Vec2::Y * 200.0)], "", Why::ShortSwipe),
        (8, vec![swipe(vec2(3.0, 420.0), Vec2::X * 12.0).ending("cancel")], "wait 400\nkey back", Why::Taken),
        (9, vec![], "key back", Why::Taken),
        (9, vec![Finger::still(0.0..90.0, vec2(387.0, 420.0))], "", Why::ShortSwipe),
        (
            10,
            vec![swipe(vec2(195.0, 841.0), Vec2::Y * -20.0).ending("cancel")],
            "wait 1500\nsuspend\nresume",
            Why::Taken,
        ),
        (10, right_gesture(11), "", Why::NotFromEdge),
        (11, vec![swipe(vec2(195.0, 3.0), Vec2::Y * 150.0).ending("")], "blur", Why::Taken),
        (11, right_gesture(10), "", Why::NotFromEdge),
    ];
    let mut player = Player::new("rate 10");
    for (case, (step, fingers, then, why)) in cases.into_iter().enumerate() {
        assert_eq!(attempt(&mut player, step, Device::default(), &fingers, then), Some(why), "case {case}");
    }
}

/// Returns a step's gesture as a careless hand makes it, and what follows.
fn careless(step: usize, dice: &mut Dice) -> (Vec<Finger>, &'static str) {
    let mut between = |least: f32, most: f32| dice.between(least, most);
    let (late, slow, turns, radius) = (between(0.0, 250.0), between(0.7, 1.4), between(0.86, 1.3), between(40.0, 70.0));
    let (slip, is_other) = (Vec2::from_angle(between(0.0, 6.3)) * between(0.0, 12.0), between(0.0, 1.0) < 0.5);
    let fingers = match step {
        0 => vec![Finger::line(0.0..40.0 + 1.8 * late, LEFT, LEFT + slip)],
        1 => vec![
            Finger::line(0.0..1300.0, LEFT, LEFT + 2.0 * slip),
            Finger::line(300.0..400.0 + late, RIGHT, RIGHT - slip),
        ],
        2 => vec![
            Finger::circle(0.0..1100.0, LEFT, radius, turns),
            Finger::circle(late..late + 1100.0 * slow, RIGHT, 55.0, -turns),
        ],
        3 => vec![Finger::circle(4.0 * late..4.0 * late + 650.0 * slow, MIDDLE, radius, turns).lingering(0.0..2500.0)],
        4 => (0..5)
            .map(|it| it as f32)
            .map(|it| Finger::still(it * late..1100.0 + 90.0 * it, vec2(50.0 + 70.0 * it, 400.0)))
            .collect(),
        5 => {
            vec![Finger::line(0.0..900.0 * slow, LEFT, LEFT + 3.0 * slip).ending(if is_other { "cancel" } else { "" })]
        }
        6 => vec![Finger::half_hug(0.0..900.0, -1.0), Finger::half_hug(late..late + 900.0 + 200.0 * (slow - 1.0), 1.0)],
        7 if is_other => vec![
            Finger::still(0.0..400.0, vec2(60.0, 600.0)).ending("cancel"),
            Finger::circle(1500.0..2500.0, RIGHT, radius, turns),
        ],
        7 => vec![
            Finger::line(0.0..2500.0, vec2(60.0, 600.0), vec2(60.0, 600.0) + 2.0 * slip),
            Finger::still(late..late + 400.0, vec2(110.0, 640.0)),
            Finger::circle(500.0..500.0 + 1100.0 * slow, RIGHT, radius, turns),
        ],
        _ => {
            // It is first sensed some way in, perhaps on a button, and goes off aslant.
            let (inward, path) =
                ([Vec2::X, Vec2::NEG_X, Vec2::NEG_Y, Vec2::Y][step - 8], right_gesture(step).remove(0).path);
            let from = path(0.0) + inward * late / 8.0 + inward.perp() * slip.x * 6.0;
            vec![Finger::line(0.0..300.0 * slow, from, from + inward * 2.2 * radius + slip * 2.0)]
        }
    };
    let then = match step {
        5 if is_other => "wait 800\nblur\nsuspend\nresume",
        _ => after_gesture(step),
    };
    (fingers.into_iter().map(|finger| finger.wavering(2.5, between(0.0, 6.3))).collect(), then)
}

#[test]
fn every_step_passes_a_hand_that_is_late_slips_rests_drops_out_and_lifts_early() {
    let (mut player, mut failures) = (Player::new("rate 10"), Vec::new());
    for (step, seed) in (0..STEPS).flat_map(|step| (0..30).map(move |seed| (step, seed))) {
        let mut dice = Dice::new(seed * 100 + step as u64);
        let (fingers, then) = careless(step, &mut dice);
        let (hertz, lost) = ([60.0, 120.0, 240.0][dice.pick(3)], dice.between(100.0, 600.0));
        let dropout = lost..lost + if seed % 3 == 0 { 25.0 } else { 0.0 };
        let device = Device { hertz, dropout, jitter: 0.4, is_batched: seed % 2 == 0, ..Device::default() };
        failures.extend(attempt(&mut player, step, device, &fingers, then).map(|why| (step, seed, why)));
    }
    assert_eq!(failures, []);
}

#[test]
fn a_skipped_step_says_so_and_results_outlive_every_other_page_and_a_turn() {
    let mut player = Player::new("rate 10");
    attempt(&mut player, 1, Device::default(), &right_gesture(0), "");
    let results = |player: &mut Player| Vec::from_iter(player.findings().check.iter().map(|step| step.result));
    player.run("tap Check\ntap Pen\ntap Dials\ntap Fingers\ntap Grid").stroke(&circle(MIDDLE, 60.0));
    player.run("wait 300\nscreen 844 390\ntap Check\ntap Report\ntap Check");
    assert_eq!(results(&mut player), ["skipped", "failed"]);
    assert!(player.run("tap Undo").words().contains(&"A tap: skipped.".into()));
    assert_eq!(results(player.run("tap Again")), [""; 0]);
}

#[test]
fn the_check_ends_in_a_verdict_that_says_what_each_failure_means_for_play() {
    let mut player = Player::new("rate 10");
    attempt(&mut player, 8, Device::default(), &[], "key back");
    let words = player.run("tap Skip\ntap Skip\ntap Skip").words().join(" ");
    assert!(words.contains("The check: 0 passed, 1 failed, 11 skipped."), "{words}");
    assert!(
        words.contains("The system took the swipe for itself. In play, a loop that starts at the left edge"),
        "{words}"
    );
    assert_eq!(player.run("key back\nsettle").screen(), "title");
}

#[test]
fn a_swipe_that_the_system_takes_for_back_marks_its_edge_and_does_not_leave_the_grid() {
    let mut player = Player::new("open touch-test\ntap Grid\ndown 1 388 400\nwait 30\nmove 1 378 400\ncancel 1");
    assert_eq!(player.run("wait 400\nkey back\nsettle").screen(), "touch-test");
    assert_eq!(player.findings().taken_edges, ["right"]);
    assert_eq!(player.run("wait 2000\nkey back\nsettle").screen(), "title");
}
