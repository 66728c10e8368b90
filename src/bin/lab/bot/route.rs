//! Which animals the bot rings next, and by what path. Lengths are in points on a phone.

use super::Skill;
use glam::Vec2;
use std::f32::consts::TAU;
use sundown_roundup::content::{Count, Role, Species, SpeciesId, Stat, content};
use sundown_roundup::geometry::polygon;
use sundown_roundup::lasso::loop_points;
use sundown_roundup::screens::field::view::PHONE_SCALE;
use sundown_roundup::screens::report::{AnimalReport, RoundReport};

/// Animals of a kind this near each other are seen as one group: a herd, or for the expert also several.
const GAPS: [f32; 4] = [0.0, 85.0, 170.0, 330.0];
/// How wide of the animals the bot draws.
const BERTH: f32 = 34.0;
/// A stranger must be this far outside a loop for it to be worth the risk.
const CLEARANCE: f32 = 6.0;
/// How far the bot keeps from a hazard that is telling or acting.
const RESPECT: f32 = 62.0;
const SIDES: usize = 24;
/// How many sides are drawn past the start, turning inward, so that the rope surely closes.
const OVERSHOOT: usize = 1;
/// The finger's pace in points per second, for guessing where animals will be when a loop closes, and how many seconds
/// ahead that is worth guessing.
const PACE: f32 = 1100.0;
const FORESIGHT: f32 = 0.9;

/// The field as it was last seen, and how each animal seemed to be moving.
pub struct Sight {
    pub round: RoundReport,
    /// Each animal's velocity in points per second, in the order of the round's animals.
    velocities: Vec<Vec2>,
}

pub struct LoopPlan {
    pub path: Vec<Vec2>,
    /// Indices into the animals of the sight that it was made from.
    pub members: Vec<usize>,
    species: SpeciesId,
}

impl Sight {
    pub fn of(before: &RoundReport, round: RoundReport, milliseconds: u32) -> Self {
        let moved = |(now, then): (&AnimalReport, &AnimalReport)| (now.at - then.at) * 1000.0 / milliseconds as f32;
        let mut velocities: Vec<Vec2> = round.animals.iter().zip(&before.animals).map(moved).collect();
        if round.caught != before.caught {
            velocities.clear();
        }
        velocities.resize(round.animals.len(), Vec2::ZERO);
        Self { round, velocities }
    }

    /// Makes a sight from a later look, taken while `plan` was being drawn. The plan's animals are as good as held.
    pub fn after(&self, round: RoundReport, plan: &LoopPlan) -> Self {
        let milliseconds = (polygon::perimeter(&plan.path) / PACE * 1000.0) as u32 + 100;
        let is_same_cast = round.caught == self.round.caught;
        let mut sight = Self::of(&self.round, round, milliseconds);
        for &member in plan.members.iter().filter(|_| is_same_cast) {
            sight.round.animals[member].held = true;
        }
        sight
    }

    fn species(&self, animal: usize) -> SpeciesId {
        SpeciesId::named(self.round.animals[animal].species).unwrap_or(SpeciesId(0))
    }

    fn loose(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.velocities.len()).filter(|&animal| !self.round.animals[animal].held)
    }

    fn at(&self, animal: usize, seconds: f32) -> Vec2 {
        self.round.animals[animal].at + self.velocities[animal] * seconds.min(FORESIGHT)
    }

    fn is_roused(&self, animal: usize) -> bool {
        self.species(animal).get().role == Role::Hazard && self.round.animals[animal].doing.is_some()
    }
}

/// Returns the best loop to add to `haul` from where the finger is, if any is worth the rope that it takes.
pub fn next_loop(sight: &Sight, haul: &[LoopPlan], finger: Vec2, skill: Skill, feat: Count) -> Option<LoopPlan> {
    // Slack reels in, so only the rope that stays in loops counts.
    let knotted: f32 = haul.iter().map(|plan| polygon::perimeter(&plan.path)).sum();
    let rope = content().tuning.rope_length * PHONE_SCALE - knotted;
    let plans = groups(sight, skill).into_iter().filter_map(|members| plan(sight, members, finger, skill));
    let valid =
        plans.filter(|plan| polygon::perimeter(&plan.path) <= rope && is_safe(sight, plan, finger, !haul.is_empty()));
    let appeal = |plan: &LoopPlan| {
        let gain = worth(haul.iter().chain([plan])) - worth(haul.iter());
        gain * keenness(sight, plan, haul, feat)
            / (400.0 + polygon::perimeter(&plan.path) + finger.distance(plan.path[0]))
    };
    valid
        .map(|plan| (appeal(&plan), plan))
        .filter(|(appeal, _)| *appeal > 0.0)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, plan)| plan)
}

fn worth<'a>(haul: impl Iterator<Item = &'a LoopPlan> + Clone) -> f32 {
    let kinds =
        SpeciesId::all().filter(|&kind| haul.clone().any(|plan| plan.species == kind && plan.members.len() > 1));
    let points = |plan: &LoopPlan| {
        let Species { bonus, wraps, .. } = *plan.species.get();
        loop_points(plan.members.len() as u32) + bonus / (wraps + 1)
    };
    (haul.clone().map(points).sum::<u32>() * kinds.count().max(1) as u32) as f32
}

