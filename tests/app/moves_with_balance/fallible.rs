//! Passing is for everybody and stars are for skill, as the lab's fallible players find the days.

use super::bot;
use serde::Deserialize;
use std::ops::RangeInclusive;
use sundown_roundup::content::{Goal, content};

/// The first day cannot be lost, so it says nothing of blind play.
const DAYS_THAT_CAN_BE_LOST: RangeInclusive<usize> = 2..=24;
const MOVES: [&str; 4] = ["weave", "squeeze", "treat", "two-ropes"];

/// A line that `roundup-lab bot --figures` prints.
#[derive(Deserialize)]
struct Try {
    won: bool,
    stars: u32,
    score: u32,
    regular: bool,
    seconds: f32,
    fair: u32,
    spoiled: u32,
    glances: u32,
    empty: u32,
}

fn play(level: &str, skill: &str, routine: &str, tries: u32) -> Vec<Try> {
    let played = bot(&[level], &["--skill", skill, "--routine", routine, "--tries", &tries.to_string(), "--figures"]);
    assert_eq!(played.len() as u32, tries);
    played
}

fn play_day(day: usize, skill: &str, routine: &str, tries: u32) -> Vec<Try> {
    play(&format!("day-{day}"), skill, routine, tries)
}

fn circle_blindly(day: usize, tries: u32) -> Vec<Try> {
    ["child", "casual"].into_iter().flat_map(|skill| play_day(day, skill, "blind", tries / 2)).collect()
}

fn percent(tries: &[Try], is_counted: impl Fn(&Try) -> bool) -> f32 {
    100.0 * tries.iter().filter(|one| is_counted(one)).count() as f32 / tries.len() as f32
}

fn total(tries: &[Try], of: impl Fn(&Try) -> u32) -> f32 {
    tries.iter().map(of).sum::<u32>() as f32
}

fn spoiled_percent(tries: &[Try]) -> f32 {
    100.0 * total(tries, |one| one.spoiled) / total(tries, |one| one.fair)
}

fn idle_percent(tries: &[Try]) -> f32 {
    100.0 * total(tries, |one| one.empty) / total(tries, |one| one.glances)
}

fn mean_score(day: usize, routine: &str, tries: u32) -> f32 {
    total(&play_day(day, "casual", routine, tries), |one| one.score) / tries as f32
}

fn points_days() -> impl Iterator<Item = usize> {
    (1..=24).filter(|day| matches!(content().days[day - 1].goal(), Some(Goal::Points(_))))
}

#[test]
fn the_child_passes_seven_tries_in_ten_and_at_least_four_on_every_day() {
    let passes: Vec<f32> = (1..=24).map(|day| percent(&play_day(day, "child", "habit", 10), |one| one.won)).collect();
    assert!(passes.iter().all(|&share| share >= 40.0) && passes.iter().sum::<f32>() / 24.0 >= 70.0, "{passes:?}");
}

#[test]
fn the_casual_adult_seldom_earns_three_stars_loses_a_fair_loop_or_waits() {
    let tries: Vec<Try> = (1..=24).flat_map(|day| play_day(day, "casual", "habit", 4)).collect();
    let figures = [percent(&tries, |one| one.stars == 3), spoiled_percent(&tries), idle_percent(&tries)];
    assert!(figures[0] < 25.0 && figures[1] < 2.0 && figures[2] < 7.0, "{figures:?}");
}

#[test]
fn blind_circles_at_a_persons_pace_pass_under_one_try_in_ten() {
    let tries: Vec<Try> = DAYS_THAT_CAN_BE_LOST.flat_map(|day| circle_blindly(day, 6)).collect();
    assert!(percent(&tries, |one| one.won) < 10.0, "{}", percent(&tries, |one| one.won));
}

#[test]
fn each_move_beats_plain_chaining_on_its_own_days_and_those_are_most_of_the_points_days() {
    let best_moves = [
        (4, "weave"),
        (9, "squeeze"),
        (10, "treat"),
        (13, "treat"),
        (16, "two-ropes"),
        (21, "two-ropes"),
        (22, "weave"),
    ];
    assert!(best_moves.iter().all(|&(day, _)| points_days().any(|other| other == day)));
    assert!(2 * best_moves.len() > points_days().count());
    for (day, best) in best_moves {
        let gain = mean_score(day, best, 6) / mean_score(day, "chain", 6);
        assert!(gain >= 1.15, "{best} on day {day}: {gain}");
    }
}

#[test]
fn a_skilled_stampede_ends_within_ten_minutes_and_mostly_short_of_the_top_rank() {
    let (tries, top) = (play("stampede", "skilled", "habit", 6), *content().tuning.ranks.last().unwrap());
    assert!(tries.iter().all(|one| one.seconds < 600.0) && percent(&tries, |one| one.score >= top) < 50.0);
}

#[test]
#[ignore = "prints the first table of the campaign in docs/figures.md"]
fn table_of_passes_and_stars() {
    let [mut child, mut blind, mut casual] = [(); 3].map(|()| Vec::new());
    for (day, level) in (1..).zip(&content().days) {
        let mut own =
            [play_day(day, "child", "habit", 100), circle_blindly(day, 100), play_day(day, "casual", "habit", 100)];
        let passes = own.each_ref().map(|tries| percent(tries, |one| one.won));
        let (goal, stars) = (level.goal().unwrap().name(), percent(&own[2], |one| one.stars == 3));
        let ([by_child, by_chance, by_adult], regular) = (passes, percent(&own[0], |one| one.regular));
        println!("| {day} | {} | {goal} | {by_child} | {regular} | {by_chance} | {by_adult} | {stars} |", level.name);
        assert!(passes[0] >= 40.0, "day {day}");
        [&mut child, &mut blind, &mut casual].into_iter().zip(&mut own).for_each(|(all, own)| all.append(own));
    }
    let passes = [&child, &blind, &casual].map(|tries| percent(tries, |one| one.won));
    println!("all: {passes:?} pass, and {} earn three stars", percent(&casual, |one| one.stars == 3));
    println!("the child brings home {} of the regulars", percent(&child, |one| one.regular));
    println!("spoiled: {} and {}; idle: {}", spoiled_percent(&child), spoiled_percent(&casual), idle_percent(&casual));
}

#[test]
#[ignore = "prints the second table of the campaign in docs/figures.md"]
fn table_of_moves() {
    let mut best = [0.0_f32; MOVES.len()];
    for day in points_days() {
        let chain = mean_score(day, "chain", 30);
        let gains = MOVES.map(|routine| mean_score(day, routine, 30) / chain);
        println!("| {day} | {chain:.0} | {} |", gains.map(|gain| format!("{gain:.2}")).join(" | "));
        best = std::array::from_fn(|index| best[index].max(gains[index]));
    }
    assert!(best.iter().all(|&gain| gain >= 1.15), "{best:?}");
}
