//! Where the field and the HUD go on a screen of any shape.

use crate::geometry::Rect;
use crate::lasso::FIELD;
use crate::paint::Place;
use crate::ui::Layout;
use glam::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, PI};
use std::ops::Range;

/// Layout units per field unit on a 390 x 844 phone, which the art's sizes are given for.
pub const PHONE_SCALE: f32 = 0.4;
/// The width of hedge between the field and the safe area's edge, which keeps loops out of the system's edge gestures.
const MARGIN: f32 = 15.0;
pub const HUD_ROW: f32 = 72.0;
const HUD_COLUMN: f32 = 128.0;
/// The least and the greatest height of the two rows that a day with goals has above the field.
pub const GOAL_ROWS: Range<f32> = 84.0..104.0;
/// The height that the HUD of a day with goals would like as a column.
const GOAL_COLUMN: f32 = 340.0;
/// The room that is kept above those rows, and between them and the field.
const ABOVE_ROWS: f32 = 3.0;
const BELOW_ROWS: f32 = 6.0;

/// How far across the field the gate stands, unless the day's ground is in its way.
pub const GATE_ACROSS: f32 = 0.52;
/// The box round the gate's towers and arch, about the middle of its threshold, in points on a phone.
pub const GATE: Rect = Rect::new(-68.0, -100.0, 136.0, 100.0);
/// The least and the greatest depth of the grass between the field and its fence, in points on a phone.
const VERGE: Range<f32> = 10.0..44.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HudPlace {
    Row(Rect),
    TwoRows(Rect),
    Column(Rect),
    /// A row at each end, for two players. It holds the rows' middles and their width.
    Ends([Vec2; 2], f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The field's rectangle on screen, in layout units.
    pub field: Rect,
    pub hud: HudPlace,
    /// The field's scale, in layout units per field unit.
    pub scale: f32,
    /// Whether the field lies on its side, as it does in landscape, with its top on the left.
    pub is_turned: bool,
    /// How far across the field the gate stands, from 0 to 1.
    pub gate_across: f32,
    /// How far down the screen the fence and the gate can be seen.
    floor: f32,
}

impl View {
    /// Returns the view for one player. The HUD goes above the field or beside it, whichever leaves the field larger.
    pub fn of(layout: &Layout, left_handed: bool) -> Self {
        let (safe, is_turned) = (layout.safe, layout.is_wide());
        let size = field_size(is_turned);
        let fit = |room: Rect| scale_to_fit(size, room.size());

        let below_row = safe.inset([HUD_ROW + 6.0, MARGIN, MARGIN, MARGIN]);
        // Beside the field, the HUD keeps away from the drawing hand.
        let (right, left) = if left_handed { (HUD_COLUMN, MARGIN) } else { (MARGIN, HUD_COLUMN) };
        let beside_column = safe.inset([MARGIN, right, MARGIN, left]);
        let has_row = !is_turned || fit(below_row) >= fit(beside_column);
        let room = if has_row { below_row } else { beside_column };
        let field = Rect::around(room.centre(), size * fit(room));

        let hud = if has_row {
            let top = safe.min.y + ((field.min.y - safe.min.y - HUD_ROW) * 0.35).max(4.0);
            let width = row_width(safe.width());
            HudPlace::Row(Rect::new(safe.centre().x - width / 2.0, top, width, HUD_ROW - 4.0))
        } else {
            let left = if left_handed { field.max.x + 6.0 } else { field.min.x - HUD_COLUMN + 6.0 };
            HudPlace::Column(Rect::new(left, field.min.y, HUD_COLUMN - 12.0, field.height()))
        };
        Self { field, hud, scale: fit(room), is_turned, gate_across: GATE_ACROSS, floor: layout.screen.max.y }
    }

    /// Returns the view with more HUD, for a day's goals. The field gives way only on a short screen.
    #[must_use]
    pub fn with_goals(self, layout: &Layout) -> Self {
        let (row, top) = match self.hud {
            HudPlace::Row(row) => (row, layout.safe.min.y + ABOVE_ROWS),
            HudPlace::Column(column) => {
                let height = GOAL_COLUMN.min(layout.safe.height() - 2.0 * BELOW_ROWS).max(column.height());
                return Self {
                    hud: HudPlace::Column(Rect::around(column.centre(), column.size().with_y(height))),
                    ..self
                };
            }
            HudPlace::TwoRows(_) | HudPlace::Ends(..) => return self,
        };
        let lacking = (top + GOAL_ROWS.start + BELOW_ROWS - self.field.min.y).max(0.0);
        let lowered = lacking.min(layout.safe.max.y - MARGIN - self.field.max.y).max(0.0);
        let shrink = (1.0 - (lacking - lowered) / self.field.height()).max(0.01);
        let side = self.field.width() * (1.0 - shrink) / 2.0;
        let field = self.field.moved(Vec2::Y * lowered).inset([self.field.height() * (1.0 - shrink), side, 0.0, side]);
        let height = (field.min.y - BELOW_ROWS - top).clamp(GOAL_ROWS.start, GOAL_ROWS.end);
        let rows = Rect::new(row.min.x, row.min.y.min(field.min.y - BELOW_ROWS - height), row.width(), height);
        Self { field, hud: HudPlace::TwoRows(rows), scale: self.scale * shrink, ..self }
    }

    /// Returns the view for two players, who sit face to face at the field's ends.
    pub fn for_two(layout: &Layout) -> Self {
        let (safe, is_turned) = (layout.safe, layout.is_wide());
        let (size, along) = (field_size(is_turned), if is_turned { Vec2::X } else { Vec2::Y });
        let room = safe.size() - 2.0 * (along * (HUD_ROW + 6.0) + (Vec2::ONE - along) * MARGIN);
        let scale = scale_to_fit(size, room);
        let out = along * (safe.size().dot(along) / 2.0 - HUD_ROW / 2.0 - 2.0);
        let hud = HudPlace::Ends([safe.centre() + out, safe.centre() - out], row_width(safe.size().min_element()));
        let floor = if is_turned { layout.screen.max.y } else { safe.max.y - HUD_ROW + 10.0 };
        Self {
            field: Rect::around(safe.centre(), size * scale),
            hud,
            scale,
            is_turned,
            gate_across: GATE_ACROSS,
            floor,
        }
    }

    /// Returns the angle that turns words to face a player.
    pub fn facing(self, side: usize) -> f32 {
        match self.hud {
            HudPlace::Ends(..) => side as f32 * PI - if self.is_turned { FRAC_PI_2 } else { 0.0 },
            HudPlace::Row(_) | HudPlace::TwoRows(_) | HudPlace::Column(_) => 0.0,
        }
    }

    /// Returns the point that is `rise` above a point on screen as a player sees it, or the nearest to that on the field.
    pub fn above(self, point: Vec2, rise: f32, side: usize) -> Vec2 {
        self.field.nearest(point - Vec2::from_angle(self.facing(side)).perp() * rise)
    }

    pub fn to_screen(self, point: Vec2) -> Vec2 {
        self.field.centre() + self.turned(point - FIELD.centre()) * self.scale
    }

    pub fn to_field(self, point: Vec2) -> Vec2 {
        let offset = (point - self.field.centre()) / self.scale;
        FIELD.centre() + if self.is_turned { offset.perp() } else { offset }
    }

    /// Converts a direction in the field to the way that it runs on screen.
    pub fn turned(self, direction: Vec2) -> Vec2 {
        if self.is_turned { -direction.perp() } else { direction }
    }

    /// Returns how large things on the field are, against their size on a phone.
    pub fn size(self) -> f32 {
        self.scale / PHONE_SCALE
    }

    /// Returns the depth of the grass between the foot of the field and its fence, in points on a phone.
    pub fn verge(self) -> f32 {
        ((self.floor - self.field.max.y) / self.size() - 22.0).clamp(VERGE.start, VERGE.end)
    }

    /// Returns where on screen the middle of the gate's threshold is.
    pub fn gate(self) -> Vec2 {
        self.field.at(self.gate_across, 1.0) + Vec2::Y * (self.verge() + 7.0) * self.size()
    }

    /// Returns the gate's scale. It is a little smaller where a narrow verge stands it further into the field.
    fn gate_size(self) -> f32 {
        self.size() * (0.9 + 0.1 * (self.verge() - VERGE.start) / (VERGE.end - VERGE.start))
    }

    pub fn gate_place(self) -> Place {
        Place::at(self.gate()).scaled(self.gate_size())
    }

    pub fn gate_box(self) -> Rect {
        GATE.scaled(self.gate_size()).moved(self.gate())
    }
}

/// Returns the field's size across and down the screen, in field units.
fn field_size(is_turned: bool) -> Vec2 {
    if is_turned { vec2(FIELD.height(), FIELD.width()) } else { FIELD.size() }
}

/// Returns the scale at which a field fills its room. It stays above 0 on a screen that leaves none.
fn scale_to_fit(size: Vec2, room: Vec2) -> f32 {
    (room / size).min_element().max(0.01)
}

/// Returns the width of a row of the HUD along a side of the safe area that has this length.
fn row_width(side: f32) -> f32 {
    (side - 28.0).min(460.0)
}
