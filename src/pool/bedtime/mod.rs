//! The rules of Armadillo Bedtime: put every sleeper in a burrow, within par, with the table's trick and one tow.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use glam::DVec2;

use super::layout::{BallSet, CUE_BALL, Layout};
use super::outcome::Outcome;
use super::placement::{Refusal, Zone, check_layout, check_spot, put_back, tow_end};
use super::table::Table;
use super::trick::Trick;

/// How many armadillos a table starts with.
const SLEEPERS: RangeInclusive<usize> = 3..=7;

/// How far the lasso can tow a sleeper, in ball widths.
pub const TOW_WIDTHS: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lasso {
    Ready,
    Spent,
}

/// The stars that a table has earned. There are none until it is cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars {
    pub cleared: bool,
    pub within_par: bool,
    pub trick: bool,
}

impl Stars {
    pub fn count(self) -> u8 {
        u8::from(self.cleared) + u8::from(self.within_par) + u8::from(self.trick)
    }
}

/// What a shot did, for a screen to announce.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ruling {
    pub tucked_in: BallSet,
    /// Whether the hay ball dropped, which costs a shot.
    pub lost_hay: bool,
    /// Whether the table's trick was done for the first time.
    pub new_trick: bool,
}

/// A table between shots. It is plain state: a save can hold these fields and put them back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bedtime {
    /// Where the balls lie. The hay ball is the cue ball, and is always there: one that dropped waits near the head
    /// spot.
    pub layout: Layout,
    pub par: u32,
    pub trick: Trick,
    /// The shots played, plus one for each time that the hay ball dropped.
    pub shots: u32,
    pub trick_done: bool,
    pub lasso: Lasso,
    /// Where the hay ball may be put before this shot, if it is in hand.
    pub hand: Option<Zone>,
}

impl Bedtime {
    /// Sets a table up, numbering the sleepers from 1. An error says what is wrong with the table, for whoever wrote
    /// it.
    pub fn new(table: &Table, hay_ball: DVec2, sleepers: &[DVec2], par: u32, trick: Trick) -> Result<Self, String> {
        if !SLEEPERS.contains(&sleepers.len()) {
            let (fewest, most) = SLEEPERS.into_inner();
            return Err(format!("a table needs {fewest} to {most} armadillos, not {}", sleepers.len()));
        }
        if par == 0 {
            return Err("par must be at least 1".into());
        }
        let layout = Layout::of(std::iter::once(hay_ball).chain(sleepers.iter().copied()));
        check_layout(table, &layout).map_err(|(ball, refusal)| match ball {
            CUE_BALL => format!("the hay ball {refusal}"),
            _ => format!("armadillo {ball} {refusal}"),
        })?;
        Ok(Self { layout, par, trick, shots: 0, trick_done: false, lasso: Lasso::Ready, hand: None })
    }

    /// Returns the sleepers still on the green.
    pub fn targets(&self) -> BallSet {
        self.layout.object_balls()
    }

    pub fn is_cleared(&self) -> bool {
        self.targets().is_empty()
    }

    pub fn stars(&self) -> Stars {
        let cleared = self.is_cleared();
        Stars { cleared, within_par: cleared && self.shots <= self.par, trick: cleared && self.trick_done }
    }

    /// Moves the hay ball, which may be done any number of times while it is in hand.
    pub fn place(&mut self, table: &Table, spot: DVec2) -> Result<(), Refusal> {
        check_spot(table, &self.layout, CUE_BALL, spot, self.hand.ok_or(Refusal::NotInHand)?)?;
        self.layout = self.layout.with_cue_ball(spot);
        Ok(())
    }

    /// Returns where a tow towards `wanted` would leave a sleeper: it goes straight, and stops at the end of the rope
    /// or at a ball, a hedge or a burrow's lip. Returns `None` if the lasso is spent or that ball is no sleeper.
    pub fn tow_end(&self, table: &Table, sleeper: usize, wanted: DVec2) -> Option<DVec2> {
        let allowed = self.lasso == Lasso::Ready && self.targets().has(sleeper);
        tow_end(table, &self.layout, sleeper, wanted, TOW_WIDTHS * table.ball_width()).filter(|_| allowed)
    }

    /// Tows a sleeper to [`tow_end`](Self::tow_end). It costs no shot, and spends the lasso if the sleeper moves.
    pub fn tow(&mut self, table: &Table, sleeper: usize, wanted: DVec2) -> Option<DVec2> {
        let end = self.tow_end(table, sleeper, wanted)?;
        if self.layout.0[sleeper].replace(end) != Some(end) {
            self.lasso = Lasso::Spent;
        }
        Some(end)
    }

    /// Applies a shot that was played from `self.layout`. Once the table is cleared, nothing changes it.
    pub fn settle(&mut self, table: &Table, outcome: &Outcome) -> Ruling {
        if self.is_cleared() {
            return Ruling::default();
        }
        let lost_hay = outcome.scratched();
        let new_trick = !self.trick_done && self.trick.is_shown_by(table, outcome);
        self.shots = self.shots.saturating_add(1 + u32::from(lost_hay));
        self.trick_done |= new_trick;
        self.layout = outcome.rest;
        self.hand = (lost_hay && !self.is_cleared()).then_some(Zone::Anywhere);
        if lost_hay {
            put_back(table, &mut self.layout, CUE_BALL, table.head_spot());
        }
        Ruling { tucked_in: outcome.potted(), lost_hay, new_trick }
    }
}
