//! A file that the programs write by name replaces only its own kind, and only once it can be made.

use super::{Desk, SHORT_LEVEL};

#[test]
fn no_program_writes_over_a_file_of_another_kind() {
    let others = [("notes.txt", "open the gate\nthen feed the lions\n"), ("plan.md", "# Plan\n")];
    let desk = Desk::with(&[
        ("lions.ron", SHORT_LEVEL),
        ("lions.png", SHORT_LEVEL),
        ("lions.wav", "RIFF....AVI "),
        others[0],
        others[1],
    ]);
    let mut before = desk.files();
    for name in ["lions.ron", "notes.txt", "plan.md"] {
        let refusal = format!("{name}: it exists and is not a touch script");
        desk.game(&["--mute", "--data-dir", ".", "--record", name]).assert_refused(&refusal);
        desk.lab(&["bot", "lions.ron", "--script", name]).assert_refused(&refusal);
    }
    desk.play("picture lions.png")
        .assert_refused("script.txt:1: picture: cannot write lions.png: it exists and is not a PNG");
    desk.play("sound lions.wav")
        .assert_refused("script.txt:1: sound: cannot write lions.wav: it exists and is not a WAV");
    before.insert("script.txt".to_owned(), b"sound lions.wav".to_vec());
    assert_eq!(desk.files(), before);
}

#[test]
fn a_file_of_the_same_kind_or_an_empty_one_is_replaced() {
    let torn = "# Recorded by Sundown Roundup 0.1.0\ndown 1 2";
    let desk = Desk::with(&[("a.ron", SHORT_LEVEL), ("typed", "# Mine\nsettle\n"), ("torn", torn), ("empty", "")]);
    let names = ["new", "typed", "torn", "empty"];
    names.iter().for_each(|name| assert_eq!(desk.lab(&["bot", "a.ron", "--script", name]).json()["level"], "a.ron"));
    let sizes = [10, 20].map(|size| {
        assert_eq!(desk.play(&format!("screen {size} 10\nwait {size}\npicture a.png\nsound a.wav")).errors, "");
        let files = desk.files();
        // These are the last byte of the picture's width, and the length of the sound's samples.
        (files["a.png"][19], files["a.wav"].len() - 44)
    });
    assert!(sizes[0].0 == 10 && sizes[1].0 == 20 && sizes[0].1 < sizes[1].1, "{sizes:?}");
    let files = desk.files();
    assert!(names.iter().all(|name| files[*name] == files["new"] && files[*name].ends_with(b"state\n")));
    assert_eq!(files.len(), 8, "a draft was left behind");
}

#[test]
fn a_file_that_cannot_be_made_leaves_the_old_one_as_it_was() {
    let desk = Desk::with(&[("old.txt", "settle\n")]);
    assert_eq!(desk.play("wait 10\nsound a.wav").status, 0);
    let too_long = format!("suspend\nrate 1\n{}sound a.wav", "wait 3600000\n".repeat(7));
    let mut before = desk.files();
    desk.play(&too_long).assert_refused("script.txt:10: sound: cannot write a.wav: more than six hours");
    desk.lab(&["bot", "no-such-level", "--script", "old.txt"]).assert_refused("bot: open: there is no screen");
    desk.game(&["--mute", "--data-dir", ".", "--record", "nowhere/new.txt"]).assert_refused("nowhere/new.txt: ");
    before.insert("script.txt".to_owned(), too_long.into_bytes());
    assert_eq!(desk.files(), before);
}

#[cfg(unix)]
#[test]
fn links_permissions_and_pipes_are_kept() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let desk = Desk::with(&[("a.ron", SHORT_LEVEL), ("real.txt", "settle\n")]);
    let mode = |name| fs::metadata(desk.path(name)).unwrap().permissions().mode() & 0o777;
    symlink("real.txt", desk.path("link.txt")).unwrap();
    fs::set_permissions(desk.path("real.txt"), fs::Permissions::from_mode(0o640)).unwrap();
    let [_, _, piped] =
        ["link.txt", "new.txt", "/dev/stdout"].map(|name| desk.lab(&["bot", "a.ron", "--script", name]));
    assert!(desk.path("link.txt").is_symlink());
    assert_eq!((mode("real.txt"), mode("new.txt")), (0o640, mode("a.ron")));
    assert_eq!(desk.files()["real.txt"], desk.files()["new.txt"]);
    assert!(piped.output.as_bytes().starts_with(&desk.files()["new.txt"]));
}
