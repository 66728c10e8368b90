//! Pool on the green at night: Bedtime, and eight-ball against a friend or the computer.

mod aiming;
mod balls;
mod green;
mod grip;
mod hands;
mod keys;
mod panel;
mod plan;
mod score;
mod turn;

use super::report::{GuideReport, PoolReport, Report, rect_in_points};
use super::{Action, Age, Button, Context, Go, Outing, Scene, Screen};
use crate::anim::ease;
use crate::content::content;
use crate::input::{Key, STEP_SECONDS, Touch};
use crate::paint::{Art, Canvas, Dial, Lettering, Place, colour};
use crate::pool::{CUE_BALL, Contact, EightBall, Game, Guide, Search, Simulator, Sitting, Stroke, Table, direction};
use crate::save::TableRecord;
use crate::sound::{Ambience, Cue, Tune};
use crate::ui::{Face, plate};
use balls::Balls;
use glam::{DVec2, Vec2};
use grip::Hold;
use hands::{Deed, Hands, Mode, has_lasso};
use plan::Plan;
use std::f64::consts::{PI, TAU};
use turn::Turn;

/// Until the handle is drawn, the guide shows a stroke of this power.
const RESTING_POWER: f64 = 0.5;
const WORDS_SECONDS: f32 = 2.2;
// The screen's own buttons.
const SPIN: usize = 0;
const LASSO: usize = 1;

pub struct Pool {
    sitting: Sitting,
    turn: Turn,
    turn_steps: u32,
    hands: Hands,
    search: Option<Search<EightBall>>,
    /// Traces the guide.
    spare: Box<Simulator>,
    guide: Option<Guide>,
    balls: Balls,
    /// The sling's heading, which swings after the aim.
    sling: f64,
    /// What was last announced, and when.
    words: Option<(&'static str, f32)>,
    age: Age,
}

impl Pool {
    pub fn new(sitting: Sitting) -> Self {
        let mut pool = Self {
            turn: Turn::Aiming,
            turn_steps: 0,
            hands: Hands::default(),
            search: None,
            spare: Box::new(Simulator::new(Table::green())),
            guide: None,
            balls: Balls::new(&sitting),
            sling: sitting.aim.heading,
            words: (sitting.strokes_played == 0).then(|| (super::fixture_name(sitting.fixture), 0.0)),
            age: Age::default(),
            sitting,
        };
        pool.begin_next_turn();
        pool.trace_guide();
        pool
    }

    fn may_play(&self) -> bool {
        matches!(self.turn, Turn::Aiming)
    }

    fn trace_guide(&mut self) {
        let aim = self.sitting.aim;
        let stroke = Stroke { power: if aim.power > 0.0 { aim.power } else { RESTING_POWER }, ..aim };
        self.guide = self.may_play().then(|| Guide::trace(&mut self.spare, self.sitting.layout(), stroke)).flatten();
    }

    fn carry_out(&mut self, deed: Option<Deed>, cx: &mut Context<'_>) {
        match deed {
            Some(Deed::Shoot) => self.shoot(cx),
            Some(Deed::Roped) => cx.play(Cue::Knot { step: 0 }),
            Some(Deed::Towed) => {
                cx.play(Cue::Bank { animals: 1, is_combo: false });
                self.keep(cx);
            }
            None => {}
        }
        if self.may_play() {
            // A hand turns the sling at once.
            self.sling = self.sitting.aim.heading;
        }
        self.trace_guide();
    }

    /// What to do next, for a player who may not know.
    fn hint(&self) -> Option<&'static str> {
        let text = &content().text.pool;
        match self.hands.mode {
            _ if !self.may_play() => None,
            Mode::Throwing(_) => Some(&text.throw_hint),
            Mode::Towing { .. } => Some(&text.tow_hint),
            Mode::Placing => Some(&text.hand_hint),
            _ if self.hands.is_touching() => None,
            Mode::Aiming if self.sitting.hand().is_some() && self.sitting.strokes_played > 0 => Some(&text.hand_hint),
            Mode::Aiming if self.sitting.strokes_played == 0 => Some(&text.aim_hint),
            Mode::Aiming | Mode::Spin => None,
        }
    }

