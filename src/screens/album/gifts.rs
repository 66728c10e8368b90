//! The page of gifts: a tile for the plain rope and for each milestone, under the way to the next.

use super::counts::Count;
use super::sheet::{self, Gauge, Sheet};
use super::sitter::UNKNOWN_GROUND;
use super::{Message, parcel};
use crate::campaign;
use crate::content::{GiftId, GiftKind, content};
use crate::geometry::Rect;
use crate::language::{Msg, Phrase};
use crate::paint::{Art, Canvas, Colour, Lettering, Place, Ribbon, RopeStyle, Sprite, arc, colour};
use crate::save::Save;
use crate::screens::{Description, DrawContext, wobble};
use crate::ui::{Control, Face, Role, plate};
use glam::{Vec2, vec2};

/// The height that a milestone's stars take at the foot of its tile.
const FOOT: f32 = 22.0;

/// The picture of each gift that is a toy, in the order of the gifts.
pub struct Shelf(Vec<Option<Sprite>>);

/// What a tile holds.
#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Unearned(GiftId),
    Wrapped(GiftId),
    Toy(GiftId),
    /// A rope that can be drawn with. `None` is the plain one.
    Rope(Option<GiftId>),
}

impl Tile {
    fn of(gift: GiftId, save: &Save) -> Self {
        match gift.get().kind {
            _ if !campaign::has_gift(save, gift) => Self::Unearned(gift),
            _ if !campaign::is_unwrapped(save, gift) => Self::Wrapped(gift),
            GiftKind::Toy(_) => Self::Toy(gift),
            GiftKind::Rope => Self::Rope(Some(gift)),
        }
    }

    fn gift(self) -> Option<GiftId> {
        match self {
            Self::Unearned(gift) | Self::Wrapped(gift) | Self::Toy(gift) => Some(gift),
            Self::Rope(gift) => gift,
        }
    }

    fn is_chosen(self, save: &Save) -> bool {
        self == Self::Rope(campaign::chosen_rope(save))
    }
}

fn tiles(sheet: &Sheet, save: &Save) -> impl Iterator<Item = (Tile, Rect)> {
    let gifts = GiftId::all().map(|gift| Tile::of(gift, save));
    std::iter::once(Tile::Rope(None)).chain(gifts).zip(sheet.tiles(content().gifts.len() + 1))
}

/// Returns the colour behind a gift once it is unwrapped.
pub fn ground(gift: Option<GiftId>) -> Colour {
    match gift.map(|gift| gift.get().kind) {
        Some(GiftKind::Toy(species)) => colour::hex(species.get().album_colour),
        Some(GiftKind::Rope) | None => colour::SPRING,
    }
}

/// Returns the rectangle of the gauge, and the richest haul with its own, once there has been one.
fn strip(sheet: &Sheet, save: &Save) -> (Rect, Option<(Count, Rect)>) {
    let (label, figure, row) = (Msg::AlbumRichestHaul, save.keepsakes.richest_haul, sheet.strip);
    if figure == 0 {
        return (row, None);
    }
    let rect = Rect { min: row.at(1.0, 0.0) - Vec2::X * (Count::SIZE.x + 20.0), ..row };
    let count = Count { id: "richest-haul", sign: Art::FeatWorth, label, figure };
    (row.inset([0.0, rect.width() + 9.0, 0.0, 0.0]), Some((count, rect)))
}

pub fn describe(cx: &DrawContext<'_>, out: &mut Description<'_, Message>) {
    let (sheet, save) = (Sheet::of(cx.layout), cx.save);
    let (gauge, richest) = strip(&sheet, save);
    out.show(Control::figure("stars", gauge, campaign::stars_won(save) as u32), Msg::SpokenStars);
    richest.into_iter().for_each(|(count, rect)| count.describe(rect, out));
    let first_parcel = campaign::wrapped_gifts(save).next();
    for (tile, rect) in tiles(&sheet, save) {
        let id = tile.gift().map_or("plain-rope", |gift| gift.get().id);
        let value = tile.gift().map(|gift| gift.get().stars as u32);
        let button = Control { value, ..Control::button(id, rect, Face::Bare) };
        match tile {
            Tile::Unearned(gift) => out.show(Control { is_disabled: true, ..button }, Phrase::album_gift(gift.0 + 1)),
            Tile::Wrapped(gift) | Tile::Toy(gift) => {
                let button = Control { is_default: first_parcel == Some(gift), ..button };
                out.button(button, gift.name(), Message::Show(gift));
            }
            Tile::Rope(rope) => {
                let button = Control { role: Role::Tab { selected: tile.is_chosen(save) }, ..button };
                out.button(button, rope.map_or(Msg::AlbumPlainRope, GiftId::name), Message::ChooseRope(rope));
            }
        }
    }
}

impl Default for Shelf {
    fn default() -> Self {
        Self(GiftId::all().map(|gift| Sprite::named(&format!("toy-{}", gift.get().id))).collect())
    }
}

impl Shelf {
    pub fn toy(&self, gift: GiftId) -> Option<Sprite> {
        self.0[gift.0]
    }

