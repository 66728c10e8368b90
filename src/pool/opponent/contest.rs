//! What the search needs to know of a game: what may be hit, and what an outcome is worth.
//!
//! Worth is found by settling a copy of the game, so the computer has no rules of its own. A pot is worth about 1.

use crate::pool::aim::easiest_pot;
use crate::pool::bedtime::Bedtime;
use crate::pool::eight_ball::{EIGHT, EightBall, Ruling, Stage};
use crate::pool::layout::{BallSet, Layout};
use crate::pool::outcome::Outcome;
use crate::pool::placement::Zone;
use crate::pool::table::Table;

/// A game that the computer can play.
pub trait Contest: Copy {
    fn layout(&self) -> &Layout;

    fn targets(&self) -> BallSet;

    fn hand(&self) -> Option<Zone>;

    /// Returns whether the shot is a break, which is hit hard at whatever is in front.
    fn is_break(&self) -> bool;

    /// Returns the pocket to name for a shot that is meant to go like this.
    fn call(&self, meant: &Outcome) -> Option<usize>;

    /// Returns how good an outcome is for the shooter, with `foresight` as the weight of the position that it leaves.
    fn worth(&self, table: &Table, outcome: &Outcome, call: Option<usize>, foresight: f64) -> f64;
}

impl Contest for EightBall {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn targets(&self) -> BallSet {
        self.targets()
    }

    fn hand(&self) -> Option<Zone> {
        self.hand
    }

    fn is_break(&self) -> bool {
        self.stage == Stage::Break
    }

    fn call(&self, meant: &Outcome) -> Option<usize> {
        meant.journeys[EIGHT].pocket.filter(|_| !self.is_break())
    }

    fn worth(&self, table: &Table, outcome: &Outcome, called: Option<usize>, foresight: f64) -> f64 {
        let mut after = Self { called, ..*self };
        let ruling = after.settle(table, outcome);
        let own = outcome.potted().and(self.targets()).len();
        let balance = 0.2 * (own as f64 - (outcome.potted().len() - own) as f64);
        let leave = || foresight * opening(table, &after);
        match ruling {
            Ruling::Over { winner, .. } if winner == self.turn => 4.0,
            Ruling::Over { .. } => -8.0,
            Ruling::Foul(_) => balance - 1.5,
            Ruling::TurnPasses => balance - leave(),
            Ruling::ShootsAgain => balance + 0.8 + leave(),
        }
    }
}

impl Contest for Bedtime {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn targets(&self) -> BallSet {
        self.targets()
    }

    fn hand(&self) -> Option<Zone> {
        self.hand
    }

    fn is_break(&self) -> bool {
        false
    }

    fn call(&self, _: &Outcome) -> Option<usize> {
        None
    }

    fn worth(&self, table: &Table, outcome: &Outcome, _: Option<usize>, foresight: f64) -> f64 {
        let mut after = *self;
        let ruling = after.settle(table, outcome);
        let pots = ruling.tucked_in.len() as f64;
        if ruling.lost_hay {
            return pots - 1.5;
        }
        // The trick comes first, because some cannot be done once the table has thinned out.
        let trick = if ruling.new_trick { 3.0 } else { 0.0 };
        pots + trick + if after.is_cleared() { 1.0 } else { 0.8 * foresight * opening(table, &after) }
    }
}

/// Returns the ease of the best pot open to whoever shoots next.
fn opening(table: &Table, game: &impl Contest) -> f64 {
    easiest_pot(table, game.layout(), game.targets()).map_or(0.0, |(_, ease)| ease)
}
