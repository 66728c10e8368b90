//! A change of screen: a lasso cinches shut on the old one, and opens on the new.

use super::stack::ScreenStack;
use crate::anim::ease;
use crate::input::{ControlId, STEP_SECONDS};
use crate::paint::{Art, Canvas, Place, Ribbon, arc, colour};
use crate::screens::DrawContext;
use crate::ui::{Control, ControlTree, Mark};
use glam::Vec2;

const CLOSING_STEPS: u32 = 22;
const OPENING_STEPS: u32 = 26;

pub struct Iris {
    /// The screens that were left. With `None`, the old screen is still on the stack, just under the new one.
    left: Option<ScreenStack>,
    /// The old screen's controls, and what was being done to each, at the moment that it was left.
    tree: ControlTree,
    marks: Vec<(ControlId, Mark)>,
    steps: u32,
}

impl Iris {
    pub fn new(left: Option<ScreenStack>, tree: ControlTree, marks: Vec<(ControlId, Mark)>) -> Self {
        Self { left, tree, marks, steps: 0 }
    }

    /// Advances the iris by one step. Returns `None` once it is wide open.
    pub fn stepped(self) -> Option<Self> {
        Some(Self { steps: self.steps + 1, ..self }).filter(|iris| iris.steps < CLOSING_STEPS + OPENING_STEPS)
    }

    /// Whether it is still the old screen that shows.
    pub fn is_closing(&self) -> bool {
        self.steps < CLOSING_STEPS
    }

    pub fn draw_leaving(&self, canvas: &mut Canvas<'_>, stack: &ScreenStack, cx: &DrawContext<'_>) {
        match &self.left {
            Some(left) => left.draw(left.depth(), canvas, cx),
            None => stack.draw(stack.depth().saturating_sub(1), canvas, cx),
        }
        let mark = |control: &Control| self.marks.iter().find(|(id, _)| *id == control.id).map(|&(_, mark)| mark);
        self.tree.draw(canvas, |control| mark(control).unwrap_or_default());
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        const SIDES: usize = 48;
        let (screen, past_shut) =
            (cx.layout.screen, self.steps as f32 + cx.ahead / STEP_SECONDS - CLOSING_STEPS as f32);
        let open = ease::smooth(past_shut.abs() / if self.is_closing() { CLOSING_STEPS } else { OPENING_STEPS } as f32);
        if cx.is_calm() {
            return canvas.wash(colour::DUSK.faded(1.0 - open));
        }
        let (centre, widest) = (screen.centre(), screen.size().length() / 2.0 + 20.0);
        let ring = |radius: f32| arc(centre, Vec2::splat(radius), 0.4 + open * 0.2, 1.4 + open * 0.2, SIDES);
        let spokes = ring(widest * open).zip(ring(widest * 1.1));
        for (before, after) in spokes.clone().zip(spokes.take(SIDES).cycle().skip(1)).take(SIDES) {
            canvas.polygon(&[before.0, before.1, after.1, after.0], colour::DUSK);
        }
        canvas.rope(ring(widest * open), Ribbon::plain(14.0));
        let knot = ring(widest * open).next().unwrap_or(centre);
        canvas.sprite(Art::Coil, Place::at(knot).scaled(1.6).turned((knot - centre).perp().to_angle()));
    }
}
