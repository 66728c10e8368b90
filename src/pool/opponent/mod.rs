//! The computer's turn: a search with the simulator that can be put down after any event and taken up next frame.
//!
//! It imagines many shots, rehearses the best with its own unsteady hand, and plays the one that holds up best.

mod contest;
mod ideas;
mod skill;
#[cfg(test)]
mod tests;

use glam::DVec2;

pub use contest::Contest;
use ideas::{Idea, Ideas};
pub use skill::{Skill, Strength};

use super::cue::{Stroke, heading};
use super::engine::{Event, EventKind, Simulator};
use super::layout::CUE_BALL;
use super::outcome::Outcome;
use super::table::Table;
use crate::dice::Dice;

/// What a pot's ease adds to its worth in the choice of finalists, so that flukes do not crowd out plain shots.
const EASE_BONUS: f64 = 0.5;

/// What full power takes from a shot's worth. Of two equal shots, a person plays the softer.
const POWER_COST: f64 = 0.1;

/// The shot that the computer has chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShotPlan {
    /// Where to put the cue ball first, if it is in hand.
    pub place: Option<DVec2>,
    /// The pocket to name for the eight, if the computer means to pot it.
    pub call: Option<usize>,
    /// The stroke to play, with its error.
    pub stroke: Stroke,
    /// The stroke that the computer meant.
    pub meant: Stroke,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thought {
    /// The search is this far on, from 0 to 1.
    Thinking(f32),
    Ready(ShotPlan),
}

/// Why the shot in the simulator is being played.
#[derive(Clone, Copy, Debug)]
enum Trial {
    /// The idea is played as far as the first hit, to see how far squirt and throw take the object ball off its lane.
    Sighting(Idea),
    Imagining(Idea),
    /// The finalist with this index is played with the computer's errors.
    Rehearsing(usize),
}

#[derive(Clone, Copy, Debug, Default)]
struct Finalist {
    idea: Idea,
    call: Option<usize>,
    /// Its worth when played as meant.
    promise: f64,
    /// Its worth summed over rehearsals.
    record: f64,
}

/// The search for one turn's shot. The same game, skill and seed give the same plan, however the work is divided, so a
/// save holds only the seed. Keep one and begin it again for each turn, and nothing is allocated.
#[derive(Clone, Debug)]
pub struct Search<G> {
    game: G,
    skill: Skill,
    dice: Dice,
    ideas: Ideas,
    simulator: Simulator,
    trial: Option<Trial>,
    outcome: Outcome,
    /// The best ideas so far, the most promising first.
    finalists: Vec<Finalist>,
    /// How many ideas have been imagined and rehearsals played.
    done: usize,
    plan: Option<ShotPlan>,
}

impl<G: Contest> Search<G> {
    pub fn new(table: &'static Table, game: &G, skill: Skill, seed: u64) -> Self {
        let mut search = Self {
            game: *game,
            skill,
            dice: Dice::new(seed),
            ideas: Ideas::new(table),
            simulator: Simulator::new(table),
            trial: None,
            outcome: Outcome::default(),
            finalists: Vec::with_capacity(usize::from(u8::MAX) + 1),
            done: 0,
            plan: None,
        };
        search.begin(game, skill, seed);
        search
    }

    /// Forgets the last turn and starts on this one.
    pub fn begin(&mut self, game: &G, skill: Skill, seed: u64) {
        let finalists = skill.finalists.min(skill.ideas.try_into().unwrap_or(u8::MAX)).max(1);
        self.skill = Skill { ideas: skill.ideas.max(1), finalists, ..skill };
        (self.game, self.dice) = (*game, Dice::new(seed));
        (self.trial, self.done, self.plan) = (None, 0, None);
        self.finalists.clear();
        self.ideas.survey(game);
    }

