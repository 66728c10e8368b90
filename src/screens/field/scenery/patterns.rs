//! Flat patterns for a scene's ground. Each is given the area to cover, in plot units.

use super::collage::{Collage, Piece};
use crate::dice::Dice;
use crate::geometry::Rect;
use crate::paint::{Colour, arc};
use crate::screens::backdrop::swell;
use glam::{Vec2, vec2};
use std::f32::consts::PI;

const LINE_POINTS: usize = 20;
const BLOTCH_POINTS: usize = 40;

/// Returns each row across `area`, as a function from x to a point on it.
pub fn rows(area: Rect, spacing: f32) -> impl Iterator<Item = impl Fn(f32) -> Vec2> {
    (0..=(area.height() / spacing) as usize).map(move |row| {
        let height = swell(area.min.y + spacing * (row as f32 + 0.4), 5.0, 520.0, row as f32 * 0.03);
        move |x| vec2(x, height(x))
    })
}

/// Returns the ends of so many equal pieces of the way from 0 to 1.
fn shares(pieces: usize) -> impl Iterator<Item = f32> {
    (0..=pieces).map(move |step| step as f32 / pieces as f32)
}

pub fn stripes(collage: &mut Collage, area: Rect, colours: &[Colour], width: f32, spacing: f32) {
    for (row, &colour) in rows(area, spacing).zip(colours.iter().cycle()) {
        collage.add(Piece::Line(shares(LINE_POINTS).map(|share| row(area.at(share, 0.0).x)).collect(), width), colour);
    }
}

/// Lays a few faint patches of colour, but none whose middle `is_hidden`.
pub fn blotches(
    collage: &mut Collage,
    area: Rect,
    colours: [Colour; 2],
    is_hidden: impl Fn(Vec2) -> bool,
    dice: &mut Dice,
) {
    for (index, (across, down)) in [(0.2, 0.14), (0.85, 0.4), (0.17, 0.74), (0.9, 0.88)].into_iter().enumerate() {
        let centre = area.at(across, down) + dice.direction() * 36.0;
        let edge = arc(centre, dice.within(vec2(84.0, 66.0), vec2(118.0, 96.0)), 0.0, 1.0, BLOTCH_POINTS);
        // What would lie under the hedges at each side is left out.
        let edge = edge.map(|point| point.with_x(area.grown(9.0).nearest(point).x));
        if !is_hidden(centre) {
            collage.add(Piece::Fan(edge.take(BLOTCH_POINTS).collect()), colours[index % 2]);
        }
    }
}

/// Lays square tiles as on a chessboard, whose light squares are the bare ground.
pub fn tiles(collage: &mut Collage, area: Rect, [grout, dark]: [Colour; 2], side: f32) {
    let cells = || courses(area, Vec2::splat(side), 0.0);
    for (.., tile) in cells().filter(|(column, row, _)| (column + row) % 2 == 1) {
        collage.add(Piece::Fan(tile.inside(area).corners().to_vec()), dark);
    }
    for (column, row, Rect { min: corner, .. }) in cells() {
        for (is_first, end) in [(column == 0, corner.with_x(area.max.x)), (row == 0, corner.with_y(area.max.y))] {
            if is_first {
                collage.add(Piece::Line(vec![corner, end], 2.4), grout);
            }
        }
        collage.add(Piece::Disc(corner, 3.2), grout);
    }
}

/// Lays worn stones in staggered courses.
pub fn flagstones(collage: &mut Collage, area: Rect, colours: &[Colour], size: Vec2, dice: &mut Dice) {
    for (.., stone) in courses(area, size, 0.5) {
        let worn = stone.inset([(); 4].map(|()| dice.between(1.8, 3.3)));
        collage.add(Piece::Slab(worn.inside(area), dice.between(6.0, 11.0)), colours[dice.pick(colours.len())]);
    }
}

/// Returns cells that cover `area`, with their columns and rows. Odd rows are set back by `stagger` of a cell.
fn courses(area: Rect, size: Vec2, stagger: f32) -> impl Iterator<Item = (usize, usize, Rect)> {
    let counts = (area.size() / size + Vec2::X * stagger).ceil().as_uvec2();
    (0..counts.y as usize).flat_map(move |row| {
        (0..counts.x as usize).map(move |column| {
            let min = area.min + size * vec2(column as f32 - stagger * (row % 2) as f32, row as f32);
            (column, row, Rect { min, max: min + size })
        })
    })
}

/// Fans beams of light out from the middle of the top edge.
pub fn rays(collage: &mut Collage, area: Rect, colour: Colour) {
    const RAYS: usize = 9;
    let (sun, reach) = (area.at(0.5, 0.0) + Vec2::Y * 50.0, area.size().length());
    for ray in 0..RAYS {
        let edges = [0.27, 0.73].map(|side| sun + Vec2::from_angle((ray as f32 + side) * PI / RAYS as f32) * reach);
        collage.add(Piece::Outline(vec![sun, edges[0], edges[1]]), colour);
    }
}

/// Lays an oval that keeps `inset` from the edges.
pub fn ring(collage: &mut Collage, area: Rect, colour: Colour, inset: f32, width: f32) {
    collage.add(Piece::Line(arc(area.centre(), area.size() / 2.0 - inset, 0.0, 1.0, 64).collect(), width), colour);
}

/// Lays the twin tracks of runners, which weave down the length of the field.
pub fn sledge_tracks(collage: &mut Collage, area: Rect, [snow, rut]: [Colour; 2]) {
    let is_wide = area.width() > area.height();
    for (lane, phase) in [(0.27, 0.0), (0.72, 0.6)] {
        let weave = swell(lane, 0.13, 0.62, phase);
        for (offset, width, colour) in [(0.0, 52.0, snow), (-0.03, 3.5, rut), (0.03, 3.5, rut)] {
            let points = shares(3 * LINE_POINTS).map(|along| {
                if is_wide { area.at(along, weave(along) + offset) } else { area.at(weave(along) + offset, along) }
            });
            collage.add(Piece::Line(points.collect(), width), colour);
        }
    }
}
