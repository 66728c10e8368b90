//! A day of the lasso game, as its file describes it. `docs/levels.md` is the reference.

use super::reading::from_ron;
use super::{Fault, Ground, Patch, Season, Species, SpeciesId, content, read_text_file};
use glam::Vec2;
use serde::Deserialize;
use std::ops::RangeInclusive;
use std::path::Path;

/// The most animals that are out at once.
pub const MOST_ANIMALS: usize = 24;
const MOST_FILE_BYTES: usize = 64 * 1024;

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// `day-1` and so on, or the path of a player's own file.
    pub id: String,
    pub name: String,
    pub mode: Mode,
    pub season: Season,
    pub patches: Vec<Patch>,
    /// Whether night falls as the day goes on, until only lanterns and fingers give light.
    pub dusk: bool,
    pub seed: u64,
    /// `None` where the sun never sets.
    pub seconds: Option<f32>,
    pub quota: u32,
    pub star_score: u32,
    pub feat: Feat,
    /// Sent once each, before `waves`.
    pub opening: Vec<Vec<Arrival>>,
    /// Sent in turn, over and over.
    pub waves: Vec<Vec<Arrival>>,
    /// The longest that a wave waits for the field to be cleared.
    pub wave_seconds: f32,
    /// The file's text, so that a suspended round outlives a player's file.
    pub source: String,
}

/// Which game is played on the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Mode {
    /// Meet a quota by sundown.
    #[default]
    Day,
    /// Endless, until the field overflows.
    Stampede,
    /// No clock and no score.
    Stroll,
    /// Two players, one score.
    Team,
    /// Two players, a score each.
    Rivals,
}

/// One herd of a wave.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    pub species: SpeciesId,
    pub count: usize,
}

/// What earns a day's third star.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Feat {
    /// This many animals in one loop.
    Herd(u32),
    /// This many hauls of two or more species.
    Combos(u32),
    /// This many animals in one haul.
    Haul(u32),
}

impl Feat {
    pub fn goal(self) -> u32 {
        let (Self::Herd(goal) | Self::Combos(goal) | Self::Haul(goal)) = self;
        goal
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    name: String,
    #[serde(default)]
    season: Season,
    #[serde(default)]
    patches: Vec<(Ground, f32, f32, f32)>,
    #[serde(default)]
    dusk: bool,
    seed: u64,
    seconds: f32,
    quota: u32,
    star_score: u32,
    feat: Feat,
    #[serde(default)]
    opening: Vec<Vec<(String, usize)>>,
    waves: Vec<Vec<(String, usize)>>,
    wave_seconds: f32,
}

impl Level {
    /// A level that a player wrote.
    pub fn from_file(path: &Path) -> Result<Self, Fault> {
        // A bare name could be taken for a built-in level's, and earn its stars.
        let id = if path.components().count() == 1 { Path::new(".").join(path) } else { path.to_owned() };
        Self::from_source(&id.display().to_string(), &read_text_file(path, MOST_FILE_BYTES)?)
    }

    pub fn from_source(id: &str, source: &str) -> Result<Self, Fault> {
        Self::read(id, source, &content().species)
    }

    pub(super) fn read(id: &str, source: &str, species: &[Species]) -> Result<Self, Fault> {
        let written: Written = from_ron(id, source)?;
        let check = Check { id, source, species };
        check.within("name", "the length of `name`", written.name.chars().count() as f32, 1.0..=24.0)?;
        if let Some(letter) = written.name.chars().find(|letter| !(' '..='~').contains(letter)) {
            return Err(check.fault("name", "", format!("the game cannot write {letter:?}; use plain ASCII")));
        }
        check.within("seconds", "`seconds`", written.seconds, 5.0..=600.0)?;
        check.within("quota", "`quota`", written.quota as f32, 1.0..=999_999.0)?;
        check.within("star_score", "`star_score`", written.star_score as f32, written.quota as f32..=999_999.0)?;
        check.within("feat", "the feat's number", written.feat.goal() as f32, 1.0..=MOST_ANIMALS as f32)?;
        check.within("wave_seconds", "`wave_seconds`", written.wave_seconds, 1.0..=600.0)?;
        check.within("waves", "the number of `waves`", written.waves.len() as f32, 1.0..=1000.0)?;
        Ok(Self {
            id: id.to_owned(),
            mode: Mode::Day,
            season: written.season,
            patches: written
                .patches
                .iter()
                .map(|&(ground, x, y, radius)| Patch { ground, centre: Vec2::new(x, y), radius })
                .collect(),
            dusk: written.dusk,
            seed: written.seed,
            seconds: Some(written.seconds),
            quota: written.quota,
            star_score: written.star_score,
            feat: written.feat,
            opening: check.waves("opening", &written.opening)?,
            waves: check.waves("waves", &written.waves)?,
            wave_seconds: written.wave_seconds,
            name: written.name,
            source: source.to_owned(),
        })
    }

