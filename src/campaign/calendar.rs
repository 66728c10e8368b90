//! The daily roundup's calendar: which dates can be played, and which months it has a page for.
//!
//! Nothing is ever taken away because of the date, so a clock that jumps either way loses nothing.

use super::Stop;
use crate::content::Daily;
use crate::date::{Date, Month};
use crate::save::{Save, Stamp};

/// How many months lead up to today's, or to any that has been played in. Paging skips the rest.
const MONTHS_IN_REACH: i32 = 12;

/// A direction in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Earlier = -1,
    Later = 1,
}

/// A player's calendar, as it is today.
#[derive(Clone, Copy)]
pub struct Diary<'a> {
    pub save: &'a Save,
    pub today: Date,
}

impl Diary<'_> {
    /// Whether the title leads to it, which it does once the first day has taught the game.
    pub fn is_on_title(self) -> bool {
        Stop::Day(0).is_passed(self.save)
    }

    /// Returns the best that has been done on a date, if a try at it has ended.
    pub fn stamp(self, date: Date) -> Option<Stamp> {
        self.save.stamps.get(&date).copied()
    }

    pub fn is_unfinished(self, date: Date) -> bool {
        self.unfinished().any(|other| other == date)
    }

    /// Whether a date can be played. One that has been begun stays open, even if the clock then goes back before it.
    pub fn is_open(self, date: Date) -> bool {
        date <= self.today || self.stamp(date).is_some() || self.is_unfinished(date)
    }

    /// Returns the nearest open date on one side of `date`.
    pub fn day_beside(self, date: Date, way: Way) -> Option<Date> {
        date.plus(way as i32).filter(|&next| self.is_open(next)).or_else(|| self.landmark(date, way))
    }

    /// Returns the last open date of the nearest page on one side of `month`, or today if that is on the page.
    pub fn page_beside(self, month: Month, way: Way) -> Option<Date> {
        let edge = if way == Way::Earlier { month.first() } else { month.last() };
        let is_in_reach = |next: &Date| {
            let ahead = next.plus(-1).and_then(|eve| self.landmark(eve, Way::Later));
            *next <= self.today && ahead.is_some_and(|date| date.month().since(next.month()) < MONTHS_IN_REACH)
        };
        let page = edge.plus(way as i32).filter(is_in_reach).or_else(|| self.landmark(edge, way))?.month();
        if page == self.today.month() { Some(self.today) } else { page.days().rfind(|&date| self.is_open(date)) }
    }

    fn unfinished(self) -> impl Iterator<Item = Date> {
        self.save.unfinished.keys().filter_map(|id| Daily::date_of(id))
    }

    /// Returns the nearest date on one side of `date` that is today, or has been played.
    fn landmark(self, date: Date, way: Way) -> Option<Date> {
        let (stamps, others) = (&self.save.stamps, self.unfinished().chain([self.today]));
        match way {
            Way::Earlier => {
                let stamped = stamps.range(..date).next_back().map(|(&date, _)| date);
                others.filter(|&other| other < date).chain(stamped).max()
            }
            Way::Later => {
                let stamped = stamps.range(date.plus(1)?..).next().map(|(&date, _)| date);
                others.filter(|&other| other > date).chain(stamped).min()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the date that each page opens at, in paging one way from today until there are no more.
    fn pages(today: &str, played: &[&str], way: Way) -> Vec<String> {
        let stamps = played.iter().map(|date| (date.parse().unwrap(), Stamp::default())).collect();
        let diary = Diary { save: &Save { stamps, ..Save::default() }, today: today.parse().unwrap() };
        let dates = std::iter::successors(Some(diary.today), |date| diary.page_beside(date.month(), way));
        dates.skip(1).map(|date| date.to_string()).collect()
    }

    #[test]
    fn a_new_player_has_a_year_of_pages_and_none_ahead() {
        let earlier = pages("2027-03-09", &[], Way::Earlier);
        assert_eq!((earlier.len(), &*earlier[0], &*earlier[10]), (11, "2027-02-28", "2026-04-30"));
        assert!(pages("2027-03-09", &[], Way::Later).is_empty());
        assert_eq!(pages("0001-02-03", &[], Way::Earlier), ["0001-01-31"]);
    }

    #[test]
    fn paging_leaps_the_empty_years_that_a_wrong_clock_leaves() {
        let played = ["2027-03-09", "2027-03-11", "2027-05-01", "9999-12-31"];
        assert_eq!(pages("1970-01-01", &played, Way::Later), ["2027-03-11", "2027-05-01", "9999-12-31"]);
        assert_eq!(pages("2090-12-25", &played, Way::Earlier)[10..13], ["2090-01-31", "2027-05-31", "2027-04-30"]);
    }
}
