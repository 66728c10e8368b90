//! What released versions wrote still means the same. No fixture is ever changed.

use crate::player::*;
use serde_json::Value;
use std::path::{Path, PathBuf};
use sundown_roundup::content::{Level, first_source};
use sundown_roundup::save::vault::COPIES;

const VERSION_1: &str = "tests/fixtures/version-1";
const VERSION_2: &str = "tests/fixtures/version-2/many-games.save";
const VERSION_3: &str = "tests/fixtures/version-3/every-goal.save";
const VERSION_4: &str = "tests/fixtures/version-4/keepsakes.save";
const VERSION_5: &str = "tests/fixtures/version-5/russian.save";

/// Each save's name, how many levels have stars, and its round's score, catch and number of animals.
const ROUNDS: [(&str, usize, [u32; 3]); 10] = [
    ("day-1", 0, [3505, 60, 7]),
    ("day-5", 2, [8329, 102, 10]),
    ("day-8", 9, [5800, 74, 6]),
    ("day-18", 17, [10714, 153, 13]),
    ("day-24", 23, [8791, 141, 13]),
    ("longer-day", 1, [70, 6, 0]),
    ("own-level", 0, [6922, 106, 5]),
    ("stampede", 0, [100, 9, 6]),
    ("rivals", 0, [190, 14, 18]),
    ("team-set-aside", 0, [120, 9, 15]),
];
/// Each save's name, and how many shots have been played, the last of which is still rolling.
const SHOTS: [(&str, u32); 3] = [("eight-ball-break", 1), ("eight-ball-mid-shot", 4), ("table-7-mid-shot", 2)];
/// The way from the map to each game in the save of version 2, and its score and animals or its shots and balls.
const VERSION_2_GAMES: [(&str, [u32; 2]); 6] = [
    ("tap Day 2", [60, 3]),
    ("tap Day 3", [150, 5]),
    ("tap Table 1", [1, 4]),
    ("tap More games\ntap Stampede", [100, 3]),
    ("tap More games\ntap Rivals", [100, 12]),
    ("tap More games\ntap Friend", [1, 16]),
];
/// Each day that is unfinished in the save of version 3, its goal, and its score, the animals that have landed and the
/// goal's progress.
const VERSION_3_DAYS: [(usize, &str, [u32; 3]); 7] = [
    (3, "orders", [2869, 16, 5]),
    (4, "points", [150, 11, 150]),
    (5, "reunite", [450, 12, 3]),
    (8, "guard", [1297, 17, 31]),
    (11, "riddle", [60, 14, 3]),
    (12, "boss", [131, 5, 1]),
    (24, "boss", [150, 12, 0]),
];

/// Returns the JSON in a save.
pub fn records(file: &Path) -> Value {
    serde_json::from_str(std::fs::read_to_string(file).unwrap().split_once('\n').unwrap().1).unwrap()
}

/// Launches with a fixture, and comes to its unfinished game's pause pen.
fn open(name: &str, folder: &Path) -> (Player, PathBuf) {
    let fixture = Path::new(VERSION_1).join(name).with_extension("save");
    COPIES.iter().for_each(|copy| _ = std::fs::copy(&fixture, folder.join(copy)).unwrap());
    let mut player = Player::with_save_in(folder, "settle");
    let is_set_aside = records(&fixture)["is_set_aside"] == true;
    assert_eq!(
        (player.screen(), player.state().notice),
        (if is_set_aside { "title" } else { "pause" }, None),
        "{name}"
    );
    if is_set_aside {
        player.run("tap Map\ntap More games\ntap Team");
    }
    (player, fixture)
}

/// Checks that a record has every field that an older one had, with the same value.
fn assert_holds(new: &Value, old: &Value, name: &str) {
    match (new, old) {
        (Value::Object(_), Value::Object(old)) => {
            old.iter().for_each(|(field, value)| assert_holds(&new[field], value, &format!("{name}: {field}")));
        }
        (Value::Array(new), Value::Array(old)) if new.len() == old.len() => {
            new.iter().zip(old).for_each(|(new, old)| assert_holds(new, old, name));
        }
        _ => assert_eq!(new, old, "{name}"),
    }
}

#[test]
fn every_version_1_save_opens_and_is_written_again_with_nothing_lost() {
    let names: Vec<&str> = ROUNDS.iter().map(|it| it.0).chain(SHOTS.map(|it| it.0)).collect();
    assert_eq!(std::fs::read_dir(VERSION_1).unwrap().count(), names.len(), "a fixture is not listed");
    for name in names {
        let folder = tempfile::tempdir().unwrap();
        let (mut player, fixture) = open(name, folder.path());
        // With the old copies gone, all that is written comes from the game that is running.
        COPIES.iter().for_each(|copy| std::fs::remove_file(folder.path().join(copy)).unwrap());
        player.run("suspend");
        let (mut old, new) = (records(&fixture), records(&folder.path().join(COPIES[0])));
        old["is_set_aside"] = false.into();
        for (field, value) in old.as_object().unwrap() {
            match field.as_str() {
                "round" | "table" => assert_holds(&new[format!("{field}s")][0], value, name),
                "setback" => assert_eq!(new["setbacks"][value[0].as_str().unwrap()], value[1], "{name}"),
                _ => assert_eq!(&new[field], value, "{name}: {field}"),
            }
        }
    }
}

#[test]
fn every_version_1_round_shows_what_was_left_and_plays_on() {
    for (name, levels_passed, figures) in ROUNDS {
        let folder = tempfile::tempdir().unwrap();
        let (mut player, _) = open(name, folder.path());
        let left = player.round();
        assert_eq!([left.score, left.caught, left.animals.len() as u32], figures, "{name}");
        assert_eq!(player.state().stars.len(), levels_passed, "{name}");
        let later = player.run("tap Resume\nwait 4000").round();
        assert!(later.animals != left.animals && later.score == left.score, "{name}");
    }
}

