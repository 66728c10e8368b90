//! How a game is put into words: after each shot, and on the results screen.

use crate::campaign::Rewards;
use crate::content::{Filled, SpeciesId, content};
use crate::pool::eight_ball::{self, Ending, Player, Stage};
use crate::pool::{EightBall, Game, PoolGameId, PoolMatch, Rival, Ruling, Trick};
use crate::screens::{GoalRow, ResultSummary};
use crate::sound::Cue;

/// Returns whether `player` is the only person at the table, who is spoken to rather than named.
pub fn is_you(player: Player, id: PoolGameId) -> bool {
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

/// Returns `you` if the player is spoken to, and otherwise `other` with their name in it.
fn about(player: Player, id: PoolGameId, you: &str, other: &str) -> String {
    if is_you(player, id) { you.to_owned() } else { Filled(other, name_of(player, id)).to_string() }
}

/// Returns who breaks, if the game is eight-ball.
pub fn opening(pool_match: &PoolMatch) -> Option<String> {
    let text = &content().text.pool;
    pool_match.is_break().then(|| about(pool_match.shooter(), pool_match.id, text.you_break, text.breaks))
}

/// Returns the passing news of the shot that has just ended. A foul and an ending are told by a notice instead.
pub fn news(ruling: Ruling, pool_match: &PoolMatch) -> Option<String> {
    let (text, (before, _)) = (&content().text.pool, pool_match.last_shot());
    let about = |player: Player, you: &str, other: &str| about(player, pool_match.id, you, other);
    Some(match (ruling, before, &pool_match.game) {
        (Ruling::Bedtime(ruling), ..) if ruling.new_trick => text.trick_done.to_owned(),
        (Ruling::EightBall(eight_ball::Ruling::Foul(_) | eight_ball::Ruling::Over { .. }), ..) => return None,
        (_, Game::EightBall(before), Game::EightBall(game)) => match game.group(game.turn) {
            Some(group) if before.group(game.turn).is_none() => {
                about(game.turn, text.you_take[group as usize], text.takes[group as usize])
            }
            // The computer's turn needs no words, since its dial shows it.
            _ if game.turn != before.turn && pool_match.computers_turn().is_none() => {
                about(game.turn, text.your_turn, text.turn)
            }
            _ => return None,
        },
        _ => return None,
    })
}

/// Returns the sound that goes with a ruling, if it has one of its own.
pub fn cue_of(ruling: Ruling) -> Option<Cue> {
    match ruling {
        Ruling::Bedtime(ruling) if ruling.lost_hay => Some(Cue::Foul),
        Ruling::Bedtime(ruling) if ruling.new_trick => Some(Cue::QuotaMet),
        Ruling::EightBall(eight_ball::Ruling::Foul(_)) => Some(Cue::Foul),
        _ => None,
    }
}

/// Returns who won a game of eight-ball that is over, and what decided it.
pub fn verdict(pool_match: &PoolMatch) -> Option<[String; 2]> {
    let Game::EightBall(EightBall { stage: Stage::Over { winner, ending }, .. }) = pool_match.game else { return None };
    let (text, id) = (&content().text.pool, pool_match.id);
    let reason = match ending {
        Ending::Cleared => text.by_clearing,
        Ending::EightTooSoon => text.eight_too_soon,
        Ending::FoulOnTheEight => text.foul_on_eight,
        Ending::WrongPocket => text.wrong_pocket,
    };
    Some([about(winner, id, text.you_win, text.wins), Filled(reason, name_of(pool_match.shooter(), id)).to_string()])
}

/// Returns what the results screen tells, or `None` until the game is over.
pub fn of(pool_match: &PoolMatch, rewards: Rewards) -> Option<ResultSummary> {
    let text = &content().text.pool;
    let goal = |words: String, is_met: bool| GoalRow { words, figure: None, is_met };
    let unit = |words: [&'static str; 2], shots: u32| words[usize::from(shots != 1)];
    let (heading, shots, note, goals, stars) = match pool_match.game {
        Game::Bedtime(game) if game.is_cleared() => {
            let stars = game.stars();
            let goals = vec![
                goal(text.all_in.to_owned(), stars.cleared),
                goal(Filled(text.within_par, game.par).to_string(), stars.within_par),
                goal(Filled(text.trick, trick_name(game.trick)).to_string(), stars.trick),
            ];
            (
                text.cleared.to_owned(),
                game.shots,
                unit(text.shots, game.shots).to_owned(),
                goals,
                Some(stars.count().into()),
            )
        }
        Game::EightBall(EightBall { stage: Stage::Over { winner, .. }, .. }) => {
            // The shots are a person's own against the computer, and the winner's between friends.
            let (id, [heading, reason]) = (pool_match.id, verdict(pool_match)?);
            let player = if is_you(Player::One, id) { Player::One } else { winner };
            let shots = pool_match.strokes_by(player);
            let note = about(player, id, unit(text.shots, shots), unit(text.shots_by, shots));
            (heading, shots, note, vec![goal(reason, !is_lost(pool_match))], None)
        }
        _ => return None,
    };
    Some(ResultSummary {
        regular: None,
        rewards,
        dancers: SpeciesId::named("armadillo").into_iter().collect(),
        heading,
        figure: shots,
        figure_label: content().text.spoken.shots,
        caught: 0,
        note,
        is_news: false,
        goals,
        stars,
        is_happy: !is_lost(pool_match),
    })
}
