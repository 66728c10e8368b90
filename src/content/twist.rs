//! The twists of the daily roundup. `assets/daily.ron` has the rules of each.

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
