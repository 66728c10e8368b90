//! Importing a save.

use crate::player::*;
use std::time::Duration;
use sundown_roundup::app::{App, Launch};
use sundown_roundup::input::{Input, Viewport};
use sundown_roundup::save::{LevelRecord, Save, transfer};

fn with_stars(levels: &[(&str, [bool; 3])]) -> Save {
    let record = |&(level, stars): &(&str, _)| LevelRecord { level: level.into(), stars, best: 100 };
    Save { levels: levels.iter().map(record).collect(), ..Save::default() }
}

/// Returns the notice that choosing this file leads to.
fn choose(player: &mut Player, file: &[u8]) -> String {
    player.0.app().file_chosen(Ok(file.to_vec()));
    player.state().notice.unwrap()
}

#[test]
fn an_import_adds_to_what_is_here_and_outlasts_a_kill() {
    let mut here = Player::with_save(with_stars(&[("day-1", [true, true, false])]));
    here.run("open settings\ntap Music");
    let mut there = Player::with_save(with_stars(&[("day-1", [true, false, true]), ("day-2", [true, false, false])]));
    let file = there.run("open settings\ntap Left-handed").0.app().save_to_export();

    assert!(choose(&mut here, &file).ends_with("New stars: 2"));
    let once = here.whole_save();
    assert!(choose(&mut here, &file).ends_with("New stars: 0"));
    assert_eq!(here.whole_save(), once);
    here.run("relaunch\nopen settings");
    assert_eq!(Vec::from_iter(here.state().stars), [("day-1".into(), 3), ("day-2".into(), 1)]);
    assert_eq!([here.switch("Music"), here.switch("Left-handed")], [Some(false), Some(true)]);
}

#[test]
fn unfinished_games_come_from_both_and_the_one_in_hand_is_left_alone() {
    let mut there = Player::new("open stampede\nwait 3000\nblur");
    let stampede = there.round();
    let file = there.run("open day-1\nwait 9000\nblur").0.app().save_to_export();
    let mut here = Player::new("open day-1\nwait 2000\nblur\ntap Settings");
    let day = here.whole_save().unfinished["day-1"].clone();

    choose(&mut here, &file);
    assert_eq!(here.whole_save().unfinished["day-1"], day);
    here.run("relaunch\nopen map\ntap More games\ntap Stampede\nblur");
    assert_eq!(here.round().animals, stampede.animals);
}

#[test]
fn a_save_of_every_released_version_imports_whole() {
    for fixture in [
        "version-1/day-24",
        "version-1/table-7-mid-shot",
        "version-2/many-games",
        "version-3/every-goal",
        "version-4/keepsakes",
        "version-5/russian",
    ] {
        let file = std::fs::read(format!("tests/fixtures/{fixture}.save")).unwrap();
        let mut player = Player::new("open settings");
        choose(&mut player, &file);
        // The other device's ledger is imported, but does not become this one's own.
        let mut expected = transfer::read(&file).unwrap();
        expected.keepsakes.own_ledger = None;
        assert_eq!(player.whole_save(), expected, "{fixture}");
        assert_eq!(player.run("tap OK\ntap Back\ntap Continue\nblur").screen(), "pause", "{fixture}");
    }
}

#[test]
fn a_wrong_file_is_named_as_such_at_once_and_changes_nothing() {
    let mut player = Player::with_save(with_stars(&[("day-1", [true; 3])]));
    let before = player.run("open settings").whole_save();
    let sound = transfer::export(&with_stars(&[("day-2", [true; 3])]));
    assert!(choose(&mut player, b"a shopping list").contains("is not a Sundown Roundup save"));
    assert!(choose(&mut player, &sound[..sound.len() / 2]).contains("is damaged"));
    player.0.app().file_chosen(Err("the card was removed".into()));
    assert!(player.state().notice.unwrap().contains("could not be read: the card was removed"));
    assert_eq!(player.whole_save(), before);
}

#[test]
fn a_recording_carries_an_import() {
    let mut app = App::new(Launch { records: true, ..Launch::default() });
    let frame = Input { elapsed: Duration::from_millis(50), viewport: Viewport::default(), events: &[] };
    let mut script = String::new();
    while app.settling().is_some() {
        script += &app.frame(&frame).recorded;
    }
    app.file_chosen(Ok(transfer::export(&with_stars(&[("day-1", [true; 3])]))));
    script += &app.finish_recording();
    let replayed = Player::new(&script).state();
    assert_eq!((Vec::from_iter(replayed.stars), replayed.notice), (vec![("day-1".into(), 3)], None));
}
