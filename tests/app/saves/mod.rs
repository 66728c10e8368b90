//! Nothing is ever lost.

mod goals;
mod keepsakes;
mod mishaps;
mod unfinished;

use crate::player::*;
use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::rc::Rc;
use sundown_roundup::driver::Driver;
use sundown_roundup::platform::Folder;
use sundown_roundup::save::vault::{self, COPIES};
use sundown_roundup::save::{Disk, LevelRecord, Lock, MemoryDisk, Save, Trouble};

const FIXTURE: &[u8] = include_bytes!("../../fixtures/version-1/day-5.save");

/// A disk that a test can look into, and that fails once it has written so many bytes.
#[derive(Clone, Default)]
struct Frail(Rc<RefCell<(MemoryDisk, Limit, Hidden)>>);

type Limit = Option<(usize, ErrorKind)>;
/// The names of the files that cannot be read.
type Hidden = Vec<&'static str>;

impl Frail {
    fn holding(copies: [&[u8]; 2]) -> Self {
        let files = COPIES.into_iter().zip(copies).map(|(name, bytes)| (name.to_owned(), bytes.to_vec()));
        Self(Rc::new(RefCell::new((MemoryDisk(files.collect()), None, Vec::new()))))
    }

    fn fail_after(&self, limit: Limit) {
        self.0.borrow_mut().1 = limit;
    }

    fn hide(&self, names: &[&'static str]) {
        self.0.borrow_mut().2 = names.to_vec();
    }

    fn mend(&self) {
        self.fail_after(None);
        self.hide(&[]);
    }

    fn put(&self, name: &str, bytes: &[u8]) {
        self.0.borrow_mut().0.write(name, bytes).unwrap();
    }

    fn files(&self) -> MemoryDisk {
        self.0.borrow().0.clone()
    }

    fn player(&self) -> Player {
        let mut player = Player(Driver::new(Box::new(self.clone())));
        player.run("settle");
        player
    }
}

impl Disk for Frail {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let (disk, _, hidden) = &mut *self.0.borrow_mut();
        if hidden.contains(&name) && disk.0.contains_key(name) {
            Err(ErrorKind::PermissionDenied.into())
        } else {
            disk.read(name)
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let (disk, limit, _) = &mut *self.0.borrow_mut();
        let Some((room, error)) = limit else { return disk.write(name, bytes) };
        let written = bytes.len().min(*room);
        *room -= written;
        disk.write(name, &bytes[..written])?;
        if written < bytes.len() { Err((*error).into()) } else { Ok(()) }
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.0.borrow_mut().0.rename(from, to)
    }

    fn lock(&mut self) -> io::Result<Lock> {
        self.0.borrow_mut().0.lock()
    }
}

fn fixture() -> Save {
    vault::open(&mut Frail::holding([FIXTURE; 2])).save
}

fn with_best(mut save: Save, level: &str, best: u32) -> Save {
    save.absorb(&LevelRecord { level: level.to_owned(), stars: [true; 3], best });
    save
}

pub fn with_checksum(sealed: &str) -> Vec<u8> {
    format!("{:08x} {sealed}", crc32fast::hash(sealed.as_bytes())).into_bytes()
}

fn resealed(edit: impl Fn(&str) -> String) -> Vec<u8> {
    with_checksum(&edit(str::from_utf8(&FIXTURE[9..]).unwrap()))
}

#[test]
fn suspend_relaunch_and_play_on_is_the_same_as_suspend_and_play_on() {
    let script = bot_script(BIG_HERDS).0;
    let lines: Vec<&str> = script.lines().collect();
    for cut in [1, 150, 731, 2000, 3321] {
        let [kept, killed] = ["", "relaunch"].map(|death| {
            let mut player = Player::new(&lines[..cut].join("\n"));
            player.run("wait 3.7\nsuspend\nwait 86400").run(death).run("resume\nsettle");
            let paused = (player.screen(), player.round());
            (paused, player.run("tap Resume").run(&lines[cut..cut + 2500].join("\n")).round())
        });
        assert_eq!(kept, killed, "after line {cut}");
        assert!(kept.0.0 == "pause" && kept.1.score > kept.0.1.score);
    }
}

#[test]
fn after_a_kill_the_game_starts_paused_at_the_last_bank() {
    let mut player = Player::opening(TWO_KINDS, "wait 1000\nrelaunch\nsettle");
    assert_eq!((player.screen(), player.round().seconds_left), ("pause", Some(60.0)));
    let banked = player.run("tap Resume").catch_something().run("wait 60").round();
    assert_eq!(player.run("wait 3000\nrelaunch\nsettle").round(), banked);
}

#[test]
fn stars_and_settings_are_saved_as_they_change() {
    let folder = tempfile::tempdir().unwrap();
    vault::store(&mut Folder(folder.path().to_owned()), about_to_pass(1)).unwrap();
    Player::with_save_in(folder.path(), "tap Resume\nwait 100\nopen settings\ntap Reduced motion");
    let mut player = Player::with_save_in(folder.path(), "settle");
    assert_eq!((player.screen(), player.state().stars["day-1"]), ("title", 1));
    assert_eq!(player.run("tap Settings").switch("Reduced motion"), Some(true));
}

#[test]
fn a_round_outlives_the_level_file_that_it_came_from() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.ron");
    std::fs::write(&path, include_str!("../../fixtures/levels/two-kinds.ron")).unwrap();
    let mut player = Player::new(&format!("open {}\nwait 5000\nsuspend", path.display()));
    let left = player.round();
    std::fs::remove_file(path).unwrap();
    assert_eq!(player.run("relaunch\nsettle").round(), left);
}

