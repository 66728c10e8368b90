//! A player for tests: script lines in, reports out, and the shapes that fingers draw.

use glam::{Vec2, vec2};
use std::cell::RefCell;
use std::f32::consts::TAU;
use std::path::Path;
use std::process::Command as Program;
use std::rc::Rc;
use std::sync::Arc;
use sundown_roundup::content::{Level, content};
use sundown_roundup::dice::Dice;
use sundown_roundup::driver::Driver;
use sundown_roundup::geometry::Rect;
pub use sundown_roundup::geometry::polygon::middle;
use sundown_roundup::input::{Event, Phase, Touch};
use sundown_roundup::lasso::{Pasture, Progress, Round, Tally, steps};
use sundown_roundup::paint::Sprite;
use sundown_roundup::platform::Folder;
use sundown_roundup::save::{RoundRecord, Save, Unfinished, transfer};
use sundown_roundup::screens::report::{ControlReport, Report, RoundReport};
use sundown_roundup::script::Command;
use sundown_roundup::sound::Cue;

pub struct Player(pub Driver);

// Tests of rules play these levels of their own, so that the campaign can change freely. Cargo runs them from the root.
pub const FIRST_LESSON: &str = "tests/fixtures/levels/first-lesson.ron";
pub const TWO_KINDS: &str = "tests/fixtures/levels/two-kinds.ron";
pub const BIG_HERDS: &str = "tests/fixtures/levels/big-herds.ron";
pub const ARMADILLOS: &str = "tests/fixtures/levels/armadillos.ron";
pub const EVERYBODY: &str = "tests/fixtures/levels/everybody.ron";
pub const SHORT: &str = "tests/fixtures/levels/short.ron";

pub const SEASONS: [&str; 4] = ["Spring", "Summer", "Autumn", "Winter"];

/// Where `two_herds` stands three zebras and three flamingos, and a radius that rings either.
pub const ZEBRAS: Vec2 = vec2(195.0, 300.0);
pub const FLAMINGOS: Vec2 = vec2(195.0, 520.0);
pub const ROUND_A_HERD: f32 = 70.0;

impl Player {
    pub fn new(script: &str) -> Self {
        let mut player = Self(Driver::in_memory());
        player.run(script);
        player
    }

    /// Opens a level or a screen, and goes on with a script.
    pub fn opening(name: &str, script: &str) -> Self {
        Self::new(&format!("open {name}\n{script}"))
    }

    pub fn with_save_in(folder: &Path, script: &str) -> Self {
        let mut player = Self(Driver::new(Box::new(Folder(folder.to_owned()))));
        player.run(script);
        player
    }

    pub fn two_herds() -> Self {
        let mut player = Self::new("");
        player.back_to_two_herds();
        player
    }

    pub fn back_to_two_herds(&mut self) -> &mut Self {
        self.run("open paddock").herd("zebra", 3, ZEBRAS).herd("flamingo", 3, FLAMINGOS)
    }

    pub fn run(&mut self, script: &str) -> &mut Self {
        for command in script.lines().filter_map(|line| Command::parse(line).unwrap()) {
            self.0.run(&command).unwrap();
        }
        self
    }

