//! Recordings replay to the same game.

use crate::player::*;
use crate::touch_test::{made_up, report_of};
use glam::Vec2;
use std::time::Duration;
use sundown_roundup::app::{App, Launch};
use sundown_roundup::content::Level;
use sundown_roundup::dice::Dice;
use sundown_roundup::input::{Event, Input, Key, Timed, Viewport};
use sundown_roundup::save::{LevelRecord, Opened, Save};
use sundown_roundup::screens::Transfer;
use sundown_roundup::script::Command;

/// The app as a real device runs it, with frames of uneven length.
struct Device {
    app: App,
    viewport: Viewport,
    dice: Dice,
    recorded: String,
    exported: Option<String>,
}

impl Device {
    fn launched(launch: Launch) -> Self {
        let viewport = launch.viewport;
        let mut device =
            Self { app: App::new(launch), viewport, dice: Dice::new(3), recorded: String::new(), exported: None };
        device.idle(120);
        device
    }

    fn frame(&mut self, event: Option<Event>) {
        let elapsed =
            Duration::from_secs_f32(if self.dice.pick(90) == 0 { 0.7 } else { self.dice.between(0.004, 0.03) });
        let events = Vec::from_iter(event.map(|event| Timed { after: elapsed.mul_f32(self.dice.unit()), event }));
        let requests = self.app.frame(&Input { elapsed, viewport: self.viewport, events: &events });
        self.recorded += &requests.recorded;
        self.exported = requests.export.or(self.exported.take());
    }

    fn idle(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.frame(None));
    }

    fn stroke(&mut self, path: &[Vec2]) {
        stroke_events(77, path).for_each(|event| self.frame(Some(event)));
    }

    fn tap(&mut self, label: &str) {
        let [x, y, ..] = self.app.report().buttons.iter().find(|button| button.label == label).unwrap().rect;
        self.stroke(&[Vec2::new(x, y) + 24.0]);
        self.idle(90);
    }
}

#[test]
fn a_recording_carries_its_screen_and_save_and_replays_to_the_same_state() {
    let levels = vec![LevelRecord { level: "day-1".into(), stars: [true, false, true], best: 700 }];
    let mut device = Device::launched(Launch {
        language: Default::default(),
        model: "Made-up \"#1\"".into(),
        today: Default::default(),
        viewport: Viewport { size: Vec2::new(411.43, 914.29), scale: 2.625, insets: [24.0, 0.0, 48.0, 0.0] },
        opened: Opened { save: Save { levels, ..Save::default() }, ..Opened::default() },
        records: true,
        can_quit: true,
    });
    device.tap("Continue");
    for interruption in [Event::KeyDown(Key::Escape), Event::FocusLost, Event::Suspend] {
        while device.app.report().round.unwrap().animals.is_empty() {
            device.idle(1);
        }
        let at = device.app.report().round.unwrap().animals[0].at;
        device.stroke(&circle(at, 60.0));
        device.frame(Some(interruption));
        device.viewport.size = Vec2::new(device.viewport.size.y, device.viewport.size.x);
        device.idle(20);
        device.frame(Some(Event::Resume));
        device.tap("Resume");
    }
    let script = device.recorded.clone() + &device.app.finish_recording();
    let (played, folder) = (device.app.report(), tempfile::tempdir().unwrap());
    assert!(played.round.as_ref().unwrap().score > 0);
    assert_eq!(Player::with_save_in(folder.path(), &script).state(), played);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0, "the player's own save is left alone");
}

#[test]
fn a_desktops_recording_finds_the_album_beside_the_quit_button() {
    let mut device = Device::launched(Launch { records: true, can_quit: true, ..Launch::default() });
    device.tap("Album");
    assert_eq!(Player::new(&(device.recorded + &device.app.finish_recording())).screen(), "album");
}

