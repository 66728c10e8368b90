//! Refuses a level whose values are each within their limits, but which would not play as it is written. The first
//! release accepted these, so a level that comes inside a save is not asked.

use super::{Level, tokens};
use crate::content::{Arrival, BehaviourKind, Fault, Goal, ROAM, Species, Terrain, Trial};
use glam::{IVec2, Vec2};
use std::collections::BTreeSet;

/// The distance between the spots that are tried for dry ground, in field units.
const SURVEY_STEP: usize = 5;
/// The side of the cells in which the way across a field is looked for, and the fewest of them that make a piece of it.
const CELL: f32 = 20.0;
const SMALLEST_PIECE: usize = 20;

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
    } else if needs_a_way_across(level) && is_cut_in_two(&level.terrain) {
        let cause =
            "water or hedges cut the field in two, but this `goal` needs a way across; add a bridge, or leave a gap";
        return Err(fault(if level.terrain.strips.is_empty() { "patches" } else { "strips" }, cause.to_owned()));
    }
    quarry.and_then(|name| flaw_in_catch(level, name, species)).map_or(Ok(()), |cause| Err(fault("feat", cause)))
}

fn has_dry_ground(terrain: &Terrain) -> bool {
    let along = |length: f32| (0..=length as usize).step_by(SURVEY_STEP).map(|offset| offset as f32);
    let mut spots = along(ROAM.height()).flat_map(|y| along(ROAM.width()).map(move |x| ROAM.min + Vec2::new(x, y)));
    spots.any(|spot| terrain.trespass(spot) == 0.0)
}

/// Thieves must reach the picnic, and a boss his flag.
fn needs_a_way_across(level: &Level) -> bool {
    match level.goal() {
        Some(Goal::Guard(_)) => true,
        Some(Goal::Boss(boss)) => boss.phases.iter().any(|&(trial, _)| trial == Trial::Lure),
        _ => false,
    }
}

/// Whether the dry ground is in more than one piece that an animal could land on.
fn is_cut_in_two(terrain: &Terrain) -> bool {
    let cells = (ROAM.size() / CELL).as_ivec2();
    let all = (0..=cells.y).flat_map(|y| (0..=cells.x).map(move |x| (x, y)));
    let mut dry: BTreeSet<(i32, i32)> =
        all.filter(|&cell| terrain.trespass(ROAM.min + IVec2::from(cell).as_vec2() * CELL) == 0.0).collect();
    let mut pieces = 0;
    while let Some(first) = dry.pop_first() {
        let (mut edge, mut size) = (vec![first], 0);
        while let Some((x, y)) = edge.pop() {
            size += 1;
            edge.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].into_iter().filter(|cell| dry.remove(cell)));
        }
        pieces += usize::from(size >= SMALLEST_PIECE);
    }
    pieces > 1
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