    /// Opens a level from a file with this text, which is then deleted.
    pub fn open_source(&mut self, source: &str) -> &mut Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.ron");
        std::fs::write(&path, source).unwrap();
        self.run(&format!("open {}", path.display()))
    }

    /// Starts again with this save, in memory.
    pub fn launch_with(&mut self, save: Save) -> &mut Self {
        self.0.run(&Command::Save(Box::new(save))).unwrap();
        self
    }

    pub fn import(&mut self, save: Save) -> &mut Self {
        self.0.run(&Command::Import(Box::new(save))).unwrap();
        self
    }

    /// Returns the save as it would be exported.
    pub fn whole_save(&mut self) -> Save {
        transfer::read(&self.0.app().save_to_export()).unwrap()
    }

    /// Returns a list that fills with every cue from now on.
    pub fn listening(&mut self) -> Rc<RefCell<Vec<Cue>>> {
        let heard = Rc::new(RefCell::new(Vec::new()));
        let log = heard.clone();
        self.0.listen(move |cues, _| log.borrow_mut().extend_from_slice(cues));
        heard
    }

    pub fn state(&mut self) -> Report {
        self.0.app().report()
    }

    pub fn screen(&mut self) -> &'static str {
        self.state().screen
    }

    pub fn round(&mut self) -> RoundReport {
        self.state().round.expect("a round is on screen")
    }

    pub fn score(&mut self) -> u32 {
        self.round().score
    }

    pub fn held(&mut self) -> usize {
        self.round().animals.iter().filter(|animal| animal.held).count()
    }

    pub fn labels(&mut self) -> Vec<String> {
        self.state().buttons.into_iter().map(|button| button.label).collect()
    }

    pub fn button(&mut self, label: &str) -> Vec2 {
        centre_of(self.state().buttons.iter().find(|button| button.label == label).unwrap().rect)
    }

    pub fn control(&mut self, id: &str) -> ControlReport {
        self.state().controls.into_iter().find(|control| control.id == id).unwrap_or_else(|| panic!("no {id}"))
    }

    pub fn shows(&mut self, art: impl Into<Sprite>) -> bool {
        self.0.app().is_drawing(art)
    }

    /// Whether the switch with this label is on.
    pub fn switch(&mut self, label: &str) -> Option<bool> {
        self.state().buttons.iter().find(|button| button.label == label)?.on
    }

    /// Each line of text on screen.
    pub fn words(&mut self) -> Vec<String> {
        self.0.app().text_capture().lines.into_iter().map(|line| line.words).collect()
    }

    pub fn herd(&mut self, species: &str, count: usize, centre: Vec2) -> &mut Self {
        for index in 0..count {
            let at = centre + Vec2::from_angle(index as f32 * TAU / count as f32) * if count > 1 { 22.0 } else { 0.0 };
            self.run(&format!("place {species} {} {}", at.x, at.y));
        }
        self
    }

    pub fn touch(&mut self, word: &str, finger: u64, at: Vec2) -> &mut Self {
        self.run(&format!("{word} {finger} {} {}", at.x, at.y))
    }

    /// Moves a finger that is down, a sample every 8 ms.
    pub fn drag(&mut self, finger: u64, path: &[Vec2]) -> &mut Self {
        for &at in path {
            self.run("wait 8").touch("move", finger, at);
        }
        self
    }

    /// Lands and draws, and stays down.
    pub fn draw(&mut self, finger: u64, path: &[Vec2]) -> &mut Self {
        self.touch("down", finger, path[0]).drag(finger, &path[1..])
    }

    /// Lands, draws and lifts.
    pub fn stroke(&mut self, path: &[Vec2]) -> &mut Self {
        self.draw(1, path).touch("up", 1, path[path.len() - 1])
    }

    /// Two fingers land together, draw side by side, and stay down.
    pub fn draw_both(&mut self, first: &[Vec2], second: &[Vec2]) -> &mut Self {
        self.touch("down", 1, first[0]).touch("down", 2, second[0]);
        for (&first, &second) in first.iter().zip(second) {
            self.drag(1, &[first]).touch("move", 2, second);
        }
        self
    }

    /// Rings the first animal on the field, and whoever stands near it.
    pub fn catch_something(&mut self) -> &mut Self {
        let (before, at) = (self.score(), self.round().animals[0].at);
        self.stroke(&circle(at, 45.0));
        assert!(self.score() > before);
        self
    }
}

pub fn rect([x, y, width, height]: [f32; 4]) -> Rect {
    Rect::new(x, y, width, height)
}

pub fn centre_of([x, y, width, height]: [f32; 4]) -> Vec2 {
    vec2(x + width / 2.0, y + height / 2.0)
}

/// Returns the species of every voice among some cues.
pub fn voices(cues: &[Cue]) -> Vec<&'static str> {
    let voice = |cue: &Cue| if let Cue::Voice { species, .. } = cue { Some(species.get().name.as_str()) } else { None };
    cues.iter().filter_map(voice).collect()
}

/// Returns the events of a finger that lands, follows a path and lifts.
pub fn stroke_events(finger: u64, path: &[Vec2]) -> impl Iterator<Item = Event> {
    let moves = path.iter().map(|&at| (Phase::Move, at));
    let touches = [(Phase::Down, path[0])].into_iter().chain(moves).chain([(Phase::Up, path[path.len() - 1])]);
    touches.map(move |(phase, at)| Event::from(Touch { finger, phase, at }))
}

/// Turns are clockwise from 3 o'clock.
pub fn arc(centre: Vec2, radius: f32, from: f32, to: f32) -> Vec<Vec2> {
    let samples = ((to - from).abs() * 40.0).ceil();
    let turn = |sample: usize| from + (to - from) * sample as f32 / samples;
    (0..=samples as usize).map(|sample| centre + Vec2::from_angle(turn(sample) * TAU) * radius).collect()
}

