//! Sums up a finished round for the results screen.

mod words;

pub use words::{bonus_words, ending_words, feat_words, goal_words, progress};

use crate::campaign::{self, Rewards, Stop};
use crate::content::{Goal, Goals, RegularId, SpeciesId};
use crate::language::{Msg, Phrase};
use crate::lasso::{Round, Tally};
use crate::save::Save;
use crate::screens::{GoalRow, ResultSummary};

/// The stampede's ranks, from the lowest. `tuning.ron` has their scores.
const RANKS: [Msg; 8] =
    [Msg::Rank1, Msg::Rank2, Msg::Rank3, Msg::Rank4, Msg::Rank5, Msg::Rank6, Msg::Rank7, Msg::Rank8];

/// Returns the summary of a finished round, whose result must already be in `save`. `sought` is the regular who
/// was at large when the round came on screen.
pub fn of(round: &Round, sought: Option<RegularId>, rewards: Rewards, save: &Save) -> ResultSummary {
    let stars = round.stars().map(|stars| stars.into_iter().filter(|&won| won).count());
    let summary = ResultSummary {
        dancers: SpeciesId::all().filter(|species| round.total(|tally| tally.caught[species.0]) > 0).collect(),
        regular: sought.filter(|&regular| campaign::is_home(save, regular)),
        heading: words::heading(round).into(),
        figure: round.score(),
        figure_label: Msg::SpokenScore,
        caught: round.total(Tally::heads),
        note: match rewards.standing_best {
            _ if stars == Some(0) && round.has_feat() && Stop::named(&round.level().id).is_some() => {
                Msg::ResultsFeatKept.into()
            }
            Some(best) => Phrase::results_best(best),
            None if rewards.is_best => Msg::ResultsNewBest.into(),
            None => round.level().title.clone(),
        },
        is_news: rewards.is_best,
        goals: round.level().goals.map(|goals| goal_rows(round, goals)).unwrap_or_default(),
        stars,
        is_happy: stars.map_or(round.total(Tally::heads) > 0, |stars| stars > 0),
        rewards,
    };
    if round.rules().can_overflow {
        with_records(summary, save)
    } else if round.rules().is_contest {
        with_winner(summary, round)
    } else {
        summary
    }
}

fn goal_rows(round: &Round, goals: Goals) -> Vec<GoalRow> {
    let points = |words: fn(u32) -> Phrase, goal: u32| GoalRow {
        words: words(goal),
        figure: Some(round.score()),
        is_met: round.score() >= goal,
    };
    let feat =
        GoalRow { words: feat_words(goals.feat), figure: Some(round.toward(goals.feat)), is_met: round.has_feat() };
    let row = |words: Phrase, figure: Option<u32>| GoalRow { words, figure, is_met: round.has_met_goal() };
    let (done, of) = round.toward_goal().unwrap_or_default();
    let goal = match (goals.goal, bonus_words(round)) {
        (_, Some(bonus)) => row(bonus, None),
        (Goal::Points(quota), _) => points(Phrase::goal_quota, quota),
        (Goal::Orders(_) | Goal::Reunite(_), _) => row(goal_words(goals.goal), Some(done)),
        _ if round.has_met_goal() => row(goal_words(goals.goal), None),
        (Goal::Riddle(_), _) => row(Phrase::goal_bring_home(of), Some(done)),
        (Goal::Guard(_), _) => row(Phrase::goal_guard_for(of), Some(done)),
        (Goal::Boss(_), _) => row(words::so_far(goal_words(goals.goal), (done, of)), None),
    };
    vec![goal, points(Phrase::goal_score, goals.star_score), feat]
}

/// Heads a stampede's summary with the rank that it earned, and lists the best scores in place of goals.
fn with_records(summary: ResultSummary, save: &Save) -> ResultSummary {
    let record = |(index, &score): (usize, &u32)| GoalRow {
        words: Phrase::results_record(index + 1),
        figure: Some(score),
        is_met: summary.rewards.stampede_place == Some(index),
    };
    let goals = save.stampedes.iter().enumerate().map(record).collect();
    let note = match campaign::next_rank_score(summary.figure) {
        Some(next) if !summary.is_news => Phrase::results_next_rank(next),
        _ => summary.note,
    };
    ResultSummary { heading: RANKS[campaign::rank(summary.figure)].into(), note, goals, ..summary }
}

/// Heads a contest's summary with its winner, and lists each player's score.
fn with_winner(summary: ResultSummary, round: &Round) -> ResultSummary {
    let scores = round.sides().iter().map(|side| side.tally.score);
    let best = scores.clone().max().unwrap_or(0);
    let player = |(score, number): (u32, u32)| GoalRow {
        words: Phrase::player(number),
        figure: Some(score),
        is_met: score == best && best > 0,
    };
    let goals: Vec<GoalRow> = scores.zip(1..).map(player).collect();
    let heading = match goals.iter().filter(|goal| goal.is_met).collect::<Vec<_>>()[..] {
        [winner] => Phrase::results_wins(winner.words.clone()),
        _ => Msg::ResultsDrawn.into(),
    };
    ResultSummary { heading, figure: best, goals, ..summary }
}
