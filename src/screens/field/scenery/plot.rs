//! The field in *plot units*: points on a phone, about the middle of the field.

use crate::geometry::Rect;
use crate::lasso::FIELD;
use crate::screens::field::view::PHONE_SCALE;
use glam::Vec2;

/// A distance that is off any screen, in plot units.
pub const FAR: f32 = 4000.0;

/// The field, one way up or the other.
#[derive(Clone, Copy)]
pub struct Plot {
    pub is_turned: bool,
}

impl Plot {
    pub fn field(self) -> Rect {
        Rect::around(Vec2::ZERO, self.spot(FIELD.max).abs() * 2.0)
    }

    /// Converts a point from field units to plot units.
    pub fn spot(self, point: Vec2) -> Vec2 {
        let offset = (point - FIELD.centre()) * PHONE_SCALE;
        if self.is_turned { -offset.perp() } else { offset }
    }

    /// Returns the way out through the edge of the field that is nearest to a point, and how far off that edge is.
    pub fn way_out(self, at: Vec2) -> (Vec2, f32) {
        let room = self.field().max - at.abs();
        if room.x < room.y { (Vec2::X * at.x.signum(), room.x) } else { (Vec2::Y * at.y.signum(), room.y) }
    }
}
