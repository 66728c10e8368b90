//! What a player has earned or been promised outlasts the screen that showed it.

use crate::player::*;
use sundown_roundup::campaign;
use sundown_roundup::content::{Level, content};
use sundown_roundup::lasso::Round;
use sundown_roundup::paint::Art;
use sundown_roundup::save::{LevelRecord, RoundRecord, Save, Unfinished, vault};

/// A save in which day 2 is under way, as a day of five seconds with this quota and feat.
fn in_day_2(mut save: Save, quota: u32, feat: &str) -> Save {
    let source = format!(
        r#"(name: "Test", seed: 3, seconds: 5, quota: {quota}, star_score: 9000, feat: {feat},
            waves: [[("zebra", 3)]], wave_seconds: 99)"#
    );
    let round = Round::new(Level::from_source("day-2", &source).unwrap().into(), 3);
    campaign::keep(&mut save, Unfinished::Round(RoundRecord::of(&round, Vec::new())));
    save
}

fn ring_the_zebras(player: &mut Player) -> &mut Player {
    let ring = ring_round(&player.run("tap Resume").places("zebra"));
    player.stroke(&ring).run("wait 100")
}

#[test]
fn a_feat_on_a_failed_or_abandoned_day_earns_its_star_when_the_day_is_passed() {
    for ending in ["wait 6000\nsettle", "tap Pause\ntap Retry"] {
        let folder = tempfile::tempdir().unwrap();
        let mut disk = sundown_roundup::platform::Folder(folder.path().to_owned());
        let mut next_try = |quota: u32, feat: &str| {
            let save = in_day_2(vault::open(&mut disk).save, quota, feat);
            vault::store(&mut disk, save).unwrap();
            Player::with_save_in(folder.path(), "settle")
        };
        let mut failed = next_try(5000, "Herd(3)");
        assert!(ring_the_zebras(&mut failed).run(ending).state().stars.is_empty(), "a feat alone is no pass");
        assert_eq!(failed.words().concat().contains("Feat kept"), failed.screen() == "results");
        assert_eq!(ring_the_zebras(&mut next_try(10, "Streak(9)")).run("wait 6000").state().stars["day-2"], 2);
    }
}

#[test]
fn the_offer_of_a_longer_day_outlasts_the_results_screen() {
    let passed = LevelRecord { level: "day-1".to_owned(), stars: [true; 3], best: 1 };
    let usual = content().days[1].seconds.unwrap();
    for way_back in ["relaunch\ntap Continue", "tap Map\ntap Day 2"] {
        let mut player = Player::with_save(Save { levels: vec![passed.clone()], ..Save::default() });
        for offered in [false, false, true] {
            player.run(if offered { way_back } else { "open day-2" });
            assert_eq!(player.labels().contains(&"Longer day".to_owned()), offered);
            if !offered {
                player.run(&format!("wait {}\nsettle", usual * 1000.0));
            }
        }
        assert_eq!(player.run("wait 1000\ntap Longer day").round().seconds_left, Some(usual * 1.5 - 1.0));
        assert_eq!(player.labels(), ["Pause"]);
        assert_eq!(player.run("wait 20\nrelaunch\nsettle").round().seconds_left, Some(usual * 1.5 - 1.0));
    }
}

#[test]
fn species_met_in_a_game_for_two_reach_the_album() {
    for mode in ["team", "versus"] {
        let labels = Player::opening(mode, "open album").labels();
        assert!(["Zebra", "Flamingo"].iter().all(|name| labels.contains(&(*name).to_owned())), "{mode}: {labels:?}");
    }
}

#[test]
fn a_bubble_that_was_missed_comes_again_until_it_has_been_seen() {
    let shows_bubble = |player: &mut Player| player.shows(Art::SignRoll);
    let mut player = Player::new("open stroll");
    let open = format!("open {ARMADILLOS}");
    assert!(!shows_bubble(player.run(&open).run("wait 1000")));
    assert!(shows_bubble(player.run(&open).run("wait 2700")));
    assert!(shows_bubble(player.run("relaunch").run(&open).run("wait 4500")));
    assert!(!shows_bubble(player.run("relaunch").run(&open).run("wait 2700")));
}
