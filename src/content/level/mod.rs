//! A game on the field, as its file describes it. `docs/levels.md` is the reference.

mod written;

use super::{Fault, Feat, Patch, Rules, Season, Species, SpeciesId, content, read_text_file};
use serde::Deserialize;
use std::path::Path;

const MAX_FILE_BYTES: usize = 64 * 1024;
/// How many times its usual length a day lasts when it is offered after two failures.
const LONGER: f32 = 1.5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Level {
    /// A built-in level's id, such as `day-1`, or the path of a player's own file.
    pub id: String,
    pub name: String,
    pub rules: Rules,
    pub season: Season,
    pub patches: Vec<Patch>,
    /// Whether night falls as the day goes on, until only lanterns and fingers give light.
    pub dusk: bool,
    pub seed: u64,
    /// The length of the day, or `None` where the sun never sets.
    pub seconds: Option<f32>,
    /// Whether `seconds` is more than the file gives.
    pub is_longer: bool,
    /// What earns the stars, or `None` where there are no stars to win.
    pub goals: Option<Goals>,
    pub lesson: Lesson,
    /// The waves that are sent once each, before `waves`.
    pub opening: Vec<Vec<Arrival>>,
    /// The waves that are sent over and over: in turn, or by chance if the rules say so.
    pub waves: Vec<Vec<Arrival>>,
    /// The longest that a wave waits for the field to be cleared.
    pub wave_seconds: f32,
    /// The file's text, so that a suspended round outlives a player's file.
    pub source: String,
}

/// What earns each of the three stars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goals {
    pub quota: u32,
    pub star_score: u32,
    pub feat: Feat,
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
        Self::read(id, source, rules, &content().species)
    }

    pub(super) fn read(id: &str, source: &str, rules: Rules, species: &[Species]) -> Result<Self, Fault> {
        written::read(id, source, rules, species)
    }

    pub(super) fn paddock() -> Self {
        Self {
            id: "paddock".to_owned(),
            name: "Paddock".to_owned(),
            rules: Rules { has_goals: false, ..Rules::default() },
            ..Self::default()
        }
    }

    /// Returns the same day with more time in it. A day that is already longer gains no more.
    pub fn longer(&self) -> Self {
        let stretch = if self.is_longer { 1.0 } else { LONGER };
        Self { seconds: self.seconds.map(|seconds| seconds * stretch), is_longer: true, ..self.clone() }
    }

    /// Returns the wave that comes after `sent` others, when they come in turn.
    pub fn wave(&self, sent: usize) -> Option<&[Arrival]> {
        let repeated = || self.waves.get((sent - self.opening.len()).checked_rem(self.waves.len())?);
        self.opening.get(sent).or_else(repeated).map(Vec::as_slice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seeded;
    use proptest::prelude::*;

    const GOOD: &str = "(\n name: \"Test\",\n seed: 1,\n wave_seconds: 9,\n seconds: 60,\n quota: 100,\n \
        star_score: 200,\n feat: Herd(3),\n waves: [\n  [(\"zebra\", 3)],\n  [(\"flamingo\", 4)],\n ],\n)";

    fn fault_after(old: &str, new: &str) -> String {
        Level::from_source("a.ron", &GOOD.replace(old, new)).unwrap_err().to_string()
    }

    #[test]
    fn a_fault_names_its_line_and_cause() {
        assert_eq!(fault_after("60", "-1"), "a.ron:5: `seconds` is -1, but must be from 5 to 600");
        assert_eq!(fault_after(GOOD, " "), "a.ron:1: the file is empty");
        assert_eq!(fault_after("\n", "\r"), "a.ron:1: lines must end in LF or CRLF, not in CR alone");
        assert_eq!(fault_after("4)", "40)"), "a.ron:11: a herd has 1 to 12 animals, not 40");
        assert!(fault_after("flamingo", "dodo").starts_with("a.ron:11: there is no species `dodo`"));
        assert!(fault_after("quota", "qouta").starts_with("a.ron:6: Unexpected field named `qouta`"));
        assert_eq!(fault_after(" quota: 100,\n", ""), "a.ron:1: `quota` is missing");
        assert!(fault_after("Herd(3)", "Catch(\"dodo\", 3)").starts_with("a.ron:8: there is no species `dodo`"));
        assert_eq!(
            fault_after("seed: 1,", "seed: 1,\npatches: [\n(Ice, 1, 1, 99),\n(Pond, 450, 800, 2)],"),
            "a.ron:6: a patch's radius is 2, but must be from 60 to 400"
        );
    }

    #[test]
    fn a_wave_that_could_never_land_is_refused() {
        let five = r#"("zebra", 1), ("lion", 1), ("monkey", 1), ("penguin", 1), ("flamingo", 4)"#;
        assert_eq!(fault_after(r#"("flamingo", 4)"#, five), "a.ron:11: a wave has at most 4 ordinary species");
        assert_eq!(fault_after("flamingo", "porcupine"), "a.ron:11: a wave has at most one porcupine or elephant");
    }

    #[test]
    fn a_file_saved_on_windows_reads_the_same() {
        let windows = Level::from_source("a", &format!("\u{feff}{}", GOOD.replace('\n', " \r\n\t"))).unwrap();
        assert_eq!(Level { source: GOOD.to_owned(), ..windows }, Level::from_source("a", GOOD).unwrap());
    }

    #[test]
    fn waves_repeat_but_the_opening_does_not() {
        let level = Level::from_source("a", &GOOD.replace(" waves", "opening: [[(\"zebra\", 1)]], waves")).unwrap();
        let counts: Vec<usize> = (0..5).map(|sent| level.wave(sent).unwrap()[0].count).collect();
        assert_eq!(counts, [1, 3, 4, 3, 4]);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_mistyped_level_is_read_or_refused_in_one_line(at in 0..GOOD.len(), cut in 0..4usize, typed in "\\PC{0,4}|\n|NaN") {
            let source = format!("{}{typed}{}", &GOOD[..at], GOOD.get(at + cut..).unwrap_or(""));
            match Level::from_source("a", &source) {
                Ok(level) => prop_assert!(level.wave(99).is_some() && level.goals.is_some_and(|it| it.quota <= it.star_score)),
                Err(fault) => prop_assert!(fault.line.is_some() && !fault.to_string().contains('\n')),
            }
        }
    }
}
