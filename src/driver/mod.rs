//! A platform with no window, whose player is a script. The lab, replays and tests all use it.

mod clock;
mod output;
mod playback;

pub use output::{FileKind, Output};
pub use playback::Playback;

use crate::app::{App, Launch};
use crate::content::Level;
use crate::date::Date;
use crate::input::{Event, Input, Timed, Viewport};
use crate::language::Language;
use crate::paint::software::{Image, Texture};
use crate::save::{Disk, MemoryDisk, Vault, vault};
use crate::screens::report::Report;
use crate::script::{Command, RecordedWith};
use crate::sound::{Ambience, Cue, Tape};
use clock::Clock;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

/// The most events that wait for a frame. A script may send any number with no `wait` between them.
const MAX_QUEUED_EVENTS: usize = 1 << 16;

/// What the last command is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Pending {
    Time(Duration),
    /// A screen that takes fingers, and that will stay until it is left.
    Settling,
    /// A screen that takes fingers, even if it is only a show.
    Opening,
}

type Listener = Box<dyn FnMut(&[Cue], Ambience)>;

pub struct Driver {
    app: App,
    disk: Box<dyn Disk>,
    vault: Vault,
    viewport: Viewport,
    /// Whether the game is launched with a Quit button.
    can_quit: bool,
    today: Date,
    language: Language,
    model: String,
    /// Whether every touch is measured, as the touch test would.
    measures: bool,
    clock: Clock,
    /// The script's time at the last frame, or `None` before the first.
    framed: Option<Duration>,
    /// The events for the next frame. Each one's `after` counts from the last frame.
    events: Vec<Timed>,
    pending: Option<Pending>,
    texture: Option<Texture>,
    first_level: Option<Level>,
    tape: Tape,
    listener: Option<Listener>,
}

impl Driver {
    pub fn new(mut disk: Box<dyn Disk>) -> Self {
        let mut vault = Vault::default();
        let app = App::new(Launch { opened: vault.open(disk.as_mut()), ..Launch::default() });
        Self {
            app,
            disk,
            vault,
            viewport: Viewport::default(),
            can_quit: false,
            today: Date::default(),
            language: Language::ENGLISH,
            model: String::new(),
            measures: false,
            clock: Clock::default(),
            framed: None,
            events: Vec::new(),
            pending: None,
            texture: None,
            first_level: None,
            tape: Tape::default(),
            listener: None,
        }
    }

    /// Starts the game as a new player, whose save lives in memory.
    pub fn in_memory() -> Self {
        Self::new(Box::new(MemoryDisk::default()))
    }

    /// Sets a listener, which is told the cues and the ambience of each frame as it happens.
    pub fn listen(&mut self, listener: impl FnMut(&[Cue], Ambience) + 'static) {
        self.listener = Some(Box::new(listener));
    }

    /// Relaunches the game, and makes loading lead straight to this level at every launch.
    pub fn begin_with(&mut self, level: Level) {
        self.first_level = Some(level);
        self.relaunch();
    }

    /// Has every touch measured from each launch on, for [`App::findings`].
    pub fn measure_every_touch(&mut self) {
        self.measures = true;
        self.app.measure_every_touch();
    }

    /// Runs a command to its end. An error gives the cause, in words for a person.
    pub fn run(&mut self, command: &Command) -> Result<Option<Report>, String> {
        let report = self.begin(command)?;
        self.pass(Duration::MAX);
        Ok(report)
    }

