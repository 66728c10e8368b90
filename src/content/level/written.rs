//! A level's file as it is written, and the checks that make a [`Level`] of it.

use super::{Arrival, Goals, Lesson, Level, fields, tokens};
use crate::content::stat::WrittenFeat;
use crate::content::{
    Fault, Ground, MAX_ANIMALS, MAX_KINDS, MAX_POINTS, Patch, Role, Rules, Season, Species, SpeciesId, short,
};
use glam::Vec2;
use serde::Deserialize;
use std::ops::RangeInclusive;

const MAX_PATCHES: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Level")]
pub(super) struct Written {
    name: String,
    #[serde(default)]
    season: Season,
    #[serde(default)]
    patches: Vec<(Ground, f32, f32, f32)>,
    #[serde(default)]
    dusk: bool,
    seed: u64,
    // A day needs these four. The other modes, which players cannot write, do without some.
    seconds: Option<f32>,
    quota: Option<u32>,
    star_score: Option<u32>,
    feat: Option<WrittenFeat>,
    #[serde(default)]
    lesson: Lesson,
    #[serde(default)]
    opening: Vec<Vec<(String, usize)>>,
    waves: Vec<Vec<(String, usize)>>,
    wave_seconds: f32,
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
    if let Some(letter) = written.name.chars().find(|letter| !(' '..='~').contains(letter)) {
        let cause = format!("`name` has {letter:?}, which the game cannot write; type plain ASCII in its place");
        return Err(check.fault("name", &[], cause));
    }
    if rules.has_goals {
        check.within("seconds", "`seconds`", check.given("seconds", written.seconds)?, 5.0..=600.0)?;
    }
    check.within("wave_seconds", "`wave_seconds`", written.wave_seconds, 1.0..=600.0)?;
    check.within("waves", "the number of `waves`", written.waves.len() as f32, 1.0..=1000.0)?;
    check.within("patches", "the number of `patches`", written.patches.len() as f32, 0.0..=MAX_PATCHES as f32)?;
    Ok(Level {
        id: id.to_owned(),
        rules,
        season: written.season,
        patches: (0..)
            .zip(&written.patches)
            .map(|(index, &patch)| check.patch(index, patch))
            .collect::<Result<_, _>>()?,
        dusk: written.dusk,
        seed: written.seed,
        seconds: written.seconds,
        is_longer: false,
        goals: rules.has_goals.then(|| check.goals(written)).transpose()?,
        lesson: written.lesson,
        opening: check.waves("opening", &written.opening)?,
        waves: check.waves("waves", &written.waves)?,
        wave_seconds: written.wave_seconds,
        name: written.name.clone(),
        source: source.to_owned(),
    })
}

/// Checks values that parsed well.
struct Check<'a> {
    id: &'a str,
    source: &'a str,
    species: &'a [Species],
}

