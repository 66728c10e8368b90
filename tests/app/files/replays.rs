//! What a recording says of where it was made, and with which rules.

use super::{Desk, SHORT_LEVEL};
use sundown_roundup::content::rules_id;
use sundown_roundup::input::Viewport;
use sundown_roundup::save::Save;
use sundown_roundup::script::{Recorder, Setting, heading};

const FIRST_RELEASE: &str = "# Recorded by Sundown Roundup 0.1.0";
const WARNING: &str = "script.txt:1: warning: this was recorded with other rules, so its score may differ\n";

#[test]
fn only_a_recording_from_other_rules_gets_a_warning_and_it_still_plays() {
    let (desk, other) = (Desk::with(&[]), heading().replace(rules_id(), "0badcafe"));
    let body = "open paddock\nstate";
    let plain = desk.play(body);
    for (first_line, errors) in [("# Mine", ""), (&heading(), ""), (&other, WARNING), (FIRST_RELEASE, WARNING)] {
        let ran = desk.play(&format!("{first_line}\n{body}"));
        assert_eq!((ran.json(), ran.errors.as_str()), (plain.json(), errors), "{first_line}");
    }
}

#[test]
fn the_bots_script_names_its_rules_but_a_levels_name_cannot() {
    let name = format!("a {FIRST_RELEASE}");
    let desk = Desk::with(&[(&name, SHORT_LEVEL)]);
    let score = desk.lab(&["bot", &name, "--script", "bot.txt"]).json()["score"].clone();
    let script = std::fs::read_to_string(desk.path("bot.txt")).unwrap();
    for (old, new, errors) in [(rules_id(), rules_id(), ""), (rules_id(), "0badcafe", WARNING), (&heading(), "", "")] {
        let ran = desk.play(&script.replace(old, new));
        assert_eq!((&ran.json()["score"], ran.errors.as_str()), (&score, errors));
    }
}

#[test]
fn the_first_releases_recordings_of_whole_games_replay_as_on_a_desktop() {
    let desk = Desk::with(&[]);
    let recorded = |can_quit| {
        let setting = Setting {
            viewport: Viewport::default(),
            can_quit,
            today: Default::default(),
            language: Default::default(),
            model: "",
        };
        Recorder::from_launch(setting, &Save::default(), None).finish()
    };
    let buttons = |script: &str| desk.play(script).json()["buttons"].clone();
    let (desktop, phone) = (buttons(&recorded(true)), buttons(&recorded(false)));
    assert!(desktop.to_string().contains("Quit") && !phone.to_string().contains("Quit"));
    assert_eq!(buttons(&recorded(false).replace(&heading(), FIRST_RELEASE)), desktop);
    assert_eq!(buttons("desktop\nrelaunch\nsettle\nstate"), desktop);
}
