//! A card of the album: a picture, with a name and a line under it.

use super::Message;
use super::layout::CardLayout;
use crate::content::Caption;
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Colour, Lettering, Place, colour};
use crate::screens::Description;
use crate::ui::{Control, Role, plate};
use glam::{Vec2, vec2};

pub fn describe(layout: &CardLayout, Caption { name, line }: Caption, out: &mut Description<'_, Message>) {
    out.show(Control::new("page", Role::Text, layout.card), (name, (" ", line)));
}

/// Draws the card, and the ground of its picture with a patch for an animal to stand on.
pub fn draw(canvas: &mut Canvas<'_>, layout: &CardLayout, ground: Colour) {
    let (scale, feet) = (layout.scale(), layout.feet());
    plate::CARD.draw_round(canvas, layout.card, layout.photo);
    canvas.rounded(layout.photo, 18.0, ground);
    canvas.ring(layout.photo.centre(), layout.light() * 0.9, layout.light() * 0.2, colour::WHITE.faded(0.2));
    canvas.disc(layout.photo.centre(), layout.light() * 0.8, colour::WHITE.faded(0.4));
    let shade = ground.mixed(colour::GRASS_SHADE, 0.22);
    canvas.ellipse(feet - Vec2::Y * 2.0 * scale, vec2(88.0, 15.0) * scale, shade);
    for (x, y) in [(-116.0, 2.0), (112.0, -8.0), (98.0, 18.0)] {
        canvas.tinted(Art::Tuft, Place::at(feet + vec2(x, y) * scale).scaled(scale * 1.2), shade);
    }
}

pub fn write(canvas: &mut Canvas<'_>, layout: &CardLayout, Caption { name, line }: Caption) {
    let (under, width) = (layout.photo.at(0.5, 1.0), layout.photo.width());
    canvas.write(name, under + Vec2::Y * 23.0, Lettering::bold(28.0, colour::INK).fitted(width));
    let side = width.min(290.0) / 2.0;
    let room =
        Rect { min: under + vec2(-side, 41.0), max: vec2(under.x + side, layout.card.max.y - plate::CARD.depth - 3.0) };
    canvas.paragraph_in(line, room, Lettering::plain(17.0, colour::INK));
}
