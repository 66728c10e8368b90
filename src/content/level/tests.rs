//! Levels that are read, and levels that are refused.

use super::*;
use crate::seeded;
use fields::FIELDS;
use proptest::prelude::*;

const GOOD: &str = "(\n name: \"Test\",\n seed: 1,\n wave_seconds: 9,\n seconds: 60,\n quota: 100,\n \
    star_score: 200,\n feat: Herd(3),\n waves: [\n  [(\"zebra\", 3)],\n  [(\"flamingo\", 4)],\n ],\n)";
/// Up to two of the characters that slips are made of.
const SLIP: &str = "[\\]\\[(),:;=#'\"“”\u{a0}/*\\\\r0-9s. \n]{0,2}";

fn fault_after(old: &str, new: &str) -> String {
    Level::from_source("a.ron", &GOOD.replace(old, new)).unwrap_err().to_string()
}

#[test]
fn a_fault_names_its_line_and_cause() {
    assert_eq!(fault_after("60", "-1"), "a.ron:5: `seconds` is -1, but must be from 5 to 600");
    assert!(fault_after("(\n name", "\x1b[0m(\n name").contains("found a control character"));
    assert_eq!(fault_after(GOOD, " "), "a.ron:1: the file is empty");
    assert_eq!(fault_after("\n", "\r"), "a.ron:1: lines must end in LF or CRLF, not in CR alone");
    assert_eq!(fault_after("4)", "40)"), "a.ron:11: in `waves`, a herd has 1 to 12 animals, not 40");
    assert!(fault_after("flamingo", "dodo").starts_with("a.ron:11: in `waves`, there is no species `dodo`"));
    assert!(fault_after("quota", "qouta").starts_with("a.ron:6: there is no field `qouta`; there are name, "));
    assert_eq!(fault_after(" quota: 100,\n", ""), "a.ron:1: `quota` is missing; add a line like `quota: 2000,`");
    assert!(fault_after("Herd(3)", "Catch(\"dodo\", 3)").starts_with("a.ron:8: in `feat`, there is no species `dodo`"));
    assert_eq!(
        fault_after("seed: 1,", "seed: 1,\npatches: [\n(Ice, 1, 1, 99),\n(Pond, 450, 800, 2)],"),
        "a.ron:6: in `patches`, a patch's radius is 2, but must be from 60 to 400"
    );
}