pub fn circle(centre: Vec2, radius: f32) -> Vec<Vec2> {
    arc(centre, radius, 0.0, 1.0)
}

pub fn line(from: Vec2, to: Vec2) -> Vec<Vec2> {
    (0..=12).map(|sample| from.lerp(to, sample as f32 / 12.0)).collect()
}

/// Runs the real `roundup-lab`, and returns its exit status, standard output and standard error.
pub fn lab(arguments: &[&str]) -> (i32, String, String) {
    let output = Program::new(env!("CARGO_BIN_EXE_roundup-lab")).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// Runs a job of the lab on a file with these contents. The file's path is replaced by `FILE` in its errors.
pub fn lab_on(job: &str, contents: impl AsRef<[u8]>) -> (i32, String, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    let path = file.path().to_str().unwrap();
    let (status, output, errors) = lab(&[job, path]);
    (status, output, errors.replace(path, "FILE"))
}

/// What the expert bot does on a level, and what it says of it.
pub fn bot_script(level: &str) -> (String, serde_json::Value) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bot.txt");
    let (status, outcome, errors) = lab(&["bot", level, "--script", path.to_str().unwrap()]);
    assert_eq!(status, 0, "{errors}");
    (std::fs::read_to_string(path).unwrap(), serde_json::from_str(&outcome).unwrap())
}

impl Player {
    /// In a day of its own, which has these fields. Those that every level needs have a default.
    pub fn in_level(fields: &str) -> Self {
        let needed = [
            ("name:", "\"Test\""),
            ("seed:", "3"),
            ("seconds:", "300"),
            ("quota:", "100"),
            ("star_score:", "200"),
            ("feat:", "Herd(3)"),
            ("wave_seconds:", "200"),
        ];
        let missing = needed.into_iter().filter(|(name, _)| !fields.split(' ').any(|word| word == *name));
        let defaults: String = missing.map(|(name, value)| format!("{name} {value}, ")).collect();
        let mut player = Self::new("");
        player.open_source(&format!("({defaults}{fields})"));
        player
    }

    /// Launches with this save.
    pub fn with_save(save: Save) -> Self {
        let mut player = Self::new("rate 20");
        player.launch_with(save);
        player
    }

    /// At the results of a campaign day that has just been passed, however that day is laid out.
    pub fn having_passed(day: usize) -> Self {
        let mut player = Self::with_save(about_to_pass(day));
        assert_eq!(player.run("tap Resume\nwait 10\nsettle").screen(), "results");
        player
    }

    /// Where each animal of a species is.
    pub fn places(&mut self, species: &str) -> Vec<Vec2> {
        self.round().animals.iter().filter(|animal| animal.species == species).map(|animal| animal.at).collect()
    }

    /// What the first of a species is seen to be doing.
    pub fn doing(&mut self, species: &str) -> Option<&'static str> {
        self.round().animals.iter().find(|animal| animal.species == species).unwrap().doing
    }

    /// Returns the milliseconds that it waited.
    pub fn wait_until(&mut self, is_so: impl Fn(&mut Self) -> bool) -> u32 {
        for waited in (0..40_000).step_by(20) {
            if is_so(self) {
                return waited;
            }
            self.run("wait 20");
        }
        panic!("it did not happen within 40 s");
    }

    /// A point of the field, in field units, on the screen of a phone held upright.
    pub fn on_field(&mut self, x: f32, y: f32) -> Vec2 {
        let [left, top, width, _] = self.round().field;
        vec2(left, top) + vec2(x, y) * width / 900.0
    }
}

/// A save in which the campaign day with this number has met its quota, and has one step left until sundown.
pub fn about_to_pass(day: usize) -> Save {
    about_to_meet_quota(content().days[day - 1].clone())
}

pub fn about_to_meet_quota(level: Arc<Level>) -> Save {
    let mut tally = Tally { score: level.goals.unwrap().quota().unwrap(), ..Tally::default() };
    tally.caught[0] = 1;
    let progress = Progress { clock: steps(level.seconds.unwrap()) - 1, ..Progress::default() };
    let round = Round::resumed(level, Dice::new(1), Pasture::default(), &[tally], progress);
    Save::from(Unfinished::Round(RoundRecord::of(&round, Vec::new())))
}

/// A circle that holds them all, with room to spare.
pub fn ring_round(places: &[Vec2]) -> Vec<Vec2> {
    circle(middle(places), places.iter().map(|at| at.distance(middle(places))).fold(0.0, f32::max) + 32.0)
}
