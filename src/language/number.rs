//! Numbers as each language writes them.

use super::{Language, Msg};
use arrayvec::ArrayString;
use std::fmt::{self, Write};

pub fn write_whole(number: u32, language: Language, out: &mut dyn Write) -> fmt::Result {
    let least_digits = Msg::NumberLeastGroupedDigits.text(language).parse().unwrap_or(4);
    if number.checked_ilog10().unwrap_or(0) + 1 < least_digits {
        return write!(out, "{number}");
    }
    write_grouped(number, Msg::NumberGroup.text(language), out)
}

fn write_grouped(number: u32, between: &str, out: &mut dyn Write) -> fmt::Result {
    if number < 1000 {
        return write!(out, "{number}");
    }
    write_grouped(number / 1000, between, out)?;
    write!(out, "{between}{:03}", number % 1000)
}

pub fn write_decimal(value: f32, places: u8, language: Language, out: &mut dyn Write) -> fmt::Result {
    // The largest `f32` has 39 digits before its point.
    let mut digits = ArrayString::<64>::new();
    write!(digits, "{value:.*}", places.into())?;
    match digits.split_once('.') {
        Some((whole, fraction)) => write!(out, "{whole}{}{fraction}", Msg::NumberDecimal.text(language)),
        None => out.write_str(&digits),
    }
}
