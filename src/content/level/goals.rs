//! Checks a level's goal, and the fields that each goal needs or has no use for.

use super::check::Check;
use super::written::{Written, WrittenGoal, WrittenHerds};
use super::{Arrival, Lesson, Level};
use crate::content::{
    Boss, Fault, Goal, Goals, MAX_ANIMALS, MAX_KINDS, MAX_LINES, MAX_POINTS, PHASES, Role, SCARVES, SpeciesId, Terrain,
    Trial,
};
use glam::Vec2;

/// The most animals that one line of a card asks for.
const MAX_ORDER: usize = 8;
/// The least distance between two animals of a riddle, in field units. Any nearer, and no loop could part them.
const RIDDLE_SPACING: f32 = 100.0;

impl Check<'_> {
    /// Refuses a field that would do nothing under the level's goal, since its writer expects something of it.
    pub fn all_fields_are_used(&self, written: &Written) -> Result<(), Fault> {
        let goal = &written.goal;
        let (is_riddle, is_reunite) = (matches!(goal, WrittenGoal::Riddle(_)), matches!(goal, WrittenGoal::Reunite(_)));
        if written.lesson == Lesson::First && !matches!(goal, WrittenGoal::Points) {
            let cause = "the `lesson` First waits for a quota, so `goal` must be Points; name another lesson";
            return Err(self.fault("lesson", &[], cause.to_owned()));
        }
        let unused = [
            ("quota", written.quota.is_some() && !matches!(goal, WrittenGoal::Points)),
            ("orders", written.orders.is_some() && !matches!(goal, WrittenGoal::Orders(_))),
            ("phases", written.phases.is_some() && !matches!(goal, WrittenGoal::Boss(_))),
            ("animals", written.animals.is_some() && !is_riddle),
            ("crowds", written.crowds && (is_riddle || is_reunite)),
            ("strays", written.strays && (is_riddle || is_reunite)),
            ("rush", written.rush && is_riddle),
            ("dusk", written.dusk && is_riddle),
            ("seconds", written.seconds.is_some() && is_riddle),
            ("opening", !written.opening.is_empty() && is_riddle),
            ("waves", written.waves.is_some() && is_riddle),
            ("wave_seconds", written.wave_seconds.is_some() && is_riddle),
        ];
        unused.into_iter().find(|&(_, is_unused)| is_unused).map_or(Ok(()), |(field, _)| {
            let cause = format!("`{field}` has no use when `goal` is {}; remove it, or change `goal`", goal.name());
            Err(self.fault(field, &[], cause))
        })
    }

    /// Returns the goals of a level whose other fields have been read.
    pub fn goals(&self, written: &Written, level: &Level) -> Result<Goals, Fault> {
        let goal = self.goal(written, level)?;
        let (star_score, least) = (written.star_score, if let Goal::Points(quota) = goal { quota } else { 1 });
        let star_score = self.given("star_score", star_score)?;
        self.within("star_score", "`star_score`", star_score as f32, least as f32..=MAX_POINTS as f32)?;
        let fault = |cause: String| self.fault("feat", &[], format!("in `feat`, {cause}"));
        let species = |name: &str| Ok(self.species(name).map_err(fault)?.0);
        let feat = self.given("feat", written.feat.as_ref())?.read(species)?;
        self.within("feat", "the number in `feat`", feat.at_least as f32, 1.0..=feat.counts.max_goal() as f32)?;
        Ok(Goals { goal, star_score, feat })
    }

    fn goal(&self, written: &Written, level: &Level) -> Result<Goal, Fault> {
        let number = |count: u32, most: f32| {
            self.within("goal", "the number in `goal`", count as f32, 1.0..=most).map(|()| count)
        };
        Ok(match written.goal {
            WrittenGoal::Points => {
                let quota = self.given("quota", written.quota)?;
                self.within("quota", "`quota`", quota as f32, 1.0..=MAX_POINTS as f32)?;
                Goal::Points(quota)
            }
            WrittenGoal::Orders(cards) => {
                self.given("orders", written.orders.as_ref())?;
                self.has_few_kinds(level)?;
                Goal::Orders(number(cards, 99.0)?)
            }
            WrittenGoal::Reunite(families) => {
                self.has_scarves_enough(level)?;
                Goal::Reunite(number(families, 99.0)?)
            }
            WrittenGoal::Riddle(hauls) => {
                self.given("animals", written.animals.as_ref())?;
                Goal::Riddle(number(hauls, 9.0)?)
            }
            WrittenGoal::Guard(snacks) => {
                self.has_a_raid(level)?;
                self.has_few_kinds(level)?;
                Goal::Guard(number(snacks, 12.0)?)
            }
            WrittenGoal::Boss(ref name) => {
                self.has_few_kinds(level)?;
                Goal::Boss(self.boss(name, self.given("phases", written.phases.as_deref())?, level)?)
            }
        })
    }

    fn need(&self, holds: bool, cause: &str) -> Result<(), Fault> {
        holds.then_some(()).ok_or_else(|| self.fault("goal", &[], format!("this `goal` needs {cause}")))
    }

    /// Animals that the goal sends for must never be kept out by the cap on kinds.
    fn has_few_kinds(&self, level: &Level) -> Result<(), Fault> {
        let kinds = self.ordinary_kinds(level.herds().map(|herd| herd.species));
        self.need(kinds <= MAX_KINDS, &format!("at most {MAX_KINDS} ordinary species in the whole level, not {kinds}"))
    }

    fn has_scarves_enough(&self, level: &Level) -> Result<(), Fault> {
        for (field, waves) in [("opening", &level.opening), ("waves", &level.waves)] {
            if let Some(index) = waves.iter().position(|wave| self.heads(wave, Role::Ordinary) > SCARVES) {
                let cause = format!("in `{field}`, each animal comes with her baby, so a wave has at most {SCARVES}");
                return Err(self.fault(field, &[index], cause));
            }
        }
        self.first_ordinary(level).map(drop)
    }

    fn has_a_raid(&self, level: &Level) -> Result<(), Fault> {
        self.need(level.terrain.picnic().is_some(), "a picnic; add a line like `patches: [(Picnic, 450, 800, 150)],`")?;
        let has_thieves = level.herds().any(|herd| self.species[herd.species.0].is_greedy);
        self.need(has_thieves, "monkeys; add `(\"monkey\", 3)` to a wave")
    }

    fn first_ordinary(&self, level: &Level) -> Result<SpeciesId, Fault> {
        let first = level.waves.iter().flatten().find(|herd| self.role(herd) == Role::Ordinary);
        let cause = "this `goal` needs an ordinary species in `waves`; add `(\"zebra\", 3)` to a wave";
        first.map(|herd| herd.species).ok_or_else(|| self.fault("goal", &[], cause.to_owned()))
    }

    fn boss(&self, name: &str, phases: &[(Trial, u32)], level: &Level) -> Result<Boss, Fault> {
        let fault = |cause: String| self.fault("goal", &[], format!("in `goal`, {cause}"));
        let (species, is_young) = self.species(name).map_err(fault)?;
        let is_alone = level.herds().all(|herd| self.role(herd) != Role::Hazard);
        self.need(is_alone, "waves with no porcupine, elephant or calf, since the boss is the one hazard")?;
        for (index, &(_, times)) in phases.iter().enumerate() {
            self.figure(("phases", index), "a phase's number", times as f32, 1.0..=5.0)?;
        }
        let cause = || format!("a boss has {PHASES} `phases`, not {}", phases.len());
        let phases = phases.try_into().map_err(|_| self.fault("phases", &[], cause()))?;
        Ok(Boss { species, is_young, company: self.first_ordinary(level)?, phases })
    }

    pub fn cards(&self, cards: &[WrittenHerds]) -> Result<Vec<Vec<Arrival>>, Fault> {
        self.count("orders", cards.len(), 1.0..=100.0)?;
        (0..).zip(cards).map(|(index, lines)| self.card(index, lines)).collect()
    }

    fn card(&self, index: usize, lines: &WrittenHerds) -> Result<Vec<Arrival>, Fault> {
        self.figure(("orders", index), "the number of a card's lines", lines.len() as f32, 1.0..=MAX_LINES as f32)?;
        let mut card: Vec<Arrival> = Vec::new();
        for (place, &(ref name, count)) in lines.iter().enumerate() {
            let fault = |cause: String| self.fault("orders", &[index, place], format!("in `orders`, {cause}"));
            let species = self.ordinary(name).map_err(fault)?;
            if !(1..=MAX_ORDER).contains(&count) {
                return Err(fault(format!("a line asks for 1 to {MAX_ORDER} animals, not {count}")));
            } else if card.iter().any(|line| line.species == species) {
                return Err(fault(format!("a card names {name:?} twice; keep one")));
            }
            card.push(Arrival { species, count, is_young: false });
        }
        Ok(card)
    }

    /// Returns where the animals of a riddle stand.
    pub fn places(&self, animals: &[(String, f32, f32)], terrain: &Terrain) -> Result<Vec<(SpeciesId, Vec2)>, Fault> {
        self.count("animals", animals.len(), 1.0..=MAX_ANIMALS as f32)?;
        let mut places: Vec<(SpeciesId, Vec2)> = Vec::new();
        for (index, &(ref name, x, y)) in animals.iter().enumerate() {
            let fault = |cause: String| self.fault("animals", &[index], format!("in `animals`, {cause}"));
            let (species, at) =
                (self.ordinary(name).map_err(fault)?, self.point(("animals", index), "an animal's", (x, y))?);
            if terrain.trespass(at) > 0.0 {
                return Err(fault(format!("({x}, {y}) is too near water, a hedge or the field's edge")));
            } else if let Some((_, other)) = places.iter().find(|(_, other)| other.distance(at) < RIDDLE_SPACING) {
                return Err(fault(format!("({x}, {y}) is within {RIDDLE_SPACING} of ({}, {})", other.x, other.y)));
            }
            places.push((species, at));
            if self.ordinary_kinds(places.iter().map(|&(species, _)| species)) > MAX_KINDS {
                return Err(fault(format!("there are at most {MAX_KINDS} species")));
            }
        }
        Ok(places)
    }

    fn ordinary(&self, name: &str) -> Result<SpeciesId, String> {
        let (species, _) = self.species(name)?;
        let is_ordinary = self.species[species.0].role == Role::Ordinary;
        is_ordinary.then_some(species).ok_or_else(|| format!("{name:?} is not a species that goes in herds"))
    }
}