    pub(super) fn paddock() -> Self {
        Self {
            id: "paddock".to_owned(),
            name: "Paddock".to_owned(),
            mode: Mode::Day,
            season: Season::Spring,
            patches: Vec::new(),
            dusk: false,
            seed: 0,
            seconds: None,
            quota: 0,
            star_score: 0,
            feat: Feat::Herd(1),
            opening: Vec::new(),
            waves: Vec::new(),
            wave_seconds: 0.0,
            source: String::new(),
        }
    }

    /// The wave that comes after `sent` others.
    pub fn wave(&self, sent: usize) -> Option<&[Arrival]> {
        let repeated = || self.waves.get((sent - self.opening.len()).checked_rem(self.waves.len())?);
        self.opening.get(sent).or_else(repeated).map(Vec::as_slice)
    }
}

/// Checks values that parsed well. The parser keeps no positions, so lines are found by searching.
struct Check<'a> {
    id: &'a str,
    source: &'a str,
    species: &'a [Species],
}

impl Check<'_> {
    /// A fault on the line of `field`, or on the first line from there on that holds `needle`.
    fn fault(&self, field: &str, needle: &str, cause: String) -> Fault {
        let code = self.source.lines().map(|line| line.split("//").next().unwrap_or(line).replace([' ', '\t'], ""));
        let names_field = |line: &str| {
            let starts_word = |at: usize| !line[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
            line.match_indices(&format!("{field}:")).any(|(at, _)| starts_word(at))
        };
        let rest: Vec<(usize, String)> = (1..).zip(code).skip_while(|(_, line)| !names_field(line)).collect();
        let found = rest.iter().find(|(_, line)| line.contains(needle)).or(rest.first());
        Fault::on_line(self.id, found.map_or(1, |(number, _)| *number), cause)
    }

    fn within(&self, field: &str, what: &str, value: f32, range: RangeInclusive<f32>) -> Result<(), Fault> {
        let cause = || format!("{what} is {value}, but must be from {} to {}", range.start(), range.end());
        range.contains(&value).then_some(()).ok_or_else(|| self.fault(field, "", cause()))
    }

    fn waves(&self, field: &str, waves: &[Vec<(String, usize)>]) -> Result<Vec<Vec<Arrival>>, Fault> {
        waves.iter().map(|wave| self.wave(field, wave)).collect()
    }

    fn wave(&self, field: &str, herds: &[(String, usize)]) -> Result<Vec<Arrival>, Fault> {
        if herds.is_empty() {
            return Err(self.fault(field, "[]", "a wave needs at least one herd".to_owned()));
        }
        let mut wave: Vec<Arrival> = Vec::new();
        for &(ref name, count) in herds {
            let fault = |cause: String| self.fault(field, &format!("\"{name}\",{count})"), cause);
            let Some(species) = self.species.iter().position(|species| species.name.eq_ignore_ascii_case(name)) else {
                let known: Vec<&str> = self.species.iter().map(|species| species.name.as_str()).collect();
                return Err(fault(format!("there is no species `{name}`; there are {}", known.join(", "))));
            };
            if !(1..=12).contains(&count) {
                return Err(fault(format!("a herd has 1 to 12 animals, not {count}")));
            }
            wave.push(Arrival { species: SpeciesId(species), count });
            if wave.iter().map(|herd| herd.count).sum::<usize>() > MOST_ANIMALS {
                return Err(fault(format!("a wave has at most {MOST_ANIMALS} animals")));
            }
        }
        Ok(wave)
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
        assert_eq!(fault_after("4)", "40)"), "a.ron:11: a herd has 1 to 12 animals, not 40");
        assert!(fault_after("flamingo", "dodo").starts_with("a.ron:11: there is no species `dodo`"));
        assert!(fault_after("quota", "qouta").starts_with("a.ron:6: Unexpected field named `qouta`"));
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
                Ok(level) => prop_assert!(level.wave(99).is_some() && level.quota <= level.star_score),
                Err(fault) => prop_assert!(fault.line.is_some() && !fault.to_string().contains('\n')),
            }
        }
    }
}
