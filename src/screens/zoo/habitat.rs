//! What each species' pen is made of, as `assets/pens.ron` has it. That file says what each field means.

use super::play::ToyKind;
use crate::content::{Fault, GiftId, GiftKind, Move, SpeciesId, from_ron};
use crate::paint::{Colour, Sprite};
use glam::Vec2;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

const FILE: &str = "pens.ron";
const SOURCE: &str = include_str!("../../../assets/pens.ron");
/// The clips that a species must have of its own, to be played with.
const PEN_MOVES: [Move; 8] =
    [Move::Chew, Move::Savour, Move::Purr, Move::Melt, Move::Dangle, Move::Float, Move::Land, Move::Play];

/// A sprite, where it stands and its scale.
pub type Prop = (Sprite, f32, f32, f32);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Habitat {
    pub food: Sprite,
    pub crumbs: Colour,
    pub hurry: Move,
    pub fall: f32,
    pub toy: Option<ToyKind>,
    pub sky: [Colour; 4],
    pub sun: Vec2,
    pub hills: [Colour; 2],
    pub ground: [Colour; 3],
    pub far: Vec<Prop>,
    pub near: Vec<Prop>,
    pub fence: Colour,
    pub bush: Sprite,
    pub litter: Vec<(Sprite, Colour)>,
    pub pool: Option<Pool>,
    pub sprout: (Sprite, Colour),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pool {
    pub middle: Vec2,
    pub radii: Vec2,
    pub shore: Colour,
    pub water: Colour,
    pub afloat: Option<Sprite>,
}

impl Habitat {
    pub fn of(species: SpeciesId) -> &'static Self {
        static ALL: LazyLock<Vec<Habitat>> =
            LazyLock::new(|| read_all(SOURCE).unwrap_or_else(|fault| panic!("built with a faulty asset: {fault}")));
        &ALL[species.0]
    }
}

/// Reads a habitat for each species, and fails with the name of any that lacks a part.
fn read_all(source: &'static str) -> Result<Vec<Habitat>, Fault> {
    let mut written: BTreeMap<String, Habitat> = from_ron(FILE, source)?;
    let read = |species: SpeciesId| {
        let (name, rig) = (&species.get().name, species.get().rig().get());
        let fault = |flaw: &str| Fault::in_file(FILE, format!("`{name}` {flaw}"));
        let habitat = written.remove(name).ok_or_else(|| fault("has no pen"))?;
        if let Some(clip) = PEN_MOVES.into_iter().chain([habitat.hurry]).find(|&clip| !rig.can(clip)) {
            Err(fault(&format!("has no clip {clip:?}")))
        } else if habitat.toy.is_none() && GiftId::all().any(|gift| gift.get().kind == GiftKind::Toy(species)) {
            Err(fault("is given a toy in gifts.ron, but has no `toy`"))
        } else {
            Ok(habitat)
        }
    };
    SpeciesId::all().map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pen_that_lacks_a_part_fails_the_load_by_name() {
        for (old, new, fault) in [
            ("\"lion\":", "\"tiger\":", "pens.ron: `lion` has no pen"),
            ("toy: Drum,", "", "pens.ron: `monkey` is given a toy in gifts.ron, but has no `toy`"),
            ("hurry: Skid", "hurry: Curl", "pens.ron: `penguin` has no clip Curl"),
        ] {
            assert_eq!(read_all(SOURCE.replace(old, new).leak()).err().unwrap().to_string(), fault);
        }
    }

    #[test]
    fn no_two_species_share_a_food_a_toy_or_the_acting_of_any_clip() {
        let acting = |species: SpeciesId, clip: Move| {
            let rig = species.get().rig().get();
            // Which bones move, and in which ways, whatever the numbers.
            let tracks = rig.clip(clip).tracks.iter();
            tracks
                .map(|(bone, track)| (&rig.bones[*bone].name, track.lists().map(crate::content::Spline::key_count)))
                .collect::<Vec<_>>()
        };
        for (one, other) in SpeciesId::all().flat_map(|one| SpeciesId::all().take(one.0).map(move |other| (one, other)))
        {
            let names = [one, other].map(|species| &species.get().name);
            let [first, second] = [one, other].map(Habitat::of);
            assert!(first.food != second.food && first.toy != second.toy, "{names:?}");
            for clip in PEN_MOVES.into_iter().chain([Move::Poke, Move::Flourish]) {
                assert_ne!(acting(one, clip), acting(other, clip), "{clip:?} of {names:?}");
            }
        }
    }

    #[test]
    fn walking_leaves_chewing_the_bones_of_the_mouth() {
        for species in SpeciesId::all() {
            let rig = species.get().rig().get();
            let moves = |clip: Move, bone: usize| rig.clip(clip).tracks.iter().any(|track| track.0 == bone);
            let mouth = rig.bone("jaw").unwrap_or(rig.head);
            assert!(moves(Move::Chew, mouth) && !moves(Move::Walk, mouth), "{}", species.get().name);
        }
    }
}
