//! Regulars, gifts and counts: they outlive a kill, and merge between two copies.

use crate::map::after_days;
use crate::player::*;
use glam::Vec2;
use std::path::Path;
use sundown_roundup::campaign;
use sundown_roundup::content::{GiftId, SpeciesId};
use sundown_roundup::platform::Folder;
use sundown_roundup::save::{Save, transfer, vault};

fn on_disk(folder: &Path) -> Save {
    vault::open(&mut Folder(folder.to_owned())).save
}

/// Returns how many zebras are home, and the most in one haul.
fn zebras(save: &Save) -> (u32, u32) {
    let zebra = SpeciesId::named("zebra").unwrap();
    (campaign::count_home(save, zebra), campaign::best_haul(save, zebra))
}

impl Player {
    fn regular(&mut self) -> Option<(&'static str, Vec2)> {
        self.round().animals.iter().find_map(|animal| Some((animal.regular?, animal.at)))
    }

    /// Ropes every zebra on the field, and waits until they are banked.
    fn rope_zebras(&mut self) -> &mut Self {
        self.wait_until(|player| !player.places("zebra").is_empty());
        let ring = ring_round(&self.places("zebra"));
        self.stroke(&ring).run("wait 100")
    }

    /// Ropes the first day's herd of three, and then its herd of five, which has the regular in it.
    fn find_dozy(&mut self) -> &mut Self {
        self.run("open day-1").rope_zebras().rope_zebras()
    }

    fn rope_in_the_paddock(&mut self, count: usize) -> &mut Self {
        self.run("open paddock").herd("zebra", count, ZEBRAS).run(&format!("wait {}", 10 * count)).rope_zebras()
    }
}

#[test]
fn a_regular_and_the_counts_outlive_a_kill_straight_after_the_bank() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::with_save_in(folder.path(), "");
    assert!(player.run("settle").state().regulars.is_empty());
    assert_eq!(player.find_dozy().run("relaunch\nsettle").state().regulars, ["dozy"]);
    let save = on_disk(folder.path());
    assert_eq!((zebras(&save), save.keepsakes.richest_haul), ((8, 5), 165));
    player.run("open day-1").rope_zebras().wait_until(|player| player.places("zebra").len() == 5);
    assert_eq!(player.regular(), None);
}

#[test]
fn the_same_animal_is_the_regular_after_a_kill() {
    let mut player = Player::new("open day-1");
    player.rope_zebras().wait_until(|player| player.regular().is_some());
    let before = player.run("suspend").regular();
    assert_eq!(player.run("relaunch\nsettle").regular(), before);
}

#[test]
fn the_regular_of_a_day_that_was_passed_long_ago_is_still_there() {
    let mut player = Player::with_save(after_days(24));
    assert_eq!(player.find_dozy().state().regulars, ["dozy"]);
}

#[test]
fn two_copies_on_one_folder_keep_each_others_regulars_and_add_their_counts() {
    let folder = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| Player::with_save_in(folder.path(), "settle"));
    one.find_dozy();
    other.run(&bot_script("day-11").0).rope_in_the_paddock(6);
    one.rope_in_the_paddock(2);
    assert_eq!(zebras(&on_disk(folder.path())), (16, 6));
    for player in [&mut one, &mut other] {
        assert_eq!(player.run("relaunch\nsettle").state().regulars, ["dozy", "hocus"]);
    }
}

#[test]
fn two_devices_counts_add_up_however_often_they_import_each_other() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [mut phone, mut tablet] = folders.each_ref().map(|folder| Player::with_save_in(folder.path(), "settle"));
    let import =
        |from: usize| format!("import {}\nwait 50", hex::encode(transfer::export(&on_disk(folders[from].path()))));
    phone.find_dozy();
    tablet.run(&import(0)).rope_in_the_paddock(6);
    phone.rope_in_the_paddock(2);
    for _ in 0..2 {
        phone.run(&import(1));
        tablet.run(&import(0));
        assert_eq!(folders.each_ref().map(|folder| zebras(&on_disk(folder.path()))), [(16, 6); 2]);
    }
    assert_eq!(tablet.state().regulars, ["dozy"]);
}

#[test]
fn gifts_of_both_copies_are_kept_and_the_rope_goes_to_the_one_that_chose() {
    let [ball, candy] = ["ball", "candy"].map(|id| GiftId::named(id).unwrap());
    let folder = tempfile::tempdir().unwrap();
    let (mut one, mut other) = (Save::default(), Save::default());
    campaign::unwrap_gift(&mut one, candy);
    campaign::choose_rope(&mut one, Some(candy));
    campaign::unwrap_gift(&mut other, ball);
    for save in [one, other] {
        vault::store(&mut Folder(folder.path().to_owned()), save).unwrap();
    }
    let save = on_disk(folder.path());
    assert_eq!(Vec::from_iter(GiftId::all().filter(|&gift| campaign::has_gift(&save, gift))), [ball, candy]);
    assert_eq!(campaign::chosen_rope(&save), Some(candy));
}

#[test]
fn a_riddles_haul_that_is_taken_back_is_counted_once() {
    let folder = tempfile::tempdir().unwrap();
    let animals = r#"[("zebra", 400, 400), ("zebra", 520, 400), ("lion", 450, 1200)]"#;
    let fields = format!("name: \"R\", seed: 1, goal: Riddle(2), star_score: 9, feat: Herd(2), animals: {animals}");
    let mut player = Player::with_save_in(folder.path(), "");
    player.open_source(&format!("({fields})")).rope_zebras().run("tap Undo").rope_zebras();
    let lion = ring_round(&player.places("lion"));
    assert_eq!(player.stroke(&lion).run("wait 100\nsettle").screen(), "results");
    assert_eq!(zebras(&on_disk(folder.path())), (2, 2));
}
