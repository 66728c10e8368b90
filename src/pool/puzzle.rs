//! The campaign's Bedtime tables, from their files in `assets/levels`.

use super::{Bedtime, Table, Trick};
use crate::content::{Fault, from_ron};
use glam::DVec2;
use serde::Deserialize;
use std::sync::LazyLock;

const FILES: [(&str, &str); 3] = [
    ("table-1", include_str!("../../assets/levels/table-1.ron")),
    ("table-2", include_str!("../../assets/levels/table-2.ron")),
    ("table-3", include_str!("../../assets/levels/table-3.ron")),
];

pub struct Puzzle {
    pub id: &'static str,
    pub name: String,
    pub start: Bedtime,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    name: String,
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
    let Written { name, hay, sleepers, par, trick } = from_ron(id, source)?;
    let start = Bedtime::new(Table::green(), hay, &sleepers, par, trick).map_err(|cause| Fault::in_file(id, cause))?;
    Ok(Puzzle { id, name, start })
}
