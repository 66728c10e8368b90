//! What a person at the table is in the middle of.

use super::lasso::Tow;
use super::spin::SpinBall;

#[derive(Clone, Copy, Debug, Default)]
pub enum Mode {
    #[default]
    Aiming,
    /// The large ball is up, for setting follow, draw and side.
    Spin(SpinBall),
    /// The arrow keys move the ball in hand.
    Placing,
    Throwing,
    Towing(Tow),
}

impl Mode {
    pub fn has_lasso_out(&self) -> bool {
        matches!(self, Self::Throwing | Self::Towing(_))
    }
}
