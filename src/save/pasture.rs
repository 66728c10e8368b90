//! The animals, herds and treats of an unfinished round. Times are in steps of 10 ms.

use super::{capped, names};
use crate::content::{RegularId, SpeciesId, Terrain};
use crate::lasso::{Animal, Herd, HerdState, Pasture, Snack, Status, Treat};
use glam::Vec2;
use nanoserde::{DeJson, SerJson};
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct PastureRecord {
    next_id: u32,
    frozen: u32,
    herds: Vec<HerdRecord>,
    animals: Vec<AnimalRecord>,
    /// The treats that no finger holds. The others are not saved.
    treats: Vec<TreatRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
struct HerdRecord {
    id: u32,
    species: String,
    #[nserde(rename = "gait")]
    state: String,
    steps_left: u32,
    heading: [f32; 2],
    is_rooted: bool,
    manner: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
struct AnimalRecord {
    id: u32,
    species: String,
    is_young: bool,
    herd: Option<u32>,
    at: [f32; 2],
    velocity: [f32; 2],
    landing: u32,
    /// The name of the animal's status, and the steps that the status has left.
    #[nserde(rename = "spell")]
    status: Option<(String, u32)>,
    wraps: u32,
    mark: Option<String>,
    /// The steps for which it has been pinching a snack, and whether it has one.
    pinching: Option<u32>,
    has_snack: Option<bool>,
    regular: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
struct TreatRecord {
    #[nserde(rename = "species")]
    kind: String,
    at: [f32; 2],
    steps_left: u32,
}

const HERD_STATES: [(HerdState, &str); 4] = [
    (HerdState::Resting, "resting"),
    (HerdState::Telling, "telling"),
    (HerdState::Acting, "acting"),
    (HerdState::Walking, "walking"),
];

impl PastureRecord {
    pub(super) fn of(pasture: &Pasture) -> Self {
        let lying = pasture.treats.iter().filter(|treat| treat.finger.is_none());
        Self {
            next_id: pasture.next_id,
            frozen: pasture.frozen,
            herds: pasture.herds.iter().map(HerdRecord::of).collect(),
            animals: pasture.animals.iter().map(AnimalRecord::of).collect(),
            treats: lying.map(TreatRecord::of).collect(),
        }
    }

    pub(super) fn restore(&self, terrain: Arc<Terrain>) -> Option<Pasture> {
        let mut pasture = Pasture::new(terrain);
        (pasture.next_id, pasture.frozen) = (self.next_id, self.frozen);
        for herd in &self.herds {
            pasture.herds.push(herd.restore()?);
        }
        for animal in &self.animals {
            pasture.animals.push(animal.restore()?);
        }
        for treat in &self.treats {
            pasture.treats.push(treat.restore()?);
        }
        Some(pasture)
    }
}

impl HerdRecord {
    fn of(herd: &Herd) -> Self {
        Self {
            id: herd.id,
            species: herd.species.get().name.clone(),
            state: names::name_of(Some(herd.state), &HERD_STATES).unwrap_or_default(),
            steps_left: herd.steps_left,
            heading: herd.heading.into(),
            is_rooted: herd.is_rooted,
            manner: names::of_manner(herd.manner),
        }
    }

    fn restore(&self) -> Option<Herd> {
        Some(Herd {
            id: self.id,
            species: SpeciesId::named(&self.species)?,
            state: names::value_of(Some(&self.state), &HERD_STATES).unwrap_or(HerdState::Resting),
            steps_left: self.steps_left,
            heading: sane(self.heading)?,
            is_rooted: self.is_rooted,
            manner: names::manner(&self.manner)?,
        })
    }
}

impl AnimalRecord {
    fn of(animal: &Animal) -> Self {
        let status = match animal.status {
            Status::None => None,
            Status::Scattering(left) => Some(("scattering", left)),
            Status::Rolling => Some(("rolling", 0)),
            Status::Uncurling(left) => Some(("uncurling", left)),
        };
        Self {
            id: animal.id,
            species: animal.species.get().name.clone(),
            is_young: animal.is_young,
            herd: animal.herd,
            at: animal.at.into(),
            velocity: animal.velocity.into(),
            landing: animal.landing,
            status: status.map(|(name, left)| (name.to_owned(), left)),
            wraps: animal.wraps,
            mark: names::of_mark(animal.mark),
            pinching: if let Snack::Pinching(gone) = animal.snack { Some(gone) } else { None },
            has_snack: (animal.snack == Snack::Carried).then_some(true),
            regular: animal.regular.map(|regular| regular.get().id.to_owned()),
        }
    }

    fn restore(&self) -> Option<Animal> {
        let status = match self.status.as_ref().map(|(name, left)| (name.as_str(), *left)) {
            Some(("scattering", left)) => Status::Scattering(left),
            Some(("rolling", _)) => Status::Rolling,
            Some(("uncurling", left)) => Status::Uncurling(left),
            _ => Status::None,
        };
        Some(Animal {
            is_young: self.is_young,
            herd: self.herd,
            velocity: sane(self.velocity)?,
            landing: self.landing,
            status,
            wraps: capped(self.wraps),
            mark: names::mark(&self.mark)?,
            regular: self.regular.as_deref().and_then(RegularId::named),
            snack: if self.has_snack == Some(true) {
                Snack::Carried
            } else {
                self.pinching.map_or(Snack::None, Snack::Pinching)
            },
            ..Animal::new(self.id, SpeciesId::named(&self.species)?, sane(self.at)?)
        })
    }
}

impl TreatRecord {
    fn of(treat: &Treat) -> Self {
        Self { kind: names::of_kind(treat.kind), at: treat.at.into(), steps_left: treat.steps_left }
    }

    fn restore(&self) -> Option<Treat> {
        let mut treat = Treat::new(names::kind(&self.kind)?, sane(self.at)?, None);
        treat.steps_left = treat.steps_left.min(self.steps_left);
        Some(treat)
    }
}

/// Returns the pair as a vector, unless it is larger than a script can make one. That keeps its square finite.
pub(super) fn sane(pair: [f32; 2]) -> Option<Vec2> {
    Some(Vec2::from(pair)).filter(|vector| vector.abs().cmple(Vec2::splat(1e12)).all())
}
