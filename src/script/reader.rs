//! Reads text a line at a time, within limits, and names the line of anything wrong.

use super::Command;
use crate::content::{Fault, without_byte_order_mark};
use crate::input::Viewport;
use std::collections::VecDeque;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

const MAX_LINE_BYTES: usize = 4 << 20;
pub(super) const MAX_FILE_BYTES: u64 = 256 << 20;
/// A heading, `desktop`, `device`, `date`, `language` and `rate` may come before a script's first screen.
const MOST_BEFORE_SCREEN: usize = 6;

pub struct Reader {
    name: String,
    source: Box<dyn BufRead>,
    /// The number of the line last given out.
    number: usize,
    /// The commands that have been read and not yet given out, each with its line's number.
    ahead: VecDeque<(usize, Command)>,
}

impl Reader {
    pub fn new(name: &str, source: impl BufRead + 'static) -> Self {
        Self { name: name.to_owned(), source: Box::new(source), number: 0, ahead: VecDeque::new() }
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

    /// Opens a script once it has been read through, so that a mistake near its end is found before any of it runs. A
    /// pipe can be read only once, so it is checked as it plays.
    pub fn of_checked_script(path: &Path) -> Result<Self, Fault> {
        if path.is_file() {
            let mut reader = Self::of_file(path)?;
            while reader.next_command()?.is_some() {}
        }
        Self::of_file(path)
    }

    /// Returns the screen that the script begins by asking for, if it does. Call it before anything is read.
    pub fn first_screen(&mut self) -> Result<Option<Viewport>, Fault> {
        for index in 0..=MOST_BEFORE_SCREEN {
            self.read_ahead(index + 1)?;
            match self.ahead.get(index) {
                Some((_, Command::Screen(viewport))) => return Ok(Some(*viewport)),
                Some((_, Command::Recorded(_) | Command::Desktop | Command::Device(_))) => {}
                Some((_, Command::Date(_) | Command::Language(_) | Command::Rate(_))) => {}
                _ => break,
            }
        }
        Ok(None)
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

    pub fn next_command(&mut self) -> Result<Option<Command>, Fault> {
        self.read_ahead(1)?;
        let Some((number, command)) = self.ahead.pop_front() else { return Ok(None) };
        self.number = number;
        Ok(Some(command))
    }

    /// Reads until `count` commands are waiting, or the script ends.
    fn read_ahead(&mut self, count: usize) -> Result<(), Fault> {
        while self.ahead.len() < count
            && let Some(text) = self.next_text()?
        {
            // Lines that end in a bare CR would be read as one, and a comment would swallow the rest.
            if text.trim_end().contains('\r') {
                return Err(self.fault("lines must end in LF or CRLF, not in CR alone"));
            }
            let commands = Command::parse_with_heading(&text).map_err(|cause| self.fault(cause))?;
            self.ahead.extend(commands.into_iter().flatten().map(|command| (self.number, command)));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn looking_for_the_first_screen_loses_no_command_and_no_line_number() {
        let script = "# Recorded by Sundown Roundup 0.1.0\n\nscreen 500 400\n\nhop\n";
        let mut reader = Reader::new("a", script.as_bytes());
        let viewport = reader.first_screen().unwrap().unwrap();
        assert_eq!(viewport.size.to_array(), [500.0, 400.0]);
        assert!(matches!(reader.next_command(), Ok(Some(Command::Recorded(_)))));
        assert_eq!(reader.fault("").line, Some(1));
        assert_eq!(reader.next_command(), Ok(Some(Command::Screen(viewport))));
        assert_eq!(reader.next_command().unwrap_err().line, Some(5));
        assert_eq!(Reader::new("a", &b"settle\nscreen 500 400"[..]).first_screen(), Ok(None));
    }

    #[test]
    fn the_first_screen_may_follow_every_other_line_that_sets_up_the_device() {
        let script = "# Recorded by Sundown Roundup 0.1.0\ndesktop\ndevice Pixel\ndate 2027-03-09\nlanguage de\n\
                      rate 30\nscreen 500 400";
        let viewport = Reader::new("a", script.as_bytes()).first_screen().unwrap().unwrap();
        assert_eq!(viewport.size.to_array(), [500.0, 400.0]);
    }
}
