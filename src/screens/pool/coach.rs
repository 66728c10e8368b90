//! Words over the green: what just happened, and what to do next for a player who may not know.

use super::Pool;
use super::input::Mode;
use super::layout::PoolLayout;
use super::turn::Turn;
use crate::anim::ease;
use crate::campaign;
use crate::content::content;
use crate::geometry::Rect;
use crate::input::STEP_SECONDS;
use crate::paint::{Art, Canvas, Colour, Lettering, Place, colour};
use crate::pool::{CUE_BALL, PoolGameId, Zone, puzzles};
use crate::screens::DrawContext;
use crate::ui::plate;
use glam::{DVec2, Vec2, vec2};

/// The coach's timings, in steps: how long news lasts, how long it lingers once play begins, how long a hint waits, and
/// how often the glove repeats.
const NEWS_LASTS: u32 = 170;
const NEWS_LINGERS: u32 = 60;
const HINT_WAITS: u32 = 40;
const GLOVE_CYCLE: u32 = 220;
const TAG: Colour = colour::hex(0x141C40).faded(0.82);

#[derive(Default)]
pub struct Coach {
    /// The news that is showing, and its age in steps.
    news: Option<(String, u32)>,
    /// The number of steps for which there has been no news and the player has done nothing.
    idle: u32,
    /// Whether the last thing that the player used was a key.
    pub is_keyed: bool,
    pub has_fumbled: bool,
    pub has_hurried: bool,
}

impl Coach {
    pub fn announce(&mut self, words: String) {
        self.news = Some((words, 0));
    }

    /// Notes that the player has done something, and cuts any news short so that it is soon out of their way.
    pub fn notice_play(&mut self, is_keyed: bool) {
        (self.idle, self.is_keyed) = (0, is_keyed);
        self.news.iter_mut().for_each(|(_, age)| *age = (*age).max(NEWS_LASTS - NEWS_LINGERS));
    }

    pub fn step(&mut self, is_waiting_for_player: bool) {
        self.news = self.news.take().map(|(words, age)| (words, age + 1)).filter(|&(_, age)| age < NEWS_LASTS);
        self.idle = if is_waiting_for_player && self.news.is_none() { self.idle.saturating_add(1) } else { 0 };
    }
}

impl Pool {
    /// Returns the hint to show, if any, and whether a glove should pull the handle.
    fn hint(&self, cx: &DrawContext<'_>) -> Option<(&'static str, bool)> {
        let (text, pool_match) = (&content().text.pool, &self.pool_match);
        let is_learning = campaign::is_new_to_bedtime(cx.save);
        let is_lit = self.lit_burrow().is_some();
        let words = match (&self.input.mode, pool_match.id) {
            (Mode::Spin, _) => return None,
            (Mode::Throwing(_), _) => &text.throw_hint,
            (Mode::Towing(_) | Mode::Placing, _) if self.coach.is_keyed => &text.arrows_hint,
            (Mode::Towing(_), _) => &text.tow_hint,
            _ if self.coach.is_keyed && pool_match.aim.power > 0.0 => &text.space_hint,
            _ if self.coach.is_keyed => &text.keys_hint,
            _ if self.coach.has_fumbled => return Some((text.pull_hint, true)),
            (_, PoolGameId::Bedtime(table)) if pool_match.strokes_played == 0 => {
                return Some((&puzzles()[table].tip, is_learning && is_lit));
            }
            _ if pool_match.hand() == Some(Zone::BehindHeadString) => return Some((text.break_hint, is_learning)),
            _ if pool_match.hand().is_some() => &text.hand_hint,
            _ if pool_match.must_call() => &text.call_hint,
            (_, PoolGameId::Bedtime(_)) if is_learning && is_lit => return Some((text.pull_hint, true)),
            (_, PoolGameId::Bedtime(_)) if is_learning => &text.aim_hint,
            _ => return None,
        };
        Some((words, false))
    }

    pub(super) fn draw_coaching(&self, canvas: &mut Canvas<'_>, layout: &PoolLayout, cx: &DrawContext<'_>) {
        let (at, room, coach) = (self.clearing(layout), layout.cloth.width() + 40.0, &self.coach);
        let seconds = |steps: u32| steps as f32 * STEP_SECONDS + cx.ahead;
        if let Some((words, age)) = &coach.news {
            let left = (NEWS_LASTS as f32 * STEP_SECONDS - seconds(*age)) / 0.12;
            let shown = ease::pop(seconds(*age) / 0.25).min(left).max(0.0);
            let (size, opacity) = if cx.is_calm() { (1.0, shown) } else { (shown, shown * 3.0) };
            canvas.within(Place::at(at).scaled(size), |canvas| {
                canvas.faded(opacity, |canvas| {
                    canvas.write(words, Vec2::ZERO, Lettering::heading(30.0).fitted(room));
                });
            });
        } else if let Some((idle, (words, has_glove))) = coach.idle.checked_sub(HINT_WAITS).zip(self.hint(cx)) {
            canvas.faded(seconds(idle) / 0.2, |canvas| plate::tag(canvas, words, at, room, TAG));
            if has_glove {
                draw_glove(canvas, layout, seconds(idle % GLOVE_CYCLE));
            }
        }
        self.draw_hurry(canvas, layout);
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
            canvas.faded(shown, |canvas| plate::tag(canvas, content().text.pool.hurry_hint, at, 200.0, TAG));
        }
    }

    /// Returns the middle of the strip of cloth that is farthest from any ball.
    fn clearing(&self, layout: &PoolLayout) -> Vec2 {
        let clearance = |y: f32| {
            let words = Rect::around(vec2(layout.cloth.centre().x, y), vec2(250.0, 0.0));
            let gap = |(ball, at): (usize, DVec2)| {
                let (at, sling) =
                    (layout.to_screen(at), if ball == CUE_BALL { 2.0 * layout.ball_radius() } else { 0.0 });
                words.nearest(at).distance(at) - sling
            };
            self.pool_match.layout().iter().map(gap).fold(60.0, f32::min)
        };
        // Of those that are clear enough, the last is taken.
        let strips =
            [0.95, 0.05, 0.88, 0.12, 0.78, 0.22, 0.68, 0.32, 0.58, 0.42].map(|down| layout.cloth.at(0.5, down).y);
        let y = strips.into_iter().max_by(|&one, &other| clearance(one).total_cmp(&clearance(other)));
        vec2(layout.cloth.centre().x, y.unwrap_or_default())
    }
}

/// Draws a glove that takes the handle, pulls it most of the way, and lets go.
fn draw_glove(canvas: &mut Canvas<'_>, layout: &PoolLayout, seconds: f32) {
    let tip = layout.pull[0].lerp(layout.pull[1], 0.6 * ease::smooth(ease::through(seconds, 0.45, 0.8)));
    // The wrist points away from the nearest edge of the screen.
    let side = if layout.pull[0].x > layout.cloth.centre().x { -1.0 } else { 1.0 };
    let lifted = ease::through(seconds, 1.6, 0.25);
    canvas.faded(ease::through(seconds, 0.0, 0.25) - lifted, |canvas| {
        canvas.disc(tip, 14.0, colour::WHITE.faded(0.5));
        canvas.sprite(Art::Glove, Place::at(tip).scaled(0.66 + 0.14 * lifted).stretched(side, 1.0).turned(-0.5 * side));
    });
}
