//! How a round stands against its day's goal, and how it ends. Each goal but the quota has a file for its own rules.

mod boss;
mod guard;
mod orders;
mod reunite;
mod riddle;

pub use boss::BossFight;
pub use guard::Snacks;
pub use orders::CardLine;
pub(super) use riddle::MAX_POSITIONS;
pub use riddle::Position;

use super::Round;
use crate::content::{Feat, Goal, MAX_LINES, PHASES, content};
use crate::input::STEP_SECONDS;
use crate::lasso::{RoundEvent, Tally};
use glam::Vec2;

/// What has been done toward a goal. Each goal uses only its own fields.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GoalProgress {
    /// The cards that have been filled, and the filled lines of the next.
    pub cards: u32,
    pub lines: [bool; MAX_LINES],
    pub families: u32,
    /// The hauls that a riddle has taken.
    pub hauls: u32,
    pub snacks_lost: u32,
    /// How many of the boss's phases are over.
    pub phases: u32,
    /// Where the boss is to be led.
    pub spot: Option<Vec2>,
    /// The steps for which the goal's dial has run: a riddle's last chance, or the boss's newest coil.
    pub waited: u32,
}

/// Why a round is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Sundown,
    Overrun,
    Solved,
    OutOfHauls,
    PicnicGone,
    BossCaught,
}

impl Round {
    /// Returns how much of the goal is done, and how much there is to do. A guard's are seconds, a riddle's are animals
    /// and a boss's are phases.
    pub fn toward_goal(&self) -> Option<(u32, u32)> {
        let done = self.progress.goal;
        Some(match self.level.goal()? {
            Goal::Points(quota) => (self.score(), quota),
            Goal::Orders(cards) => (done.cards, cards),
            Goal::Reunite(families) => (done.families, families),
            Goal::Riddle(_) => (self.total(Tally::heads), self.level.animals.len() as u32),
            Goal::Guard(_) => {
                let whole = self.level.seconds?.ceil() as u32;
                let gone = (self.progress.clock as f32 * STEP_SECONDS) as u32;
                (if self.ending() == Some(Ending::Sundown) { whole } else { gone.min(whole - 1) }, whole)
            }
            Goal::Boss(_) => (done.phases, PHASES as u32),
        })
    }

    pub fn has_met_goal(&self) -> bool {
        self.toward_goal().is_some_and(|(done, of)| done >= of)
    }

    /// Returns the stars for the goal, the score and the feat, if the level has goals. None is won without the first.
    pub fn stars(&self) -> Option<[bool; 3]> {
        let goals = self.level.goals?;
        Some([true, self.score() >= goals.star_score, self.has_feat()].map(|won| won && self.has_met_goal()))
    }

    pub fn has_feat(&self) -> bool {
        self.level.goals.is_some_and(|goals| goals.feat.is_met_by(self.toward(goals.feat)))
    }

    /// Returns how far the players have come toward a feat, in the feat's own measure.
    pub fn toward(&self, feat: Feat) -> u32 {
        self.total(|tally| tally.count(feat.counts))
    }

    pub fn ending(&self) -> Option<Ending> {
        let done = self.progress.goal;
        match self.level.goal() {
            Some(Goal::Riddle(_)) if self.pasture.animals.is_empty() => Some(Ending::Solved),
            Some(Goal::Riddle(_)) if self.last_chance() == Some(1.0) => Some(Ending::OutOfHauls),
            Some(Goal::Guard(snacks)) if done.snacks_lost >= snacks => Some(Ending::PicnicGone),
            Some(Goal::Boss(_)) if done.phases >= PHASES as u32 => Some(Ending::BossCaught),
            _ if self.overflow() == Some(1.0) => Some(Ending::Overrun),
            _ => (self.seconds_left() == Some(0.0)).then_some(Ending::Sundown),
        }
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Returns how many seconds were left when a boss was caught, or how many snacks at sundown. Those that an easier try
    /// added do not count.
    pub fn left_over(&self) -> u32 {
        let (left, of) = match (self.ending(), self.seconds_left().zip(self.level.seconds), self.snacks()) {
            (Some(Ending::BossCaught), Some((left, of)), _) => (left.ceil() as u32, of.ceil() as u32),
            (Some(Ending::Sundown), _, Some(snacks)) => (snacks.left, snacks.of),
            _ => return 0,
        };
        left.saturating_sub(self.level.added_to(of))
    }

    /// Returns the points that what was left over has added to the score.
    pub fn ending_bonus(&self) -> u32 {
        let tuning = &content().tuning;
        self.left_over() * if self.snacks().is_some() { tuning.snack_points } else { tuning.second_points }
    }

    /// Banks what is held and tells of the end, the first time that the round is found to be over.
    pub(super) fn finish_if_over(&mut self) {
        if self.is_over() && !std::mem::replace(&mut self.has_finished, true) {
            self.drop_every_rope();
            self.sides[0].tally.score = self.sides[0].tally.score.saturating_add(self.ending_bonus());
            self.events.push_back(RoundEvent::Ended);
        }
    }

    /// Sets out what a goal needs on the field, before the first wave.
    pub(super) fn set_up_goal(&mut self) {
        match self.level.goal() {
            Some(Goal::Riddle(_)) => self.set_out_riddle(),
            Some(Goal::Boss(boss)) => self.bring_on_boss(boss),
            _ => {}
        }
    }

    pub(super) fn step_goal(&mut self) {
        match self.level.goal() {
            Some(Goal::Orders(_)) => self.send_for_order(),
            Some(Goal::Riddle(_)) => self.step_last_chance(),
            Some(Goal::Guard(_)) => self.step_thieves(),
            Some(Goal::Boss(_)) => self.step_boss(),
            Some(Goal::Points(_) | Goal::Reunite(_)) | None => {}
        }
    }

    /// Counts a player's haul toward the goal as it is banked, and adds what that pays to its knots.
    pub(super) fn credit_goal(&mut self, side: usize) {
        match self.level.goal() {
            Some(Goal::Orders(_)) => self.fill_orders(side),
            Some(Goal::Reunite(_)) => self.count_families(side),
            Some(Goal::Riddle(_)) => self.progress.goal.hauls += 1,
            Some(Goal::Guard(_)) => self.rescue_snacks(side),
            Some(Goal::Points(_) | Goal::Boss(_)) | None => {}
        }
    }

    /// Returns how many places on the field the waves leave free for animals that the goal sends for.
    pub(super) fn places_reserved(&self) -> usize {
        match self.level.goal() {
            Some(Goal::Orders(_)) => orders::RESERVE,
            Some(Goal::Boss(_)) => boss::COMPANY,
            _ => 0,
        }
    }
}
