//! The text files of `assets/`, as the program embeds them. Folders come whole, so a new file needs no line of Rust.

use super::{Fault, from_ron};
use include_dir::include_dir;
use serde::Deserialize;
use std::collections::BTreeMap;

/// Each file's text, by its path from `assets/`.
#[derive(Clone)]
pub(super) struct Assets(pub BTreeMap<String, &'static str>);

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
            ("text.ron", include_str!("../../assets/text.ron")),
            ("tuning.ron", include_str!("../../assets/tuning.ron")),
        ];
        Self(in_folders.chain(single.map(|(path, text)| (path.to_owned(), text))).collect())
    }

    pub fn text(&self, path: &str) -> Result<&'static str, Fault> {
        self.0.get(path).copied().ok_or_else(|| Fault::in_file(path, "there is no such file, or it is not UTF-8"))
    }

    pub fn ron<T: Deserialize<'static>>(&self, path: &str) -> Result<T, Fault> {
        from_ron(path, self.text(path)?)
    }

    /// Returns the bare name and the text of each file in a folder that has this ending, in the order of their paths.
    pub fn folder<'a>(&'a self, folder: &'a str, ending: &'a str) -> impl Iterator<Item = (&'a str, &'static str)> {
        self.0.iter().filter_map(move |(path, &text)| {
            Some((path.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(ending)?, text))
        })
    }
}
