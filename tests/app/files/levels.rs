//! Levels with the slips that people make.

use super::Desk;
use crate::player::Player;
use sundown_roundup::content::{Count, Fault, Level, Rules, SpeciesId};

const CLEAN: &str = r#"(
    name: "Lions by the pond",
    season: Summer,
    patches: [(Pond, 450, 1200, 150)],
    seed: 7,
    seconds: 60,
    quota: 2000,
    star_score: 8000,
    feat: Catch("lion", 6),
    opening: [[("lion", 2)]],
    waves: [
        [("zebra", 5), ("monkey", 3), ("calf", 1)],
        [("lion", 3), ("flamingo", 4), ("tortoise", 1)],
    ],
    wave_seconds: 10,
)"#;

/// Returns the clean level with the last `old` in it mistyped.
fn with_slip(old: &str, new: &str) -> String {
    let (before, after) = CLEAN.rsplit_once(old).expect(old);
    [before, new, after].concat()
}

fn read(source: &str) -> Result<Level, Fault> {
    Level::from_source("a.ron", source).map(|level| Level { source: String::new(), ..level })
}

#[test]
fn a_slip_that_can_mean_only_one_thing_loads_as_the_clean_level_does() {
    for (old, new) in [
        ("2000", "2,000"),
        ("2000", "2 000"),
        ("2000", "2\u{202f}000"),
        ("2000", "2000.0"),
        ("2000", "\"2000\""),
        ("60", "60s"),
        ("60", "60 Seconds"),
        ("\"Lions by the pond\"", "“Lions by the pond”"),
        ("\"Lions by the pond\"", "„Lions by the pond“"),
        ("\"zebra\"", "'zebra'"),
        ("\"zebra\"", "zebra"),
        ("Summer", "\"Summer\""),
        ("Summer", "summer"),
        ("Pond", "POND"),
        ("Catch", "catch"),
        ("    seed", "    # A \"comment (here\n    seed"),
        ("7,", "7, # the lion's number"),
        ("    seed", "\u{a0}\u{a0}seed"),
        ("seed: 7", "seed:\u{200b}7"),
        ("seed: 7,", "seed: 7"),
        ("seed: 7,", "seed = 7;"),
        ("seed: 7,", "\"seed\": 7,,"),
        ("seed: 7,", "Seed: 7, dusk: False,"),
        ("1)],\n        [", "1)]\n        ["),
        ("5), (", "5) ("),
        (")", "),"),
    ] {
        assert_eq!(read(&with_slip(old, new)), read(CLEAN), "{new}");
    }
    assert_eq!(read(CLEAN).unwrap().goals.unwrap().quota(), Some(2000));
}

#[test]
fn any_other_slip_gets_its_line_its_field_and_what_to_type() {
    for (old, new, line, field, cause) in [
        ("pond\"", "pond", 2, "name", "a quotation mark `\"` is missing"),
        ("\"Lions", "Lions", 2, "name", "a quotation mark `\"` is missing"),
        ("\"Lions by the pond\"", "Lions by the pond", 2, "name", "expected text in quotation marks"),
        ("by the", "\"by\" the", 2, "name", "expected the next field, but found `by`"),
        ("Summer", "Fall", 3, "season", "one of Spring, Summer, Autumn, Winter, but found `Fall`"),
        ("1200", "1,200", 4, "patches", "only 4 values, with no comma inside a number"),
        ("450, 1200", "1 200", 4, "patches", "4 values with commas between them"),
        ("seed: 7", "seed 7", 5, "seed", "expected `:`"),
        ("seed: 7,", "seed:", 5, "seed", "but the line ends"),
        ("7,", "-7,", 5, "seed", "a whole number in plain digits, but found `-7`"),
        ("60", "1:30", 6, "seconds", "a number of seconds, but found `1:30`"),
        ("60", "2 min", 6, "seconds", "a number of seconds, but found `2 min`"),
        ("2000", "2.000", 7, "quota", "a whole number in plain digits, but found `2.000`"),
        ("2000", "20,00", 7, "quota", "but found `20,00`"),
        ("8000", "8k", 8, "star_score", "but found `8k`"),
        ("8000", "80000000000", 8, "star_score", "a smaller number"),
        ("6),", "6,", 9, "feat", "expected `)`"),
        ("6),", "6)),", 9, "feat", "a `)` ends the level, but `opening` follows"),
        ("[[(\"lion\", 2)]]", "[(\"lion\", 2)]", 10, "opening", "expected `[`, but found `(`"),
        ("2)]]", "2)]", 10, "opening", "expected `]`"),
        ("\"zebra\"", "\"zebra", 12, "waves", "a quotation mark `\"` is missing"),
        ("(\"calf\", 1)]", "(\"calf\", 1)", 12, "waves", "expected `]`"),
        ("\"flamingo\", 4", "4, \"flamingo\"", 13, "waves", "a whole number in plain digits, but found `flamingo`"),
        ("\"flamingo\", 4", "\"flamingo\" 4", 13, "waves", "2 values with commas between them"),
        ("10", "7,5", 15, "wave_seconds", "a number of seconds, but found `7,5`"),
    ] {
        let fault = read(&with_slip(old, new)).expect_err(new).to_string();
        let shows_how = fault.contains(&format!("; type it like `{field}: "));
        assert!(
            fault.starts_with(&format!("a.ron:{line}: in `{field}`, ")) && fault.contains(cause) && shows_how,
            "{fault}"
        );
    }
}

