//! A level's file as it is written, and the order of the checks that make a [`Level`] of it.

use super::check::Check;
use super::{Lesson, Level};
use crate::content::stat::WrittenFeat;
use crate::content::{Fault, Ground, Rules, Scene, Season, Species, StripKind, Trial};
use crate::language::Phrase;
use serde::Deserialize;
use std::sync::Arc;

pub(super) type WrittenHerds = Vec<(String, usize)>;
pub(super) type WrittenStrip = (StripKind, f32, Vec<(f32, f32)>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Level")]
pub(super) struct Written {
    pub name: String,
    #[serde(default)]
    pub season: Season,
    #[serde(default)]
    pub scene: Scene,
    pub corner_pond: Option<bool>,
    #[serde(default)]
    pub patches: Vec<(Ground, f32, f32, f32)>,
    #[serde(default)]
    pub strips: Vec<WrittenStrip>,
    #[serde(default)]
    pub bridges: Vec<(f32, f32)>,
    #[serde(default)]
    pub dusk: bool,
    pub seed: u64,
    // Which of these a level needs depends on its goal, and the modes do without some.
    pub seconds: Option<f32>,
    #[serde(default)]
    pub goal: WrittenGoal,
    pub quota: Option<u32>,
    pub orders: Option<Vec<WrittenHerds>>,
    pub animals: Option<Vec<(String, f32, f32)>>,
    pub phases: Option<Vec<(Trial, u32)>>,
    pub star_score: Option<u32>,
    pub feat: Option<WrittenFeat>,
    #[serde(default)]
    pub lesson: Lesson,
    #[serde(default)]
    pub crowds: bool,
    #[serde(default)]
    pub strays: bool,
    #[serde(default)]
    pub strain: bool,
    #[serde(default)]
    pub raids: bool,
    #[serde(default)]
    pub rush: bool,
    #[serde(default)]
    pub opening: Vec<WrittenHerds>,
    pub waves: Option<Vec<WrittenHerds>>,
    pub wave_seconds: Option<f32>,
}

#[derive(Default, Deserialize)]
#[serde(rename = "Goal")]
pub(super) enum WrittenGoal {
    #[default]
    Points,
    Orders(u32),
    Reunite(u32),
    Riddle(u32),
    Guard(u32),
    Boss(String),
}

impl WrittenGoal {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Points => "Points",
            Self::Orders(_) => "Orders",
            Self::Reunite(_) => "Reunite",
            Self::Riddle(_) => "Riddle",
            Self::Guard(_) => "Guard",
            Self::Boss(_) => "Boss",
        }
    }
}

impl Written {
    /// Returns the name that a `Catch` feat gives.
    pub fn quarry(&self) -> Option<&str> {
        if let Some(WrittenFeat::Catch(name, _)) = &self.feat { Some(name) } else { None }
    }
}

/// Makes a level of what `source` parsed to. Saves hold levels' text, so no check here may ever become stricter.
pub(super) fn read(
    id: &str,
    source: &str,
    written: &Written,
    rules: Rules,
    species: &[Species],
) -> Result<Level, Fault> {
    let check = Check { id, source, species };
    check.within("name", "the length of `name`", written.name.chars().count() as f32, 1.0..=24.0)?;
    check.all_fields_are_used(written)?;
    if !matches!(written.goal, WrittenGoal::Riddle(_)) {
        check.count("waves", check.given("waves", written.waves.as_ref())?.len(), 1.0..=1000.0)?;
        check.within(
            "wave_seconds",
            "`wave_seconds`",
            check.given("wave_seconds", written.wave_seconds)?,
            1.0..=600.0,
        )?;
        if rules.has_goals {
            check.within("seconds", "`seconds`", check.given("seconds", written.seconds)?, 5.0..=600.0)?;
        }
    }
    let terrain = check.terrain(written)?;
    let level = Level {
        id: id.to_owned(),
        name: written.name.clone(),
        // Only a file's id is a path.
        title: if id.contains(['/', '\\']) { Phrase::text(&written.name) } else { Phrase::of_level(&written.name) },
        rules,
        season: written.season,
        scene: written.scene,
        dusk: written.dusk,
        seed: written.seed,
        seconds: written.seconds,
        is_longer: false,
        goals: None,
        orders: written.orders.as_ref().map_or(Ok(Vec::new()), |cards| check.cards(cards))?,
        animals: written.animals.as_ref().map_or(Ok(Vec::new()), |animals| check.places(animals, &terrain))?,
        terrain: Arc::new(terrain),
        lesson: written.lesson,
        formation: check.formation(written)?,
        has_strain: written.strain,
        has_raids: written.raids,
        has_rush: written.rush,
        opening: check.waves("opening", &written.opening)?,
        waves: check.waves("waves", written.waves.as_deref().unwrap_or_default())?,
        wave_seconds: written.wave_seconds.unwrap_or_default(),
        source: source.to_owned(),
    };
    Ok(Level { goals: rules.has_goals.then(|| check.goals(written, &level)).transpose()?, ..level })
}
