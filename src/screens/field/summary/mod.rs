//! Sums up a finished round for the results screen.

mod words;

pub use words::{BonusWords, FeatWords, GoalWords, ending_words, progress};

use crate::campaign::{self, Rewards, Stop};
use crate::content::{Filled, Goal, Goals, RegularId, SpeciesId, Thousands, content};
use crate::lasso::{Round, Tally};
use crate::save::Save;
use crate::screens::{GoalRow, ResultSummary};

/// Returns the summary of a finished round, whose result must already be in `save`. `sought` is the regular who
/// was at large when the round came on screen.
pub fn of(round: &Round, sought: Option<RegularId>, rewards: Rewards, save: &Save) -> ResultSummary {
    let text = &content().text;
    let stars = round.stars().map(|stars| stars.into_iter().filter(|&won| won).count());
    let summary = ResultSummary {
        dancers: SpeciesId::all().filter(|species| round.total(|tally| tally.caught[species.0]) > 0).collect(),
        regular: sought.filter(|&regular| campaign::is_home(save, regular)),
        heading: words::heading(round).to_owned(),
        figure: round.score(),
        figure_label: text.spoken.score,
        caught: round.total(Tally::heads),
        note: match rewards.standing_best {
            _ if stars == Some(0) && round.has_feat() && Stop::named(&round.level().id).is_some() => {
                text.results.feat_kept.to_owned()
            }
            Some(best) => Filled(text.results.best, Thousands(best)).to_string(),
            None if rewards.is_best => text.results.new_best.to_owned(),
            None => round.level().name.clone(),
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
    let text = &content().text;
    let points = |words: &str, goal: u32| GoalRow {
        words: Filled(words, Thousands(goal)).to_string(),
        figure: Some(round.score()),
        is_met: round.score() >= goal,
    };
    let feat = GoalRow {
        words: FeatWords(goals.feat).to_string(),
        figure: Some(round.toward(goals.feat)),
        is_met: round.has_feat(),
    };
    let row = |words: String, figure: Option<u32>| GoalRow { words, figure, is_met: round.has_met_goal() };
    let (done, of) = round.toward_goal().unwrap_or_default();
    let goal = match (goals.goal, BonusWords::of(round)) {
        (_, Some(bonus)) => row(bonus.to_string(), None),
        (Goal::Points(quota), _) => points(text.results.goal_quota, quota),
        (Goal::Orders(_) | Goal::Reunite(_), _) => row(GoalWords(goals.goal).to_string(), Some(done)),
        _ if round.has_met_goal() => row(GoalWords(goals.goal).to_string(), None),
        (Goal::Riddle(_), _) => row(Filled(text.goals.bring_home, of).to_string(), Some(done)),
        (Goal::Guard(_), _) => row(Filled(text.goals.guard_for, of).to_string(), Some(done)),
        (Goal::Boss(_), _) => row(words::so_far(&GoalWords(goals.goal), &words::share((done, of))), None),
    };
    vec![goal, points(text.results.goal_score, goals.star_score), feat]
}

/// Heads a stampede's summary with the rank that it earned, and lists the best scores in place of goals.
fn with_records(summary: ResultSummary, save: &Save) -> ResultSummary {
    let text = &content().text;
    let record = |(index, &score): (usize, &u32)| GoalRow {
        words: Filled(text.results.record, index + 1).to_string(),
        figure: Some(score),
        is_met: summary.rewards.stampede_place == Some(index),
    };
    let goals = save.stampedes.iter().enumerate().map(record).collect();
    let note = match campaign::next_rank_score(summary.figure) {
        Some(next) if !summary.is_news => Filled(text.results.next_rank, Thousands(next)).to_string(),
        _ => summary.note,
    };
    ResultSummary { heading: text.results.ranks[campaign::rank(summary.figure)].to_owned(), note, goals, ..summary }
}

/// Heads a contest's summary with its winner, and lists each player's score.
fn with_winner(summary: ResultSummary, round: &Round) -> ResultSummary {
    let (text, scores) = (&content().text, round.sides().iter().map(|side| side.tally.score));
    let best = scores.clone().max().unwrap_or(0);
    let player = |(score, name): (u32, &str)| GoalRow {
        words: name.to_owned(),
        figure: Some(score),
        is_met: score == best && best > 0,
    };
    let goals: Vec<GoalRow> = scores.zip(text.pool.players).map(player).collect();
    let heading = match goals.iter().filter(|goal| goal.is_met).collect::<Vec<_>>()[..] {
        [winner] => Filled(text.pool.wins, &winner.words).to_string(),
        _ => text.results.drawn.to_owned(),
    };
    ResultSummary { heading, figure: best, goals, ..summary }
}
