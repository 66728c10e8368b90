//! A script played in a window, at the pace of the clock on the wall.

use crate::content::Fault;
use crate::driver::Driver;
use crate::input::Viewport;
use crate::script::{self, Command, Line};
use std::io::Write;
use std::path::Path;
use std::time::Duration;

pub struct Replay {
    pub driver: Driver,
    name: String,
    lines: std::vec::IntoIter<Line>,
}

impl Replay {
    pub fn new(script: &Path, driver: Driver) -> Result<Self, Fault> {
        Ok(Self { driver, name: script.display().to_string(), lines: script::read_file(script)?.into_iter() })
    }

    /// Returns the screen that the script starts on.
    pub fn viewport(&self) -> Viewport {
        match self.lines.as_slice().first() {
            Some(Line { command: Command::Screen(viewport), .. }) => *viewport,
            _ => Viewport::default(),
        }
    }

    /// Plays `time` more of the script, and returns whether any of it is left.
    pub fn play(&mut self, mut time: Duration) -> Result<bool, Fault> {
        loop {
            time = self.driver.pass(time);
            if self.driver.is_waiting() {
                return Ok(true);
            }
            let Some(Line { number, command }) = self.lines.next() else { return Ok(false) };
            let report = self.driver.begin(&command).map_err(|cause| Fault::on_line(&self.name, number, cause))?;
            if let Some(json) = report.and_then(|report| serde_json::to_string(&report).ok()) {
                // The replay is for watching, so it goes on if nobody reads this.
                let _ = writeln!(std::io::stdout(), "{json}");
            }
        }
    }
}
