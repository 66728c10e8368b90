//! What people write in `assets/`: read, checked and embedded in the program.

mod clip;
mod footwork;
mod land;
mod level;
mod licences;
mod reading;
mod rig;
mod sheet;
mod species;
mod text;
mod tuning;

pub use clip::{Clip, Eyes, Move, Track};
pub use land::{Ground, Patch, Season};
pub use level::{Arrival, Feat, Level, MOST_ANIMALS, Mode};
pub use licences::licences;
pub use reading::{Fault, from_ron, read_text_file, without_byte_order_mark};
pub use rig::{Ball, Bone, MOST_BONES, Marks, Rig, RigId};
pub use sheet::{Part, Sheet};
pub use species::{Species, SpeciesId};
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
        let sheets =
            embed!("art", ".svg": "loading", "scenery", "seasons", "zoo", "interface", "settings", "night", "antics");
        let animals = embed!("animals", ".svg":
            "zebra", "flamingo", "elephant", "lion", "monkey", "penguin", "porcupine", "tortoise", "armadillo", "armadillo-ball");
        let clips = embed!("clips", ".ron":
            "zebra", "flamingo", "elephant", "lion", "monkey", "penguin", "porcupine", "tortoise", "armadillo",
            "armadillo-ball");
        let days = embed!("levels", ".ron": "day-1", "day-2", "day-3");

        let read_sheet = |(name, source): (&'static str, &'static str)| Sheet::read(name, source);
        let animals: Vec<Sheet> = animals.into_iter().map(read_sheet).collect::<Result<_, _>>()?;
        let rigs = rig::read_all(animals, include_str!("../../assets/clips/shared.ron"), &clips)?;
        let species = species::read_all(include_str!("../../assets/species.ron"), &rigs)?;
        let read_day = |(name, source): (&str, &str)| Level::read(name, source, &species).map(Arc::new);
        Ok(Self {
            text: reading::from_ron("text.ron", include_str!("../../assets/text.ron"))?,
            tuning: reading::from_ron("tuning.ron", include_str!("../../assets/tuning.ron"))?,
            sheets: sheets.into_iter().map(read_sheet).collect::<Result<_, _>>()?,
            days: days.into_iter().map(read_day).collect::<Result<_, _>>()?,
            paddock: Arc::new(Level::paddock()),
            rigs,
            species,
        })
    }

    /// A built-in level.
    pub fn level(&self, id: &str) -> Option<&Arc<Level>> {
        self.days.iter().chain([&self.paddock]).find(|level| level.id == id)
    }

    /// The place of a level in the campaign, from 0.
    pub fn day_index(&self, id: &str) -> Option<usize> {
        self.days.iter().position(|day| day.id == id)
    }
}
