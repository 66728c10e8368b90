//! The game's languages, and the messages that each has. `docs/languages.md` says how to add one.
//!
//! Code holds a [`Msg`] or a [`Phrase`], which is in no language. It becomes words only as it is drawn, so a change of
//! language shows at once.

mod number;
mod phrase;
mod table;
#[cfg(test)]
mod tests;

pub use phrase::{Phrase, Say};

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use std::sync::OnceLock;
use unic_langid::LanguageIdentifier;

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// What the build made of one folder of `assets/languages`.
struct Folder {
    tag: &'static str,
    table: &'static str,
    typeface: Option<Typeface>,
}

/// The files of the font that a language brings, if Fredoka cannot write it.
pub struct Typeface {
    /// The text of `font.ron`.
    recipe: &'static str,
    pub licence: &'static str,
    pub plain: &'static [u8],
    pub bold: Option<&'static [u8]>,
}

/// The part of `font.ron` that the game reads.
#[derive(serde::Deserialize)]
pub struct Recipe {
    pub name: &'static str,
    /// How far the plain and the bold outlines are grown all round to match Fredoka's weight, in ems.
    #[serde(default)]
    pub thicken: [f32; 2],
}

impl Typeface {
    pub fn recipe(&self) -> Recipe {
        ron::from_str(self.recipe).unwrap_or_else(|error| panic!("built with a faulty font.ron: {error}"))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(u8);

impl Language {
    pub const ENGLISH: Self = Self(0);
    /// English with accents and half as long again, for proofreading. Only a script can choose it.
    pub const PSEUDO: Self = Self(FOLDERS.len() as u8 - 1);

    /// Returns those that a player can choose: English, and then the rest in the order of their tags.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..Self::PSEUDO.0).map(Self)
    }

    pub fn tag(self) -> &'static str {
        FOLDERS[usize::from(self.0)].tag
    }

    /// Returns the language that has just this tag.
    pub fn tagged(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.tag() == tag)
    }

    /// Returns the language nearest to the first of these tags that has one, so that `pt-PT` finds `pt-BR`.
    pub fn nearest<'a>(wishes: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let wishes: Vec<LanguageIdentifier> = wishes.into_iter().filter_map(read_tag).collect();
        let ours: Vec<LanguageIdentifier> = Self::all().filter_map(|language| read_tag(language.tag())).collect();
        wishes.iter().find_map(|wish| {
            let found = negotiate_languages(&[wish], &ours, None, NegotiationStrategy::Matching).first().copied();
            // That never crosses to another script, yet a reader of Traditional Chinese can read Simplified.
            let found = found.or_else(|| ours.iter().find(|ours| ours.language == wish.language))?;
            Self::tagged(&found.to_string())
        })
    }

    /// Returns whether text has the shape of a language tag, whether or not the game has that language.
    pub fn is_tag(text: &str) -> bool {
        read_tag(text).is_some()
    }

    pub fn typeface(self) -> Option<&'static Typeface> {
        FOLDERS[usize::from(self.0)].typeface.as_ref()
    }

    /// Returns the text of every message, with control characters among it.
    pub fn all_text(self) -> &'static str {
        FOLDERS[usize::from(self.0)].table
    }

    fn line(self, message: usize) -> &'static str {
        static LINES: [OnceLock<Vec<&str>>; FOLDERS.len()] = [const { OnceLock::new() }; FOLDERS.len()];
        LINES[usize::from(self.0)].get_or_init(|| self.all_text().lines().collect())[message]
    }
}

/// Reads a tag, without what a system may add to it: the `.UTF-8` of `de_DE.UTF-8`, or the `-u-fw-mon` of Android's.
fn read_tag(text: &str) -> Option<LanguageIdentifier> {
    let subtags = text.trim().split(['.', '@']).next()?.split(['-', '_']).take_while(|subtag| subtag.len() > 1);
    let tag: LanguageIdentifier = subtags.collect::<Vec<_>>().join("-").parse().ok()?;
    (tag.language.as_str().len() <= 3).then_some(tag)
}

impl Msg {
    /// Returns every message that takes no values, with its id.
    pub fn all() -> impl Iterator<Item = (&'static str, Self)> {
        MESSAGE_IDS.split(' ').zip(MESSAGES)
    }

    pub fn text(self, language: Language) -> &'static str {
        language.line(self as usize)
    }

    pub fn english(self) -> &'static str {
        self.text(Language::ENGLISH)
    }
}
