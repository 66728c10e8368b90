//! What the touch test's pages share: the backdrop, the cards, the fingers' colours and the marks of a result.

use crate::geometry::Rect;
use crate::input::Tool;
use crate::language::{Msg, Phrase};
use crate::paint::colour::{self, hex};
use crate::paint::{Art, Canvas, Colour, Place};
use crate::screens::backdrop;
use crate::tester::{Stroke, Tone};
use crate::ui::Layout;
use crate::ui::plate::{self, Plate};
use glam::Vec2;

pub const CARD: Plate = Plate { radius: 18.0, depth: 5.0, ..plate::PAPER };
pub const NIGHT: Colour = hex(0x2B2450);
/// The ground of a panel that strokes are drawn over, and the lesser words on it.
pub const PANEL: Colour = hex(0x1D1838);
pub const FAINT: Colour = hex(0xB9AEDC);
const FINGERS: [u32; 6] = [0xFFC93C, 0xFF8DA9, 0x58C4C0, 0xF0603F, 0x8CD867, 0x8FB4FF];

pub fn tint_of(stroke: &Stroke) -> Colour {
    hex(FINGERS[(stroke.number as usize + FINGERS.len() - 1) % FINGERS.len()])
}

/// Draws the dotted ground. The insets show as a border round the safe area.
pub fn draw_backdrop(canvas: &mut Canvas<'_>, layout: &Layout) {
    canvas.wash(NIGHT);
    canvas.frame(layout.screen, layout.safe, colour::DUSK);
    for dot in backdrop::grid(layout.safe, Vec2::splat(40.0)) {
        canvas.rect(Rect::around(dot, Vec2::splat(2.0)), colour::DUSK);
    }
}

/// Draws a tick, a cross or a dash.
pub fn draw_mark(canvas: &mut Canvas<'_>, tone: Tone, place: Place) {
    canvas.within(place, |canvas| match tone {
        Tone::Good => {
            canvas.disc(Vec2::ZERO, 10.5, colour::TEAL);
            canvas.tinted(Art::IconTick, Vec2::ZERO, colour::PAPER);
        }
        Tone::Bad => canvas.sprite(Art::OddMark, Place::at(Vec2::ZERO).scaled(0.8)),
        Tone::Plain => {
            canvas.disc(Vec2::ZERO, 10.5, colour::GROOVE);
            canvas.dash(Vec2::X * -4.0, Vec2::X * 4.0, 3.0, colour::SOFT_INK);
        }
    });
}

/// Returns a figure to so many places in the words of its unit, or a dash if there is none.
pub fn figure(value: Option<f32>, places: u8, unit: fn(Phrase) -> Phrase) -> Phrase {
    value.map_or(Msg::TestAbsent.into(), |value| unit(Phrase::decimal(value, places)))
}

pub fn tool_name(tool: Tool) -> Msg {
    match tool {
        Tool::Finger => Msg::TestToolFinger,
        Tool::Stylus => Msg::TestToolStylus,
        Tool::Mouse => Msg::TestToolMouse,
    }
}
