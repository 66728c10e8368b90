//! The line that tells of a daily roundup.

use crate::content::{Thousands, content};
use crate::date::Date;

/// What a player did on a date, to be shared as a line of text.
#[derive(Clone, Copy, Debug)]
pub struct Boast {
    pub date: Date,
    pub score: u32,
    pub stars: usize,
}

impl Boast {
    pub fn line(self) -> String {
        let line = content().text.daily.line.replace("{date}", &self.date.to_string());
        line.replace("{score}", &Thousands(self.score).to_string()).replace("{stars}", &self.stars.to_string())
    }
}
