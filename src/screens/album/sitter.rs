//! Whoever a card of the album is about: a species or a regular.

use crate::campaign;
use crate::content::{Caption, RegularId, SpeciesId, content};
use crate::language::Msg;
use crate::paint::{Colour, colour};
use crate::save::Save;
use crate::screens::puppet::{Puppet, Tinting};

const SILHOUETTE: Tinting = Tinting { tint: colour::hex(0x1C1426), ..Tinting::PLAIN };
/// The colour behind whatever is still to come.
pub const UNKNOWN_GROUND: Colour = colour::hex(0xCFC3D6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sitter {
    Species(SpeciesId),
    Regular(RegularId),
}

impl Sitter {
    pub fn species(self) -> SpeciesId {
        match self {
            Self::Species(species) => species,
            Self::Regular(regular) => regular.get().species,
        }
    }

    pub fn regular(self) -> Option<RegularId> {
        if let Self::Regular(regular) = self { Some(regular) } else { None }
    }

    /// Whether the species has been met, or the regular brought home. Until then it is a silhouette.
    pub fn is_known(self, save: &Save) -> bool {
        match self {
            Self::Species(species) => campaign::has_met(save, species),
            Self::Regular(regular) => campaign::is_home(save, regular),
        }
    }

    /// Returns the one of its own sort that is so many cards on. The last card leads round to the first.
    pub fn onward(self, cards: isize) -> Self {
        let turned = |index: usize, count: usize| (index as isize + cards).rem_euclid(count as isize) as usize;
        match self {
            Self::Species(species) => Self::Species(SpeciesId(turned(species.0, content().species.len()))),
            Self::Regular(regular) => Self::Regular(RegularId(turned(regular.0, content().regulars.len()))),
        }
    }

    /// Returns the name and the line that go under its picture.
    pub fn words(self, save: &Save) -> Caption {
        match (self, self.is_known(save)) {
            (Self::Species(species), true) => species.get().caption(),
            (Self::Regular(regular), true) => regular.caption(),
            (Self::Species(_), false) => Caption { name: Msg::AlbumUnmet, line: Msg::AlbumUnmetLine },
            (Self::Regular(_), false) => Caption { name: Msg::AlbumUnmet, line: Msg::AlbumAtLarge },
        }
    }

    pub fn puppet(self) -> Puppet {
        match self {
            Self::Species(species) => Puppet::new(species.get().rig(), species.0 as u64 + 1),
            Self::Regular(regular) => Puppet::of_regular(regular, regular.0 as u64 + 1),
        }
    }

    pub fn ground(self, save: &Save) -> Colour {
        if self.is_known(save) { colour::hex(self.species().get().album_colour) } else { UNKNOWN_GROUND }
    }

    pub fn tinting(self, save: &Save) -> Tinting {
        if self.is_known(save) { Tinting::PLAIN } else { SILHOUETTE }
    }
}
