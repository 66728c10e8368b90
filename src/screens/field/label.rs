//! What floats over a knot while it is held: its worth, or on a day of orders its count, and any strain's dial.

use super::board::Board;
use super::order::Order;
use super::pops::{draw_points, points_bounds};
use super::signs;
use crate::content::Goal;
use crate::geometry::Rect;
use crate::lasso::{Knot, Round};
use crate::paint::{Art, Canvas, Place, TextSettings};
use glam::Vec2;

/// The scales of the points and of a strain's dial, and where that dial is. The rest then starts at the origin.
const POINTS_SCALE: f32 = 0.85;
const DIAL_SCALE: f32 = 1.15;
const DIAL_AT: Vec2 = Vec2::new(-27.0, 0.0);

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

    /// Returns the box round its points or its count, as they are drawn about the origin.
    fn figure(&self, text_settings: TextSettings) -> Rect {
        self.order.map_or_else(|| points_bounds(self.points, text_settings).scaled(POINTS_SCALE), Order::tag_bounds)
    }

    pub fn bounds(&self, board: &Board<'_, '_>) -> Rect {
        let figure = self.figure(board.text_settings());
        let dial = self.strain.map(|_| Rect::around(DIAL_AT, Vec2::splat(2.0 * DIAL_SCALE * signs::BADGE_RADIUS)));
        dial.into_iter().fold(figure.moved(Vec2::NEG_X * figure.min.x), Rect::joined)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let place = Place::at(Vec2::NEG_X * self.figure(canvas.text_settings).min.x);
        match self.order {
            Some(order) => canvas.within(place, |canvas| order.draw_tag(canvas)),
            None => draw_points(canvas, place.scaled(POINTS_SCALE), self.points),
        }
        if self.strain.is_some() {
            signs::draw_badge(canvas, Art::Fray, Place::at(DIAL_AT).scaled(DIAL_SCALE), self.strain);
        }
    }
}
