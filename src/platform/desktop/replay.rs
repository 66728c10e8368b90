//! A script played in a window, at the pace of the clock on the wall.

use crate::content::Fault;
use crate::driver::{Driver, Playback};
use crate::input::Viewport;
use crate::screens::report::Report;
use crate::script::Reader;
use std::io::Write;
use std::path::Path;

/// Checks a script, and returns it ready to play with the screen that it starts on.
pub fn open(path: &Path, driver: Driver) -> Result<(Playback, Viewport), Fault> {
    let mut script = Reader::of_checked_script(path)?;
    let viewport = script.first_screen()?.unwrap_or_default();
    Ok((Playback::new(script, driver), viewport))
}

/// Prints a `state`. The replay is for watching, so it goes on if nobody reads this.
pub fn print(report: &Report) -> Result<(), Fault> {
    if let Ok(json) = serde_json::to_string(report) {
        let _ = writeln!(std::io::stdout(), "{json}");
    }
    Ok(())
}