impl Check<'_> {
    /// Returns a fault in a field. `path` has an index for each list that the faulty part is inside.
    fn fault(&self, field: &str, path: &[usize], cause: String) -> Fault {
        Fault::on_line(self.id, tokens::line_of(self.source, field, path), cause)
    }

    fn within(&self, field: &str, what: &str, value: f32, range: RangeInclusive<f32>) -> Result<(), Fault> {
        range.contains(&value).then_some(()).ok_or_else(|| self.fault(field, &[], out_of_range(what, value, &range)))
    }

    fn waves(&self, field: &str, waves: &[Vec<(String, usize)>]) -> Result<Vec<Vec<Arrival>>, Fault> {
        (0..).zip(waves).map(|(index, wave)| self.wave(field, index, wave)).collect()
    }

    fn wave(&self, field: &str, index: usize, herds: &[(String, usize)]) -> Result<Vec<Arrival>, Fault> {
        if herds.is_empty() {
            return Err(self.fault(field, &[index], format!("in `{field}`, a wave needs at least one herd")));
        }
        let mut wave: Vec<Arrival> = Vec::new();
        for (place, &(ref name, count)) in herds.iter().enumerate() {
            let fault = |cause: String| self.fault(field, &[index, place], format!("in `{field}`, {cause}"));
            let (species, is_young) = self.species(name).map_err(fault)?;
            if !(1..=12).contains(&count) {
                return Err(fault(format!("a herd has 1 to 12 animals, not {count}")));
            }
            wave.push(Arrival { species, count, is_young });
            self.fits_field(&wave).map_err(fault)?;
        }
        Ok(wave)
    }

    fn fits_field(&self, wave: &[Arrival]) -> Result<(), String> {
        let role = |herd: &Arrival| self.species[herd.species.0].role;
        let is_ordinary =
            |kind: &usize| wave.iter().any(|herd| herd.species.0 == *kind && role(herd) == Role::Ordinary);
        if wave.iter().map(|herd| herd.count).sum::<usize>() > MAX_ANIMALS {
            Err(format!("a wave has at most {MAX_ANIMALS} animals"))
        } else if (0..self.species.len()).filter(is_ordinary).count() > MAX_KINDS {
            Err(format!("a wave has at most {MAX_KINDS} ordinary species"))
        } else if wave.iter().filter(|herd| role(herd) == Role::Hazard).map(|herd| herd.count).sum::<usize>() > 1 {
            Err("a wave has at most one porcupine, elephant or calf".to_owned())
        } else {
            Ok(())
        }
    }

    /// Returns the species with this name, and whether the name is that of its young.
    fn species(&self, name: &str) -> Result<(SpeciesId, bool), String> {
        let names = self.species.iter().enumerate().flat_map(|(index, species)| {
            let young = species.young.iter().map(move |young| (young.as_str(), (SpeciesId(index), true)));
            [(species.name.as_str(), (SpeciesId(index), false))].into_iter().chain(young)
        });
        names.clone().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, found)| found).ok_or_else(|| {
            let known: Vec<&str> = names.map(|(name, _)| name).collect();
            format!("there is no species `{}`; there are {}", short(name), known.join(", "))
        })
    }

    fn given<T>(&self, field: &str, value: Option<T>) -> Result<T, Fault> {
        value.ok_or_else(|| self.fault(field, &[], fields::missing(field)))
    }

    fn goals(&self, written: &Written) -> Result<Goals, Fault> {
        let (quota, star_score) = (self.given("quota", written.quota)?, self.given("star_score", written.star_score)?);
        self.within("quota", "`quota`", quota as f32, 1.0..=MAX_POINTS as f32)?;
        self.within("star_score", "`star_score`", star_score as f32, quota as f32..=MAX_POINTS as f32)?;
        let fault = |cause: String| self.fault("feat", &[], format!("in `feat`, {cause}"));
        let species = |name: &str| Ok(self.species(name).map_err(fault)?.0);
        let feat = self.given("feat", written.feat.as_ref())?.read(species)?;
        self.within("feat", "the number in `feat`", feat.at_least as f32, 1.0..=feat.counts.max_goal() as f32)?;
        Ok(Goals { quota, star_score, feat })
    }

    fn patch(&self, index: usize, (ground, x, y, radius): (Ground, f32, f32, f32)) -> Result<Patch, Fault> {
        let limits = [("x", x, 0.0..=900.0), ("y", y, 0.0..=1600.0), ("radius", radius, 60.0..=400.0)];
        match limits.into_iter().find(|(_, value, range)| !range.contains(value)) {
            Some((what, value, range)) => {
                let cause = out_of_range(&format!("in `patches`, a patch's {what}"), value, &range);
                Err(self.fault("patches", &[index], cause))
            }
            None => Ok(Patch { ground, centre: Vec2::new(x, y), radius }),
        }
    }
}

fn out_of_range(what: &str, value: f32, range: &RangeInclusive<f32>) -> String {
    format!("{what} is {value}, but must be from {} to {}", range.start(), range.end())
}
