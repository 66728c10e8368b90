//! All the patches and strips of one ground, as one shape.

use super::band::{Band, Layer};
use super::collage::{Collage, Piece};
use super::plot::Plot;
use crate::content::{Ground, StripKind, Terrain};
use crate::dice::Dice;
use crate::screens::backdrop::grid;
use crate::screens::field::view::PHONE_SCALE;
use glam::Vec2;
use std::f32::consts::TAU;

const RAYS: usize = 36;
/// The distance over which two discs blend, in plot units. The crease between them is filled by a quarter of this.
const BLEND: f32 = 26.0;
/// How far an edge wanders from its disc's.
const WOBBLE: f32 = 3.4;
/// How far a layer goes on under the soft edge of the next.
const UNDERLAP: f32 = 3.0;

pub struct Shape {
    plot: Plot,
    pub discs: Vec<Disc>,
    pub bands: Vec<Band>,
}

/// A patch in plot units.
#[derive(Clone, Copy)]
pub struct Disc {
    pub centre: Vec2,
    pub radius: f32,
}

impl Shape {
    /// Gathers the patches of `ground` and the strips of `kind`.
    pub fn of(terrain: &Terrain, plot: Plot, ground: Option<Ground>, kind: Option<StripKind>) -> Self {
        let patches = terrain.patches.iter().filter(|patch| Some(patch.ground) == ground);
        let discs = patches.map(|patch| Disc { centre: plot.spot(patch.centre), radius: patch.radius * PHONE_SCALE });
        let bands = terrain.strips.iter().filter(|strip| Some(strip.kind) == kind).map(|strip| Band::of(strip, plot));
        Self { plot, discs: discs.collect(), bands: bands.collect() }
    }

    /// Returns its discs and bands that have less than this radius.
    pub fn narrower_than(&self, radius: f32) -> Self {
        let discs = self.discs.iter().filter(|disc| disc.radius < radius).copied().collect();
        Self { plot: self.plot, discs, bands: self.bands.iter().filter(|band| band.radius < radius).cloned().collect() }
    }

    /// Returns how far a point is outside the shape, which is negative inside it.
    pub fn beyond(&self, at: Vec2) -> f32 {
        self.bands.iter().map(|band| band.beyond(at)).fold(beyond_discs(&self.discs, at), f32::min)
    }

    /// Adds the layers from the bottom up. Each part of a layer is opaque, so it meets its neighbours with no seam.
    pub fn cut(&self, collage: &mut Collage, layers: &[Layer]) {
        let fans_of = |&(reach, drop, _): &Layer| -> Vec<Option<[Vec2; RAYS + 3]>> {
            let fan = |disc: &Disc| disc.fan(&self.discs, reach).map(|point| point + Vec2::Y * drop);
            self.discs.iter().map(|disc| (disc.radius + reach > 6.0).then(|| fan(disc))).collect()
        };
        let fans: Vec<_> = layers.iter().map(fans_of).collect();
        for (index, &layer @ (.., colour)) in layers.iter().enumerate() {
            for (disc, &fan) in fans[index].iter().enumerate() {
                match (fan, fans.get(index + 1).and_then(|next| next[disc])) {
                    (Some(fan), Some(cover)) => {
                        let hole = cover[1..RAYS + 2].iter().map(|point| point.move_towards(cover[0], UNDERLAP));
                        collage.add(Piece::OutlineBehind(fan[1..RAYS + 2].to_vec(), hole.collect()), colour);
                    }
                    (Some(fan), None) => collage.add(Piece::Outline(fan.to_vec()), colour),
                    (None, _) => {}
                }
            }
            self.bands.iter().for_each(|band| band.cut(collage, layer, layers.get(index + 1)));
        }
    }

    /// Returns scattered points about `spacing` apart that are at least `depth` inside the shape.
    pub fn inside(&self, depth: f32, spacing: f32, dice: &mut Dice) -> Vec<Vec2> {
        let cells = grid(self.plot.field(), Vec2::splat(spacing)).map(|cell| cell + dice.direction() * spacing * 0.25);
        cells.filter(|&at| self.beyond(at) < -depth).collect()
    }

    /// Returns points about `spacing` apart along the middle of each band, with one at each end.
    pub fn middles(&self, spacing: f32) -> impl Iterator<Item = Vec2> {
        self.bands.iter().flat_map(move |band| {
            band.stations(self.plot, spacing).map(|(at, _)| at).chain(band.knuckles().iter().copied())
        })
    }

