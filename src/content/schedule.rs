//! Reads `assets/campaign.ron`, and with it every level that is built in.

use super::assets::Assets;
use super::{Fault, Level, Rules, Season, Species};
use serde::Deserialize;
use std::sync::Arc;

const FILE: &str = "campaign.ron";
/// The most days and tables in a season: as many as a page of the map has room for on the smallest phone.
pub const MAX_DAYS_PER_SEASON: usize = 8;
pub const MAX_TABLES_PER_SEASON: usize = 3;

pub struct Schedule {
    /// The campaign's days, in the order of play. The seasons come in their own order, and none is left out.
    pub days: Vec<Arc<Level>>,
    pub tables: Vec<ScheduledTable>,
    /// The games on the field that stand beside the campaign.
    pub modes: Vec<Arc<Level>>,
}

/// A Bedtime table's place in the campaign. Days are given by their index.
pub struct ScheduledTable {
    pub id: &'static str,
    /// The text of its file, which `pool` reads.
    pub source: &'static str,
    /// The day that it branches from.
    pub day: usize,
    /// The day whose pass opens it.
    pub opens_after: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "'de: 'static")]
struct Written {
    days: Vec<WrittenDay>,
    modes: Vec<WrittenMode>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenDay {
    level: &'static str,
    table: Option<WrittenTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenTable {
    level: &'static str,
    opens_after: Option<&'static str>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenMode {
    level: &'static str,
    rules: Rules,
}

impl Schedule {
    pub(super) fn read(assets: &Assets, species: &[Species]) -> Result<Self, Fault> {
        let Written { days, modes } = assets.ron(FILE)?;
        let source = |id: &str| assets.text(&format!("levels/{id}.ron"));
        let level = |id: &str, rules: Rules| Level::read(id, source(id)?, rules, species).map(Arc::new);
        let mut tables = Vec::new();
        for (day, written) in days.iter().enumerate() {
            let Some(WrittenTable { level: id, opens_after }) = written.table else { continue };
            let key = opens_after.unwrap_or(written.level);
            let fault =
                || Fault::in_file(FILE, format!("`{id}` opens after `{key}`, which is not its day or an earlier one"));
            let opens_after = days[..=day].iter().position(|day| day.level == key).ok_or_else(fault)?;
            tables.push(ScheduledTable { id, source: source(id)?, day, opens_after });
        }
        let schedule = Self {
            days: days.iter().map(|day| level(day.level, Rules::default())).collect::<Result<_, _>>()?,
            modes: modes.iter().map(|mode| level(mode.level, mode.rules)).collect::<Result<_, _>>()?,
            tables,
        };
        schedule.check(assets).map_err(|cause| Fault::in_file(FILE, cause))?;
        Ok(schedule)
    }

    /// Refuses any schedule that would silently leave a level off the map, or out of the game.
    fn check(&self, assets: &Assets) -> Result<(), String> {
        let levels = self.days.iter().chain(&self.modes).map(|level| level.id.as_str());
        let ids = levels.chain(self.tables.iter().map(|table| table.id));
        for (file, _) in assets.folder("levels", ".ron") {
            let count = ids.clone().filter(|&id| id == file).count();
            if count != 1 {
                return Err(format!("levels/{file}.ron is listed {count} times, but must be listed once"));
            }
        }
        if let Some([before, day]) = self.days.windows(2).find(|pair| pair[1].season < pair[0].season) {
            return Err(format!("`{}` is in {:?}, but follows a day in {:?}", day.id, day.season, before.season));
        }
        for season in Season::ALL {
            let days = self.days.iter().filter(|day| day.season == season).count();
            let tables = self.tables.iter().filter(|table| self.days[table.day].season == season).count();
            if !(1..=MAX_DAYS_PER_SEASON).contains(&days) {
                return Err(format!("{season:?} has {days} days, but must have 1 to {MAX_DAYS_PER_SEASON}"));
            } else if tables > MAX_TABLES_PER_SEASON {
                return Err(format!("{season:?} has {tables} tables, but may have at most {MAX_TABLES_PER_SEASON}"));
            }
        }
        match self.modes.iter().find(|mode| !(1..=2).contains(&mode.rules.players)) {
            Some(mode) => Err(format!("`{}` has {} players, but must have 1 or 2", mode.id, mode.rules.players)),
            None => Ok(()),
        }
    }
}
