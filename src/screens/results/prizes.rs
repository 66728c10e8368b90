//! What a game has won besides stars, pinned to the sides of the card: a regular on the left, and a parcel on the right.

use crate::anim::ease;
use crate::campaign;
use crate::content::{Eyes, RegularId};
use crate::geometry::Rect;
use crate::language::Msg;
use crate::paint::{Art, Canvas, Colour, Lettering, Place, colour};
use crate::save::Save;
use crate::screens::{Description, Go, Overlay, ResultSummary, portrait, wobble};
use crate::ui::{Control, Face, Role};
use glam::{Vec2, vec2};

/// The middle of the right one, in the card's units.
const PINNED_AT: Vec2 = vec2(128.0, -66.0);
const SIZE: Vec2 = Vec2::splat(58.0);
/// When each pops up, in seconds from the screen's start. The stars have landed before the parcel comes.
const REGULAR_TIME: f32 = 0.2;
pub const PARCEL_TIME: f32 = 1.4;
const POP_SECONDS: f32 = 0.3;

pub struct Prizes {
    regular: Option<(RegularId, Rect)>,
    parcel: Option<Rect>,
}

/// Whether the game won stars, and a gift is waiting to be unwrapped.
pub fn has_parcel(summary: &ResultSummary, save: &Save) -> bool {
    summary.stars.is_some_and(|stars| stars > 0) && campaign::has_parcel(save)
}

impl Prizes {
    /// Pins the prizes to a card with this middle and this scale. They keep their own size, so that a thumb fits.
    pub fn of(summary: &ResultSummary, card: Vec2, scale: f32, save: &Save) -> Self {
        let pinned = |side: f32| Rect::around(card + PINNED_AT * vec2(side, 1.0) * scale, SIZE);
        Self {
            regular: summary.regular.map(|regular| (regular, pinned(-1.0))),
            parcel: has_parcel(summary, save).then(|| pinned(1.0)),
        }
    }

    pub fn describe<M>(&self, out: &mut Description<'_, M>) {
        if let Some((regular, rect)) = self.regular {
            out.show(Control::new("regular", Role::Text, rect), regular.caption().name);
        }
        if let Some(rect) = self.parcel {
            out.link(Control::button("gifts", rect, Face::Bare), Msg::AlbumGifts, Go::Push(Overlay::Gifts));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, time: f32, is_calm: bool) {
        let mut pop_up = |rect: Rect, when: f32, draw: &dyn Fn(&mut Canvas<'_>)| {
            let risen = ease::through(time, when, POP_SECONDS);
            let place = Place::at(rect.centre()).scaled(if is_calm { 1.0 } else { ease::pop(risen) });
            canvas.faded(risen, |canvas| canvas.within(place, draw));
        };
        let breeze = if is_calm { 0.0 } else { time };
        if let Some((regular, rect)) = self.regular {
            pop_up(rect, REGULAR_TIME, &|canvas| draw_regular(canvas, regular, breeze));
        }
        if let Some(rect) = self.parcel {
            pop_up(rect, PARCEL_TIME, &|canvas| draw_parcel(canvas, breeze));
        }
    }
}

fn draw_medal(canvas: &mut Canvas<'_>, face: Colour) {
    for (radius, fill) in [(31.0, colour::INK), (29.0, colour::GOLD), (25.0, face)] {
        canvas.disc(Vec2::ZERO, radius, fill);
    }
}

fn draw_regular(canvas: &mut Canvas<'_>, regular: RegularId, time: f32) {
    draw_medal(canvas, colour::hex(regular.get().species.get().album_colour));
    let face = Place::at(vec2(0.0, 2.0)).scaled(0.34).turned(0.08 * (time * 2.4).sin());
    portrait::draw_regular(canvas, regular, face, Eyes::Happy);
    let (name, lettering) = (regular.caption().name, Lettering::bold(14.0, colour::PAPER).fitted(66.0));
    let width = canvas.measure(lettering).width(name) + 14.0;
    // A long name juts out toward the card, since the screen's edge may be on the other side.
    let tag = Rect::around(vec2((width - SIZE.x).max(0.0) / 2.0, 30.0), vec2(width, 20.0));
    canvas.rounded(tag, f32::MAX, colour::TEAL);
    canvas.write(name, tag.centre(), lettering);
}

fn draw_parcel(canvas: &mut Canvas<'_>, time: f32) {
    draw_medal(canvas, colour::GLOW);
    canvas.sprite(Art::Parcel, Place::at(Vec2::NEG_Y).turned(0.16 * wobble::of_parcel(time)));
}
