//! All the ground of one field: what lies at a point, where animals cannot go, and the way round.

use super::{BANK, Bridge, CORNER_POND, CORNER_POND_REACH, Ground, Patch, ROAM, Strip, StripKind};
use crate::geometry::{Rect, path, polygon};
use glam::Vec2;
use std::cell::LazyCell;

/// Half the width of the way that animals' centres have over a bridge or past a hedge's end, in field units.
const GANGWAY: f32 = 45.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    pub patches: Vec<Patch>,
    pub strips: Vec<Strip>,
    pub bridges: Vec<Bridge>,
    pub has_corner_pond: bool,
    barriers: Vec<Barrier>,
}

/// A pond, a hedge, or a stretch of river between bridges. Animals' centres keep `reach` from its path.
#[derive(Clone, Debug, PartialEq)]
struct Barrier {
    path: Vec<Vec2>,
    reach: f32,
}

impl Default for Terrain {
    /// Returns a field with nothing but the corner pond.
    fn default() -> Self {
        Self::new(Vec::new(), Vec::new(), Vec::new(), true)
    }
}

impl Terrain {
    pub fn new(patches: Vec<Patch>, strips: Vec<Strip>, bridges: Vec<Bridge>, has_corner_pond: bool) -> Self {
        let ponds = patches.iter().filter(|patch| patch.ground == Ground::Pond);
        let ponds = ponds.map(|pond| (pond.centre, pond.radius + BANK));
        let ponds = ponds.chain(has_corner_pond.then_some((CORNER_POND, CORNER_POND_REACH)));
        let mut barriers: Vec<Barrier> = ponds.map(|(centre, reach)| Barrier { path: vec![centre], reach }).collect();
        for strip in &strips {
            match strip.kind {
                StripKind::River => barriers.extend(stretches(strip, &bridges)),
                StripKind::Hedge => barriers.push(Barrier { path: strip.path.clone(), reach: strip.radius + BANK }),
                StripKind::Leaves | StripKind::Ice | StripKind::Path => {}
            }
        }
        Self { patches, strips, bridges, has_corner_pond, barriers }
    }

    /// Whether a patch or a strip anywhere on the field is of this ground.
    pub fn has(&self, ground: Ground) -> bool {
        self.patches.iter().any(|patch| patch.ground == ground)
            || self.strips.iter().any(|strip| strip.kind.ground() == Some(ground))
    }

    pub fn is_on(&self, ground: Ground, at: Vec2) -> bool {
        let is_bridged = || ground == Ground::Pond && self.bridges.iter().any(|bridge| bridge.covers(at));
        self.patches.iter().any(|patch| patch.ground == ground && patch.covers(at))
            || self.strips.iter().any(|strip| strip.kind.ground() == Some(ground) && strip.covers(at)) && !is_bridged()
    }

    /// Returns false if a path is plainly clear of this ground, which is quicker than asking of each of its points.
    pub fn may_have_along(&self, ground: Ground, path: &[Vec2]) -> bool {
        let area = LazyCell::new(|| Rect::bounding(path.iter().copied()).grown(1.0));
        self.patches.iter().any(|patch| patch.ground == ground && patch.covers(area.nearest(patch.centre)))
            || self.strips.iter().any(|strip| strip.kind.ground() == Some(ground))
    }

    /// Returns the first picnic, which is the one that monkeys make for.
    pub fn picnic(&self) -> Option<&Patch> {
        self.patches.iter().find(|patch| patch.ground == Ground::Picnic)
    }

    /// Returns, for each thing that animals keep out of, its middle where it is nearest to `at` and how far from that
    /// their centres keep.
    pub fn barriers(&self, at: Vec2) -> impl Iterator<Item = (Vec2, f32)> {
        self.barriers.iter().map(move |barrier| (path::nearest(&barrier.path, at), barrier.reach))
    }

    /// Returns where a step ends. A stretch of river has round ends, which leave a corner of water beside each bridge, and
    /// a step into that turns toward the deck.
    pub fn dry_step(&self, from: Vec2, to: Vec2) -> Vec2 {
        let nearest = self.bridges.iter().min_by(|a, b| a.at.distance(to).total_cmp(&b.at.distance(to)));
        match nearest.filter(|_| self.is_on(Ground::Pond, to) && !self.is_on(Ground::Pond, from)) {
            Some(bridge) => from + bridge.flow * bridge.flow.dot(bridge.at - from).signum() * from.distance(to),
            None => to,
        }
    }

