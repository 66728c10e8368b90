//! Splits a line of a script into words, and writes any text so that it is read back whole.

use crate::content::short;
use std::borrow::Cow;
use std::ops::RangeInclusive;

/// What is left of a line.
pub(super) struct Words<'a> {
    rest: &'a str,
}

impl<'a> Words<'a> {
    pub fn of(line: &'a str) -> Self {
        Self { rest: line.trim() }
    }

    /// Whether nothing is left but a comment.
    pub fn is_empty(&self) -> bool {
        self.rest.is_empty() || self.rest.starts_with('#')
    }

    pub fn next(&mut self) -> Option<&'a str> {
        Some(self.take_until(|letter| letter.is_whitespace() || letter == '#')).filter(|word| !word.is_empty())
    }

    /// Takes the next word if it is this one, and returns whether it was.
    pub fn skip(&mut self, word: &str) -> bool {
        let mut ahead = Self { rest: self.rest };
        let is_next = ahead.next() == Some(word);
        if is_next {
            *self = ahead;
        }
        is_next
    }

    /// Returns what the line's comment says, once every word before it has been taken.
    pub fn comment(&self) -> Option<&'a str> {
        self.rest.strip_prefix('#')
    }

    pub fn need(&mut self, what: &str) -> Result<&'a str, String> {
        self.next().ok_or_else(|| format!("{what} is missing"))
    }

    pub fn number(&mut self, what: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
        let word = self.need(what)?;
        let cause = || format!("{what} is `{}`, not a number from {} to {}", short(word), range.start(), range.end());
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(cause)
    }

    /// Takes all that comes before any comment, or else a text in quotation marks, in which `""` stands for one.
    pub fn text(&mut self, what: &str) -> Result<String, String> {
        let text = match self.rest.strip_prefix('"') {
            Some(inside) => self.quotation(inside).ok_or_else(|| format!("{what} has no closing quotation mark"))?,
            None => self.take_until(|letter| letter == '#').trim_end().to_owned(),
        };
        Some(text).filter(|text| !text.is_empty()).ok_or_else(|| format!("{what} is missing"))
    }

    fn take_until(&mut self, is_end: fn(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(is_end).unwrap_or(self.rest.len()));
        self.rest = rest.trim_start();
        taken
    }

    fn quotation(&mut self, mut inside: &'a str) -> Option<String> {
        let mut text = String::new();
        loop {
            let (part, after) = inside.split_once('"')?;
            text.push_str(part);
            let Some(more) = after.strip_prefix('"') else {
                self.rest = after.trim_start();
                return Some(text);
            };
            text.push('"');
            inside = more;
        }
    }
}

/// Returns a name as a script must write it, which is in quotation marks if it would otherwise be misread.
pub fn quoted(name: &str) -> Cow<'_, str> {
    if name.contains(['#', '"']) || name.trim() != name {
        format!("\"{}\"", name.replace('"', "\"\"")).into()
    } else {
        name.into()
    }
}
