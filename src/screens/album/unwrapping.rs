//! A gift on a card of its own. A parcel first rattles, and then bursts open.

use super::layout::CardLayout;
use super::{Message, Section, card, gifts, parcel};
use crate::anim::ease;
use crate::content::{Caption, GiftId, GiftKind, SpeciesId};
use crate::dice::Dice;
use crate::geometry::Rect;
use crate::language::Msg;
use crate::paint::{Art, Canvas, Place, Ribbon, RopeStyle, Sprite, arc, colour};
use crate::screens::puppet::{Eyes, Puppet};
use crate::screens::{Age, Description, DrawContext, UpdateContext};
use crate::ui::{Control, Face};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// The step at which the parcel bursts, which is when `Cue::Unwrap` does.
const BURST: Age = Age(65);
const FLYING_SECONDS: f32 = 0.45;
const CONFETTI_SECONDS: f32 = 1.3;

pub struct Unwrapping {
    gift: GiftId,
    toy: Option<Sprite>,
    /// The animal that the toy is for, or that the rope is thrown round.
    admirer: Puppet,
    is_ceremony: bool,
    age: Age,
}

impl Unwrapping {
    /// Starts with the parcel if the gift `was_wrapped` until now, and otherwise with the gift itself.
    pub fn new(gift: GiftId, toy: Option<Sprite>, was_wrapped: bool) -> Self {
        let species = if let GiftKind::Toy(species) = gift.get().kind { species } else { SpeciesId(0) };
        let admirer = Puppet::new(species.get().rig(), gift.0 as u64);
        Self { gift, toy, admirer, is_ceremony: was_wrapped, age: if was_wrapped { Age::default() } else { BURST } }
    }

    fn is_open(&self) -> bool {
        self.age.0 >= BURST.0
    }

    fn words(&self) -> Caption {
        Caption {
            name: self.gift.name(),
            line: if self.gift.get().kind == GiftKind::Rope { Msg::AlbumRopeLine } else { Msg::AlbumToyLine },
        }
    }

    pub fn step(&mut self, cx: &mut UpdateContext<'_>) {
        if self.age.0 == BURST.0 {
            cx.requests.haptic_tick |= self.is_ceremony;
            if cx.is_calm() {
                self.admirer.eyes = Eyes::Happy;
            } else {
                self.admirer.poke();
            }
        }
        self.age.step();
        self.admirer.idle(cx);
        if let Some(call) = self.admirer.answering_call(0).filter(|_| !self.is_ceremony) {
            cx.play(call);
        }
    }

