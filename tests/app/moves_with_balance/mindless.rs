//! Skill pays, and nothing mindless does.

use super::bot;
use crate::player::*;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;
use std::sync::Arc;
use sundown_roundup::content::{Goal, Level, content};
use sundown_roundup::dice::Dice;

/// Points a sample of 8 ms: as fast as the quickest person draws.
const STRIDE: f32 = 9.6;

/// Returns the stars that doing `turn` over and over earns on each day after the first. A riddle waits for ever, so it
/// is given two hundred turns.
fn stars_for(turn: impl Fn(&mut Player, &mut Dice)) -> Vec<(Goal, usize)> {
    let play = |(day, level): (u64, &Arc<Level>)| {
        let (mut player, mut dice) = (Player::new(&format!("rate 10\nopen day-{day}")), Dice::new(day));
        for _ in 0..if level.seconds.is_some() { u32::MAX } else { 200 } {
            if player.screen() != "field" {
                break;
            }
            turn(&mut player, &mut dice);
        }
        (level.goal().unwrap(), player.run("settle").state().result.map_or(0, |result| result.earned))
    };
    (1..).zip(&content().days).skip(1).map(play).collect()
}

/// These turns are made at twice an adult's speed and with no pause, so they can reach a quota that is set for a child.
/// They must still catch no boss, solve no riddle, and earn three stars nowhere.
fn earns_nothing_that_takes_skill(turn: impl Fn(&mut Player, &mut Dice)) {
    let stars = stars_for(turn);
    assert!(stars.iter().all(|&(goal, stars)| stars == 0 || !matches!(goal, Goal::Boss(_) | Goal::Riddle(_))));
    assert!(stars.iter().all(|day| day.1 < 3), "{stars:?}");
}

fn anywhere(dice: &mut Dice) -> Vec2 {
    dice.within(vec2(30.0, 140.0), vec2(360.0, 760.0))
}

fn steadily(from: Vec2, to: Vec2) -> impl Iterator<Item = Vec2> {
    let samples = (from.distance(to) / STRIDE).ceil();
    (0..samples as usize).map(move |sample| from.lerp(to, sample as f32 / samples))
}

#[test]
fn doing_nothing_passes_no_day() {
    assert!(stars_for(|player, _| _ = player.run("wait 2000")).iter().all(|day| day.1 == 0));
}

#[test]
fn scribbling_is_no_skill() {
    earns_nothing_that_takes_skill(|player, dice| {
        let corners: Vec<Vec2> = (0..12).map(|_| anywhere(dice)).collect();
        player.stroke(&corners.windows(2).flat_map(|ends| steadily(ends[0], ends[1])).collect::<Vec<_>>());
    });
}

#[test]
fn blind_coils_are_no_skill() {
    earns_nothing_that_takes_skill(|player, dice| {
        let (from, to, radius) = (anywhere(dice), anywhere(dice), dice.between(45.0, 110.0));
        let turns = (from.distance(to) / radius).ceil().max(2.0);
        let samples = (turns * TAU * radius / STRIDE) as usize;
        let coil = |share: f32| from.lerp(to, share) + Vec2::from_angle(share * turns * TAU) * radius;
        player.stroke(&(0..samples).map(|sample| coil(sample as f32 / samples as f32)).collect::<Vec<_>>());
    });
}

#[test]
fn big_blind_circles_are_no_skill() {
    for radius in [110.0, 160.0] {
        earns_nothing_that_takes_skill(|player, dice| {
            let centre = anywhere(dice).clamp(vec2(150.0, 250.0), vec2(240.0, 650.0));
            let ring = circle(centre, radius);
            player.stroke(&ring.windows(2).flat_map(|ends| steadily(ends[0], ends[1])).collect::<Vec<_>>());
        });
    }
}

/// With no time to react, which no person could keep up.
#[test]
fn circling_one_animal_at_a_time_is_no_skill() {
    earns_nothing_that_takes_skill(|player, dice| {
        let animals = player.round().animals;
        if !animals.is_empty() {
            let ring: Vec<Vec2> = circle(animals[dice.pick(animals.len())].at, 30.0).into_iter().step_by(2).collect();
            player.stroke(&ring);
        }
        player.run("wait 140");
    });
}

#[test]
fn the_novice_passes_all_of_spring_and_earns_at_most_two_stars_in_three() {
    let days: Vec<String> = (1..=24).map(|day| format!("day-{day}")).collect();
    let outcomes: Vec<serde_json::Value> = bot(&days, &["--skill", "novice"]);
    assert_eq!(outcomes.len(), 24);
    assert!(outcomes[..6].iter().all(|outcome| outcome["won"] == true), "{outcomes:?}");
    assert!(outcomes.iter().map(|outcome| outcome["stars"].as_u64().unwrap()).sum::<u64>() <= 48);
}
