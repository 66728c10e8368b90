//! How a round went, for the results screen.

use crate::content::{Feat, Filled, Thousands, content};
use crate::lasso::Round;
use crate::screens::results::{Goal, Story};
use crate::screens::{Destination, Outing};

/// `best_before` is the best score of earlier tries, if there were any.
pub fn of(round: &Round, best_before: Option<u32>) -> Story {
    let (text, level, tally) = (&content().text, &round.level, &round.tally);
    let following = content().day_index(&level.id).map(|day| day + 1).filter(|&day| day < content().days.len());
    let dancers = level.opening.iter().chain(&level.waves).flatten().map(|herd| &*herd.species.get().name).collect();
    let stars = tally.stars(level).into_iter().filter(|&won| won).count();
    let feat = match level.feat {
        Feat::Herd(_) => &text.feat_herd,
        Feat::Combos(_) => &text.feat_combos,
        Feat::Haul(_) => &text.feat_haul,
    };
    let goal = |words: &str, goal: u32, reached: u32| Goal {
        words: Filled(words, Thousands(goal)).to_string(),
        figure: Some(reached),
        is_met: reached >= goal,
    };
    let (note, is_news) = match best_before {
        Some(best) if best >= tally.score => (Filled(&text.best, Thousands(best)).to_string(), false),
        _ if stars > 0 => (text.new_best.clone(), true),
        _ => (level.name.clone(), false),
    };
    Story {
        heading: if stars > 0 { &text.passed } else { &text.failed }.clone(),
        figure: tally.score,
        caught: tally.caught,
        note,
        is_news,
        goals: vec![
            goal(&text.goal_quota, level.quota, tally.score),
            goal(&text.goal_score, level.star_score, tally.score),
            goal(feat, level.feat.goal(), tally.toward(level.feat)),
        ],
        stars: Some(stars),
        ..Story::new(Outing::Field(level.clone()), following.map_or(Destination::Map, Destination::Day), dancers)
    }
}
