//! The text files of `assets/`, as the program embeds them. Folders come whole, so a new file needs no line of Rust.

use super::{Fault, from_ron};
use crate::language::Msg;
use include_dir::include_dir;
use serde::Deserialize;
use std::collections::BTreeMap;

/// What the album writes under an animal.
#[derive(Clone, Copy)]
pub struct Caption {
    pub name: Msg,
    pub line: Msg,
}

#[derive(Clone)]
pub(super) struct Assets {
    /// Each file's text, by its path from `assets/`.
    pub files: BTreeMap<String, &'static str>,
    /// The messages that take no values, by their ids.
    pub messages: BTreeMap<&'static str, Msg>,
}

impl Assets {
    pub fn embedded() -> Self {
        let folders = [
            ("animals", include_dir!("$CARGO_MANIFEST_DIR/assets/animals")),
            ("art", include_dir!("$CARGO_MANIFEST_DIR/assets/art")),
            ("clips", include_dir!("$CARGO_MANIFEST_DIR/assets/clips")),
            ("levels", include_dir!("$CARGO_MANIFEST_DIR/assets/levels")),
        ];
        let in_folders = folders.iter().flat_map(|(folder, contents)| {
            let files = contents.files();
            files.filter_map(move |file| Some((format!("{folder}/{}", file.path().display()), file.contents_utf8()?)))
        });
        let single = [
            ("campaign.ron", include_str!("../../assets/campaign.ron")),
            ("gifts.ron", include_str!("../../assets/gifts.ron")),
            ("regulars.ron", include_str!("../../assets/regulars.ron")),
            ("daily.ron", include_str!("../../assets/daily.ron")),
            ("species.ron", include_str!("../../assets/species.ron")),
            ("tuning.ron", include_str!("../../assets/tuning.ron")),
        ];
        let files = in_folders.chain(single.map(|(path, text)| (path.to_owned(), text))).collect();
        Self { files, messages: Msg::all().collect() }
    }

    pub fn text(&self, path: &str) -> Result<&'static str, Fault> {
        self.files.get(path).copied().ok_or_else(|| Fault::in_file(path, "there is no such file, or it is not UTF-8"))
    }

    /// Returns the message with this id. An error is the end of a sentence about whatever lacks it.
    pub fn message(&self, id: &str) -> Result<Msg, String> {
        self.messages.get(id).copied().ok_or_else(|| format!("has no message `{id}` in languages/en/names.ftl"))
    }

    /// Returns the message with this id, and the one whose id adds `-line` to it.
    pub fn caption(&self, id: &str) -> Result<Caption, String> {
        Ok(Caption { name: self.message(id)?, line: self.message(&format!("{id}-line"))? })
    }

    pub fn ron<T: Deserialize<'static>>(&self, path: &str) -> Result<T, Fault> {
        from_ron(path, self.text(path)?)
    }

    /// Returns the bare name and the text of each file in a folder that has this ending, in the order of their paths.
    pub fn folder<'a>(&'a self, folder: &'a str, ending: &'a str) -> impl Iterator<Item = (&'a str, &'static str)> {
        self.files.iter().filter_map(move |(path, &text)| {
            Some((path.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(ending)?, text))
        })
    }
}
