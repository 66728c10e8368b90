//! The game in its eight languages: choosing one, and all that must stay the same in each.

mod folders;
mod glyphs;

use crate::player::*;
use crate::touch_test::made_up::Device;
use sundown_roundup::content::{Daily, content};
use sundown_roundup::date::Date;
use sundown_roundup::language::{Language, Msg, Phrase, Say};
use sundown_roundup::pool::puzzles;
use sundown_roundup::screens::report::{DrawReport, Report};

fn shows(player: &mut Player, words: impl Say, tag: &str) -> bool {
    player.words().join(" ").contains(&words.said_in(Language::tagged(tag).unwrap()))
}

/// Returns a state without what tells of the picture or is in the language of the moment.
fn unworded(state: Report) -> Report {
    let mut state = Report { language: "", words: Vec::new(), copied: None, draw: DrawReport::default(), ..state };
    state.controls.iter_mut().for_each(|control| control.shown = None);
    state
}

#[test]
fn a_script_plays_the_same_and_saves_the_same_in_every_language() {
    let scripts = [
        bot_script("day-3").0,
        bot_script("table-2").0,
        include_str!("../../fixtures/everybody-replay.txt").to_owned(),
        format!(
            "open touch-test\n{}\nscreen 320 568\ntap Check\ntap Report\ntap More",
            Device::default().examination()
        ),
        "tap Settings\ntap Larger text\ntap Back\ntap Map\ntap More games\ntap Stampede\nwait 9000\ntap Pause"
            .to_owned(),
    ];
    for script in scripts {
        let play = |language: Language| {
            let mut player = Player::new(&format!("language {}\n{script}\nsettle", language.tag()));
            assert_eq!(player.state().language, language.tag());
            (unworded(player.state()), player.run("suspend").0.app().save_to_export())
        };
        let english = play(Language::ENGLISH);
        for language in Language::all().skip(1).chain([Language::PSEUDO]) {
            assert!(play(language) == english, "{} differs after {}", language.tag(), &script[..60]);
        }
    }
}

#[test]
fn tap_takes_the_english_label_or_the_one_that_is_shown() {
    let mut player = Player::new("language ru\ntap Settings");
    let shown = Msg::SettingsLargerText.text(Language::tagged("ru").unwrap());
    assert_eq!(player.run("tap larger text").switch("Larger text"), Some(true));
    assert_eq!(player.run(&format!("tap {}", shown.to_uppercase())).switch("Larger text"), Some(false));
    let control = player.control("larger-text");
    assert_eq!((control.label.as_str(), control.shown.as_deref()), ("Larger text", Some(shown)));
}

#[test]
fn a_choice_in_settings_shows_at_once_in_mid_round_and_is_kept() {
    let mut player = Player::opening("day-5", "wait 300\ntap Pause");
    let round = player.round();
    player.run("tap Settings\ntap Language");
    for language in Language::all() {
        player.run(&format!("tap {}", Msg::LanguageName.text(language)));
        assert!(shows(&mut player, Msg::SettingsLanguage, language.tag()));
        assert!(Language::all().all(|other| shows(&mut player, Msg::LanguageName, other.tag())));
    }
    player.run("tap Deutsch\ntap Back\ntap Back");
    assert!(shows(&mut player, Msg::LevelDay5, "de") && shows(&mut player, Msg::Paused, "de"));
    assert_eq!(player.round(), round);
    assert!(shows(player.run("relaunch\nsettle"), Msg::LevelDay5, "de"));
    assert_eq!(player.run("tap Settings\ntap Language\ntap Automatic").state().language, "en");
}

#[test]
fn words_that_are_already_on_screen_change_with_the_language() {
    let mut player = Player::opening("day-3", "wait 500");
    assert!(shows(player.run("language fr\nwait 50"), Phrase::day(3_u32), "fr"));
    let mut player = Player::having_passed(1);
    assert!(shows(player.run("wait 2000\nlanguage es"), Msg::ResultsPassed, "es"));
    player.0.app().file_chosen(Err("it is a folder".into()));
    let notice = player.run("language ja").state().notice.unwrap();
    assert!(!notice.contains(|letter: char| letter.is_ascii_alphabetic()), "{notice}");
}

#[test]
fn a_language_from_a_later_version_gives_way_to_the_device_s_and_is_not_lost() {
    let save = sundown_roundup::save::Save { language: Some("tlh".into()), ..Default::default() };
    let mut player = Player::with_save(save);
    assert_eq!(player.run("tap Settings\ntap Music").state().language, "en");
    assert!(String::from_utf8(player.0.app().save_to_export()).unwrap().contains("\"tlh\""));
}

#[test]
fn the_lab_warns_of_a_language_that_it_lacks_and_refuses_what_is_no_tag() {
    let play = |script: &str| lab_on("play", script);
    let (status, state, errors) = play("language pt_PT\nstate");
    assert!(status == 0 && state.contains(r#""language":"pt-BR""#) && errors.is_empty(), "{state}{errors}");
    let (status, state, errors) = play("language de\nlanguage tlh\nstate");
    assert!(status == 0 && state.contains(r#""language":"en""#) && errors.contains(":2: warning"), "{state}{errors}");
    let (status, _, errors) = play("language German");
    assert!(status != 0 && errors.contains("`German` is not a language's tag; the game has en, "), "{errors}");
}

#[test]
fn every_built_in_name_and_tip_has_a_message() {
    let dailies: Vec<_> = (0..60).map(|days| Daily::of(Date::default().plus(days).unwrap()).level().title).collect();
    let levels = content().days.iter().chain(&content().modes).map(|level| &level.title);
    for name in levels.chain(&dailies).chain(puzzles().iter().flat_map(|puzzle| [&puzzle.name, &puzzle.tip])) {
        assert_ne!(name.said_in(Language::PSEUDO), name.in_english(), "add it to names.ftl");
    }
}

#[test]
fn every_cause_is_worded_as_some_platform_reports_it() {
    let sources = ["src/platform", "android/app/src/main/java"].map(|folder| crate::layers::sources(folder.as_ref()));
    let code: String = sources.concat().iter().map(|path| std::fs::read_to_string(path).unwrap()).collect();
    for (id, cause) in Msg::all().filter(|(id, _)| id.starts_with("cause-")) {
        assert!(code.contains(&format!("\"{}\"", cause.english())), "{id}");
    }
}

#[test]
fn a_player_s_own_level_keeps_its_name_in_any_script_and_any_language() {
    for name in
        ["The river", "Lion’s café", "Ёжики", "ライオン", "狮子 🦁 사자", "שלום", "e\u{301}\u{200D}\u{202E}{ $x }"]
    {
        let mut player = Player::in_level(&format!("name: \"{name}\", waves: [[(\"zebra\", 3)]]"));
        assert!(player.run("language de\nwait 500").words().contains(&name.into()), "{name}");
        assert!(player.run("tap Pause\nrelaunch\nsettle").words().contains(&name.into()), "{name}");
        player.0.image();
    }
}
