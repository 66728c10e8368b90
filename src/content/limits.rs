//! The limits of the field, which levels are checked against and rounds keep to.

use crate::geometry::Rect;
use glam::Vec2;

/// The most animals that are out at once.
pub const MAX_ANIMALS: usize = 24;
/// The most ordinary species that are out at once.
pub const MAX_KINDS: usize = 4;
/// The highest score that a level may ask for.
pub const MAX_POINTS: usize = 999_999;

/// The field's bounds. They are the same on every device, so that every player plays the same game.
pub const FIELD: Rect = Rect::new(0.0, 0.0, 900.0, 1600.0);
/// Where animals' centres stay, in field units.
pub const ROAM: Rect = Rect::new(95.0, 100.0, 710.0, 1400.0);
/// The middle of the pond that a field has unless its level says not, and how far from it animals' centres keep.
pub const CORNER_POND: Vec2 = Vec2::new(810.0, 95.0);
pub const CORNER_POND_REACH: f32 = 265.0;
/// Animals' centres keep this far from the edge of a level's own water and hedges.
pub const BANK: f32 = 55.0;
