use super::*;
use crate::content::{Ground, StripKind};
use std::collections::{BTreeMap, BTreeSet};

fn dates(from: &str, count: i32) -> impl Iterator<Item = Date> {
    let first: Date = from.parse().unwrap();
    (0..count).map(move |days| first.plus(days).unwrap())
}

#[test]
fn no_twist_or_scene_comes_two_days_running_and_all_come_evenly() {
    for from in ["0001-01-01", "1969-06-01", "2026-01-01", "9990-01-01"] {
        let dailies: Vec<Daily> = dates(from, 3650).map(Daily::of).collect();
        for [before, day] in dailies.windows(2).map(|pair| [pair[0], pair[1]]) {
            assert!(day.twist() != before.twist() && day.venue.scene != before.venue.scene, "{}", day.date);
        }
        let mut counts = BTreeMap::<Twist, usize>::new();
        dailies.iter().for_each(|day| *counts.entry(day.twist()).or_default() += 1);
        let even = dailies.len() / content().daily.twists.len();
        assert!(counts.values().all(|count| count.abs_diff(even) <= 2), "{counts:?}");
    }
}

#[test]
fn two_years_of_dates_are_valid_and_hardly_two_are_alike_even_in_outline() {
    let mut outlines = BTreeSet::new();
    for daily in dates("2027-01-01", 730).map(Daily::of) {
        let level = daily.level();
        assert_eq!((Daily::date_of(&level.id), level.scene), (Some(daily.date), daily.venue.scene));
        outlines.insert((daily.twist(), level.scene, daily.cast.map(|species| species.0)));
    }
    assert!(outlines.len() > 700, "{}", outlines.len());
}

/// A fault in a recipe would stop the game, on a date that may be years away.
#[test]
fn every_twist_is_valid_on_every_ground_at_both_ends_of_its_dice_and_keeps_off_the_landmarks() {
    let picks: [fn(usize) -> usize; 3] = [|_| 0, |count| count / 2, |count| count - 1];
    let recipes = &content().daily;
    let of_each_twist: BTreeMap<Twist, Daily> =
        dates("2027-01-01", 40).map(Daily::of).map(|daily| (daily.twist(), daily)).collect();
    assert_eq!(of_each_twist.len(), recipes.twists.len());
    for daily in of_each_twist.values() {
        for (ground, pick) in recipes.grounds.values().flat_map(|ground| picks.map(|pick| (ground, pick))) {
            let source = daily.source(ground, pick);
            let level = Level::from_source("daily", &source).unwrap_or_else(|fault| panic!("{fault}: {source}"));
            let patches = level.terrain.patches.iter().filter(|patch| patch.ground != Ground::Picnic);
            let strips = level.terrain.strips.iter().filter(|strip| strip.kind != StripKind::Path);
            let points = strips.flat_map(|strip| strip.path.iter().map(|&at| (at, strip.radius)));
            let mut discs = patches.map(|patch| (patch.centre, patch.radius)).chain(points);
            assert!(discs.all(|(at, radius)| at.y - radius >= 300.0 && at.y + radius <= 1300.0), "{source}");
        }
    }
}

#[test]
fn a_blank_that_makes_no_sense_is_left_for_the_reader_to_refuse() {
    let mut blanks = Blanks::new(Daily::of(Date::default()).cast, 80, |count| count - 1);
    assert_eq!(blanks.fill(" {3..5}, {x 10..20},\n {y 5..5}, {points 990}, {p|q}"), "5, 880, 1595, 750, q");
    for nonsense in ["{e}", "{5..3}", "{x 901..901}", "{points}", "{4..6"] {
        assert_eq!(blanks.fill(nonsense), nonsense);
    }
}

/// Players on two releases compare their scores, so a date's game must not change by accident.
#[test]
fn dates_give_the_games_that_they_always_have() {
    let sources: String = dates("2027-01-01", 100).map(|date| Daily::of(date).level().source).collect();
    assert_eq!(format!("{:08x}", crc32fast::hash(sources.as_bytes())), "991a5e4d");
}
