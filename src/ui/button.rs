//! A button as data: what it does, what it is called, where it is and how it looks.

use super::plate::{self, Plate};
use crate::anim::ease;
use crate::content::Filled;
use crate::geometry::Rect;
use crate::paint::{Align, Art, Canvas, Lettering, Place, arc, colour};
use glam::{Vec2, vec2};
use std::fmt;

/// Words from the text table, and perhaps a number to put in them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label(pub &'static str, pub Option<usize>);

impl fmt::Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.1 {
            Some(number) => Filled(self.0, number).fmt(out),
            None => out.write_str(self.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    /// The one that a screen leads to, which Enter presses.
    Gold(Art),
    Paper,
    /// One of several, of which one is chosen.
    Tab {
        chosen: bool,
    },
    Icon(Art),
    /// A row, or a tile if it is about as tall as it is wide.
    Switch {
        on: bool,
        badge: Art,
    },
    /// The screen draws it.
    Bare,
    /// A stop on the map, which shows its label's number.
    Stop {
        passed: bool,
    },
    /// A pool table on the map, which shows a moon and its label's number.
    Table,
}

/// What is being done to a button.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark {
    pub pressed: bool,
    pub focused: bool,
    /// Falls from 1 to 0 just after it has acted, so that the quickest tap and a key are seen too.
    pub rebound: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Button<A> {
    pub action: A,
    pub label: Label,
    pub rect: Rect,
    pub face: Face,
}

impl<A> Button<A> {
    pub fn new(action: A, label: &'static str, rect: Rect, face: Face) -> Self {
        Self { action, label: Label(label, None), rect, face }
    }

    /// Whether Enter presses it when the keys have chosen no other.
    pub fn is_default(&self) -> bool {
        matches!(self.face, Face::Gold(_) | Face::Stop { passed: false })
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, mark: Mark) {
        let plate = match self.face {
            Face::Gold(_) => plate::GOLD,
            Face::Stop { passed: false } => Plate { depth: 4.0, ..plate::GOLD },
            Face::Stop { passed: true } => plate::TEAL,
            Face::Table => {
                Plate { face: colour::hex(0x2F3C7E), lip: colour::hex(0x1E2455), radius: 14.0, ..plate::PAPER }
            }
            Face::Tab { chosen: true } => Plate { radius: plate::PANEL.radius, ..plate::TEAL },
            Face::Switch { .. } | Face::Tab { chosen: false } => plate::PANEL,
            Face::Paper | Face::Icon(_) | Face::Bare => plate::PAPER,
        };
        if mark.focused {
            let radius = plate.radius.min(self.rect.height() / 2.0);
            canvas.rounded(self.rect.grown(9.0), radius + 9.0, colour::INK);
            canvas.rounded(self.rect.grown(7.0), radius + 7.0, colour::WHITE);
        }
        if self.face == Face::Bare {
            return;
        }
        let face = plate.draw_sunk(canvas, self.rect, f32::from(mark.pressed).max(ease::smooth(mark.rebound)));
        match self.face {
            Face::Gold(icon) => self.draw_gold(canvas, face, icon),
            Face::Paper => {
                canvas.write(
                    self.label,
                    face.centre(),
                    Lettering::plain(21.0, colour::INK).fitted(face.width() - 20.0),
                );
            }
            Face::Tab { chosen } => {
                let lettering = Lettering::plain(18.0, if chosen { colour::PAPER } else { colour::INK });
                canvas.write(self.label, face.centre(), lettering.fitted(face.width() - 12.0));
            }
            Face::Icon(icon) => canvas.tinted(icon, face.centre(), colour::INK),
            Face::Bare => {}
            Face::Switch { on, badge } => self.draw_switch(canvas, face, badge, on, mark.rebound),
            Face::Table => {
                canvas.sprite(Art::Moon, Place::at(face.at(0.36, 0.36)).scaled(1.1));
                let lettering = Lettering::bold(18.0, colour::PAPER).aligned(Align::Right);
                canvas.write(self.label.1.unwrap_or_default(), face.at(0.86, 0.73), lettering);
            }
            Face::Stop { passed } => {
                let lettering = Lettering::bold(face.height() * 0.52, if passed { colour::PAPER } else { colour::INK });
                canvas.write(self.label.1.unwrap_or_default(), face.centre(), lettering);
            }
        }
    }

