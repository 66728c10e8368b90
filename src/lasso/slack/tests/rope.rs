//! What the slack keeps of a stroke, and how it is reeled in.

use super::*;
use crate::lasso::slack::limits::{MEMORY, SPACING};

#[test]
fn slow_samples_are_thinned_and_fast_ones_are_kept() {
    let fast = arc(CENTRE, 300.0, 0.0, 180.0, 4);
    assert_eq!(Finger::drawing(&fast).slack.points(), fast);

    let slow = arc(CENTRE, 300.0, 0.0, 180.0, 1000);
    let finger = Finger::drawing(&slow);
    let (_tip, kept) = finger.slack.points().split_last().unwrap();
    assert!(kept.iter().all(|point| slow.contains(point)));
    assert!(kept.windows(2).all(|ends| (SPACING..SPACING + 1.0).contains(&ends[0].distance(ends[1]))));
}

#[test]
fn closing_early_leaves_no_spur() {
    let finger = Finger::drawing(&arc(CENTRE, 200.0, 0.0, 360.0, 200));
    assert!(finger.slack.length() < 1.0);
}

#[test]
fn reeling_takes_at_most_the_oldest_segment() {
    let mut slack = Finger::drawing(&corners(&[(0, 0), (100, 0), (100, 50)])).slack;
    slack.reel_in(30.0);
    assert_eq!((slack.points()[0], slack.length(), slack.oldest_stamp()), (vec2(30.0, 0.0), 120.0, 1));
    slack.reel_in(500.0);
    assert_eq!((slack.reeled(), slack.length(), slack.oldest_stamp()), (100.0, 50.0, 2));
    slack.reel_in(500.0);
    slack.reel_in(500.0);
    assert_eq!((slack.points(), slack.reeled()), (&[vec2(100.0, 50.0)][..], 150.0));
}

#[test]
fn reeling_always_makes_progress() {
    for far in [100.0, 3e7] {
        for length in [1e-9, 0.0, -1.0, f32::NAN] {
            let mut slack = Finger::drawing(&[Vec2::splat(far), Vec2::ZERO]).slack;
            let before = slack.length();
            slack.reel_in(length);
            assert!(slack.length() < before);
        }
    }
}

#[test]
fn the_rope_closes_on_a_start_that_has_been_reeled_in() {
    let circle = arc(CENTRE, 200.0, 0.0, 345.0, 69);
    let mut finger = Finger::drawing(&[CENTRE + vec2(900.0, 0.0)]);
    finger.draw(&circle[..30]);
    finger.slack.reel_in(690.0);
    finger.draw(&circle[30..]);
    assert_eq!(finger.closings(), [Closing::Start]);
}

#[test]
fn samples_that_are_not_finite_are_ignored() {
    let path = [Vec2::NAN, Vec2::ZERO, Vec2::INFINITY, vec2(50.0, 0.0), vec2(0.0, f32::NAN)];
    assert_eq!(Finger::drawing(&path).slack.points(), [path[1], path[3]]);
    assert_eq!(Finger::stroke(&[Vec2::NAN]).slack.length(), 0.0);
}

#[test]
fn beginning_again_forgets_the_last_stroke() {
    let mut finger = Finger::stroke(&arc(CENTRE, 200.0, 0.0, 400.0, 50));
    let open = arc(CENTRE, 200.0, 0.0, 240.0, 50);
    finger.slack.begin(open[0], finger.stamp);
    finger.draw(&open);
    assert_eq!((finger.slack.reeled(), finger.slack.would_close()), (0.0, None));
}

#[test]
fn a_stroke_longer_than_the_memory_still_closes_loops() {
    let approach = curve(-1e5, 1e5, 3 * MEMORY, |y| CENTRE + vec2(200.0, y));
    let finger =
        Finger::drawing(&[approach, arc(CENTRE, 200.0, 0.0, 300.0, 30), vec![CENTRE + vec2(400.0, -200.0)]].concat());
    assert!(finger.caught(CENTRE));
    assert!(finger.slack.length() > 9e4);
}