/// Returns how much more or less than its points a loop is wanted, for the feat's sake.
fn keenness(sight: &Sight, plan: &LoopPlan, haul: &[LoopPlan], feat: Count) -> f32 {
    let is_tortoise = |&animal: &usize| sight.species(animal).get().role == Role::Friend;
    match feat {
        Count::Caught(species) if species == plan.species => 2.5,
        Count::Stat(Stat::Herd | Stat::Lured) => plan.members.len() as f32,
        // The tortoise is banked first, while there are plenty left to rope in the time that he stops.
        Count::Stat(Stat::Frozen) if plan.members.iter().any(is_tortoise) => {
            100.0 * f32::from(haul.is_empty() && sight.loose().count() > 8)
        }
        Count::Stat(Stat::Frozen) if haul.len() == 1 && haul[0].species.get().role == Role::Friend => 0.0,
        _ => 1.0,
    }
}

/// Returns the bunches of one kind and, for the expert, the halves that each parts into round a stranger in its midst.
fn groups(sight: &Sight, skill: Skill) -> Vec<Vec<usize>> {
    let gaps = if skill == Skill::Expert { &GAPS[..] } else { &GAPS[..2] };
    let mut groups: Vec<Vec<usize>> =
        gaps.iter().flat_map(|&gap| sight.loose().map(move |seed| group(sight, seed, gap))).collect();
    groups.sort();
    groups.dedup();
    let mut parts = Vec::new();
    for whole in groups.iter().filter(|group| group.len() > 2 && skill == Skill::Expert) {
        let outline = ring(&whole.iter().map(|&member| sight.at(member, 0.0)).collect::<Vec<_>>(), Vec2::ZERO);
        for stranger in
            strangers(sight, whole).map(|it| sight.at(it, 0.0)).filter(|&at| polygon::depth(&outline, at) > -CLEARANCE)
        {
            for way in (0..8).map(|eighth| Vec2::from_angle(eighth as f32 * TAU / 8.0)) {
                let is_beyond = |&member: &usize| (sight.at(member, 0.0) - stranger).dot(way) > BERTH;
                parts.push(whole.iter().copied().filter(is_beyond).collect::<Vec<_>>());
            }
        }
    }
    groups.extend(parts.into_iter().filter(|part| part.len() > 1));
    groups
}

/// Returns `seed`, and all of its kind that a chain of steps no longer than `gap` reaches.
fn group(sight: &Sight, seed: usize, gap: f32) -> Vec<usize> {
    let mut group = vec![seed];
    let joins = |group: &[usize], other: usize| {
        sight.round.animals[other].species == sight.round.animals[seed].species
            && !group.contains(&other)
            && group.iter().any(|&member| sight.at(member, 0.0).distance(sight.at(other, 0.0)) <= gap)
    };
    while let Some(other) = sight.loose().find(|&other| joins(&group, other)) {
        group.push(other);
    }
    group.sort_unstable();
    group
}

/// Returns the animals that would spoil a loop round `members`.
fn strangers(sight: &Sight, members: &[usize]) -> impl Iterator<Item = usize> {
    let species = sight.species(members[0]);
    sight
        .loose()
        .filter(move |&other| sight.species(other) != species && sight.species(other).get().role != Role::Friend)
}

/// Plans a loop round `members`, unless it would be spoilt. The expert draws round where they will be, and the novice
/// round where they were.
fn plan(sight: &Sight, members: Vec<usize>, finger: Vec2, skill: Skill) -> Option<LoopPlan> {
    let places = |seconds: f32| members.iter().map(move |&member| sight.at(member, seconds));
    let first = ring(&places(0.0).collect::<Vec<_>>(), finger);
    let closes = if skill == Skill::Expert {
        0.25 + (finger.distance(first[0]) + polygon::perimeter(&first)) / PACE
    } else {
        0.0
    };
    let path = ring(&places(closes * 0.4).chain(places(closes)).collect::<Vec<_>>(), finger);
    let spoils = |other: usize| polygon::depth(&path, sight.at(other, closes)) > -CLEARANCE;
    let is_valid = !strangers(sight, &members).any(spoils) && !sight.is_roused(members[0]);
    is_valid.then(|| LoopPlan { path, species: sight.species(members[0]), members })
}

fn is_safe(sight: &Sight, plan: &LoopPlan, finger: Vec2, is_drawing: bool) -> bool {
    let lead_in = is_drawing.then_some([finger, plan.path[0]]);
    let mut stretches = plan.path.windows(2).map(|ends| [ends[0], ends[1]]).chain(lead_in);
    stretches.all(|[from, to]| {
        let mut hazards = sight.loose().filter(|&animal| sight.is_roused(animal)).map(|animal| sight.at(animal, 0.4));
        hazards.all(|at| polygon::nearest_on_segment(from, to, at).distance(at) > RESPECT)
    })
}

/// Returns a path round the group's hull, from the side that is nearest the finger.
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
