//! A script that is played as it is read, so that one of any length takes little memory.

use super::Driver;
use crate::content::{Fault, short};
use crate::language::Language;
use crate::screens::report::Report;
use crate::script::{Command, Reader, RecordedWith};
use std::io::Write;
use std::time::Duration;

pub struct Playback {
    pub driver: Driver,
    script: Reader,
    has_begun: bool,
}

impl Playback {
    pub fn new(script: Reader, driver: Driver) -> Self {
        Self { driver, script, has_begun: false }
    }

    /// Plays `time` more of the script, and returns whether any of it is left. `tell` is given each `state`.
    pub fn play(
        &mut self,
        mut time: Duration,
        mut tell: impl FnMut(&Report) -> Result<(), Fault>,
    ) -> Result<bool, Fault> {
        loop {
            time = self.driver.pass(time);
            if self.driver.is_waiting() {
                return Ok(true);
            }
            let Some(command) = self.script.next_command()? else {
                if !self.has_begun {
                    self.warn("there are no commands in it");
                }
                // Asking for the app hands over whatever the script's last lines sent, so that it is saved.
                self.driver.app();
                return Ok(false);
            };
            self.has_begun = true;
            if matches!(command, Command::Recorded(rules) if rules != RecordedWith::TheseRules) {
                self.warn("this was recorded with other rules, so its score may differ");
            } else if let Command::Language(tag) = &command
                && Language::nearest([tag.as_str()]).is_none()
            {
                self.warn(&format!("the game has no language near `{}`, so it is in English", short(tag)));
            }
            if let Some(report) = self.driver.begin(&command).map_err(|cause| self.script.fault(cause))? {
                tell(&report)?;
            }
        }
    }

    fn warn(&self, words: &str) {
        // The script plays on if nobody reads this.
        let _ = writeln!(std::io::stderr(), "{}", self.script.fault(format!("warning: {words}")));
    }
}