    fn draw_gold(&self, canvas: &mut Canvas<'_>, face: Rect, icon: Art) {
        let height = face.height();
        let shine = arc(face.min + vec2(0.6, 0.52) * height, vec2(0.42, 0.37) * height, 0.8, 0.99, 8);
        let (width, gleam) = (height * 0.07, colour::hex(0xFFF0B0));
        for end in shine.clone().step_by(8) {
            canvas.disc(end, width / 2.0, gleam);
        }
        canvas.line(shine, width, gleam);

        let icon_room = height * 0.52;
        let lettering = Lettering::plain(height * 0.52, colour::INK).fitted(face.width() - icon_room - height * 0.75);
        let left = face.centre() - Vec2::X * (canvas.measure(lettering).width(self.label.0) + icon_room) / 2.0;
        canvas.tinted(icon, Place::at(left + Vec2::X * height * 0.17).scaled(height / 60.0), colour::INK);
        canvas.write(self.label, left + Vec2::X * icon_room, lettering.aligned(Align::Left));
    }

    fn draw_switch(&self, canvas: &mut Canvas<'_>, face: Rect, badge: Art, on: bool, rebound: f32) {
        let lettering = Lettering::plain(19.0, colour::INK);
        let toggle = if face.height() > face.width() / 2.0 {
            canvas.sprite(badge, Place::at(face.at(0.5, 0.23)).scaled((face.height() / 100.0).min(1.2)));
            canvas.write(self.label, face.at(0.5, 0.53), lettering.fitted(face.width() - 10.0));
            Place::at(face.at(0.5, 0.81)).scaled(0.76)
        } else {
            canvas.sprite(badge, face.at(0.0, 0.5) + Vec2::X * 26.0);
            let lettering = lettering.aligned(Align::Left).fitted(face.width() - 122.0);
            canvas.write(self.label, face.at(0.0, 0.5) + Vec2::X * 50.0, lettering);
            Place::at(face.at(1.0, 0.5) - Vec2::X * 38.0).scaled(0.92)
        };
        canvas.within(toggle, |canvas| draw_toggle(canvas, ease::smooth(if on { 1.0 - rebound } else { rebound })));
    }
}

/// `thrown` runs from 0, which is off, to 1.
fn draw_toggle(canvas: &mut Canvas<'_>, thrown: f32) {
    let track = Rect::around(Vec2::ZERO, vec2(54.0, 30.0));
    canvas.rounded(track.grown(2.0), f32::MAX, colour::INK);
    canvas.rounded(track, f32::MAX, colour::GROOVE.mixed(colour::TEAL, thrown));
    let knob = Vec2::X * ease::lerp(-12.0, 12.0, thrown);
    canvas.disc(knob, 13.0, colour::INK);
    canvas.disc(knob, 11.2, colour::PAPER);
    canvas.tinted(Art::IconTick, knob, colour::TEAL.faded(thrown));
}

/// The button that an arrow key leads to from `from`: the nearest that way, and the straighter the better.
pub fn next_in_direction<A>(buttons: &[Button<A>], from: Rect, direction: Vec2) -> Option<&Button<A>> {
    let offset = |button: &Button<A>| button.rect.centre() - from.centre();
    let effort = |button: &Button<A>| {
        let gap = (offset(button).abs() - (button.rect.size() + from.size()) / 2.0).max(Vec2::ZERO);
        let is_beside =
            offset(button).dot(direction) < (button.rect.size().max(from.size()) / 2.0).dot(direction.abs());
        let aside = 3.0 * gap.perp_dot(direction).abs() + 0.1 * offset(button).perp_dot(direction).abs();
        gap.dot(direction.abs()) + aside + if is_beside { 1000.0 } else { 0.0 }
    };
    buttons.iter().filter(|button| offset(button).dot(direction) > 8.0).min_by(|a, b| effort(a).total_cmp(&effort(b)))
}
