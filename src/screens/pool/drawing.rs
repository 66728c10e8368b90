//! The order in which the table and its controls are drawn, and how each part of a turn looks.

use super::grip::Hold;
use super::layout::PoolLayout;
use super::mode::Mode;
use super::turn::{STROKE, Turn};
use super::{Pool, balls, green, guide, panel, sling, summary};
use crate::anim::ease;
use crate::input::STEP_SECONDS;
use crate::paint::{Art, Canvas, Place, colour};
use crate::pool::eight_ball::{BREAK_POWER, Player};
use crate::pool::{Game, Table, Zone, direction};
use crate::screens::DrawContext;
use glam::{DVec2, Quat};

/// The number of steps for which the sling quivers after a strike.
const QUIVER: f32 = 30.0;
/// The number of steps in which the sling fades in as a turn begins.
pub const SLING_APPEARS: u32 = 15;

impl Pool {
    pub(super) fn draw_table(&self, canvas: &mut Canvas<'_>, layout: &PoolLayout, cx: &DrawContext<'_>) {
        let (pool_match, mode) = (&self.pool_match, &self.input.mode);
        // The guide waits for the sling to swing round.
        let guide_shown = 1.3 - 3.0 * direction(self.sling).distance(direction(pool_match.aim.heading)) as f32;
        let guide = self.guide.as_ref().filter(|_| !mode.has_lasso_out());
        green::draw(canvas, cx.layout.screen, layout, self.age.breeze(cx));
        if self.may_play() && pool_match.hand() == Some(Zone::BehindHeadString) {
            let ends = [0.0, Table::green().width].map(|x| layout.to_screen(DVec2::new(x, Table::green().head_string)));
            canvas.line(ends, 1.5, colour::WHITE.faded(0.3));
        }
        if let Some(guide) = guide {
            canvas.faded(guide_shown, |canvas| guide::draw(canvas, guide, pool_match, layout));
        }
        self.draw_sling(canvas, layout, cx);
        self.balls.draw(canvas, pool_match, layout, self.age.now(cx), cx);
        if let Some((at, radius)) = pool_match.named_pocket().filter(|_| self.may_play()).map(|it| layout.burrow(it)) {
            guide::draw_dashed_ring(canvas, at, radius * 1.5, colour::PAPER);
        }
        if let Some((at, radius)) = pool_match.called(guide).map(|pocket| layout.burrow(pocket)) {
            canvas.ring(at, radius * 1.5, 3.0, colour::GOLD);
            canvas.faded(0.7, |canvas| balls::draw_ball(canvas, Art::BallEight, at, radius * 0.5, Quat::IDENTITY));
        }
        if let Some(guide) = guide {
            canvas.faded(guide_shown, |canvas| guide::draw_marks(canvas, guide, pool_match, layout));
        }
        self.draw_round_cue_ball(canvas, layout, cx);
        if let Mode::Towing(tow) = mode {
            tow.draw(canvas, pool_match, layout);
        }
        if let Some(throw) = self.input.loose_rope() {
            throw.draw(canvas);
        }
    }

    fn draw_sling(&self, canvas: &mut Canvas<'_>, layout: &PoolLayout, cx: &DrawContext<'_>) {
        let (power, steps) = (self.pool_match.aim.power as f32, self.turn_steps as f32 + cx.ahead / STEP_SECONDS);
        let since_strike = self.pool_match.rolling().map_or(0.0, |shot| shot.elapsed() as f32 / STEP_SECONDS);
        let (drawn, shown) = match self.turn {
            Turn::Aiming if self.input.mode.has_lasso_out() => return,
            Turn::Aiming if self.pool_match.strokes_played == 0 => (power, 1.0),
            Turn::Aiming | Turn::LiningUp(_) => (power, steps / SLING_APPEARS as f32),
            Turn::Stroke => (ease::lerp(power, -0.06, (steps / STROKE as f32).powi(2).min(1.0)), 1.0),
            Turn::Rolling => {
                let left = 1.0 - since_strike / QUIVER;
                (-0.6 * power * (since_strike * 0.35).sin().abs() * left, left * 2.0)
            }
            Turn::Thinking(_) | Turn::Over => return,
        };
        let ball = self.balls.cue_ball().filter(|_| self.pool_match.rolling().is_none());
        let (ball, way) =
            (layout.to_screen(ball.unwrap_or(self.pool_match.cue_ball())), layout.turned(direction(self.sling)));
        let finger = self.input.holder(Hold::Pouch).filter(|_| self.may_play());
        canvas.faded(shown, |canvas| sling::draw(canvas, ball, way, drawn, finger, layout));
    }

    /// Draws the computer's dial round the cue ball, or the ring that says that the ball can be picked up.
    fn draw_round_cue_ball(&self, canvas: &mut Canvas<'_>, layout: &PoolLayout, cx: &DrawContext<'_>) {
        let Some(ball) = self.balls.cue_ball().map(|ball| layout.to_screen(ball)) else { return };
        if let Turn::Thinking(done) = self.turn {
            let place = Place::at(ball).scaled(layout.ball_radius() / 22.0 * ease::out(self.turn_steps as f32 / 12.0));
            canvas.sprite(Art::RingEdge, place);
            let done = done.min(self.turn_steps as f32 / self.min_thinking() as f32);
            canvas.ring_dial(place, colour::SOFT_INK, colour::GOLD, done);
        } else if self.may_play() && self.pool_match.hand().is_some() && self.pool_match.aim.power == 0.0 {
            let is_held = self.input.holder(Hold::CueBall).is_some() || matches!(self.input.mode, Mode::Placing);
            let swell = if is_held { 20.0 } else { 8.0 + 1.5 * (self.age.breeze(cx) * 4.0).sin() };
            guide::draw_dashed_ring(canvas, ball, layout.ball_radius() + swell, colour::WHITE);
        }
    }

    pub(super) fn draw_controls(&self, canvas: &mut Canvas<'_>, layout: &PoolLayout, cx: &DrawContext<'_>) {
        let (aim, mode) = (self.pool_match.aim, &self.input.mode);
        panel::draw_wheel(canvas, layout, self.sling);
        panel::draw_spin_button(canvas, layout, aim.tip);
        match self.pool_match.game {
            Game::Bedtime(_) => {
                panel::draw_lasso_button(canvas, layout, self.pool_match.has_lasso(), mode.has_lasso_out())
            }
            Game::EightBall(_) if self.pool_match.is_over() => {}
            Game::EightBall(game) => {
                let person = if summary::is_you(Player::One, self.pool_match.id) { Player::One } else { game.turn };
                panel::draw_targets(canvas, layout, &game, person);
            }
        }
        let power = match self.turn {
            Turn::Stroke => aim.power as f32 * (1.0 - self.turn_steps as f32 / STROKE as f32),
            Turn::Aiming | Turn::LiningUp(_) => aim.power as f32,
            Turn::Thinking(_) | Turn::Rolling | Turn::Over => 0.0,
        };
        let is_breaking = self.may_play() && self.pool_match.is_break();
        panel::draw_track(canvas, layout, is_breaking, self.may_play().then(|| self.age.breeze(cx)));
        panel::draw_handle(
            canvas,
            layout,
            power,
            self.input.handle(layout).filter(|_| self.may_play()),
            self.may_play(),
        );
        if is_breaking && aim.power > 0.0 && aim.power < BREAK_POWER - 1e-6 {
            panel::draw_too_soft(canvas, layout, power);
        }
        if let Mode::Spin(ball) = mode {
            ball.draw(canvas, layout, aim.tip);
        }
    }
}