    /// Simulates at most `budget` events. Setting a shot up counts as one, and so does judging it.
    pub fn think(&mut self, budget: u32) -> Thought {
        for _ in 0..budget {
            match self.trial {
                _ if self.plan.is_some() => break,
                None => self.set_up(),
                Some(trial) => match (self.outcome.follow(&mut self.simulator), trial) {
                    (None, _) => self.judge(trial),
                    (Some(event), Trial::Sighting(idea)) => self.sight(idea, &event),
                    (Some(_), _) => {}
                },
            }
        }
        self.plan.map_or(Thought::Thinking(self.done as f32 / self.total() as f32), Thought::Ready)
    }

    /// Thinks to the end at once, for a caller with no frames to keep.
    pub fn finish(&mut self) -> ShotPlan {
        loop {
            if let Thought::Ready(plan) = self.think(u32::MAX) {
                return plan;
            }
        }
    }

    fn total(&self) -> usize {
        usize::from(self.skill.ideas) + usize::from(self.skill.finalists) * usize::from(self.skill.rehearsals)
    }

    fn set_up(&mut self) {
        let ideas = usize::from(self.skill.ideas);
        if self.done < ideas {
            let idea = self.ideas.next(&self.game, self.skill.spin, self.done as f64 / ideas as f64, &mut self.dice);
            self.play(if idea.pot.is_some() { Trial::Sighting(idea) } else { Trial::Imagining(idea) }, idea);
        } else if self.done < self.total() {
            let index = (self.done - ideas) % self.finalists.len();
            let idea = self.finalists[index].idea;
            let stroke = self.skill.deliver(idea.stroke, &mut self.dice);
            self.play(Trial::Rehearsing(index), Idea { stroke, ..idea });
        } else {
            self.decide();
        }
    }

    fn play(&mut self, trial: Trial, idea: Idea) {
        let layout = self.game.layout().with_cue_ball(idea.from);
        self.simulator.start(idea.stroke.launch(self.simulator.table(), &layout));
        (self.trial, self.outcome) = (Some(trial), Outcome::new(layout));
    }

    /// Once the cue ball hits the ball meant, plays again with the aim moved to cancel the error seen.
    fn sight(&mut self, mut idea: Idea, event: &Event) {
        let Some(lane) = idea.pot.map(|pot| pot.lane) else { return };
        if event.ball != CUE_BALL || event.kind != EventKind::Ball(lane.ball) {
            return;
        }
        let went = self.simulator.ball_at(lane.ball, event.time).unwrap_or_default().velocity.normalize_or_zero();
        let turn_back = DVec2::new(went.dot(lane.way), went.perp_dot(lane.way));
        let ghost = lane.centre + turn_back.rotate(event.at - lane.centre);
        idea.stroke.heading += heading(ghost - idea.from) - heading(event.at - idea.from);
        self.play(Trial::Imagining(idea), idea);
    }

    fn judge(&mut self, trial: Trial) {
        let worth = |call| self.game.worth(self.simulator.table(), &self.outcome, call, self.skill.foresight);
        match trial {
            Trial::Sighting(idea) | Trial::Imagining(idea) => {
                let call = self.game.call(&self.outcome);
                let ease = idea.pot.map_or(0.0, |pot| pot.ease);
                let promise = worth(call) + EASE_BONUS * ease - POWER_COST * idea.stroke.power;
                let rank = self.finalists.partition_point(|finalist| finalist.promise >= promise);
                self.finalists.insert(rank, Finalist { idea, call, promise, record: 0.0 });
                self.finalists.truncate(self.skill.finalists.into());
            }
            Trial::Rehearsing(index) => self.finalists[index].record += worth(self.finalists[index].call),
        }
        self.trial = None;
        self.done += 1;
    }

    fn decide(&mut self) {
        let merit = |finalist: &Finalist| finalist.promise + finalist.record;
        let best = self.finalists.iter().max_by(|one, other| merit(one).total_cmp(&merit(other)));
        let Finalist { idea, call, .. } = best.copied().unwrap_or_default();
        let stroke = self.skill.deliver(idea.stroke, &mut self.dice);
        self.plan = Some(ShotPlan { place: self.game.hand().map(|_| idea.from), call, stroke, meant: idea.stroke });
    }
}
