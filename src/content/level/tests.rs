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
    let source = format!("({})", FIELDS.map(|field| field.example_line()).join("\n"));
    assert_eq!(Level::from_source("a", &source).unwrap().source, source);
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
