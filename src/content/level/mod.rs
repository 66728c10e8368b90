//! A game on the field, as its file describes it. `docs/levels.md` is the reference.

mod check;
mod fields;
mod goals;
mod ground;
mod numbers;
mod playable;
#[cfg(test)]
mod tests;
mod tidy;
mod tokens;
mod waves;
mod written;

use super::{
    Fault, Goal, Goals, Rules, Scene, Season, Species, SpeciesId, Terrain, content, from_ron, read_text_file,
    without_byte_order_mark,
};
use crate::language::{Msg, Phrase};
use glam::Vec2;
use serde::Deserialize;
use std::path::Path;
use std::sync::Arc;
use written::Written;

const MAX_FILE_BYTES: usize = 64 * 1024;
/// How many times its usual length a day lasts, or its usual snacks a picnic has, after two failures.
const LONGER: f32 = 1.5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Level {
    /// A built-in level's id, such as `day-1`, or the path of a player's own file.
    pub id: String,
    pub name: String,
    /// The name as it is shown. That of a player's own level is never translated.
    pub title: Phrase,
    pub rules: Rules,
    pub season: Season,
    pub scene: Scene,
    pub terrain: Arc<Terrain>,
    /// Whether night falls as the day goes on, until only lanterns and fingers give light.
    pub dusk: bool,
    pub seed: u64,
    /// The length of the day, or `None` where the sun never sets.
    pub seconds: Option<f32>,
    /// Whether it has been made easier than its file, by [`Level::longer`].
    pub is_longer: bool,
    /// What earns the stars, or `None` where there are no stars to win.
    pub goals: Option<Goals>,
    /// The keeper's cards, which come in turn, over and over.
    pub orders: Vec<Vec<Arrival>>,
    /// Where each animal of a riddle stands.
    pub animals: Vec<(SpeciesId, Vec2)>,
    pub lesson: Lesson,
    pub formation: Formation,
    /// Whether a large knot slips its animals.
    pub has_strain: bool,
    /// Whether a resting elephant charges at a knot.
    pub has_raids: bool,
    /// Whether the golden hour brings a last rush of animals.
    pub has_rush: bool,
    /// The waves that are sent once each, before `waves`.
    pub opening: Vec<Vec<Arrival>>,
    /// The waves that are sent over and over: in turn, or by chance if the rules say so.
    pub waves: Vec<Vec<Arrival>>,
    /// The longest that a wave waits for the field to be cleared.
    pub wave_seconds: f32,
    /// The file's text as plain RON, so that a suspended round outlives a player's file.
    pub source: String,
}

/// How the ordinary animals of a wave land, and go about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Formation {
    /// Each herd keeps to itself.
    #[default]
    Herds,
    /// They are shuffled together, and walk as one.
    Crowd,
    /// Each animal is alone.
    Strays,
}

/// The move that a ghost finger shows, until the player has made it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Lesson {
    #[default]
    Loop,
    /// The loop and then the figure-eight, on a day that cannot be lost: each opening wave waits for a clear field, and
    /// the sun waits for the quota.
    First,
    Eight,
    TwoRopes,
    Hug,
    Treat,
    /// A loop that dents round the strangers in a crowd.
    Weave,
    /// A lift straight after the loop, before a raid can arrive.
    Bank,
}

/// One herd of a wave.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    pub species: SpeciesId,
    pub count: usize,
    pub is_young: bool,
}

impl Level {
    /// Reads a level that a player wrote.
    pub fn from_file(path: &Path) -> Result<Self, Fault> {
        // A bare name could be taken for a built-in level's, and earn its stars.
        let id = if path.components().count() == 1 { Path::new(".").join(path) } else { path.to_owned() };
        Self::from_source(&id.display().to_string(), &read_text_file(path, MAX_FILE_BYTES)?)
    }

    pub fn from_source(id: &str, source: &str) -> Result<Self, Fault> {
        Self::read(id, source, Rules::default(), &content().species)
    }

    /// Reads the text of a level that came with a saved round, which an earlier release may have accepted.
    pub fn from_saved(id: &str, source: &str, rules: Rules) -> Result<Self, Fault> {
        written::read(id, source, &from_ron(id, source)?, rules, &content().species)
    }

    /// Reads a level as a person typed it. Text that is RON already is taken as it is, and any other is tidied first.
    pub(super) fn read(id: &str, typed: &str, rules: Rules, species: &[Species]) -> Result<Self, Fault> {
        if without_byte_order_mark(typed).trim().is_empty() {
            return Err(Fault::on_line(id, 1, "the file is empty"));
        } else if typed.trim_end().contains('\r') && !typed.contains('\n') {
            return Err(Fault::on_line(id, 1, "lines must end in LF or CRLF, not in CR alone"));
        }
        let source = if from_ron::<Written>(id, typed).is_ok() { typed.to_owned() } else { tidy::tidy(id, typed)? };
        let written: Written = from_ron(id, &source)?;
        let level = written::read(id, &source, &written, rules, species)?;
        playable::check(&level, written.quarry(), species)?;
        Ok(level)
    }

    pub(super) fn paddock() -> Self {
        Self {
            id: "paddock".to_owned(),
            name: "Paddock".to_owned(),
            title: Msg::LevelPaddock.into(),
            rules: Rules { has_goals: false, ..Rules::default() },
            ..Self::default()
        }
    }

    /// Returns the name of what [`Level::longer`] gives on a day with this goal.
    pub fn name_of_longer(goal: Option<Goal>) -> Msg {
        match goal {
            Some(Goal::Guard(_)) => Msg::AidMoreSnacks,
            Some(Goal::Riddle(_)) => Msg::AidExtraHaul,
            _ => Msg::AidLongerDay,
        }
    }

    pub fn goal(&self) -> Option<Goal> {
        self.goals.map(|goals| goals.goal)
    }

    /// Returns the same day made easier: with more time or, where that would not help, more snacks or one more haul. A
    /// day that is already easier gains no more.
    pub fn longer(&self) -> Self {
        let mut level = Self { is_longer: true, ..self.clone() };
        match level.goals.as_mut().map(|goals| &mut goals.goal) {
            _ if self.is_longer => {}
            Some(Goal::Guard(snacks)) => *snacks = (*snacks as f32 * LONGER).ceil() as u32,
            Some(Goal::Riddle(hauls)) => *hauls += 1,
            _ => level.seconds = self.seconds.map(|seconds| seconds * LONGER),
        }
        level
    }

    /// Returns how much of a number of seconds or snacks was added by [`Level::longer`].
    pub fn added_to(&self, number: u32) -> u32 {
        if self.is_longer { number - (number as f32 / LONGER) as u32 } else { 0 }
    }

    /// Returns every herd that a wave or a card names.
    pub fn herds(&self) -> impl Iterator<Item = &Arrival> + Clone {
        self.opening.iter().chain(&self.waves).chain(&self.orders).flatten()
    }

    /// Returns the wave that comes after `sent` others, when they come in turn.
    pub fn wave(&self, sent: usize) -> Option<&[Arrival]> {
        let repeated = || self.waves.get((sent - self.opening.len()).checked_rem(self.waves.len())?);
        self.opening.get(sent).or_else(repeated).map(Vec::as_slice)
    }
}