    fn draw_sling(&self, canvas: &mut Canvas<'_>, plan: &Plan, scene: &Scene<'_>) {
        let Some(ball) = self.sitting.layout().get(CUE_BALL).map(|ball| plan.to_screen(ball)) else { return };
        let (power, steps) = (self.sitting.aim.power as f32, self.turn_steps as f32 + scene.ahead / STEP_SECONDS);
        let (drawn, shown) = match self.turn {
            Turn::Stroke => (ease::lerp(power, -0.06, (steps / turn::STROKE as f32).powi(2)), 1.0),
            Turn::Rolling if self.sitting.rolling().is_some_and(|shot| shot.elapsed() < 1.0) => {
                (-0.5 * power * (steps * 0.5).sin().abs() * (1.0 - steps / 30.0), 1.0 - steps / 30.0)
            }
            Turn::Rolling | Turn::Over => return,
            Turn::LiningUp(_) => (power, 1.0),
            _ if !matches!(self.hands.mode, Mode::Aiming | Mode::Placing) => return,
            _ => (power, if self.sitting.strokes_played == 0 { 1.0 } else { steps / 15.0 }),
        };
        canvas.faded(shown, |canvas| aiming::draw_sling(canvas, ball, plan.turned(direction(self.sling)), drawn, plan));
        if self.may_play() && self.sitting.hand().is_some() {
            let swell =
                if self.hands.is_holding(Hold::CueBall) { 14.0 } else { 6.0 + 1.5 * (self.age.now(scene) * 4.0).sin() };
            aiming::draw_dashed_ring(canvas, ball, plan.ball_radius() + swell, colour::GOLD);
        }
    }

    fn draw_controls(&self, canvas: &mut Canvas<'_>, plan: &Plan, time: f32) {
        let (aim, mode) = (self.sitting.aim, &self.hands.mode);
        panel::draw_wheel(canvas, plan, self.sling);
        panel::draw_spin_button(canvas, plan, aim.tip);
        if let Game::Bedtime(_) = self.sitting.game {
            let is_out = matches!(mode, Mode::Throwing(_) | Mode::Towing { .. });
            panel::draw_lasso_button(canvas, plan.lasso, has_lasso(&self.sitting), is_out);
        }
        let power = match self.turn {
            Turn::Stroke => aim.power as f32 * (1.0 - self.turn_steps as f32 / turn::STROKE as f32),
            Turn::Aiming | Turn::LiningUp(_) => aim.power as f32,
            _ => 0.0,
        };
        panel::draw_handle(canvas, plan, power, if self.may_play() { time } else { 0.0 });
        if let Mode::Spin = mode {
            panel::draw_spin_chooser(canvas, plan, aim);
        }
    }

    fn draw_words(&self, canvas: &mut Canvas<'_>, plan: &Plan, now: f32) {
        if let Mode::Spin = self.hands.mode {
            return;
        }
        // Words keep to the half of the green that the cue ball is not in.
        let is_low =
            self.sitting.layout().get(CUE_BALL).is_some_and(|ball| plan.to_screen(ball).y > plan.cloth.centre().y);
        if let Some(hint) = self.hint() {
            let at = plan.cloth.at(0.5, f32::from(!is_low)) + Vec2::Y * if is_low { -6.0 } else { 6.0 };
            plate::tag(canvas, hint, at, plan.cloth.width() - 44.0, colour::hex(0x141C40));
        }
        if let Some((words, since)) = self.words.filter(|(_, since)| now - since < WORDS_SECONDS) {
            let size = ease::pop((now - since) / 0.25).min((since + WORDS_SECONDS - now) / 0.12);
            canvas.within(Place::at(plan.cloth.centre()).scaled(size), |canvas| {
                canvas.write(words, Vec2::ZERO, Lettering::heading(30.0).fitted(plan.cloth.width() - 20.0));
            });
        }
        if let Turn::Thinking(done) = self.turn {
            let done = done.min(self.turn_steps as f32 / turn::LEAST_THINKING as f32);
            let place = Place::at(plan.cloth.at(0.5, if is_low { 0.3 } else { 0.7 }))
                .scaled(0.6 * ease::out(self.turn_steps as f32 / 12.0));
            canvas.sprite(Art::RingEdge, place);
            canvas.tinted(Art::Ring, place, colour::PAPER);
            canvas.dial(Art::Ring, place, Dial::CLOCKWISE.tinted(colour::GOLD), done);
        }
    }
}

fn plan(cx: &Context<'_>) -> Plan {
    Plan::of(cx.layout, cx.save().settings.left_handed)
}

