//! The campaign's Bedtime tables, from their files in `assets/levels`.

use super::{Bedtime, Table, Trick};
use crate::content::{Fault, content, from_ron};
use crate::language::Phrase;
use glam::DVec2;
use serde::Deserialize;
use std::sync::LazyLock;

pub struct Puzzle {
    pub id: &'static str,
    pub name: Phrase,
    /// The table's idea, in a line that is shown before the first shot.
    pub tip: Phrase,
    pub start: Bedtime,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    name: String,
    tip: String,
    hay: DVec2,
    sleepers: Vec<DVec2>,
    par: u32,
    trick: Trick,
}

/// Returns a puzzle for each of the campaign's tables, in the campaign's order.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let puzzles = content().tables.iter().map(|table| read(table.id, table.source));
        puzzles.collect::<Result<_, _>>().unwrap_or_else(|fault| panic!("built with a faulty table: {fault}"))
    });
    &PUZZLES
}

fn read(id: &'static str, source: &str) -> Result<Puzzle, Fault> {
    let Written { name, tip, hay, sleepers, par, trick } = from_ron(id, source)?;
    let start = Bedtime::new(Table::green(), hay, &sleepers, par, trick).map_err(|cause| Fault::in_file(id, cause))?;
    Ok(Puzzle { id, name: Phrase::of_level(&name), tip: Phrase::of_level(&tip), start })
}
