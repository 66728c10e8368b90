//! The landmarks that a day is known by.

use serde::Deserialize;

/// What stands round the field and colours its ground. No rule depends on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Scene {
    #[default]
    Plain,
    Dawn,
    Blossom,
    Hut,
    Tulips,
    Washing,
    Bath,
    River,
    Picnic,
    Beach,
    Sunflowers,
    Stones,
    Savanna,
    Woods,
    Lanes,
    Market,
    Hay,
    Pumpkins,
    Storm,
    Lake,
    Snowmen,
    Sledges,
    Lanterns,
    Feast,
    Palace,
}