#[test]
fn every_version_1_day_goes_on_by_its_own_clock_and_quota_and_is_finished_with_every_star_kept() {
    for (name, _, [score, ..]) in ROUNDS.into_iter().filter(|(name, ..)| name.starts_with("day")) {
        let folder = tempfile::tempdir().unwrap();
        let (mut player, fixture) = open(name, folder.path());
        let level = Level::from_source(name, first_source(name).unwrap()).unwrap();
        let (left, stars) = (player.round(), player.state().stars);
        let gone = records(&fixture)["round"]["clock"].as_f64().unwrap() as f32 / 100.0;
        assert!((left.seconds_left.unwrap() + gone - level.seconds.unwrap()).abs() < 0.011, "{name}");
        assert_eq!(left.goal.map(|goal| (goal.kind, goal.of)), Some(("points", level.goals.unwrap().quota().unwrap())));

        player.run("rate 10\ntap Resume").catch_something();
        let state = player.run("wait 100000\nsettle").state();
        assert!(state.result.is_some_and(|result| result.score > score && result.earned > 0), "{name}");
        assert!(
            stars.iter().all(|(level, &had)| state.stars[level] >= had) && state.stars.contains_key(name),
            "{name}"
        );
    }
}

#[test]
fn every_version_1_shot_is_still_rolling_and_comes_to_rest() {
    for (name, shots) in SHOTS {
        let folder = tempfile::tempdir().unwrap();
        let (mut player, _) = open(name, folder.path());
        let left = player.pool();
        assert_eq!((left.moving, left.shots), (true, shots), "{name}");
        player.run("tap Resume").wait_until(|player| !player.pool().moving);
        assert_ne!(player.pool().balls, left.balls, "{name}");
    }
}

#[test]
fn version_1_settings_show_as_they_were_left() {
    let folder = tempfile::tempdir().unwrap();
    let switches = |name: &str| {
        let (mut player, _) = open(name, folder.path());
        player.run("tap Settings");
        ["Music", "Haptics", "Reduced motion", "Larger text", "Left-handed"].map(|label| player.switch(label).unwrap())
    };
    assert_eq!(switches("day-5"), [true, true, false, false, true]);
    assert_eq!(switches("day-18"), [false, true, true, true, false]);
    assert_eq!(switches("stampede"), [true, false, false, false, false]);
}

/// Launches with a fixture, and checks that the game writes all of it again.
fn open_and_rewrite(fixture: &str, folder: &Path) -> Player {
    COPIES.iter().for_each(|copy| _ = std::fs::copy(fixture, folder.join(copy)).unwrap());
    let mut player = Player::with_save_in(folder, "settle");
    COPIES.iter().for_each(|copy| std::fs::remove_file(folder.join(copy)).unwrap());
    assert_eq!((player.run("suspend").screen(), player.state().notice), ("pause", None));
    assert_holds(&records(&folder.join(COPIES[0])), &records(Path::new(fixture)), fixture);
    player
}

#[test]
fn the_version_5_save_is_written_again_whole_and_keeps_its_language_and_its_own_level_s_name() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = open_and_rewrite(VERSION_5, folder.path());
    assert_eq!((player.state().language, player.state().stars["day-1"]), ("ru", 3));
    assert!(player.run("resume\nwait 500").words().contains(&"Ёжики と 狮子 🦁".into()));
}

#[test]
fn the_version_4_save_is_written_again_whole_and_shows_its_regulars_and_its_unfinished_daily_roundup() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = open_and_rewrite(VERSION_4, folder.path());
    assert_eq!(player.state().regulars, ["dozy", "petal", "bolt"]);
    assert_eq!(Vec::from_iter(player.round().animals.iter().filter_map(|animal| animal.regular)), ["tulip"]);
    let daily = player.run("open calendar\ntap Play").round();
    assert!(player.screen() == "pause" && daily.caught > 0, "{daily:?}");
}

#[test]
fn the_version_3_save_is_written_again_whole_and_a_round_of_each_goal_is_picked_up() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = open_and_rewrite(VERSION_3, folder.path());
    for (day, kind, figures) in VERSION_3_DAYS {
        let label = format!("Day {day}");
        player.run("open map");
        // It turns the map's pages back to Spring and on to Winter, until the day is in sight.
        for season in ["Autumn", "Summer", "Spring", "Summer", "Autumn", "Winter"] {
            if !player.labels().contains(&label) && player.labels().contains(&season.into()) {
                player.run(&format!("tap {season}"));
            }
        }
        let round = player.run(&format!("tap {label}")).round();
        let goal = round.goal.unwrap();
        assert_eq!((goal.kind, [round.score, round.animals.len() as u32, goal.done]), (kind, figures), "{label}");
    }
}

#[test]
fn the_version_2_save_is_written_again_whole_and_each_of_its_games_is_picked_up() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = open_and_rewrite(VERSION_2, folder.path());
    for (way, figures) in VERSION_2_GAMES {
        let state = player.run("open map").run(way).state();
        let round = state.round.map(|round| [round.score, round.animals.len() as u32]);
        let pool = state.pool.map(|pool| [pool.shots, pool.balls.len() as u32]);
        assert_eq!((state.screen, round.or(pool)), ("pause", Some(figures)), "{way}");
    }
}

/// The score moves only with a change to the rules, which must be made on purpose.
#[test]
fn a_round_that_the_first_release_played_still_plays_to_its_end() {
    let result = Player::new(include_str!("../fixtures/everybody-replay.txt")).state().result.unwrap();
    assert_eq!((result.score, result.caught, result.earned), (962, 24, 0));
}
