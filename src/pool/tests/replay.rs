//! One stroke is one shot: at any frame rate, across a save, in the guide and on any processor.

use glam::DVec2;
use proptest::prelude::*;

use super::{any_break, any_stroke, layout, played, scattered, seeded};
use crate::dice::Dice;
use crate::pool::*;

/// Plays on to the end, in frames of `seconds`.
fn events_left(shot: &mut Shot, seconds: f64) -> Vec<Event> {
    let mut events = Vec::new();
    while shot.is_moving() {
        shot.advance(seconds, |event| events.push(*event));
    }
    events
}

pub fn assert_same_at_any_rate(table: &'static Table, start: &Layout, stroke: Stroke, rates: &[f64]) {
    let mut shot = Shot::new(table);
    let mut play = |seconds| {
        shot.begin(start, stroke);
        (events_left(&mut shot, seconds), *shot.finish(), shot.elapsed())
    };
    let at_once = play(f64::INFINITY);
    for rate in rates {
        assert!(play(1.0 / rate) == at_once, "{stroke:?} went another way at {rate} frames a second");
    }
}

pub fn assert_true_guide(table: &'static Table, start: &Layout, stroke: Stroke) {
    let guide = Guide::trace(&mut Simulator::new(table), start, stroke).unwrap();
    let mut shot = Shot::new(table);
    shot.begin(start, stroke);
    let events = events_left(&mut shot, 1.0 / 60.0);
    let first = events.iter().find(|event| !matches!(event.kind, EventKind::Phase(_)));
    let contact = match first.map(|event| event.kind) {
        Some(EventKind::Ball(ball)) => Contact::Ball(ball),
        Some(EventKind::Pocket(pocket)) => Contact::Pocket(pocket),
        Some(_) => Contact::Cushion,
        None => Contact::Nothing,
    };
    assert_eq!((guide.contact, guide.ghost), (contact, first.or(events.last()).unwrap().at), "{stroke:?}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_shot_is_the_same_at_any_frame_rate(seed: u64, rate in 1.0..1000.0f64) {
        let (start, stroke) = any_break(Table::green(), &mut Dice::new(seed));
        assert_same_at_any_rate(Table::green(), &start, stroke, &[rate]);
    }

    #[test]
    fn a_shot_resumed_from_plain_state_goes_on_as_if_never_stopped(seed: u64, frames in 0..200) {
        let (start, stroke) = any_break(Table::green(), &mut Dice::new(seed));
        let (mut shot, mut resumed) = (Shot::new(Table::green()), Shot::new(Table::green()));
        shot.begin(&start, stroke);
        (0..frames).for_each(|_| shot.advance(1.0 / 60.0, |_| {}));
        resumed.resume(shot.start(), shot.stroke(), shot.elapsed());
        prop_assert!((0..BALLS).all(|ball| resumed.ball(ball) == shot.ball(ball)));
        prop_assert_eq!(events_left(&mut resumed, 0.1), events_left(&mut shot, 0.01));
        prop_assert_eq!(resumed.outcome(), shot.outcome());
    }

    #[test]
    fn the_first_contact_is_the_one_that_the_guide_drew(seed: u64, count in 1..=BALLS) {
        let mut dice = Dice::new(seed);
        assert_true_guide(Table::green(), &scattered(Table::green(), count, &mut dice), any_stroke(&mut dice));
    }

    #[test]
    fn both_balls_leave_along_the_exits_that_the_guide_drew(seed: u64, offset in -0.06..0.06f64) {
        let start = layout(&[(0.5, 0.5), (0.5 + offset, 0.8)]);
        let stroke = Stroke { heading: heading(DVec2::Y), power: 0.35, ..any_stroke(&mut Dice::new(seed)) };
        let guide = Guide::trace(&mut Simulator::new(Table::green()), &start, stroke).unwrap();
        let mut shot = Shot::new(Table::green());
        shot.begin(&start, stroke);
        let hit = events_left(&mut shot, 1.0).into_iter().find(|event| event.kind == EventKind::Ball(1)).unwrap();
        shot.resume(&start, stroke, hit.time + 0.2);
        for (ball, exit) in [guide.cue_exit.unwrap(), guide.object_exit.unwrap()].into_iter().enumerate() {
            let centre = shot.ball(ball).unwrap().position;
            prop_assert!((0..400).any(|millimetre| exit.along(f64::from(millimetre) / 1e3).distance(centre) < 1e-3));
        }
    }
}

#[test]
fn right_side_turns_a_ball_to_the_right_off_the_far_rail() {
    let rebound = |side: f64| {
        let stroke = Stroke { heading: heading(DVec2::Y), power: 0.4, tip: DVec2::X * side };
        let guide = Guide::trace(&mut Simulator::new(Table::green()), &layout(&[(0.5, 1.0)]), stroke).unwrap();
        guide.cue_exit.unwrap().along(0.4).x
    };
    assert!(rebound(0.5) > 0.55 && rebound(-0.5) < 0.45);
}

/// A break magnifies a difference in the last bit until it shows, so this fails on a processor or compiler that rounds
/// another way. It also fails when the arithmetic is changed on purpose: then record the new figure.
#[test]
fn a_break_ends_on_the_same_bits_everywhere() {
    let (start, stroke) = any_break(Table::reference(), &mut Dice::new(1));
    let rest = played(Table::reference(), &start, stroke).rest;
    let bits =
        rest.iter().flat_map(|(_, centre)| centre.to_array()).fold(0_u64, |sum, x| sum.rotate_left(7) ^ x.to_bits());
    assert_eq!(bits, 1_197_177_520_064_432_584);
}