#[test]
fn a_wave_that_could_never_land_is_refused() {
    let five = r#"("zebra", 1), ("lion", 1), ("monkey", 1), ("penguin", 1), ("flamingo", 4)"#;
    assert_eq!(fault_after(r#"("flamingo", 4)"#, five), "a.ron:11: in `waves`, a wave has at most 4 ordinary species");
    assert_eq!(
        fault_after("flamingo", "porcupine"),
        "a.ron:11: in `waves`, a wave has at most one porcupine, elephant or calf"
    );
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let windows = Level::from_source("a", &format!("\u{feff}{}", GOOD.replace('\n', " \r\n\t"))).unwrap();
    assert_eq!(Level { source: GOOD.to_owned(), ..windows }, Level::from_source("a", GOOD).unwrap());
}

#[test]
fn waves_repeat_but_the_opening_does_not() {
    let level = Level::from_source("a", &GOOD.replace(" waves", "opening: [[(\"zebra\", 1)]], waves")).unwrap();
    let counts: Vec<usize> = (0..5).map(|sent| level.wave(sent).unwrap()[0].count).collect();
    assert_eq!(counts, [1, 3, 4, 3, 4]);
}

#[test]
fn the_table_of_fields_has_every_field_and_its_examples_make_a_level() {
    let unknown = ron::from_str::<Written>("(unknown: 1)").err().unwrap().code;
    let ron::Error::NoSuchStructField { expected, .. } = unknown else { panic!("{unknown}") };
    assert_eq!(FIELDS.map(|field| field.name), expected);
    // No one level can have them all, since each goal refuses the fields of the others.
    let with_goal = |goal: &str, own: &[&str], left_out: &[&str]| {
        let others = ["goal", "quota", "orders", "animals", "phases", "strays", "raids"];
        let is_in = |name| own.contains(&name) || !(others.contains(&name) || left_out.contains(&name));
        let lines = FIELDS.iter().filter(|field| is_in(field.name)).map(|field| field.example_line());
        let source = format!("({}{goal})", String::from_iter(lines));
        assert_eq!(Level::from_source("a", &source).unwrap().source, source);
    };
    with_goal("", &["quota", "strays"], &["crowds"]);
    with_goal("", &["goal", "orders"], &[]);
    with_goal("goal: Boss(\"lion\")", &["phases"], &[]);
    with_goal(
        "goal: Riddle(2)",
        &["animals"],
        &["dusk", "rush", "seconds", "crowds", "opening", "waves", "wave_seconds"],
    );
}

#[test]
fn a_wrong_goal_or_ground_names_its_line_and_cause() {
    let goal = |lines: &str| fault_after("quota: 100,", lines);
    let more = |lines: &str| fault_after("seed: 1,", &format!("seed: 1,\n{lines}"));
    let riddle = |animals: &str| {
        let source =
            format!("(name: \"a\", seed: 1, star_score: 9, feat: Herd(2), goal: Riddle(2), animals: [\n{animals}])");
        Level::from_source("a.ron", &source).unwrap_err().to_string()
    };
    for (fault, start) in [
        (goal("goal: Orders(3),"), "a.ron:1: `orders` is missing; add a line like `orders: [["),
        (
            goal("goal: Orders(0), orders: [[(\"lion\", 1)]],"),
            "a.ron:6: the number in `goal` is 0, but must be from 1 to 99",
        ),
        (
            goal("goal: Orders(1), orders: [[(\"lion\", 1)],\n[(\"lion\", 9)]],"),
            "a.ron:7: in `orders`, a line asks for 1 to 8",
        ),
        (
            goal("goal: Orders(1), orders: [[(\"calf\", 1)]],"),
            "a.ron:6: in `orders`, \"calf\" is not a species that goes in herds",
        ),
        (goal("goal: Guard(3),"), "a.ron:6: this `goal` needs a picnic; add a line like"),
        (goal("goal: Guard(3), patches: [(Picnic, 450, 800, 99)],"), "a.ron:6: this `goal` needs monkeys"),
        (goal("goal: Boss(\"lion\"),\nphases: [(Chase, 1)],"), "a.ron:7: a boss has 3 `phases`, not 1"),
        (
            goal("goal: Boss(\"lion\"),\nphases: [(Chase, 1), (Hop, 1)],"),
            "a.ron:7: in `phases`, expected one of Chase, Escort",
        ),
        (goal("goal: Reunite(3),\nlesson: First,"), "a.ron:7: the `lesson` First waits for a quota"),
        (
            goal(
                "goal: Boss(\"lion\"), phases: [(Lure, 1), (Coil, 1), (Coil, 1)],\nstrips: [(Hedge, 30, [(0, 800), (900, 700)])],",
            ),
            "a.ron:7: water or hedges cut the field in two",
        ),
        (
            goal(
                "goal: Guard(3), patches: [(Picnic, 450, 400, 99)],\nstrips: [(River, 55, [(0, 800), (900, 700)])], opening: [[(\"monkey\", 1)]],",
            ),
            "a.ron:7: water or hedges cut the field in two",
        ),
        (
            goal(
                "goal: Guard(3), patches: [(Picnic, 450, 400, 99)], opening: [[(\"monkey\", 1), (\"lion\", 1)], [(\"penguin\", 1), (\"flamingo\", 1), (\"armadillo\", 1)]],",
            ),
            "a.ron:6: this `goal` needs at most 4 ordinary species",
        ),
        (goal("goal: Riddle(3),"), "a.ron:5: `seconds` has no use when `goal` is Riddle; remove it"),
        (
            goal("goal: Reunite(3), opening: [[(\"lion\", 7)]],"),
            "a.ron:6: in `opening`, each animal comes with her baby",
        ),
        (more("goal: Reunite(3),"), "a.ron:7: `quota` has no use when `goal` is Reunite"),
        (more("crowds: true,\nstrays: true,"), "a.ron:5: `crowds` and `strays` are both true; keep one"),
        (more("raids: true,"), "a.ron:4: `raids` needs an elephant"),
        (more("bridges: [(450, 800)],"), "a.ron:4: in `bridges`, (450, 800) is not on a river"),
        (
            more("strips: [(Ice, 99, [(1, 1)]),\n(Hedge, 30, [(1, 1700)])],"),
            "a.ron:5: in `strips`, a strip's y is 1700",
        ),
        (more("strips: [(River, 400, [(450, 0), (450, 1600)])],"), "a.ron:4: the water and hedges leave no room"),
        (
            riddle("(\"lion\", 300, 300),\n(\"lion\", 350, 300)"),
            "a.ron:3: in `animals`, (350, 300) is within 100 of (300, 300)",
        ),
        (riddle("(\"lion\", 800, 150)"), "a.ron:2: in `animals`, (800, 150) is too near water"),
    ] {
        assert!(fault.starts_with(start), "{fault}");
    }
}

#[test]
fn slips_in_a_goal_and_in_strips_read_as_the_clean_file_does() {
    let read = |lines: &str| {
        let level = Level::from_source("a", &GOOD.replace("quota: 100,", lines)).unwrap();
        Level { source: String::new(), ..level }
    };
    assert_eq!(
        read(
            "Goal = boss(Lion); phases: [(chase, 2) (ESCORT, 1), (\"Coil\", 3),,] strips: [(river, 55, [(0, 700) (900, 760),])]"
        ),
        read(
            "goal: Boss(\"lion\"), phases: [(Chase, 2), (Escort, 1), (Coil, 3)], strips: [(River, 55, [(0, 700), (900, 760)])],"
        ),
    );
}

#[test]
fn tidying_changes_nothing_in_a_level_that_needs_none() {
    for level in content().days.iter().chain(&content().modes) {
        let tidied = Level::from_saved(&level.id, &tidy::tidy(&level.id, &level.source).unwrap(), level.rules).unwrap();
        assert_eq!(Level { source: level.source.clone(), ..tidied }, **level);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_mistyped_level_is_read_or_refused_in_one_line(
        at in 0..GOOD.len(),
        cut in 0..4usize,
        typed in "\\PC{0,4}|\n|NaN",
    ) {
        let source = format!("{}{typed}{}", &GOOD[..at], GOOD.get(at + cut..).unwrap_or(""));
        match Level::from_source("a", &source) {
            Ok(level) => {
                prop_assert!(level.wave(99).is_some() && level.goals.is_some_and(|it| it.quota() <= Some(it.star_score)));
            }
            Err(fault) => prop_assert!(fault.line.is_some() && !fault.to_string().contains('\n')),
        }
    }

    #[test]
    fn whatever_is_tidied_is_ron_that_a_save_can_hold(
        slips in prop::collection::vec((0..GOOD.len(), 0..3usize, SLIP), 1..3),
    ) {
        let mut letters: Vec<char> = GOOD.chars().collect();
        for (at, cut, typed) in slips {
            letters.splice(at.min(letters.len())..(at + cut).min(letters.len()), typed.chars());
        }
        let source = String::from_iter(letters);
        if let Ok(tidied) = tidy::tidy("a", &source) {
            prop_assert_eq!(from_ron::<Written>("a", &tidied).err(), None, "{}", tidied);
        }
        if let Ok(level) = Level::from_source("a", &source) {
            prop_assert_eq!(Level::from_saved("a", &level.source, level.rules), Ok(level));
        }
    }
}
