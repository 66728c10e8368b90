//! What an unfinished round had done toward a goal other than its quota.

// nanoserde's derive for an `Option` is written in a way that this lint dislikes.
#![allow(clippy::question_mark)]

use super::capped;
use super::pasture::sane;
use crate::lasso::GoalProgress;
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
