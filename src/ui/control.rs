//! One thing on a screen that can be pressed or read: its id, its role, its place and its look.

use super::{Face, Mark};
use crate::geometry::Rect;
use crate::input::ControlId;
use crate::paint::{Art, Canvas, Place, colour};
use glam::{Vec2, vec2};
use serde::Serialize;

/// The height of the box round a heading or a line of text, in layout units.
const LINE_HEIGHT: f32 = 40.0;

/// What a control is, as a screen reader would announce it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "role", rename_all = "lowercase")]
pub enum Role {
    Button,
    Switch {
        on: bool,
    },
    Tab {
        selected: bool,
    },
    /// Something that is dragged, and that the screen follows by its own touches.
    Slider,
    /// A line of the results, which has a tick if it was met.
    Goal {
        met: bool,
    },
    Heading,
    Text,
    /// Something that holds other controls.
    Group,
}

#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub id: ControlId,
    pub role: Role,
    pub rect: Rect,
    pub face: Face,
    /// The figure that goes with its label, such as a score.
    pub value: Option<u32>,
    /// Whether it is there to be seen, but cannot be used now.
    pub is_disabled: bool,
    /// Whether Enter presses it when the arrow keys have chosen no other.
    pub is_default: bool,
    /// Whether a finger that slides on it goes to the screen at once, because a press by mistake would be costly.
    pub needs_steady_tap: bool,
    /// Whether it leads to a game that was left unfinished, and wears a mark that says so.
    pub is_unfinished: bool,
    /// Whether it leads to a gift that is still wrapped, and wears a parcel that says so.
    pub has_parcel: bool,
}

impl Control {
    /// Makes a control that the screen draws for itself.
    pub fn new(id: ControlId, role: Role, rect: Rect) -> Self {
        Self {
            id,
            role,
            rect,
            face: Face::Bare,
            value: None,
            is_disabled: false,
            is_default: false,
            needs_steady_tap: false,
            is_unfinished: false,
            has_parcel: false,
        }
    }

    /// Makes a button. A gold one is the screen's default.
    pub fn button(id: ControlId, rect: Rect, face: Face) -> Self {
        Self { face, is_default: matches!(face, Face::Gold(_)), ..Self::new(id, Role::Button, rect) }
    }

    pub fn switch(id: ControlId, rect: Rect, on: bool, badge: Art) -> Self {
        Self { face: Face::Switch { on, badge }, ..Self::new(id, Role::Switch { on }, rect) }
    }

    pub fn heading(centre: Vec2, width: f32) -> Self {
        Self { role: Role::Heading, ..Self::text("heading", centre, width) }
    }

    pub fn text(id: ControlId, centre: Vec2, width: f32) -> Self {
        Self::new(id, Role::Text, Rect::around(centre, vec2(width, LINE_HEIGHT)))
    }

    /// Makes a control for a number that is on screen. Its label says what the number counts.
    pub fn figure(id: ControlId, rect: Rect, value: u32) -> Self {
        Self { value: Some(value), ..Self::new(id, Role::Text, rect) }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, label: &str, mark: Mark) {
        self.face.draw(canvas, self.rect, label, mark);
        if self.is_unfinished {
            let badge =
                self.rect.at(1.0, 0.0) + vec2(if self.rect.width() > self.rect.height() { -18.0 } else { -4.0 }, 0.0);
            canvas.disc(badge, 13.0, colour::INK);
            canvas.disc(badge, 11.0, colour::PAPER);
            canvas.tinted(Art::IconPause, Place::at(badge).scaled(0.6), colour::INK);
        }
        if self.has_parcel {
            canvas.sprite(Art::Parcel, Place::at(self.rect.at(1.0, 0.0) + vec2(-4.0, 3.0)).scaled(0.62).turned(0.2));
        }
    }

    pub fn can_be_pressed(&self) -> bool {
        !self.is_disabled && matches!(self.role, Role::Button | Role::Switch { .. } | Role::Tab { .. })
    }
}
