//! The game as a bot holds it. All that is done to it is written down as a script.

use glam::Vec2;
use std::cell::Cell;
use std::fmt::{Arguments, Write};
use std::rc::Rc;
use sundown_roundup::driver::Driver;
use sundown_roundup::screens::report::{Report, ResultReport, RoundReport};
use sundown_roundup::script::Command;
use sundown_roundup::sound::Cue;

/// How many minutes of play a bot gives to a sun that stands still, as a first lesson's does until its quota is met.
const PATIENCE: u64 = 5;

pub struct Phone {
    pub script: String,
    /// How long it has been played.
    pub milliseconds: u64,
    driver: Driver,
    /// How often a loop has been heard to spring open.
    sprung: Rc<Cell<u32>>,
    last_seen: Option<RoundReport>,
    /// When the sun was last seen to move, in milliseconds.
    sun_moved: u64,
}

impl Phone {
    pub fn new() -> Self {
        let (mut driver, sprung) = (Driver::in_memory(), Rc::new(Cell::new(0)));
        let heard = Rc::clone(&sprung);
        driver.listen(move |cues, _| heard.set(heard.get() + u32::from(cues.contains(&Cue::Mixed))));
        Self { script: String::new(), milliseconds: 0, driver, sprung, last_seen: None, sun_moved: 0 }
    }

    /// Runs a line as it is written down, so that the script replays exactly.
    pub fn say(&mut self, line: Arguments<'_>) -> Result<(), String> {
        let start = self.script.len();
        writeln!(self.script, "{line}").map_err(|error| error.to_string())?;
        Command::parse(&self.script[start..])?.map_or(Ok(None), |command| self.driver.run(&command)).map(drop)
    }

    pub fn wait(&mut self, milliseconds: u32) -> Result<(), String> {
        self.milliseconds += u64::from(milliseconds);
        self.say(format_args!("wait {milliseconds}"))
    }

    /// Sends a touch. `word` is the script's word for its phase.
    pub fn touch(&mut self, word: &str, finger: usize, Vec2 { x, y }: Vec2) -> Result<(), String> {
        self.say(format_args!("{word} {finger} {x:.1} {y:.1}"))
    }

    /// Returns all that `state` shows, which costs a whole picture.
    pub fn look(&mut self) -> Report {
        self.driver.app().report()
    }

    /// Returns the round, or `None` once it is over. It is an error if the round seems to have no end.
    pub fn glance(&mut self) -> Result<Option<RoundReport>, String> {
        let Some(round) = self.driver.app().round_report() else { return Ok(None) };
        if self.last_seen.as_ref().is_some_and(|seen| seen.seconds_left != round.seconds_left) {
            self.sun_moved = self.milliseconds;
        }
        self.last_seen = Some(round.clone());
        let minutes = if round.seconds_left.is_some() { PATIENCE } else { 6 * PATIENCE };
        if self.milliseconds - self.sun_moved > minutes * 60_000 {
            return Err(format!("the sun has waited {minutes} minutes"));
        }
        Ok(Some(round))
    }

    /// Returns the round as it was at the last glance that saw one.
    pub fn last_seen(&self) -> Option<&RoundReport> {
        self.last_seen.as_ref()
    }

    pub fn loops_sprung(&self) -> u32 {
        self.sprung.get()
    }

    /// Waits for the results of a game that is over.
    pub fn results(&mut self) -> Result<ResultReport, String> {
        self.say(format_args!("settle"))?;
        self.say(format_args!("state"))?;
        self.look().result.ok_or_else(|| "the game ended with no results".to_owned())
    }
}
