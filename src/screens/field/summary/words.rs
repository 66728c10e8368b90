//! A round in words: its goal and its feat, how it stands, and how it ended.

use crate::content::{Count, Feat, Goal, Goals, Stat, Trial};
use crate::language::{Msg, Phrase};
use crate::lasso::{Ending, Round};

pub fn feat_words(Feat { counts, at_least }: Feat) -> Phrase {
    match counts {
        Count::Stat(Stat::Herd) => Phrase::feat_herd(at_least),
        Count::Stat(Stat::Combos) => Phrase::feat_combos(at_least),
        Count::Stat(Stat::Haul) => Phrase::feat_haul(at_least),
        Count::Stat(Stat::Kinds) => Phrase::feat_kinds(at_least),
        Count::Stat(Stat::Streak) => Phrase::feat_streak(at_least),
        Count::Stat(Stat::Worth) => Phrase::feat_worth(at_least),
        Count::Stat(Stat::Lured) => Phrase::feat_lured(at_least),
        Count::Stat(Stat::Frozen) => Phrase::feat_frozen(at_least),
        Count::Caught(species) => Phrase::feat_catch(species.get().caption().name, at_least),
    }
}

/// Returns what a day's goal asks.
pub fn goal_words(goal: Goal) -> Phrase {
    match goal {
        Goal::Points(quota) => Phrase::goal_points(quota),
        Goal::Orders(cards) => Phrase::goal_orders(cards),
        Goal::Reunite(families) => Phrase::goal_reunite(families),
        Goal::Riddle(hauls) => Phrase::goal_riddle(hauls),
        Goal::Guard(_) => Msg::GoalGuard.into(),
        Goal::Boss(boss) if boss.is_young => Msg::GoalYoungBoss.into(),
        Goal::Boss(_) => Msg::GoalBoss.into(),
    }
}

/// Returns the seconds or the snacks that were left at the end, with the points that they paid, if they paid any.
pub fn bonus_words(round: &Round) -> Option<Phrase> {
    let points = Some(round.ending_bonus()).filter(|&points| points > 0)?;
    let left = if round.snacks().is_some() { Phrase::left_snacks } else { Phrase::left_seconds };
    Some(Phrase::left_paid(left(round.left_over()), points))
}

/// Returns the words for something to do, followed by how much of it has been done.
pub fn so_far(words: impl Into<Phrase>, (done, of): (u32, u32)) -> Phrase {
    Phrase::goal_so_far(words, Phrase::share(done, of))
}

/// Returns what is left to do, for the pause pen. That is the feat once the goal is met.
pub fn progress(round: &Round) -> Option<Phrase> {
    let Goals { goal, feat, .. } = round.level().goals?;
    Some(match goal {
        Goal::Points(_) | Goal::Orders(_) | Goal::Reunite(_) if !round.has_met_goal() => {
            so_far(goal_words(goal), round.toward_goal()?)
        }
        Goal::Riddle(_) => Phrase::goal_so_far(goal_words(goal), Phrase::left_hauls(round.hauls_left()?)),
        Goal::Guard(_) => Phrase::goal_so_far(goal_words(goal), Phrase::left_snacks(round.snacks()?.left)),
        Goal::Boss(_) => {
            let fight = round.boss_fight()?;
            so_far(trial_words(fight.trial), (fight.done, fight.times))
        }
        Goal::Points(_) | Goal::Orders(_) | Goal::Reunite(_) => {
            so_far(feat_words(feat), (round.toward(feat), feat.at_least))
        }
    })
}

fn trial_words(trial: Trial) -> Msg {
    match trial {
        Trial::Chase => Msg::TrialChase,
        Trial::Escort => Msg::TrialEscort,
        Trial::Lure => Msg::TrialLure,
        Trial::Coil => Msg::TrialCoil,
        Trial::Parade => Msg::TrialParade,
    }
}

/// Returns the words that end a round that is over.
pub fn ending_words(round: &Round) -> Msg {
    match round.ending() {
        Some(Ending::Overrun) => Msg::EndingOverrun,
        Some(Ending::Solved) => Msg::EndingSolved,
        Some(Ending::OutOfHauls) => Msg::EndingOutOfHauls,
        Some(Ending::PicnicGone) => Msg::EndingPicnicGone,
        Some(Ending::BossCaught) => Msg::EndingCaught,
        Some(Ending::Sundown) if round.snacks().is_some() => Msg::EndingPicnicSaved,
        Some(Ending::Sundown) | None => Msg::EndingSundown,
    }
}

/// Returns the heading of its results.
pub fn heading(round: &Round) -> Msg {
    match round.level().goal() {
        Some(_) if !round.has_met_goal() => Msg::ResultsFailed,
        Some(Goal::Points(_)) | None => Msg::ResultsPassed,
        Some(Goal::Orders(_)) => Msg::ResultsOrdersFilled,
        Some(Goal::Reunite(_)) => Msg::ResultsReunited,
        Some(Goal::Riddle(_) | Goal::Guard(_) | Goal::Boss(_)) => ending_words(round),
    }
}
