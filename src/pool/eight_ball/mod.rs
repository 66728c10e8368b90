//! The rules of eight-ball: whose turn it is, what they must hit, and what each shot's outcome does to that.

mod rack;
#[cfg(test)]
mod tests;

use glam::DVec2;

use super::layout::{BALLS, BallSet, CUE_BALL, Layout};
use super::outcome::Outcome;
use super::placement::{Refusal, Zone, check_spot, put_back};
use super::table::Table;
use crate::dice::Dice;
pub(super) use rack::rack;

pub const EIGHT: usize = 8;

/// A break that pots nothing must drive this many object balls to a cushion.
const BREAK_CUSHIONS: usize = 4;

/// The power from which a break at the front of the rack on the green is hard enough, as it is marked for players.
pub const BREAK_POWER: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    One,
    Two,
}

impl Player {
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// Balls 1 to 7.
    Solids,
    /// Balls 9 to 15.
    Stripes,
}

impl Group {
    const BOTH: [Self; 2] = [Self::Solids, Self::Stripes];

    /// Returns a ball's group, or `None` for the cue ball and the eight.
    pub fn of(ball: usize) -> Option<Self> {
        Self::BOTH.into_iter().find(|group| group.balls().has(ball))
    }

    pub fn balls(self) -> BallSet {
        match self {
            Self::Solids => (1..EIGHT).collect(),
            Self::Stripes => (EIGHT + 1..BALLS).collect(),
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Solids => Self::Stripes,
            Self::Stripes => Self::Solids,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Break,
    /// Nobody has a group yet.
    Open,
    Groups {
        solids: Player,
    },
    Over {
        winner: Player,
        ending: Ending,
    },
}

/// How the eight went down. Only the first wins for the player who potted it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Cleared,
    EightTooSoon,
    FoulOnTheEight,
    WrongPocket,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// The cue ball dropped.
    Scratch,
    NothingHit,
    WrongBallFirst,
    /// After the hit, no ball dropped or reached a cushion.
    NoCushion,
    WeakBreak,
}

/// What a shot did to the game, for a screen to announce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    ShootsAgain,
    TurnPasses,
    /// The turn passes, with ball in hand.
    Foul(Foul),
    Over {
        winner: Player,
        ending: Ending,
    },
}

/// A game between shots. It is plain state: a save can hold these fields and put them back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EightBall {
    /// Where the balls lie. There is always a cue ball: one that dropped waits near the head spot.
    pub layout: Layout,
    pub turn: Player,
    pub stage: Stage,
    /// Where the cue ball may be put before this shot, if it is in hand.
    pub hand: Option<Zone>,
    /// The pocket named for the eight on this shot. If none is named, any will do.
    pub called: Option<usize>,
    /// The foul that the last shot was, if it was one.
    pub foul: Option<Foul>,
}

impl EightBall {
    pub fn new(table: &Table, breaker: Player, dice: &mut Dice) -> Self {
        let hand = Some(Zone::BehindHeadString);
        Self { layout: rack(table, dice), turn: breaker, stage: Stage::Break, hand, called: None, foul: None }
    }

    pub fn group(&self, player: Player) -> Option<Group> {
        let Stage::Groups { solids } = self.stage else { return None };
        Some(if player == solids { Group::Solids } else { Group::Stripes })
    }

    /// Returns who won, once the game is over.
    pub fn winner(&self) -> Option<Player> {
        if let Stage::Over { winner, .. } = self.stage { Some(winner) } else { None }
    }

    /// Returns the balls that the player whose turn it is may hit first.
    pub fn targets(&self) -> BallSet {
        self.targets_of(self.turn)
    }

    /// Returns the balls that a player could hit first, if it were their turn.
    pub fn targets_of(&self, player: Player) -> BallSet {
        let left = self.layout.object_balls();
        let cleared = |group: Group| !left.meets(group.balls());
        match (self.stage, self.group(player)) {
            (Stage::Over { .. }, _) => BallSet::EMPTY,
            (Stage::Break, _) => left,
            (_, Some(group)) if cleared(group) => BallSet::only(EIGHT),
            (_, Some(group)) => left.and(group.balls()),
            // A group that went down while the table stayed open is there for the shooter to claim.
            (_, None) if Group::BOTH.into_iter().any(cleared) => left,
            (_, None) => left.without(EIGHT),
        }
    }

