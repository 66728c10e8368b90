//! What a rope is made of: the plain one, or one of those that are gifts.

use super::Art;
use crate::content::GiftId;

#[derive(Debug, PartialEq)]
pub struct RopeStyle {
    /// The picture that repeats along it.
    pub(super) strand: Art,
    /// Two things that are strung on it by turns, and the half twists from one to the next.
    pub(super) charms: Option<([Art; 2], usize)>,
    /// The width of a halo that shows all round it and its charms, as a multiple of the rope's own.
    pub(super) halo: f32,
    /// What it wears where it is tied.
    pub knot: Art,
}

impl RopeStyle {
    pub const PLAIN: Self = Self { strand: Art::Rope, charms: None, halo: 2.05, knot: Art::Coil };

    /// Returns the style of a rope that is a gift, or the plain one for anything else.
    pub fn of(gift: Option<GiftId>) -> &'static Self {
        let named = gift.and_then(|gift| GIFTS.iter().find(|(id, _)| *id == gift.get().id));
        named.map_or(&Self::PLAIN, |(_, style)| style)
    }

    const fn gift(strand: Art, charms: Option<([Art; 2], usize)>, knot: Art) -> Self {
        Self { strand, charms, halo: 2.5, knot }
    }
}

/// Each style, by the id of its gift.
static GIFTS: [(&str, RopeStyle); 5] = [
    (
        "daisy-chain",
        RopeStyle::gift(Art::StrandDaisy, Some(([Art::CharmDaisy, Art::CharmPinkDaisy], 7)), Art::KnotDaisy),
    ),
    ("candy", RopeStyle::gift(Art::StrandCandy, Some(([Art::CharmMint, Art::CharmLemon], 24)), Art::KnotCandy)),
    ("vine", RopeStyle::gift(Art::StrandVine, Some(([Art::CharmLeafLeft, Art::CharmLeafRight], 5)), Art::KnotVine)),
    ("rainbow", RopeStyle::gift(Art::StrandRainbow, None, Art::KnotRainbow)),
    (
        "starlight",
        RopeStyle::gift(Art::StrandStarlight, Some(([Art::CharmStar, Art::CharmGlint], 9)), Art::KnotStarlight),
    ),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::GiftKind;

    #[test]
    fn every_rope_that_is_a_gift_has_a_strand_and_a_knot_of_its_own() {
        let gifts = GiftId::all().filter(|gift| gift.get().kind == GiftKind::Rope);
        let mut earlier = vec![&RopeStyle::PLAIN];
        for (gift, style) in gifts.map(|gift| (gift, RopeStyle::of(Some(gift)))) {
            let is_like = |other: &&RopeStyle| other.strand == style.strand || other.knot == style.knot;
            assert!(!earlier.iter().any(is_like), "{}", gift.get().id);
            earlier.push(style);
        }
        assert_eq!(earlier.len(), GIFTS.len() + 1);
    }
}
