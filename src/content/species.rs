//! The one record of each kind of animal: how it moves, where it lives, and how it is introduced.

use super::assets::Assets;
use super::{Caption, Fault, Rig, RigId, Season, content};
use glam::Vec2;
use serde::Deserialize;

/// Counts by species are arrays of this length.
pub const MAX_SPECIES: usize = 16;
/// The plots for pens on each season's page of the map. On the last page, the zoo's gate takes one of them.
pub const PLOTS_PER_SEASON: usize = 3;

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

/// Where a species lives on the map.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pen {
    pub season: Season,
    /// The index of its plot on its season's page, from 0.
    pub plot: usize,
    pub floor: Floor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Floor {
    Grass,
    Water,
    Ice,
}

/// One picture of the wordless sentence that introduces a species.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Sign {
    LeadsTo,
    Lasso,
    Glove,
    Treat,
    Pause,
    File,
    Sleep,
    Roar,
    Frayed,
    Roll,
    Graze,
    Bunch,
    Stand,
    Stride,
}

/// A species' part in the parade under the credits.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ParadePlace {
    /// Its place in the line. Lower numbers come first.
    pub order: u32,
    /// Where it ends up, measured from the middle of the gate's threshold.
    pub home: Vec2,
}

/// One kind of animal. Its herd rests, gives its tell, and then acts or walks to a new spot. `assets/species.ron`
/// describes the fields.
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
    #[serde(default)]
    pub is_greedy: bool,
    #[serde(default)]
    pub lands_in_file: bool,
    pub pen: Pen,
    pub album_colour: u32,
    pub signs: Vec<Sign>,
    pub parade: ParadePlace,
    #[serde(skip)]
    rig: usize,
    #[serde(skip)]
    caption: Option<Caption>,
}

impl Species {
    pub fn rig(&self) -> RigId {
        RigId(self.rig)
    }

    pub fn caption(&self) -> Caption {
        self.caption.expect("a species is given its caption as it is read")
    }

    /// Describes the first part that the species lacks, or the first thing that is wrong with its pen. `earlier` holds
    /// the rows above it.
    fn flaw(&self, rig: &Rig, earlier: &[Self]) -> Option<String> {
        let Self { name, pen, .. } = self;
        let plots = PLOTS_PER_SEASON - usize::from(Season::ALL.last() == Some(&pen.season));
        let shares_plot = |other: &&Self| (other.pen.season, other.pen.plot) == (pen.season, pen.plot);
        Some(if earlier.iter().any(|other| other.name == *name) {
            "is listed twice".to_owned()
        } else if rig.marks.middle == 0.0 {
            format!("has no `marks` in clips/{name}.ron")
        } else if self.behaviour == BehaviourKind::Roll && rig.ball.is_none() {
            format!("rolls, but has no ball: add animals/{name}-ball.svg")
        } else if self.signs.is_empty() {
            "has no `signs`".to_owned()
        } else if pen.plot >= plots {
            format!("is on plot {}, but {:?} has only plots 0 to {}", pen.plot, pen.season, plots - 1)
        } else {
            format!("is on the same plot as `{}`", earlier.iter().find(shares_plot)?.name)
        })
    }
}

/// Reads every species, and fails with the name of any that lacks a part. The sound kit does the same for voices.
pub(super) fn read_all(assets: &Assets, rigs: &[Rig]) -> Result<Vec<Species>, Fault> {
    const FILE: &str = "species.ron";
    let rows: Vec<Species> = assets.ron(FILE).map_err(|fault| with_name_of_row(fault, assets))?;
    if rows.len() > MAX_SPECIES {
        return Err(Fault::in_file(FILE, format!("there are more than {MAX_SPECIES} species")));
    }
    let mut all = Vec::new();
    for species in rows {
        let name = &species.name;
        let fault = |flaw: String| Fault::in_file(FILE, format!("`{name}` {flaw}"));
        let rig = rigs.iter().position(|rig| rig.sheet.name == *name);
        let rig = rig.ok_or_else(|| fault(format!("has no drawing: add animals/{name}.svg")))?;
        if let Some(flaw) = species.flaw(&rigs[rig], &all) {
            return Err(fault(flaw));
        }
        let caption = Some(assets.caption(&format!("species-{name}")).map_err(fault)?);
        all.push(Species { rig, caption, ..species });
    }
    Ok(all)
}

/// Adds the species' name to a fault. The parser knows only the line of a missing field, so the species is taken to be
/// the last one named on or before that line.
fn with_name_of_row(fault: Fault, assets: &Assets) -> Fault {
    let lines = assets.text(&fault.file).unwrap_or_default().lines().take(fault.line.unwrap_or(0));
    match lines.filter_map(|line| line.split_once("name: \"")?.1.split('"').next()).last() {
        Some(name) => Fault { cause: format!("in `{name}`: {}", fault.cause), ..fault },
        None => fault,
    }
}
