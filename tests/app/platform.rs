//! The game on a platform that has no thread, file or clock, as a browser's would be.

use crate::player::centre_of;
use glam::Vec2;
use std::cell::RefCell;
use std::io;
use std::rc::Rc;
use std::time::Duration;
use sundown_roundup::app::{App, Launch};
use sundown_roundup::date::Date;
use sundown_roundup::input::{Event, Input, Phase, Timed, Touch, Viewport};
use sundown_roundup::paint::software::Texture;
use sundown_roundup::platform::{Clipboard, Exports, Live, Picked, Picker, SaveStore, Services, Speaker, WallClock};
use sundown_roundup::save::{MemoryDisk, Opened, Save, Stamp, Trouble, Vault, vault};
use sundown_roundup::sound::{Ambience, Cue};

#[derive(Clone, Default)]
struct Page(Rc<RefCell<Seen>>);

#[derive(Default)]
struct Seen {
    storage: MemoryDisk,
    vault: Vault,
    is_full: bool,
    outcome: Option<Result<Save, Trouble>>,
    downloads: Vec<String>,
    files: Vec<Vec<u8>>,
    /// What the player chooses when asked for a file. With none, they cancel.
    choice: Option<Result<Vec<u8>, String>>,
    picked: Option<Picked>,
    cues: Vec<Cue>,
    is_audible: bool,
    today: Option<Date>,
    /// What has been copied, unless the page has no clipboard.
    clipboard: Option<String>,
}

impl SaveStore for Page {
    fn open(&mut self) -> Opened {
        let seen = &mut *self.0.borrow_mut();
        seen.vault.open(&mut seen.storage)
    }

    fn store(&mut self, save: Save) {
        let seen = &mut *self.0.borrow_mut();
        seen.outcome =
            Some(if seen.is_full { Err(Trouble::DiskFull) } else { seen.vault.store(&mut seen.storage, save) });
    }

    fn outcome(&mut self) -> Option<Result<Save, Trouble>> {
        self.0.borrow_mut().outcome.take()
    }

    fn finish(&mut self) -> Option<Result<Save, Trouble>> {
        SaveStore::outcome(self)
    }
}

impl Exports for Page {
    fn export(&mut self, script: &str) -> io::Result<String> {
        self.0.borrow_mut().downloads.push(script.to_owned());
        Ok("your downloads".to_owned())
    }
}

impl Picker for Page {
    fn give(&mut self, name: &str, bytes: Vec<u8>) {
        let mut seen = self.0.borrow_mut();
        seen.files.push(bytes);
        seen.picked = Some(Picked::Given(Ok(name.to_owned())));
    }

    fn ask(&mut self, _: usize) {
        let mut seen = self.0.borrow_mut();
        seen.picked = seen.choice.take().map(Picked::Taken);
    }

    fn outcome(&mut self) -> Option<Picked> {
        self.0.borrow_mut().picked.take()
    }
}

impl Speaker for Page {
    fn frame(&mut self, cues: &[Cue], ambience: Ambience) {
        let mut seen = self.0.borrow_mut();
        seen.cues.extend(cues);
        seen.is_audible = ambience.is_audible();
    }
}

impl WallClock for Page {
    fn today(&mut self) -> Option<Date> {
        self.0.borrow().today
    }
}

impl Clipboard for Page {
    fn copy(&mut self, text: &str) -> Option<bool> {
        Some(self.0.borrow_mut().clipboard.as_mut().map(|clipboard| text.clone_into(clipboard)).is_some())
    }
}

thread_local!(static DEVICE_LANGUAGES: RefCell<Vec<String>> = RefCell::default());

