//! How a round went: what goes into the save, and what the results screen tells.

use crate::content::{Feat, Filled, Goals, Mode, SpeciesId, Thousands, content};
use crate::lasso::{Round, Tally};
use crate::pool::{PoolGameId, puzzles};
use crate::save::{LevelRecord, Save};
use crate::screens::results::{Goal, ResultSummary};
use crate::screens::{Destination, GameId};
use std::fmt::{self, Display};
use std::sync::Arc;

/// Failures running at one day that earn the offer of a longer one.
const PATIENCE: u32 = 2;
const RECORDS_KEPT: usize = 3;

/// A day's feat, in words.
pub struct FeatWords(pub Goals);

impl Display for FeatWords {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = &content().text;
        let words = match self.0.feat {
            Feat::Herd => &text.feat_herd,
            Feat::Combos => &text.feat_combos,
            Feat::Haul => &text.feat_haul,
            Feat::Kinds => &text.feat_kinds,
            Feat::Streak => &text.feat_streak,
            Feat::Worth => &text.feat_worth,
            Feat::Lured => &text.feat_lured,
            Feat::Frozen => &text.feat_frozen,
            Feat::Catch(species) => {
                let mut letters = species.get().name.chars();
                write!(out, "{}{}", letters.next().unwrap_or(' ').to_ascii_uppercase(), letters.as_str())?;
                &text.feat_catch
            }
        };
        Filled(words, Thousands(self.0.feat_goal)).fmt(out)
    }
}

/// The index of the job rank that a stampede's score earns.
pub fn rank(score: u32) -> usize {
    content().tuning.ranks.iter().rposition(|&least| score >= least).unwrap_or(0)
}

/// Puts a finished round's result in the save, and returns its story.
pub fn conclude(round: &Round, save: &mut Save) -> ResultSummary {
    let (text, level, score) = (&content().text, &round.level, round.score());
    let (built_in, best) = (content().level(&level.id), save.level(&level.id).map(|record| record.best));
    save.round = None;
    if built_in.is_some() && level.mode != Mode::Rivals {
        let stars = round.stars().filter(|_| level.mode == Mode::Day).unwrap_or_default();
        save.absorb(&LevelRecord { level: level.id.clone(), stars, best: score });
    }
    let has_passed = round.stars().is_none_or(|[has_passed, ..]| has_passed);
    let (note, is_news) = match best {
        Some(best) if best >= score && best > 0 => (Filled(text.best, Thousands(best)).to_string(), false),
        _ if has_passed && built_in.is_some() && score > 0 => (text.new_best.to_owned(), true),
        _ => (level.name.clone(), false),
    };
    let game_id = GameId::Field(built_in.unwrap_or(level).clone());
    let summary = ResultSummary {
        heading: if has_passed { text.passed } else { text.failed }.to_owned(),
        figure: score,
        caught: round.total(Tally::heads),
        note,
        is_news,
        goals: level.goals.map(|goals| goals_of(round, goals)).unwrap_or_default(),
        stars: round.stars().map(|stars| stars.into_iter().filter(|&won| won).count()),
        ..ResultSummary::new(game_id, Destination::Mode(level.mode), dancers(round))
    };
    match level.mode {
        Mode::Day => after_day(summary, round, save),
        Mode::Stampede => after_stampede(summary, save),
        Mode::Rivals => after_rivals(summary, round),
        Mode::Team | Mode::Stroll => summary,
    }
}

/// The species that were brought home or, if none were, those that are still out.
fn dancers(round: &Round) -> Vec<&'static str> {
    let is_home = |species: &SpeciesId| round.total(|tally| tally.caught[species.0]) > 0;
    let is_out = |species: &SpeciesId| round.pasture.animals.iter().any(|animal| animal.species == *species);
    let has_any = round.total(Tally::heads) > 0;
    let dancers = SpeciesId::all().filter(|species| if has_any { is_home(species) } else { is_out(species) });
    dancers.map(|species| species.get().name.as_str()).collect()
}

