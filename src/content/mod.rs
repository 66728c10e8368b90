//! What people write in `assets/`: read, checked and embedded in the program.

mod clip;
mod footwork;
mod land;
mod level;
mod licences;
mod reading;
mod rig;
mod rig_files;
mod sheet;
mod species;
mod text;
mod tuning;

pub use clip::{Clip, Eyes, Move, Track};
pub use land::{Ground, Patch, Season};
pub use level::{Arrival, Feat, Goals, Lesson, Level, MAX_ANIMALS, MAX_KINDS, Mode};
pub use licences::licences;
pub use reading::{Fault, from_ron, read_text_file, without_byte_order_mark};
pub use rig::{Ball, Bone, MAX_BONES, Marks, Rig, RigId};
pub use sheet::{Part, Sheet};
pub use species::{BehaviourKind, MAX_SPECIES, Role, Species, SpeciesId};
pub use text::{AlbumPage, Filled, Text, Thousands};
pub use tuning::Tuning;

use std::sync::{Arc, LazyLock};

/// Pairs each name with the text of its file in a folder of `assets/`.
macro_rules! embed {
    ($folder:literal, $ending:literal: $($name:literal),+) => {
        [$(($name, include_str!(concat!("../../assets/", $folder, "/", $name, $ending)))),+]
    };
}

pub struct Content {
    pub text: Text,
    pub tuning: Tuning,
    /// Everything drawn that is not an animal. The first sheet is the loading screen's.
    pub sheets: Vec<Sheet>,
    pub rigs: Vec<Rig>,
    pub species: Vec<Species>,
    /// The campaign, in order.
    pub days: Vec<Arc<Level>>,
    /// One level for each mode but the day.
    pub modes: Vec<Arc<Level>>,
    /// An empty field with no clock, for scripts to place animals in.
    pub paddock: Arc<Level>,
}

/// The game's content, which is read once and never changes.
pub fn content() -> &'static Content {
    static CONTENT: LazyLock<Content> =
        LazyLock::new(|| Content::read().unwrap_or_else(|fault| panic!("built with a faulty asset: {fault}")));
    &CONTENT
}

impl Content {
    fn read() -> Result<Self, Fault> {
        let sheets = embed!("art", ".svg": "loading", "scenery", "seasons", "zoo", "interface", "play", "settings", "night", "antics");
        let animals = embed!("animals", ".svg":
            "zebra", "flamingo", "elephant", "lion", "monkey", "penguin", "porcupine", "tortoise", "armadillo", "armadillo-ball");
        let clips = embed!("clips", ".ron":
            "zebra", "flamingo", "elephant", "lion", "monkey", "penguin", "porcupine", "tortoise", "armadillo",
            "armadillo-ball");
        let days = embed!("levels", ".ron":
            "day-1", "day-2", "day-3", "day-4", "day-5", "day-6",
            "day-7", "day-8", "day-9", "day-10", "day-11", "day-12",
            "day-13", "day-14", "day-15", "day-16", "day-17", "day-18",
            "day-19", "day-20", "day-21", "day-22", "day-23", "day-24");
        let modes = embed!("levels", ".ron": "stampede", "stroll", "team", "versus");
        let modes = modes.into_iter().zip([Mode::Stampede, Mode::Stroll, Mode::Team, Mode::Rivals]);

        let read_sheet = |(name, source): (&'static str, &'static str)| Sheet::read(name, source);
        let animals: Vec<Sheet> = animals.into_iter().map(read_sheet).collect::<Result<_, _>>()?;
        let rigs = rig_files::read_all(animals, include_str!("../../assets/clips/shared.ron"), &clips)?;
        let species = species::read_all(include_str!("../../assets/species.ron"), &rigs)?;
        let read_level =
            |((name, source), mode): ((&str, &str), Mode)| Level::read(name, source, mode, &species).map(Arc::new);
        Ok(Self {
            text: reading::from_ron("text.ron", include_str!("../../assets/text.ron"))?,
            tuning: reading::from_ron("tuning.ron", include_str!("../../assets/tuning.ron"))?,
            sheets: sheets.into_iter().map(read_sheet).collect::<Result<_, _>>()?,
            days: days.into_iter().map(|day| read_level((day, Mode::Day))).collect::<Result<_, _>>()?,
            modes: modes.map(read_level).collect::<Result<_, _>>()?,
            paddock: Arc::new(Level::paddock()),
            rigs,
            species,
        })
    }

    /// A built-in level.
    pub fn level(&self, id: &str) -> Option<&Arc<Level>> {
        self.days.iter().chain(&self.modes).chain([&self.paddock]).find(|level| level.id == id)
    }

    /// The level of a mode. The campaign's is its first day.
    pub fn mode(&self, mode: Mode) -> &Arc<Level> {
        self.modes.iter().find(|level| level.mode == mode).unwrap_or(&self.days[0])
    }

    /// The place of a level in the campaign, from 0.
    pub fn day_index(&self, id: &str) -> Option<usize> {
        self.days.iter().position(|day| day.id == id)
    }
}