    /// Does what a command does at once. Any waiting is left for [`Driver::pass`].
    pub fn begin(&mut self, command: &Command) -> Result<Option<Report>, String> {
        match command {
            // The first release recorded whole games only on desktops. Their `save` line launches the game again.
            Command::Recorded(rules) => self.can_quit |= *rules == RecordedWith::FirstRelease,
            Command::Screen(viewport) => self.resize(*viewport),
            Command::Desktop => {
                self.can_quit = true;
                self.relaunch();
            }
            Command::Device(model) => {
                self.model.clone_from(model);
                self.app.set_model(model);
            }
            Command::Date(today) => self.set_date(*today),
            Command::Language(tag) => self.set_language(tag),
            Command::Rate(rate) => self.clock.set_rate(*rate),
            Command::Event(event) => self.send(event.clone()),
            Command::Key(key) => {
                self.send(Event::KeyDown(*key));
                self.send(Event::KeyUp(*key));
            }
            Command::Wait(time) => self.pending = Some(Pending::Time(*time)),
            Command::Settle => self.pending = Some(Pending::Settling),
            Command::Tap(label) => self.tap(label).map_err(|cause| format!("tap: {cause}"))?,
            Command::Relaunch => self.relaunch(),
            Command::Save(save) => {
                self.disk = Box::new(MemoryDisk::default());
                vault::store(self.disk.as_mut(), (**save).clone()).map_err(|trouble| format!("save: {trouble:?}"))?;
                self.relaunch();
            }
            Command::Import(save) => self.app().import(save),
            Command::Open(name) => self.open(name).map_err(|cause| format!("open: {cause}"))?,
            Command::Place(species, at) => {
                self.app().place(*species, *at).map_err(|cause| format!("place: {cause}"))?
            }
            Command::State => return Ok(Some(self.app().report())),
            Command::Picture(path) => {
                let written = Output::new(path, FileKind::Png)
                    .and_then(|output| output.write(|file| file.write_all(&self.image().to_png()?)));
                written.map_err(|error| format!("picture: cannot write {}: {error}", path.display()))?;
            }
            Command::Sound(path) => {
                self.app();
                let written =
                    Output::new(path, FileKind::Wav).and_then(|output| output.write(|file| self.tape.write_wav(file)));
                written.map_err(|error| format!("sound: cannot write {}: {error}", path.display()))?;
            }
        }
        Ok(None)
    }

    /// Spends up to `time` on what the last command is waiting for, and returns what is left over.
    pub fn pass(&mut self, mut time: Duration) -> Duration {
        while let Some(wanted) = self.wanted().filter(|_| !time.is_zero()) {
            let before = self.clock.now;
            if self.clock.advance(wanted.min(time)) {
                self.frame(self.clock.now);
            }
            time -= self.clock.now - before;
            if let Some(Pending::Time(left)) = &mut self.pending {
                *left -= self.clock.now - before;
            }
        }
        time
    }

    /// Whether the last command has yet to end.
    pub fn is_waiting(&self) -> bool {
        self.pending.is_some()
    }

    /// Returns the app, brought up to the script's present time. Since the app applies events by their own time, this
    /// extra frame changes no outcome.
    pub fn app(&mut self) -> &mut App {
        // Loading advances by frames, so while it lasts the extra frame must have no length.
        self.frame(if self.app.is_loading() { self.framed.unwrap_or_default() } else { self.clock.now });
        &mut self.app
    }

    /// Renders what is on screen.
    pub fn image(&mut self) -> Image {
        self.app();
        let (picture, atlas) = self.app.picture();
        let texture = self.texture.get_or_insert_with(|| Texture::new(atlas));
        texture.load(atlas);
        texture.render(picture)
    }

    /// Returns how much more time the last command can use before it must be looked at again, or `None`
    /// once it has ended.
    fn wanted(&mut self) -> Option<Duration> {
        let wanted = match self.pending? {
            Pending::Time(left) => Some(left).filter(|left| !left.is_zero()),
            // Stopping on the very step that ends it makes `settle` the same at any frame rate.
            Pending::Settling => self.app().settling_or_showing().map(|time| self.until_next_look(time)),
            Pending::Opening => self.app().settling().map(|time| self.until_next_look(time)),
        };
        self.pending = self.pending.filter(|_| wanted.is_some());
        wanted
    }

    /// Loading goes on by frames, and all else by steps.
    fn until_next_look(&self, until_step: Duration) -> Duration {
        if self.app.is_loading() { self.clock.until_frame() } else { until_step }
    }

