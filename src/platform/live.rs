//! The game as a person plays it: real time, a real save, a speaker, and perhaps a recording.

use super::{Picked, Services};
use crate::app::{App, Launch, Requests};
use crate::input::{Event, Input, Timed, Viewport};
use crate::language::Language;
use crate::save;
use crate::screens::Transfer;
use crate::sound::{Ambience, kit};
use std::io::Write;
use std::time::Duration;

/// How often the date is looked at, to notice midnight, a new time zone or a clock that has been set.
const BETWEEN_DATES: Duration = Duration::from_secs(1);

pub struct Live {
    pub app: App,
    /// Whether another window or a phone call is in front. The game runs on behind either, but in silence.
    pub is_behind: bool,
    services: Services,
    since_date: Duration,
}

impl Live {
    pub fn new(mut services: Services, viewport: Viewport) -> Self {
        let (can_quit, records) = (services.can_quit, services.recording.is_some());
        let today = services.wall_clock.today().unwrap_or_default();
        let (opened, model) = (services.store.open(), services.model.clone());
        let language = device_language(&services);
        let app = App::new(Launch { viewport, opened, can_quit, today, language, records, model });
        Self { app, is_behind: false, services, since_date: Duration::ZERO }
    }

    /// Runs a frame and sees to sound and the save. What is returned is for the shell: haptics and quitting.
    /// A frame that leaves the app suspended returns only once the save is written.
    pub fn frame(&mut self, elapsed: Duration, viewport: Viewport, events: &[Timed]) -> Requests {
        let is_back = events.iter().any(|timed| timed.event == Event::Resume);
        self.see_to_date(elapsed, is_back);
        if is_back {
            self.app.set_device_language(device_language(&self.services));
        }
        let mut requests = self.app.frame(&Input { elapsed, viewport, events });
        kit().make_first(self.app.sounds_made());
        let Services { store, exports, speaker, .. } = &mut self.services;
        // Sound comes before the save, which may be slow and may be the last thing that the process does.
        let is_foreground = requests.ambience.is_foreground && !self.is_behind;
        speaker.frame(&requests.cues, Ambience { is_foreground, ..requests.ambience });
        if let Some(save) = requests.store.take() {
            store.store(save);
        }
        if let Some(outcome) = if self.app.is_suspended() { store.finish() } else { store.outcome() } {
            self.app.stored(outcome);
        }
        if let Some(script) = requests.export.take() {
            self.app.exported(exports.export(&script).map_err(|error| error.to_string()));
        }
        self.see_to_picker(requests.transfer.take());
        if let Some(has_worked) = requests.copy.take().and_then(|line| self.services.clipboard.copy(&line)) {
            self.app.copied(has_worked);
        }
        self.record(&requests.recorded);
        requests
    }

    fn see_to_date(&mut self, elapsed: Duration, is_back: bool) {
        self.since_date += elapsed;
        if self.since_date >= BETWEEN_DATES || is_back {
            self.since_date = Duration::ZERO;
            self.services.wall_clock.today().into_iter().for_each(|today| self.app.set_date(today));
        }
    }

    fn see_to_picker(&mut self, wanted: Option<Transfer>) {
        let picker = &mut self.services.picker;
        picker.set_language(self.app.language());
        match wanted.map(|wanted| self.app.file_to_give(wanted)) {
            Some(Some((name, bytes))) => picker.give(name, bytes),
            // One byte more than the limit shows that a file is past it.
            Some(None) => picker.ask(save::MAX_BYTES + 1),
            None => {}
        }
        match picker.outcome() {
            Some(Picked::Given(outcome)) => self.app.file_given(outcome),
            Some(Picked::Taken(file)) => self.app.file_chosen(file),
            None => {}
        }
    }

    pub fn finish_recording(&mut self) {
        let last_lines = self.app.finish_recording();
        self.record(&last_lines);
    }

    fn record(&mut self, lines: &str) {
        if let Some(Err(error)) = self.services.recording.as_mut().map(|file| file.write_all(lines.as_bytes())) {
            // The terminal may have gone too, which is not worth a panic.
            let _ = writeln!(std::io::stderr(), "roundup: the recording stops here: {error}");
            self.services.recording = None;
        }
    }
}

/// Returns the nearest language to the device's, or English if none is near.
fn device_language(services: &Services) -> Language {
    Language::nearest((services.languages)().iter().map(String::as_str)).unwrap_or_default()
}
