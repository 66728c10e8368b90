//! What floats over a knot while it is held: its worth, or on a day of orders its count, and any strain's dial.

use super::order::Order;
use super::pops::draw_points;
use super::signs;
use crate::content::Goal;
use crate::lasso::{Knot, Round};
use crate::paint::{Art, Canvas, Place};
use glam::Vec2;

/// The width that the points take, and the width that a strain's dial adds, in points.
const POINTS_WIDTH: f32 = 80.0;
const DIAL_WIDTH: f32 = 52.0;

pub struct Label {
    points: u32,
    order: Option<Order>,
    strain: Option<f32>,
}

impl Label {
    pub fn of(knot: &Knot, round: &Round) -> Self {
        let order = matches!(round.level().goal(), Some(Goal::Orders(_))).then(|| Order {
            species: knot.species,
            held: round.counted_in(knot),
            wanted: round.open_line(knot.species).map_or(0, |(_, line)| line.count),
        });
        Self { points: knot.points(), order, strain: round.strain_on(knot) }
    }

    /// Returns half its size.
    pub fn reach(&self) -> Vec2 {
        let size = self.order.map_or(Vec2::X * POINTS_WIDTH, Order::tag_size);
        (size + self.strain.map_or(Vec2::ZERO, |_| Vec2::new(DIAL_WIDTH, 20.0))) / 2.0
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, place: Place) {
        canvas.within(place, |canvas| {
            let beside = Place::at(Vec2::X * self.strain.map_or(0.0, |_| DIAL_WIDTH / 2.0));
            match self.order {
                Some(order) => canvas.within(beside, |canvas| order.draw_tag(canvas)),
                None => draw_points(canvas, beside.scaled(0.85), self.points),
            }
            if self.strain.is_some() {
                let dial = Place::at(Vec2::X * (DIAL_WIDTH / 2.0 - self.reach().x));
                signs::draw_badge(canvas, Art::Fray, dial.scaled(1.15), self.strain);
            }
        });
    }
}