    /// Moves the cue ball, which may be done any number of times while it is in hand.
    pub fn place(&mut self, table: &Table, spot: DVec2) -> Result<(), Refusal> {
        check_spot(table, &self.layout, CUE_BALL, spot, self.hand.ok_or(Refusal::NotInHand)?)?;
        self.layout = self.layout.with_cue_ball(spot);
        Ok(())
    }

    /// Applies a shot that was played from `self.layout`. Once the game is over, nothing changes it.
    pub fn settle(&mut self, table: &Table, outcome: &Outcome) -> Ruling {
        let ruling = self.rule_on(outcome);
        if self.winner().is_some() {
            return ruling;
        }
        let was_break = self.stage == Stage::Break;
        self.stage = self.stage_after(ruling, outcome.potted());
        if matches!(ruling, Ruling::TurnPasses | Ruling::Foul(_)) {
            self.turn = self.turn.other();
        }
        self.foul = if let Ruling::Foul(foul) = ruling { Some(foul) } else { None };
        self.hand = self.foul.map(|_| Zone::Anywhere);
        self.called = None;
        self.layout = outcome.rest;
        if was_break && outcome.potted().has(EIGHT) {
            put_back(table, &mut self.layout, EIGHT, table.rack_front());
        }
        if outcome.scratched() {
            put_back(table, &mut self.layout, CUE_BALL, table.head_spot());
        }
        ruling
    }

    fn rule_on(&self, outcome: &Outcome) -> Ruling {
        if let Stage::Over { winner, ending } = self.stage {
            return Ruling::Over { winner, ending };
        }
        let foul = self.foul_in(outcome);
        if outcome.potted().has(EIGHT) && self.stage != Stage::Break {
            let ending = self.ending(outcome, foul);
            return Ruling::Over {
                winner: if ending == Ending::Cleared { self.turn } else { self.turn.other() },
                ending,
            };
        }
        match foul {
            Some(foul) => Ruling::Foul(foul),
            None if outcome.potted().meets(self.targets()) => Ruling::ShootsAgain,
            None => Ruling::TurnPasses,
        }
    }

    fn foul_in(&self, outcome: &Outcome) -> Option<Foul> {
        if outcome.scratched() {
            Some(Foul::Scratch)
        } else if outcome.first_hit.is_empty() {
            Some(Foul::NothingHit)
        } else if !outcome.first_hit.meets(self.targets()) {
            Some(Foul::WrongBallFirst)
        } else if !outcome.potted().is_empty() {
            None
        } else if self.stage == Stage::Break {
            (outcome.cushioned.without(CUE_BALL).len() < BREAK_CUSHIONS).then_some(Foul::WeakBreak)
        } else {
            outcome.cushioned.is_empty().then_some(Foul::NoCushion)
        }
    }

    fn ending(&self, outcome: &Outcome, foul: Option<Foul>) -> Ending {
        if !self.targets().has(EIGHT) {
            Ending::EightTooSoon
        } else if foul.is_some() {
            Ending::FoulOnTheEight
        } else if self.called.is_some() && self.called != outcome.journeys[EIGHT].pocket {
            Ending::WrongPocket
        } else {
            Ending::Cleared
        }
    }

    fn stage_after(&self, ruling: Ruling, potted: BallSet) -> Stage {
        match (self.stage, ruling) {
            (_, Ruling::Over { winner, ending }) => Stage::Over { winner, ending },
            (Stage::Break, _) => Stage::Open,
            // The order of dropping is never used, so two balls that drop at one instant need no tie-break.
            (Stage::Open, Ruling::ShootsAgain) => match Group::BOTH.map(|group| potted.meets(group.balls())) {
                [true, false] => Stage::Groups { solids: self.turn },
                [false, true] => Stage::Groups { solids: self.turn.other() },
                _ => Stage::Open,
            },
            (stage, _) => stage,
        }
    }
}
