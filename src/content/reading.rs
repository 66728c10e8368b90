//! Reading what people type, and telling them where it is wrong.

use serde::Deserialize;
use std::io::Read;
use std::path::Path;
use std::{fmt, fs};

/// What is wrong with a file, and where. It prints as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub file: String,
    /// The line's number, counted from 1. It is `None` when the fault is the whole file's.
    pub line: Option<usize>,
    pub cause: String,
}

impl Fault {
    pub fn in_file(file: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self { file: file.to_string(), line: None, cause: cause.to_string() }
    }

    pub fn on_line(file: impl fmt::Display, line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::in_file(file, cause) }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [file, cause] = [&self.file, &self.cause].map(|text| text.replace(char::is_control, " "));
        match self.line {
            Some(line) => write!(out, "{file}:{line}: {cause}"),
            None => write!(out, "{file}: {cause}"),
        }
    }
}

impl std::error::Error for Fault {}

/// Shortens a word for an error message, and leaves enough to recognise it by.
pub fn short(word: &str) -> &str {
    word.char_indices().nth(40).map_or(word, |(end, _)| &word[..end])
}

pub fn without_byte_order_mark(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// Reads a UTF-8 file of at most `max_bytes`, without reading past them.
pub fn read_text_file(path: &Path, max_bytes: usize) -> Result<String, Fault> {
    let mut bytes = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(max_bytes as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Fault::in_file(path.display(), error))?;
    if bytes.len() > max_bytes {
        return Err(Fault::in_file(path.display(), format!("the file is longer than the limit of {max_bytes} bytes")));
    }
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = 1 + valid.iter().filter(|&&byte| byte == b'\n').count();
        Fault::on_line(path.display(), line, "this is not UTF-8 text; save the file as UTF-8")
    })
}

pub fn from_ron<'a, T: Deserialize<'a>>(file: &str, source: &'a str) -> Result<T, Fault> {
    ron::Options::default()
        .with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
        .from_str(without_byte_order_mark(source))
        .map_err(|error| Fault::on_line(file, error.span.end.line, error.code))
}
