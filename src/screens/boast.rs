//! The line that tells of a daily roundup.

use crate::date::Date;
use crate::language::Phrase;

/// What a player did on a date, to be shared as a line of text.
#[derive(Clone, Copy, Debug)]
pub struct Boast {
    pub date: Date,
    pub score: u32,
    pub stars: usize,
}

impl Boast {
    pub fn line(self) -> Phrase {
        let (month, two_digits) = (self.date.month(), |number: usize| Phrase::text(format_args!("{number:02}")));
        let year = Phrase::text(format_args!("{:04}", month.year()));
        let date = Phrase::date_in_figures(year, two_digits(month.index() + 1), two_digits(self.date.day()));
        Phrase::daily_line(date, self.score, self.stars)
    }
}
