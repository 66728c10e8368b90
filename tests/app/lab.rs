//! The real `roundup-lab` program.

use crate::player::*;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

#[test]
fn a_script_from_windows_in_capitals_plays_as_a_clean_one() {
    let clean = "open paddock\nplace zebra 100 300\ntap Pause\nstate\n";
    let messy = format!("\u{feff}{}", clean.to_uppercase().replace(' ', " \t").replace('\n', "  \r\n\r\n"));
    let (status, output, _) = lab_on("play", clean);
    assert!(status == 0 && output.contains("\"screen\":\"pause\""));
    assert_eq!(lab_on("play", messy).1, output);
}

#[test]
fn bad_input_gets_one_line_with_the_file_the_line_and_the_cause() {
    let cases: [(&str, &[u8], &str); 8] = [
        ("play", b"settle\nhop 1", "FILE:2: hop: there is no such command"),
        ("play", b"\n\ntap Nowhere", "FILE:3: tap: the title screen has no button `Nowhere`"),
        ("play", b"open day-99", "FILE:1: open: there is no screen, level or file `day-99`"),
        ("play", b"open day-1\nplace zebra 1 1", "FILE:2: place: animals can be placed only in the paddock"),
        ("play", b"picture /no/such/folder/a.png", "FILE:1: picture: cannot write /no/such/folder/a.png"),
        ("play", b"settle\n\xff\xfe", "FILE:2: this is not UTF-8 text"),
        ("loops", b"\n{\"id\": 1}", "FILE:2: missing field `points`"),
        ("shots", b"[", "FILE:1: "),
    ];
    for (job, input, error) in cases {
        let (status, _, errors) = lab_on(job, input);
        assert!(status == 2 && errors.starts_with(error) && errors.lines().count() == 1, "{errors}");
    }
    assert_eq!(lab(&["play", "no-such-script"]).0, 2);
    assert_eq!(lab(&["bot", "paddock"]).0, 2);
}

#[test]
fn from_a_pipe_each_line_is_answered_before_the_next_is_read() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_roundup-lab"));
    let mut child = command.args(["play", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut answers) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (line, screen) in [("", "loading"), ("settle", "title"), ("tap Play", "field")] {
        writeln!(input, "{line}\nstate").unwrap();
        assert_eq!(serde_json::from_str::<Value>(&answers.next().unwrap().unwrap()).unwrap()["screen"], screen);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_picture_has_the_screens_pixels() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a b.png");
    assert_eq!(lab_on("play", format!("screen 120 200 1.5\npicture {}", path.display())).0, 0);
    let reader = png::Decoder::new(BufReader::new(std::fs::File::open(path).unwrap())).read_info().unwrap();
    assert_eq!(reader.info().size(), (180, 300));
}

#[test]
fn loops_are_given_in_the_strokes_own_coordinates() {
    let square = json!({"id": "a", "other": 0, "points": [[50, 100, 0], [200, 100, 9], [200, 200, 18], [100, 200, 27], [100, 20, 36]]});
    let found: Value = serde_json::from_str(&lab_on("loops", square.to_string()).1).unwrap();
    let corners: Vec<[f32; 2]> = serde_json::from_value(found["loops"][0].clone()).unwrap();
    let corners: Vec<[f32; 2]> = corners.into_iter().map(|corner| corner.map(f32::round)).collect();
    assert_eq!(
        (&found["id"], corners),
        (&json!("a"), vec![[100.0, 100.0], [200.0, 100.0], [200.0, 200.0], [100.0, 200.0]])
    );
}

#[test]
fn a_gentle_shot_rolls_straight_on_and_stops() {
    let shot = json!({"id": 4, "balls": [{"p": [0.5, 0.5], "v": [0.0, 0.3], "w": [0.0, 0.0, 0.0]}]});
    let (_, output, errors) = lab_on("shots", shot.to_string());
    let rest = &serde_json::from_str::<Value>(&output).expect(&errors)["rest"][0];
    assert!(rest[0] == 0.5 && rest[1].as_f64().unwrap() > 0.6, "{output}");
}

#[test]
fn the_game_refuses_a_faulty_level_before_it_opens_a_window() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.ron");
    std::fs::write(&path, include_str!("../fixtures/levels/two-kinds.ron").replace("seconds: 60", "seconds: 2"))
        .unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_roundup")).arg("--level").arg(&path).output().unwrap();
    let expected = format!("{}:6: `seconds` is 2, but must be from 5 to 600\n", path.display());
    assert_eq!((output.status.code(), String::from_utf8(output.stderr).unwrap()), (Some(2), expected));
}

#[test]
fn the_manuals_level_and_script_work() {
    let example = |page: &'static str, kind: &str| {
        page.split(&format!("```{kind}\n")).nth(1).unwrap().split("```").next().unwrap()
    };
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lions.ron");
    std::fs::write(&path, example(include_str!("../../docs/levels.md"), "ron")).unwrap();
    assert!(lab(&["bot", path.to_str().unwrap()]).1.contains(r#""won":true"#));
    let script = example(include_str!("../../docs/scripts.md"), "text").replace("picture caught.png", "");
    assert_eq!(Player::new(&script).score(), 10);
}
