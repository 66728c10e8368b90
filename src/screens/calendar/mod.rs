//! The daily roundup's calendar: a month of stamps, and a card for the day that is chosen.
//!
//! Seven buttons would not fit across a small phone, so the month is one surface that a finger chooses from, and may
//! slide on. Keys and screen readers step through it by the buttons beside Play.

mod card;
mod layout;
mod sheet;
mod twist;
mod words;

use super::backdrop::{self, Look};
use super::{Age, Controls, Description, Destination, DrawContext, Follows, Go, Screen, UpdateContext, tunes};
use crate::campaign::{GameId, Way};
use crate::content::Daily;
use crate::date::Date;
use crate::geometry::Rect;
use crate::input::{ControlId, Phase, Touch};
use crate::language::Msg;
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::sound::{Ambience, Cue};
use crate::ui::{Control, Face, Role, plate};
use card::Card;
use glam::Vec2;
use layout::CalendarLayout;
use sheet::Motion;

#[rustfmt::skip]
const CELL_IDS: [ControlId; 31] = [
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16",
    "17", "18", "19", "20", "21", "22", "23", "24", "25", "26", "27", "28", "29", "30", "31",
];
/// A new stamp waits for the iris to open.
const STAMP_SECONDS: f32 = 0.45;

pub enum Message {
    Choose(Date),
    Play,
}

pub struct Calendar {
    /// The chosen day's card. The page that shows is that day's month.
    card: Card,
    /// Today's roundup, as of the last step. Its season sets the scenery and the tune.
    today: Daily,
    /// The date whose stamp lands as the screen opens.
    stamping: Option<Date>,
    /// The shut date that was last tried, and when.
    rattled: Option<(Date, f32)>,
    /// When the page was last turned.
    turned: f32,
    /// Whether the finger that is down landed on the month.
    is_choosing: bool,
    age: Age,
}

impl Calendar {
    pub fn at_today(cx: &UpdateContext<'_>) -> Self {
        let card = Card::of(cx.for_drawing().device.today);
        let (today, age) = (card.daily, Age::default());
        Self { card, today, stamping: None, rattled: None, turned: f32::MIN, is_choosing: false, age }
    }

    /// Opens at a date that has just been played, and stamps it if it has been passed.
    pub fn back_from(date: Date, cx: &UpdateContext<'_>) -> Self {
        let is_passed = cx.for_drawing().diary().stamp(date).is_some_and(|stamp| stamp.star_count() > 0);
        Self { card: Card::of(date), stamping: is_passed.then_some(date), ..Self::at_today(cx) }
    }

    fn chosen(&self) -> Date {
        self.card.daily.date
    }

    fn choose(&mut self, date: Date, cx: &mut UpdateContext<'_>) {
        if date.month() != self.chosen().month() {
            self.turned = self.age.seconds();
            cx.play(Cue::ScreenChange);
        }
        if date != self.chosen() {
            self.card = Card::of(date);
            // A week is a scale.
            cx.play(Cue::Knot { step: date.weekday() as u8 });
        }
    }

    /// Moves on with the clock, if the old today was chosen or the chosen day is now shut.
    fn follow_today(&mut self, cx: &mut UpdateContext<'_>) {
        let diary = cx.for_drawing().diary();
        let today = diary.today;
        if today != self.today.date {
            if self.chosen() == self.today.date || !diary.is_open(self.chosen()) {
                self.choose(today, cx);
            }
            self.today = Daily::of(today);
        }
    }
}

impl Controls for Calendar {
    type Message = Message;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Message>) {
        let (layout, diary, chosen) = (CalendarLayout::of(cx.layout), cx.diary(), self.chosen());
        let (month, name) = (chosen.month(), layout.month_name());
        out.show(Control::heading(name.centre(), name.width()), words::month_name(month));
        out.show(Control::text("year", name.at(0.5, 0.8), name.width()), words::year_words(month));
        self.card.describe(&layout, cx, out);

        let is_unfinished = diary.is_unfinished(chosen);
        let play = Control { is_unfinished, ..Control::button("play", layout.play, Face::Gold(Art::IconPlay)) };
        out.button(play, Msg::Play, Message::Play);
        let ways = [(Way::Earlier, "earlier-day", "earlier-month"), (Way::Later, "later-day", "later-month")];
        for (index, (way, day_id, month_id)) in ways.into_iter().enumerate() {
            if let Some(date) = diary.day_beside(chosen, way) {
                let face = Face::Numbered { plate: plate::TEAL, number: index, draw: draw_arrow };
                let button = Control::button(day_id, layout.day_button(way as i8 as f32), face);
                out.button(button, [Msg::DailyEarlierDay, Msg::DailyLaterDay][index], Message::Choose(date));
            }
            if let Some(date) = diary.page_beside(month, way) {
                let face = Face::Numbered { plate: sheet::TURN, number: index, draw: draw_double_arrow };
                let button = Control::button(month_id, layout.month_button(way as i8 as f32), face);
                out.button(button, [Msg::DailyEarlierMonth, Msg::DailyLaterMonth][index], Message::Choose(date));
            }
        }
        out.group("days", layout.sheet, Msg::DailyCalendar, |out| {
            for (date, id) in month.days().zip(CELL_IDS) {
                let value = diary.stamp(date).map(|stamp| stamp.star_count() as u32);
                let cell = Control::new(id, Role::Text, layout.cell(date));
                out.show(Control { value, is_disabled: !diary.is_open(date), ..cell }, words::day_words(date));
            }
        });
        out.back(cx.layout, Go::Pop);
    }

    fn receive(&mut self, message: Message, cx: &mut UpdateContext<'_>) {
        match message {
            Message::Choose(date) => self.choose(date, cx),
            Message::Play => cx.go(Go::To(Destination::Chosen(GameId::daily(self.chosen())))),
        }
    }
}