    /// Returns how far a point is off the field, or into water or a hedge.
    pub fn trespass(&self, at: Vec2) -> f32 {
        let inside: f32 = self.barriers(at).map(|(middle, reach)| (reach - middle.distance(at)).max(0.0)).sum();
        ROAM.nearest(at).distance(at) + inside
    }

    /// Returns the bridge or hedge's end to make for, if a river or a hedge lies between two points.
    pub fn detour(&self, from: Vec2, to: Vec2) -> Option<Vec2> {
        let crossed = self.barriers.iter().filter_map(|barrier| {
            let mut pieces = barrier.path.windows(2);
            Some((barrier, pieces.find_map(|ends| polygon::crossing(from, to, ends[0], ends[1]))?.fraction))
        });
        let (first, _) = crossed.min_by(|a, b| a.1.total_cmp(&b.1))?;
        let length = |gap: &Vec2| from.distance(*gap) + gap.distance(to);
        let gaps = first.gaps(to).into_iter().filter(|&gap| self.trespass(gap) < GANGWAY);
        gaps.min_by(|a, b| length(a).total_cmp(&length(b)))
    }
}

impl Barrier {
    /// Returns a point past each end, a little way through toward `side`.
    fn gaps(&self, side: Vec2) -> [Vec2; 2] {
        let whole = path::length(&self.path);
        [(0.0, GANGWAY), (whole, whole - GANGWAY)].map(|(end, inside)| {
            let (end, inside) = (path::point_at(&self.path, end), path::point_at(&self.path, inside));
            let outward = (end - inside).normalize_or_zero();
            end + outward * (self.reach + GANGWAY) + outward.perp() * GANGWAY * outward.perp_dot(side - end).signum()
        })
    }
}

/// Returns the stretches of a river that its bridges leave.
fn stretches(river: &Strip, bridges: &[Bridge]) -> Vec<Barrier> {
    let own = bridges.iter().filter(|bridge| river.covers(bridge.at));
    let mut cuts: Vec<f32> = own.map(|bridge| path::length_to(&river.path, bridge.at)).collect();
    cuts.sort_by(f32::total_cmp);
    let reach = river.radius + BANK;
    let starts = [0.0].into_iter().chain(cuts.iter().map(|cut| cut + reach + GANGWAY));
    let ends = cuts.iter().map(|cut| cut - reach - GANGWAY).chain([path::length(&river.path)]);
    let spans = starts.zip(ends).filter(|(start, end)| start <= end);
    spans.map(|(start, end)| Barrier { path: path::part(&river.path, start, end), reach }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    fn river_with_a_bridge() -> Terrain {
        let river = Strip { kind: StripKind::River, radius: 55.0, path: vec![vec2(0.0, 800.0), vec2(900.0, 800.0)] };
        let bridge = Bridge::over(&river, vec2(600.0, 830.0));
        Terrain::new(Vec::new(), vec![river], vec![bridge], false)
    }

    #[test]
    fn a_bridge_is_dry_and_open_and_the_river_beside_it_is_neither() {
        let terrain = river_with_a_bridge();
        assert_eq!(terrain.bridges[0].at, vec2(600.0, 800.0));
        assert!(!terrain.is_on(Ground::Pond, vec2(600.0, 800.0)) && terrain.trespass(vec2(600.0, 800.0)) == 0.0);
        assert!(terrain.is_on(Ground::Pond, vec2(300.0, 800.0)) && terrain.trespass(vec2(300.0, 890.0)) > 0.0);
    }

    #[test]
    fn the_way_to_the_far_bank_is_over_the_bridge() {
        let terrain = river_with_a_bridge();
        assert_eq!(terrain.detour(vec2(200.0, 300.0), vec2(200.0, 1200.0)), Some(vec2(600.0, 845.0)));
        assert_eq!(terrain.detour(vec2(200.0, 300.0), vec2(700.0, 500.0)), None);
    }
}
