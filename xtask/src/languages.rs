//! Reads the folders of `assets/languages`.

use crate::{files, project};
use anyhow::{Context, Result, anyhow, ensure};
use fluent_bundle::{FluentBundle, FluentResource};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::PathBuf;

pub const ENGLISH: &str = "en";
/// The messages of the web page, which the browser draws in fonts of its own.
pub const PAGE_FILE: &str = "page.ftl";

pub struct Folder {
    pub tag: String,
    pub path: PathBuf,
}

/// A `font.ron`. `docs/languages.md` describes its fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub name: String,
    pub package: String,
    pub plain: String,
    pub bold: Option<String>,
    #[serde(default)]
    pub also: Vec<(char, char)>,
    /// Only the game uses this.
    #[serde(default, rename = "thicken")]
    _thicken: [f32; 2],
}

/// Returns every language's folder, English first.
pub fn folders() -> Result<Vec<Folder>> {
    let root = project::path("assets/languages");
    let mut folders = Vec::new();
    for entry in root.read_dir().with_context(|| format!("cannot read {}", root.display()))? {
        let entry = entry?;
        folders.push(Folder { tag: entry.file_name().display().to_string(), path: entry.path() });
    }
    folders.retain(|folder| folder.path.is_dir() && !folder.tag.starts_with('.'));
    folders.sort_by_key(|folder| (folder.tag != ENGLISH, folder.tag.clone()));
    Ok(folders)
}

impl Folder {
    pub fn read(&self, name: &str) -> Result<String> {
        Ok(files::read_text(&self.path.join(name))?.trim_start_matches('\u{feff}').to_owned())
    }

    /// Returns how to make its font, if it has one of its own.
    pub fn recipe(&self) -> Result<Option<Recipe>> {
        let path = self.path.join("font.ron");
        let read = || ron::from_str(&self.read("font.ron")?).with_context(|| format!("in {}", path.display()));
        path.exists().then(read).transpose()
    }

    /// Returns the web page's words for each of these ids.
    pub fn page_words<'a>(&self, ids: &[&'a str]) -> Result<BTreeMap<&'a str, String>> {
        let place = self.path.join(PAGE_FILE);
        let mut bundle = FluentBundle::default();
        bundle.set_use_isolating(false);
        for path in files::find(&self.path, "ftl")? {
            let text = self.read(&path.file_name().unwrap_or_default().to_string_lossy())?;
            let resource = FluentResource::try_new(text).map_err(|(_, it)| anyhow!("{}: {}", path.display(), it[0]))?;
            bundle.add_resource_overriding(resource);
        }
        let words = |&id: &&'a str| {
            let pattern = bundle.get_message(id).and_then(|message| message.value());
            let pattern = pattern.with_context(|| format!("{}: `{id}` is missing", place.display()))?;
            let mut errors = Vec::new();
            let words = bundle.format_pattern(pattern, None, &mut errors).into_owned();
            ensure!(errors.is_empty(), "{}: `{id}` cannot be resolved: {}", place.display(), errors[0]);
            Ok((id, words))
        };
        ids.iter().map(words).collect()
    }
}
