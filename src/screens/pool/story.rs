//! How a game is put into words: after each shot, and on the results screen.

use crate::content::{Filled, content};
use crate::pool::eight_ball::{self, Ending, Foul, Player, Stage};
use crate::pool::{EightBall, Fixture, Game, Rival, Ruling, Sitting, Trick};
use crate::save::Save;
use crate::screens::results::{Goal, Story};
use crate::screens::{Destination, Outing};
use crate::sound::Cue;

/// Whether this is the one person at the table, who is spoken to rather than named.
fn is_you(player: Player, fixture: Fixture) -> bool {
    player == Player::One && matches!(fixture, Fixture::EightBall(Rival::Computer(_)))
}

pub fn name_of(player: Player, fixture: Fixture) -> &'static str {
    let text = &content().text.pool;
    match fixture {
        _ if is_you(player, fixture) => &text.you,
        Fixture::EightBall(Rival::Computer(_)) => &text.computer,
        _ => &text.players[player as usize],
    }
}

pub fn trick_name(trick: Trick) -> &'static str {
    &content().text.pool.tricks[trick as usize]
}

/// Whether the game is over, and the computer won it.
pub fn is_lost(sitting: &Sitting) -> bool {
    let Game::EightBall(EightBall { stage: Stage::Over { winner, .. }, .. }) = sitting.game else { return false };
    is_you(winner.other(), sitting.fixture)
}

/// What to tell the player of a shot that was played in `before`, and what to sound.
pub fn news(ruling: Ruling, before: &Game, sitting: &Sitting) -> Option<(String, Option<Cue>)> {
    let text = &content().text.pool;
    let about = |player: Player, you: &String, other: &String| match sitting.fixture {
        fixture if is_you(player, fixture) => you.clone(),
        fixture => Filled(other, name_of(player, fixture)).to_string(),
    };
    Some(match (ruling, before, &sitting.game) {
        (Ruling::Bedtime(ruling), ..) if ruling.lost_hay => (text.lost_hay.clone(), Some(Cue::Foul)),
        (Ruling::Bedtime(ruling), ..) if ruling.new_trick => (text.trick_done.clone(), Some(Cue::QuotaMet)),
        (Ruling::EightBall(eight_ball::Ruling::Foul(foul)), ..) => {
            let words = match foul {
                Foul::Scratch => &text.scratch,
                Foul::NothingHit => &text.nothing_hit,
                Foul::WrongBallFirst => &text.wrong_ball,
                Foul::NoCushion => &text.no_cushion,
                Foul::WeakBreak => &text.weak_break,
            };
            (words.clone(), Some(Cue::Foul))
        }
        (Ruling::EightBall(eight_ball::Ruling::Over { ending, .. }), ..) => (ending_words(ending).to_owned(), None),
        (_, Game::EightBall(before), Game::EightBall(game)) => match game.group(game.turn) {
            Some(group) if before.group(game.turn).is_none() => {
                (about(game.turn, &text.you_take[group as usize], &text.takes[group as usize]), None)
            }
            // The computer's turn is told by its dial.
            _ if game.turn != before.turn && sitting.computers_turn().is_none() => {
                (about(game.turn, &text.your_turn, &text.turn), None)
            }
            _ => return None,
        },
        _ => return None,
    })
}

fn ending_words(ending: Ending) -> &'static str {
    let text = &content().text.pool;
    match ending {
        Ending::Cleared => &text.by_clearing,
        Ending::EightTooSoon => &text.eight_too_soon,
        Ending::FoulOnTheEight => &text.foul_on_eight,
        Ending::WrongPocket => &text.wrong_pocket,
    }
}

/// For the results screen, once the game is over.
pub fn told(sitting: &Sitting, save: &Save) -> Option<Story> {
    let next = match sitting.fixture {
        Fixture::Bedtime(_) => save.next_day().map_or(Destination::Map, Destination::Day),
        Fixture::EightBall(_) => Destination::Map,
    };
    let text = &content().text.pool;
    let shots = |figure: u32| Story {
        figure,
        note: text.shots[usize::from(figure != 1)].clone(),
        ..Story::new(Outing::Pool(sitting.fixture), next, vec!["armadillo"])
    };
    let goal = |words: String, is_met: bool| Goal { words, figure: None, is_met };
    match sitting.game {
        Game::Bedtime(game) if game.is_cleared() => {
            let stars = game.stars();
            let goals = vec![
                goal(text.all_in.clone(), stars.cleared),
                goal(Filled(&text.within_par, game.par).to_string(), stars.within_par),
                goal(Filled(&text.trick, trick_name(game.trick)).to_string(), stars.trick),
            ];
            Some(Story { heading: text.cleared.clone(), goals, stars: Some(stars.count().into()), ..shots(game.shots) })
        }
        Game::EightBall(EightBall { stage: Stage::Over { winner, ending }, .. }) => Some(Story {
            heading: match sitting.fixture {
                fixture if is_you(winner, fixture) => text.you_win.clone(),
                fixture => Filled(&text.wins, name_of(winner, fixture)).to_string(),
            },
            goals: vec![goal(ending_words(ending).to_owned(), !is_lost(sitting))],
            stars: is_lost(sitting).then_some(0),
            ..shots(sitting.strokes_played)
        }),
        _ => None,
    }
}
