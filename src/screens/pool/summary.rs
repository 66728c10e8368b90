//! How a game is put into words: after each shot, and on the results screen.

use crate::campaign::Rewards;
use crate::content::{Filled, SpeciesId, content};
use crate::pool::eight_ball::{self, Ending, Foul, Player, Stage};
use crate::pool::{EightBall, Game, PoolGameId, PoolMatch, Rival, Ruling, Trick};
use crate::screens::{GoalRow, ResultSummary};
use crate::sound::Cue;

/// Returns whether `player` is the only person at the table, who is spoken to rather than named.
fn is_you(player: Player, id: PoolGameId) -> bool {
    player == Player::One && matches!(id, PoolGameId::EightBall(Rival::Computer(_)))
}

pub fn name_of(player: Player, id: PoolGameId) -> &'static str {
    let text = &content().text.pool;
    match id {
        _ if is_you(player, id) => text.you,
        PoolGameId::EightBall(Rival::Computer(_)) => text.computer,
        _ => text.players[player as usize],
    }
}

pub fn trick_name(trick: Trick) -> &'static str {
    content().text.pool.tricks[trick as usize]
}

/// Returns whether the game is over and the computer won it.
pub fn is_lost(pool_match: &PoolMatch) -> bool {
    let Game::EightBall(EightBall { stage: Stage::Over { winner, .. }, .. }) = pool_match.game else { return false };
    is_you(winner.other(), pool_match.id)
}

/// Returns what to tell the player about a shot, and the sound to play.
/// `before` is the game as it stood before the shot.
pub fn news(ruling: Ruling, before: &Game, pool_match: &PoolMatch) -> Option<(String, Option<Cue>)> {
    let text = &content().text.pool;
    let about = |player: Player, you: &str, other: &str| match pool_match.id {
        id if is_you(player, id) => you.to_owned(),
        id => Filled(other, name_of(player, id)).to_string(),
    };
    Some(match (ruling, before, &pool_match.game) {
        (Ruling::Bedtime(ruling), ..) if ruling.lost_hay => (text.lost_hay.to_owned(), Some(Cue::Foul)),
        (Ruling::Bedtime(ruling), ..) if ruling.new_trick => (text.trick_done.to_owned(), Some(Cue::QuotaMet)),
        (Ruling::EightBall(eight_ball::Ruling::Foul(foul)), ..) => {
            let words = match foul {
                Foul::Scratch => text.scratch,
                Foul::NothingHit => text.nothing_hit,
                Foul::WrongBallFirst => text.wrong_ball,
                Foul::NoCushion => text.no_cushion,
                Foul::WeakBreak => text.weak_break,
            };
            (words.to_owned(), Some(Cue::Foul))
        }
        (Ruling::EightBall(eight_ball::Ruling::Over { ending, .. }), ..) => (ending_words(ending).to_owned(), None),
        (_, Game::EightBall(before), Game::EightBall(game)) => match game.group(game.turn) {
            Some(group) if before.group(game.turn).is_none() => {
                (about(game.turn, text.you_take[group as usize], text.takes[group as usize]), None)
            }
            // The computer's turn needs no words, since its dial shows it.
            _ if game.turn != before.turn && pool_match.computers_turn().is_none() => {
                (about(game.turn, text.your_turn, text.turn), None)
            }
            _ => return None,
        },
        _ => return None,
    })
}

fn ending_words(ending: Ending) -> &'static str {
    let text = &content().text.pool;
    match ending {
        Ending::Cleared => text.by_clearing,
        Ending::EightTooSoon => text.eight_too_soon,
        Ending::FoulOnTheEight => text.foul_on_eight,
        Ending::WrongPocket => text.wrong_pocket,
    }
}

/// Returns what the results screen tells, or `None` until the game is over.
pub fn of(pool_match: &PoolMatch, rewards: Rewards) -> Option<ResultSummary> {
    let text = &content().text.pool;
    let goal = |words: String, is_met: bool| GoalRow { words, figure: None, is_met };
    let (heading, shots, goals, stars) = match pool_match.game {
        Game::Bedtime(game) if game.is_cleared() => {
            let stars = game.stars();
            let goals = vec![
                goal(text.all_in.to_owned(), stars.cleared),
                goal(Filled(text.within_par, game.par).to_string(), stars.within_par),
                goal(Filled(text.trick, trick_name(game.trick)).to_string(), stars.trick),
            ];
            (text.cleared.to_owned(), game.shots, goals, Some(stars.count().into()))
        }
        Game::EightBall(EightBall { stage: Stage::Over { winner, ending }, .. }) => {
            let heading = match pool_match.id {
                id if is_you(winner, id) => text.you_win.to_owned(),
                id => Filled(text.wins, name_of(winner, id)).to_string(),
            };
            let goals = vec![goal(ending_words(ending).to_owned(), !is_lost(pool_match))];
            (heading, pool_match.strokes_played, goals, is_lost(pool_match).then_some(0))
        }
        _ => return None,
    };
    Some(ResultSummary {
        rewards,
        dancers: SpeciesId::named("armadillo").into_iter().collect(),
        heading,
        figure: shots,
        figure_label: content().text.spoken.shots,
        caught: 0,
        note: text.shots[usize::from(shots != 1)].to_owned(),
        is_news: false,
        goals,
        stars,
        is_happy: !is_lost(pool_match),
    })
}
