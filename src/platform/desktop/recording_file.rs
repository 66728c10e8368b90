//! The file that `--record` names.

use crate::content::Fault;
use crate::driver::{FileKind, Output};
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

/// An older recording of the same name is kept until this one has its first lines, so a game that cannot start loses
/// nothing.
pub struct RecordingFile {
    output: Output,
    file: Option<File>,
}

impl RecordingFile {
    pub fn new(path: &Path) -> Result<Self, Fault> {
        let output = Output::new(path, FileKind::Script).map_err(|error| Fault::in_file(path.display(), error))?;
        Ok(Self { output, file: None })
    }
}

impl Write for RecordingFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(file) = &mut self.file {
            return file.write(bytes);
        } else if !bytes.is_empty() {
            self.file = Some(self.output.write(|file| file.write_all(bytes))?);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.as_mut().map_or(Ok(()), File::flush)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_older_recording_lasts_until_the_first_lines_and_later_ones_are_added() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.txt");
        std::fs::write(&path, "wait 1\n").unwrap();
        let mut recording = RecordingFile::new(&path).unwrap();
        for (lines, whole) in [("", "wait 1\n"), ("settle\n", "settle\n"), ("state\n", "settle\nstate\n")] {
            recording.write_all(lines.as_bytes()).unwrap();
            assert_eq!(std::fs::read_to_string(&path).unwrap(), whole);
        }
    }
}