impl Screen for Pool {
    fn name(&self) -> &'static str {
        "pool"
    }

    fn step(&mut self, cx: &mut Context<'_>) {
        let plan = plan(cx);
        self.age.step();
        self.hands.step();
        for &(key, steps) in cx.held_keys.iter().filter(|_| matches!(self.turn, Turn::Aiming)) {
            keys::hold(key, steps, &mut self.hands, &plan, &mut self.sitting);
        }
        let rolled = self.step_turn(cx);
        self.balls.step(&self.sitting, &plan, rolled);
        self.sling += ((self.sitting.aim.heading - self.sling + PI).rem_euclid(TAU) - PI) * 0.14;
        if self.guide.is_some() != self.may_play() || !cx.held_keys.is_empty() {
            self.trace_guide();
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context<'_>) {
        let deed = self.hands.touch(touch, self.may_play(), &plan(cx), &mut self.sitting);
        self.carry_out(deed, cx);
    }

    fn key(&mut self, key: Key, cx: &mut Context<'_>) -> bool {
        if self.may_play() {
            let deed = keys::press(key, &mut self.hands, &plan(cx), &mut self.sitting);
            self.carry_out(deed, cx);
        }
        !matches!(key, Key::Back | Key::Escape)
    }

    fn buttons(&self, scene: &Scene<'_>, buttons: &mut Vec<Button>) {
        let (plan, text) = (Plan::of(scene.layout, scene.save.settings.left_handed), &content().text);
        if !self.is_settling() {
            buttons.push(Button::new(Action::Pause, &text.pause, plan.pause, Face::Icon(Art::IconPause)));
        }
        if self.may_play() {
            buttons.push(Button::new(Action::Own(SPIN), &text.pool.spin, plan.spin, Face::Bare));
        }
        if self.may_play() && has_lasso(&self.sitting) {
            buttons.push(Button::new(Action::Own(LASSO), &text.pool.lasso, plan.lasso, Face::Bare));
        }
    }

    fn press(&mut self, own: usize, cx: &mut Context<'_>) {
        if own == SPIN {
            self.hands.toggle_spin(&mut self.sitting)
        } else {
            self.hands.toggle_lasso(&mut self.sitting)
        }
        self.carry_out(None, cx);
    }

    fn back(&mut self, cx: &mut Context<'_>) {
        self.interrupt(cx);
    }

    fn interrupt(&mut self, cx: &mut Context<'_>) {
        if !self.is_settling() {
            cx.go(Go::Pause);
        }
    }

    /// What is half done and not in the save is dropped here too, so that a relaunch would find the same.
    fn keep(&mut self, cx: &mut Context<'_>) {
        match self.turn {
            Turn::Over => return,
            Turn::Aiming => self.hands.change_mode(Mode::Aiming, &mut self.sitting),
            // The save keeps the position that the computer thought about, and so its plan.
            Turn::Thinking(_) | Turn::LiningUp(_) if cx.save().table.is_some() && self.turn_steps > 0 => return,
            _ => {}
        }
        self.trace_guide();
        let save = cx.change_save();
        (save.round, save.table) = (None, Some(TableRecord::of(&self.sitting)));
    }

    fn outing(&self) -> Option<Outing> {
        Some(Outing::Pool(self.sitting.fixture))
    }

    fn is_settling(&self) -> bool {
        matches!(self.turn, Turn::Over)
    }

    fn ambience(&self) -> Ambience {
        Ambience { tune: Some(Tune::Night), layers: 3, ..Ambience::default() }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>) {
        let (plan, now) = (Plan::of(scene.layout, scene.save.settings.left_handed), self.age.now(scene));
        self.draw_paused(canvas, scene);
        score::draw(canvas, &plan, &self.sitting);
        self.draw_words(canvas, &plan, now);
        self.draw_controls(canvas, &plan, if scene.is_calm() { 0.0 } else { now });
    }

    fn draw_paused(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>) {
        let (plan, now) = (Plan::of(scene.layout, scene.save.settings.left_handed), self.age.now(scene));
        green::draw(canvas, scene.layout.screen, &plan, if scene.is_calm() { 0.0 } else { now });
        if let (Some(guide), Mode::Aiming | Mode::Placing | Mode::Spin) = (&self.guide, &self.hands.mode) {
            // It waits for the sling to swing round.
            let lag = direction(self.sling).distance(direction(self.sitting.aim.heading)) as f32;
            canvas.faded(1.3 - lag * 3.0, |canvas| aiming::draw_guide(canvas, guide, &plan));
        }
        self.draw_sling(canvas, &plan, scene);
        self.balls.draw(canvas, &self.sitting, &plan, now, scene.ahead);
        aiming::draw_lasso(canvas, &self.hands.mode, &self.sitting, &plan);
    }

    fn report(&self, scene: &Scene<'_>, report: &mut Report) {
        let (plan, zoom) = (Plan::of(scene.layout, scene.save.settings.left_handed), scene.layout.zoom);
        let (balls, point) = (self.sitting.balls(), |at: DVec2| plan.to_screen(at) * zoom);
        report.pool = Some(PoolReport {
            table: rect_in_points(plan.cloth, zoom),
            balls: balls.iter().map(|(_, at)| point(at)).collect(),
            numbers: balls.iter().map(|(ball, _)| ball).collect(),
            moving: self.sitting.rolling().is_some(),
            thinking: matches!(self.turn, Turn::Thinking(_) | Turn::LiningUp(_)),
            in_hand: self.may_play() && self.sitting.hand().is_some(),
            shots: if let Game::Bedtime(game) = self.sitting.game {
                game.shots + u32::from(self.sitting.rolling().is_some())
            } else {
                self.sitting.strokes_played
            },
            pull: plan.pull.map(|end| end * zoom),
            wheel: rect_in_points(plan.wheel, zoom),
            guide: self.guide.as_ref().map(|guide| GuideReport {
                ghost: point(guide.ghost),
                ball: if let Contact::Ball(ball) = guide.contact { Some(ball) } else { None },
            }),
        });
    }
}
