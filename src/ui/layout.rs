//! The screen in layout units. A unit is a point on a phone, and somewhat more on a tablet or a monitor.

use crate::geometry::Rect;
use crate::input::Viewport;
use glam::Vec2;

/// The short and long sides that every screen is laid out to fit in. A smaller window is shrunk.
const SMALLEST: Vec2 = Vec2::new(320.0, 560.0);
/// The short and long sides past which everything is enlarged instead of being spread out.
const LARGEST: Vec2 = Vec2::new(440.0, 860.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The number of points per layout unit.
    pub zoom: f32,
    pub screen: Rect,
    /// The part of the screen that no notch or system bar covers.
    pub safe: Rect,
}

impl Layout {
    pub fn of(viewport: &Viewport) -> Self {
        let screen = Rect { min: Vec2::ZERO, max: viewport.size };
        let safe = screen.inset(viewport.insets);
        let sides = Vec2::new(safe.size().min_element(), safe.size().max_element()).max(Vec2::ONE);
        let zoom = (sides / LARGEST).min_element().max(1.0).min((sides / SMALLEST).min_element());
        // The floor bounds how much scenery a sliver of a window can ask for.
        let zoom = zoom.max(viewport.size.max_element() / 4000.0);
        Self { zoom, screen: screen.scaled(1.0 / zoom), safe: safe.scaled(1.0 / zoom) }
    }

    pub fn is_wide(&self) -> bool {
        self.safe.width() > self.safe.height()
    }

    /// Returns a round button's place in a corner of the safe area. `across` and `down` are 0 or 1.
    pub fn corner(&self, across: f32, down: f32) -> Rect {
        Rect::around(self.safe.grown(-40.0).at(across, down), super::plate::DISC)
    }
}
