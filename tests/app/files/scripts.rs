//! Long scripts, awkward names, and JSON in the wrong shape.

use super::{Desk, SHORT_LEVEL};
use std::time::Duration;
use sundown_roundup::driver::{Driver, Playback};
use sundown_roundup::script::Reader;

#[test]
fn a_longer_script_takes_no_more_memory() {
    let most_bytes = |lines: usize| {
        let desk = Desk::with(&[("long.txt", &format!("{}state", "cancel 9\n".repeat(lines)))]);
        let (driver, mut states) = (Driver::in_memory(), 0);
        let used = allocation_counter::measure(|| {
            let mut playback = Playback::new(Reader::of_checked_script(&desk.path("long.txt")).unwrap(), driver);
            let is_left = playback.play(Duration::MAX, |_| {
                states += 1;
                Ok(())
            });
            assert_eq!(is_left, Ok(false));
        });
        assert_eq!(states, 1);
        used.bytes_max
    };
    let (short, long) = (most_bytes(100_000), most_bytes(400_000));
    assert!(long <= short + 100_000, "{short} bytes grew to {long}");
}

#[test]
fn a_wrong_last_line_is_reported_before_any_line_runs() {
    let desk = Desk::with(&[]);
    let refusal = "script.txt:100002: hop: there is no such command";
    desk.play(&format!("state\n{}hop", "wait 1\n".repeat(100_000))).assert_refused(refusal);
    desk.game(&["--mute", "--replay", "script.txt"]).assert_refused(refusal);
}

#[test]
fn the_bot_plays_a_level_of_any_name_and_its_script_replays() {
    let unix_names = ["\"a\" # b.ron", " c.ron "].into_iter().filter(|_| cfg!(unix));
    for name in unix_names.chain(["level #2.ron"]) {
        let desk = Desk::with(&[(name, SHORT_LEVEL)]);
        let played = desk.lab(&["bot", name, "--script", "bot #1.txt"]).json();
        let replayed = desk.lab(&["play", "bot #1.txt"]);
        assert!(played["level"] == name && played["score"].as_u64() > Some(0), "{played}");
        assert_eq!((&replayed.json()["score"], replayed.errors.as_str()), (&played["score"], ""));
    }
}

#[cfg(unix)]
#[test]
fn a_line_break_in_a_name_never_becomes_a_line_of_a_script() {
    let name = "day-1\npicture a.png";
    let desk = Desk::with(&[(name, SHORT_LEVEL)]);
    assert_eq!(desk.lab(&["bot", name]).json()["level"], name);
    desk.lab(&["bot", name, "--script", "bot.txt"])
        .assert_refused("bot: a script cannot name a level that has a line break");
    assert_eq!(desk.files().len(), 1);
}

#[test]
fn json_that_is_not_an_object_a_line_is_named_for_what_it_is() {
    for (text, cause) in [
        ("[\n  {\"id\": 1}\n]\n", "this is a JSON array; give one object on each line"),
        ("\u{feff} [{\"id\": 1}, {\"id\": 2}]", "this is a JSON array"),
        ("{\n  \"id\": 1\n}\n", "the line ends inside its JSON object"),
    ] {
        let desk = Desk::with(&[("a.json", text)]);
        ["loops", "shots"]
            .iter()
            .for_each(|job| desk.lab(&[job, "a.json"]).assert_refused(&format!("a.json:1: {cause}")));
    }
}

#[test]
fn a_script_with_no_commands_plays_with_a_warning() {
    let desk = Desk::with(&[("empty.txt", "")]);
    let (status, output, errors) = crate::player::lab(&["play", desk.path("empty.txt").to_str().unwrap()]);
    assert_eq!((status, output.as_str()), (0, ""));
    assert!(errors.contains("empty.txt") && errors.contains("no commands"), "{errors}");
}
