//! Loops that dent round strangers. Kin are joined by clear corridors into trees, the way round each tree is pulled
//! taut, and the line is drawn a little outside that.

use super::{Pen, Plan, middle, turn, unit};
use crate::bot::sight::best;
use glam::Vec2;
use std::f32::consts::{PI, TAU};
use sundown_roundup::geometry::polygon;
use sundown_roundup::lasso::Kind;

/// How far from every stranger a corridor must pass, and how far a short cut must.
const CORRIDOR_CLEARANCE: f32 = 22.0;
const SHORT_CUT_CLEARANCE: f32 = 36.0;
/// The longest side of the line, and its sharpest outward corner in radians.
const SIDE_LENGTH: f32 = 28.0;
const SHARPEST_CORNER: f32 = 0.6;

/// Animals of a kind, and for each the indices of those that a corridor joins it to.
struct Forest<'a> {
    kin: &'a [Vec2],
    links: Vec<Vec<usize>>,
}

impl Pen {
    /// Returns a loop for each set of two or more kin that clear corridors no longer than `longest` join.
    pub fn weave(self, kind: Kind, kin: &[Vec2], strangers: &[Vec2], longest: f32) -> Vec<Plan> {
        let (forest, trees) = Forest::grow(kin, strangers, longest);
        let plan = |tree: &Vec<usize>| {
            let members: Vec<Vec2> = tree.iter().map(|&member| kin[member]).collect();
            let tour = pull_taut(forest.way_round(tree[0]), &members, strangers);
            let (mut outline, dents) = widen(&tour, strangers, self.berth);
            // A loop closes most surely on an outer bend.
            let centre = middle(&members);
            let first = best(0..outline.len(), |&at| outline[at].distance(centre) - outline[at].distance(self.at));
            outline.rotate_left(first.unwrap_or(0));
            Plan { kind, members, outline, strangers: strangers.to_vec(), dents }
        };
        trees.iter().filter(|tree| tree.len() > 1).map(plan).collect()
    }
}

impl<'a> Forest<'a> {
    /// Joins kin by the shortest clear corridors. Also returns the members of each tree.
    fn grow(kin: &'a [Vec2], strangers: &[Vec2], longest: f32) -> (Self, Vec<Vec<usize>>) {
        let length = |&(a, b): &(usize, usize)| kin[a].distance(kin[b]);
        let mut pairs: Vec<(usize, usize)> = (0..kin.len()).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
        pairs.retain(|pair| (1.0..longest).contains(&length(pair)));
        pairs.sort_by(|a, b| length(a).total_cmp(&length(b)));
        let (mut links, mut tree_of): (_, Vec<usize>) = (vec![Vec::new(); kin.len()], (0..kin.len()).collect());
        for (a, b) in pairs {
            let (kept, joined) = (tree_of[a], tree_of[b]);
            if kept != joined && is_clear(kin[a], kin[b], strangers, CORRIDOR_CLEARANCE) {
                links[a].push(b);
                links[b].push(a);
                tree_of.iter_mut().filter(|tree| **tree == joined).for_each(|tree| *tree = kept);
            }
        }
        let members = |tree: usize| (0..kin.len()).filter(|&animal| tree_of[animal] == tree).collect();
        (Self { kin, links }, (0..kin.len()).map(members).collect())
    }

    /// Returns the way round a tree, which goes along each of its corridors twice.
    fn way_round(&self, start: usize) -> Vec<Vec2> {
        let first = (start, self.links[start][0]);
        let onward = |&(from, at): &(usize, usize)| {
            let heading = |to: usize| self.kin[to] - self.kin[at];
            let sweep =
                |next: usize| if next == from { TAU } else { turn(heading(from), heading(next)).rem_euclid(TAU) };
            best(self.links[at].iter().copied(), |&next| -sweep(next))
                .map(|next| (at, next))
                .filter(|&leg| leg != first)
        };
        let legs = std::iter::successors(Some(first), onward).take(2 * self.kin.len());
        legs.map(|(from, _)| self.kin[from]).collect()
    }
}

fn is_clear(from: Vec2, to: Vec2, strangers: &[Vec2], clearance: f32) -> bool {
    strangers.iter().all(|&stranger| polygon::nearest_on_segment(from, to, stranger).distance(stranger) > clearance)
}

/// Returns a corner of a closed line, between the one before it and the one after.
fn corner(line: &[Vec2], index: usize) -> [Vec2; 3] {
    [line.len() - 1, 0, 1].map(|step| line[(index + step) % line.len()])
}

/// Cuts across each inward bend that has no animal in it.
fn pull_taut(mut tour: Vec<Vec2>, members: &[Vec2], strangers: &[Vec2]) -> Vec<Vec2> {
    let is_slack = |bend @ [a, b, c]: [Vec2; 3]| {
        let is_in_bend = |at: &Vec2| !bend.contains(at) && polygon::contains(&bend, *at);
        (b - a).perp_dot(c - b) < 0.0
            && !strangers.iter().chain(members).any(is_in_bend)
            && is_clear(a, c, strangers, SHORT_CUT_CLEARANCE)
    };
    while let Some(slack) = (0..tour.len()).find(|&index| is_slack(corner(&tour, index))) {
        tour.remove(slack);
    }
    tour
}

/// Returns a line outside the tour, and how many dents it has. It keeps `berth` away, or less where that would be over
/// half way to a stranger or near the tour's other side.
fn widen(tour: &[Vec2], strangers: &[Vec2], berth: f32) -> (Vec<Vec2>, usize) {
    let (mut line, mut dents) = (Vec::new(), 0);
    let mut step_out = |foot: Vec2, out: Vec2| {
        let room = |others: &[Vec2], share: f32| {
            let ahead = others.iter().map(|&other| other - foot).filter(|to| to.length() < 100.0 && to.dot(out) > 1.0);
            ahead.map(|to| share * to.length_squared() / to.dot(out)).fold(berth, f32::min)
        };
        line.push(foot + out * room(strangers, 0.5).min(room(tour, 0.35)));
    };
    for [a, b, c] in (0..tour.len()).map(|index| corner(tour, index)) {
        let (before, after) = (-unit(b - a).perp(), -unit(c - b).perp());
        let bend = if a == c { PI } else { turn(before, after) };
        if bend >= 0.0 {
            let parts = 1 + (bend / SHARPEST_CORNER) as usize;
            (0..=parts)
                .for_each(|part| step_out(b, Vec2::from_angle(bend * part as f32 / parts as f32).rotate(before)));
        } else {
            dents += 1;
            step_out(b, unit(before + after));
        }
        let parts = (b.distance(c) / SIDE_LENGTH).round() as usize;
        (1..parts).for_each(|part| step_out(b.lerp(c, part as f32 / parts as f32), after));
    }
    let smoothed = (0..line.len()).map(|index| corner(&line, index)).map(|[a, b, c]| (a + 4.0 * b + c) / 6.0);
    (smoothed.collect(), dents)
}
