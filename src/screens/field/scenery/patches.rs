//! Ponds, ice, leaf piles and picnics. Discs of one ground that overlap are drawn as one shape.

use super::Plot;
use crate::content::{Ground, Level};
use crate::dice::Dice;
use crate::geometry::Rect;
use crate::paint::colour::{WHITE, hex};
use crate::paint::{Art, Canvas, Colour, Place};
use crate::screens::backdrop::{Look, Ornament, grid};
use crate::screens::field::view::PHONE_SCALE;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

const RAYS: usize = 36;
/// The distance over which two discs blend, in plot units. The crease between them is filled by a quarter of this.
const BLEND: f32 = 26.0;
/// How far an edge wanders from its disc's.
const WOBBLE: f32 = 3.4;
/// The side of a square of gingham.
const CHECK: f32 = 13.0;
/// Radians. Every blanket lies at this angle and on one grid, so that those which overlap are one cloth.
const BLANKET_TILT: f32 = -0.12;

pub struct Patches {
    discs: Vec<Disc>,
    /// The lobes in drawing order, from back to front.
    lobes: Vec<Lobe>,
    /// The picnic blankets, measured in checks.
    blankets: Vec<Rect>,
    ornaments: Vec<Ornament>,
    ripples: Vec<Vec2>,
}

/// A patch in plot units.
#[derive(Clone, Copy)]
struct Disc {
    ground: Ground,
    centre: Vec2,
    radius: f32,
}

/// One disc's share of one layer of a shape. It is opaque, so it meets its neighbours with no seam.
struct Lobe {
    /// The points of a triangle fan: the centre, and then the edge, going on round past its start.
    fan: [Vec2; RAYS + 3],
    colour: Colour,
    /// Whether it stands out from what is under it enough to need a smooth edge.
    is_bold: bool,
}

/// Returns a ground's layers from the bottom up, each as its reach past the edge, its drop and its colour.
fn layers(ground: Ground, look: &Look) -> Vec<(f32, f32, Colour)> {
    let bank = |rim, deep, main, shallow| {
        let inner = [(5.0, 0.0, rim), (0.0, 0.0, deep), (-2.0, 2.0, main), (-20.0, 3.0, shallow)];
        [(9.0, 0.0, look.ground.mixed(look.accent, 0.12))].into_iter().chain(inner).collect()
    };
    match ground {
        Ground::Pond => bank(hex(0xF5EBC4), hex(0x4FA3C0), hex(0x78C6D8), hex(0x8ED3DF)),
        Ground::Ice => bank(WHITE, hex(0x93C8E2), hex(0xB2DFEF), hex(0xC4E8F4)),
        Ground::Leaves => vec![(2.0, 5.0, look.ground.mixed(hex(0x7A3B22), 0.22)), (-3.0, 0.0, hex(0xDC9450))],
        Ground::Picnic => Vec::new(),
    }
}

impl Patches {
    pub fn new(level: &Level, plot: Plot) -> Self {
        let discs = level.terrain.patches.iter().map(|patch| Disc {
            ground: patch.ground,
            centre: plot.spot(patch.centre),
            radius: patch.radius * PHONE_SCALE,
        });
        let discs = discs.collect();
        let mut patches = Self { discs, lobes: vec![], blankets: vec![], ornaments: vec![], ripples: vec![] };
        let mut dice = Dice::new(level.seed);
        for ground in [Ground::Ice, Ground::Pond, Ground::Leaves, Ground::Picnic] {
            let alike: Vec<Disc> = patches.discs.iter().copied().filter(|disc| disc.ground == ground).collect();
            for (layer, (reach, drop, colour)) in layers(ground, Look::of(level.season)).into_iter().enumerate() {
                patches.lobes.extend(alike.iter().filter(|disc| disc.radius + reach > 6.0).map(|disc| Lobe {
                    fan: disc.fan(&alike, reach).map(|point| point + Vec2::Y * drop),
                    colour,
                    is_bold: ground != Ground::Leaves && matches!(layer, 1 | 2),
                }));
            }
            patches.furnish(ground, &alike, plot.field(), &mut dice);
        }
        patches
    }

    /// Returns how far a point is from the nearest patch.
    pub fn clearance(&self, at: Vec2) -> f32 {
        self.discs.iter().map(|disc| disc.centre.distance(at) - disc.radius).fold(f32::MAX, f32::min)
    }

