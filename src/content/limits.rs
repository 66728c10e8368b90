//! The limits of the field, which levels are checked against and rounds keep to.

/// The most animals that are out at once.
pub const MAX_ANIMALS: usize = 24;
/// The most ordinary species that are out at once.
pub const MAX_KINDS: usize = 4;
/// The highest score that a level may ask for.
pub const MAX_POINTS: usize = 999_999;