impl Page {
    /// Launches the game, and presses these controls in turn.
    fn play(&self, controls: &[&'static str]) -> Live {
        let [store, exports, picker, speaker, wall_clock, clipboard] = [0; 6].map(|_| Box::new(self.clone()));
        let services = Services {
            store,
            exports,
            picker,
            speaker,
            wall_clock,
            clipboard,
            recording: None,
            can_quit: false,
            model: "Made-up 1".into(),
            languages: || DEVICE_LANGUAGES.with_borrow(Vec::clone),
        };
        let mut live = Live::new(services, Viewport::default());
        send(&mut live, Event::Resume);
        controls.iter().for_each(|&id| send(&mut live, Event::Activate(id)));
        live
    }
}

/// Sends one event, and runs frames until the screen has settled.
fn send(live: &mut Live, event: Event) {
    let _ = live.frame(Duration::ZERO, Viewport::default(), &[Timed { after: Duration::ZERO, event }]);
    while live.app.settling().is_some() {
        let _ = live.frame(Duration::from_millis(50), Viewport::default(), &[]);
    }
}

#[test]
fn it_is_heard_saves_and_comes_back_to_its_round() {
    let page = Page::default();
    let mut live = page.play(&["play"]);
    assert!(page.0.borrow().is_audible && page.0.borrow().cues.contains(&Cue::Press));
    let _ = live.frame(Duration::from_millis(200), Viewport::default(), &[]);
    send(&mut live, Event::Suspend);
    assert!(!page.0.borrow().is_audible);
    let (left, found) = (live.app.report(), page.play(&[]).app.report());
    assert_eq!((found.screen, found.round), ("pause", left.round));
}

#[test]
fn the_touch_tests_report_and_recording_leave_by_the_picker() {
    let page = Page::default();
    let notice = page.play(&["touch-test", "check", "report", "export-report", "export-recording"]).app.report().notice;
    let files: Vec<String> =
        page.0.borrow().files.iter().map(|file| String::from_utf8(file.clone()).unwrap()).collect();
    assert_eq!(
        (notice.as_deref(), &files[0]),
        (Some("Exported as touches.txt"), &crate::touch_test::report_of(&files[1]))
    );
    assert!(files[0].contains("Made-up 1"));
}

#[test]
fn the_player_is_told_where_a_recording_went_and_when_storage_is_full() {
    let page = Page::default();
    let notice = page.play(&["touch-test", "record", "record"]).app.report().notice;
    assert_eq!(notice.unwrap(), "Recorded to your downloads");
    assert!(page.0.borrow().downloads[0].contains("open touch-test"));
    page.0.borrow_mut().is_full = true;
    assert!(page.play(&["play"]).app.report().notice.unwrap().contains("is full"));
}

#[test]
fn the_date_is_read_at_launch_at_midnight_and_on_waking_and_a_clock_off_the_calendar_changes_nothing() {
    let (page, date) = (Page::default(), |day| Date::new(2031, 5, day));
    let chosen = |live: &mut Live| {
        let _ = live.frame(Duration::from_millis(20), Viewport::default(), &[]);
        live.app.report().controls.into_iter().find(|control| control.id == "date").unwrap().label
    };
    let wait =
        |live: &mut Live| (0..4).for_each(|_| _ = live.frame(Duration::from_millis(250), Viewport::default(), &[]));
    page.0.borrow_mut().today = date(7);
    let mut live = page.play(&["map", "more-games", "daily"]);
    assert_eq!(chosen(&mut live), "7 May");
    for today in [date(8), None] {
        page.0.borrow_mut().today = today;
        wait(&mut live);
        assert_eq!(chosen(&mut live), "8 May");
    }
    send(&mut live, Event::Suspend);
    page.0.borrow_mut().today = date(20);
    send(&mut live, Event::Resume);
    assert_eq!(chosen(&mut live), "20 May");
}

#[test]
fn a_line_goes_to_the_clipboard_or_else_is_shown() {
    const LINE: &str = "Sundown Roundup 2027-01-15: 4,250 points, 2/3 stars";
    let page = Page::default();
    let stamps = [(Date::default(), Stamp { stars: [true, false, true], best: 4250 })].into();
    vault::store(&mut page.0.borrow_mut().storage, Save { stamps, ..Save::default() }).unwrap();
    let mut live = page.play(&["map", "more-games", "daily", "copy"]);
    let is_confirmed = |live: &mut Live| live.app.text_capture().lines.iter().any(|line| line.words == "Copied!");
    assert!(live.app.report().notice.unwrap().ends_with(LINE) && !is_confirmed(&mut live));

    page.0.borrow_mut().clipboard = Some(String::new());
    let mut live = page.play(&["map", "more-games", "daily", "copy"]);
    assert!(live.app.report().notice.is_none() && is_confirmed(&mut live));
    assert_eq!(page.0.borrow().clipboard.as_deref(), Some(LINE));
}

#[test]
fn the_player_is_told_where_a_crash_report_is() {
    let mut live = Page::default().play(&[]);
    live.app.tell_of_crash("Files/Roundup/crash-report.txt");
    assert!(live.app.report().notice.unwrap().ends_with("report in Files/Roundup/crash-report.txt"));
}

#[test]
fn a_tall_notice_takes_the_taps_on_every_button_that_it_hides() {
    let mut hidden = 0;
    for label in ["Map", "Retry"] {
        let mut live = Page::default().play(&["play", "pause"]);
        live.app.tell_of_crash(&"a/long/way/down/".repeat(12));
        (0..10).for_each(|_| drop(live.frame(Duration::from_millis(50), Viewport::default(), &[])));
        let buttons = live.app.report().buttons;
        let [button, notice] = [label, "OK"].map(|label| buttons.iter().find(|it| it.label == label).unwrap().rect);
        let at = centre_of(button);
        hidden += usize::from((notice[1] + 68.0..notice[1] + notice[3]).contains(&at.y));
        [Phase::Down, Phase::Up]
            .into_iter()
            .for_each(|phase| send(&mut live, Event::from(Touch { finger: 0, phase, at })));
        let report = live.app.report();
        assert_eq!((report.screen, report.notice), ("pause", None));
    }
    assert_eq!(hidden, 2, "both lie under the notice's later lines");
}

#[test]
fn only_play_and_the_touch_test_claim_the_edges_of_the_screen() {
    let is_in_play = |controls| Page::default().play(controls).app.is_in_play();
    assert_eq!([&[][..], &["play"], &["play", "pause"], &["touch-test"]].map(is_in_play), [false, true, false, true]);
}

#[test]
fn the_loading_screen_needs_no_texel_that_its_first_picture_did_not() {
    for scale in [1.0, 3.0] {
        let viewport = Viewport { scale, size: Vec2::new(130.0, 230.0), ..Viewport::default() };
        let mut app = App::new(Launch { viewport, ..Launch::default() });
        let atlas = app.picture().1;
        let (mut frames, glyphs, mut first, mut latest) =
            (0, atlas.glyphs_made(), Texture::new(atlas), Texture::new(atlas));
        first.load(atlas);
        while app.is_loading() {
            let (picture, atlas) = app.picture();
            latest.load(atlas);
            assert_eq!(atlas.glyphs_made(), glyphs);
            assert!(frames % 4 > 0 || first.render(picture).pixels == latest.render(picture).pixels, "frame {frames}");
            let _ = app.frame(&Input { elapsed: Duration::from_millis(16), viewport, events: &[] });
            frames += 1;
        }
        assert!(frames > 10);
    }
}

#[test]
fn a_save_goes_through_the_pickers_from_one_device_to_another() {
    let (old, new) = (Page::default(), Page::default());
    let veteran = std::fs::read("tests/fixtures/version-1/day-24.save").unwrap();
    old.0.borrow_mut().storage.0.insert(vault::COPIES[0].into(), veteran);
    let there = old.play(&["settings", "export-save"]).app.report();
    assert_eq!(there.notice.unwrap(), "Your save is exported as sundown-roundup.save");

    assert_eq!(new.play(&["settings", "import-save"]).app.report().notice, None, "a cancelled dialog says nothing");
    new.0.borrow_mut().choice = old.0.borrow_mut().files.pop().map(Ok);
    send(&mut new.play(&["settings", "import-save"]), Event::FocusLost);
    assert!(!there.stars.is_empty());
    assert_eq!(new.play(&[]).app.report().stars, there.stars);
}

#[test]
fn it_follows_the_device_s_languages_until_the_player_chooses_one() {
    let set = |tags: &[&str]| DEVICE_LANGUAGES.set(tags.iter().map(ToString::to_string).collect());
    let come_back = |live: &mut Live| {
        [Event::Suspend, Event::Resume].into_iter().for_each(|event| send(live, event));
        live.app.language().tag()
    };
    let page = Page::default();
    set(&["tlh-AQ", "pt-PT", "en-US"]);
    let mut live = page.play(&["settings", "language"]);
    assert_eq!(live.app.language().tag(), "pt-BR");
    set(&["tlh-AQ"]);
    assert_eq!(come_back(&mut live), "en");

    send(&mut live, Event::Activate("ja"));
    set(&["de-AT"]);
    assert_eq!(come_back(&mut live), "ja");
    let mut live = page.play(&["settings", "language"]);
    assert_eq!(live.app.language().tag(), "ja");
    send(&mut live, Event::Activate("automatic"));
    assert_eq!(live.app.language().tag(), "de");
}
