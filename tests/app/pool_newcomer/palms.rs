//! A palm that rests on the glass while a finger plays.

use super::gestures::{Gesture, is_same};
use super::hand::Hand;
use crate::player::{Player, rect};
use crate::pool::ASKEW;
use glam::Vec2;
use sundown_roundup::screens::report::PoolReport;

const PALM: u64 = 9;

/// Returns places on the green, the wheel and the handle.
fn resting_places(pool: &PoolReport) -> [Vec2; 3] {
    [rect(pool.table).at(0.9, 0.55), rect(pool.wheel).at(0.9, 0.5), pool.pull[0] + 8.0]
}

#[test]
fn a_palm_that_sways_anywhere_does_not_spoil_any_gesture() {
    for (seed, (gesture, place)) in
        Gesture::ALL.into_iter().flat_map(|it| [0, 1, 2].map(|place| (it, place))).enumerate()
    {
        let result = |stays: bool| {
            let (mut player, mut hand) = (gesture.table(), Hand::new(seed as u64));
            let palm = resting_places(&player.pool())[place];
            // A palm on the green points the aim as it lands, so the one that does not stay lands too.
            player.touch("down", PALM, palm).run("wait 300").run(if stays { "" } else { "cancel 9" });
            let path = gesture.prepare(&mut player, &mut hand);
            player.touch("down", 1, path[0]);
            for &at in &path[1..] {
                let is_under_way = at.distance(path[0]) > 10.0;
                player.drag(1, &[at]).touch("move", PALM, hand.near(palm, if is_under_way { 3.0 } else { 0.0 }));
            }
            player.touch("up", 1, path[path.len() - 1]).run("wait 100").touch("up", PALM, palm).run("wait 100").pool()
        };
        let (clean, leaning) = (result(false), result(true));
        assert!(!is_same(&clean, &gesture.table().pool()), "{gesture:?} did nothing");
        assert!(is_same(&clean, &leaning), "{gesture:?} {place}: {clean:?} {leaning:?}");
    }
}

#[test]
fn a_tap_aims_past_a_palm_and_the_palm_leaves_without_a_trace() {
    for place in 0..3 {
        let mut player = Player::at_bedtime(&ASKEW);
        let before = player.pool();
        let palm = resting_places(&before)[place];
        player.touch("down", PALM, palm).run("wait 300").tap_at(before.balls[3]);
        let after = player.touch("up", PALM, palm).run("wait 100").pool();
        assert_eq!((after.guide.unwrap().ball, after.shots), (Some(3), 0), "{place}");
    }
}

#[test]
fn a_drawn_handle_is_not_taken_by_another_finger() {
    let mut player = Player::at_bedtime(&ASKEW);
    let power = player.pull(2, 0.5).run("wait 1000").pool().power;
    assert_eq!(player.shoot(1.0).run("wait 100").pool().shots, 0);
    let shot = player.let_go(2, 0.5).pool();
    assert_eq!((shot.shots, shot.power), (1, power));
}
