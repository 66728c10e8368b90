//! Writes and reads `assets/licences.json`: every crate that ships on some platform, under the text of its licence.

use crate::tool::{self, Tool};
use crate::{files, project};
use anyhow::{Context, Result};
use deunicode::deunicode;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::PathBuf;

const FILE: &str = "assets/licences.json";
const TARGETS: [&str; 7] = [
    "wasm32-unknown-unknown",
    "aarch64-linux-android",
    "aarch64-apple-ios",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-gnu",
    "x86_64-pc-windows-msvc",
    "x86_64-unknown-linux-gnu",
];

/// The licences that we accept, each with the first and last words of its terms. Where a crate
/// offers a choice, the earliest is taken.
const ACCEPTED: [(&str, &str, &str); 7] = [
    ("MIT", "Permission is hereby granted", "DEALINGS IN THE SOFTWARE."),
    ("Apache-2.0", "Apache License Version 2.0", "END OF TERMS AND CONDITIONS"),
    ("BSD-2-Clause", "Redistribution and use", "SUCH DAMAGE."),
    ("BSD-3-Clause", "Redistribution and use", "SUCH DAMAGE."),
    ("Zlib", "This software is provided", "source distribution."),
    ("MPL-2.0", "Mozilla Public License Version 2.0", "defined by the Mozilla Public License, v. 2.0."),
    ("Unicode-3.0", "NOTICE TO USER", "authorization of the copyright holder."),
];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    /// `None` for our own.
    source: Option<String>,
    license: Option<String>,
    authors: Vec<String>,
    repository: Option<String>,
    manifest_path: PathBuf,
}

#[derive(Default, Deserialize, Serialize)]
struct List {
    licences: Vec<Licence>,
    /// With these the list accounts for all of `Cargo.lock`, so a test can tell when it is stale.
    unshipped: Vec<String>,
}

#[derive(Deserialize, Serialize)]
pub struct Licence {
    pub name: String,
    pub works: Vec<Work>,
    /// The paragraphs of its text.
    pub terms: Vec<String>,
}

#[derive(Deserialize, Serialize)]
pub struct Work {
    pub name: String,
    pub notices: Vec<String>,
}

/// Returns the licences as they were last written.
pub fn read() -> Result<Vec<Licence>> {
    let list: List = serde_json::from_str(&files::read_text(&project::path(FILE))?)
        .with_context(|| format!("cannot read {FILE}; run `cargo xtask licences`"))?;
    Ok(list.licences)
}

pub fn write() -> Result<PathBuf> {
    let metadata: Metadata = serde_json::from_str(&tool::own_cargo("metadata").arg("--format-version=1").read()?)?;
    let (shipped, mut list) = (shipped()?, List::default());
    let mut packages: Vec<&Package> = metadata.packages.iter().filter(|package| package.source.is_some()).collect();
    // Those that come with no text join a licence that others have brought.
    packages.sort_by_cached_key(|package| package.texts().is_empty());
    for package in packages {
        if shipped.contains(&package.title()) {
            list.add(package).with_context(|| package.title())?;
        } else {
            list.unshipped.push(package.title());
        }
    }
    let library = Work { name: "Rust standard library".into(), notices: vec!["The Rust Project Contributors".into()] };
    list.commonest("MIT")?.works.push(library);
    list.unshipped.sort();
    list.licences.sort_by_key(|licence| ACCEPTED.iter().position(|(name, ..)| *name == licence.name));
    list.licences.iter_mut().for_each(|licence| licence.works.sort_by_key(|work| work.name.to_lowercase()));

    let path = project::path(FILE);
    files::write(&path, serde_json::to_string_pretty(&list)? + "\n")?;
    Ok(path)
}

/// `cargo tree` knows which features are on for a target, which `cargo metadata` does not.
fn shipped() -> Result<BTreeSet<String>> {
    let tree = tool::own_cargo("tree")
        .args(["--package=sundown-roundup", "--edges=normal,no-proc-macro", "--prefix=none"])
        .args(TARGETS.iter().flat_map(|target| ["--target", target]))
        .read()?;
    Ok(tree.lines().map(|line| line.trim_end_matches(" (*)").replacen(" v", " ", 1)).collect())
}

