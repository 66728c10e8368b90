//! Reads `assets/regulars.ron`: the named animals, of whom each day hides one.

use super::assets::Assets;
use super::outfit::WrittenPiece;
use super::{Caption, Fault, Level, Outfit, Rig, Sheet, Species, SpeciesId, content};
use serde::Deserialize;
use std::sync::Arc;

const FILE: &str = "regulars.ron";

/// A regular, by its row. The rows are in the order of their days.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RegularId(pub usize);

pub struct Regular {
    /// The name that saves and scripts know it by.
    pub id: &'static str,
    pub species: SpeciesId,
    pub outfit: Outfit,
    /// The index of the day that it hides in.
    pub day: usize,
    caption: Caption,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    id: &'static str,
    day: &'static str,
    species: &'static str,
    wears: Vec<WrittenPiece>,
    #[serde(default)]
    hides: Vec<&'static str>,
}

impl RegularId {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..content().regulars.len()).map(Self)
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|regular| regular.get().id == id)
    }

    /// Returns the regular who hides in the level with this id, if it is a day of the campaign.
    pub fn of_day(level: &str) -> Option<Self> {
        Self::all().find(|regular| regular.day().id == level)
    }

    pub fn get(self) -> &'static Regular {
        &content().regulars[self.0]
    }

    pub fn day(self) -> &'static Arc<Level> {
        &content().days[self.get().day]
    }

    pub fn caption(self) -> Caption {
        self.get().caption
    }
}

/// Reads every regular, and fails with the name of any that lacks a part or could never be met.
pub(super) fn read_all(
    assets: &Assets,
    days: &[Arc<Level>],
    species: &[Species],
    rigs: &[Rig],
    sheets: &[Sheet],
) -> Result<Vec<Regular>, Fault> {
    let mut all: Vec<Regular> = Vec::new();
    for row in assets.ron::<Vec<Written>>(FILE)? {
        let fault = |flaw: &str| Fault::in_file(FILE, format!("`{}` {flaw}", row.id));
        let day = days.iter().position(|day| day.id == row.day).ok_or_else(|| fault("is on no day of the campaign"))?;
        let placed = days[day].animals.iter().map(|&(species, _)| species);
        let mut cast = days[day].herds().map(|herd| herd.species).chain(placed);
        let kind = cast.find(|id| species[id.0].name == row.species);
        let kind = kind.ok_or_else(|| fault("is of a species that never comes on its day"))?;
        if all.iter().any(|other| other.id == row.id) {
            return Err(fault("is listed twice"));
        } else if all.last().is_some_and(|last| last.day >= day) {
            return Err(fault("must be on a later day than the regular before it"));
        }
        let caption = assets.caption(&format!("regular-{}", row.id)).map_err(|flaw| fault(&flaw))?;
        let outfit = Outfit::fitted(&row.wears, &row.hides, &rigs[species[kind.0].rig().0], sheets);
        all.push(Regular { id: row.id, species: kind, outfit: outfit.map_err(|flaw| fault(&flaw))?, day, caption });
    }
    Ok(all)
}
