//! Where the green and its controls go on a screen of any shape.

use super::grip::ROLL;
use crate::geometry::Rect;
use crate::pool::Table;
use crate::ui::{Layout, plate};
use glam::{DVec2, DVec3, Vec2, Vec3, vec2};

/// The width of the hedge round the cloth, in metres.
const HEDGE: f32 = 0.105;
const ROUND_BUTTON: Vec2 = vec2(52.0, 56.0);
/// The room that the row of panels takes, and that the wheel and the handle take when they stand upright.
const PANEL_ROW: f32 = 68.0;
const CONTROL_COLUMN: f32 = 118.0;
/// The least height in which every control fits in one column under the row of panels.
const ROOMY_HEIGHT: f32 = 440.0;

#[derive(Clone, Copy, Debug)]
pub struct PoolLayout {
    pub cloth: Rect,
    /// The table's scale, in layout units per metre.
    pub scale: f32,
    /// Whether the table lies on its side, as it does in landscape, with its head on the left.
    pub is_turned: bool,
    /// Whether there is no room under the controls for their names, which are then written across their lips.
    pub is_short: bool,
    /// The room for words about the green, which reaches past the hedge wherever nothing else is.
    pub words: Rect,
    pub pause: Rect,
    pub panels: [Rect; 2],
    pub spin: Rect,
    pub lasso: Rect,
    pub wheel: Rect,
    /// The handle at rest, and at a full pull. It has a place of its own, to be in reach wherever the ball lies.
    pub pull: [Vec2; 2],
}

impl PoolLayout {
    pub fn of(layout: &Layout, left_handed: bool) -> Self {
        let safe = layout.safe;
        let layout = match safe {
            _ if !layout.is_wide() => Self::tall(safe),
            _ if safe.height() < ROOMY_HEIGHT => Self::wide(safe),
            _ if safe.height() < 500.0 && Self::wide(safe).scale > Self::roomy(safe).scale => Self::wide(safe),
            _ => Self::roomy(safe),
        };
        if !left_handed {
            return layout;
        }
        let point = |point: Vec2| vec2(2.0 * safe.centre().x - point.x, point.y);
        let rect = |rect: Rect| Rect::around(point(rect.centre()), rect.size());
        // The panels are still read from the left.
        let [first, second] = layout.panels.map(rect);
        Self {
            cloth: rect(layout.cloth),
            words: rect(layout.words),
            pause: rect(layout.pause),
            panels: if first.min.x > second.min.x { [second, first] } else { [first, second] },
            spin: rect(layout.spin),
            lasso: rect(layout.lasso),
            wheel: rect(layout.wheel),
            pull: layout.pull.map(point),
            ..layout
        }
    }

    /// Lays out an upright screen, with the panels above the green and the controls below it.
    fn tall(safe: Rect) -> Self {
        let is_short = safe.height() < 720.0;
        let (cloth, scale) = fit(safe.inset([PANEL_ROW, 8.0, if is_short { 132.0 } else { 146.0 }, 8.0]), false);
        let (row, panels, pause) = panel_row(safe, safe.centre().x);
        let pull = cloth.max.y + HEDGE * scale + 32.0;
        let foot = pull + 61.0;
        Self {
            cloth,
            scale,
            is_turned: false,
            is_short,
            words: Rect::around(cloth.centre(), vec2(row.width() + 12.0, cloth.height() + 2.0 * HEDGE * scale)),
            pause,
            panels,
            spin: Rect::around(vec2(row.min.x + 28.0, foot), ROUND_BUTTON),
            lasso: Rect::around(vec2(row.max.x - 28.0, foot), ROUND_BUTTON),
            wheel: Rect::around(vec2(row.centre().x, foot), vec2(row.width() - 144.0, 48.0)),
            pull: [vec2(row.min.x + 64.0, pull), vec2(row.max.x - 34.0, pull)],
        }
    }

    /// Lays out a phone on its side, with panels and buttons under one thumb, and the wheel and handle under the other.
    fn wide(safe: Rect) -> Self {
        let column = (safe.width() * 0.165).clamp(112.0, 136.0);
        let (cloth, scale) = fit(safe.inset([8.0, CONTROL_COLUMN, 8.0, column + 8.0]), true);
        let (left, middle) = (cloth.min.x - HEDGE * scale - column - 4.0, safe.centre().y);
        let reach = (safe.height() / 2.0 - 12.0).min(170.0);
        let (wheel, pull) = upright_controls(cloth.max.x + HEDGE * scale, middle - reach, middle + reach);
        Self {
            cloth,
            scale,
            is_turned: true,
            is_short: false,
            words: above_and_below(cloth.grown(HEDGE * scale), safe.min.y + 6.0, safe.max.y - 6.0),
            pause: Rect::around(vec2(left + column / 2.0, middle - 116.0), plate::DISC),
            panels: [-76.0, -12.0].map(|y| Rect::new(left, middle + y, column, 52.0)),
            spin: Rect::around(vec2(left + column * 0.24, middle + 88.0), ROUND_BUTTON),
            lasso: Rect::around(vec2(left + column * 0.76, middle + 88.0), ROUND_BUTTON),
            wheel,
            pull,
        }
    }