    /// Asks for the parcels and the toys ahead of time, since no iris closes on the way to their page.
    pub fn prefetch(&self, canvas: &Canvas<'_>) {
        canvas.prefetch([Art::ParcelBox, Art::ParcelBand, Art::ParcelLid, Art::ParcelBow]);
        canvas.prefetch(self.0.iter().flatten().copied());
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>, time: f32) {
        let (sheet, save) = (Sheet::of(cx.layout), cx.save);
        let (gauge, richest) = strip(&sheet, save);
        way_to_next(save).draw(canvas, gauge);
        if let Some((count, rect)) = richest {
            let face = plate::PANEL.draw(canvas, rect);
            count.draw(canvas, face);
        }
        for (tile, rect) in tiles(&sheet, save) {
            let ground = match tile {
                Tile::Unearned(_) => UNKNOWN_GROUND,
                Tile::Wrapped(_) => colour::GLOW,
                Tile::Toy(_) | Tile::Rope(_) => ground(tile.gift()),
            };
            let face = sheet::draw_tile(canvas, rect, ground, tile.is_chosen(save));
            let foot = tile.gift().map_or(6.0, |_| FOOT);
            self.draw_picture(canvas, tile, face.inset([6.0, 8.0, foot, 8.0]), time);
            if let Some(gift) = tile.gift() {
                draw_milestone(canvas, gift, face.at(0.5, 1.0) - Vec2::Y * (FOOT / 2.0 + 1.0));
            }
            if tile.is_chosen(save) {
                let at = face.at(1.0, 0.0) + vec2(-14.0, 14.0);
                canvas.disc(at, 11.0, colour::TEAL);
                canvas.tinted(Art::IconTick, at, colour::PAPER);
            }
        }
    }

    fn draw_picture(&self, canvas: &mut Canvas<'_>, tile: Tile, room: Rect, time: f32) {
        let fitted = |size: Vec2| (room.size() / size).min_element().min(1.1);
        let scale = fitted(parcel::SIZE + vec2(12.0, 6.0));
        let base = Place::at(room.centre() + Vec2::Y * scale * parcel::SIZE.y / 2.0).scaled(scale);
        match tile {
            Tile::Unearned(_) => parcel::draw_unearned(canvas, base.scaled(0.84)),
            Tile::Wrapped(gift) => {
                let turn = if time > 0.0 { 0.12 * wobble::of_parcel(time + gift.0 as f32 * 0.77) } else { 0.0 };
                parcel::draw(canvas, gift, base.turned(turn), 0.0);
                canvas.tinted(
                    Art::Sparkle,
                    Place::at(room.at(0.1, 0.14)).scaled(0.6 + 3.0 * turn.abs()),
                    colour::GOLD_LIP,
                );
            }
            Tile::Toy(gift) => {
                if let Some(toy) = self.toy(gift) {
                    let scale = fitted(toy.bounds().size());
                    canvas.sprite(toy, Place::at(room.centre() - toy.bounds().centre() * scale).scaled(scale));
                }
            }
            Tile::Rope(rope) => canvas.within(Place::at(room.centre()).scaled(fitted(vec2(92.0, 72.0))), |canvas| {
                draw_lasso(canvas, RopeStyle::of(rope));
            }),
        }
    }
}

/// Returns the gauge from the last milestone to the next or, after them all, toward every star.
fn way_to_next(save: &Save) -> Gauge {
    let (stars, milestones) = (campaign::stars_won(save), GiftId::all().map(|gift| gift.get().stars));
    let last = milestones.clone().take_while(|&milestone| milestone <= stars).last().unwrap_or(0);
    let (sign, last, next) = match milestones.clone().find(|&milestone| milestone > stars) {
        Some(next) => (Some(Art::Parcel), last, next),
        None => (None, 0, campaign::stars_on_offer()),
    };
    Gauge { done: (Art::Star, stars), of: (sign, next), share: (stars - last) as f32 / (next - last) as f32 }
}

fn draw_milestone(canvas: &mut Canvas<'_>, gift: GiftId, at: Vec2) {
    let width = canvas.write(gift.get().stars, at + Vec2::X * 10.0, Lettering::bold(16.0, colour::INK));
    canvas.sprite(Art::Star, Place::at(at - Vec2::X * (width / 2.0 + 1.0)).scaled(0.58));
}

/// Draws a small lasso round the origin.
fn draw_lasso(canvas: &mut Canvas<'_>, style: &'static RopeStyle) {
    let ribbon = Ribbon { style, ..Ribbon::plain(Ribbon::WIDTH) };
    let ring = arc(vec2(-3.0, -7.0), vec2(34.0, 20.0), 0.44, 1.44, 24);
    let knot = ring.clone().next().unwrap_or_default();
    canvas.rope([knot, knot + vec2(10.0, 14.0), knot + vec2(30.0, 15.0)], ribbon);
    canvas.ribbon_end(knot + vec2(30.0, 15.0), ribbon);
    canvas.rope(ring, ribbon);
    canvas.sprite(style.knot, Place::at(knot).turned(-0.25));
}
