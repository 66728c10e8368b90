//! An unfinished game of pool. A shot in progress is its stroke and the time since the strike,
//! from which the physics rebuilds it exactly.

use super::capped;
use super::names::{name_of, value_of};
use crate::pool::bedtime::Lasso;
use crate::pool::eight_ball::{Foul, Player, Stage};
use crate::pool::{BALLS, CUE_BALL, Game, Layout, PoolGameId, PoolMatch, Stroke, Table, Zone, check_layout};
use nanoserde::{DeJson, SerJson};

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct TableRecord {
    pub level: String,
    seed: u64,
    strokes_played: u32,
    balls: Vec<BallRecord>,
    /// Where the cue ball may be put while it is in hand: `anywhere` or `behind-line`.
    hand: Option<String>,
    heading: f64,
    power: f64,
    tip: [f64; 2],
    /// Seconds since the strike, while the balls roll.
    rolling: Option<f64>,

    // These fields are for Bedtime.
    shots: u32,
    trick_done: bool,
    lasso_spent: bool,

    // These fields are for eight-ball, whose players are numbered 1 and 2.
    turn: u8,
    has_broken: bool,
    solids: Option<u8>,
    called: Option<u8>,
    /// How many of the strokes the second player played. A save that lacks it is taken to have shared them evenly.
    rival_strokes: Option<u32>,
    /// The foul that gave ball in hand, by its name in `FOULS`.
    foul: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
struct BallRecord {
    number: u8,
    at: [f64; 2],
}

const ZONES: [(Zone, &str); 2] = [(Zone::Anywhere, "anywhere"), (Zone::BehindHeadString, "behind-line")];
const FOULS: [(Foul, &str); 5] = [
    (Foul::Scratch, "scratch"),
    (Foul::NothingHit, "nothing-hit"),
    (Foul::WrongBallFirst, "wrong-ball"),
    (Foul::NoCushion, "no-cushion"),
    (Foul::WeakBreak, "weak-break"),
];

impl TableRecord {
    /// Records a pool match. One that is over is recorded as the last instant of its last shot, so that it ends again
    /// as soon as it is taken up.
    pub fn of(pool_match: &PoolMatch) -> Self {
        let number = |player: Player| if player == Player::One { 1 } else { 2 };
        let (game, aim, shot) = match pool_match.last_shot() {
            (before, shot) if pool_match.is_over() => (*before, shot.stroke(), Some(shot)),
            _ => (pool_match.game, pool_match.aim, pool_match.rolling()),
        };
        let common = Self {
            level: pool_match.id.as_str().to_owned(),
            seed: pool_match.seed,
            strokes_played: pool_match.strokes_played,
            balls: game.layout().iter().map(|(ball, at)| BallRecord { number: ball as u8, at: at.into() }).collect(),
            hand: name_of(game.hand(), &ZONES),
            heading: aim.heading,
            power: aim.power,
            tip: aim.tip.into(),
            rolling: shot.map(|shot| shot.elapsed()),
            ..Self::default()
        };
        match game {
            Game::Bedtime(game) => Self {
                shots: game.shots,
                trick_done: game.trick_done,
                lasso_spent: game.lasso == Lasso::Spent,
                ..common
            },
            Game::EightBall(game) => Self {
                turn: number(game.turn),
                has_broken: game.stage != Stage::Break,
                solids: if let Stage::Groups { solids } = game.stage { Some(number(solids)) } else { None },
                called: game.called.map(|pocket| pocket as u8),
                rival_strokes: Some(pool_match.rival_strokes),
                foul: name_of(game.foul, &FOULS),
                ..common
            },
        }
    }

    /// Rebuilds the pool match. Returns `None` if it names a table that this version lacks, if its balls could not lie
    /// on the green, or if it is already over.
    pub fn restore(&self) -> Option<PoolMatch> {
        let mut pool_match = PoolMatch::new(PoolGameId::named(&self.level)?, self.seed);
        let mut layout = Layout([None; BALLS]);
        for ball in &self.balls {
            *layout.0.get_mut(usize::from(ball.number))? = Some(ball.at.into());
        }
        layout.get(CUE_BALL).and(check_layout(Table::green(), &layout).ok())?;
        let hand = value_of(self.hand.as_deref(), &ZONES);
        pool_match.strokes_played = capped(self.strokes_played);
        let player = |number: u8| if number == 2 { Player::Two } else { Player::One };
        match &mut pool_match.game {
            Game::Bedtime(game) => {
                (game.layout, game.hand, game.shots, game.trick_done) =
                    (layout, hand, capped(self.shots), self.trick_done);
                game.lasso = if self.lasso_spent { Lasso::Spent } else { Lasso::Ready };
            }
            Game::EightBall(game) => {
                (game.layout, game.hand, game.turn) = (layout, hand, player(self.turn));
                game.foul = value_of(self.foul.as_deref(), &FOULS);
                let strokes = pool_match.strokes_played;
                pool_match.rival_strokes = self.rival_strokes.unwrap_or(strokes / 2).min(strokes);
                game.called =
                    self.called.map(usize::from).filter(|&pocket| pocket < Table::green().border.mouths.len());
                game.stage = match self.solids {
                    Some(solids) => Stage::Groups { solids: player(solids) },
                    None if self.has_broken => Stage::Open,
                    None => Stage::Break,
                };
            }
        }
        pool_match.aim = Stroke { heading: self.heading, power: self.power, tip: self.tip.into() }.tamed();
        if let Some(elapsed) = self.rolling {
            pool_match.resume_shot(elapsed);
        }
        (!pool_match.is_over()).then_some(pool_match)
    }
}
