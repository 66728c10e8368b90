//! The kinds of animal, and the figures that make each move in its own way.

use super::reading::from_ron;
use super::{Fault, Rig, RigId, content};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpeciesId(pub usize);

impl SpeciesId {
    pub fn named(name: &str) -> Option<Self> {
        content().species.iter().position(|species| species.name == name).map(Self)
    }

    pub fn get(self) -> &'static Species {
        &content().species[self.0]
    }
}

/// A herd rests, gives its tell, and walks to a new spot. Lengths are in field units.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    /// Also the name of its rig.
    pub name: String,
    /// The least and the most.
    pub rest_seconds: (f32, f32),
    pub tell_seconds: f32,
    pub walk_length: f32,
    /// Units a second.
    pub speed: f32,
    /// The distance that herd mates keep between their centres.
    pub spacing: f32,
    #[serde(skip)]
    rig: usize,
}

impl Species {
    pub fn rig(&self) -> RigId {
        RigId(self.rig)
    }
}

pub(super) fn read_all(source: &str, rigs: &[Rig]) -> Result<Vec<Species>, Fault> {
    const FILE: &str = "species.ron";
    let mut all: Vec<Species> = from_ron(FILE, source)?;
    for species in &mut all {
        let rig = rigs.iter().position(|rig| rig.sheet.name == species.name);
        species.rig = rig.ok_or_else(|| Fault::in_file(FILE, format!("`{}` has no rig", species.name)))?;
    }
    Ok(all)
}
