//! A straight row of bushes.

use super::BUSH_RADIUS;
use crate::dice::Dice;
use crate::paint::{Canvas, Place, Sprite};
use glam::Vec2;
use serde::Deserialize;

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hedgerow {
    pub bushes: [Sprite; 2],
    pub flowers: Option<[Sprite; 2]>,
}

impl Hedgerow {
    /// Draws bushes whose middles lie along a line, but none where there is a gap.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        [from, to]: [Vec2; 2],
        radius: f32,
        seed: u64,
        is_gap: impl Fn(Vec2) -> bool,
    ) {
        let count = (from.distance(to) / (radius * 1.3)).ceil().max(1.0);
        let along = (0..=count as usize).map(|index| from.lerp(to, index as f32 / count)).filter(|&at| !is_gap(at));
        let mut dice = Dice::new(seed);
        let mut rolls = move || dice.within(Vec2::NEG_ONE, Vec2::ONE);
        for at in along.clone() {
            let (shape, bush) = (rolls(), self.bushes[usize::from(rolls().x > 0.3)]);
            let place = Place::at(at + rolls() * 2.5).scaled(radius / BUSH_RADIUS * (1.0 + 0.08 * shape.x));
            canvas.sprite(bush, place.turned(0.4 * shape.y));
        }
        let Some(flowers) = self.flowers else { return };
        for at in along {
            let (luck, place) = (rolls(), Place::at(at + rolls() * radius * 0.5));
            if luck.x > -0.4 {
                canvas.sprite(flowers[usize::from(luck.y > 0.0)], place);
            }
        }
    }
}
