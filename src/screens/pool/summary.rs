//! How a game is put into words: after each shot, and on the results screen.

use crate::campaign::Rewards;
use crate::content::SpeciesId;
use crate::language::{Msg, Phrase};
use crate::pool::eight_ball::{self, Ending, Group, Player, Stage};
use crate::pool::{EightBall, Game, PoolGameId, PoolMatch, Rival, Ruling, Trick};
use crate::screens::{GoalRow, ResultSummary};
use crate::sound::Cue;

/// Returns whether `player` is the only person at the table, who is spoken to rather than named.
pub fn is_you(player: Player, id: PoolGameId) -> bool {
    player == Player::One && matches!(id, PoolGameId::EightBall(Rival::Computer(_)))
}

pub fn name_of(player: Player, id: PoolGameId) -> Phrase {
    match id {
        _ if is_you(player, id) => Msg::PoolYou.into(),
        PoolGameId::EightBall(Rival::Computer(_)) => Msg::PoolComputer.into(),
        _ => Phrase::player(player as usize + 1),
    }
}

pub fn trick_name(trick: Trick) -> Msg {
    match trick {
        Trick::Bank => Msg::TrickBank,
        Trick::Kick => Msg::TrickHedgeFirst,
        Trick::Combination => Msg::TrickKnockOn,
        Trick::TwoInOne => Msg::TrickTwoInOne,
        Trick::LongShot => Msg::TrickLong,
    }
}

/// Returns whether the game is over and the computer won it.
pub fn is_lost(pool_match: &PoolMatch) -> bool {
    let Game::EightBall(game) = pool_match.game else { return false };
    game.winner().is_some_and(|winner| is_you(winner.other(), pool_match.id))
}

/// Returns `you` if the player is spoken to, and otherwise `other` with their name in it.
pub fn about(player: Player, id: PoolGameId, you: impl Into<Phrase>, other: impl FnOnce(Phrase) -> Phrase) -> Phrase {
    if is_you(player, id) { you.into() } else { other(name_of(player, id)) }
}

/// Returns who breaks, if the game is eight-ball.
pub fn opening(pool_match: &PoolMatch) -> Option<Phrase> {
    pool_match.is_break().then(|| about(pool_match.shooter(), pool_match.id, Msg::PoolYouBreak, Phrase::pool_breaks))
}

/// Returns the passing news of the shot that has just ended. A foul and an ending are told by a notice instead.
pub fn news(ruling: Ruling, pool_match: &PoolMatch) -> Option<Phrase> {
    let (before, _) = pool_match.last_shot();
    let about = |player: Player, you: Msg, other: fn(Phrase) -> Phrase| about(player, pool_match.id, you, other);
    Some(match (ruling, before, &pool_match.game) {
        (Ruling::Bedtime(ruling), ..) if ruling.new_trick => Msg::PoolTrickDone.into(),
        (Ruling::EightBall(eight_ball::Ruling::Foul(_) | eight_ball::Ruling::Over { .. }), ..) => return None,
        (_, Game::EightBall(before), Game::EightBall(game)) => match game.group(game.turn) {
            Some(group) if before.group(game.turn).is_none() => match group {
                Group::Solids => about(game.turn, Msg::PoolYouTakeSolids, Phrase::pool_takes_solids),
                Group::Stripes => about(game.turn, Msg::PoolYouTakeStripes, Phrase::pool_takes_stripes),
            },
            // The computer's turn needs no words, since its dial shows it.
            _ if game.turn != before.turn && pool_match.computers_turn().is_none() => {
                about(game.turn, Msg::PoolYourTurn, Phrase::pool_turn)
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
pub fn verdict(pool_match: &PoolMatch) -> Option<[Phrase; 2]> {
    let Game::EightBall(EightBall { stage: Stage::Over { winner, ending }, .. }) = pool_match.game else { return None };
    let (shooter, id) = (pool_match.shooter(), pool_match.id);
    let reason = match ending {
        Ending::Cleared => about(shooter, id, Msg::PoolYouSentEight, Phrase::pool_sent_eight),
        Ending::EightTooSoon => about(shooter, id, Msg::PoolYourEightTooSoon, Phrase::pool_eight_too_soon),
        Ending::FoulOnTheEight => about(shooter, id, Msg::PoolYourFoulOnEight, Phrase::pool_foul_on_eight),
        Ending::WrongPocket => about(shooter, id, Msg::PoolYourWrongBurrow, Phrase::pool_wrong_burrow),
    };
    Some([about(winner, id, Msg::PoolYouWin, Phrase::results_wins), reason])
}

/// Returns what the results screen tells, or `None` until the game is over.
pub fn of(pool_match: &PoolMatch, rewards: Rewards) -> Option<ResultSummary> {
    let goal = |words: Phrase, is_met: bool| GoalRow { words, figure: None, is_met };
    let (heading, shots, note, goals, stars) = match pool_match.game {
        Game::Bedtime(game) if game.is_cleared() => {
            let stars = game.stars();
            let goals = vec![
                goal(Msg::PoolAllIn.into(), stars.cleared),
                goal(Phrase::pool_within_par(game.par), stars.within_par),
                goal(Phrase::pool_trick(trick_name(game.trick)), stars.trick),
            ];
            (Msg::PoolCleared.into(), game.shots, Phrase::pool_shots(game.shots), goals, Some(stars.count().into()))
        }
        Game::EightBall(EightBall { stage: Stage::Over { winner, .. }, .. }) => {
            // The shots are a person's own against the computer, and the winner's between friends.
            let (id, [heading, reason]) = (pool_match.id, verdict(pool_match)?);
            let player = if is_you(Player::One, id) { Player::One } else { winner };
            let shots = pool_match.strokes_by(player);
            let note = about(player, id, Phrase::pool_shots(shots), |name| Phrase::pool_shots_by(shots, name));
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
        figure_label: Msg::SpokenShots,
        caught: 0,
        note,
        is_news: false,
        goals,
        stars,
        is_happy: !is_lost(pool_match),
    })
}
