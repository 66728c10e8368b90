//! The comment on the first line of each script that the programs write, and says which rules it was made with.

use crate::content::rules_id;

const OPENING: &str = "Recorded by Sundown Roundup";

/// The rules that a recording was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordedWith {
    TheseRules,
    OtherRules,
    /// The first release, whose heading names no rules.
    FirstRelease,
}

/// Returns the heading of a recording that is made now.
pub fn heading() -> String {
    format!("# {OPENING} {} with rules {}", env!("CARGO_PKG_VERSION"), rules_id())
}

/// Reads a heading, and returns `None` for any other comment.
pub(super) fn read(comment: &str) -> Option<RecordedWith> {
    let mut words = comment.split_whitespace();
    let opens = OPENING.split(' ').all(|wanted| words.next().is_some_and(|word| word.eq_ignore_ascii_case(wanted)));
    words.next().filter(|version| opens && version.starts_with(|letter: char| letter.is_ascii_digit()))?;
    Some(match words.skip_while(|word| !word.eq_ignore_ascii_case("rules")).nth(1) {
        Some(id) if id.eq_ignore_ascii_case(rules_id()) => RecordedWith::TheseRules,
        Some(_) => RecordedWith::OtherRules,
        None => RecordedWith::FirstRelease,
    })
}
