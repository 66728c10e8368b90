//! How a game ended, in the terms that both kinds of game share.

use super::GameId;
use crate::lasso::Round;
use crate::pool::{self, PoolMatch};

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub game: GameId,
    /// The final score. It is 0 in pool, which has no score.
    pub score: u32,
    /// The stars that were won, of which the first is the pass. This is `None` in a game that has no stars to win.
    pub stars: Option<[bool; 3]>,
}

impl Outcome {
    pub fn of_round(round: &Round) -> Self {
        Self { game: GameId::Field(round.level().clone()), score: round.score(), stars: round.stars() }
    }

    pub fn of_pool(pool_match: &PoolMatch) -> Self {
        let stars = match pool_match.game {
            pool::Game::Bedtime(game) => Some([game.stars().cleared, game.stars().within_par, game.stars().trick]),
            pool::Game::EightBall(_) => None,
        };
        Self { game: GameId::Pool(pool_match.id), score: 0, stars }
    }

    /// Whether the game was passed. A game that has no stars cannot be failed.
    pub fn has_passed(&self) -> bool {
        self.stars.is_none_or(|[has_passed, ..]| has_passed)
    }
}
