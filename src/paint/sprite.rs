//! The handle by which anything in the atlas is drawn.

use serde::de::{Deserialize, Deserializer, Error};

/// An index into the catalogue of sprites, and so into any atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite(pub(super) usize);

impl Sprite {
    /// A solid white square, for shapes that have no texture.
    pub(super) const SOLID: Self = Self(0);

    /// White discs with a radius of 1: one for dots, and one for buttons and the like.
    pub(super) const DISCS: [Self; 2] = [Self(1), Self(2)];
}

/// A file names a sprite by the id of its part.
impl<'de> Deserialize<'de> for Sprite {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::named(&id).ok_or_else(|| Error::custom(format!("no sheet in `art` has a part {id:?}")))
    }
}
