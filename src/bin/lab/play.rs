//! `roundup-lab play`: runs a touch script through the whole app, and prints its reports.

use std::path::{Path, PathBuf};
use std::time::Duration;
use sundown_roundup::content::Fault;
use sundown_roundup::driver::{Driver, Playback};
use sundown_roundup::platform::Folder;
use sundown_roundup::script::Reader;

pub fn run(path: &Path, data_dir: Option<PathBuf>) -> Result<(), Fault> {
    let script = if crate::is_standard_input(path) { crate::reader(path)? } else { Reader::of_checked_script(path)? };
    let driver = data_dir.map_or_else(Driver::in_memory, |dir| Driver::new(Box::new(Folder(dir))));
    Playback::new(script, driver).play(Duration::MAX, crate::print_json).map(drop)
}
