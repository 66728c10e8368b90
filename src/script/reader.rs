//! Reads text a line at a time, within limits, and names the line of anything wrong.

use super::Command;
use crate::content::{Fault, without_byte_order_mark};
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

const MAX_LINE_BYTES: usize = 4 << 20;
const MAX_FILE_BYTES: u64 = 256 << 20;

/// A command, and where it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub number: usize,
    pub command: Command,
}

pub struct Reader {
    name: String,
    source: Box<dyn BufRead>,
    number: usize,
}

impl Reader {
    pub fn new(name: &str, source: impl BufRead + 'static) -> Self {
        Self { name: name.to_owned(), source: Box::new(source), number: 0 }
    }

    pub fn of_file(path: &Path) -> Result<Self, Fault> {
        let file = File::open(path).map_err(|error| Fault::in_file(path.display(), error))?;
        if file.metadata().is_ok_and(|about| about.len() > MAX_FILE_BYTES) {
            return Err(Fault::in_file(
                path.display(),
                format!("the file is over the limit of {MAX_FILE_BYTES} bytes"),
            ));
        }
        Ok(Self::new(&path.display().to_string(), BufReader::new(file)))
    }

    /// Returns a fault on the line last read.
    pub fn fault(&self, cause: impl std::fmt::Display) -> Fault {
        Fault::on_line(&self.name, self.number, cause)
    }

    /// Returns the next line, or `None` at the end. It reads no further than that line, so a pipe can be
    /// answered as it goes.
    pub fn next_text(&mut self) -> Result<Option<String>, Fault> {
        self.number += 1;
        let mut bytes = Vec::new();
        let read = self.source.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes);
        match read.map_err(|error| self.fault(error))? {
            0 => Ok(None),
            length if length > MAX_LINE_BYTES => Err(self.fault(format!("the line is over {MAX_LINE_BYTES} bytes"))),
            _ => match str::from_utf8(&bytes) {
                Ok(text) => Ok(Some(without_byte_order_mark(text).to_owned())),
                Err(_) => Err(self.fault("this is not UTF-8 text; save the file as UTF-8")),
            },
        }
    }

    pub fn next_command(&mut self) -> Result<Option<Line>, Fault> {
        while let Some(text) = self.next_text()? {
            // Lines that end in a bare CR would be read as one, and a comment would swallow the rest.
            if text.trim_end().contains('\r') {
                return Err(self.fault("lines must end in LF or CRLF, not in CR alone"));
            }
            if let Some(command) = Command::parse(&text).map_err(|cause| self.fault(cause))? {
                return Ok(Some(Line { number: self.number, command }));
            }
        }
        Ok(None)
    }
}

/// Reads the whole script, so that a mistake near its end is found before any of it runs.
pub fn read_file(path: &Path) -> Result<Vec<Line>, Fault> {
    let mut reader = Reader::of_file(path)?;
    std::iter::from_fn(|| reader.next_command().transpose()).collect()
}
