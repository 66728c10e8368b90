//! Each made-up device is found to have its own fault and no other, and its figures are right within 5%.

use super::made_up::*;
use crate::player::*;
use glam::vec2;
use sundown_roundup::content::Why;
use sundown_roundup::tester::Findings;

#[track_caller]
fn assert_near(found: Option<f32>, truth: f32) {
    assert!(found.is_some_and(|found| (found - truth).abs() <= 0.05 * truth), "{found:?} is not near {truth}");
}

#[track_caller]
fn assert_faults(found: &Findings, faults: &[Why]) {
    assert_eq!(Vec::from_iter(found.faults.iter().map(|fault| fault.why)), faults, "{:#?}", found.verdict);
}

/// Returns the number of each step that failed, and why.
fn failures(found: &Findings) -> Vec<(usize, Why)> {
    assert_eq!(found.check.len(), STEPS, "{:#?}", found.verdict);
    found.check.iter().enumerate().filter_map(|(step, checked)| Some((step, checked.why?.why))).collect()
}

#[test]
fn a_sound_device_passes_everything_at_any_rate_and_however_its_samples_are_delivered() {
    for (hertz, is_batched) in [(60.0, true), (120.0, true), (120.0, false), (360.0, true), (360.0, false)] {
        let found = Device { hertz, is_batched, ..Device::default() }.findings();
        assert_faults(&found, &[]);
        assert_eq!(found.verdict, ["This device passed every step.", "The figures show no fault."]);
        assert_near(found.samples_per_second, hertz);
        assert_near(found.lag_ms, 14.0);
        // A clock of whole milliseconds can add one to a gap.
        assert!((found.worst_gap_ms.unwrap() - 1000.0 / hertz).abs() < if is_batched { 1.0 } else { 0.01 });
        assert_eq!((found.most_fingers, found.dropped_contacts, found.grid.unwrap().painted_percent), (5, 0, 100));
        assert_eq!((found.pressure, found.size, found.tools), (Some([0.4; 2]), Some([22.0; 2]), vec!["finger"]));
    }
}

#[test]
fn thirty_samples_a_second() {
    let found = Device { hertz: 30.0, ..Device::default() }.findings();
    assert_faults(&found, &[Why::SlowSampling]);
    assert_near(found.samples_per_second, 30.0);
    assert_eq!(failures(&found), [(3, Why::FewSamples)]);
}

#[test]
fn a_stall() {
    // The last sample before it is at 150 ms, and the first after it at 275.
    let found = Device { stall: 152.0..272.0, ..Device::default() }.findings();
    assert_faults(&found, &[Why::Stalls]);
    assert_near(found.worst_gap_ms, 125.0);
    assert_near(found.samples_per_second, 120.0);
    assert_eq!(failures(&found), [(3, Why::Stalled)]);
}

#[test]
fn jitter() {
    let found = Device { jitter: 3.5, hertz: 240.0, ..Device::default() }.findings();
    assert_faults(&found, &[Why::Jitter, Why::Wobble]);
    assert_near(found.jitter, 3.5);
    assert_near(found.wobble, 3.5 / 2.0_f32.sqrt());
}

#[test]
fn a_dead_strip_either_way_and_a_dead_patch() {
    let found = Device { is_dead_at: |at| (350.0..374.0).contains(&at.x), ..Device::default() }.findings();
    assert_faults(&found, &[Why::DeadColumn]);
    let [[from, to]] = found.grid.unwrap().dead_columns[..] else { panic!() };
    assert_near(Some(to - from), 24.0);
    assert!((from - 350.0).abs() <= 1.0);

    let mut device = Device { is_dead_at: |at| (500.0..540.0).contains(&at.y), ..Device::default() };
    let mut player = Player::new("open touch-test\ntap Grid");
    for column in (0..8).map(|column| column as f32) {
        let ends = [300.0, 650.0].map(|y| vec2(40.0 + 40.0 * column, y));
        player.run(&device.sense(&[Finger::line(0.0..700.0 + 37.0 * column, ends[0], ends[1])])).run("wait 600");
    }
    assert_faults(&player.findings(), &[Why::DeadRow]);
    assert_near(player.findings().faults.first().map(|fault| fault.figures[1] - fault.figures[0]), 40.0);

    let mut device = Device { is_dead_at: |at| at.distance(MIDDLE) < 36.0, ..Device::default() };
    let mut player = Player::new("open touch-test\ntap Grid");
    for (row, y) in (0..).zip([300.0, 330.0, 360.0, 448.0, 452.0, 456.0, 540.0, 570.0]) {
        let stroke = Finger::line(0.0..600.0 + 41.0 * row as f32, vec2(60.0, y), vec2(330.0, y));
        player.run(&device.sense(&[stroke])).run("wait 600");
    }
    let found = player.findings();
    assert_faults(&found, &[Why::DeadPatch]);
    assert!(MIDDLE.distance(found.faults[0].figures.into()) < 18.0);
}

