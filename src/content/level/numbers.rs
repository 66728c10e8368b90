//! Numbers as people type them. A spelling that could mean two things, such as `2.000` or `1,5`, is not read.

const THOUSANDS_MARKS: [char; 7] = [',', ' ', '\u{a0}', '\u{2009}', '\u{202f}', '\'', '’'];
const SECONDS: [&str; 5] = ["s", "sec", "secs", "second", "seconds"];

/// Reads a whole number, whose thousands may be set apart.
pub(super) fn whole(typed: &str) -> Option<u128> {
    let typed = typed.strip_suffix(".0").unwrap_or(typed);
    let groups: Vec<&str> = typed.split(THOUSANDS_MARKS).collect();
    match groups[..] {
        [digits] => digits.parse().ok().or_else(|| ron::from_str::<u64>(digits).ok().map(u128::from)),
        [first, ref rest @ ..] if (1..=3).contains(&first.len()) && !first.starts_with('0') => {
            rest.iter().all(|group| group.len() == 3).then(|| groups.concat().parse().ok())?
        }
        _ => None,
    }
}

pub(super) fn decimal(typed: &str) -> Option<f32> {
    ron::from_str(typed).ok()
}

/// Reads a time in seconds, which may be followed by its unit.
pub(super) fn seconds(typed: &str) -> Option<f32> {
    let number = typed.trim_end_matches(char::is_alphabetic);
    let has_unit = SECONDS.iter().any(|unit| unit.eq_ignore_ascii_case(&typed[number.len()..]));
    decimal(if has_unit { number.trim_end() } else { typed })
}
