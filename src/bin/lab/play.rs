//! `roundup-lab play` and `report`: each runs a touch script through the whole app.

use std::path::{Path, PathBuf};
use std::time::Duration;
use sundown_roundup::content::Fault;
use sundown_roundup::driver::{Driver, Playback};
use sundown_roundup::platform::Folder;
use sundown_roundup::script::Reader;

fn script(path: &Path) -> Result<Reader, Fault> {
    if crate::is_standard_input(path) { crate::reader(path) } else { Reader::of_checked_script(path) }
}

/// Prints what the touch test finds in a script, and none of its states.
pub fn report(path: &Path) -> Result<(), Fault> {
    let mut playback = Playback::new(script(path)?, Driver::in_memory());
    playback.driver.measure_every_touch();
    playback.play(Duration::MAX, |_| Ok(()))?;
    crate::print_line(playback.driver.app().findings().to_line().trim_end())
}

/// Prints each of a script's states.
pub fn run(path: &Path, data_dir: Option<PathBuf>) -> Result<(), Fault> {
    let script = script(path)?;
    let driver = data_dir.map_or_else(Driver::in_memory, |dir| Driver::new(Box::new(Folder(dir))));
    Playback::new(script, driver).play(Duration::MAX, crate::print_json).map(drop)
}
