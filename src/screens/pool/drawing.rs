//! The order in which the table and its controls are drawn, and how each part of a turn looks.

use super::grip::Hold;
use super::hands::Mode;
use super::plan::Plan;
use super::turn::{LEAST_THINKING, STROKE, Turn};
use super::{Pool, balls, green, guide, panel};
use crate::anim::ease;
use crate::input::STEP_SECONDS;
use crate::paint::{Art, Canvas, Dial, Place, colour};
use crate::pool::{Game, Table, Zone, direction};
use crate::screens::Scene;
use glam::{DVec2, Quat};

/// Steps for which the sling quivers after a strike.
const QUIVER: f32 = 30.0;

impl Pool {
    /// The time for things that only sway and twinkle.
    fn breeze(&self, scene: &Scene<'_>) -> f32 {
        if scene.is_calm() { 0.0 } else { self.age.now(scene) }
    }

    pub(super) fn draw_table(&self, canvas: &mut Canvas<'_>, plan: &Plan, scene: &Scene<'_>) {
        let (sitting, mode) = (&self.sitting, &self.hands.mode);
        // The guide waits for the sling to swing round.
        let guide_shown = 1.3 - 3.0 * direction(self.sling).distance(direction(sitting.aim.heading)) as f32;
        let guide = self.guide.as_ref().filter(|_| !mode.has_lasso_out());
        green::draw(canvas, scene.layout.screen, plan, self.breeze(scene));
        if self.may_play() && sitting.hand() == Some(Zone::BehindHeadString) {
            let ends = [0.0, Table::green().width].map(|x| plan.to_screen(DVec2::new(x, Table::green().head_string)));
            canvas.line(ends, 1.5, colour::WHITE.faded(0.3));
        }
        if let Some(guide) = guide {
            canvas.faded(guide_shown, |canvas| guide::draw(canvas, guide, sitting, plan));
        }
        self.draw_sling(canvas, plan, scene);
        self.balls.draw(canvas, sitting, plan, self.age.now(scene), scene);
        if let Some((at, radius)) = sitting.called(guide).map(|pocket| plan.burrow(pocket)) {
            canvas.ring(at, radius * 1.5, 3.0, colour::GOLD);
            canvas.faded(0.7, |canvas| balls::draw_ball(canvas, Art::BallEight, at, radius * 0.5, Quat::IDENTITY));
        }
        if let Some(guide) = guide {
            canvas.faded(guide_shown, |canvas| guide::draw_marks(canvas, guide, sitting, plan));
        }
        self.draw_round_cue_ball(canvas, plan, scene);
        match mode {
            Mode::Throwing(throw) => throw.draw(canvas),
            Mode::Towing(tow) => tow.draw(canvas, sitting, plan),
            Mode::Aiming | Mode::Spin | Mode::Placing => {}
        }
    }

    fn draw_sling(&self, canvas: &mut Canvas<'_>, plan: &Plan, scene: &Scene<'_>) {
        let (power, steps) = (self.sitting.aim.power as f32, self.turn_steps as f32 + scene.ahead / STEP_SECONDS);
        let since_strike = self.sitting.rolling().map_or(0.0, |shot| shot.elapsed() as f32 / STEP_SECONDS);
        let (drawn, shown) = match self.turn {
            Turn::Aiming if self.hands.mode.has_lasso_out() => return,
            Turn::Aiming if self.sitting.strokes_played == 0 => (power, 1.0),
            Turn::Aiming | Turn::LiningUp(_) => (power, steps / 15.0),
            Turn::Stroke => (ease::lerp(power, -0.06, (steps / STROKE as f32).powi(2).min(1.0)), 1.0),
            Turn::Rolling => {
                let left = 1.0 - since_strike / QUIVER;
                (-0.6 * power * (since_strike * 0.35).sin().abs() * left, left * 2.0)
            }
            Turn::Thinking(_) | Turn::Over => return,
        };
        let ball = self.balls.cue_ball().filter(|_| self.sitting.rolling().is_none());
        let (ball, way) = (plan.to_screen(ball.unwrap_or(self.sitting.cue_ball())), plan.turned(direction(self.sling)));
        canvas.faded(shown, |canvas| guide::draw_sling(canvas, ball, way, drawn, plan));
    }

    /// The computer's dial, or the ring that says that the ball can be picked up.
    fn draw_round_cue_ball(&self, canvas: &mut Canvas<'_>, plan: &Plan, scene: &Scene<'_>) {
        let Some(ball) = self.balls.cue_ball().map(|ball| plan.to_screen(ball)) else { return };
        if let Turn::Thinking(done) = self.turn {
            let place = Place::at(ball).scaled(plan.ball_radius() / 22.0 * ease::out(self.turn_steps as f32 / 12.0));
            canvas.sprite(Art::RingEdge, place);
            canvas.tinted(Art::Ring, place, colour::SOFT_INK);
            let done = done.min(self.turn_steps as f32 / LEAST_THINKING as f32);
            canvas.dial(Art::Ring, place, Dial::CLOCKWISE.tinted(colour::GOLD), done);
        } else if self.may_play() && self.sitting.hand().is_some() && self.sitting.aim.power == 0.0 {
            let is_held = self.hands.is_holding(Hold::CueBall) || matches!(self.hands.mode, Mode::Placing);
            let swell = if is_held { 20.0 } else { 8.0 + 1.5 * (self.breeze(scene) * 4.0).sin() };
            guide::draw_dashed_ring(canvas, ball, plan.ball_radius() + swell, colour::WHITE);
        }
    }

    pub(super) fn draw_controls(&self, canvas: &mut Canvas<'_>, plan: &Plan, scene: &Scene<'_>) {
        let (aim, mode) = (self.sitting.aim, &self.hands.mode);
        panel::draw_wheel(canvas, plan, self.sling);
        panel::draw_spin_button(canvas, plan, aim.tip);
        match self.sitting.game {
            Game::Bedtime(_) => panel::draw_lasso_button(canvas, plan, self.sitting.has_lasso(), mode.has_lasso_out()),
            Game::EightBall(_) if self.sitting.is_over() => {}
            Game::EightBall(_) => panel::draw_targets(canvas, plan, &self.sitting),
        }
        let power = match self.turn {
            Turn::Stroke => aim.power as f32 * (1.0 - self.turn_steps as f32 / STROKE as f32),
            Turn::Aiming | Turn::LiningUp(_) => aim.power as f32,
            Turn::Thinking(_) | Turn::Rolling | Turn::Over => 0.0,
        };
        panel::draw_handle(canvas, plan, power, self.hands.handle(plan), self.may_play().then(|| self.breeze(scene)));
        if let Mode::Spin = mode {
            panel::draw_spin_chooser(canvas, plan, aim.tip);
        }
    }
}
