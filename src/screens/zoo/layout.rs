//! Where a pen's pieces go. Its buttons lie along the foot in portrait, and down the right in landscape.

use super::play::Room;
use crate::geometry::Rect;
use crate::ui::{Layout, plate};
use glam::{Vec2, vec2};

/// The ground that each animal should have, in the art's units, and the least and the greatest scale that they are
/// drawn at. The art is made for a scale of 0.8.
const GROUND_EACH: f32 = 80_000.0;
const SCALES: (f32, f32) = (0.38, 0.76);
/// How far an animal reaches to each side of its feet and above them, in the art's units.
const ANIMAL: Vec2 = vec2(100.0, 195.0);
const LARGEST_BUTTON: f32 = 66.0;
const GAP: f32 = 8.0;

pub struct PenLayout {
    pub screen: Rect,
    /// The middle of the line where the fence stands, and the scale of what is behind it.
    pub horizon: Vec2,
    pub scenery_scale: f32,
    /// The number of layout units to one of the art's, in which `room` is.
    pub scale: f32,
    pub room: Room,
    /// The pen's name, and the buttons to the pens before and after it.
    pub sign: Rect,
    pub neighbours: [Rect; 2],
    /// The first of the row of buttons, and the step from one to the next.
    first_button: Rect,
    pitch: Vec2,
}

impl PenLayout {
    /// Lays out a pen that holds `heads` animals and toys, and has a row of `buttons`.
    pub fn of(layout: &Layout, heads: usize, buttons: usize) -> Self {
        let (safe, screen, is_wide) = (layout.safe, layout.screen, layout.is_wide());
        let along = if is_wide { Vec2::Y } else { Vec2::X };
        let lip = plate::DISC.y - plate::DISC.x;
        let pitch = ((safe.size().dot(along) - GAP) / buttons as f32).min(LARGEST_BUTTON + lip + GAP);
        let size = vec2(0.0, lip) + (pitch - GAP - lip).max(plate::DISC.x);
        let edge = safe.grown(-size.x / 2.0 - 14.0);
        let middle = if is_wide { edge.at(1.0, 0.5) } else { edge.at(0.5, 1.0) };
        let first_button = Rect::around(middle - along * pitch * (buttons - 1) as f32 / 2.0, size);
        let dock = size.x + 22.0;
        let clear = safe.inset(if is_wide { [0.0, dock, 10.0, 0.0] } else { [0.0, 0.0, dock + 6.0, 0.0] });

        let sky = safe.height() * if is_wide { 0.45 } else { 0.35 };
        let horizon = vec2(screen.centre().x, safe.min.y + sky);
        let lawn = Rect { min: vec2(clear.min.x, horizon.y), ..clear };
        let scale = (lawn.size().element_product() / (GROUND_EACH * heads as f32)).sqrt().min(safe.height() / 620.0);
        let scale = scale.clamp(SCALES.0, SCALES.1);
        let reach = ANIMAL * scale;
        let floor = at_least_a_point(lawn.inset([reach.y * if is_wide { 0.42 } else { 0.72 }, reach.x, 6.0, reach.x]));
        let air = Rect::bounding(
            safe.inset([reach.y, reach.x * 0.4, 0.0, reach.x * 0.4]).corners().into_iter().chain(floor.corners()),
        );

        let back = layout.corner(0.0, 0.0);
        let left = back.max.x + GAP;
        let width = (clear.max.x - GAP - left).min(2.0 * (plate::DISC.x + GAP) + 132.0);
        let across = safe.centre().x.min(clear.max.x - GAP - width / 2.0).max(left + width / 2.0);
        let row = Rect::around(vec2(across, back.centre().y), vec2(width - plate::DISC.x, 0.0));
        Self {
            screen,
            horizon,
            scenery_scale: ((sky - 20.0) / 230.0).clamp(0.55, 1.12),
            scale,
            room: Room { floor: floor.scaled(1.0 / scale), air: air.scaled(1.0 / scale) },
            sign: Rect::around(row.centre(), vec2(row.width() - plate::DISC.x - 2.0 * GAP, 42.0)),
            neighbours: [row.min, row.max].map(|at| Rect::around(at, plate::DISC)),
            first_button,
            pitch: along * pitch,
        }
    }

    pub fn button(&self, index: usize) -> Rect {
        self.first_button.moved(self.pitch * index as f32)
    }

    /// Returns the edge of a button that is toward the pen, in the art's units.
    pub fn beside(&self, index: usize) -> Vec2 {
        let inward = if self.pitch.x > 0.0 { vec2(0.5, 0.0) } else { vec2(0.0, 0.5) };
        self.button(index).at(inward.x, inward.y) / self.scale
    }
}

fn at_least_a_point(rect: Rect) -> Rect {
    Rect::around(rect.centre(), rect.size().max(Vec2::ONE))
}
