//! Reads `assets/gifts.ron`: the toys and ropes that the stars' milestones give.

use super::assets::Assets;
use super::{Fault, Species, SpeciesId, content};
use crate::language::Msg;
use serde::Deserialize;

const FILE: &str = "gifts.ron";

/// A gift, by its place among the milestones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GiftId(pub usize);

pub struct Gift {
    /// The name that saves know it by.
    pub id: &'static str,
    /// How many stars earn it.
    pub stars: usize,
    pub kind: GiftKind,
    name: Msg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GiftKind {
    /// A toy for this species' pen.
    Toy(SpeciesId),
    /// A rope to draw with.
    Rope,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    id: &'static str,
    stars: usize,
    pen: Option<&'static str>,
}

impl GiftId {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..content().gifts.len()).map(Self)
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|gift| gift.get().id == id)
    }

    pub fn get(self) -> &'static Gift {
        &content().gifts[self.0]
    }

    pub fn name(self) -> Msg {
        self.get().name
    }
}

/// Reads every gift, and fails with the name of any that lacks a part or is out of order.
pub(super) fn read_all(assets: &Assets, species: &[Species]) -> Result<Vec<Gift>, Fault> {
    let mut all: Vec<Gift> = Vec::new();
    for Written { id, stars, pen } in assets.ron::<Vec<Written>>(FILE)? {
        let fault = |flaw: &str| Fault::in_file(FILE, format!("`{id}` {flaw}"));
        let kind = match pen.map(|name| species.iter().position(|species| species.name == name)) {
            Some(Some(species)) => GiftKind::Toy(SpeciesId(species)),
            Some(None) => return Err(fault("is for the pen of no species")),
            None => GiftKind::Rope,
        };
        if all.iter().any(|other| other.id == id) {
            return Err(fault("is listed twice"));
        } else if all.last().is_some_and(|last| last.stars >= stars) {
            return Err(fault("must take more stars than the gift before it"));
        }
        let name = assets.message(&format!("gift-{id}")).map_err(|flaw| fault(&flaw))?;
        all.push(Gift { id, stars, kind, name });
    }
    Ok(all)
}
