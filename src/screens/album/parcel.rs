//! A gift's parcel, in its own paper.

use crate::anim::ease;
use crate::content::GiftId;
use crate::paint::{Art, Canvas, Colour, Place, colour};
use glam::{Vec2, vec2};

/// The size of a parcel with its bow, whose base is its origin.
pub const SIZE: Vec2 = vec2(86.0, 94.0);
/// The height of the lid's rim above that base.
const RIM: f32 = 52.0;
pub const PAPERS: [Colour; 4] =
    [colour::hex(0xFF7A59), colour::hex(0x58C4C0), colour::hex(0xA98BF0), colour::hex(0xFF8DA9)];

/// Draws a gift's parcel. As it is `opened`, from 0 to 1, its lid flies off and its box sinks away.
pub fn draw(canvas: &mut Canvas<'_>, gift: GiftId, base: Place, opened: f32) {
    draw_wrapping(canvas, base, (PAPERS[gift.0 % PAPERS.len()], colour::GOLD), opened);
}

/// Draws the dull parcel of a gift that is still to be earned.
pub fn draw_unearned(canvas: &mut Canvas<'_>, base: Place) {
    draw_wrapping(canvas, base, (colour::hex(0xA99BB8), colour::hex(0x8C7D9E)), 0.0);
}

fn draw_wrapping(canvas: &mut Canvas<'_>, base: Place, (paper, ribbon): (Colour, Colour), opened: f32) {
    let flown = ease::out(opened);
    let sides = Place::at(Vec2::ZERO).stretched(1.0 - ease::smooth(2.0 * opened), 1.0 - flown);
    let lid = Place::at(vec2(20.0 * flown, -RIM - 54.0 * flown)).turned(0.6 * flown).scaled(1.0 - 0.4 * flown);
    canvas.within(base, |canvas| {
        canvas.faded(1.0 - ease::through(opened, 0.4, 0.4), |canvas| {
            canvas.tinted(Art::ParcelBox, sides, paper);
            canvas.tinted(Art::ParcelBand, sides, ribbon);
            canvas.tinted(Art::ParcelLid, lid, paper);
            canvas.tinted(Art::ParcelBow, lid, ribbon);
        });
    });
}