impl Screen for Calendar {
    fn name(&self) -> &'static str {
        "calendar"
    }

    fn step(&mut self, cx: &mut UpdateContext<'_>) {
        if self.stamping.is_some() && self.age.is_due(STAMP_SECONDS + sheet::LANDING_SECONDS) {
            cx.play(Cue::Stamp);
            cx.requests.haptic_tick = true;
        }
        self.age.step();
        self.follow_today(cx);
        self.card.step(cx);
    }

    fn touch(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        let layout = CalendarLayout::of(cx.layout);
        if touch.phase == Phase::Down {
            self.is_choosing = layout.sheet.contains(touch.at);
            self.card.poke(touch.at, &layout);
        }
        let Some(date) = layout.date_at(self.chosen().month(), touch.at).filter(|_| self.is_choosing) else { return };
        // A finger rolls as it lifts, so one that is moving must be well onto another day to choose it.
        let is_meant = match touch.phase {
            Phase::Down => true,
            Phase::Move => !layout.cell(self.chosen()).grown(10.0).contains(touch.at),
            Phase::Up | Phase::Cancel => false,
        };
        if is_meant && cx.for_drawing().diary().is_open(date) {
            self.choose(date, cx);
        } else if touch.phase == Phase::Down {
            self.rattled = Some((date, self.age.seconds()));
            cx.play(Cue::NotQuite);
        }
    }

    fn rejoin(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        self.touch(Touch { phase: Phase::Move, ..touch }, cx);
    }

    fn follows(&self) -> Follows {
        Follows::OneFinger
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        cx.go(Go::Pop);
    }

    fn ambience(&self) -> Ambience {
        Ambience { tune: Some(tunes::of_season(self.today.venue.season)), layers: 2, ..Ambience::default() }
    }

    fn may_idle(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (layout, now) = (CalendarLayout::of(cx.layout), self.age.now(cx));
        let look = Look::of(self.today.venue.season);
        let breeze = self.age.breeze(cx);
        canvas.behind_card(layout.sheet, |canvas| draw_evening(canvas, cx.layout.screen, &layout, look, breeze));
        if let Some(at) = layout.title {
            let lettering = Lettering::heading(38.0).fitted(cx.layout.safe.width() - 110.0);
            canvas.write(Msg::DailyTitle, at, lettering);
        }
        self.card.draw(canvas, &layout, cx);
        let motion = Motion {
            since_turned: now - self.turned,
            since_chosen: self.card.age.now(cx),
            stamping: self.stamping.map(|date| (date, now - STAMP_SECONDS)),
            rattled: self.rattled.map(|(date, when)| (date, now - when)),
        };
        sheet::draw(canvas, &layout, self.chosen(), &motion, cx);
    }
}

/// Draws an arrow that points to the left if `way` is 0, and otherwise to the right.
fn draw_arrow(canvas: &mut Canvas<'_>, face: Rect, way: usize) {
    let place = Place::at(face.centre()).stretched(if way == 0 { -1.0 } else { 1.0 }, 1.0);
    canvas.tinted(Art::IconOnward, place, colour::PAPER);
}

fn draw_double_arrow(canvas: &mut Canvas<'_>, face: Rect, way: usize) {
    [-5.5, 5.5].into_iter().for_each(|across| draw_arrow(canvas, face.moved(Vec2::X * across), way));
}

fn draw_evening(canvas: &mut Canvas<'_>, screen: Rect, layout: &CalendarLayout, look: &Look, time: f32) {
    let (horizon, near) = (layout.horizon, layout.play.min.y - 4.0);
    backdrop::sky(canvas, screen, horizon, &colour::SUNSET, time);
    backdrop::stars(canvas, Rect::new(0.0, 0.0, screen.width(), horizon * 0.25), time);
    let (slope, lawn) =
        (backdrop::swell((horizon + near) / 2.0, 8.0, 380.0, 0.15), backdrop::swell(near, 7.0, 700.0, 0.76));
    canvas.hill_behind(screen, backdrop::swell(horizon - 6.0, 14.0, 340.0, 0.2), slope, backdrop::FAR_HILLS);
    let shaded = look.ground.mixed(look.accent, 0.3);
    canvas.hill_behind(screen, slope, lawn, shaded);
    canvas.hill(screen, lawn, look.ground);
    let lawn = Rect { min: Vec2::new(screen.min.x, near + 12.0), ..screen };
    look.strewn(lawn, 46.0, 5).for_each(|piece| piece.draw(canvas));
    let showing = (screen.max.y - layout.play.max.y - 10.0).min(40.0);
    if showing > 12.0 {
        look.foreground_hedge(canvas, screen, showing);
    }
}
