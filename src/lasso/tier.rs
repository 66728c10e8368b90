//! How much of a cheer a haul deserves.

/// The animals that make a haul good, and great, however few its kinds.
const GOOD_HEADS: u32 = 7;
const GREAT_HEADS: u32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Small,
    Good,
    Great,
    /// A clover of four kinds.
    Grand,
}

impl Tier {
    pub(super) fn of(multiplier: u32, animals: u32) -> Self {
        match (multiplier, animals) {
            (4.., _) => Self::Grand,
            (3, _) | (_, GREAT_HEADS..) => Self::Great,
            (2, _) | (_, GOOD_HEADS..) => Self::Good,
            _ => Self::Small,
        }
    }
}
