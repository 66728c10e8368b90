//! One game on the green, of either kind, with its aim and any shot in progress.

use super::bedtime::Lasso;
use super::eight_ball::{self, Player, Stage};
use super::{
    BallSet, Bedtime, CUE_BALL, EightBall, Event, Layout, Shot, Strength, Stroke, Table, Zone, bedtime, nearest_spot,
    next_aim, puzzles,
};
use crate::dice::Dice;
use glam::DVec2;

/// Who plays second at eight-ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Friend,
    Computer(Strength),
}

/// Which game to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PoolGameId {
    /// A Bedtime table, by its index in [`puzzles`].
    Bedtime(usize),
    EightBall(Rival),
}

#[derive(Clone, Copy, Debug)]
pub enum Game {
    Bedtime(Bedtime),
    EightBall(EightBall),
}

#[derive(Clone, Copy, Debug)]
pub enum Ruling {
    Bedtime(bedtime::Ruling),
    EightBall(eight_ball::Ruling),
}

pub struct PoolMatch {
    pub id: PoolGameId,
    /// The game as it was before any shot that is in progress.
    pub game: Game,
    /// The seed of the rack's shuffle and of the computer's errors.
    pub seed: u64,
    /// The strokes that have been played, by both players together.
    pub strokes_played: u32,
    /// How many of those strokes the second player played.
    pub rival_strokes: u32,
    /// The stroke that is being lined up, or was played last.
    pub aim: Stroke,
    /// The game as it was before the last shot.
    before_shot: Game,
    shot: Box<Shot>,
    is_rolling: bool,
}

impl PoolGameId {
    /// Returns the id by which scripts and saves name this game.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Bedtime(table) => puzzles()[table].id,
            Self::EightBall(Rival::Friend) => "eight-ball",
            Self::EightBall(Rival::Computer(Strength::Easy)) => "eight-ball-easy",
            Self::EightBall(Rival::Computer(Strength::Medium)) => "eight-ball-medium",
            Self::EightBall(Rival::Computer(Strength::Hard)) => "eight-ball-hard",
        }
    }

    pub fn named(id: &str) -> Option<Self> {
        (0..puzzles().len()).map(Self::Bedtime).chain(Rival::ALL.map(Self::EightBall)).find(|game| game.as_str() == id)
    }
}

impl Rival {
    pub const ALL: [Self; 4] = [
        Self::Friend,
        Self::Computer(Strength::Easy),
        Self::Computer(Strength::Medium),
        Self::Computer(Strength::Hard),
    ];
}

impl Game {
    pub fn layout(&self) -> &Layout {
        match self {
            Self::Bedtime(game) => &game.layout,
            Self::EightBall(game) => &game.layout,
        }
    }

    pub fn hand(&self) -> Option<Zone> {
        match self {
            Self::Bedtime(game) => game.hand,
            Self::EightBall(game) => game.hand,
        }
    }
}

impl PoolMatch {
    pub fn new(id: PoolGameId, seed: u64) -> Self {
        Self::broken_by(Player::One, id, seed)
    }

    /// Makes a match in which, if it is eight-ball, `breaker` plays first.
    pub fn broken_by(breaker: Player, id: PoolGameId, seed: u64) -> Self {
        let table = Table::green();
        let game = match id {
            PoolGameId::Bedtime(index) => Game::Bedtime(puzzles()[index].start),
            PoolGameId::EightBall(_) => Game::EightBall(EightBall::new(table, breaker, &mut Dice::new(seed))),
        };
        let (aim, shot) = (Stroke::default(), Box::new(Shot::new(table)));
        let mut pool_match = Self {
            id,
            game,
            seed,
            strokes_played: 0,
            rival_strokes: 0,
            aim,
            before_shot: game,
            shot,
            is_rolling: false,
        };
        pool_match.offer_aim();
        pool_match
    }

    /// Returns where the balls lay before any shot that is in progress.
    pub fn layout(&self) -> &Layout {
        self.game.layout()
    }

    /// Returns where the cue ball lay before any shot that is in progress.
    pub fn cue_ball(&self) -> DVec2 {
        self.layout().get(CUE_BALL).unwrap_or(Table::green().head_spot())
    }

    /// Returns where the balls are now.
    pub fn balls(&self) -> Layout {
        match self.rolling() {
            Some(shot) => Layout(std::array::from_fn(|ball| shot.ball(ball).map(|motion| motion.position))),
            None => *self.layout(),
        }
    }

