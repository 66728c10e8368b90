//! What an unfinished round had done toward a goal other than its quota.

use super::capped;
use super::pasture::sane;
use super::tally::TallyRecord;
use crate::content::{MAX_ANIMALS, SpeciesId};
use crate::lasso::{GoalProgress, Position};
use nanoserde::{DeJson, SerJson};

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct GoalRecord {
    cards: u32,
    lines: Vec<bool>,
    families: u32,
    hauls: u32,
    snacks_lost: u32,
    phases: u32,
    spot: Option<[f32; 2]>,
    waited: u32,
}

impl GoalRecord {
    /// Returns the record, or `None` if nothing has been done.
    pub fn of(progress: GoalProgress) -> Option<Self> {
        let GoalProgress { cards, lines, families, hauls, snacks_lost, phases, spot, waited } = progress;
        let (lines, spot) = (lines.to_vec(), spot.map(Into::into));
        (progress != GoalProgress::default()).then_some(Self {
            cards,
            lines,
            families,
            hauls,
            snacks_lost,
            phases,
            spot,
            waited,
        })
    }

    pub fn restore(&self) -> GoalProgress {
        GoalProgress {
            cards: capped(self.cards),
            lines: std::array::from_fn(|line| self.lines.get(line) == Some(&true)),
            families: capped(self.families),
            hauls: capped(self.hauls),
            snacks_lost: capped(self.snacks_lost),
            phases: capped(self.phases),
            spot: self.spot.and_then(sane),
            waited: capped(self.waited),
        }
    }
}

/// How a riddle stood before a haul that Undo can take back.
#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct PositionRecord {
    animals: Vec<(String, [f32; 2])>,
    tally: TallyRecord,
    hauls: u32,
}

impl PositionRecord {
    pub fn of(position: &Position) -> Self {
        let animals = position.animals.iter().map(|&(species, at)| (species.get().name.clone(), at.into()));
        Self { animals: animals.collect(), tally: TallyRecord::of(&position.tally), hauls: position.hauls }
    }

    /// Rebuilds the position. Returns `None` if it names a species that this version lacks.
    pub fn restore(&self) -> Option<Position> {
        let animals = self.animals.iter().take(MAX_ANIMALS).map(|(name, at)| SpeciesId::named(name).zip(sane(*at)));
        Some(Position {
            animals: animals.collect::<Option<_>>()?,
            tally: self.tally.restore()?,
            hauls: capped(self.hauls),
        })
    }
}
