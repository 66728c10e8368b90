//! Words over the green: what just happened, and what to do next for a player who may not know.

use super::Pool;
use super::glove::{self, Glove};
use super::hint::Slip;
use super::layout::PoolLayout;
use super::mode::Mode;
use super::notice::Notice;
use super::turn::Turn;
use crate::anim::ease;
use crate::campaign::{PoolLesson, Prospect};
use crate::geometry::Rect;
use crate::input::STEP_SECONDS;
use crate::language::{Msg, Phrase};
use crate::paint::{Art, Canvas, Colour, Lettering, Place, colour};
use crate::pool::CUE_BALL;
use crate::screens::{Description, DrawContext};
use crate::ui::{Control, Role, plate};
use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

/// The coach's timings, in steps: how long news lasts, how long it lingers once play begins, and how long a hint waits.
const NEWS_LASTS: u32 = 170;
const NEWS_LINGERS: u32 = 60;
const HINT_WAITS: u32 = 40;
/// The room that a line of news or a hint is given, in layout units.
const LINE: Vec2 = vec2(250.0, 32.0);
const TAG: Colour = colour::hex(0x141C40).faded(0.82);

#[derive(Default)]
pub struct Coach {
    /// The news that is showing, and its age in steps.
    news: Option<(Phrase, u32)>,
    /// The notice that is showing, and its age in steps. It stays until the next player acts.
    notice: Option<(Notice, u32)>,
    /// The number of steps for which there has been no news and the player has done nothing.
    idle: u32,
    /// What the shot would come to, as of the last time that the player paused.
    pub prospect: Prospect,
    /// The lesson that was last on show in this turn.
    pub shown: Option<PoolLesson>,
    /// The fine points that were shown and not taken up. They wait for another game.
    pub passed_over: ArrayVec<PoolLesson, 2>,
    pub slip: Option<Slip>,
    /// Whether the last thing that the player used was a key.
    pub is_keyed: bool,
    /// Whether the player has aimed in this turn.
    pub has_aimed: bool,
    pub has_hurried: bool,
}

impl Coach {
    pub fn announce(&mut self, words: Option<Phrase>) {
        self.news = words.map(|words| (words, 0));
    }

    pub fn begin_turn(&mut self, notice: Option<Notice>) {
        self.notice = notice.map(|notice| (notice, 0));
    }

    pub fn end_turn(&mut self) {
        if let Some(lesson) = self.shown.take().filter(|lesson| !lesson.is_basic()) {
            let _ = self.passed_over.try_push(lesson);
        }
        (self.notice, self.slip, self.has_aimed) = (None, None, false);
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    /// Notes that the player has done something, and cuts any news short so that it is soon out of their way.
    pub fn notice_play(&mut self, is_keyed: bool) {
        (self.idle, self.is_keyed) = (0, is_keyed);
        self.news.iter_mut().for_each(|(_, age)| *age = (*age).max(NEWS_LASTS - NEWS_LINGERS));
    }

    pub fn step(&mut self, is_waiting_for_player: bool) {
        self.news = self.news.take().map(|(words, age)| (words, age + 1)).filter(|&(_, age)| age < NEWS_LASTS);
        self.notice.iter_mut().for_each(|(_, age)| *age = age.saturating_add(1));
        self.idle = if is_waiting_for_player && self.news.is_none() { self.idle.saturating_add(1) } else { 0 };
    }

    pub fn is_about_to_hint(&self) -> bool {
        self.idle == HINT_WAITS
    }

    /// Whether a player who has not yet aimed is still being given time to read the table's tip.
    pub fn is_reading_tip(&self) -> bool {
        !self.has_aimed && self.idle < HINT_WAITS + glove::CYCLE
    }
}

impl Pool {
    pub(super) fn draw_coaching(&self, canvas: &mut Canvas<'_>, layout: &PoolLayout, cx: &DrawContext<'_>) {
        let (coach, card) = (&self.coach, self.notice_card(layout, cx));
        let seconds = |steps: u32| steps as f32 * STEP_SECONDS + cx.ahead;
        let pop_up = |canvas: &mut Canvas<'_>, at: Vec2, shown: f32, draw: &dyn Fn(&mut Canvas<'_>)| {
            let (size, opacity) = if cx.is_calm() { (1.0, shown) } else { (shown, shown * 3.0) };
            canvas.within(Place::at(at).scaled(size), |canvas| canvas.faded(opacity, draw));
        };
        if let Some(((notice, age), card)) = coach.notice.as_ref().zip(card) {
            let shown = ease::pop(seconds(*age) / 0.25);
            pop_up(canvas, card.centre(), shown, &|canvas| notice.draw(canvas, card.moved(-card.centre())));
        }
        if let Some((words, age)) = &coach.news {
            let left = (NEWS_LASTS as f32 * STEP_SECONDS - seconds(*age)) / 0.12;
            let shown = ease::pop(seconds(*age) / 0.25).min(left).max(0.0);
            pop_up(canvas, self.clearing(LINE, card, layout), shown, &|canvas| {
                canvas.write(words, Vec2::ZERO, Lettering::heading(30.0).fitted(layout.words.width() - 20.0));
            });
        } else if let Some((idle, hint)) = coach.idle.checked_sub(HINT_WAITS).zip(self.hint(cx.save))
            && card.is_none()
        {
            let glove = hint.glove.zip(self.guide.as_ref()).map(|(lesson, guide)| {
                Glove::teaching(
                    lesson,
                    [self.pool_match.cue_ball(), guide.ghost].map(|at| layout.to_screen(at)),
                    layout,
                )
            });
            let cover = if let Mode::Spin(ball) = self.input.mode { Some(ball.cover(layout)) } else { None };
            let size = plate::tag_size(&hint.words, layout.words.width(), canvas.text_settings).max(LINE);
            let at = self.clearing(size, cover.or(glove.as_ref().map(Glove::cover)), layout);
            canvas.faded(seconds(idle) / 0.2, |canvas| plate::tag(canvas, &hint.words, at, layout.words.width(), TAG));
            if let Some(glove) = glove {
                glove.draw(canvas, seconds(idle % glove::CYCLE));
            }
        }
        self.draw_hurry(canvas, layout);
    }

