//! Where the green and its controls go on a screen of any shape.

use crate::geometry::Rect;
use crate::pool::Table;
use crate::ui::{Layout, plate};
use glam::{DVec2, DVec3, Vec2, Vec3, vec2};

/// The hedge round the cloth.
pub const HEDGE: f32 = 30.0;
const ROUND_BUTTON: Vec2 = vec2(54.0, 58.0);

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub cloth: Rect,
    /// Layout units a metre.
    pub scale: f32,
    /// In landscape the table's head is on the left.
    pub is_turned: bool,
    pub pause: Rect,
    pub panels: [Rect; 2],
    pub spin: Rect,
    pub lasso: Rect,
    pub wheel: Rect,
    /// The handle at rest, and at a full pull. It has a place of its own, so that it is in reach
    /// wherever the ball lies, and so that no drag on the table can shoot.
    pub pull: [Vec2; 2],
}

impl Plan {
    pub fn of(layout: &Layout, left_handed: bool) -> Self {
        let plan = if layout.is_wide() { Self::wide(layout.safe) } else { Self::tall(layout.safe) };
        if !left_handed {
            return plan;
        }
        let point = |point: Vec2| vec2(2.0 * layout.safe.centre().x - point.x, point.y);
        let rect = |rect: Rect| Rect::around(point(rect.centre()), rect.size());
        Self {
            cloth: rect(plan.cloth),
            pause: rect(plan.pause),
            panels: plan.panels.map(rect),
            spin: rect(plan.spin),
            lasso: rect(plan.lasso),
            wheel: rect(plan.wheel),
            pull: plan.pull.map(point),
            ..plan
        }
    }

    fn tall(safe: Rect) -> Self {
        let (cloth, scale) = fit(safe.inset([68.0, 2.0, 128.0, 2.0]), Table::green().size().as_vec2());
        let row = Rect::around(vec2(safe.centre().x, safe.min.y + 36.0), vec2((safe.width() - 28.0).min(420.0), 52.0));
        let panel = (row.width() - 68.0) / 2.0;
        let (pull, foot) = (cloth.max.y + HEDGE + 33.0, cloth.max.y + HEDGE + 95.0);
        Self {
            cloth,
            scale,
            is_turned: false,
            pause: Rect::around(row.at(1.0, 0.5) - Vec2::X * 24.0, plate::DISC),
            panels: [0.0, panel + 10.0].map(|x| Rect::new(row.min.x + x, row.min.y, panel, row.height())),
            spin: Rect::around(vec2(row.min.x + 29.0, foot), ROUND_BUTTON),
            lasso: Rect::around(vec2(row.max.x - 29.0, foot), ROUND_BUTTON),
            wheel: Rect::around(vec2(row.centre().x, foot), vec2(row.width() - 148.0, 48.0)),
            pull: [vec2(row.min.x + 74.0, pull), vec2(row.max.x - 44.0, pull)],
        }
    }

    fn wide(safe: Rect) -> Self {
        let size = Table::green().size().as_vec2();
        let (cloth, scale) = fit(safe.inset([0.0, 124.0, 0.0, 130.0]), vec2(size.y, size.x));
        let (left, right, middle) = (cloth.min.x - HEDGE - 124.0, cloth.max.x + HEDGE, safe.centre().y);
        let reach = (safe.height() / 2.0 - 16.0).min(165.0);
        Self {
            cloth,
            scale,
            is_turned: true,
            pause: Rect::around(vec2(left + 60.0, middle - 108.0), plate::DISC),
            panels: [-68.0, -4.0].map(|y| Rect::new(left, middle + y, 120.0, 52.0)),
            spin: Rect::around(vec2(left + 28.0, middle + 96.0), ROUND_BUTTON),
            lasso: Rect::around(vec2(left + 92.0, middle + 96.0), ROUND_BUTTON),
            wheel: Rect::around(vec2(right + 28.0, middle), vec2(48.0, reach * 1.5)),
            pull: [vec2(right + 90.0, middle - reach + 62.0), vec2(right + 90.0, middle + reach - 28.0)],
        }
    }

    /// The table's y runs up the screen, or to the right, so that side spin is not mirrored.
    pub fn turned(&self, vector: DVec2) -> Vec2 {
        let Vec2 { x, y } = vector.as_vec2();
        if self.is_turned { vec2(y, x) } else { vec2(x, -y) }
    }

    /// The reverse of [`Plan::turned`], as it happens that each turn is its own reverse.
    pub fn unturned(&self, vector: Vec2) -> DVec2 {
        self.turned(vector.as_dvec2()).as_dvec2()
    }

    /// A ball's spin about x to the right, y up and z toward the eye.
    pub fn spin_as_seen(&self, spin: DVec3) -> Vec3 {
        (self.turned(spin.truncate()) * vec2(1.0, -1.0)).extend(spin.z as f32)
    }

    pub fn to_screen(self, point: DVec2) -> Vec2 {
        self.cloth.centre() + self.turned(point - Table::green().size() / 2.0) * self.scale
    }

    pub fn to_table(self, point: Vec2) -> DVec2 {
        Table::green().size() / 2.0 + self.unturned((point - self.cloth.centre()) / self.scale)
    }

    pub fn ball_radius(&self) -> f32 {
        Table::green().ball.radius as f32 * self.scale
    }

    /// The way that the wheel runs.
    pub fn wheel_axis(&self) -> Vec2 {
        if self.is_turned { Vec2::Y } else { Vec2::X }
    }

    /// The middle and the radius of the large ball on which spin is set.
    pub fn spin_ball(&self) -> (Vec2, f32) {
        (self.cloth.centre(), (self.cloth.size().min_element() * 0.42).min(96.0))
    }
}

fn fit(room: Rect, size: Vec2) -> (Rect, f32) {
    let scale = (room.grown(-HEDGE).size() / size).min_element().max(20.0);
    (Rect::around(room.centre(), size * scale), scale)
}
