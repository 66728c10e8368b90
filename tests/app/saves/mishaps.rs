//! Two running copies of the game, and all that can befall the disk between them.

use super::*;
use sundown_roundup::campaign::{self, GameId, Outcome, Stop};
use sundown_roundup::content::SpeciesId;
use sundown_roundup::dice::Dice;
use sundown_roundup::save::Vault;

/// A running copy of the game, with no screens.
struct Running {
    vault: Vault,
    save: Save,
}

impl Running {
    fn launch(disk: &mut Frail) -> Self {
        let mut vault = Vault::default();
        let opened = vault.open(disk);
        let mut running = Self { vault, save: opened.save };
        if opened.wants_storing {
            running.store(disk);
        }
        running
    }

    fn store(&mut self, disk: &mut Frail) -> bool {
        self.vault.store(disk, self.save.clone()).map(|on_disk| self.save.absorb_progress(&on_disk)).is_ok()
    }

    fn play(&mut self, dice: &mut Dice) {
        let (score, stars) = (1 + dice.pick(100_000) as u32, [dice.pick(4) > 0, dice.pick(3) == 0, dice.pick(3) == 0]);
        let (game, stars) = match dice.pick(4) {
            0 => (GameId::named("stampede").unwrap(), None),
            _ => (Stop::all().nth(dice.pick(Stop::all().count())).unwrap().game(), Some(stars)),
        };
        campaign::record(&mut self.save, &Outcome { game, score, stars });
        if dice.pick(6) == 0 {
            campaign::meet(&mut self.save, SpeciesId(dice.pick(SpeciesId::all().count())));
        }
    }
}

/// Returns something that was saved and that the disk no longer has. It does not use the game's own rules of merging.
fn first_loss(saved: &Save, now: &Save) -> Option<String> {
    let is_level_kept = |old: &&LevelRecord| {
        now.level(&old.level).is_some_and(|new| new.best >= old.best && (0..3).all(|it| new.stars[it] >= old.stars[it]))
    };
    let is_record_kept =
        |old: &&u32| now.stampedes.contains(old) || now.stampedes.get(2).is_some_and(|third| third > old);
    let level = saved.levels.iter().find(|old| !is_level_kept(old)).map(|it| format!("{it:?}"));
    let record = saved.stampedes.iter().find(|old| !is_record_kept(old)).map(|it| format!("the record {it}"));
    level.or(record).or(saved.met.iter().find(|name| !now.met.contains(name)).cloned())
}

#[test]
fn nothing_that_was_ever_saved_is_lost() {
    let mut outcomes = [0; 2];
    for seed in 0..60 {
        let (mut dice, mut disk) = (Dice::new(seed), Frail::default());
        let mut games = [Running::launch(&mut disk), Running::launch(&mut disk)];
        let (mut ever_saved, mut backups) = (Vec::<Save>::new(), vec![FIXTURE.to_vec(), b"rubbish".to_vec()]);
        for turn in 0..150 {
            let (game, copy) = (&mut games[dice.pick(2)], COPIES[dice.pick(2)]);
            match dice.pick(14) {
                // A kill in the middle of a write leaves the disk as running out of room does.
                0 => disk.fail_after(Some((dice.pick(6000), ErrorKind::StorageFull))),
                1 => disk.hide([&[copy][..], &COPIES][dice.pick(2)]),
                2 | 3 => disk.mend(),
                4 | 5 => *game = Running::launch(&mut disk),
                6 => backups.extend(disk.files().0.get(copy).cloned()),
                // To overwrite the only copy that has something is to delete it, so the other must be as new.
                7 if disk.files().0.get(COPIES[0]) == disk.files().0.get(COPIES[1]) => {
                    disk.put(copy, &backups[dice.pick(backups.len())]);
                }
                _ => {
                    game.play(&mut dice);
                    let has_landed = game.store(&mut disk);
                    outcomes[usize::from(has_landed)] += 1;
                    ever_saved.extend(has_landed.then(|| game.save.clone()));
                }
            }
            let on_disk = vault::open(&mut disk.files()).save;
            let loss = ever_saved.iter().find_map(|saved| first_loss(saved, &on_disk));
            assert_eq!(loss, None, "seed {seed}, turn {turn}");
            ever_saved = vec![on_disk];
        }
    }
    assert!(outcomes.iter().all(|&count| count > 500), "{outcomes:?}");
}