    fn furnish(&mut self, ground: Ground, alike: &[Disc], field: Rect, dice: &mut Dice) {
        let spacing = if ground == Ground::Leaves { 19.0 } else { 36.0 };
        let cells = grid(field, Vec2::splat(spacing)).map(|cell| cell + dice.direction() * spacing * 0.25);
        let within: Vec<Vec2> = cells.filter(|&at| beyond(alike, at) < -15.0).collect();
        let mut put = |art, place| self.ornaments.push(Ornament::plain(art, place));
        match ground {
            Ground::Pond => {
                for (index, at) in within.into_iter().enumerate() {
                    match index % 3 {
                        1 => put(Art::Lily, Place::at(at).scaled(dice.between(0.7, 1.0)).turned(dice.unit() * TAU)),
                        _ => self.ripples.push(at),
                    }
                }
                for at in shore(alike, 2.0, 70.0) {
                    put([Art::Reeds, Art::Rock, Art::Reeds][dice.pick(3)], Place::at(at + Vec2::Y * 3.0).scaled(0.7));
                }
            }
            Ground::Ice => {
                for at in within {
                    match dice.pick(4) {
                        0 => put(Art::Crack, Place::at(at).scaled(0.85).turned(dice.unit() * TAU)),
                        1 | 2 => put(Art::Ripple, Place::at(at).scaled(dice.between(0.7, 1.0)).turned(-0.8)),
                        _ => {}
                    }
                }
            }
            Ground::Leaves => {
                for at in shore(alike, -13.0, 17.0).chain(within) {
                    put(Art::LeafHeap, Place::at(at).scaled(0.85).turned(dice.unit() * TAU));
                }
            }
            Ground::Picnic => {
                for disc in alike {
                    // A blanket starts on an even check and is an odd number of them each way, so that stripes run
                    // along every hem.
                    let middle = Vec2::from_angle(-BLANKET_TILT).rotate(disc.centre) / CHECK;
                    let pairs = (disc.radius * 0.86 / CHECK - 0.5).round().clamp(1.0, 12.0);
                    let min = ((middle - pairs - 0.5) / 2.0).round() * 2.0;
                    self.blankets.push(Rect { min, max: min + 2.0 * pairs + 1.0 });
                    let fare = [(Art::Basket, -0.35, -0.2), (Art::Melon, 0.38, -0.3), (Art::Basket, 0.3, 0.5)];
                    for (art, across, down) in fare {
                        put(art, Place::at(disc.centre + vec2(across, down) * disc.radius));
                    }
                }
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, time: f32) {
        for lobe in &self.lobes {
            if lobe.is_bold { canvas.fill(lobe.fan, lobe.colour) } else { canvas.polygon(&lobe.fan, lobe.colour) }
        }
        for &at in &self.ripples {
            let swell = (time * 0.9 + at.x + at.y).sin();
            canvas.tinted(
                Art::Ripple,
                Place::at(at + Vec2::X * 2.5 * swell).scaled(0.8),
                WHITE.faded(0.6 + 0.2 * swell),
            );
        }
        canvas.within(Place::at(Vec2::ZERO).turned(BLANKET_TILT).scaled(CHECK), |canvas| self.draw_blankets(canvas));
        self.ornaments.iter().for_each(|ornament| ornament.draw(canvas));
    }

    fn draw_blankets(&self, canvas: &mut Canvas<'_>) {
        for (hem, colour) in [(0.3, hex(0xDE8672)), (0.0, hex(0xFFF6E3))] {
            self.blankets.iter().for_each(|blanket| canvas.fill(blanket.grown(hem).corners(), colour));
        }
        let stripes = |checks: f32| (0..checks as usize).step_by(2).map(|stripe| stripe as f32);
        for &Rect { min, max } in &self.blankets {
            let size = max - min;
            let down = stripes(size.x).map(|x| Rect::new(min.x + x, min.y, 1.0, size.y));
            let across = stripes(size.y).map(|y| Rect::new(min.x, min.y + y, size.x, 1.0));
            down.chain(across).for_each(|stripe| canvas.fill(stripe.corners(), hex(0xFAD5C2)));
        }
        for blanket in &self.blankets {
            for corner in stripes(blanket.width()).flat_map(|x| stripes(blanket.height()).map(move |y| vec2(x, y))) {
                canvas.rect(Rect { min: corner, max: corner + 1.0 }.moved(blanket.min), hex(0xF3B29F));
            }
        }
    }
}

impl Disc {
    /// Returns a fan that reaches to where the shape, grown by `reach`, ends, or else some way into a neighbour.
    fn fan(&self, alike: &[Self], reach: f32) -> [Vec2; RAYS + 3] {
        let mut fan = std::array::from_fn(|ray| {
            let direction = Vec2::from_angle((ray % RAYS) as f32 * TAU / RAYS as f32);
            let (mut inside, mut outside) = (0.0, self.radius + reach + BLEND);
            for _ in 0..12 {
                let middle = (inside + outside) / 2.0;
                *if beyond(alike, self.centre + direction * middle) < reach { &mut inside } else { &mut outside } =
                    middle;
            }
            self.centre + direction * inside
        });
        fan[0] = self.centre;
        fan
    }
}

/// Returns how far a point is outside the shape that the discs make together, which is negative inside it.
fn beyond(discs: &[Disc], at: Vec2) -> f32 {
    let blended = |a: f32, b: f32| a.min(b) - (BLEND - (a - b).abs()).max(0.0).powi(2) / (4.0 * BLEND);
    let wobble = WOBBLE * (at.x / 19.0 + at.y / 47.0).sin() * (at.y / 17.0 - at.x / 53.0).cos();
    discs.iter().map(|disc| disc.centre.distance(at) - disc.radius).fold(f32::MAX, blended) + wobble
}

/// Returns points about `spacing` apart round the shape, at `reach` from its edge.
fn shore(discs: &[Disc], reach: f32, spacing: f32) -> impl Iterator<Item = Vec2> {
    let round = move |disc: &Disc| {
        let (centre, radius) = (disc.centre, (disc.radius + reach).max(1.0));
        let count = (radius * TAU / spacing).ceil().min(120.0);
        (0..count as usize).map(move |index| centre + Vec2::from_angle(index as f32 * TAU / count + centre.y) * radius)
    };
    discs.iter().flat_map(round).filter(move |&at| beyond(discs, at) > reach - 7.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_edge_of_merged_discs_covers_them_and_stays_close() {
        let mut dice = Dice::new(1);
        for _ in 0..40 {
            let discs = [(); 3].map(|()| Disc {
                ground: Ground::Pond,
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
}
