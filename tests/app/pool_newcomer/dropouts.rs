//! The glass loses a finger for a few samples, in the middle of a gesture.

use super::EIGHT_LINED_UP;
use super::gestures::{Gesture, is_same};
use super::hand::Hand;
use crate::player::{Player, line, rect};
use crate::pool::SCATTERED;
use glam::Vec2;
use std::ops::Range;
use std::time::Duration;
use sundown_roundup::input::{Input, Viewport};
use sundown_roundup::sound::Cue;

const TRIES: u64 = 100;

/// Draws a path whose samples in `lost` never arrive. The finger comes back under another id.
fn stroke_losing(player: &mut Player, path: &[Vec2], lost: Range<usize>) {
    player.draw(1, &path[..lost.start]).touch("up", 1, path[lost.start - 1]);
    player.run(&format!("wait {}", 8 * (lost.len() + 1))).draw(2, &path[lost.end..]);
    player.touch("up", 2, path[path.len() - 1]);
}

/// Returns the sounds of the next `millis`.
fn cues(player: &mut Player, millis: u64) -> Vec<Cue> {
    let frame = Input { elapsed: Duration::from_millis(millis), viewport: Viewport::default(), events: &[] };
    player.0.app().frame(&frame).cues.to_vec()
}

#[test]
fn a_gesture_that_loses_contact_for_8_to_48_ms_has_the_result_of_the_clean_one() {
    for gesture in Gesture::ALL {
        let is_unharmed = |&seed: &u64| {
            let [clean, broken] = [false, true].map(|is_broken| {
                let (mut player, mut hand) = (gesture.table(), Hand::new(seed));
                let path = gesture.prepare(&mut player, &mut hand);
                let length = hand.0.pick(6);
                let start = 1 + hand.0.pick(path.len() - length - 1);
                if is_broken {
                    stroke_losing(&mut player, &path, start..start + length);
                } else {
                    player.stroke(&path);
                }
                player.run("wait 150").pool()
            });
            is_same(&clean, &broken)
        };
        let unharmed = (0..TRIES).filter(is_unharmed).count() as u64;
        println!("{gesture:?}: {unharmed} of {TRIES}");
        assert!(unharmed * 100 >= TRIES * 98, "{gesture:?}: {unharmed} of {TRIES}");
    }
}

#[test]
fn a_shot_or_a_tow_shows_at_once_and_is_taken_back_from_the_save_too() {
    for gesture in [Gesture::Handle, Gesture::Sling, Gesture::Tow] {
        let mut player = gesture.table();
        let path = gesture.prepare(&mut player, &mut Hand::new(1));
        let (before, end) = (player.pool(), path[path.len() - 1]);
        let lifted = player.stroke(&path).pool();
        assert!(lifted.moving || lifted.balls != before.balls, "{gesture:?}");
        let after = player.run("wait 30").touch("down", 2, end).run("wait 200\nrelaunch\ntap Resume").pool();
        assert_eq!((after.shots, after.power, after.balls), (0, 0.0, before.balls), "{gesture:?}");
        assert!(player.labels().contains(&"Lasso".to_owned()));
    }
}

#[test]
fn nothing_is_heard_until_the_lift_is_final() {
    for gesture in [Gesture::Handle, Gesture::Tow] {
        let mut player = gesture.table();
        let path = gesture.prepare(&mut player, &mut Hand::new(1));
        player.stroke(&path);
        assert!(cues(&mut player, 55).is_empty(), "{gesture:?}");
        assert!(matches!(cues(&mut player, 20)[..], [Cue::Strike { .. } | Cue::Haul { .. }]), "{gesture:?}");
    }
}

#[test]
fn a_drag_that_loses_contact_on_a_burrow_does_not_call_it() {
    let mut player = Player::on_solids("eight-ball", &EIGHT_LINED_UP);
    let cloth = rect(player.pool().table);
    let called = player.tap_at(cloth.at(0.5, 0.1)).pool().called;
    stroke_losing(&mut player, &Hand::new(1).drag(cloth.max, cloth.at(0.5, 0.1)), 2..3);
    assert_eq!(player.run("wait 150").pool().called, called);
}

#[test]
fn a_loop_that_loses_contact_still_ropes_its_sleeper() {
    for seed in 0..20 {
        let (mut player, mut hand) = (Player::at_bedtime(&SCATTERED), Hand::new(seed));
        let (sleeper, start) = (player.run("tap Lasso").pool().balls[1], 1 + hand.0.pick(44));
        stroke_losing(&mut player, &hand.ring(sleeper), start..start + 3);
        let towed = player.run("wait 150").slide(sleeper, sleeper + Vec2::X * 50.0).pool().balls[1];
        assert!(towed.distance(sleeper + Vec2::X * 50.0) < 0.5, "{seed}");
    }
}

#[test]
fn two_quick_taps_stay_separate() {
    for gap in [10, 30, 50, 90] {
        let mut player = Player::at_bedtime(&SCATTERED);
        let balls = player.run("tap Lasso").pool().balls;
        // Taken for one stroke, they would be a drag that ropes nothing.
        for sleeper in [balls[3], balls[1]] {
            player.touch("down", 1, sleeper).run("wait 50").touch("up", 1, sleeper).run(&format!("wait {gap}"));
        }
        player.run("wait 100").draw(1, &line(balls[1], balls[1] + Vec2::X * 50.0)).run("wait 100");
        let towed = player.touch("up", 1, balls[1] + Vec2::X * 50.0).pool().balls;
        assert!(towed[1].distance(balls[1] + Vec2::X * 50.0) < 0.5 && towed[3] == balls[3], "{gap}");
    }
}
