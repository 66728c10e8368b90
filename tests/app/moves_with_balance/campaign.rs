//! The campaign as it is laid out: the bot plays through it, and its herds are watched.

use crate::herds::nearest;
use crate::map::{after_days, on_the_map, open_stops};
use crate::player::*;
use glam::{Vec2, vec2};
use sundown_roundup::content::{Goal, RegularId, Role, SpeciesId, content};
use sundown_roundup::geometry::polygon;
use sundown_roundup::screens::report::{AnimalReport, RoundReport};

/// The first line of a bot's script is its `open`.
#[test]
fn a_newcomer_reaches_the_credits_with_one_finger_three_stars_all_the_way_and_every_regular() {
    let mut player = Player::new("rate 20");
    assert_eq!(player.screen(), "loading");
    assert_eq!(player.run("settle").screen(), "title");
    player.run("tap Play");
    let nights = |day: u32| (day.is_multiple_of(2) && day < 24).then(|| format!("table-{}", day / 2));
    for day in (1..=24).flat_map(|day| [format!("day-{day}")].into_iter().chain(nights(day))) {
        let (script, outcome) = bot_script(&day);
        let touches = script.split_once('\n').unwrap().1;
        assert!(!touches.contains("open") && !touches.contains("down 2"), "{day}");
        let state = player.run(touches).state();
        assert_eq!((state.screen, state.stars.get(&day)), ("results", Some(&3)), "{day}");
        assert!(RegularId::of_day(&day).is_none_or(|regular| state.regulars.contains(&regular.get().id)), "{day}");
        assert_eq!(state.result.unwrap().score, outcome["score"], "{day}");
        player.run("tap Next");
    }
    assert_eq!((player.screen(), player.state().regulars.len()), ("credits", 24));
}

#[test]
fn each_season_ends_with_a_boss_who_must_be_caught() {
    for day in [6, 12, 18, 24] {
        let Some(Goal::Boss(_)) = content().days[day - 1].goal() else { panic!("day {day} has no boss") };
        // The expert plays until the last phase, and then only watches.
        let (script, _) = bot_script(&format!("day-{day}"));
        let (mut player, mut lines) = (Player::new("rate 10"), script.lines());
        while player.run(lines.next().unwrap()).round().goal.unwrap().done < 2 {}
        assert!(player.run("cancel 1").round().animals.iter().any(|animal| animal.boss), "day {day}");
        assert_eq!(player.run("wait 100000\nsettle").state().result.unwrap().earned, 0, "day {day}");
    }
}

#[test]
fn each_riddle_is_solved_one_kind_at_a_time_in_one_order_and_not_with_the_last_kind_first() {
    for (day, order) in [(11, &["lion", "monkey", "penguin"][..]), (17, &["zebra", "penguin", "lion", "monkey"])] {
        let mut player = Player::new(&format!("rate 10\nopen day-{day}\nwait 3000"));
        let rope = |player: &mut Player, kind: &str| {
            let places = player.places(kind);
            let corner = |outward: Vec2| polygon::farthest(places.iter().copied(), outward).unwrap() + outward * 30.0;
            player.stroke(&Vec::from_iter(arc(Vec2::ZERO, 1.0, 0.0, 1.05).into_iter().map(corner))).run("wait 200");
        };
        rope(&mut player, order[order.len() - 1]);
        assert_eq!(player.round().caught, 0, "day {day}");
        order.iter().for_each(|kind| rope(&mut player, kind));
        assert_eq!(player.run("settle").state().result.unwrap().earned, 1, "day {day}");
    }
}

#[test]
fn zebras_and_flamingos_are_under_half_of_the_cast() {
    let cast = content().days.iter().flat_map(|day| day.opening.iter().chain(&day.waves).flatten());
    let is_common = |name: &str| ["zebra", "flamingo"].contains(&name);
    let common: usize = cast.clone().filter(|herd| is_common(&herd.species.get().name)).map(|herd| herd.count).sum();
    assert!(2 * common < cast.map(|herd| herd.count).sum(), "{common}");
}

#[test]
fn the_first_day_cannot_be_lost_and_opens_the_first_table() {
    assert_eq!(Player::opening("day-1", "rate 10\nwait 700000").screen(), "field");
    assert!(Player::having_passed(1).run("tap Map").labels().contains(&"Table 1".into()));
}

#[test]
fn left_alone_herds_keep_on_the_field_under_the_caps_and_never_stack_up() {
    for day in 2..=24 {
        let mut player = Player::new(&format!("rate 10\nopen day-{day}"));
        let [x, y, width, height] = player.round().field;
        for second in 0..29 {
            // A picnic that nobody guards is gone before sundown.
            let Some(RoundReport { animals, .. }) = player.run("wait 2000").state().round else { break };
            let is_in =
                |at: Vec2| at.cmpgt(vec2(x, y) + 30.0).all() && at.cmplt(vec2(x + width, y + height) - 30.0).all();
            assert!(animals.len() <= 24 && animals.iter().all(|animal| is_in(animal.at)), "day {day}");
            // One that is running for its life, or charging, may brush another.
            let are_calm = |a: &AnimalReport, b: &AnimalReport| a.doing.is_none() && b.doing.is_none();
            assert!(nearest(&animals, are_calm) > 20.0, "day {day}, second {}", 2 * second);
            let of_role = |role| SpeciesId::all().filter(move |species| species.get().role == role);
            let count = |species: SpeciesId| animals.iter().filter(|it| it.species == species.get().name).count();
            assert!(of_role(Role::Ordinary).filter(|&species| count(species) > 0).count() <= 4, "day {day}");
            assert!(of_role(Role::Hazard).map(count).sum::<usize>() <= 1, "day {day}");
        }
    }
}

#[test]
fn a_crowded_field_does_not_jitter() {
    for day in [3, 4, 7, 9, 10, 14, 19, 20, 24] {
        let mut player = Player::new(&format!("open day-{day}\nwait 40000"));
        let mut look =
            || -> Vec<Vec2> { player.run("wait 50").round().animals.iter().map(|animal| animal.at).collect() };
        let looks: Vec<Vec<Vec2>> = (0..200).map(|_| look()).collect();
        for animal in 0..looks[0].len() {
            let steps: Vec<Vec2> = looks.windows(2).map(|pair| pair[1][animal] - pair[0][animal]).collect();
            let reversals = steps.windows(2).filter(|pair| pair[0].dot(pair[1]) < -0.25).count();
            assert!(reversals <= 5, "day {day}: {reversals} reversals in ten seconds");
        }
    }
}

#[test]
fn days_open_in_turn_and_a_table_with_every_second_day() {
    for passed in 0..=content().days.len() {
        let days = (1..=(passed + 1).min(content().days.len())).collect();
        let tables =
            (1..=content().tables.len()).filter(|&table| passed >= if table == 1 { 1 } else { 2 * table }).collect();
        assert_eq!(open_stops(&mut on_the_map(after_days(passed))), [days, tables] as [Vec<usize>; 2], "{passed}");
    }
}
