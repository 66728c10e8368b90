//! Loops that must hold certain animals, with none left out and none added.

use super::{Pen, Plan, bunches};
use crate::bot::sight::{best, clearance};
use glam::Vec2;
use std::f32::consts::TAU;
use sundown_roundup::geometry::polygon;
use sundown_roundup::lasso::Kind;

/// How far outside a plain ring other animals must be for it to look safe.
const MARGIN: f32 = 12.0;
/// From how many sides a herd is looked at, for a part to cut off.
const CUTS: usize = 8;
/// Animals are cut out of a herd whose members are this near each other, or failing that out of all their kin.
const HERD_GAP: f32 = 110.0;

impl Pen {
    /// Returns a plain ring round all of the members and nobody else, if there is room for one.
    pub fn ring_all(self, kind: Kind, members: &[Vec2], others: &[Vec2]) -> Option<Plan> {
        let berth = if let [alone] = members { self.berth.min(clearance(others, *alone) / 2.0) } else { self.berth };
        let mut rings =
            [self.roundness, 0.0].into_iter().map(|roundness| Self { roundness, berth, ..self }.ring(members));
        let outline = rings.find(|ring| others.iter().all(|&other| polygon::depth(ring, other) < -MARGIN))?;
        Some(Plan { kind, members: members.to_vec(), outline, strangers: others.to_vec(), dents: 0 })
    }

    /// Returns a loop round all of the members and nobody else, which is as thin and as dented as it has to be.
    pub fn take_all(self, kind: Kind, members: &[Vec2], others: &[Vec2]) -> Option<Plan> {
        self.ring_all(kind, members, others).or_else(|| {
            self.weave(kind, members, others, f32::MAX).into_iter().find(|plan| plan.members.len() == members.len())
        })
    }

    /// Returns the easiest loop round exactly `count` of the kin.
    pub fn cut_out(self, kind: Kind, kin: &[Vec2], strangers: &[Vec2], count: usize) -> Option<Plan> {
        let cuts_of = |herd: Vec<Vec2>| {
            let sides = if herd.len() == count { 1 } else { CUTS };
            (0..sides).filter_map(move |side| {
                let (way, mut members) = (Vec2::from_angle(side as f32 * TAU / CUTS as f32), herd.clone());
                members.sort_by(|a, b| a.dot(way).total_cmp(&b.dot(way)));
                members.truncate(count);
                let others = kin.iter().filter(|at| !members.contains(at)).chain(strangers);
                self.take_all(kind, &members, &others.copied().collect::<Vec<_>>())
            })
        };
        [HERD_GAP, f32::MAX].into_iter().find_map(|gap| {
            let cuts = bunches(kin, gap).into_iter().filter(|herd| herd.len() >= count).flat_map(cuts_of);
            best(cuts, |plan| -plan.length() * (1 + plan.dents) as f32)
        })
    }
}
