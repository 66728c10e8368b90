//! Writes what the app is told as a script that tells it the same again.

use super::command::{KEYS, PHASES};
use crate::input::{Event, Key, Phase, Viewport};
use crate::save::{Save, envelope};
use std::fmt::{Arguments, Write};
use std::time::Duration;

#[derive(Debug, Default)]
pub struct Recorder {
    text: String,
    /// Time that has passed since the last line.
    unwritten: Duration,
}

impl Recorder {
    /// Starts recording an app that was launched with `save`, and has just settled on its first screen. `tap` is the
    /// label of the button that leads there, if a launch with that save would stop short of it.
    pub fn from_launch(viewport: &Viewport, save: &Save, tap: Option<&str>) -> Self {
        let mut recorder = Self::titled(viewport);
        recorder.line(format_args!("save {}", hex::encode(envelope::seal(save, 0))));
        recorder.line(format_args!("settle"));
        if let Some(label) = tap {
            recorder.line(format_args!("tap {label}"));
        }
        recorder
    }

    /// Starts recording a screen that `open` can start afresh. `taps` are the labels of the buttons that then bring it
    /// to its present state.
    pub fn from_screen(viewport: &Viewport, name: &str, taps: &[&str]) -> Self {
        let mut recorder = Self::titled(viewport);
        recorder.line(format_args!("open {name}"));
        taps.iter().for_each(|label| recorder.line(format_args!("tap {label}")));
        recorder
    }

    fn titled(viewport: &Viewport) -> Self {
        let mut recorder = Self::default();
        recorder.line(format_args!("# Recorded by Sundown Roundup {}", env!("CARGO_PKG_VERSION")));
        recorder.screen(viewport);
        recorder
    }

    pub fn pass(&mut self, time: Duration) {
        self.unwritten += time;
    }

    pub fn screen(&mut self, viewport: &Viewport) {
        let Viewport { size, scale, insets: [top, right, bottom, left] } = viewport;
        self.line(format_args!("screen {} {} {scale} {top} {right} {bottom} {left}", size.x, size.y));
    }

    pub fn event(&mut self, event: &Event) {
        match *event {
            Event::Touch(touch) if touch.phase == Phase::Cancel => self.line(format_args!("cancel {}", touch.finger)),
            Event::Touch(touch) => {
                self.line(format_args!(
                    "{} {} {} {}",
                    name(&PHASES, touch.phase),
                    touch.finger,
                    touch.at.x,
                    touch.at.y
                ));
            }
            Event::Treat(at) => self.line(format_args!("treat {} {}", at.x, at.y)),
            // The app turns an activation into a touch, and records that.
            Event::Activate(_) => {}
            Event::KeyDown(key) => self.key("keydown", key),
            Event::KeyUp(key) => self.key("keyup", key),
            Event::FocusLost => self.line(format_args!("blur")),
            Event::Suspend => self.line(format_args!("suspend")),
            Event::Resume => self.line(format_args!("resume")),
        }
    }

    /// Returns the lines written since the last call.
    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    /// Ends the script with a `state` command, which prints how it all ended, and returns the last lines.
    pub fn finish(mut self) -> String {
        self.line(format_args!("state"));
        self.text
    }

    fn key(&mut self, word: &str, key: Key) {
        match key {
            Key::Letter(letter) => self.line(format_args!("{word} {letter}")),
            key => self.line(format_args!("{word} {}", name(&KEYS, key))),
        }
    }

    /// Writes a line, after a `wait` for any time that has passed. It ignores errors, since writing to a
    /// `String` cannot fail.
    fn line(&mut self, words: Arguments<'_>) {
        while !self.unwritten.is_zero() {
            let wait = self.unwritten.min(Duration::from_secs(3600));
            let _ = writeln!(self.text, "wait {}", wait.as_nanos() as f64 / 1e6);
            self.unwritten -= wait;
        }
        let _ = writeln!(self.text, "{words}");
    }
}

fn name<T: PartialEq>(names: &[(&'static str, T)], value: T) -> &'static str {
    names.iter().find(|(_, named)| *named == value).map_or("", |(name, _)| name)
}
