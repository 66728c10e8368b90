//! The tree of a screen's controls. Touches, the arrow keys, `tap` and `state` all read it, and buttons are
//! drawn from it.

use super::{Control, Mark};
use crate::geometry::Rect;
use crate::input::ControlId;
use crate::language::{Language, Say};
use crate::paint::Canvas;
use glam::Vec2;
use std::ops::Range;

/// A screen's controls. The tree is built afresh for every frame in buffers that it keeps, so building it
/// allocates nothing.
#[derive(Clone, Debug)]
pub struct ControlTree {
    /// The controls, with each group before those that it holds.
    nodes: Vec<Node>,
    /// Every label, end to end.
    labels: String,
    language: Language,
}

#[derive(Clone, Debug)]
struct Node {
    control: Control,
    label: Range<usize>,
    group: Option<ControlId>,
}

impl Default for ControlTree {
    fn default() -> Self {
        Self { nodes: Vec::with_capacity(32), labels: String::with_capacity(2048), language: Language::ENGLISH }
    }
}

impl ControlTree {
    /// Empties it, for labels in this language.
    pub fn restart(&mut self, language: Language) {
        self.language = language;
        self.nodes.clear();
        self.labels.clear();
    }

    pub fn add(&mut self, control: Control, label: impl Say, group: Option<ControlId>) {
        let start = self.labels.len();
        // Writing to a `String` cannot fail.
        let _ = label.say(self.language, &mut self.labels);
        self.nodes.push(Node { control, label: start..self.labels.len(), group });
    }

    /// Returns every control in reading order, with its label and the id of the group that holds it.
    pub fn iter(&self) -> impl Iterator<Item = (&Control, &str, Option<ControlId>)> {
        self.nodes.iter().map(|node| (&node.control, &self.labels[node.label.clone()], node.group))
    }

    /// Returns the controls that can be pressed now.
    pub fn buttons(&self) -> impl Iterator<Item = &Control> {
        self.nodes.iter().map(|node| &node.control).filter(|control| control.can_be_pressed())
    }

    pub fn button(&self, id: ControlId) -> Option<&Control> {
        self.buttons().find(|button| button.id == id)
    }

    /// Returns the button that an arrow key leads to from `from`: the nearest that way, and the straighter the better.
    pub fn next_in_direction(&self, from: Rect, direction: Vec2) -> Option<&Control> {
        let offset = |button: &Control| button.rect.centre() - from.centre();
        let effort = |button: &Control| {
            let gap = (offset(button).abs() - (button.rect.size() + from.size()) / 2.0).max(Vec2::ZERO);
            let is_beside =
                offset(button).dot(direction) < (button.rect.size().max(from.size()) / 2.0).dot(direction.abs());
            let aside = 3.0 * gap.perp_dot(direction).abs() + 0.1 * offset(button).perp_dot(direction).abs();
            gap.dot(direction.abs()) + aside + if is_beside { 1000.0 } else { 0.0 }
        };
        self.buttons()
            .filter(|button| offset(button).dot(direction) > 8.0)
            .min_by(|a, b| effort(a).total_cmp(&effort(b)))
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, mark: impl Fn(&Control) -> Mark) {
        for (control, label, _) in self.iter() {
            control.draw(canvas, label, mark(control));
        }
    }
}