    /// Adds the words and the way on once the parcel is open, so that a second tap on a parcel does not skip its gift.
    pub fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Message>) {
        let layout = CardLayout::above_tabs(0, cx.layout, cx.save);
        if self.is_open() {
            card::describe(&layout, self.words(), out);
            let button = Control::button("thanks", layout.only_button(), Face::Gold(Art::IconGift));
            out.button(button, Msg::AlbumThanks, Message::Open(Section::Gifts));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (layout, since) = (CardLayout::above_tabs(0, cx.layout, cx.save), self.age.now(cx) - BURST.seconds());
        let opened = ease::through(since, 0.0, FLYING_SECONDS);
        let shown = if self.is_ceremony { ease::out(opened) } else { 1.0 };
        card::draw(canvas, &layout, colour::GLOW.mixed(gifts::ground(Some(self.gift)), shown));
        if !cx.is_calm() {
            draw_rays(canvas, layout.photo.centre(), layout.light() * ease::out(opened), since);
        }
        canvas.within(Place::at(layout.feet()).scaled(layout.scale()), |canvas| {
            if cx.is_calm() {
                canvas.faded(shown, |canvas| self.draw_gift(canvas, 1.0, cx.ahead));
                canvas.faded(1.0 - shown, |canvas| {
                    parcel::draw(canvas, self.gift, Place::at(Vec2::ZERO).scaled(1.9), 0.0)
                });
            } else {
                self.draw_burst(canvas, since, cx.ahead);
            }
        });
        canvas.faded(shown, |canvas| card::write(canvas, &layout, self.words()));
    }

    /// Draws the ceremony `since` the burst, in the art's units with the ground at the origin.
    fn draw_burst(&self, canvas: &mut Canvas<'_>, since: f32, ahead: f32) {
        let opened = ease::through(since, 0.0, FLYING_SECONDS);
        if opened > 0.0 {
            let thrown = ease::out(ease::through(since, 0.1, 0.7));
            canvas.within(Place::at(Vec2::ZERO).scaled(ease::pop(opened)), |canvas| {
                self.draw_gift(canvas, thrown, ahead)
            });
        }
        if self.is_ceremony {
            let strain = if since < 0.0 { 1.0 + since / BURST.seconds() } else { 0.0 };
            let squash = 0.12 * ease::through(strain, 0.7, 0.3);
            let base = Place::at(Vec2::ZERO).scaled(1.9).stretched(1.0 + squash, 1.0 - squash);
            parcel::draw(canvas, self.gift, base.turned(0.11 * strain.sqrt() * (since * 37.0).sin()), opened);
            draw_confetti(canvas, ease::through(since, 0.0, CONFETTI_SECONDS));
        }
    }

    /// Draws the animal with its toy, or inside a loop of the rope of which this share has been `thrown`.
    fn draw_gift(&self, canvas: &mut Canvas<'_>, thrown: f32, ahead: f32) {
        if let Some(toy) = self.toy {
            self.admirer.draw(canvas, Place::at(vec2(-56.0, -6.0)).scaled(0.64), ahead);
            let scale = (vec2(128.0, 190.0) / toy.bounds().size()).min_element().min(1.9);
            canvas.sprite(toy, Place::at(vec2(66.0, 8.0) - toy.bounds().at(0.5, 1.0) * scale).scaled(scale));
        } else {
            let (style, knot_turn) = (RopeStyle::of(Some(self.gift)), 0.42);
            let ring = arc(vec2(4.0, -94.0), vec2(116.0, 108.0), knot_turn, knot_turn + thrown, 48);
            let knot = ring.clone().next().unwrap_or_default();
            self.admirer.draw(canvas, Place::at(vec2(4.0, -20.0)).scaled(0.72), ahead);
            canvas.rope(ring, Ribbon { style, ..Ribbon::plain(15.0) });
            canvas.sprite(style.knot, Place::at(knot).scaled(1.9).turned(-0.4));
        }
    }
}

fn draw_rays(canvas: &mut Canvas<'_>, centre: Vec2, radius: f32, time: f32) {
    const RAYS: usize = 10;
    for ray in (0..RAYS).filter(|_| radius > 1.0) {
        let turn = ray as f32 / RAYS as f32 + time * 0.02;
        let edge = arc(centre, Vec2::splat(radius), turn, turn + 0.5 / RAYS as f32, 3);
        canvas.fill([centre].into_iter().chain(edge), colour::WHITE.faded(0.3));
    }
}

/// Draws confetti that leaps from the parcel and flutters down, as its `life` goes from 0 to 1.
fn draw_confetti(canvas: &mut Canvas<'_>, life: f32) {
    let mut dice = Dice::new(5);
    for piece in (0..36).filter(|_| life > 0.0 && life < 1.0) {
        let (far, phase) = (dice.within(vec2(-130.0, -160.0), vec2(130.0, -10.0)), dice.between(0.0, TAU));
        let at = vec2(0.0, -100.0) + far * ease::out(life * 2.0) + Vec2::Y * 110.0 * life * life;
        let size = ((1.0 - life) * 4.0).min(1.0);
        let place = Place::at(at).turned(phase + life * 7.0).stretched(size, size * (life * 14.0 + phase).cos());
        canvas.within(place, |canvas| {
            canvas.fill(Rect::new(-6.0, -4.0, 12.0, 8.0).corners(), parcel::PAPERS[piece % parcel::PAPERS.len()]);
        });
    }
}