    /// Lays out a tablet or a window, with the panels above the green and every control beside it.
    fn roomy(safe: Rect) -> Self {
        let (cloth, scale) = fit(safe.inset([PANEL_ROW, CONTROL_COLUMN + 14.0, 14.0, 10.0]), true);
        let (_, panels, pause) = panel_row(safe, cloth.centre().x);
        let (right, middle) = (cloth.max.x + HEDGE * scale + 4.0, cloth.centre().y);
        let buttons = (middle + 158.0).min(safe.max.y - 56.0);
        let (wheel, pull) = upright_controls(right, (middle - 200.0).max(safe.min.y + PANEL_ROW), buttons - 48.0);
        Self {
            cloth,
            scale,
            is_turned: true,
            is_short: false,
            words: above_and_below(cloth.grown(HEDGE * scale), safe.min.y + PANEL_ROW, safe.max.y - 6.0),
            pause,
            panels,
            spin: Rect::around(vec2(right + 29.0, buttons), ROUND_BUTTON),
            lasso: Rect::around(vec2(right + 91.0, buttons), ROUND_BUTTON),
            wheel,
            pull,
        }
    }

    /// Converts a direction on the table to one on screen. The table's y runs up the screen, or to the right, so that
    /// side spin is not mirrored.
    pub fn turned(&self, vector: DVec2) -> Vec2 {
        let Vec2 { x, y } = vector.as_vec2();
        if self.is_turned { vec2(y, x) } else { vec2(x, -y) }
    }

    /// Converts a direction on screen to one on the table.
    /// It can use [`PoolLayout::turned`], since each turn is its own reverse.
    pub fn unturned(&self, vector: Vec2) -> DVec2 {
        self.turned(vector.as_dvec2()).as_dvec2()
    }

    /// Converts a ball's spin to axes with x to the right, y up and z toward the eye.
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

    pub fn hedge(&self) -> f32 {
        HEDGE * self.scale
    }

    /// Returns the middle and the radius of a burrow's hole. It is a little smaller than the circle in which a ball
    /// drops, so that its rim fits in the hedge, and the two meet on the side that balls come from.
    pub fn burrow(&self, pocket: usize) -> (Vec2, f32) {
        let mouth = &Table::green().border.mouths[pocket];
        let inward = (mouth.target - mouth.pocket.centre).normalize_or_zero();
        let centre = mouth.pocket.centre + inward * mouth.pocket.radius * 0.16;
        (self.to_screen(centre), mouth.pocket.radius as f32 * 0.82 * self.scale)
    }

    /// Returns the direction on screen in which the wheel runs.
    pub fn wheel_axis(&self) -> Vec2 {
        if self.is_turned { Vec2::Y } else { Vec2::X }
    }

    /// Returns the direction on screen in which the handle is pulled.
    pub fn pull_axis(&self) -> Vec2 {
        (self.pull[1] - self.pull[0]).normalize_or_zero()
    }

    /// Returns the power, from 0 to 1, of a handle that is `pulled` this many layout units along its track. Each end
    /// is slack by a fingertip's roll, so that both no power and full power are easy to hit.
    pub fn power_at(&self, pulled: f32) -> f32 {
        ((pulled - ROLL) / (self.pull[0].distance(self.pull[1]) - 2.0 * ROLL)).clamp(0.0, 1.0)
    }

    /// Returns the point of the track at which the handle gives this power.
    pub fn handle_at(&self, power: f32) -> Vec2 {
        let slack = self.pull_axis() * ROLL;
        (self.pull[0] + slack).lerp(self.pull[1] - slack, power)
    }

    /// Returns the radius of the large ball on which spin is set. It leaves most of a small green in sight.
    pub fn spin_radius(&self) -> f32 {
        (self.scale * 0.23).clamp(46.0, 64.0)
    }
}

fn fit(room: Rect, is_turned: bool) -> (Rect, f32) {
    let size = Table::green().size().as_vec2();
    let size = if is_turned { vec2(size.y, size.x) } else { size };
    let scale = (room.size() / (size + 2.0 * HEDGE)).min_element().max(160.0);
    (Rect::around(room.centre(), size * scale), scale)
}

/// Returns the column over the green from `top` to `bottom`, less what the wheel's name may take at its side.
fn above_and_below(green: Rect, top: f32, bottom: f32) -> Rect {
    Rect::new(green.min.x + 8.0, top, green.width() - 16.0, bottom - top)
}

/// Returns the rectangles of the row along the top, its two panels and the pause button.
fn panel_row(safe: Rect, middle: f32) -> (Rect, [Rect; 2], Rect) {
    let row = Rect::around(vec2(middle, safe.min.y + 35.0), vec2((safe.width() - 28.0).min(420.0), 52.0));
    let width = (row.width() - 68.0) / 2.0;
    let panels = [0.0, width + 10.0].map(|x| Rect::new(row.min.x + x, row.min.y, width, row.height()));
    (row, panels, Rect::around(row.at(1.0, 0.5) - Vec2::X * 24.0, plate::DISC))
}

/// Returns the wheel's rectangle and the ends of the pull, in a column that starts at `left`.
fn upright_controls(left: f32, top: f32, bottom: f32) -> (Rect, [Vec2; 2]) {
    let wheel = Rect::around(vec2(left + 29.0, (top + bottom) / 2.0), vec2(48.0, (bottom - top) * 0.7));
    (wheel, [vec2(left + 88.0, top + 58.0), vec2(left + 88.0, bottom - 30.0)])
}
