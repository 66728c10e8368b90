//! The stops on the map: which are open, where they lead, and how they look.

use super::SEASONS;
use super::layout::Page;
use crate::anim::ease;
use crate::content::content;
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::pool::{PoolGameId, puzzles};
use crate::save::Save;
use crate::screens::{Action, Button, Destination, DrawContext, TABLES_PER_SEASON, pause};
use crate::ui::{Face, Label, plate};
use glam::{Vec2, vec2};

const DAYS_PER_SEASON: usize = 6;
const DAY: Vec2 = vec2(52.0, 56.0);
const FINALE: Vec2 = vec2(60.0, 64.0);
const TABLE: Vec2 = vec2(50.0, 54.0);
const RATTLE_SECONDS: f32 = 0.4;

/// By its index among the days or the tables.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Day(usize),
    Table(usize),
}

/// Those of a page that are open: its stops, and the gate once the last day is passed.
pub fn buttons(page: &Page, save: &Save) -> impl Iterator<Item = Button> {
    let is_won = content().days.last().is_some_and(|day| save.stars(&day.id) > 0);
    let gate = page.gate.filter(|_| is_won).map(|gate| {
        let rect = Rect::around(gate - Vec2::Y * 4.0, plate::DISC);
        Button::new(Action::Go(Destination::Credits), content().text.credits.title, rect, Face::Icon(Art::IconPlay))
    });
    Stop::of_season(page.season).filter(|stop| stop.is_open(save)).map(|stop| stop.button(page, save)).chain(gate)
}

/// Starts a game, unless it is the one that was left unfinished: that is picked up, not thrown away.
pub fn way_into(id: &str, start: Destination, save: &Save) -> Destination {
    if save.unfinished() == Some(id) { Destination::Round(pause::Entry::Paused) } else { start }
}

impl Stop {
    pub fn all() -> impl Iterator<Item = Self> {
        let days = (0..content().days.len()).map(Self::Day);
        days.chain((0..puzzles().len()).map(Self::Table)).filter(|stop| stop.season() < SEASONS)
    }

    pub fn of_season(season: usize) -> impl Iterator<Item = Self> {
        Self::all().filter(move |stop| stop.season() == season)
    }

    pub fn season(self) -> usize {
        match self {
            Self::Day(day) => day / DAYS_PER_SEASON,
            Self::Table(table) => table / TABLES_PER_SEASON,
        }
    }

