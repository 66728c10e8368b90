//! The games beside the campaign, each on a card with its picture. None is ever locked.

use crate::anim::{Layer, ease};
use crate::campaign::{self, GameId};
use crate::content::{Move, Season};
use crate::geometry::Rect;
use crate::input::{ControlId, Phase, Touch};
use crate::language::{Msg, Phrase};
use crate::paint::{Align, Art, Canvas, Colour, Lettering, Place, Ribbon, arc, colour};
use crate::pool::{PoolGameId, Rival};
use crate::screens::backdrop::{self, Look};
use crate::screens::puppet::{Eyes, Puppet};
use crate::screens::{
    Age, Controls, Description, Destination, DrawContext, Follows, Go, Screen, UpdateContext, daily_buttons,
};
use crate::ui::{Control, Face, Layout, plate};
use glam::{Vec2, vec2};
use std::convert::Infallible;

const GAP: f32 = 12.0;
/// The gap between a card's edge and what is on it.
const MARGIN: f32 = 8.0;
const BUTTON_HEIGHT: f32 = 50.0;
/// The size that a picture's figures are placed for, about the middle of its foot.
const STAGE: Vec2 = vec2(154.0, 92.0);

#[derive(Clone, Copy, PartialEq)]
enum Card {
    Stampede,
    Stroll,
    Together,
    EightBall,
}

const CARDS: [Card; 4] = [Card::Stampede, Card::Stroll, Card::Together, Card::EightBall];

/// The figures, from back to front: each one's card, rig, feet and scale, which is negative if it faces left.
const FIGURES: [(Card, &str, Vec2, f32); 8] = [
    (Card::Stampede, "elephant", vec2(-33.0, -16.0), 0.29),
    (Card::Stampede, "lion", vec2(42.0, -11.0), 0.27),
    (Card::Stampede, "zebra", vec2(2.0, -4.0), 0.29),
    (Card::Stroll, "flamingo", vec2(-26.0, -9.0), 0.32),
    (Card::Stroll, "tortoise", vec2(28.0, -7.0), 0.3),
    (Card::Together, "monkey", vec2(-30.0, -16.0), 0.3),
    (Card::Together, "penguin", vec2(30.0, -16.0), -0.3),
    (Card::EightBall, "armadillo", vec2(40.0, -14.0), -0.32),
];

pub struct MoreGames {
    /// The figures' puppets, in the order of [`FIGURES`].
    puppets: Vec<Puppet>,
    /// Where the last finger landed.
    landed: Vec2,
    age: Age,
}