    pub(super) fn describe_notice<M>(&self, layout: &PoolLayout, cx: &DrawContext<'_>, out: &mut Description<'_, M>) {
        if let Some(((notice, _), card)) = self.coach.notice.as_ref().zip(self.notice_card(layout, cx)) {
            out.show(Control::new("notice", Role::Text, card), &notice.label);
        }
    }

    fn notice_card(&self, layout: &PoolLayout, cx: &DrawContext<'_>) -> Option<Rect> {
        let (notice, _) = self.coach.notice.as_ref()?;
        let size = notice.size(cx.text_settings(), layout.words.width() - 8.0);
        Some(Rect::around(self.clearing(size, None, layout), size))
    }

    /// Draws the fast-forward sign, or the hint about it. Both keep to the hedge, out of the way of the balls.
    fn draw_hurry(&self, canvas: &mut Canvas<'_>, layout: &PoolLayout) {
        let at = layout.cloth.at(if layout.is_turned { 0.25 } else { 0.5 }, 1.0) + Vec2::Y * layout.hedge() * 0.55;
        if self.is_hurried {
            for x in [-7.0, 7.0] {
                canvas.tinted(Art::IconPlay, Place::at(at + Vec2::X * x).scaled(0.6), colour::PAPER);
            }
        } else if matches!(self.turn, Turn::Rolling) && !self.coach.has_hurried && self.pool_match.strokes_played <= 3 {
            let shown = ease::through(self.turn_steps as f32 * STEP_SECONDS, 2.5, 0.3);
            canvas.faded(shown, |canvas| plate::tag(canvas, Msg::HintHurry, at, 200.0, TAG));
        }
    }

    /// Returns the middle of the strip of the green in which words of this size hide least. They keep off `taken`
    /// first, then the cue ball and the end of the guide, and then the other balls.
    fn clearing(&self, size: Vec2, taken: Option<Rect>, layout: &PoolLayout) -> Vec2 {
        let radius = layout.ball_radius();
        // A notice stays where it is while the aim turns.
        let ghost = self.guide.as_ref().filter(|_| self.coach.notice.is_none()).map(|guide| guide.ghost);
        let cost = |&centre: &Vec2| {
            let words = Rect::around(centre, size);
            let hidden =
                |at, reach: f32| (reach - words.nearest(layout.to_screen(at)).distance(layout.to_screen(at))).max(0.0);
            let of_ball =
                |(ball, at)| if ball == CUE_BALL { 10.0 * hidden(at, 3.5 * radius) } else { hidden(at, 2.0 * radius) };
            let of_balls: f32 = self.pool_match.layout().iter().map(of_ball).sum();
            let is_taken = taken.is_some_and(|taken| taken.grown(10.0).overlaps(words));
            of_balls + ghost.map_or(0.0, |at| 3.0 * hidden(at, 4.0 * radius)) + if is_taken { 1e5 } else { 0.0 }
        };
        let (span, [top, bottom]) =
            (layout.cloth.inset([size.y / 2.0, 0.0, size.y / 2.0, 0.0]), [layout.words.min.y, layout.words.max.y]);
        let on_cloth = [0.42, 0.58, 0.32, 0.68, 0.2, 0.8, 0.1, 0.9, 0.0, 1.0].map(|down| span.at(0.5, down));
        let past_hedge = size.y + layout.hedge() + 6.0;
        let off_cloth =
            [(span.max.y + past_hedge).min(bottom - size.y / 2.0), (span.min.y - past_hedge).max(top + size.y / 2.0)];
        // Of those that are as clear as any, the first is taken.
        let strips = on_cloth.into_iter().chain(off_cloth.map(|y| vec2(span.centre().x, y)));
        strips.min_by(|one, other| cost(one).total_cmp(&cost(other))).unwrap_or_default()
    }
}
