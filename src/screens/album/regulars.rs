//! The regulars: all of them on one page, and what each one's card has of its own.

use super::Message;
use super::layout::CardLayout;
use super::sheet::{self, Gauge, Sheet};
use super::sitter::Sitter;
use crate::campaign::{self, Stop};
use crate::content::{RegularId, content};
use crate::geometry::Rect;
use crate::language::{Msg, Phrase};
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::save::Save;
use crate::screens::puppet::Puppet;
use crate::screens::{Description, Destination, DrawContext, Go, UpdateContext};
use crate::ui::{Control, Face, plate};
use glam::{Vec2, vec2};

/// The room that a regular takes with its hat on, in the art's units.
const DRESSED: Vec2 = vec2(250.0, 282.0);
/// The least size of a tile's face that has room for a name, and the height that the name takes.
const NAMED_FACE: Vec2 = vec2(72.0, 78.0);
const NAME_HEIGHT: f32 = 17.0;

/// The animals on the page of all the regulars.
pub struct Gallery(Vec<Puppet>);

impl Default for Gallery {
    fn default() -> Self {
        Self(RegularId::all().map(|regular| Sitter::Regular(regular).puppet()).collect())
    }
}

fn day(regular: RegularId) -> Stop {
    Stop::Day(regular.get().day)
}

fn tiles(sheet: &Sheet) -> impl Iterator<Item = (RegularId, Rect)> + use<> {
    RegularId::all().zip(sheet.tiles(content().regulars.len()))
}

pub fn describe(cx: &DrawContext<'_>, out: &mut Description<'_, Message>) {
    let sheet = Sheet::of(cx.layout);
    out.show(Control::figure("home", sheet.strip, campaign::regulars_home(cx.save).count() as u32), Msg::AlbumHome);
    for (regular, rect) in tiles(&sheet) {
        let tile = Control::button(regular.get().id, rect, Face::Bare);
        let turn = Message::TurnTo(Sitter::Regular(regular));
        if campaign::is_home(cx.save, regular) {
            out.button(tile, regular.caption().name, turn);
        } else {
            out.button(tile, Phrase::album_regular(day(regular).number()), turn);
        }
    }
}

impl Gallery {
    pub fn step(&mut self, cx: &UpdateContext<'_>) {
        campaign::regulars_home(cx.save()).for_each(|regular| self.0[regular.0].idle(cx));
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (sheet, home, all) = (Sheet::of(cx.layout), campaign::regulars_home(cx.save).count(), self.0.len());
        Gauge { done: (Art::HomeGate, home), of: (None, all), share: home as f32 / all as f32 }
            .draw(canvas, sheet.strip);
        for ((regular, rect), puppet) in tiles(&sheet).zip(&self.0) {
            let sitter = Sitter::Regular(regular);
            let face = sheet::draw_tile(canvas, rect, sitter.ground(cx.save), false);
            let is_home = sitter.is_known(cx.save);
            let has_name = is_home && face.size().cmpge(NAMED_FACE).all();
            let room = face.inset([1.0, 2.0, if has_name { NAME_HEIGHT + 3.0 } else { 4.0 }, 2.0]);
            let scale = (room.size() / DRESSED).min_element();
            let feet = Place::at(room.centre() + Vec2::Y * scale * DRESSED.y / 2.0).scaled(scale);
            puppet.draw_as(canvas, feet, if is_home { cx.ahead } else { 0.0 }, sitter.tinting(cx.save));
            if has_name {
                let lettering = Lettering::plain(14.0, colour::INK).fitted(face.width() - 4.0);
                canvas.write(regular.caption().name, face.at(0.5, 1.0) - Vec2::Y * 10.0, lettering);
            } else if !is_home {
                draw_day_number(canvas, day(regular), face.max - 14.0, cx.save);
            }
        }
    }
}

/// Draws a day's number as the map has it: on teal once the day is open, and pale until then.
fn draw_day_number(canvas: &mut Canvas<'_>, day: Stop, at: Vec2, save: &Save) {
    let (face, ink) = if day.is_open(save) { (colour::TEAL, colour::PAPER) } else { (colour::PAPER, colour::SOFT_INK) };
    canvas.disc(at, 13.0, face);
    canvas.write(day.number(), at, Lettering::bold(14.0, ink));
}

/// Returns the row under a regular's card, which has its day between the ways to its neighbours.
fn row(layout: &CardLayout) -> Rect {
    Rect::around(layout.tabs.centre(), vec2(layout.tabs.width().min(264.0), plate::DISC.y))
}

pub fn describe_card(regular: RegularId, layout: &CardLayout, save: &Save, out: &mut Description<'_, Message>) {
    let (row, day) = (row(layout), day(regular));
    out.show(Control::text("day", row.centre(), 100.0), Phrase::day(day.number()));
    for (id, label, across, cards) in [("previous", Msg::AlbumPrevious, 0, -1), ("next", Msg::Next, 1, 1)] {
        let rect = Rect::around(row.grown(-plate::DISC.x / 2.0).at(across as f32, 0.5), plate::DISC);
        let face = Face::Numbered { plate: plate::PAPER, number: across, draw: draw_arrow };
        out.button(Control::button(id, rect, face), label, Message::TurnTo(Sitter::Regular(regular).onward(cards)));
    }
    if !campaign::is_home(save, regular) && day.is_open(save) {
        let button = Control::button("find", layout.only_button(), Face::Gold(Art::IconLasso));
        out.link(button, Msg::AlbumFind, Go::To(Destination::Chosen(day.game())));
    }
}

/// Draws an arrow that points left for 0, and right for 1.
fn draw_arrow(canvas: &mut Canvas<'_>, face: Rect, across: usize) {
    canvas.tinted(Art::IconPlay, Place::at(face.centre()).stretched(1.5 * across as f32 - 0.75, 0.75), colour::INK);
}

pub fn draw_day(canvas: &mut Canvas<'_>, regular: RegularId, layout: &CardLayout) {
    let room = row(layout).inset([0.0, plate::DISC.x + 12.0, 0.0, plate::DISC.x + 12.0]);
    let words = Phrase::day(day(regular).number());
    canvas.write(words, room.centre() - Vec2::Y * 2.0, Lettering::heading(30.0).fitted(room.width()));
}
