//! Days and months of the calendar. The game never reads a clock: it is told the date.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

const YEARS: RangeInclusive<i32> = 1..=9999;

/// A day from 0001-01-01 to 9999-12-31, which is read and written in that form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(time::Date);

/// One month of one year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    first: Date,
}

impl Date {
    /// Returns the date, if the calendar has it. Months and days count from 1.
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        Self::within_years(time::Date::from_calendar_date(year, month.try_into().ok()?, day).ok()?)
    }

    fn within_years(date: time::Date) -> Option<Self> {
        YEARS.contains(&date.year()).then_some(Self(date))
    }

    /// Returns a number that is positive, and goes up by one each day.
    pub fn number(self) -> u32 {
        self.0.to_julian_day().unsigned_abs()
    }

    /// Returns the date this many days later, or earlier if the number is negative.
    pub fn plus(self, days: i32) -> Option<Self> {
        Self::within_years(time::Date::from_julian_day(self.0.to_julian_day().checked_add(days)?).ok()?)
    }

    /// Returns the day of the month, from 1.
    pub fn day(self) -> usize {
        self.0.day().into()
    }

    /// Returns how many days it is since Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    pub fn month(self) -> Month {
        Month { first: Self(self.0.replace_day(1).expect("every month has a first day")) }
    }
}

impl Default for Date {
    /// Returns the date of a script that names none.
    fn default() -> Self {
        Self::new(2027, 1, 15).expect("that is a date")
    }
}

impl Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.0.year(), u8::from(self.0.month()), self.0.day())
    }
}

impl FromStr for Date {
    /// What is wrong with the text, in words that can follow it.
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let fits = |(byte, shape): (u8, u8)| if shape == b'-' { byte == b'-' } else { byte.is_ascii_digit() };
        if text.len() != 10 || !text.bytes().zip(*b"YYYY-MM-DD").all(fits) {
            return Err("not in the form YYYY-MM-DD, such as 2027-03-09");
        }
        let read = || Self::new(text[..4].parse().ok()?, text[5..7].parse().ok()?, text[8..].parse().ok()?);
        read().ok_or("not a day of the calendar from 0001-01-01 to 9999-12-31")
    }
}

impl Month {
    pub fn year(self) -> i32 {
        self.first.0.year()
    }

    /// Returns how many months it is since January.
    pub fn index(self) -> usize {
        usize::from(u8::from(self.first.0.month())) - 1
    }

    pub fn first(self) -> Date {
        self.first
    }

    pub fn last(self) -> Date {
        let length = self.first.0.month().length(self.year());
        Date(self.first.0.replace_day(length).expect("a month has as many days as its length"))
    }

    pub fn days(self) -> impl DoubleEndedIterator<Item = Date> {
        (0..self.last().day() as i32).filter_map(move |days| self.first.plus(days))
    }

    /// Returns how many months after `earlier` it is.
    pub fn since(self, earlier: Self) -> i32 {
        (self.year() - earlier.year()) * 12 + self.index() as i32 - earlier.index() as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seeded;
    use proptest::prelude::*;

    #[test]
    fn only_real_days_in_the_one_form_are_read() {
        for text in ["0001-01-01", "1969-12-31", "2000-02-29", "2028-02-29", "9999-12-31"] {
            assert_eq!(text.parse::<Date>().unwrap().to_string(), text);
        }
        for text in ["0000-12-31", "2027-02-29", "2100-02-29", "2027-13-01", "2027-00-10", "2027-04-31"] {
            assert!(text.parse::<Date>().unwrap_err().contains("not a day"), "{text}");
        }
        for text in ["", "2027-1-5", "01/02/2027", "27-01-15", "+027-01-15", "2027-01-15T00", "2027-01-é"] {
            assert!(text.parse::<Date>().unwrap_err().contains("YYYY-MM-DD"), "{text}");
        }
    }

    #[test]
    fn the_calendar_has_two_ends_and_knows_its_weekdays() {
        let [first, friday, last] = ["0001-01-01", "2027-01-15", "9999-12-31"].map(|it| it.parse::<Date>().unwrap());
        assert_eq!((first.plus(-1), last.plus(1), last.plus(i32::MAX)), (None, None, None));
        assert_eq!((friday.weekday(), friday.month().since(first.month())), (4, 2026 * 12));
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_day_is_read_back_and_is_among_the_days_of_its_month(days in -700_000..2_900_000) {
            let date = Date::default().plus(days).unwrap();
            prop_assert_eq!(date.to_string().parse(), Ok(date));
            prop_assert_eq!(date.month().days().nth(date.day() - 1), Some(date));
            prop_assert_eq!(date.month().last().plus(1).unwrap().month().since(date.month()), 1);
        }
    }
}
