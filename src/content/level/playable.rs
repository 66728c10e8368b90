//! Refuses a level whose values are each within their limits, but which would not play as it is written. The first
//! release accepted these, so a level that comes inside a save is not asked.

use super::{Level, tokens};
use crate::content::{Arrival, BehaviourKind, Fault, Goal, ROAM, Species, Terrain};
use glam::Vec2;

/// The distance between the spots that are tried for dry ground, in field units.
const SURVEY_STEP: usize = 5;

/// Checks a level. `quarry` is the name that its `Catch` feat gives, if it has one.
pub(super) fn check(level: &Level, quarry: Option<&str>, species: &[Species]) -> Result<(), Fault> {
    let fault = |field, cause| Fault::on_line(&level.id, tokens::line_of(&level.source, field, &[]), cause);
    if level.has_raids && !level.herds().any(|herd| species[herd.species.0].behaviour == BehaviourKind::Charge) {
        return Err(fault("raids", "`raids` needs an elephant; add `(\"elephant\", 1)` to a wave".to_owned()));
    } else if !level.terrain.strips.is_empty() && !has_dry_ground(&level.terrain) {
        let cause = "the water and hedges leave no room for an animal; move one of `strips`, or make one narrower";
        return Err(fault("strips", cause.to_owned()));
    } else if !has_dry_ground(&level.terrain) {
        let cause = "the ponds in `patches` leave no room for an animal; move one, or make one smaller";
        return Err(fault("patches", cause.to_owned()));
    }
    quarry.and_then(|name| flaw_in_catch(level, name, species)).map_or(Ok(()), |cause| Err(fault("feat", cause)))
}

fn has_dry_ground(terrain: &Terrain) -> bool {
    let along = |length: f32| (0..=length as usize).step_by(SURVEY_STEP).map(|offset| offset as f32);
    let mut spots = along(ROAM.height()).flat_map(|y| along(ROAM.width()).map(move |x| ROAM.min + Vec2::new(x, y)));
    spots.any(|spot| terrain.trespass(spot) == 0.0)
}

/// A round counts the young with the rest of their species, so a feat can ask for the young only where no others come.
fn flaw_in_catch(level: &Level, name: &str, species: &[Species]) -> Option<String> {
    let is_named = |known: &String| known.eq_ignore_ascii_case(name);
    let index = species.iter().position(|kind| is_named(&kind.name) || kind.young.iter().any(is_named))?;
    let grown = &species[index].name;
    let boss = if let Some(Goal::Boss(boss)) = level.goal() { Some((boss.species, boss.is_young)) } else { None };
    let others = level.animals.iter().map(|&(species, _)| (species, false)).chain(boss);
    let others = others.map(|(species, is_young)| Arrival { species, count: 1, is_young });
    let mut herds = level.herds().copied().chain(others).filter(|herd| herd.species.0 == index);
    if herds.clone().next().is_none() {
        Some(format!("`feat` asks for {name:?}, but no wave has one; add `({name:?}, 1)` to a wave, or name another"))
    } else if !is_named(grown) && herds.any(|herd| !herd.is_young) {
        Some(format!(
            "`feat` asks for {name:?}, but each grown {grown} would count too; type {grown:?} in `feat`, or {name:?} \
             in every wave"
        ))
    } else {
        None
    }
}
