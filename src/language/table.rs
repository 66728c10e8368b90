//! The form in which the build hands the game a language's messages. `build/messages.rs` includes this file too.
//!
//! A table has a line for each message, with a control character where each value goes. A message that selects on a
//! number has fields instead: first that value's mark and a choice for each of [`counts`], and then its forms.

// The build uses only the half that writes, and the game only the half that reads.
#![allow(dead_code)]

pub const BETWEEN_FORMS: char = '\t';
/// The most values in one message. Their marks come before the tab.
const MAX_VALUES: u8 = 8;
/// Past the first hundred, plural rules look only at the last two digits. A few have a form for round millions too,
/// which no count in the game reaches.
const WHOLE_COUNTS: u32 = 200;

/// Returns the mark for the value in this place.
pub fn mark(place: usize) -> char {
    assert!(place < MAX_VALUES.into(), "a message has at most {MAX_VALUES} values");
    char::from(1 + place as u8)
}

/// Returns the place of the value that a character stands for, if it is a mark.
pub fn place_of(character: char) -> Option<usize> {
    (1..=u32::from(MAX_VALUES)).contains(&character.into()).then(|| character as usize - 1)
}

/// Returns the numbers that have a choice of their own. The last stands for every fraction.
pub fn counts() -> impl Iterator<Item = f64> {
    (0..WHOLE_COUNTS).map(f64::from).chain([2.5])
}

/// Returns the character that chooses the form in this place.
pub fn choice(form: usize) -> char {
    char::from(b'0' + form as u8)
}

/// Returns the form of a line to use. `count` gives the value in a place, if that is a whole number.
pub fn form(line: &str, count: impl FnOnce(usize) -> Option<u32>) -> &str {
    let Some((choices, forms)) = line.split_once(BETWEEN_FORMS) else { return line };
    let choices = choices.as_bytes();
    let count = place_of(choices[0].into()).and_then(count);
    let column = count.map_or(WHOLE_COUNTS, |count| if count < WHOLE_COUNTS { count } else { 100 + count % 100 });
    forms.split(BETWEEN_FORMS).nth((choices[1 + column as usize] - b'0').into()).unwrap_or_default()
}
