//! Pool as a newcomer plays it, or a friend who is handed the phone.

mod breaking;
mod calling;
mod dropouts;
mod endings;
mod fouls;
mod gestures;
mod hand;
mod lessons;
mod palms;
mod roping;
pub mod shapes;
mod sling;

use crate::player::Player;
use sundown_roundup::pool::eight_ball::{self, Stage};
use sundown_roundup::pool::{Game, Zone};

/// The eight lies straight between the hay ball and the left middle burrow, and one stripe is left.
pub const EIGHT_LINED_UP: [(usize, f64, f64); 3] = [(0, 0.6, 0.8), (8, 0.25, 0.8), (9, 0.5, 0.2)];

impl Player {
    /// At a game of eight-ball in which the first player has solids and is to play.
    pub fn on_solids(id: &str, balls: &[(usize, f64, f64)]) -> Self {
        Self::at_table(id, balls, |game| {
            if let Game::EightBall(game) = game {
                game.stage = Stage::Groups { solids: eight_ball::Player::One };
            }
        })
    }

    /// At a table of Bedtime, where the hay ball may be in hand.
    fn at_bedtime_with_hand(balls: &[(usize, f64, f64)], is_in_hand: bool) -> Self {
        Self::at_table("table-2", balls, |game| {
            if let Game::Bedtime(game) = game {
                game.hand = is_in_hand.then_some(Zone::Anywhere);
            }
        })
    }

    /// Whether these words are on screen, on one line or several.
    fn reads(&mut self, words: &str) -> bool {
        self.words().join(" ").contains(words)
    }

    #[track_caller]
    fn assert_reads(&mut self, words: &str) -> &mut Self {
        assert!(self.reads(words), "{words:?} is not among {:?}", self.words());
        self
    }

    /// Shoots at the ball with this number, with enough draw to keep the hay ball out of a burrow behind it.
    pub fn pot(&mut self, number: usize) -> &mut Self {
        let pool = self.pool();
        let ball = pool.balls[pool.numbers.iter().position(|&ball| ball == number).unwrap()];
        self.tap_at(ball).run("key s\nkey s").shoot(0.4)
    }

    /// Waits until the step at which the balls have stopped.
    pub fn until_still(&mut self) -> &mut Self {
        self.wait_until(|player| !player.pool().moving);
        self
    }
}