#[test]
fn contacts_that_drop_briefly_are_mended_and_those_that_drop_for_longer_break_loops() {
    let circles = |dropout| {
        let mut device = Device { dropout, hertz: 240.0, ..Device::default() };
        let mut player = Player::new("open touch-test");
        (0..20).for_each(|_| {
            _ = player.run(&device.sense(&[Finger::circle(0.0..1200.0, MIDDLE, 80.0, 1.0)])).run("wait 600")
        });
        let found = player.findings();
        assert_eq!(found.dropped_contacts, 20);
        found
    };
    let brief = circles(599.0..640.0);
    assert_faults(&brief, &[Why::ShortDropouts]);
    assert_near(brief.longest_drop_ms, 41.0);
    assert!(brief.strokes.len() == 20 && brief.strokes.iter().all(|stroke| stroke.loops == 1));

    let long = circles(540.0..660.0);
    assert_faults(&long, &[Why::LongDropouts]);
    assert_near(long.longest_drop_ms, 120.0);
    assert!(long.strokes.len() == 40 && long.strokes.iter().all(|stroke| stroke.why_loop.why == Why::Dropped));
}

#[test]
fn two_fingers_that_swap_ids() {
    let found = Device { swaps_from: 650.0, ..Device::default() }.findings();
    assert_faults(&found, &[Why::SwapsIds]);
    assert_eq!(failures(&found), [1, 2, 6, 7].map(|step| (step, Why::Swapped)));
    assert_eq!(found.swapped_ids, 4);
}

#[test]
fn a_limit_of_two_fingers() {
    let found = Device { most_fingers: 2, ..Device::default() }.findings();
    assert_faults(&found, &[Why::FingerLimit]);
    assert_eq!((found.most_fingers, failures(&found)), (2, vec![(4, Why::FewFingers)]));
}

#[test]
fn lag() {
    let found = Device { lag: 80.0, ..Device::default() }.findings();
    assert_faults(&found, &[Why::Lag]);
    assert_near(found.lag_ms, 80.0);
}

#[test]
fn a_finger_that_rests_is_no_gap_and_leaves_the_rate_as_it_was() {
    let mut device = Device { jitter: 0.0, ..Device::default() };
    let eased = |from, to| move |share: f32| glam::Vec2::lerp(from, to, share * share * (3.0 - 2.0 * share));
    let (there, back) =
        (Finger::new(700.0..1200.0, eased(LEFT, RIGHT)), Finger::new(1500.0..2000.0, eased(RIGHT, LEFT)));
    let path = std::rc::Rc::new(move |time| if time < 1300.0 { (there.path)(time) } else { (back.path)(time) });
    let mut player = Player::new("open touch-test");
    player.run(&device.sense(&[Finger { down: 0.0..5000.0, path, ending: "" }]));
    assert!(player.findings().worst_gap_ms < Some(10.0) && player.words().contains(&"120 Hz".into()));
    assert_faults(&player.findings(), &[]);
}

#[test]
fn a_hands_own_drift_and_bow_are_not_the_screens_and_a_scribble_is_neither_trial() {
    let (mut device, mut player) = (Device::default(), Player::new("open touch-test\ntap Steady"));
    let bowed = |share: f32| vec2(50.0 + 290.0 * share, 500.0 - 100.0 * share * (1.0 - share));
    for finger in [Finger::line(0.0..2400.0, LEFT, LEFT + 8.0), Finger::new(0.0..1500.0, bowed)] {
        player.run(&device.sense(&[finger])).run("wait 600");
    }
    let found = player.findings();
    assert!(found.jitter.unwrap() < 0.2 && found.wobble.unwrap() < 0.2, "{found:?}");
    for neither in [Finger::circle(0.0..2500.0, MIDDLE, 90.0, 0.5), Finger::still(0.0..1500.0, LEFT)] {
        let words = player.run(&device.sense(&[neither])).run("wait 600").words().concat();
        assert!(words.contains("That was neither"));
        assert_eq!((player.findings().jitter, player.findings().wobble), (found.jitter, found.wobble));
    }
}
