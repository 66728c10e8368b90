//! Why a stretch of rope was no loop, as told by the test that refused it. Lengths are in field units (u).

/// Rope that is this many times past a limit was never near to being a loop.
const HOPELESS: f32 = 6.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Miss {
    #[default]
    RoundNothing,
    Thin {
        girth: f32,
        least: f32,
    },
    /// `most` is the widest gap that a loop of its area may have.
    Open {
        gap: f32,
        most: f32,
    },
    LittleTurn {
        degrees: f32,
        least: f32,
    },
    /// The rope ran out, and its start was reeled in.
    ReeledIn,
}

impl Miss {
    /// Returns how many times past its limit it is.
    fn shortfall(self) -> f32 {
        match self {
            Self::RoundNothing => HOPELESS,
            Self::Thin { girth, least } => least / girth,
            Self::Open { gap, most } => gap / most,
            Self::LittleTurn { degrees, least } => least / degrees.max(0.0),
            Self::ReeledIn => 1.0,
        }
    }

    /// Returns whichever came nearer to being a loop. One whose figures are not numbers is never that.
    #[must_use]
    pub(super) fn or_nearer(self, other: Self) -> Self {
        if other.shortfall() < self.shortfall() { other } else { self }
    }

    /// Returns the greater of two flaws in the same rope.
    #[must_use]
    pub(super) fn or_worse(self, other: Self) -> Self {
        if other.shortfall() > self.shortfall() { other } else { self }
    }
}
