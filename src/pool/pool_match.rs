//! One game on the green, of either kind, with its aim and any shot in progress.

use super::bedtime::Lasso;
use super::eight_ball::{self, EIGHT, Player, Stage};
use super::{
    BallSet, Bedtime, CUE_BALL, Contact, EightBall, Event, Guide, Layout, Shot, Strength, Stroke, Table, Zone, bedtime,
    nearest_spot, next_aim, puzzles,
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
    pub strokes_played: u32,
    /// The stroke that is being lined up, or was played last.
    pub aim: Stroke,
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

impl PoolMatch {
    pub fn new(id: PoolGameId, seed: u64) -> Self {
        let table = Table::green();
        let game = match id {
            PoolGameId::Bedtime(index) => Game::Bedtime(puzzles()[index].start),
            PoolGameId::EightBall(_) => Game::EightBall(EightBall::new(table, Player::One, &mut Dice::new(seed))),
        };
        let (aim, shot) = (Stroke::default(), Box::new(Shot::new(table)));
        let mut pool_match = Self { id, game, seed, strokes_played: 0, aim, shot, is_rolling: false };
        pool_match.offer_aim();
        pool_match
    }

    /// Returns where the balls lay before any shot that is in progress.
    pub fn layout(&self) -> &Layout {
        match &self.game {
            Game::Bedtime(game) => &game.layout,
            Game::EightBall(game) => &game.layout,
        }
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
        match self.game {
            Game::Bedtime(game) => game.hand,
            Game::EightBall(game) => game.hand,
        }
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

    /// Returns whether the eight may be played, so that a pocket must be named for it.
    pub fn must_call(&self) -> bool {
        matches!(self.game, Game::EightBall(game) if game.stage != Stage::Break && game.targets().has(EIGHT))
    }

    pub fn call(&mut self, pocket: Option<usize>) {
        if let Game::EightBall(game) = &mut self.game {
            game.called = pocket;
        }
    }

    /// Returns the pocket that was named for the eight. As at a real table, a plain shot needs no call: it is for the
    /// pocket that the guide sends the eight towards, or failing that for the nearest.
    pub fn called(&self, guide: Option<&Guide>) -> Option<usize> {
        let Game::EightBall(game) = &self.game else { return None };
        let eight = game.layout.get(EIGHT).filter(|_| self.must_call())?;
        let exit = guide.filter(|guide| guide.contact == Contact::Ball(EIGHT)).and_then(|guide| guide.object_exit);
        let mouths = &Table::green().border.mouths;
        let fit = |pocket: usize| match exit {
            Some(exit) if exit.ends_at == Contact::Pocket(pocket) => f64::MAX,
            Some(exit) => (exit.end() - eight).dot((mouths[pocket].pocket.centre - eight).normalize_or_zero()),
            None => -mouths[pocket].target.distance(eight),
        };
        game.called.or((0..mouths.len()).max_by(|&one, &other| fit(one).total_cmp(&fit(other))))
    }

    pub fn is_over(&self) -> bool {
        match self.game {
            Game::Bedtime(game) => game.is_cleared(),
            Game::EightBall(game) => matches!(game.stage, Stage::Over { .. }),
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
        self.resume_shot(0.0);
    }

    /// Takes up the shot that `aim` played, `elapsed` seconds after its strike.
    pub fn resume_shot(&mut self, elapsed: f64) {
        let layout = *self.layout();
        self.shot.resume(&layout, self.aim, elapsed);
        self.is_rolling = true;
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
