//! A pen as the lab's `state` prints it, for the project's own tests. Lengths are in points.

use super::glove::Gesture;
use super::play::{Footing, Playpen};
use super::stage::Stage;
use crate::content::SpeciesId;
use crate::screens::report::{ResidentReport, ToyReport, ZooReport};

pub fn of(species: SpeciesId, pen: &Playpen, stage: &Stage, ghost: Option<Gesture>, points: f32) -> ZooReport {
    let residents = pen.residents.iter().zip(&stage.actors).map(|(resident, actor)| ResidentReport {
        regular: resident.regular.map(|(regular, _)| regular.get().id),
        at: resident.middle() * points,
        mouth: resident.mouth() * points,
        held: resident.footing == Footing::Held,
        aloft: resident.footing != Footing::Ground,
        meals: resident.meals,
        clips: actor.puppet.clips(),
        gaze: actor.puppet.gaze,
        swing: actor.swing,
    });
    ZooReport {
        species: &species.get().name,
        residents: residents.collect(),
        food: pen.foods.iter().map(|food| food.middle() * points).collect(),
        toy: pen.toy.as_ref().map(|toy| ToyReport { at: toy.middle() * points, vigour: toy.vigour, plays: toy.plays }),
        beats: pen.dance,
        ghost: ghost.map(Gesture::name),
    }
}