#[test]
fn a_backup_restored_over_either_copy_is_merged_into_both() {
    for copy in COPIES {
        let mut disk = Frail::default();
        (0..999).for_each(|best| vault::store(&mut disk, with_best(Save::default(), "day-9", best)).unwrap());
        disk.put(copy, FIXTURE);
        let state = disk.player().state();
        assert_eq!((state.screen, state.stars["day-1"], state.stars["day-9"]), ("pause", 3, 3));
        assert_eq!(disk.files().0[COPIES[0]], disk.files().0[COPIES[1]]);
        assert_eq!(first_loss(&fixture(), &vault::open(&mut disk).save), None);
    }
}

#[test]
fn a_save_that_was_unreadable_at_launch_comes_back_whole_while_the_game_runs() {
    let mut disk = Frail::holding([FIXTURE; 2]);
    disk.hide(&COPIES);
    let mut player = disk.player();
    assert!(player.run("tap Settings\ntap Music").state().stars.is_empty());
    disk.mend();
    assert_eq!(player.run("wait 3100").state().stars["day-1"], 3);
    let (old, now) = (fixture(), vault::open(&mut disk).save);
    assert_eq!((&now.met, &now.unfinished), (&old.met, &old.unfinished));
    assert_eq!((now.settings.left_handed, now.settings.music), (true, false));
}

#[test]
fn each_copy_keeps_the_others_settings_and_games_and_a_finished_game_stays_finished() {
    let mut disk = Frail::default();
    disk.player().run(&format!("open {SHORT}\nsuspend"));
    let (mut first, mut second) = (disk.player(), disk.player());
    first.run("tap Resume\nwait 6000\nopen settings\ntap Music\nopen stroll\nsuspend");
    second.run("open settings\ntap Haptics\nopen team\nsuspend");
    let save = vault::open(&mut disk).save;
    assert_eq!(save.unfinished.keys().collect::<Vec<_>>(), ["stroll", "team"]);
    assert_eq!((save.settings.music, save.settings.haptics), (false, false));
}

#[test]
fn stars_won_on_a_full_disk_are_written_on_a_timer_or_on_suspend_and_the_player_is_told() {
    for chance in ["wait 3100", "suspend"] {
        let mut disk = Frail::default();
        vault::store(&mut disk, about_to_pass(1)).unwrap();
        disk.fail_after(Some((0, ErrorKind::StorageFull)));
        let mut player = disk.player();
        assert_eq!(player.run("tap Resume\nwait 20000").state().notice, None, "it is said once");
        assert_eq!(vault::open(&mut disk).save.stars("day-1"), 0);
        disk.mend();
        assert!(player.run(chance).state().notice.unwrap().contains("works again"));
        assert_eq!(vault::open(&mut disk).save.stars("day-1"), 1);
    }
}

#[test]
fn notices_queue_and_can_be_dismissed_without_pressing_what_is_under_them() {
    let disk = Frail::holding([b"", b"rubbish"]);
    disk.fail_after(Some((0, ErrorKind::StorageFull)));
    let mut player = disk.player();
    assert!(player.state().notice.unwrap().contains("damaged"));
    assert!(player.run("tap OK").state().notice.unwrap().contains("disk is full"));
    let (notice, switches) = (player.run("tap Settings").button("OK"), player.state().buttons);
    let state = player.stroke(&[notice]).state();
    assert_eq!((state.notice, &state.buttons[..]), (None, &switches[..switches.len() - 1]));
}

#[test]
fn a_notice_keeps_clear_of_play_and_waits_for_the_pen() {
    let disk = Frail::default();
    disk.fail_after(Some((0, ErrorKind::StorageFull)));
    let is_shown = |player: &mut Player| player.words().iter().any(|line| line.contains("disk is full"));
    let mut player = disk.player();
    assert!(!is_shown(player.run("tap Play\nwait 1000")) && player.labels() == ["Pause"]);
    assert!(is_shown(player.run("wait 20000\ntap Pause\nwait 1000")));
    assert_eq!(player.run("wait 6100").state().notice, None);
}
