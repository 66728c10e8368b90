//! A round in words: its goal and its feat, how it stands, and how it ended.

use crate::content::{Count, Feat, Filled, Goal, Goals, Thousands, Trial, content};
use crate::lasso::{Ending, Round};
use std::fmt::{self, Display};

/// A day's feat, in words.
pub struct FeatWords(pub Feat);

impl Display for FeatWords {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, goal) = (&content().text, Thousands(self.0.at_least));
        match self.0.counts {
            Count::Stat(stat) => Filled(text.results.feats[&stat], goal).fmt(out),
            Count::Caught(species) => {
                write!(out, "{}{}", species.get().text().name, Filled(text.results.feat_catch, goal))
            }
        }
    }
}

/// What a day's goal asks, in words.
pub struct GoalWords(pub Goal);

impl Display for GoalWords {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = &content().text.goals;
        match self.0 {
            Goal::Points(quota) => Filled(text.points, Thousands(quota)).fmt(out),
            Goal::Orders(cards) => Counted(text.orders, cards).fmt(out),
            Goal::Reunite(families) => Counted(text.reunite, families).fmt(out),
            Goal::Riddle(hauls) => Counted(text.riddle, hauls).fmt(out),
            Goal::Guard(_) => out.write_str(text.guard),
            Goal::Boss(boss) => out.write_str(if boss.is_young { text.young_boss } else { text.boss }),
        }
    }
}

/// A number in the first of two texts if it is 1, and otherwise in the second.
struct Counted([&'static str; 2], u32);

impl Display for Counted {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Filled(self.0[usize::from(self.1 != 1)], self.1).fmt(out)
    }
}

/// The seconds or the snacks that were left at the end, and the points that they paid.
pub struct BonusWords(Counted, u32);

impl BonusWords {
    pub fn of(round: &Round) -> Option<Self> {
        let (text, points) = (&content().text.goals, Some(round.ending_bonus()).filter(|&points| points > 0)?);
        let words = if round.snacks().is_some() { text.snacks_left } else { text.seconds_left };
        Some(Self(Counted(words, round.left_over()), points))
    }
}

impl Display for BonusWords {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.0, Filled(content().text.goals.paid, Thousands(self.1)))
    }
}

/// Returns the words for something to do, followed by how it stands.
pub fn so_far(words: &dyn Display, standing: &dyn Display) -> String {
    format!("{words}{}", Filled(content().text.results.so_far, standing))
}

pub fn share((done, of): (u32, u32)) -> String {
    format!("{}/{}", Thousands(done), Thousands(of))
}

/// Returns what is left to do, for the pause pen. That is the feat once the goal is met.
pub fn progress(round: &Round) -> Option<String> {
    let (text, Goals { goal, feat, .. }) = (&content().text, round.level().goals?);
    Some(match goal {
        Goal::Points(_) | Goal::Orders(_) | Goal::Reunite(_) if !round.has_met_goal() => {
            so_far(&GoalWords(goal), &share(round.toward_goal()?))
        }
        Goal::Riddle(_) => so_far(&GoalWords(goal), &Counted(text.goals.hauls_left, round.hauls_left()?)),
        Goal::Guard(_) => so_far(&GoalWords(goal), &Counted(text.goals.snacks_left, round.snacks()?.left)),
        Goal::Boss(_) => {
            let fight = round.boss_fight()?;
            so_far(&trial_words(fight.trial), &share((fight.done, fight.times)))
        }
        Goal::Points(_) | Goal::Orders(_) | Goal::Reunite(_) => {
            so_far(&FeatWords(feat), &share((round.toward(feat), feat.at_least)))
        }
    })
}

fn trial_words(trial: Trial) -> &'static str {
    let text = &content().text.goals;
    match trial {
        Trial::Chase => text.chase,
        Trial::Escort => text.escort,
        Trial::Lure => text.lure,
        Trial::Coil => text.coil,
        Trial::Parade => text.parade,
    }
}

/// Returns the words that end a round that is over.
pub fn ending_words(round: &Round) -> &'static str {
    let text = &content().text;
    match round.ending() {
        Some(Ending::Overrun) => text.field.overrun,
        Some(Ending::Solved) => text.goals.solved,
        Some(Ending::OutOfHauls) => text.goals.out_of_hauls,
        Some(Ending::PicnicGone) => text.goals.picnic_gone,
        Some(Ending::BossCaught) => text.goals.caught,
        Some(Ending::Sundown) if round.snacks().is_some() => text.goals.picnic_saved,
        Some(Ending::Sundown) | None => text.field.sundown,
    }
}

/// Returns the heading of its results.
pub fn heading(round: &Round) -> &'static str {
    let text = &content().text;
    match round.level().goal() {
        Some(_) if !round.has_met_goal() => text.results.failed,
        Some(Goal::Points(_)) | None => text.results.passed,
        Some(Goal::Orders(_)) => text.goals.orders_filled,
        Some(Goal::Reunite(_)) => text.goals.reunited,
        Some(Goal::Riddle(_) | Goal::Guard(_) | Goal::Boss(_)) => ending_words(round),
    }
}
