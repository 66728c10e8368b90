//! The move for each of a boss's trials.

use crate::bot::outline::{Pen, Plan};
use crate::bot::player::{Played, Player};
use crate::bot::sight::{self, Sight, clearance};
use glam::Vec2;
use sundown_roundup::content::{Trial, content};
use sundown_roundup::lasso::Kind;

/// How much wider than round another animal it draws round him, for his size.
const BULK: f32 = 14.0;
/// Animals this near him are taken for his guards, or are in the way.
const BESIDE_HIM: f32 = 125.0;
/// The longest that it holds a treat on the spot, in seconds.
const LONGEST_LURE: f32 = 3.8;
/// The most coils that it draws without lifting.
const MAX_COILS: usize = 10;
/// The seconds that the expert keeps in hand for the last phase.
const TIME_IN_HAND: f32 = 25.0;

impl Player<'_> {
    fn is_in(&self, trial: Trial) -> bool {
        self.seen().goal().is_some_and(|goal| goal.phase == Some(trial.name()))
    }

    /// Whether it puts off the last phase, because catching him now would leave a star unearned.
    fn bides_its_time(&self) -> bool {
        let (round, Some(goals)) = (&self.seen().round, self.goals) else { return false };
        let spare = round.seconds_left.unwrap_or(0.0) - TIME_IN_HAND;
        let is_last = self.seen().goal().is_some_and(|goal| goal.done + 1 == goal.of);
        let is_short = round.score as f32 + spare * (content().tuning.second_points as f32) < goals.star_score as f32;
        self.me.is_shrewd && is_last && spare > 0.0 && (is_short || self.open_feat().is_some())
    }

    fn ring_boss(&self, kin: &[Vec2], strangers: &[Vec2]) -> Option<Plan> {
        let wide = Pen { berth: self.me.berth + BULK, ..self.pen() };
        wide.ring_all(Kind::Boss, kin, strangers).or_else(|| self.pen().take_all(Kind::Boss, kin, strangers))
    }

    /// Returns a loop round him and any followers, if one would count now.
    pub(super) fn plan_for_boss(&self, kin: &[Vec2], strangers: &[Vec2]) -> Option<Plan> {
        let is_unguarded = self.is_in(Trial::Escort) && kin.iter().all(|&at| clearance(strangers, at) > BESIDE_HIM);
        let is_open = self.is_in(Trial::Chase) || self.is_in(Trial::Parade) || is_unguarded;
        (is_open && !self.bides_its_time()).then(|| self.ring_boss(kin, strangers))?
    }

    /// Returns how much a loop does toward catching him, from 0 to 1.
    pub(super) fn use_against_boss(&self, plan: &Plan) -> f32 {
        let Some(boss) = self.seen().boss().filter(|_| !self.bides_its_time()) else { return 0.0 };
        let guards = plan.members.iter().filter(|member| member.distance(boss.at) <= BESIDE_HIM).count();
        if plan.kind == Kind::Boss { 1.0 } else { 0.1 * guards as f32 * f32::from(self.is_in(Trial::Escort)) }
    }

    /// Makes the move of a trial that one loop cannot pass, and returns whether there was one to make.
    pub(super) fn lure_or_coil(&mut self) -> Played<bool> {
        let Some(boss) = self.seen().boss().filter(|_| !self.bides_its_time()).map(|boss| boss.at) else {
            return Ok(false);
        };
        match self.newest().goal().and_then(|goal| goal.spot) {
            Some(spot) if self.is_in(Trial::Lure) => self.lure(boss, spot).map(|()| true),
            _ => self.coil(),
        }
    }

    fn lure(&mut self, boss: Vec2, spot: Vec2) -> Played {
        self.take_treat(Kind::Boss, boss)?;
        self.lead(Kind::Boss, spot)?;
        self.wait_until(LONGEST_LURE, |seen: &Sight| seen.round.treats.is_empty())?;
        self.lift()
    }

    /// Goes round and round him for as long as that is the trial, and returns whether it began.
    fn coil(&mut self) -> Played<bool> {
        for _ in 0..MAX_COILS {
            let loose = &self.seen().loose;
            let (kin, strangers) = (sight::kin(loose, Kind::Boss), sight::strangers(loose, Kind::Boss));
            let is_due = self.is_in(Trial::Coil) && !kin.is_empty();
            let Some(plan) = is_due.then(|| self.ring_boss(&kin, &strangers)).flatten() else { break };
            if self.tips[0].is_none() {
                self.reach(plan.outline[0])?;
            }
            self.trace(&plan, &plan.overrun())?;
        }
        let has_begun = self.tips[0].is_some();
        self.lift().map(|()| has_begun)
    }
}
