//! Something to say, with its values, in no language yet.

use super::{Language, Msg, number, table};
use smallvec::{SmallVec, smallvec};
use std::fmt::{self, Display, Write};
use std::sync::Arc;

/// Whatever can be put into the words of a language.
pub trait Say {
    fn say(&self, language: Language, out: &mut dyn Write) -> fmt::Result;

    fn said_in(&self, language: Language) -> String {
        let mut words = String::new();
        // Writing to a `String` cannot fail.
        let _ = self.say(language, &mut words);
        words
    }

    fn in_english(&self) -> String {
        self.said_in(Language::ENGLISH)
    }
}

/// A message with its values, or a value alone. Each message that takes values has a constructor, which the build
/// writes: `Phrase::results_best(points)`. One of up to six parts allocates nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase(SmallVec<[Part; 6]>);

/// A phrase is a list of these, in which each message is followed by the parts of its values.
#[derive(Clone, Debug, PartialEq)]
enum Part {
    Message { line: u16, values: u8 },
    Whole(u32),
    Decimal { value: f32, places: u8 },
    Text(Arc<str>),
}

impl Phrase {
    pub(super) fn filled(line: u16, values: &[Self]) -> Self {
        let mut parts = smallvec![Part::Message { line, values: values.len() as u8 }];
        SmallVec::extend(&mut parts, values.iter().flat_map(|value| value.0.iter().cloned()));
        Self(parts)
    }

    /// Makes a phrase that is the same in every language, such as a path or the name of a player's own level.
    pub fn text(text: impl Display) -> Self {
        Self(smallvec![Part::Text(text.to_string().into())])
    }

    /// Makes a measurement, which has so many decimal places and no groups of digits.
    pub fn decimal(value: f32, places: u8) -> Self {
        Self(smallvec![Part::Decimal { value, places }])
    }

    /// Returns the `level-` message that has these English words, or else the words themselves.
    pub fn of_level(english: &str) -> Self {
        Self::by_english("level-", english)
    }

    /// Returns the `cause-` message that has these English words, or else the words themselves, which are the system's.
    pub fn of_cause(english: &str) -> Self {
        Self::by_english("cause-", english)
    }

    fn by_english(prefix: &str, english: &str) -> Self {
        let found = Msg::all().find(|(id, message)| id.starts_with(prefix) && message.english() == english);
        found.map_or_else(|| Self::text(english), |(_, message)| message.into())
    }
}

impl Default for Phrase {
    /// Returns a phrase that says nothing.
    fn default() -> Self {
        Self::text("")
    }
}

impl From<Msg> for Phrase {
    fn from(message: Msg) -> Self {
        Self::filled(message as u16, &[])
    }
}

impl From<u32> for Phrase {
    fn from(number: u32) -> Self {
        Self(smallvec![Part::Whole(number)])
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        u32::try_from(number).unwrap_or(u32::MAX).into()
    }
}

/// Returns what follows the first whole phrase of these parts.
fn after_first(parts: &[Part]) -> &[Part] {
    match parts {
        [Part::Message { values, .. }, rest @ ..] => (0..*values).fold(rest, |rest, _| after_first(rest)),
        [_, rest @ ..] => rest,
        [] => parts,
    }
}

/// Says the first whole phrase of these parts.
fn say_first(parts: &[Part], language: Language, out: &mut dyn Write) -> fmt::Result {
    let line = match parts[0] {
        Part::Message { line, .. } => language.line(line.into()),
        Part::Whole(whole) => return number::write_whole(whole, language, out),
        Part::Decimal { value, places } => return number::write_decimal(value, places, language, out),
        Part::Text(ref text) => return out.write_str(text),
    };
    let value = |place: usize| (0..place).fold(&parts[1..], |rest, _| after_first(rest));
    let form = table::form(line, |place| match value(place)[0] {
        Part::Whole(count) => Some(count),
        Part::Decimal { value, places: 0 } => Some(value.round() as u32),
        _ => None,
    });
    for piece in form.split_inclusive(|character| table::place_of(character).is_some()) {
        match piece.chars().next_back().and_then(table::place_of) {
            Some(place) => {
                out.write_str(&piece[..piece.len() - 1])?;
                say_first(value(place), language, out)?;
            }
            None => out.write_str(piece)?,
        }
    }
    Ok(())
}

impl Say for Phrase {
    fn say(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        say_first(&self.0, language, out)
    }
}

impl Say for Msg {
    fn say(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        out.write_str(self.text(language))
    }
}

impl Say for u32 {
    fn say(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        number::write_whole(*self, language, out)
    }
}

impl Say for usize {
    fn say(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        Phrase::from(*self).say(language, out)
    }
}

/// Text is said as it is. It is for signs such as `+`, and for words that are in a language already.
impl Say for str {
    fn say(&self, _: Language, out: &mut dyn Write) -> fmt::Result {
        out.write_str(self)
    }
}

/// A pair is said with nothing between, as in `("+", points)`. Words are joined by a message, and never by this.
impl<A: Say, B: Say> Say for (A, B) {
    fn say(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        self.0.say(language, out)?;
        self.1.say(language, out)
    }
}

impl<T: Say + ?Sized> Say for &T {
    fn say(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        (**self).say(language, out)
    }
}
