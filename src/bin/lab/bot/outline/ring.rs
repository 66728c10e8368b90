//! Plain rings: a blend of a group's hull and a circle.

use super::{Plan, middle, unit};
use crate::bot::sight::best;
use glam::Vec2;
use std::f32::consts::TAU;
use std::sync::LazyLock;
use sundown_roundup::geometry::polygon;
use sundown_roundup::lasso::Kind;

/// How many sides a ring has.
pub const SIDES: usize = 24;

static COMPASS: LazyLock<[Vec2; SIDES]> =
    LazyLock::new(|| std::array::from_fn(|side| Vec2::from_angle(side as f32 * -TAU / SIDES as f32)));

/// How a player shapes its loops, and where its finger is.
#[derive(Clone, Copy)]
pub struct Pen {
    pub at: Vec2,
    /// How wide of the animals' centres it goes.
    pub berth: f32,
    /// From 0, which follows the group's hull, to 1, which is a circle.
    pub roundness: f32,
}

impl Pen {
    /// Returns a ring round the members, from the side that is nearest the finger.
    pub fn ring(self, members: &[Vec2]) -> Vec<Vec2> {
        let centre = middle(members);
        let radius = members.iter().map(|member| member.distance(centre)).fold(0.0, f32::max);
        let first = unit(self.at - centre);
        let corner = |way: Vec2| {
            let hull = polygon::farthest(members.iter().copied(), way).unwrap_or(centre);
            hull.lerp(centre + way * radius, self.roundness) + way * self.berth
        };
        COMPASS.iter().map(|bearing| corner(bearing.rotate(first))).collect()
    }

    /// Draws more tightly, and then leaves members out, until no stranger is inside.
    pub fn fit(self, kind: Kind, mut members: Vec<Vec2>, strangers: &[Vec2]) -> Option<Plan> {
        let (mut pen, mut is_tight) = (self, false);
        while !members.is_empty() {
            let outline = pen.ring(&members);
            let Some(&inside) = strangers.iter().find(|&&stranger| polygon::contains(&outline, stranger)) else {
                return Some(Plan { kind, members, outline, strangers: strangers.to_vec(), dents: 0 });
            };
            if is_tight {
                members.swap_remove(best(0..members.len(), |&member| -members[member].distance(inside))?);
            }
            (pen.roundness, is_tight) = (self.roundness / 3.0, true);
        }
        None
    }
}

/// Parts places into the groups that steps no longer than `gap` join. Each group keeps the order of `places`.
pub fn bunches(places: &[Vec2], gap: f32) -> Vec<Vec<Vec2>> {
    let (mut left, mut bunches): (Vec<usize>, _) = ((0..places.len()).collect(), Vec::new());
    while let Some(first) = left.pop() {
        let (mut bunch, mut reached) = (vec![first], 0);
        while let Some(&from) = bunch.get(reached) {
            bunch.extend(left.extract_if(.., |&mut other| places[other].distance(places[from]) <= gap));
            reached += 1;
        }
        bunch.sort_unstable();
        bunches.push(bunch.into_iter().map(|index| places[index]).collect());
    }
    bunches
}
