//! Tests of the levels that ship. Unlike the rest, these are expected to move when the campaign is balanced anew.

mod campaign;
mod dailies;
mod fallible;
mod mindless;
mod tables;

use crate::player::lab;
use serde::de::DeserializeOwned;

/// Runs `roundup-lab bot` on these levels, and returns each line that it prints.
fn bot<Line: DeserializeOwned>(levels: &[impl AsRef<str>], options: &[&str]) -> Vec<Line> {
    let levels = levels.iter().map(AsRef::as_ref);
    let (status, lines, errors) =
        lab(&Vec::from_iter(["bot"].into_iter().chain(levels).chain(options.iter().copied())));
    assert_eq!(status, 0, "{errors}");
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
