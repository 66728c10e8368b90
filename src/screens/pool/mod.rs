//! Pool on the green at night: Bedtime, and eight-ball against a friend or the computer.

mod balls;
mod coach;
mod drawing;
mod green;
mod grip;
mod guide;
mod hands;
mod keys;
mod lasso;
mod panel;
mod plan;
mod score;
mod story;
mod turn;

use super::report::{GuideReport, PoolReport, Report, rect_in_points};
use super::{Action, Age, Button, Context, Go, Outing, Scene, Screen};
use crate::content::content;
use crate::input::{Key, Phase, Touch};
use crate::paint::{Art, Canvas};
use crate::pool::{Contact, EightBall, Game, Guide, Search, Simulator, Sitting, Stroke, Table, direction};
use crate::save::TableRecord;
use crate::sound::{Ambience, Cue, Tune};
use crate::ui::Face;
use balls::Balls;
use coach::Coach;
use glam::DVec2;
use grip::Hold;
use hands::{Deed, Hands, Mode};
use plan::Plan;
use std::f64::consts::{PI, TAU};
use turn::Turn;

/// Until the handle is drawn, the guide shows a stroke of this power.
const RESTING_POWER: f64 = 0.5;
// The screen's own buttons.
const SPIN: usize = 0;
const LASSO: usize = 1;

pub struct Pool {
    sitting: Sitting,
    turn: Turn,
    turn_steps: u32,
    /// Steps since a person last could play.
    waited: u32,
    is_hurried: bool,
    hands: Hands,
    search: Option<Search<EightBall>>,
    /// Traces the guide.
    spare: Box<Simulator>,
    guide: Option<Guide>,
    balls: Balls,
    /// The sling's heading, which swings after the aim.
    sling: f64,
    coach: Coach,
    age: Age,
}

impl Pool {
    pub fn new(sitting: Sitting) -> Self {
        let mut pool = Self {
            turn: Turn::Aiming,
            turn_steps: 0,
            waited: 0,
            is_hurried: false,
            hands: Hands::default(),
            search: None,
            spare: Box::new(Simulator::new(Table::green())),
            guide: None,
            balls: Balls::new(&sitting),
            sling: sitting.aim.heading,
            coach: Coach::default(),
            age: Age::default(),
            sitting,
        };
        if pool.sitting.strokes_played == 0 {
            pool.coach.announce(super::fixture_name(pool.sitting.fixture).to_owned());
        }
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

    fn lit_burrow(&self) -> Option<usize> {
        guide::lit_burrow(self.guide.as_ref()?, &self.sitting)
    }

    /// After anything that a player has done to the table.
    fn carry_out(&mut self, deed: Option<Deed>, cx: &mut Context<'_>) {
        // A hand turns the sling at once.
        self.sling = self.sitting.aim.heading;
        match deed {
            Some(Deed::Shoot) => self.shoot(cx),
            Some(Deed::Fumbled) => self.coach.has_fumbled = true,
            Some(Deed::Called) => cx.play(Cue::Press),
            Some(Deed::Roped) => cx.play(Cue::Knot { step: 0 }),
            Some(Deed::Towed) => {
                cx.play(Cue::Bank { animals: 1, is_combo: false });
                self.keep(cx);
            }
            None => {}
        }
        let was_lit = self.lit_burrow();
        self.trace_guide();
        cx.wishes.haptic_tick |= self.lit_burrow().is_some_and(|burrow| Some(burrow) != was_lit);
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
        let is_keyed = self.may_play() && !cx.held_keys.is_empty();
        self.coach.step(self.may_play() && !self.hands.is_busy());
        // A key that was down before the turn began was hurrying the last shot, and aims nothing.
        for &(key, steps) in cx.held_keys.iter().filter(|&&(_, steps)| is_keyed && steps <= self.turn_steps) {
            keys::hold(key, steps, &mut self.hands, &plan, &mut self.sitting);
        }
        let rolled = self.step_turn(cx);
        self.balls.step(&self.sitting, &plan, rolled);
        self.sling += ((self.sitting.aim.heading - self.sling + PI).rem_euclid(TAU) - PI) * 0.14;
        if self.guide.is_some() != self.may_play() || is_keyed {
            self.trace_guide();
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context<'_>) {
        let was_busy = self.hands.is_busy();
        let deed = self.hands.touch(touch, self.may_play(), &plan(cx), &mut self.sitting);
        if self.hands.is_holding(Hold::CueBall) {
            self.balls.hold_cue_ball(self.sitting.cue_ball());
        }
        // The finger that hurried the last shot is not yet play.
        if self.may_play() && (was_busy || touch.phase == Phase::Down) {
            self.coach.notice_play(false);
            self.carry_out(deed, cx);
        }
    }

    fn key(&mut self, key: Key, cx: &mut Context<'_>) -> bool {
        if self.may_play() && !matches!(key, Key::Back | Key::Escape) {
            let deed = keys::press(key, &mut self.hands, &plan(cx), &mut self.sitting);
            self.coach.notice_play(true);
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
        if self.may_play() && self.sitting.has_lasso() {
            buttons.push(Button::new(Action::Own(LASSO), &text.pool.lasso, plan.lasso, Face::Bare));
        }
    }

    fn press(&mut self, own: usize, cx: &mut Context<'_>) {
        if own == SPIN {
            self.hands.toggle_spin(&mut self.sitting)
        } else {
            self.hands.toggle_lasso(&mut self.sitting)
        }
        self.coach.notice_play(false);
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
        let plan = Plan::of(scene.layout, scene.save.settings.left_handed);
        self.draw_table(canvas, &plan, scene);
        score::draw(canvas, &plan, &self.sitting);
        self.draw_controls(canvas, &plan, scene);
        self.draw_coaching(canvas, &plan, scene);
    }

    fn draw_paused(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>) {
        self.draw_table(canvas, &Plan::of(scene.layout, scene.save.settings.left_handed), scene);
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
            shots: self.sitting.strokes_played,
            trick_done: matches!(self.sitting.game, Game::Bedtime(game) if game.trick_done),
            called: self.sitting.called(self.guide.as_ref()).map(|pocket| plan.burrow(pocket).0 * zoom),
            aim: plan.turned(direction(self.sitting.aim.heading)),
            power: self.sitting.aim.power as f32,
            spin: self.sitting.aim.tip.as_vec2(),
            spin_ball: matches!(self.hands.mode, Mode::Spin).then(|| rect_in_points(plan.spin_reach(), zoom)),
            pull: plan.pull.map(|end| end * zoom),
            wheel: rect_in_points(plan.wheel, zoom),
            guide: self.guide.as_ref().map(|guide| GuideReport {
                ghost: point(guide.ghost),
                ball: if let Contact::Ball(ball) = guide.contact { Some(ball) } else { None },
                burrow: self.lit_burrow().map(|pocket| plan.burrow(pocket).0 * zoom),
            }),
        });
    }
}
