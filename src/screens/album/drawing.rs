//! How the album looks: a card with the animal's picture and its line, and a tab for each page.

use super::layout::AlbumLayout;
use super::{Album, has_met, pages, words_of};
use crate::anim::ease;
use crate::content::content;
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Colour, Lettering, Place, colour};
use crate::screens::puppet::Tinting;
use crate::screens::{DrawContext, backdrop};
use crate::ui::plate::{self, Plate};
use glam::{Vec2, vec2};

const TURN_SECONDS: f32 = 0.28;
const SILHOUETTE: Tinting = Tinting { tint: colour::hex(0x1C1426), ..Tinting::PLAIN };
const UNMET_GROUND: Colour = colour::hex(0xCFC3D6);

fn ground(cx: &DrawContext<'_>, page: usize) -> Colour {
    if has_met(cx.save, page) { colour::hex(pages()[page].album_colour) } else { UNMET_GROUND }
}

fn tinting(cx: &DrawContext<'_>, page: usize) -> Tinting {
    if has_met(cx.save, page) { Tinting::PLAIN } else { SILHOUETTE }
}

impl Album {
    pub(super) fn draw_album(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (layout, screen, text) = (AlbumLayout::of(cx.layout, cx.save), cx.layout.screen, &content().text.album);
        let time = if cx.is_calm() { 0.0 } else { self.age.now(cx) };
        let horizon = layout.dance.min.y - 26.0;
        backdrop::sky(canvas, screen, horizon, &colour::SUNSET, time);
        backdrop::stars(canvas, Rect::new(0.0, 0.0, screen.width(), horizon * 0.3), time);
        canvas.hill(screen, backdrop::swell(horizon - 14.0, 12.0, 420.0, 0.6), colour::hex(0xC9808E));
        canvas.hill(screen, backdrop::swell(horizon + 6.0, 5.0, 520.0, 0.2), colour::hex(0xA8CF80));
        backdrop::meadow(canvas, Rect { min: vec2(0.0, horizon + 24.0), ..screen }, 58.0, colour::hex(0x8DBD72));
        backdrop::foreground_hedge(canvas, screen, (screen.max.y - layout.dance.max.y - 8.0).min(36.0));
        canvas.write(text.title, layout.heading, Lettering::heading(42.0));

        plate::CARD.draw(canvas, layout.card);
        self.draw_photo(canvas, cx, &layout, time);
        let (name, line) = words_of(cx.save, self.page);
        let (under, width) = (layout.photo.at(0.5, 1.0), layout.photo.width());
        canvas.write(name, under + Vec2::Y * 23.0, Lettering::bold(28.0, colour::INK).fitted(width));
        canvas.paragraph(line, under + Vec2::Y * 53.0, width.min(290.0), Lettering::plain(17.0, colour::INK));
        (0..pages().len()).for_each(|page| self.draw_tab(canvas, cx, layout.tab(page), page));
    }

    fn draw_photo(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>, layout: &AlbumLayout, time: f32) {
        let (before, turned_at) = self.turned;
        let turned = ease::through(self.age.now(cx), turned_at, TURN_SECONDS);
        let (ground, scale, feet) =
            (ground(cx, before).mixed(ground(cx, self.page), turned), layout.scale(), layout.feet());
        canvas.rounded(layout.photo, 18.0, ground);
        let light = (layout.photo.size().min_element() / 2.0 - 8.0).min(140.0 * scale);
        for (share, opacity) in [(1.0, 0.2), (0.8, 0.25)] {
            canvas.disc(layout.photo.centre(), light * share, colour::WHITE.faded(opacity));
        }
        let shade = ground.mixed(colour::GRASS_SHADE, 0.22);
        canvas.ellipse(feet - Vec2::Y * 2.0 * scale, vec2(88.0, 15.0) * scale, shade);
        for (x, y) in [(-116.0, 2.0), (112.0, -8.0), (98.0, 18.0)] {
            canvas.tinted(Art::Tuft, Place::at(feet + vec2(x, y) * scale).scaled(scale * 1.2), shade);
        }

        let grown = if cx.is_calm() { 1.0 } else { ease::lerp(0.6, 1.0, ease::pop(turned)) };
        let ahead = if has_met(cx.save, self.page) { cx.ahead } else { 0.0 };
        self.star.draw_as(canvas, Place::at(feet).scaled(scale * grown), ahead, tinting(cx, self.page));
        if !has_met(cx.save, self.page) {
            canvas.write("?", feet - Vec2::Y * 70.0 * scale, Lettering::heading(54.0 * scale.min(1.0) * grown));
        } else if let Some(dance) = self.dance {
            for (note, x) in [-108.0, 112.0, -84.0].into_iter().enumerate() {
                let risen = (time * 0.45 + note as f32 / 3.0 + 0.15).fract();
                let at = feet + vec2(x + 6.0 * (risen * 9.0).sin(), -130.0 - 90.0 * risen) * scale;
                let tint = colour::INK.faded((ease::hump(risen) * 2.0).min(dance.seconds() * 4.0));
                canvas.tinted(Art::IconNote, Place::at(at).scaled(scale).turned(0.2 * (risen * 9.0).cos()), tint);
            }
        }
    }

    /// Draws a page's tab. The open page's is pressed down, and has a gold rim.
    fn draw_tab(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>, rect: Rect, page: usize) {
        let (is_open, face) = (page == self.page, ground(cx, page));
        if is_open {
            canvas.rounded(rect.inset([3.0, 0.0, 0.0, 0.0]).grown(6.0), 22.0, colour::GOLD);
        }
        let plate = Plate { face, lip: face.mixed(colour::INK, 0.25), ..plate::PANEL };
        let face = plate.draw_sunk(canvas, rect, f32::from(is_open));
        let feet = Place::at(face.at(0.49, 0.9)).scaled(face.height() / 255.0);
        self.thumbnails[page].draw_as(canvas, feet, 0.0, tinting(cx, page));
    }
}