    pub fn rolling(&self) -> Option<&Shot> {
        self.is_rolling.then_some(&self.shot)
    }

    /// Returns where the cue ball may be put, if it is in hand.
    pub fn hand(&self) -> Option<Zone> {
        self.game.hand()
    }

    pub fn targets(&self) -> BallSet {
        match self.game {
            Game::Bedtime(game) => game.targets(),
            Game::EightBall(game) => game.targets(),
        }
    }

    pub fn has_lasso(&self) -> bool {
        matches!(self.game, Game::Bedtime(game) if game.lasso == Lasso::Ready)
    }

    /// Returns the player who is at the table, or who played the last shot of a game that is over.
    pub fn shooter(&self) -> Player {
        if let Game::EightBall(game) = self.game { game.turn } else { Player::One }
    }

    /// Returns whether the rack has yet to be broken, or is being broken now.
    pub fn is_break(&self) -> bool {
        matches!(self.game, Game::EightBall(game) if game.stage == Stage::Break)
    }

    pub fn strokes_by(&self, player: Player) -> u32 {
        match player {
            Player::One => self.strokes_played.saturating_sub(self.rival_strokes),
            Player::Two => self.rival_strokes,
        }
    }

    /// Returns the last shot, with the game that it was played from.
    pub fn last_shot(&self) -> (&Game, &Shot) {
        (&self.before_shot, &self.shot)
    }

    pub fn is_over(&self) -> bool {
        match self.game {
            Game::Bedtime(game) => game.is_cleared(),
            Game::EightBall(game) => game.winner().is_some(),
        }
    }

    /// Returns the game and the computer's strength, if the next shot is the computer's.
    pub fn computers_turn(&self) -> Option<(EightBall, Strength)> {
        match (self.game, self.id) {
            (Game::EightBall(game), PoolGameId::EightBall(Rival::Computer(strength))) if game.turn == Player::Two => {
                Some((game, strength))
            }
            _ => None,
        }
    }

    /// Moves a ball in hand. A spot that the rules refuse leaves it where it is.
    pub fn place(&mut self, spot: DVec2) {
        let _ = match &mut self.game {
            Game::Bedtime(game) => game.place(Table::green(), spot),
            Game::EightBall(game) => game.place(Table::green(), spot),
        };
    }

    /// Moves a ball in hand as near to `wanted` as the rules allow.
    pub fn place_near(&mut self, wanted: DVec2) {
        if let Some(zone) = self.hand() {
            self.place(nearest_spot(Table::green(), self.layout(), CUE_BALL, wanted, zone));
        }
    }

    /// Returns the seed of the computer's errors in the next shot, which is the same after a relaunch.
    pub fn seed_of_next_shot(&self) -> u64 {
        self.seed.wrapping_mul(1000).wrapping_add(self.strokes_played.into())
    }

    pub fn shoot(&mut self) {
        self.strokes_played += 1;
        self.rival_strokes += u32::from(self.shooter() == Player::Two);
        self.resume_shot(0.0);
    }

    /// Takes back a shot whose balls have not yet moved.
    pub fn take_back_shot(&mut self) {
        if std::mem::take(&mut self.is_rolling) {
            self.strokes_played -= 1;
            self.rival_strokes -= u32::from(self.shooter() == Player::Two);
        }
    }

    /// Takes up the shot that `aim` played, `elapsed` seconds after its strike.
    pub fn resume_shot(&mut self, elapsed: f64) {
        let layout = *self.layout();
        self.shot.resume(&layout, self.aim, elapsed);
        (self.before_shot, self.is_rolling) = (self.game, true);
    }

    /// Lets the balls roll, and gives the ruling as they stop.
    pub fn advance(&mut self, seconds: f64, report: impl FnMut(&Event)) -> Option<Ruling> {
        self.rolling()?;
        self.shot.advance(seconds, report);
        let outcome = self.shot.outcome()?;
        let ruling = match &mut self.game {
            Game::Bedtime(game) => Ruling::Bedtime(game.settle(Table::green(), outcome)),
            Game::EightBall(game) => Ruling::EightBall(game.settle(Table::green(), outcome)),
        };
        self.is_rolling = false;
        self.offer_aim();
        Some(ruling)
    }

    fn offer_aim(&mut self) {
        self.aim = Stroke { heading: next_aim(Table::green(), self.layout(), self.targets()), ..Stroke::default() };
    }
}
