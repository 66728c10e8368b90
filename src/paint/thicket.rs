//! Deep hedge. Its bushes overlap three deep, so they are drawn once into a tile, which then covers any area in one layer.

use super::{Canvas, Colour, Sprite};
use crate::dice::Dice;
use crate::geometry::Rect;
use glam::{IVec2, Vec2, vec2};

/// The distance from one bush to the next, across and down, in the bush's own units.
const PITCH: Vec2 = vec2(38.0, 32.0);
/// How many bushes there are each way before the pattern repeats.
const BUSHES: i32 = 3;
pub(super) const TILE: Rect = Rect::new(0.0, 0.0, PITCH.x * BUSHES as f32, PITCH.y * BUSHES as f32);

/// Returns the place and scale of each bush that shows in the tile, from back to front.
pub(super) fn bushes() -> impl Iterator<Item = (Vec2, f32)> {
    let cells = (-1..=BUSHES).flat_map(|row| (-1..=BUSHES).map(move |column| IVec2::new(column, row)));
    cells.map(|cell| {
        let mut dice = Dice::new(cell.rem_euclid(IVec2::splat(BUSHES)).dot(IVec2::new(1, BUSHES)) as u64);
        ((cell.as_vec2() + 0.5) * PITCH + dice.within(Vec2::NEG_ONE, Vec2::ONE) * 4.5, dice.between(0.86, 1.0))
    })
}

impl Canvas<'_> {
    /// Fills `area` with a thicket of a bush, which must be marked `data-thicket` in its sheet.
    pub fn thicket(&mut self, bush: Sprite, area: Rect, tint: Colour) {
        if !area.min.cmplt(area.max).all() {
            return;
        }
        let (tile, size) = (self.region(bush.thicket()), TILE.size());
        let (first, last) = ((area.min / size).floor().as_ivec2(), (area.max / size).floor().as_ivec2());
        for cell in (first.y..=last.y).flat_map(|row| (first.x..=last.x).map(move |column| IVec2::new(column, row))) {
            let [min, max] = [cell, cell + 1].map(|corner| corner.as_vec2() * size);
            self.fan(tile.moved(min), &Rect { min, max }.inside(area).corners(), tint);
        }
    }
}
