//! The names of months, days and weekdays.

use crate::date::{Date, Month};
use crate::language::{Msg, Phrase};

/// The headings of the calendar's columns.
pub const WEEKDAYS: [Msg; 7] = [
    Msg::WeekdayMonday,
    Msg::WeekdayTuesday,
    Msg::WeekdayWednesday,
    Msg::WeekdayThursday,
    Msg::WeekdayFriday,
    Msg::WeekdaySaturday,
    Msg::WeekdaySunday,
];

/// Each month's name, and the words for a day of it.
type MonthWords = (Msg, fn(usize) -> Phrase);
const MONTHS: [MonthWords; 12] = [
    (Msg::MonthJanuary, Phrase::day_of_january),
    (Msg::MonthFebruary, Phrase::day_of_february),
    (Msg::MonthMarch, Phrase::day_of_march),
    (Msg::MonthApril, Phrase::day_of_april),
    (Msg::MonthMay, Phrase::day_of_may),
    (Msg::MonthJune, Phrase::day_of_june),
    (Msg::MonthJuly, Phrase::day_of_july),
    (Msg::MonthAugust, Phrase::day_of_august),
    (Msg::MonthSeptember, Phrase::day_of_september),
    (Msg::MonthOctober, Phrase::day_of_october),
    (Msg::MonthNovember, Phrase::day_of_november),
    (Msg::MonthDecember, Phrase::day_of_december),
];

pub fn month_name(month: Month) -> Msg {
    MONTHS[month.index()].0
}

pub fn year_words(month: Month) -> Phrase {
    // A year's digits are never grouped.
    Phrase::date_year(Phrase::decimal(month.year() as f32, 0))
}

pub fn day_words(date: Date) -> Phrase {
    MONTHS[date.month().index()].1(date.day())
}
