//! The words across the field as a round begins and ends.

use super::Moment;
use super::board::{Board, Card, Claim, Key, Loan, Manner};
use super::summary;
use crate::anim::ease;
use crate::campaign::Stop;
use crate::content::{Goal, Lesson, Level, content};
use crate::geometry::Rect;
use crate::input::STEP_SECONDS;
use crate::language::Phrase;
use crate::lasso::{FIELD, Round};
use crate::paint::{Art, Canvas, Lettering, Place, TextSettings, colour};
use crate::ui::plate;
use glam::{Vec2, vec2};

pub const OPENING_SECONDS: f32 = 2.2;
/// A riddle has no feat to read, so its banner goes sooner.
const RIDDLE_SECONDS: f32 = 1.4;
const TITLE: Key = ("title", 0);
/// The width that a day's name may take, and where it is from the day's number.
const NAME_ROOM: f32 = 260.0;
const NAME_AT: Vec2 = vec2(0.0, 46.0);
/// The width of the star before a feat.
const STAR_ROOM: f32 = 27.0;
const GOAL: Lettering = Lettering::heading(25.0).fitted(280.0);
const FEAT: Lettering = Lettering::heading(19.0).fitted(230.0);

fn grown(age: f32, is_calm: bool) -> f32 {
    if is_calm { ease::out(age / 0.15) } else { ease::pop(age / 0.3) }
}

/// Returns the scale that words may shrink to for want of room. Larger text stays large, and takes a card instead.
fn least(usual: f32, board: &Board<'_, '_>) -> f32 {
    if board.text_settings().is_larger { 1.0 } else { usual }
}

/// Posts the opening banner. If there is no room for it whole, its title and its aims sit apart.
pub fn post_opening(board: &mut Board<'_, '_>, round: &Round) {
    let (level, Moment { view, now, is_calm, .. }) = (round.level(), board.moment);
    // The later clock counts, so that a restored round shows no banner, and stopped time does not hold one up.
    let age = now.max(round.progress().clock as f32 * STEP_SECONDS);
    let seconds = if round.is_riddle() { RIDDLE_SECONDS } else { OPENING_SECONDS };
    if age >= seconds || level.id == content().paddock.id {
        return;
    }
    let swell = grown(age, is_calm).min((seconds - age) / 0.15);
    let (title, aims) = (Title::of(level), Aims::of(round));
    if level.rules.players > 1 {
        for (side, down) in [0.84, 0.16].into_iter().enumerate() {
            aims.post(board, side, Loan::Panel, view.to_screen(FIELD.at(0.5, down)), swell);
        }
        return;
    }
    let (head, top) = (title.bounds(board.text_settings()), view.field.at(0.5, 0.0) + Vec2::Y * 16.0);
    let under = Vec2::Y * (head.max.y + 22.0);
    let whole = aims.bounds(board.text_settings()).iter().fold(head, |head, aims| head.joined(aims.moved(under)));
    let least = least(0.88, board);
    let claim =
        |key, bounds: Rect| Claim::banner(key, top + Vec2::Y * bounds.height() / 2.0, bounds, least).swollen(swell);
    let is_whole = !board.knows(TITLE)
        && board
            .post(claim(("opening", 0), whole), |canvas, _| {
                title.draw(canvas);
                canvas.within(Place::at(under), |canvas| aims.draw(canvas));
            })
            .is_some();
    if !is_whole {
        let card = Card { loan: Loan::Panel, words: title.heading(), more: title.name() };
        let seat = board.post_with_card(claim(TITLE, head), card, |canvas, _| title.draw(canvas));
        aims.post(board, 0, Loan::Gauges, seat.map_or(top, |seat| seat.at(0.5, 1.0)) + Vec2::Y * 24.0, swell);
    }
}

/// A day's number over its name, or any other game's name alone.
struct Title<'a> {
    day: Option<Phrase>,
    level: &'a Level,
}

impl<'a> Title<'a> {
    fn of(level: &'a Level) -> Self {
        Self { day: Stop::named(&level.id).map(|day| Phrase::day(day.number())), level }
    }

    fn heading(&self) -> &Phrase {
        self.day.as_ref().unwrap_or(&self.level.title)
    }

    fn name(&self) -> Option<&Phrase> {
        self.day.as_ref().map(|_| &self.level.title)
    }

