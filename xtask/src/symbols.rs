//! The lists of names that the phones' system libraries export.
//!
//! A linker needs only those names, not the libraries, so the lists take the place of both SDKs.
//! `LIBRARY.txt` has a name on each line, and `#` starts a comment.

use crate::{files, project};
use anyhow::Result;

#[derive(Hash)]
pub struct Library {
    pub name: String,
    pub symbols: Vec<String>,
}

/// `folder` is from the top of the checkout.
pub fn libraries(folder: &str) -> Result<Vec<Library>> {
    let read = |list: &std::path::PathBuf| {
        let text = files::read_text(list)?;
        let names = text.lines().filter_map(|line| line.split('#').next()).flat_map(str::split_whitespace);
        let name = list.file_stem().unwrap_or_default().display().to_string();
        Ok(Library { name, symbols: names.map(str::to_owned).collect() })
    };
    files::find(&project::path(folder), "txt")?.iter().map(read).collect()
}

/// Returns what to do about a failed build.
pub fn advice(folder: &str) -> String {
    format!(
        "the game did not build. If the linker found no library or symbol, look up which system library \
         exports it, and add it to that library's list in {folder}/"
    )
}