    fn frame(&mut self, now: Duration) {
        let elapsed = now - self.framed.unwrap_or_default();
        let requests = self.app.frame(&Input { elapsed, viewport: self.viewport, events: &self.events });
        self.framed = Some(now);
        self.events.clear();
        self.tape.frame(elapsed, &requests.cues, requests.ambience);
        if let Some(listener) = &mut self.listener {
            listener(&requests.cues, requests.ambience);
        }
        if let Some(save) = requests.store {
            self.app.stored(self.vault.store(self.disk.as_mut(), save));
        }
        // A script leaves the real clipboard alone, and `state` tells what would be on it.
        if requests.copy.is_some() {
            self.app.copied(true);
        }
    }

    fn send(&mut self, event: Event) {
        let is_suspend = event == Event::Suspend;
        self.events.push(Timed { after: self.clock.now - self.framed.unwrap_or_default(), event });
        if is_suspend || self.events.len() >= MAX_QUEUED_EVENTS {
            self.app();
        }
    }

    fn wait_for(&mut self, pending: Pending) {
        self.pending = Some(pending);
        self.pass(Duration::MAX);
    }

    /// Returns whether the app has seen a frame, or has an event waiting for one.
    fn has_begun(&self) -> bool {
        self.framed.is_some() || !self.events.is_empty()
    }

    fn resize(&mut self, viewport: Viewport) {
        if self.has_begun() {
            self.app();
            self.viewport = viewport;
        } else {
            // The app has yet to see a frame, so it starts on this screen and makes its art for it.
            self.viewport = viewport;
            self.relaunch();
        }
    }

    /// Brings the app up to the present. One that has not begun gets no frame, so a `screen` can still be its first.
    fn catch_up(&mut self) {
        if self.has_begun() {
            self.app();
        }
    }

    fn set_date(&mut self, today: Date) {
        self.catch_up();
        self.today = today;
        self.app.set_date(today);
    }

    fn set_language(&mut self, tag: &str) {
        self.catch_up();
        let is_pseudo = tag.eq_ignore_ascii_case(Language::PSEUDO.tag());
        self.language = if is_pseudo { Language::PSEUDO } else { Language::nearest([tag]).unwrap_or_default() };
        self.app.speak(self.language);
    }

    /// Kills the app and launches it again. Whatever it had not yet been handed, or had not yet saved, is lost.
    fn relaunch(&mut self) {
        let Self { viewport, can_quit, today, language, .. } = *self;
        let (opened, model) = (self.vault.open(self.disk.as_mut()), self.model.clone());
        self.app = App::new(Launch { viewport, opened, can_quit, today, language, records: false, model });
        if self.measures {
            self.app.measure_every_touch();
        }
        if let Some(level) = &self.first_level {
            self.app.begin_with(level.clone());
        }
        self.clock = self.clock.rewound();
        (self.framed, self.texture) = (None, None);
        self.events.clear();
    }

    fn open(&mut self, name: &str) -> Result<(), String> {
        self.send(Event::Resume);
        self.wait_for(Pending::Opening);
        if !self.app.open(name) {
            let path = Path::new(name);
            if !name.contains(['.', '/', '\\']) && !path.is_file() {
                return Err(format!("there is no screen, level or file `{name}`"));
            }
            self.app.open_level(Level::from_file(path).map_err(|fault| fault.to_string())?);
        }
        self.clock.restart();
        self.pending = Some(Pending::Opening);
        Ok(())
    }

    fn tap(&mut self, label: &str) -> Result<(), String> {
        self.wait_for(Pending::Opening);
        // A button that a show does not have may be on the screen that it leads to.
        let mut report = self.app.report_undrawn();
        if report.button_labelled(label).is_none() {
            self.wait_for(Pending::Settling);
            report = self.app.report_undrawn();
        }
        let Some(id) = report.button_labelled(label) else {
            let labels: Vec<&str> = report.buttons.iter().map(|button| button.label.as_str()).collect();
            return Err(format!("the {} screen has no button `{label}`; it has: {}", report.screen, labels.join(", ")));
        };
        self.send(Event::Activate(id));
        self.pending = Some(Pending::Settling);
        Ok(())
    }
}
