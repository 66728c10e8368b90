//! Reads `assets/daily.ron`, which says what each field means.

use super::deck;
use crate::content::assets::Assets;
use crate::content::{Fault, MAX_KINDS, Role, Scene, Season, Species, Twist};
use serde::Deserialize;
use std::collections::BTreeMap;

const FILE: &str = "daily.ron";

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "'de: 'static")]
pub struct Recipes {
    pub(super) twists: Vec<TwistRecipe>,
    pub(super) paces: BTreeMap<&'static str, usize>,
    pub(super) grounds: BTreeMap<&'static str, &'static str>,
    pub(super) venues: Vec<Venue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TwistRecipe {
    pub twist: Twist,
    #[serde(default)]
    pub is_bare: bool,
    #[serde(default)]
    pub without: Vec<&'static str>,
    pub fields: &'static str,
}

/// Where a daily roundup is held.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Venue {
    pub name: &'static str,
    pub scene: Scene,
    pub season: Season,
    /// The names of the grounds that suit it.
    pub(super) grounds: Vec<&'static str>,
}

impl Recipes {
    pub(in crate::content) fn read(assets: &Assets, species: &[Species]) -> Result<Self, Fault> {
        let recipes: Self = assets.ron(FILE)?;
        recipes.flaw(species).map_or(Ok(recipes), |cause| Err(Fault::in_file(FILE, cause)))
    }

    fn flaw(&self, species: &[Species]) -> Option<String> {
        let lacks_cast = |recipe: &&TwistRecipe| {
            let may_come = |it: &&Species| it.role == Role::Ordinary && !recipe.without.contains(&it.name.as_str());
            species.iter().filter(may_come).count() < MAX_KINDS
        };
        let lacks_ground = |venue: &&Venue| {
            venue.grounds.is_empty() || venue.grounds.iter().any(|name| !self.grounds.contains_key(name))
        };
        if ![self.twists.len(), self.venues.len()].iter().all(|size| deck::SIZES.contains(size)) {
            Some(format!("`twists` and `venues` must each list {:?}", deck::SIZES))
        } else if let Some(recipe) = self.twists.iter().find(lacks_cast) {
            Some(format!("`{:?}` is left with fewer than {MAX_KINDS} species", recipe.twist))
        } else {
            self.venues.iter().find(lacks_ground).map(|it| format!("`{}` must name grounds that are listed", it.name))
        }
    }
}