/// A game's id, which is also its button's, and its label.
type Choice = (&'static str, Msg);

impl Card {
    fn rect(self, layout: &Layout) -> Rect {
        let room = layout.safe.inset([76.0, GAP, GAP, GAP]);
        let largest = if layout.is_wide() { vec2(800.0, 340.0) } else { vec2(440.0, 680.0) };
        let all = Rect::around(room.centre(), room.size().min(largest)).grown(GAP / 2.0);
        let third = 1.0 / 3.0;
        let [left, top, right, bottom] = match (self, layout.is_wide()) {
            (Self::Stampede, false) => [0.0, 0.0, 0.5, third],
            (Self::Stroll, false) => [0.5, 0.0, 1.0, third],
            (Self::Together, false) => [0.0, third, 1.0, 2.0 * third],
            (Self::EightBall, false) => [0.0, 2.0 * third, 1.0, 1.0],
            (Self::Stampede, true) => [0.0, 0.0, 0.225, 1.0],
            (Self::Stroll, true) => [0.225, 0.0, 0.45, 1.0],
            (Self::Together, true) => [0.45, 0.0, 0.68, 1.0],
            (Self::EightBall, true) => [0.68, 0.0, 1.0, 1.0],
        };
        Rect { min: all.at(left, top), max: all.at(right, bottom) }.grown(-GAP / 2.0)
    }

    /// Returns the rectangles of the card's buttons, which are in two rows on a card too narrow for one.
    fn slots(self, layout: &Layout) -> impl Iterator<Item = Rect> {
        let (face, count) = (self.rect(layout).grown(-MARGIN).inset([0.0, 0.0, 4.0, 0.0]), self.choices().len());
        let rows = if layout.is_wide() { count.min(2) } else { 1 };
        let (columns, pitch) = (count / rows, BUTTON_HEIGHT + MARGIN);
        let width = (face.width() + MARGIN) / columns as f32;
        (0..count).map(move |slot| {
            let top = face.max.y + MARGIN - pitch * (rows - slot / columns) as f32;
            Rect::new(face.min.x + width * (slot % columns) as f32, top, width - MARGIN, BUTTON_HEIGHT)
        })
    }

    fn picture(self, layout: &Layout) -> Rect {
        let face = self.rect(layout).grown(-MARGIN);
        let bottom = self.slots(layout).next().map_or(face.max.y, |slot| slot.min.y - MARGIN);
        Rect { max: vec2(face.max.x, bottom), ..face }
    }

    fn choices(self) -> arrayvec::ArrayVec<Choice, 4> {
        let rivals = Rival::ALL.map(|rival| PoolGameId::EightBall(rival).as_str());
        match self {
            Self::Stampede => [("stampede", Msg::GameStampede)].into_iter().collect(),
            Self::Stroll => [("stroll", Msg::GameStroll)].into_iter().collect(),
            Self::Together => [("team", Msg::GameTeam), ("versus", Msg::GameRivals)].into_iter().collect(),
            Self::EightBall => {
                rivals.into_iter().zip([Msg::RivalFriend, Msg::RivalEasy, Msg::RivalMedium, Msg::RivalHard]).collect()
            }
        }
    }

    /// Returns the id and the name of a card that offers a choice of games. Any other card is named by its one button.
    fn group(self) -> Option<(ControlId, Msg)> {
        match self {
            Self::Stampede | Self::Stroll => None,
            Self::Together => Some(("together", Msg::GameTogether)),
            Self::EightBall => Some(("eight-ball-rivals", Msg::GameEightBall)),
        }
    }

    fn blurb(self) -> Msg {
        match self {
            Self::Stampede => Msg::BlurbStampede,
            Self::Stroll => Msg::BlurbStroll,
            Self::Together => Msg::BlurbTogether,
            Self::EightBall => Msg::BlurbEightBall,
        }
    }

    /// Returns the colours of the sky and the ground in the card's picture, and of the ink that shows on them.
    fn colours(self) -> [Colour; 3] {
        match self {
            Self::Stampede => [colour::hex(0xFFC382), Look::of(Season::Summer).ground, colour::INK],
            Self::Stroll => [colour::hex(0xCDEBF0), colour::SPRING, colour::INK],
            Self::Together => [colour::hex(0xFBD3DC), colour::SPRING, colour::INK],
            Self::EightBall => [colour::hex(0x2C3066), colour::hex(0x2B7470), colour::PAPER],
        }
    }
}

impl Default for MoreGames {
    fn default() -> Self {
        let puppet = |(&(card, rig, ..), seed): (&(Card, &str, Vec2, f32), u64)| {
            let mut puppet = Puppet::named(rig, seed);
            match card {
                Card::Stampede => {
                    puppet.animator.play(Layer::Legs, Move::Run, 0.0);
                    puppet.is_at_ease = false;
                    puppet.eyes = Eyes::Wide;
                }
                Card::Stroll | Card::Together => puppet.eyes = Eyes::Happy,
                Card::EightBall => {}
            }
            puppet
        };
        Self { puppets: FIGURES.iter().zip(0..).map(puppet).collect(), landed: Vec2::NAN, age: Age::default() }
    }
}

impl MoreGames {
    fn draw_card(&self, canvas: &mut Canvas<'_>, card: Card, cx: &DrawContext<'_>) {
        let (picture, [sky, ground, ink]) = (card.picture(cx.layout), card.colours());
        plate::PANEL.draw_round(canvas, card.rect(cx.layout), picture);
        let name = card.group().map(|(_, name)| name);
        // A narrow picture has its words above its figures, and a wide one has them beside.
        let is_narrow = name.is_none() || cx.layout.is_wide();
        let words = if name.is_some() { 42.0 } else { 14.0 };
        let room = if is_narrow { picture.size() - Vec2::Y * words } else { picture.size() * vec2(0.55, 1.0) };
        let scale = (room / STAGE).min_element().clamp(0.3, 1.25);
        let spare = (room.y - STAGE.y * scale).max(0.0);
        let foot = picture.at(if is_narrow { 0.5 } else { 0.71 }, 1.0) - Vec2::Y * spare * 0.25;
        let lawn = Rect { min: vec2(picture.min.x, foot.y - 34.0 * scale), ..picture };
        canvas.rounded(Rect { max: vec2(picture.max.x, lawn.min.y + 11.0), ..picture }, 11.0, sky);
        canvas.rounded(lawn, 11.0, ground);
        canvas.rect(Rect { max: vec2(lawn.max.x, lawn.min.y + 11.0), ..lawn }, ground);
        canvas.within(Place::at(foot).scaled(scale), |canvas| self.draw_figures(canvas, card, cx));

        if card == Card::Stampede || card == Card::Stroll {
            // A tall picture has sky to fill.
            let cloud = Place::at(vec2(picture.at(0.6, 0.0).x, foot.y - STAGE.y * scale - 6.0)).scaled(0.5);
            canvas.faded((spare - 44.0) / 8.0, |canvas| canvas.sprite(Art::Cloud, cloud));
        }

        let best = cx.save.level(card.choices()[0].0).map(|record| record.best).filter(|&best| best > 0);
        let width = if is_narrow { picture.width() - 12.0 } else { picture.width() * 0.46 };
        let mut at = picture.min + vec2(7.0, 14.0);
        if let Some(name) = name {
            canvas.write(name, at + vec2(2.0, 3.0), Lettering::heading(24.0).aligned(Align::Left).fitted(width));
            at.y += 26.0;
        }
        let lettering = Lettering::plain(14.0, ink).aligned(Align::Left).fitted(width);
        match best {
            Some(best) => canvas.write(Phrase::results_best(best), at, lettering),
            None => canvas.write(card.blurb(), at, lettering),
        };
    }

    fn draw_figures(&self, canvas: &mut Canvas<'_>, card: Card, cx: &DrawContext<'_>) {
        let time = self.age.breeze(cx);
        let rope = |canvas: &mut Canvas<'_>, from: f32| {
            canvas.rope(arc(vec2(0.0, -19.0), vec2(66.0, 12.0), from, from + 0.5, 16), Ribbon::plain(6.0));
        };
        match card {
            Card::Stampede => {
                for puff in 0..5 {
                    let gone = (time * 1.2 + puff as f32 / 5.0).fract();
                    let at = vec2(-44.0 - 18.0 * gone, -12.0 - 5.0 * puff as f32 * gone);
                    canvas.disc(at, 8.0 * ease::hump(gone), colour::PAPER);
                }
            }
            Card::Stroll => {
                canvas.sprite(Art::TulipPink, vec2(-62.0, -12.0));
                canvas.sprite(Art::TulipLilac, vec2(64.0, -22.0));
                canvas.sprite(Art::Butterfly, vec2(30.0 + 9.0 * time.sin(), -62.0 + 3.0 * (time * 2.3).sin()));
            }
            Card::Together => {
                rope(canvas, 0.75);
                canvas.sprite(Art::Heart, vec2(0.0, -72.0 + 2.0 * (time * 2.5).sin()));
            }
            Card::EightBall => {
                canvas.sprite(Art::Moon, Place::at(vec2(-6.0, -72.0)).scaled(1.1));
                backdrop::stars(canvas, Rect::new(-40.0, -86.0, 108.0, 34.0), time);
                canvas.sprite(Art::BallEight, Place::at(vec2(-14.0, -25.0)).scaled(0.8).turned(0.2 * time.sin()));
                canvas.sprite(Art::BallHay, Place::at(vec2(-52.0, -24.0)).scaled(0.8));
            }
        }
        for (puppet, &(_, _, feet, scale)) in self.puppets.iter().zip(&FIGURES).filter(|(_, it)| it.0 == card) {
            puppet.draw_standing(canvas, Place::at(feet).stretched(scale, scale.abs()), cx.ahead);
        }
        if card == Card::Together {
            rope(canvas, 0.25);
        }
    }
}