#[test]
fn a_fault_in_the_levels_frame_or_in_a_value_is_on_its_own_line() {
    for (old, new, start) in [
        ("\n)", "\n", "15: the file ends before the level does; type `)`"),
        ("(\n    name", "\n    name", "2: expected `(` before the first field"),
        ("seed: 7,", "seed: 7, /* odd", "5: this comment never ends"),
        ("quota", "seed", "7: `seed` is given twice"),
        ("star_score", "star score", "8: there is no field `star`; there are name,"),
        ("    seed: 7,\n", "", "1: `seed` is missing; add a line like `seed: 7,`"),
        // The same herd is on the line above, where it is right.
        ("(\"tortoise\", 1)", "(\"porcupine\", 1), (\"calf\", 1)", "13: in `waves`, a wave has at most one porcupine"),
        ("150)]", "150), /* (Ice,\n */\n (Ice, 9.0, 9.0, 5.0)]", "6: in `patches`, a patch's radius is 5"),
        ("seconds: 60", "# seconds: 60\n seconds: 2s", "7: `seconds` is 2, but must be from 5 to 600"),
    ] {
        let fault = read(&with_slip(old, new)).expect_err(new).to_string();
        assert!(fault.starts_with(&format!("a.ron:{start}")), "{fault}");
    }
}

#[test]
fn the_rarer_spellings_of_ron_still_mean_the_same() {
    let rare = with_slip("\"Lions by the pond\"", "r#\"Lions by the pond\"#")
        .replacen('(', "#![enable(implicit_some)] /* a /* nested */ comment */ Level(", 1)
        .replace("2000", "Some(2_000)")
        .replace("seed: 7", "seed: 0x7")
        .replace("zebra", "\\u{7a}ebra");
    assert_eq!(read(&rare).unwrap(), read(CLEAN).unwrap());
    assert_eq!(read(&rare.replace("60", "601")).unwrap_err().line, Some(6));
}

#[test]
fn a_round_of_a_level_with_slips_outlives_its_file() {
    let desk = Desk::with(&[("mine.ron", &with_slip("60", "45s # short"))]);
    let mut player = Player::opening(desk.path("mine.ron").to_str().unwrap(), "wait 1000\nsuspend");
    let left = player.round();
    drop(desk);
    assert_eq!((player.run("relaunch\nsettle").screen(), player.round().seconds_left), ("pause", left.seconds_left));
    assert!(left.seconds_left.is_some_and(|seconds| (44.0..=45.0).contains(&seconds)));
}

#[test]
fn a_level_that_would_not_play_as_written_is_refused_but_still_opens_from_a_save() {
    let flooded: String =
        (0..8).map(|pond| format!("(Pond, {}, {}, 400),", 225 + pond % 2 * 450, 200 + pond / 2 * 400)).collect();
    let both = with_slip("Catch(\"lion\"", "Catch(\"calf\"").replace("tortoise", "elephant");
    for (source, start) in [
        (with_slip("Catch(\"lion\"", "Catch(\"penguin\""), "9: `feat` asks for \"penguin\", but no wave has one"),
        (both.clone(), "9: `feat` asks for \"calf\", but each grown elephant would count too"),
        (both.replace("(\"calf\", 1)", ""), "9: `feat` asks for \"calf\", but each grown elephant would count too"),
        (with_slip("(Pond, 450, 1200, 150)", &flooded), "4: the ponds in `patches` leave no room for an animal"),
    ] {
        let fault = read(&source).unwrap_err().to_string();
        assert!(fault.starts_with(&format!("a.ron:{start}")), "{fault}");
        assert_eq!(Level::from_saved("a.ron", &source, Rules::default()).unwrap().waves.len(), 2);
    }
}

#[test]
fn a_feat_may_ask_for_calves_where_they_are_the_only_elephants() {
    for name in ["calf", "elephant"] {
        let feat = read(&with_slip("Catch(\"lion\"", &format!("Catch(\"{name}\""))).unwrap().goals.unwrap().feat;
        assert_eq!(feat.counts, Count::Caught(SpeciesId::named("elephant").unwrap()));
    }
}

#[test]
fn a_level_with_one_dry_corner_loads_and_an_animal_lands_there() {
    let ponds = "(Pond, 225, 200, 400), (Pond, 675, 200, 400), (Pond, 225, 700, 400), (Pond, 675, 700, 400), \
        (Pond, 225, 1200, 400), (Pond, 300, 1500, 300)";
    let mut player = Player::in_level(&format!("patches: [{ponds}], waves: [[(\"zebra\", 1)]]"));
    player.wait_until(|player| !player.places("zebra").is_empty());
    assert!(player.places("zebra")[0].cmpgt(player.on_field(550.0, 1100.0)).all());
}

#[test]
fn the_bot_gives_up_on_a_day_whose_sun_waits_for_ever() {
    let level = r#"(name: "Endless", seed: 1, lesson: First, seconds: 5, quota: 999999, star_score: 999999,
        feat: Herd(1), waves: [[("zebra", 1)]], wave_seconds: 600)"#;
    let ran = Desk::with(&[("endless.ron", level)]).lab(&["bot", "endless.ron"]);
    ran.assert_refused("bot: `endless.ron` does not end: the sun has waited 5 minutes");
}
