//! The work of others that ships in the game, and its licences. `cargo xtask licences` writes the list of crates.

use crate::language::Language;
use serde::Deserialize;
use std::sync::LazyLock;

const CRATES: &str = include_str!("../../assets/licences.json");

#[derive(Deserialize)]
pub struct Licence {
    pub name: String,
    pub works: Vec<Work>,
    /// The licence's text, in paragraphs.
    pub terms: Vec<String>,
}

#[derive(Deserialize)]
pub struct Work {
    pub name: String,
    /// The copyright notices, which say whose work it is.
    pub notices: Vec<String>,
}

#[derive(Deserialize)]
struct List {
    licences: Vec<Licence>,
}

/// Returns the fonts' licence, and then the crates' licences. They are read only if a player asks to see them.
pub fn licences() -> &'static [Licence] {
    static LICENCES: LazyLock<Vec<Licence>> = LazyLock::new(|| {
        let list: List = serde_json::from_str(CRATES).expect("built with a valid list of licences");
        [of_fonts()].into_iter().chain(list.licences).collect()
    });
    &LICENCES
}

/// Each font's file of the licence has the same terms, after a paragraph that says whose the font is.
fn of_fonts() -> Licence {
    let (mut works, mut terms) = (Vec::new(), Vec::new());
    for typeface in Language::all().filter_map(Language::typeface) {
        let lines: Vec<&str> = typeface.licence.lines().map(|it| it.trim_matches(['-', ' '])).collect();
        let mut paragraphs =
            lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()).map(|lines| lines.join(" "));
        works.push(Work { name: typeface.recipe().name.to_owned(), notices: paragraphs.next().into_iter().collect() });
        terms = paragraphs.collect();
    }
    Licence { name: "SIL Open Font License".to_owned(), works, terms }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    fn shipped() -> impl Iterator<Item = &'static str> {
        licences().iter().flat_map(|licence| &licence.works).map(|work| work.name.as_str())
    }

    #[test]
    fn the_list_accounts_for_every_crate_in_the_lock_file() {
        let lock = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.lock")).unwrap();
        let others = lock.split("[[package]]").filter(|package| package.contains("\nsource = "));
        // A package's first two quoted words are its name and its version.
        let title = |package: &str| package.split('"').skip(1).step_by(2).take(2).collect::<Vec<_>>().join(" ");
        let locked: BTreeSet<String> = others.map(title).collect();

        let list: serde_json::Value = serde_json::from_str(CRATES).unwrap();
        let unshipped = list["unshipped"].as_array().unwrap().iter().map(|name| name.as_str().unwrap().to_owned());
        let crates = shipped().filter(|name| name.starts_with(char::is_lowercase));
        let listed: BTreeSet<String> = crates.map(str::to_owned).chain(unshipped).collect();
        let stale: Vec<&String> = locked.symmetric_difference(&listed).collect();
        assert!(stale.is_empty(), "run `cargo xtask licences`: it differs from Cargo.lock in {stale:?}");
    }

    #[test]
    fn every_crate_that_the_game_itself_names_is_credited() {
        let tables = include_str!("../../Cargo.toml").split("\n[").filter_map(|table| table.split_once("]\n"));
        let tables = tables.filter(|(name, _)| name.rsplit('.').next() == Some("dependencies"));
        let lines = tables.flat_map(|(_, lines)| lines.lines()).filter(|line| line.starts_with(char::is_lowercase));
        let names: Vec<&str> = lines.filter_map(|line| line.split(' ').next()).collect();
        assert!(names.contains(&"macroquad") && names.contains(&"objc2"));
        for name in names {
            assert!(
                shipped().any(|work| work.split(' ').next() == Some(name)),
                "run `cargo xtask licences` for {name}"
            );
        }
    }

    #[test]
    fn every_licence_has_its_terms_and_its_owners_in_letters_that_the_font_has() {
        for licence in licences() {
            assert!(licence.terms.concat().len() > 500 && licence.terms.concat().is_ascii(), "{}", licence.name);
            for work in &licence.works {
                assert!(!work.notices.is_empty() && work.notices.concat().is_ascii(), "{}", work.name);
            }
        }
    }
}