fn heading(layout: &Layout) -> Control {
    Control::heading(vec2(layout.safe.centre().x, layout.corner(0.0, 0.0).centre().y), layout.safe.width() - 150.0)
}

fn way_into(id: &str) -> Go {
    let game = GameId::named(id).unwrap_or_else(|| panic!("built with no game named {id}"));
    Go::To(Destination::Chosen(game))
}

impl Controls for MoreGames {
    type Message = Infallible;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Infallible>) {
        out.show(heading(cx.layout), Msg::MoreGames);
        for card in CARDS {
            let buttons = |out: &mut Description<'_, Infallible>| {
                for ((id, label), rect) in card.choices().into_iter().zip(card.slots(cx.layout)) {
                    let is_unfinished = campaign::is_unfinished(cx.save, id);
                    out.link(Control { is_unfinished, ..Control::button(id, rect, Face::Teal) }, label, way_into(id));
                }
            };
            match card.group() {
                Some((id, name)) => out.group(id, card.rect(cx.layout), name, buttons),
                None => buttons(out),
            }
        }
        daily_buttons::open_calendar(cx.layout.corner(1.0, 0.0), cx, out);
        out.back(cx.layout, Go::To(Destination::Map));
    }
}

impl Screen for MoreGames {
    fn name(&self) -> &'static str {
        "map"
    }

    fn step(&mut self, cx: &mut UpdateContext<'_>) {
        self.age.step();
        self.puppets.iter_mut().for_each(|puppet| puppet.idle(cx));
    }

    /// Starts a game when its picture is tapped, on a card that offers only one.
    fn touch(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        if touch.phase == Phase::Down {
            self.landed = touch.at;
        }
        let is_tap = touch.phase == Phase::Up && touch.at.distance(self.landed) < 20.0;
        let tapped = CARDS.into_iter().find(|card| is_tap && card.picture(cx.layout).contains(touch.at));
        if let Some(&[(id, _)]) = tapped.map(Card::choices).as_deref() {
            cx.go(way_into(id));
        }
    }

    /// Leaves the tap where it landed, so that the end of a swipe is not taken for one.
    fn rejoin(&mut self, _: Touch, _: &mut UpdateContext<'_>) {}

    fn follows(&self) -> Follows {
        Follows::OneFinger
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        cx.go(Go::To(Destination::Map));
    }

    fn may_idle(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (layout, screen) = (cx.layout, cx.layout.screen);
        let time = self.age.breeze(cx);
        backdrop::sky(canvas, screen, screen.max.y, &colour::SUNSET, time);
        backdrop::stars(canvas, Rect { max: screen.at(1.0, 0.25), ..screen }, time);
        backdrop::foreground_hedge(canvas, screen, 40.0);
        let room = heading(layout).rect;
        canvas.write(Msg::MoreGames, room.centre(), Lettering::heading(36.0).fitted(room.width()));
        CARDS.into_iter().for_each(|card| self.draw_card(canvas, card, cx));
    }
}
