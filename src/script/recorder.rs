//! Writes what the app is told as a script that tells it the same again.

use super::command::{KEYS, PHASES};
use super::reader::MAX_FILE_BYTES;
use super::{heading, quoted, screen};
use crate::date::Date;
use crate::input::{Event, FARTHEST_TOUCH, Key, Phase, Touch, Viewport};
use crate::save::{Save, envelope};
use glam::Vec2;
use std::fmt::{Arguments, Write};
use std::time::Duration;

/// A recording stops at this length, which leaves room for its last lines in a file that can still be read.
const MAX_BYTES: usize = MAX_FILE_BYTES as usize - (1 << 20);

/// Whatever it is told, it writes only lines that the reader accepts.
#[derive(Clone, Debug, Default)]
pub struct Recorder {
    text: String,
    /// How many bytes have been taken before `text`.
    taken: usize,
    /// Time that has passed since the last line.
    unwritten: Duration,
}

impl Recorder {
    /// Starts recording an app that was launched with `save`, and has just settled on its first screen. `tap` is the
    /// label of the button that leads there, if a launch with that save would stop short of it.
    pub fn from_launch(viewport: &Viewport, can_quit: bool, today: Date, save: &Save, tap: Option<&str>) -> Self {
        let mut recorder = Self::headed(viewport, can_quit, today);
        recorder.line(format_args!("save {}", hex::encode(envelope::seal(save, 0))));
        recorder.line(format_args!("settle"));
        if let Some(label) = tap {
            recorder.line(format_args!("tap {}", quoted(label)));
        }
        recorder
    }

    /// Starts recording a screen that `open` can start afresh. `taps` are the labels of the buttons that then bring it
    /// to its present state.
    pub fn from_screen(viewport: &Viewport, can_quit: bool, today: Date, name: &str, taps: &[&str]) -> Self {
        let mut recorder = Self::headed(viewport, can_quit, today);
        recorder.line(format_args!("open {name}"));
        taps.iter().for_each(|label| recorder.line(format_args!("tap {}", quoted(label))));
        recorder
    }

    fn headed(viewport: &Viewport, can_quit: bool, today: Date) -> Self {
        let mut recorder = Self::default();
        recorder.line(format_args!("{}", heading()));
        recorder.screen(viewport);
        if can_quit {
            recorder.line(format_args!("desktop"));
        }
        recorder.date(today);
        recorder
    }

    pub fn pass(&mut self, time: Duration) {
        self.unwritten += time;
    }

    pub fn screen(&mut self, viewport: &Viewport) {
        let Viewport { size, scale, insets: [top, right, bottom, left] } = screen::within_limits(viewport);
        self.line(format_args!("screen {} {} {scale} {top} {right} {bottom} {left}", size.x, size.y));
    }

    pub fn date(&mut self, today: Date) {
        self.line(format_args!("date {today}"));
    }

    pub fn import(&mut self, save: &Save) {
        self.line(format_args!("import {}", hex::encode(envelope::seal(save, 0))));
    }

    pub fn event(&mut self, event: &Event) {
        let is_usable = |at: Vec2| at.abs().cmple(Vec2::splat(FARTHEST_TOUCH)).all();
        match *event {
            Event::Touch(touch) if touch.phase == Phase::Cancel => self.line(format_args!("cancel {}", touch.finger)),
            // The app does nothing with such a position.
            Event::Touch(Touch { at, .. }) | Event::Treat(at) if !is_usable(at) => {}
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
        self.taken += self.text.len();
        std::mem::take(&mut self.text)
    }

    /// Ends the script with a `state` command, which prints how it all ended, and returns the last lines.
    pub fn finish(mut self) -> String {
        if self.is_full() {
            self.text.push_str("# The recording stops here, at the limit of a script's size.\nstate\n");
        } else {
            self.write(format_args!("state"));
        }
        self.text
    }

    fn key(&mut self, word: &str, key: Key) {
        match key {
            Key::Letter(letter @ 'a'..='z') => self.line(format_args!("{word} {letter}")),
            Key::Letter(_) => {}
            key => self.line(format_args!("{word} {}", name(&KEYS, key))),
        }
    }

    fn is_full(&self) -> bool {
        self.taken + self.text.len() >= MAX_BYTES
    }

    fn line(&mut self, words: Arguments<'_>) {
        if !self.is_full() {
            self.write(words);
        }
    }

    /// Writes a line, after a `wait` for any time that has passed. It ignores errors, since writing to a
    /// `String` cannot fail.
    fn write(&mut self, words: Arguments<'_>) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::script::Command;
    use crate::seeded;
    use proptest::prelude::*;

    fn commands(script: &str) -> Vec<Command> {
        script.lines().filter_map(|line| Command::parse(line).unwrap()).collect()
    }

    fn any_number() -> impl Strategy<Value = f32> {
        prop_oneof![prop::num::f32::ANY, 0.0..2.0f32, 0.0..20_000.0f32, Just(f32::NAN), Just(f32::INFINITY)]
    }

    #[test]
    fn a_recording_stops_before_it_is_too_long_to_read() {
        let mut recorder = Recorder { taken: MAX_BYTES - 7, ..Recorder::default() };
        (0..5).for_each(|_| recorder.event(&Event::FocusLost));
        let blur = Command::Event(Event::FocusLost);
        assert_eq!(commands(&recorder.finish()), [blur.clone(), blur, Command::State]);
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_screen_and_any_event_is_written_as_lines_that_can_be_read(
            [width, height, scale, x, y] in prop::array::uniform5(any_number()),
            insets in prop::array::uniform4(any_number()),
            letter: char,
        ) {
            let (viewport, at) = (Viewport { size: Vec2::new(width, height), scale, insets }, Vec2::new(x, y));
            let touch = Touch { finger: u64::MAX, phase: Phase::Move, at };
            let events = [Event::Treat(at), Event::Touch(touch), Event::KeyDown(Key::Letter(letter))];
            let mut recorder = Recorder::default();
            recorder.screen(&viewport);
            events.iter().for_each(|event| recorder.event(event));
            let read = commands(&recorder.take());
            prop_assert_eq!(&read[0], &Command::Screen(screen::within_limits(&viewport)));
            let sent = events.map(Command::Event);
            prop_assert!(read[1..].iter().all(|command| sent.contains(command)));
            let kept = 2 * usize::from(x.abs() <= 1e7 && y.abs() <= 1e7) + usize::from(letter.is_ascii_lowercase());
            prop_assert_eq!(read.len(), 1 + kept);
        }
    }
}
