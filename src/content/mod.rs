//! What people write in `assets/`: read, checked and embedded in the program.

mod assets;
mod clip;
mod daily;
mod first_levels;
mod footwork;
mod gift;
mod goal;
mod land;
mod level;
mod licences;
mod limits;
mod outfit;
mod reading;
mod regular;
mod rig;
mod rig_files;
mod rules;
mod rules_id;
mod scene;
mod schedule;
mod sheet;
mod species;
mod spline;
mod stat;
mod terrain;
#[cfg(test)]
mod tests;
mod touch_test;
mod tuning;
mod twist;

pub use assets::Caption;
pub use clip::{Clip, Eyes, Move, Track};
pub use daily::{Daily, Venue};
pub use first_levels::first_source;
pub use gift::{Gift, GiftId, GiftKind};
pub use goal::{Boss, Goal, Goals, MAX_LINES, PHASES, SCARVES, Trial};
pub use land::{Bridge, Ground, Patch, Season, Strip, StripKind};
pub use level::{Arrival, Formation, Lesson, Level};
pub use licences::licences;
pub use limits::{BANK, CORNER_POND, CORNER_POND_REACH, FIELD, MAX_ANIMALS, MAX_KINDS, MAX_POINTS, ROAM};
pub use outfit::{Outfit, Piece};
pub use reading::{Fault, from_ron, read_text_file, short, without_byte_order_mark};
pub use regular::{Regular, RegularId};
pub use rig::{Ball, Bone, MAX_BONES, Marks, Rig, RigId};
pub use rules::Rules;
pub use rules_id::{PLAY_CHECKSUM, rules_id};
pub use scene::Scene;
pub use schedule::{MAX_DAYS_PER_SEASON, MAX_TABLES_PER_SEASON, ScheduledTable};
pub use sheet::{Part, Sheet};
pub use species::{BehaviourKind, Floor, MAX_SPECIES, PLOTS_PER_SEASON, Role, Sign, Species, SpeciesId};
pub use spline::Spline;
pub use stat::{Count, Feat, Stat, Stats};
pub use terrain::Terrain;
pub use touch_test::Why;
pub use tuning::Tuning;
pub use twist::Twist;

use assets::Assets;
use schedule::Schedule;
use std::sync::{Arc, LazyLock};

pub struct Content {
    pub tuning: Tuning,
    /// Everything drawn that is not an animal.
    pub sheets: Vec<Sheet>,
    pub rigs: Vec<Rig>,
    pub species: Vec<Species>,
    /// The campaign's days and tables, each in the order of play.
    pub days: Vec<Arc<Level>>,
    pub tables: Vec<ScheduledTable>,
    /// The named animal of each day, and what each milestone of stars gives.
    pub regulars: Vec<Regular>,
    pub gifts: Vec<Gift>,
    /// The games on the field that stand beside the campaign.
    pub modes: Vec<Arc<Level>>,
    /// What each date's daily roundup is made from.
    daily: daily::Recipes,
    /// An empty field with no clock, for scripts to place animals in.
    pub paddock: Arc<Level>,
}

/// Returns the game's content, which is read once and never changes.
pub fn content() -> &'static Content {
    static CONTENT: LazyLock<Content> = LazyLock::new(|| {
        Content::read(&Assets::embedded()).unwrap_or_else(|fault| panic!("built with a faulty asset: {fault}"))
    });
    &CONTENT
}

impl Content {
    fn read(assets: &Assets) -> Result<Self, Fault> {
        let sheets = assets.folder("art", ".svg").map(|(name, source)| Sheet::read(name, source));
        let sheets: Vec<Sheet> = sheets.collect::<Result<_, _>>()?;
        let rigs = rig_files::read_all(assets)?;
        let species = species::read_all(assets, &rigs)?;
        let Schedule { days, tables, modes } = Schedule::read(assets, &species)?;
        let regulars = regular::read_all(assets, &days, &species, &rigs, &sheets)?;
        let gifts = gift::read_all(assets, &species)?;
        let daily = daily::Recipes::read(assets, &species)?;
        let (tuning, paddock) = (assets.ron("tuning.ron")?, Arc::new(Level::paddock()));
        Ok(Self { tuning, sheets, rigs, species, days, tables, regulars, gifts, modes, daily, paddock })
    }

    /// Returns the built-in level with this id.
    pub fn level(&self, id: &str) -> Option<&Arc<Level>> {
        self.days.iter().chain(&self.modes).chain([&self.paddock]).find(|level| level.id == id)
    }
}
