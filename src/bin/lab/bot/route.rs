//! Which animals the bot rings next, and by what path. Lengths are in points on a phone.

use super::Skill;
use glam::Vec2;
use std::f32::consts::TAU;
use sundown_roundup::content::content;
use sundown_roundup::geometry::polygon;
use sundown_roundup::screens::field::view::PHONE_SCALE;
use sundown_roundup::screens::report::{AnimalReport, RoundReport};

/// Animals of a kind this near each other are seen as one group: a herd, or for the expert also several.
const HERD_GAP: f32 = 85.0;
const WIDE_GAP: f32 = 330.0;
/// How wide of the animals it draws, which leaves room for them to walk.
const BERTH: f32 = 34.0;
const SIDES: usize = 24;
/// Sides drawn past the start, turning inward, so that the rope surely closes.
const OVERSHOOT: usize = 1;

/// The best loop to draw from where the finger is, if any is worth the rope that it takes.
pub fn next_loop(seen: &RoundReport, finger: Vec2, is_drawing: bool, skill: Skill) -> Option<Vec<Vec2>> {
    let loose: Vec<AnimalReport> = seen.animals.iter().filter(|animal| !animal.held).copied().collect();
    let gaps: &[f32] = if skill == Skill::Expert { &[0.0, HERD_GAP, WIDE_GAP] } else { &[0.0, HERD_GAP] };
    // Slack reels in, so only the rope that stays in the loop counts.
    let rope = if is_drawing { seen.rope_left + 0.1 } else { 1.0 } * content().tuning.rope_length * PHONE_SCALE;

    let groups = gaps.iter().flat_map(|&gap| loose.iter().map(move |seed| (seed, gap)));
    let plans = groups.map(|(seed, gap)| (group(seed, gap, &loose), seed.species)).map(|(group, species)| {
        let is_new_kind = is_drawing && !seen.animals.iter().any(|animal| animal.held && animal.species == species);
        (ring(&group, finger), species, group.len() * group.len() * if is_new_kind { 3 } else { 1 })
    });
    let sound = plans.filter(|(path, species, _)| {
        let spoils = |other: &AnimalReport| other.species != *species && polygon::depth(path, other.at) > -12.0;
        !loose.iter().any(spoils) && polygon::perimeter(path) <= rope
    });
    let appeal = |(path, _, worth): &(Vec<Vec2>, &str, usize)| {
        *worth as f32 / (400.0 + polygon::perimeter(path) + finger.distance(path[0]))
    };
    sound.max_by(|a, b| appeal(a).total_cmp(&appeal(b))).map(|(path, ..)| path)
}

pub fn is_ringed(path: &[Vec2], at: Vec2) -> bool {
    polygon::contains(path, at)
}

/// `seed`, and all of its kind that a chain of steps no longer than `gap` reaches.
fn group(seed: &AnimalReport, gap: f32, loose: &[AnimalReport]) -> Vec<Vec2> {
    let mut group = vec![seed.at];
    let joins = |group: &[Vec2], other: &AnimalReport| {
        other.species == seed.species
            && !group.contains(&other.at)
            && group.iter().any(|at| at.distance(other.at) <= gap)
    };
    while let Some(other) = loose.iter().find(|other| joins(&group, other)) {
        group.push(other.at);
    }
    group
}

/// Round the group's hull, from the side that is nearest the finger.
fn ring(group: &[Vec2], finger: Vec2) -> Vec<Vec2> {
    let middle = group.iter().sum::<Vec2>() / group.len() as f32;
    let first = (finger - middle).try_normalize().unwrap_or(Vec2::Y);
    let corner = |side: usize| {
        let outward = Vec2::from_angle(side as f32 * TAU / SIDES as f32).rotate(first);
        let farthest = group.iter().max_by(|a, b| a.dot(outward).total_cmp(&b.dot(outward)));
        *farthest.unwrap_or(&middle) + outward * if side > SIDES { BERTH - 8.0 } else { BERTH }
    };
    (0..=SIDES + OVERSHOOT).map(corner).collect()
}
