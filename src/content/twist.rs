//! The twists of the daily roundup. `assets/daily.ron` has the rules of each.

use crate::language::Msg;
use serde::Deserialize;

/// The one thing that sets a date's roundup apart from a plain day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Twist {
    Crowds,
    Strays,
    Strain,
    Raids,
    Dusk,
    Porcupine,
    Tortoise,
    Orders,
    Reunite,
    Guard,
    Boss,
}

impl Twist {
    pub fn name(self) -> Msg {
        match self {
            Self::Crowds => Msg::TwistCrowds,
            Self::Strays => Msg::TwistStrays,
            Self::Strain => Msg::TwistStrain,
            Self::Raids => Msg::TwistRaids,
            Self::Dusk => Msg::TwistDusk,
            Self::Porcupine => Msg::TwistPorcupine,
            Self::Tortoise => Msg::TwistTortoise,
            Self::Orders => Msg::TwistOrders,
            Self::Reunite => Msg::TwistReunite,
            Self::Guard => Msg::TwistGuard,
            Self::Boss => Msg::TwistBoss,
        }
    }
}
