//! The campaign's Bedtime tables, from their files in `assets/levels`.

use super::{Bedtime, Table, Trick};
use crate::content::{Fault, from_ron};
use glam::DVec2;
use serde::Deserialize;
use std::sync::LazyLock;

macro_rules! files {
    ($($id:literal)+) => { [$(($id, include_str!(concat!("../../assets/levels/", $id, ".ron")))),+] };
}

const FILES: [(&str, &str); 12] = files! {
    "table-1" "table-2" "table-3" "table-4" "table-5" "table-6"
    "table-7" "table-8" "table-9" "table-10" "table-11" "table-12"
};

pub struct Puzzle {
    pub id: &'static str,
    pub name: String,
    /// The table's idea, in a line that is shown before the first shot.
    pub tip: String,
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

/// In the campaign's order.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<[Puzzle; FILES.len()]> = LazyLock::new(|| {
        FILES.map(|(id, source)| read(id, source).unwrap_or_else(|fault| panic!("built with a faulty table: {fault}")))
    });
    &*PUZZLES
}

fn read(id: &'static str, source: &str) -> Result<Puzzle, Fault> {
    let Written { name, tip, hay, sleepers, par, trick } = from_ron(id, source)?;
    let start = Bedtime::new(Table::green(), hay, &sleepers, par, trick).map_err(|cause| Fault::in_file(id, cause))?;
    Ok(Puzzle { id, name, tip, start })
}