#[test]
fn a_write_cut_short_at_any_byte_leaves_the_last_good_save() {
    let (old, new) = (fixture(), with_best(fixture(), "day-2", 5));
    let mut whole = Frail::holding([FIXTURE; 2]);
    vault::store(&mut whole, new.clone()).unwrap();
    let length = whole.files().0[COPIES[0]].len();
    for cut in 0..2 * length {
        let mut disk = Frail::holding([FIXTURE; 2]);
        disk.fail_after(Some((cut, ErrorKind::Other)));
        assert_eq!(vault::store(&mut disk, new.clone()), Err(Trouble::WriteFailed));
        let opened = vault::open(&mut disk);
        assert_eq!((&opened.save, opened.trouble), (if cut < length { &old } else { &new }, None), "cut at {cut}");
    }
}

#[test]
fn with_either_copy_emptied_cut_or_flipped_anywhere_the_other_serves() {
    let newest = fixture();
    let cuts = (0..FIXTURE.len()).map(|length| FIXTURE[..length].to_vec());
    let flips = (0..FIXTURE.len() * 8).map(|bit| {
        let mut bytes = FIXTURE.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        bytes
    });
    for damaged in cuts.chain(flips) {
        for copies in [[&damaged, FIXTURE], [FIXTURE, &damaged]] {
            let opened = vault::open(&mut Frail::holding(copies));
            assert_eq!((&opened.save, opened.trouble), (&newest, Some(Trouble::Repaired)));
        }
    }
}

#[test]
fn the_player_is_told_of_damage_and_the_damaged_copy_is_set_aside() {
    let disk = Frail::holding([b"rubbish", FIXTURE]);
    let state = disk.player().state();
    assert!(state.stars["day-1"] == 3 && state.notice.unwrap().contains("damaged"));
    assert_eq!(disk.files().0["roundup-a.save.damaged-1"], b"rubbish");
    assert_eq!(disk.player().state().notice, None);
}

#[test]
fn with_both_copies_damaged_the_game_starts_afresh_and_keeps_them() {
    let broken_json = resealed(|sealed| sealed.replace("\"levels\":[", "\"levelz\":}"));
    let disk = Frail::holding([b"", &broken_json]);
    let mut player = disk.player();
    assert!(player.state().notice.unwrap().contains("set aside"));
    player.run("tap Play").catch_something();
    assert_eq!(disk.files().0["roundup-b.save.damaged-1"], broken_json);
}

#[test]
fn a_save_from_a_newer_version_is_kept_untouched() {
    let newer = resealed(|sealed| sealed.replacen("ROUNDUP 1", "ROUNDUP 999", 1));
    let disk = Frail::holding([&newer, &newer]);
    let (before, mut player) = (disk.files(), disk.player());
    assert!(player.state().notice.unwrap().contains("newer version"));
    player.run("tap Play").catch_something().run("suspend");
    assert_eq!(disk.files(), before);
}

#[test]
fn a_full_or_read_only_disk_leaves_the_game_playable_and_saving_recovers() {
    for (error, words) in [(ErrorKind::StorageFull, "disk is full"), (ErrorKind::ReadOnlyFilesystem, "read-only")] {
        let disk = Frail::default();
        disk.fail_after(Some((10, error)));
        let mut player = disk.player();
        assert!(player.run("tap Play").state().notice.unwrap().contains(words));
        player.run("tap Pause\ntap OK\ntap Resume");
        assert_eq!(player.catch_something().run("wait 8000").state().notice, None, "it is said once");
        disk.fail_after(None);
        let score = player.run("suspend").score();
        assert_eq!(disk.player().score(), score);
    }
}

#[test]
fn a_save_folder_that_cannot_be_made_leaves_the_game_playable() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut player = Player::with_save_in(&file.path().join("saves"), "tap Play");
    assert!(player.catch_something().state().notice.unwrap().contains("not being saved"));
}

#[test]
fn two_copies_of_the_game_saving_at_once_lose_neither_ones_stars() {
    let folder = tempfile::tempdir().unwrap();
    let play = |path: &Path, level: &str| {
        for best in 1..=25 {
            vault::store(&mut Folder(path.to_owned()), with_best(Save::default(), level, best)).unwrap();
            assert_eq!(vault::open(&mut Folder(path.to_owned())).trouble, None);
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(|| play(folder.path(), "day-1"));
        play(folder.path(), "day-2");
    });
    let save = vault::open(&mut Folder(folder.path().to_owned())).save;
    assert_eq!(["day-1", "day-2"].map(|level| save.level(level).unwrap().best), [25, 25]);
}