fn goals_of(round: &Round, goals: Goals) -> Vec<Goal> {
    let text = &content().text;
    let goal = |words: String, goal: u32, reached: u32| Goal { words, figure: Some(reached), is_met: reached >= goal };
    let points = |words: &str, least: u32| goal(Filled(words, Thousands(least)).to_string(), least, round.score());
    vec![
        points(text.goal_quota, goals.quota),
        points(text.goal_score, goals.star_score),
        goal(FeatWords(goals).to_string(), goals.feat_goal, round.total(|tally| tally.toward(goals.feat))),
    ]
}

fn after_day(summary: ResultSummary, round: &Round, save: &mut Save) -> ResultSummary {
    let id = &round.level.id;
    let earlier = save.setback.take().filter(|(level, _)| level == id).map_or(0, |(_, failures)| failures);
    let failures = if summary.is_happy() { 0 } else { earlier.saturating_add(1) };
    save.setback = (failures > 0).then(|| (id.clone(), failures));
    let next = match content().day_index(id).map(|day| day + 1) {
        Some(day) if day < content().days.len() => bedtime_after(day, save).unwrap_or(Destination::Day(day)),
        Some(_) => Destination::Credits,
        None => Destination::Map,
    };
    let longer_day = (failures >= PATIENCE).then(|| GameId::Field(Arc::new(round.level.longer())));
    ResultSummary { next, longer_day, ..summary }
}

/// Night falls after every second day, and Next leads to its table. A player who left the last one alone is not led
/// to another: the map has them all.
fn bedtime_after(days: usize, save: &Save) -> Option<Destination> {
    let table = (days / 2).checked_sub(1).filter(|_| days.is_multiple_of(2))?;
    let is_cleared = |table: usize| save.stars(PoolGameId::Bedtime(table).as_str()) > 0;
    let is_wanted = table < puzzles().len() && !is_cleared(table) && table.checked_sub(1).is_none_or(is_cleared);
    is_wanted.then_some(Destination::Pool(PoolGameId::Bedtime(table)))
}

fn after_stampede(summary: ResultSummary, save: &mut Save) -> ResultSummary {
    let (text, rank) = (&content().text, rank(summary.figure));
    let place = save.stampedes.iter().take_while(|&&record| record >= summary.figure).count();
    save.stampedes.insert(place, summary.figure);
    save.stampedes.retain(|&score| score > 0);
    save.stampedes.truncate(RECORDS_KEPT);
    let record = |(index, &score): (usize, &u32)| Goal {
        words: Filled(text.record, index + 1).to_string(),
        figure: Some(score),
        is_met: index == place,
    };
    let note = match content().tuning.ranks.get(rank + 1) {
        Some(&next) if !summary.is_news => Filled(text.next_rank, Thousands(next)).to_string(),
        _ => summary.note,
    };
    ResultSummary {
        heading: text.ranks[rank].to_owned(),
        note,
        goals: save.stampedes.iter().enumerate().map(record).collect(),
        ..summary
    }
}

fn after_rivals(summary: ResultSummary, round: &Round) -> ResultSummary {
    let (text, scores) = (&content().text, round.sides.iter().map(|side| side.tally.score));
    let best = scores.clone().max().unwrap_or(0);
    let player =
        |(score, name): (u32, &str)| Goal { words: name.to_owned(), figure: Some(score), is_met: score == best };
    let goals: Vec<Goal> = scores.zip(text.pool.players).map(player).collect();
    let heading = match goals.iter().filter(|goal| goal.is_met).collect::<Vec<_>>()[..] {
        [winner] => Filled(text.pool.wins, &winner.words).to_string(),
        _ => text.drawn.to_owned(),
    };
    ResultSummary { heading, figure: best, note: round.level.name.clone(), is_news: false, goals, ..summary }
}