#[test]
fn a_recording_replays_through_odd_windows_and_a_treat_with_no_position() {
    let mut device = Device::launched(Launch { records: true, ..Launch::default() });
    device.tap("Play");
    for (side, scale, inset) in [(0.5, 2.0, 0.0), (900.0, 10.0, 0.0), (20_000.0, 1.0, 0.0), (40.0, 3.0, 30.0)] {
        device.viewport = Viewport { size: Vec2::splat(side), scale, insets: [inset; 4] };
        device.idle(5);
    }
    device.viewport = Viewport::default();
    device.frame(Some(Event::Treat(Vec2::NAN)));
    let at = device.app.report().round.unwrap().animals[0].at;
    device.stroke(&circle(at, 60.0));
    device.idle(30);
    let (played, script) = (device.app.report().round.unwrap(), device.recorded + &device.app.finish_recording());
    assert!(played.score > 0 && script.contains("screen 0.5 0.5 2 "));
    assert_eq!(Player::new(&script).round(), played);
}

#[test]
fn the_touch_test_screen_exports_a_script_that_replays() {
    let mut device = Device::launched(Launch::default());
    for label in ["Touch test", "Check", "Skip", "Record"] {
        device.tap(label);
    }
    device.stroke(&[FLAMINGOS]);
    device.stroke(&circle(FLAMINGOS, 60.0));
    device.tap("Stop");
    let played = device.app.findings();
    assert_eq!(Vec::from_iter(played.check.iter().map(|step| step.result)), ["passed", "failed"]);
    assert_eq!(Player::new(&device.exported.unwrap()).findings(), played);
}

#[test]
fn the_lab_gives_the_exported_report_again_from_the_exported_recording_however_uneven_the_frames() {
    let mut save = Save::default();
    (save.settings.larger_text, save.settings.left_handed) = (true, true);
    let opened = Opened { save, ..Opened::default() };
    let mut device = Device::launched(Launch { model: "Fone\n\"#9\"".into(), opened, ..Launch::default() });
    ["Touch test", "Check"].into_iter().for_each(|label| device.tap(label));
    let mut screen = made_up::Device { dropout: 150.0..180.0, ..made_up::Device::default() };
    for step in 0..made_up::STEPS {
        let script = screen.sense(&made_up::right_gesture(step)) + made_up::after_gesture(step);
        for command in script.lines().filter_map(|line| Command::parse(line).unwrap()) {
            device.frame(if let Command::Event(event) = command { Some(event) } else { None });
        }
        device.idle(100);
    }
    device.viewport.size = Vec2::new(844.0, 390.0);
    device.idle(1);
    ["Report", "Export report"].into_iter().for_each(|label| device.tap(label));
    let (name, report) = device.app.file_to_give(Transfer::Report).unwrap();
    [Event::Suspend, Event::Resume].into_iter().for_each(|event| device.frame(Some(event)));
    device.tap("Export recording");
    let recording = String::from_utf8(device.app.file_to_give(Transfer::Recording).unwrap().1).unwrap();
    assert!(device.app.findings().check.len() > 6 && !recording.contains("save"));
    for rate in [7, 60, 1000] {
        let replayed = report_of(&format!("rate {rate}\n{recording}"));
        assert_eq!((name, replayed), ("touch-report.json", String::from_utf8(report.clone()).unwrap()));
    }
}

#[test]
fn a_players_own_level_starts_at_once_and_its_recording_replays_without_the_file() {
    let level = Level::from_source("./mine.ron", include_str!("../fixtures/levels/armadillos.ron")).unwrap();
    let mut app = App::new(Launch { records: true, ..Launch::default() });
    app.begin_with(level);
    let mut device = Device { app, ..Device::launched(Launch::default()) };
    device.idle(150);
    let armadillos: Vec<Vec2> = device.app.report().round.unwrap().animals.iter().map(|animal| animal.at).collect();
    device.stroke(&ring_round(&armadillos));
    let (played, script) = (device.app.report().round.unwrap(), device.recorded + &device.app.finish_recording());
    assert!(played.score > 0);
    assert_eq!(Player::new(&script).round(), played);
}