    fn id(self) -> &'static str {
        match self {
            Self::Day(day) => &content().days[day].id,
            Self::Table(table) => puzzles()[table].id,
        }
    }

    pub fn stars(self, save: &Save) -> usize {
        save.stars(self.id())
    }

    pub fn is_unfinished(self, save: &Save) -> bool {
        save.unfinished() == Some(self.id())
    }

    fn is_finale(self) -> bool {
        matches!(self, Self::Day(day) if (day + 1) % DAYS_PER_SEASON == 0)
    }

    /// A table opens with the day that it branches from, but the first opens early, so that pool comes soon.
    fn is_open(self, save: &Save) -> bool {
        let is_passed = |day: usize| content().days.get(day).is_some_and(|day| save.stars(&day.id) > 0);
        let is_earned = match self {
            Self::Day(day) => save.is_unlocked(day),
            Self::Table(0) => is_passed(0),
            Self::Table(table) => is_passed(2 * table + 1),
        };
        is_earned || self.is_unfinished(save)
    }

    pub fn rect(self, page: &Page) -> Rect {
        match self {
            Self::Day(day) => {
                Rect::around(page.days[day % DAYS_PER_SEASON], if self.is_finale() { FINALE } else { DAY })
            }
            Self::Table(table) => Rect::around(page.tables[table % TABLES_PER_SEASON], TABLE),
        }
    }

    fn button(self, page: &Page, save: &Save) -> Button {
        let text = &content().text;
        let (start, label, face) = match self {
            Self::Day(day) => {
                (Destination::Day(day), Label(text.day, Some(day + 1)), Face::Stop { passed: self.stars(save) > 0 })
            }
            Self::Table(table) => {
                (Destination::Pool(PoolGameId::Bedtime(table)), Label(text.zoo.table, Some(table + 1)), Face::Table)
            }
        };
        Button { action: Action::Go(way_into(self.id(), start, save)), label, rect: self.rect(page), face }
    }

    /// What lies under and round its button, or stands in for that while it is locked. `rattled` is
    /// the time since its lock was last tried.
    pub fn draw_setting(
        self,
        canvas: &mut Canvas<'_>,
        page: &Page,
        cx: &DrawContext<'_>,
        time: f32,
        rattled: Option<f32>,
    ) {
        let (rect, stars, is_open) = (self.rect(page), self.stars(cx.save), self.is_open(cx.save));
        let middle = rect.centre() - Vec2::Y * 2.0;
        let is_next = is_open && stars == 0 && matches!(self, Self::Day(_));
        if is_next {
            let radius = rect.width() / 2.0 + if self.is_finale() { 19.0 } else { 10.0 };
            canvas.disc(middle, radius + 2.5 * (time * 4.0).sin(), colour::WHITE.faded(0.75));
            let sparkle = Place::at(middle + vec2(-0.85, -0.85) * radius).scaled(0.9 + 0.2 * (time * 3.0).sin());
            canvas.sprite(Art::Sparkle, sparkle);
        }
        if self.is_finale() {
            let tint = if is_open { colour::COMBO } else { page.look.accent.mixed(page.look.ground, 0.5) };
            canvas.tinted(Art::Rosette, Place::at(middle).scaled(if is_open { 0.92 } else { 0.8 }), tint);
            let crown = Place::at(middle + Vec2::NEG_Y * if is_open { 30.0 } else { 24.0 });
            canvas.sprite(Art::Crown, crown.turned(0.08 * (time * 2.0).sin()));
        }
        if !is_open {
            let share = rattled.map_or(0.0, |seconds| seconds / RATTLE_SECONDS);
            let shake = if cx.is_calm() { 0.0 } else { 0.4 * (share * 19.0).sin() * ease::hump(share) };
            self.draw_locked(canvas, middle, page, shake, ease::hump(share));
        } else if stars > 0 {
            draw_stars(canvas, rect.at(0.5, 1.0), stars);
        }
        if self.is_unfinished(cx.save) {
            let badge = rect.at(1.0, 0.0) + vec2(4.0, 0.0);
            canvas.disc(badge, 13.0, colour::INK);
            canvas.disc(badge, 11.0, colour::PAPER);
            canvas.tinted(Art::IconPause, Place::at(badge).scaled(0.6), colour::INK);
        }
    }

    /// Its lock is turned by `shake` and swollen by `swell` as it is tried.
    fn draw_locked(self, canvas: &mut Canvas<'_>, middle: Vec2, page: &Page, shake: f32, swell: f32) {
        let (face, radius) = match self {
            Self::Day(_) => (page.look.path[1].mixed(colour::PAPER, 0.25), f32::MAX),
            Self::Table(_) => (colour::hex(0x8D88B4), 13.0),
        };
        let (plate, lip) = (Rect::around(middle, Vec2::splat(44.0)), face.mixed(colour::SOFT_INK, 0.3));
        canvas.rounded(plate.moved(Vec2::Y * 3.5), radius, lip);
        canvas.rounded(plate, radius, face);
        match self {
            Self::Day(day) => {
                canvas.write(day + 1, middle, Lettering::bold(21.0, colour::SOFT_INK));
            }
            Self::Table(table) => {
                canvas.sprite(Art::Moon, Place::at(middle - 7.0).scaled(0.95));
                canvas.write(table + 1, middle + vec2(8.0, 9.0), Lettering::bold(17.0, colour::PAPER));
            }
        }
        let lock = Place::at(middle + vec2(19.0, -18.0)).scaled(0.75 + 0.45 * swell).turned(shake);
        canvas.tinted(Art::IconLock, lock, colour::SOFT_INK);
    }
}

/// A star that is still to be won is smaller as well as grey.
fn draw_stars(canvas: &mut Canvas<'_>, below: Vec2, won: usize) {
    for (star, side) in [-1.0, 0.0, 1.0f32].into_iter().enumerate() {
        let place = Place::at(below + vec2(side * 20.0, 12.0 - 4.0 * side.abs())).turned(side * 0.25);
        if star < won {
            canvas.sprite(Art::Star, place.scaled(0.74));
        } else {
            canvas.tinted(Art::Star, place.scaled(0.58), colour::hex(0x000000).faded(0.25));
        }
    }
}
