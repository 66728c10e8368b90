//! The kinds of animal, and the figures that make each move in its own way.

use super::reading::from_ron;
use super::{Fault, Rig, RigId, content};
use serde::Deserialize;

/// Counts by species are arrays of this length.
pub const MAX_SPECIES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpeciesId(pub usize);

impl SpeciesId {
    pub fn named(name: &str) -> Option<Self> {
        content().species.iter().position(|species| species.name == name).map(Self)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..content().species.len()).map(Self)
    }

    pub fn get(self) -> &'static Species {
        &content().species[self.0]
    }
}

/// What a species does that others do not. `lasso::behaviour` has a file for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum BehaviourKind {
    Graze,
    File,
    Roar,
    Hide,
    Bristle,
    Roll,
    Charge,
}

/// How a species counts in a loop and on the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Role {
    #[default]
    Ordinary,
    /// It fits in any loop, and banking it stops time.
    Friend,
    /// One is out at a time. It ignores treats, and while it acts it cannot be roped and cuts what it touches.
    Hazard,
}

/// A herd rests, gives its tell, and then acts or walks to a new spot. `assets/species.ron` describes the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    pub name: String,
    pub young: Option<String>,
    pub behaviour: BehaviourKind,
    #[serde(default)]
    pub role: Role,
    pub rest_seconds: (f32, f32),
    pub tell_seconds: f32,
    #[serde(default)]
    pub act_seconds: f32,
    pub walk_length: f32,
    pub speed: f32,
    pub radius: f32,
    pub spacing: f32,
    #[serde(default)]
    pub wraps: u32,
    #[serde(default)]
    pub bonus: u32,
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
    if all.len() > MAX_SPECIES {
        return Err(Fault::in_file(FILE, format!("there are more than {MAX_SPECIES} species")));
    }
    for species in &mut all {
        let rig = rigs.iter().position(|rig| rig.sheet.name == species.name);
        species.rig = rig.ok_or_else(|| Fault::in_file(FILE, format!("`{}` has no rig", species.name)))?;
    }
    Ok(all)
}
