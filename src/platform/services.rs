//! What a platform does for the game, besides input and a picture.

use crate::date::Date;
use crate::language::Language;
use crate::save::{Opened, Save, Trouble};
use crate::sound::{Ambience, Cue};
use std::io::{self, Write};

pub struct Services {
    pub store: Box<dyn SaveStore>,
    pub exports: Box<dyn Exports>,
    pub picker: Box<dyn Picker>,
    pub speaker: Box<dyn Speaker>,
    pub wall_clock: Box<dyn WallClock>,
    pub clipboard: Box<dyn Clipboard>,
    /// Where to write everything that the player does, as a script.
    pub recording: Option<Box<dyn Write>>,
    /// Whether the game has a Quit button.
    pub can_quit: bool,
    /// The device's make, model and system, for the touch test's report. It names no person and no one unit.
    pub model: String,
    /// Returns the tags of the languages that the device's owner reads, their favourite first.
    pub languages: fn() -> Vec<String>,
}

/// Where the save is kept. `save::vault` does the reading and writing, on any `Disk`.
pub trait SaveStore {
    /// Reads the save. It is called once, before any write.
    fn open(&mut self) -> Opened;

    /// Starts a write. It must not keep a frame waiting.
    fn store(&mut self, save: Save);

    /// Returns how a write went, if one has ended since the last call. One that worked gives what was written.
    fn outcome(&mut self) -> Option<Result<Save, Trouble>>;

    /// Waits for every write, because there may be no further frame. Returns how the last one went.
    fn finish(&mut self) -> Option<Result<Save, Trouble>>;
}

/// Where recordings go that the player asked for.
pub trait Exports {
    /// Puts a touch script where the player can get at it, and returns the words that say where.
    fn export(&mut self, script: &str) -> io::Result<String>;
}

/// The system's own dialogs for files.
pub trait Picker {
    /// Takes the language for the next dialog's title. Most systems word their dialogs themselves.
    fn set_language(&mut self, _language: Language) {}

    /// Lets the player choose where to keep these bytes, and suggests this name. It must not keep a frame waiting.
    fn give(&mut self, name: &str, bytes: Vec<u8>);

    /// Lets the player choose a file, of which no more than `most_bytes` are read. It must not keep a frame waiting.
    fn ask(&mut self, most_bytes: usize);

    /// Returns how a dialog ended, if one has since the last call. One that the player cancelled has no outcome.
    fn outcome(&mut self) -> Option<Picked>;
}

/// How a [`Picker`]'s dialog ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picked {
    /// Holds the name of the file that was written, or the cause of failure.
    Given(Result<String, String>),
    /// Holds the start of the file that was chosen, or the cause of failure.
    Taken(Result<Vec<u8>, String>),
}

/// Where the date comes from.
pub trait WallClock {
    /// Returns the date in the device's present time zone, or `None` if its clock is off the calendar.
    fn today(&mut self) -> Option<Date>;
}

pub trait Clipboard {
    /// Copies a line, and returns whether that worked. A platform that learns only later returns `None`, and then
    /// tells `App::copied` itself.
    fn copy(&mut self, text: &str) -> Option<bool>;
}

/// Where sound goes. `sound::Mixer` makes it, through any of kira's backends.
pub trait Speaker {
    /// Takes what one frame wants heard. It is also called for the frame that suspends the app, and must not wait.
    fn frame(&mut self, cues: &[Cue], ambience: Ambience);
}