impl List {
    fn add(&mut self, package: &Package) -> Result<()> {
        let texts = package.texts();
        for offer in package.license.as_deref().context("it names no licence")?.split(" AND ") {
            let is_offered = |name: &str| offer.split([' ', '/', '(', ')']).any(|word| word == name);
            let (name, first, last) = ACCEPTED
                .into_iter()
                .find(|(name, ..)| is_offered(name))
                .with_context(|| format!("{offer} is not among the accepted licences"))?;
            let found = texts.iter().find_map(|text| Some((copyrights(text), terms(text, first, last)?)));
            let (notices, terms) = found.unzip();
            let mut notices = notices.filter(|notices| !notices.is_empty()).unwrap_or_else(|| package.credit());
            if name == "MPL-2.0" {
                notices.push(format!("Source: {}", package.repository.as_ref().context("it names no source")?));
            }
            let licence = match terms {
                Some(terms) => self.worded(name, terms),
                None => self.commonest(name)?,
            };
            licence.works.push(Work { name: package.title(), notices });
        }
        Ok(())
    }

    /// Terms that differ only in layout or punctuation are one licence.
    fn worded(&mut self, name: &str, terms: Vec<String>) -> &mut Licence {
        let letters =
            |terms: &[String]| terms.concat().replace("https", "http").replace(|c| !char::is_alphabetic(c), "");
        let known = self.licences.iter().position(|known| letters(&known.terms) == letters(&terms));
        let index = known.unwrap_or_else(|| {
            self.licences.push(Licence { name: name.to_owned(), works: Vec::new(), terms });
            self.licences.len() - 1
        });
        &mut self.licences[index]
    }

    fn commonest(&mut self, name: &str) -> Result<&mut Licence> {
        let wordings = self.licences.iter_mut().filter(|licence| licence.name == name);
        wordings.max_by_key(|licence| licence.works.len()).with_context(|| format!("no crate has the text of {name}"))
    }
}

impl Package {
    fn title(&self) -> String {
        format!("{} {}", self.name, self.version)
    }

    /// Returns its licence files, in the ASCII that the game's font has.
    fn texts(&self) -> Vec<String> {
        let entries = self.manifest_path.with_file_name("").read_dir().into_iter().flatten().flatten();
        let licences = entries.filter(|entry| entry.file_name().to_string_lossy().to_lowercase().starts_with("licen"));
        let paths: BTreeSet<PathBuf> = licences.map(|entry| entry.path()).collect();
        paths
            .iter()
            .filter_map(|path| files::read_text(path).ok())
            .map(|text| text.lines().map(|line| deunicode(line) + "\n").collect())
            .collect()
    }

    /// Returns whom to credit for a crate with no copyright line.
    fn credit(&self) -> Vec<String> {
        let names = self.authors.iter().filter_map(|author| author.split('<').next()).map(str::trim);
        let names: Vec<&str> = names.filter(|name| !name.is_empty()).collect();
        let names = if names.is_empty() { format!("The authors of {}", self.name) } else { names.join(", ") };
        vec![deunicode(&names)]
    }
}

fn copyrights(text: &str) -> Vec<String> {
    let is_notice = |line: &String| line.starts_with("Copyright ") && !line.contains("yyyy");
    let mut notices: Vec<String> = text.lines().map(single_spaced).filter(is_notice).collect();
    notices.dedup();
    notices
}

/// Returns the paragraphs from the words `first` to the words `last`.
fn terms(text: &str, first: &str, last: &str) -> Option<Vec<String>> {
    let lines: Vec<&str> = text.lines().map(|line| line.trim_matches(|c: char| " \t*=-".contains(c))).collect();
    let text =
        lines.split(|line| line.is_empty()).map(|lines| single_spaced(&lines.join(" "))).collect::<Vec<_>>().join("\n");
    let from_first = &text[text.find(first)?..];
    let terms = &from_first[..from_first.find(last)? + last.len()];
    Some(terms.lines().filter(|paragraph| !paragraph.is_empty()).map(str::to_owned).collect())
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
