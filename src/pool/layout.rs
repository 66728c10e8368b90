//! Balls at rest, by number, and sets of their numbers.

use glam::DVec2;

/// The cue ball's number. In Bedtime it is the hay ball.
pub const CUE_BALL: usize = 0;

/// The most balls in a game: the cue ball and a full rack.
pub const BALLS: usize = 16;

/// The centre of each ball, or `None` for one that is not on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout(pub [Option<DVec2>; BALLS]);

impl Layout {
    /// Numbers the centres from the cue ball up, as far as a full rack.
    pub fn of(centres: impl IntoIterator<Item = DVec2>) -> Self {
        let mut centres = centres.into_iter().fuse();
        Self(std::array::from_fn(|_| centres.next()))
    }

    pub fn get(&self, ball: usize) -> Option<DVec2> {
        self.0.get(ball).copied().flatten()
    }

    /// Returns each ball on the table with its centre, the cue ball first.
    pub fn iter(&self) -> impl Iterator<Item = (usize, DVec2)> {
        self.0.iter().enumerate().filter_map(|(ball, centre)| Some((ball, (*centre)?)))
    }

    /// Returns the balls on the table other than the cue ball.
    pub fn object_balls(&self) -> BallSet {
        self.iter().map(|(ball, _)| ball).collect::<BallSet>().without(CUE_BALL)
    }

    pub(super) fn with_cue_ball(mut self, centre: DVec2) -> Self {
        self.0[CUE_BALL] = Some(centre);
        self
    }
}

/// A set of ball numbers below [`BallSet::CAPACITY`]. It iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BallSet(u64);

impl BallSet {
    pub const CAPACITY: usize = u64::BITS as usize;
    pub const EMPTY: Self = Self(0);

    pub fn only(ball: usize) -> Self {
        Self(if ball < Self::CAPACITY { 1 << ball } else { 0 })
    }

    pub fn with(self, ball: usize) -> Self {
        self.or(Self::only(ball))
    }

    pub fn without(self, ball: usize) -> Self {
        Self(self.0 & !Self::only(ball).0)
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn has(self, ball: usize) -> bool {
        self.meets(Self::only(ball))
    }

    pub fn meets(self, other: Self) -> bool {
        !self.and(other).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = (left != 0).then_some(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<usize> for BallSet {
    fn from_iter<I: IntoIterator<Item = usize>>(balls: I) -> Self {
        balls.into_iter().fold(Self::EMPTY, Self::with)
    }
}
