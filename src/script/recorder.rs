//! Writes what the app is told as a script that tells it the same again.

use super::command::{ABSENT, KEYS, LATEST_SENSED_MS, LONGEST_MODEL, LONGEST_WAIT_MS, PHASES};
use super::reader::MAX_FILE_BYTES;
use super::{heading, quoted, screen};
use crate::date::Date;
use crate::input::{Event, Key, Phase, Reading, Tool, Touch, Viewport, is_usable};
use crate::language::Language;
use crate::save::{Save, envelope};
use std::fmt::{self, Arguments, Display, Write};
use std::time::Duration;

/// A recording stops at this length, which leaves room for its last lines in a file that can still be read.
const MAX_BYTES: usize = MAX_FILE_BYTES as usize - (1 << 20);

/// The device that a recording is made on.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub viewport: Viewport,
    pub can_quit: bool,
    pub today: Date,
    pub language: Language,
    /// Its name, as [`model_as_recorded`] gives it.
    pub model: &'a str,
}

/// Returns a device's name as one line that a script can hold.
pub fn model_as_recorded(model: &str) -> String {
    let words =
        model.split(|letter: char| letter.is_whitespace() || letter.is_control()).filter(|word| !word.is_empty());
    let line: String = words.collect::<Vec<_>>().join(" ").chars().take(LONGEST_MODEL).collect();
    line.trim_end().to_owned()
}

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
    pub fn from_launch(setting: Setting<'_>, save: &Save, tap: Option<&str>) -> Self {
        let mut recorder = Self::headed(setting);
        recorder.line(format_args!("save {}", hex::encode(envelope::seal(save, 0))));
        recorder.line(format_args!("settle"));
        if let Some(label) = tap {
            recorder.line(format_args!("tap {}", quoted(label)));
        }
        recorder
    }

    /// Starts recording a screen that `open` can start afresh. `taps` are the labels of the buttons that then bring it
    /// to its present state.
    pub fn from_screen(setting: Setting<'_>, name: &str, taps: &[&str]) -> Self {
        let mut recorder = Self::headed(setting);
        recorder.line(format_args!("open {name}"));
        taps.iter().for_each(|label| recorder.line(format_args!("tap {}", quoted(label))));
        recorder
    }

    fn headed(Setting { viewport, can_quit, today, language, model }: Setting<'_>) -> Self {
        let mut recorder = Self::default();
        recorder.line(format_args!("{}", heading()));
        recorder.screen(&viewport);
        if can_quit {
            recorder.line(format_args!("desktop"));
        }
        recorder.date(today);
        if language != Language::ENGLISH {
            recorder.line(format_args!("language {}", language.tag()));
        }
        if !model.is_empty() {
            recorder.line(format_args!("device {}", quoted(model)));
        }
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
        match *event {
            Event::Touch(Touch { finger, phase: Phase::Cancel, .. }, _) => self.line(format_args!("cancel {finger}")),
            // The app does nothing with such a position.
            Event::Touch(Touch { at, .. }, _) | Event::Treat(at) if !is_usable(at) => {}
            Event::Touch(Touch { finger, phase, at }, reading) => {
                self.line(format_args!("{} {finger} {} {}{}", name(&PHASES, phase), at.x, at.y, Tail(reading)));
            }
            Event::Lag(lag) => self.line(format_args!("lag {}", milliseconds(lag).min(LONGEST_WAIT_MS))),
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
            let wait = self.unwritten.min(Duration::from_millis(LONGEST_WAIT_MS as u64));
            let _ = writeln!(self.text, "wait {}", milliseconds(wait));
            self.unwritten -= wait;
        }
        let _ = writeln!(self.text, "{words}");
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}

/// The words that follow a touch's position, as far as the last that the device gave.
struct Tail(Reading);

impl Display for Tail {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Reading { pressure, size, tool, sensed } = self.0;
        let (tool, sensed) = (tool.map(Tool::name), sensed.map(milliseconds).filter(|&ms| ms <= LATEST_SENSED_MS));
        fn word(given: &Option<impl Display>) -> Option<&dyn Display> {
            given.as_ref().map(|given| given as &dyn Display)
        }
        let words = [word(&pressure), word(&size), word(&tool), word(&sensed)];
        let count = words.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        words[..count].iter().try_for_each(|word| write!(out, " {}", word.unwrap_or(&ABSENT)))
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
    use glam::Vec2;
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
        fn any_name_of_a_device_stays_one_line_of_text(name in "[a\"# \n\r\t\0é\u{2028}]{0,300}") {
            let model = &model_as_recorded(&name);
            let setting = Setting { viewport: Viewport::default(), can_quit: false, today: Date::default(), language: Language::ENGLISH, model };
            let read = commands(&Recorder::headed(setting).take());
            prop_assert_eq!(&read[3..], Vec::from_iter((!model.is_empty()).then(|| Command::Device(model.clone()))));
        }

        #[test]
        fn any_screen_and_any_event_is_written_as_lines_that_can_be_read(
            [width, height, scale, x, y] in prop::array::uniform5(any_number()),
            insets in prop::array::uniform4(any_number()),
            letter: char,
            [pressure, size] in prop::array::uniform2(any_number()),
            tool in prop::option::of(prop::sample::select(&Tool::ALL[..])),
            sensed in prop::option::of(0..1_000_000_000_000_000_u64),
        ) {
            let (viewport, at) = (Viewport { size: Vec2::new(width, height), scale, insets }, Vec2::new(x, y));
            let touch = Touch { finger: u64::MAX, phase: Phase::Move, at };
            let reading = Reading { sensed: sensed.map(Duration::from_micros), ..Reading::new(pressure, size, tool) };
            let events = [Event::Treat(at), Event::Touch(touch, reading), Event::KeyDown(Key::Letter(letter))];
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
