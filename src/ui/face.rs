//! How a control looks, which is kept apart from its role.

use super::notice::draw_fleeting_icon;
use super::plate::{self, Plate};
use crate::anim::ease;
use crate::geometry::Rect;
use crate::paint::{Align, Art, Canvas, Colour, Lettering, Place, Subject, arc, colour, rounded_outline};
use glam::{Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

/// A gold button gives up its icon rather than set its label smaller than this.
const LEAST_BESIDE_ICON: f32 = 18.0;

#[derive(Clone, Copy, Debug)]
pub enum Face {
    /// The large button that a screen leads to, with an icon beside its label.
    Gold(Art),
    Paper,
    Panel,
    GoldPanel,
    Teal,
    Icon(Art),
    /// A gold button that is there for only a moment, of which this share has `gone`.
    Fleeting {
        icon: Art,
        gone: f32,
    },
    /// A row with a toggle, or a tile if it is about as tall as it is wide.
    Switch {
        on: bool,
        badge: Art,
    },
    /// A plate on whose face the screen's own function draws a number.
    Numbered {
        plate: Plate,
        number: usize,
        draw: fn(&mut Canvas<'_>, Rect, usize),
    },
    /// No face at all. The screen draws the whole control, except for the ring of focus.
    Bare,
}

/// What is being done to a button.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark {
    pub pressed: bool,
    pub focused: bool,
    /// A value that falls from 1 to 0 just after the button has acted, so that the quickest tap and a key
    /// press are seen too.
    pub rebound: f32,
}

impl Face {
    pub fn draw(self, canvas: &mut Canvas<'_>, rect: Rect, label: &str, mark: Mark) {
        let plate = match self {
            Self::Gold(_) => plate::GOLD,
            Self::GoldPanel | Self::Fleeting { .. } => plate::GOLD_PANEL,
            Self::Teal => plate::TEAL_PANEL,
            Self::Switch { .. } | Self::Panel => plate::PANEL,
            Self::Paper | Self::Icon(_) | Self::Bare => plate::PAPER,
            Self::Numbered { plate, .. } => plate,
        };
        if matches!(self, Self::Bare) {
            if mark.focused {
                draw_open_ring(canvas, rect);
            }
            return;
        }
        if mark.focused {
            let radius = plate.radius.min(rect.height() / 2.0);
            canvas.rounded(rect.grown(9.0), radius + 9.0, colour::INK);
            canvas.rounded(rect.grown(7.0), radius + 7.0, colour::WHITE);
        }
        let face = plate.draw_sunk(canvas, rect, f32::from(mark.pressed).max(ease::smooth(mark.rebound)));
        let mut write = |size: f32, ink: Colour, margin: f32| {
            canvas.write(label, face.centre(), Lettering::plain(size, ink).boxed(face.size() - vec2(margin, 6.0)));
        };
        match self {
            Self::Paper => write(21.0, colour::INK, 20.0),
            Self::Panel | Self::GoldPanel => write(18.0, colour::INK, 8.0),
            Self::Teal => write(18.0, colour::PAPER, 8.0),
            Self::Gold(icon) => draw_gold(canvas, face, label, icon),
            Self::Fleeting { icon, gone } => draw_fleeting(canvas, face, label, icon, gone),
            Self::Icon(icon) => canvas.tinted(icon, face.centre(), colour::INK),
            Self::Switch { on, badge } => draw_switch(canvas, face, label, badge, on, mark.rebound),
            Self::Numbered { number, draw, .. } => draw(canvas, face, number),
            Self::Bare => {}
        }
    }
}

/// Draws a ring of focus with no middle, since the screen has already drawn the control that it goes round.
fn draw_open_ring(canvas: &mut Canvas<'_>, rect: Rect) {
    let corner = plate::PANEL.radius.min(rect.size().min_element() / 2.0);
    let outline = rounded_outline(rect.grown(5.0), corner + 5.0, 24);
    for (width, ink) in [(8.0, colour::INK), (4.0, colour::WHITE)] {
        canvas.line(outline.clone().chain(outline.clone().take(1)), width, ink);
    }
}

fn draw_gold(canvas: &mut Canvas<'_>, face: Rect, label: &str, icon: Art) {
    let height = face.height();
    let shine = arc(face.min + vec2(0.6, 0.52) * height, vec2(0.42, 0.37) * height, 0.8, 0.99, 8);
    let (width, gleam) = (height * 0.07, colour::hex(0xFFF0B0));
    for end in shine.clone().step_by(8) {
        canvas.disc(end, width / 2.0, gleam);
    }
    canvas.line(shine, width, gleam);

    let icon_room = height * 0.52;
    let room = face.width() - icon_room - height * 0.75;
    let lettering = Lettering::plain(height * 0.52, colour::INK).fitted(room);
    if canvas.measure(Lettering::plain(LEAST_BESIDE_ICON, colour::INK).fitted(room)).is_cramped(label) {
        canvas.write(label, face.centre(), lettering.fitted(face.width() - height * 0.45));
        return;
    }
    let left = face.centre() - Vec2::X * (canvas.measure(lettering).width(label) + icon_room) / 2.0;
    canvas.tinted(icon, Place::at(left + Vec2::X * height * 0.17).scaled(height / 60.0), colour::INK);
    canvas.write(label, left + Vec2::X * icon_room, lettering.aligned(Align::Left));
}

fn draw_fleeting(canvas: &mut Canvas<'_>, face: Rect, label: &str, icon: Art, gone: f32) {
    let lettering = Lettering::plain(21.0, colour::INK);
    canvas.entered(Subject::Hud, "offer", |canvas| {
        let is_cramped_across = canvas.measure(lettering.fitted(face.width() - 8.0)).is_cramped(label);
        if face.height() > face.width() * 2.5 && is_cramped_across {
            // A long word runs up a narrow column, as the score does across from it.
            draw_fleeting_icon(canvas, face.at(0.5, 0.0) + Vec2::Y * 30.0, icon, gone);
            let room = face.inset([54.0, 0.0, 10.0, 0.0]);
            canvas.within(Place::at(room.centre()).turned(-FRAC_PI_2), |canvas| {
                canvas.write(label, Vec2::ZERO, lettering.fitted(room.height()));
            });
        } else if face.height() > face.width() / 2.0 {
            draw_fleeting_icon(canvas, face.at(0.5, 0.36), icon, gone);
            canvas.write(label, face.at(0.5, 0.68), lettering.boxed(vec2(face.width() - 8.0, face.height() * 0.42)));
        } else {
            let margin =
                if canvas.measure(lettering.fitted(face.width() - 60.0)).is_cramped(label) { 2.0 } else { 8.0 };
            draw_fleeting_icon(canvas, face.at(0.0, 0.5) + Vec2::X * (18.0 + margin), icon, gone);
            let room = face.inset([3.0, margin + 3.0, 3.0, 37.0 + margin]);
            canvas.write(label, room.centre(), lettering.boxed(room.size()));
        }
    });
}

fn draw_switch(canvas: &mut Canvas<'_>, face: Rect, label: &str, badge: Art, on: bool, rebound: f32) {
    let lettering = Lettering::plain(19.0, colour::INK);
    let toggle = if face.height() > face.width() / 2.0 {
        canvas.sprite(badge, Place::at(face.at(0.5, 0.23)).scaled((face.height() / 100.0).min(1.2)));
        canvas.write(label, face.at(0.5, 0.53), lettering.fitted(face.width() - 10.0));
        Place::at(face.at(0.5, 0.81)).scaled(0.76)
    } else {
        canvas.sprite(badge, face.at(0.0, 0.5) + Vec2::X * 26.0);
        let lettering = lettering.aligned(Align::Left).boxed(face.size() - vec2(122.0, 4.0));
        canvas.write(label, face.at(0.0, 0.5) + Vec2::X * 50.0, lettering);
        Place::at(face.at(1.0, 0.5) - Vec2::X * 38.0).scaled(0.92)
    };
    canvas.within(toggle, |canvas| draw_toggle(canvas, ease::smooth(if on { 1.0 - rebound } else { rebound })));
}

/// Draws a switch's toggle. `thrown` runs from 0, which is off, to 1, which is on.
fn draw_toggle(canvas: &mut Canvas<'_>, thrown: f32) {
    let track = Rect::around(Vec2::ZERO, vec2(54.0, 30.0));
    canvas.rounded(track.grown(2.0), f32::MAX, colour::INK);
    canvas.rounded(track, f32::MAX, colour::GROOVE.mixed(colour::TEAL, thrown));
    let knob = Vec2::X * ease::lerp(-12.0, 12.0, thrown);
    canvas.disc(knob, 13.0, colour::INK);
    canvas.disc(knob, 11.2, colour::PAPER);
    canvas.tinted(Art::IconTick, knob, colour::TEAL.faded(thrown));
}
