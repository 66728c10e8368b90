//! `roundup-lab play`: runs a touch script through the whole app, and prints its reports.

use std::path::{Path, PathBuf};
use sundown_roundup::content::Fault;
use sundown_roundup::driver::Driver;
use sundown_roundup::platform::Folder;
use sundown_roundup::script::{self, Line};

pub fn run(path: &Path, data_dir: Option<PathBuf>) -> Result<(), Fault> {
    let mut driver = data_dir.map_or_else(Driver::in_memory, |dir| Driver::new(Box::new(Folder(dir))));
    if crate::is_standard_input(path) {
        let mut reader = crate::reader(path)?;
        while let Some(line) = reader.next_command()? {
            run_line(&mut driver, Path::new("<stdin>"), &line)?;
        }
    } else {
        script::read_file(path)?.iter().try_for_each(|line| run_line(&mut driver, path, line))?;
    }
    // Asking for the app hands over whatever the script's last lines sent, so that it is saved.
    driver.app();
    Ok(())
}

fn run_line(driver: &mut Driver, path: &Path, line: &Line) -> Result<(), Fault> {
    let report = driver.run(&line.command).map_err(|cause| Fault::on_line(path.display(), line.number, cause))?;
    report.map_or(Ok(()), |report| crate::print_json(&report))
}