    fn lettering(&self) -> Lettering {
        Lettering::heading(if self.day.is_some() { 46.0 } else { 40.0 }).fitted(NAME_ROOM)
    }

    fn bounds(&self, text_settings: TextSettings) -> Rect {
        let tag = self.name().map(|name| Rect::around(NAME_AT, plate::tag_size(name, NAME_ROOM, text_settings)));
        tag.into_iter().fold(self.lettering().measure(text_settings).bounds(self.heading()), Rect::joined)
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        canvas.write(self.heading(), Vec2::ZERO, self.lettering());
        if let Some(name) = self.name() {
            plate::tag(canvas, name, NAME_AT, NAME_ROOM, colour::INK);
        }
    }
}

/// The goal, unless it is the usual quota, and under it the feat to try for.
struct Aims {
    goal: Option<Phrase>,
    feat: Option<Phrase>,
}

impl Aims {
    fn of(round: &Round) -> Self {
        let (level, has_feat) = (round.level(), round.level().lesson != Lesson::First && !round.is_riddle());
        Self {
            goal: level.goal().filter(|goal| !matches!(goal, Goal::Points(_))).map(summary::goal_words),
            feat: level.goals.filter(|_| has_feat).map(|goals| summary::feat_words(goals.feat)),
        }
    }

    fn feat_at(&self) -> Vec2 {
        vec2(STAR_ROOM / 2.0, if self.goal.is_some() { 31.0 } else { 0.0 })
    }

    fn bounds(&self, text_settings: TextSettings) -> Option<Rect> {
        let goal = self.goal.as_ref().map(|goal| GOAL.measure(text_settings).bounds(goal));
        let feat =
            self.feat.as_ref().map(|feat| FEAT.measure(text_settings).bounds(feat).inset([-3.0, 0.0, 0.0, -STAR_ROOM]));
        goal.into_iter().chain(feat.map(|feat| feat.moved(self.feat_at()))).reduce(Rect::joined)
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        if let Some(goal) = &self.goal {
            canvas.write(goal, Vec2::ZERO, GOAL);
        }
        if let Some(feat) = &self.feat {
            let width = canvas.write(feat, self.feat_at(), FEAT);
            canvas.sprite(Art::Star, Place::at(self.feat_at() - Vec2::X * (width / 2.0 + 17.0)).scaled(0.8));
        }
    }

    fn post(&self, board: &mut Board<'_, '_>, side: usize, loan: Loan, wish: Vec2, swell: f32) {
        let mut lines = self.goal.iter().chain(&self.feat);
        if let Some((words, bounds)) = lines.next().zip(self.bounds(board.text_settings())) {
            let claim =
                Claim::banner(("aims", side as u32), wish, bounds, least(0.78, board)).facing(side).swollen(swell);
            let card = Card { loan, words, more: lines.next() };
            board.post_with_card(claim, card, |canvas, _| self.draw(canvas));
        }
    }
}

/// Posts the words that end a round, facing each player. `age` is the seconds since they were due.
/// Play is over, so they keep off the animals only if that is not far to go.
pub fn post_ending(board: &mut Board<'_, '_>, round: &Round, age: f32) {
    if age < 0.0 {
        return;
    }
    let (view, words, bonus) = (board.moment.view, summary::ending_words(round), summary::bonus_words(round));
    let room = view.field.size().min_element() - 16.0;
    let (large, small, below) =
        (Lettering::heading(52.0).fitted(room), Lettering::heading(24.0).fitted(room), Vec2::Y * 48.0);
    let bounds =
        bonus.iter().map(|it| board.measure(it, small).moved(below)).fold(board.measure(words, large), Rect::joined);
    for side in 0..round.sides().len() {
        let toward_player = Vec2::from_angle(view.facing(side)).perp() * 50.0 * (round.sides().len() - 1) as f32;
        let claim = Claim::banner(("ending", side as u32), view.field.centre() + toward_player, bounds, 1.0);
        let claim = claim.in_manner(Manner::Nearby, 100.0).facing(side).swollen(grown(age, board.moment.is_calm));
        board.post(claim, |canvas, _| {
            canvas.write(words, Vec2::ZERO, large);
            if let Some(bonus) = &bonus {
                canvas.write(bonus, below, small);
            }
        });
    }
}
