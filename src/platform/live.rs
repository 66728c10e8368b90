//! The game as a person plays it: real time, a real save, a speaker, and perhaps a recording.

use super::audio::Speaker;
use super::folder::Folder;
use super::save_writer::SaveWriter;
use crate::app::{App, Launch, Requests};
use crate::input::{Input, Timed, Viewport};
use crate::save::vault;
use crate::sound::{Ambience, kit};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Live {
    pub app: App,
    /// A desktop game runs on behind other windows, but in silence.
    pub is_behind: bool,
    speaker: Speaker,
    save_writer: SaveWriter,
    recording: Option<File>,
    /// Where the touch-test screen's recordings go: somewhere that the player can reach.
    exports: PathBuf,
}

impl Live {
    pub fn new(
        mut folder: Folder,
        exports: PathBuf,
        viewport: Viewport,
        can_quit: bool,
        speaker: Speaker,
        recording: Option<File>,
    ) -> Self {
        let launch = Launch { viewport, opened: vault::open(&mut folder), can_quit, records: recording.is_some() };
        Self {
            app: App::new(launch),
            is_behind: false,
            speaker,
            save_writer: SaveWriter::new(folder),
            recording,
            exports,
        }
    }

    /// Runs a frame and sees to sound and the disk. What is returned is for the shell: haptics and quitting.
    /// A frame that leaves the app suspended returns only once the save is written.
    pub fn frame(&mut self, elapsed: Duration, viewport: Viewport, events: &[Timed]) -> Requests {
        let mut requests = self.app.frame(&Input { elapsed, viewport, events });
        kit().make_first(self.app.sounds_made());
        // Before the save, which may be slow and may be the last thing that the process does.
        let is_foreground = requests.ambience.is_foreground && !self.is_behind;
        self.speaker.frame(&requests.cues, Ambience { is_foreground, ..requests.ambience });
        if let Some(save) = requests.store.take() {
            self.save_writer.store(save);
        }
        if let Some(outcome) =
            if self.app.is_suspended() { self.save_writer.finish() } else { self.save_writer.outcome() }
        {
            self.app.stored(outcome);
        }
        self.record(&requests.recorded);
        if let Some(script) = requests.export.take() {
            self.app.exported(export(&self.exports, &script).map_err(|error| error.to_string()));
        }
        requests
    }

    pub fn finish_recording(&mut self) {
        let last_lines = self.app.finish_recording();
        self.record(&last_lines);
    }

    fn record(&mut self, lines: &str) {
        if let Some(Err(error)) = self.recording.as_mut().map(|file| file.write_all(lines.as_bytes())) {
            eprintln!("roundup: the recording stops here: {error}");
            self.recording = None;
        }
    }
}

/// Writes a recording under the first name that is free, and returns where it is.
fn export(folder: &Path, script: &str) -> io::Result<String> {
    fs::create_dir_all(folder)?;
    for path in (1..10_000).map(|number| folder.join(format!("touches-{number}.txt"))) {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => return file?.write_all(script.as_bytes()).map(|()| path.display().to_string()),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