    /// Returns points about `spacing` apart round the shape, at `reach` from its edge.
    pub fn shore(&self, reach: f32, spacing: f32) -> Vec<Vec2> {
        let round = |centre: Vec2, radius: f32| {
            let radius = (radius + reach).max(1.0);
            let count = (radius * TAU / spacing).ceil().min(120.0);
            (0..count as usize)
                .map(move |step| centre + Vec2::from_angle(step as f32 * TAU / count + centre.y) * radius)
        };
        let mut tried: Vec<Vec2> = self.discs.iter().flat_map(|disc| round(disc.centre, disc.radius)).collect();
        for band in &self.bands {
            let out = (band.radius + reach).max(1.0);
            for side in [-out, out] {
                tried.extend(band.stations(self.plot, spacing / 3.0).map(|(at, way)| at + way.perp() * side));
            }
            tried.extend(band.knuckles().iter().flat_map(|&knuckle| round(knuckle, band.radius)));
        }
        let mut kept: Vec<Vec2> = Vec::new();
        for at in tried.into_iter().filter(|&at| self.plot.field().grown(40.0).contains(at)) {
            if kept.iter().all(|other| other.distance(at) > spacing * 0.7) && self.beyond(at) > reach - 7.0 {
                kept.push(at);
            }
        }
        kept
    }
}

impl Disc {
    /// Returns the points of a fan: the centre, and then the edge, going on round past its start. It reaches to where
    /// the discs, grown by `reach`, end, or else some way into a neighbour.
    fn fan(&self, alike: &[Self], reach: f32) -> [Vec2; RAYS + 3] {
        let mut fan = std::array::from_fn(|ray| {
            let direction = Vec2::from_angle((ray % RAYS) as f32 * TAU / RAYS as f32);
            let (mut inside, mut outside) = (0.0, self.radius + reach + BLEND);
            for _ in 0..12 {
                let middle = (inside + outside) / 2.0;
                let is_inside = beyond_discs(alike, self.centre + direction * middle) < reach;
                *if is_inside { &mut inside } else { &mut outside } = middle;
            }
            self.centre + direction * inside
        });
        fan[0] = self.centre;
        fan
    }
}

/// Returns how far a point is outside the shape that the discs make together, which is negative inside it.
fn beyond_discs(discs: &[Disc], at: Vec2) -> f32 {
    let blended = |a: f32, b: f32| a.min(b) - (BLEND - (a - b).abs()).max(0.0).powi(2) / (4.0 * BLEND);
    let wobble = WOBBLE * (at.x / 19.0 + at.y / 47.0).sin() * (at.y / 17.0 - at.x / 53.0).cos();
    discs.iter().map(|disc| disc.centre.distance(at) - disc.radius).fold(f32::MAX, blended) + wobble
}

#[cfg(test)]
mod tests {
    use super::super::band::MAX_SHORT_CUT;
    use super::*;
    use crate::content::Strip;
    use crate::geometry::path;
    use crate::lasso::FIELD;

    #[test]
    fn the_edge_of_merged_discs_covers_them_and_stays_close() {
        let mut dice = Dice::new(1);
        for _ in 0..40 {
            let discs = [(); 3].map(|()| Disc {
                centre: dice.within(Vec2::ZERO, Vec2::splat(150.0)),
                radius: dice.between(25.0, 90.0),
            });
            for disc in &discs {
                for point in &disc.fan(&discs, 0.0)[1..] {
                    let stray = discs.iter().map(|it| it.centre.distance(*point) - it.radius).fold(f32::MAX, f32::min);
                    assert!(stray < 14.0, "{stray} outside every disc");
                    assert!(point.distance(disc.centre) > disc.radius - WOBBLE - 0.1);
                }
            }
        }
    }

    #[test]
    fn easing_the_bends_of_any_strip_hardly_moves_its_edge() {
        let mut dice = Dice::new(2);
        for points in (1..=12).cycle().take(120) {
            let path = (0..points).map(|_| dice.within(FIELD.min, FIELD.max)).collect();
            let strip = Strip { kind: StripKind::Hedge, radius: dice.between(25.0, 400.0), path };
            let plot = Plot { is_turned: dice.pick(2) == 0 };
            let band = Band::of(&strip, plot);
            for at in (0..100).map(|_| dice.within(FIELD.min, FIELD.max)) {
                let by_rule = (path::nearest(&strip.path, at).distance(at) - strip.radius) * PHONE_SCALE;
                assert!((band.beyond(plot.spot(at)) - by_rule).abs() < MAX_SHORT_CUT + 0.1, "{strip:?} at {at}");
            }
        }
    }
}
