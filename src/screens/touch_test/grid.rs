//! The grid that a tester paints, which shows dead zones and the edges that the system takes.

use super::look::PANEL;
use crate::geometry::Rect;
use crate::language::{Msg, Phrase};
use crate::paint::colour::{self, hex};
use crate::paint::{Art, Canvas, Colour, Place};
use crate::tester::Tester;
use crate::ui::{Layout, plate};
use glam::Vec2;

const BARE: Colour = hex(0x443878);
const TAKEN_WIDTH: f32 = 14.0;

pub fn draw(canvas: &mut Canvas<'_>, tester: &Tester, area: Rect, layout: &Layout, is_painting: bool) {
    let Some(coverage) = tester.coverage() else { return };
    canvas.wash(PANEL);
    canvas.within(Place::at(Vec2::ZERO).scaled(1.0 / layout.zoom), |canvas| {
        for (rect, cell) in coverage.cells() {
            canvas.rounded(rect.grown(-1.5), 6.0, if cell.is_painted { hex(0x55A06B) } else { BARE });
            if cell.is_painted {
                canvas.tinted(Art::IconTick, rect.centre(), colour::SPRING);
            } else if cell.is_dead() {
                canvas.sprite(Art::OddMark, Place::at(rect.centre()).scaled(0.8));
            }
        }
        let screen = Rect { min: Vec2::ZERO, max: coverage.size };
        for strip in coverage.dead_strips() {
            let mut band = screen;
            (band.min[strip.axis], band.max[strip.axis]) = (strip.from, strip.to);
            canvas.rect(band, colour::COMBO.faded(0.6));
        }
        for edge in tester.taken_edges() {
            let (across, along) = (edge.inward(), Vec2::ONE - edge.inward().abs());
            let middle = screen.centre() - across * (screen.size() - TAKEN_WIDTH) / 2.0;
            canvas.rect(Rect::around(middle, screen.size() * along + across.abs() * TAKEN_WIDTH), colour::COMBO);
            canvas.sprite(Art::OddMark, middle + across * TAKEN_WIDTH);
        }
    });
    if !is_painting {
        let words =
            if coverage.percent() < 10 { Msg::TestPaint.into() } else { Phrase::test_painted(coverage.percent()) };
        plate::tag(canvas, words, area.centre(), area.width() - 20.0, colour::INK);
    }
}
