//! Pool on the green at night: Bedtime, and eight-ball against a friend or the computer.

mod action;
mod balls;
mod coach;
mod drawing;
mod fingers;
mod glove;
mod green;
mod grip;
mod guide;
mod hint;
mod input;
mod keys;
mod lasso;
mod layout;
mod mode;
mod notice;
mod panel;
mod play;
mod reach;
mod score;
mod sling;
mod spin;
mod summary;
mod turn;

use super::report::{GuideReport, PoolReport, Report, rect_in_points};
use super::{Age, Controls, Description, DrawContext, GameScreen, Go, ResultSummary, Screen, UpdateContext};
use crate::campaign::{self, GameId};
use crate::geometry::Rect;
use crate::input::{ControlId, FingerId, Key, Touch};
use crate::language::{Msg, Phrase};
use crate::paint::{Art, Canvas};
use crate::pool::{
    Contact, EightBall, Game, Guide, PoolGameId, PoolMatch, Search, Simulator, Stroke, Table, direction, puzzles,
};
use crate::save::{TableRecord, Unfinished};
use crate::sound::{Ambience, Tune};
use crate::ui::{Control, Face, Role};
use balls::Balls;
use coach::Coach;
use glam::DVec2;
use input::PoolInput;
use layout::PoolLayout;
use mode::Mode;
use spin::SpinBall;
use std::f64::consts::{PI, TAU};
use turn::Turn;

/// Until the handle is drawn, the guide shows a stroke of this power.
const RESTING_POWER: f64 = 0.5;

pub enum Message {
    ToggleSpin,
    ToggleLasso,
}

pub struct Pool {
    pool_match: PoolMatch,
    turn: Turn,
    turn_steps: u32,
    /// The number of steps since a person last could play.
    waited: u32,
    is_hurried: bool,
    input: PoolInput,
    search: Option<Search<EightBall>>,
    /// A second simulator, which traces the guide.
    spare: Box<Simulator>,
    guide: Option<Guide>,
    balls: Balls,
    /// The sling's heading, which swings after the aim.
    sling: f64,
    coach: Coach,
    /// What the results screen will tell, once the game is over.
    results: Option<ResultSummary>,
    age: Age,
}

impl Pool {
    pub fn new(pool_match: PoolMatch) -> Self {
        let mut pool = Self {
            turn: Turn::Aiming,
            turn_steps: 0,
            waited: 0,
            is_hurried: false,
            input: PoolInput::default(),
            search: None,
            spare: Box::new(Simulator::new(Table::green())),
            guide: None,
            balls: Balls::new(&pool_match),
            sling: pool_match.aim.heading,
            coach: Coach::default(),
            results: None,
            age: Age::default(),
            pool_match,
        };
        if pool.pool_match.strokes_played == 0 {
            pool.coach.announce(summary::opening(&pool.pool_match).or_else(|| Some(pool.title().to_owned())));
        }
        pool.begin_next_turn();
        pool.trace_guide();
        pool
    }

    fn may_play(&self) -> bool {
        matches!(self.turn, Turn::Aiming)
    }

    /// Returns the stroke that the guide shows.
    fn guided_stroke(&self) -> Stroke {
        let aim = self.pool_match.aim;
        Stroke { power: if aim.power > 0.0 { aim.power } else { RESTING_POWER }, ..aim }
    }

    fn trace_guide(&mut self) {
        let stroke = self.guided_stroke();
        self.guide = self.may_play().then(|| Guide::trace(&mut self.spare, self.pool_match.layout(), stroke)).flatten();
    }

    fn lit_burrow(&self) -> Option<usize> {
        guide::lit_burrow(self.guide.as_ref()?, &self.pool_match)
    }

    /// Writes the pool match into the save as it stands.
    fn store(&self, cx: &mut UpdateContext<'_>) {
        campaign::keep(cx.change_save(), Unfinished::Table(TableRecord::of(&self.pool_match)));
    }
}

fn layout(cx: &UpdateContext<'_>) -> PoolLayout {
    layout_to_draw(&cx.for_drawing())
}

fn layout_to_draw(cx: &DrawContext<'_>) -> PoolLayout {
    PoolLayout::of(cx.layout, cx.save.settings.left_handed)
}

impl Controls for Pool {
    type Message = Message;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Message>) {
        let layout = layout_to_draw(cx);
        score::describe(&layout, &self.pool_match, out);
        self.describe_notice(&layout, cx, out);
        if !self.is_settling() {
            out.link(Control::button("pause", layout.pause, Face::Icon(Art::IconPause)), Msg::Pause, Go::Pause);
        }
        let slider = |id: ControlId, rect: Rect| Control {
            is_disabled: !self.may_play(),
            ..Control::new(id, Role::Slider, rect)
        };
        let percent = (self.pool_match.aim.power * 100.0).ceil() as u32;
        let handle = slider("handle", Rect::bounding(layout.pull).grown(panel::HANDLE_RADIUS));
        out.show(Control { value: Some(percent), ..handle }, Msg::SpokenPower);
        out.show(slider("wheel", layout.wheel), Msg::PoolFineAim);
        if self.may_play() {
            out.button(Control::button("spin", layout.spin, Face::Bare), Msg::PoolSpin, Message::ToggleSpin);
        }
        if self.may_play() && self.pool_match.has_lasso() {
            out.button(Control::button("lasso", layout.lasso, Face::Bare), Msg::PoolLasso, Message::ToggleLasso);
        }
    }

    fn receive(&mut self, message: Message, cx: &mut UpdateContext<'_>) {
        self.settle_lifts(cx);
        match message {
            Message::ToggleSpin => {
                let ball = SpinBall::clear_of(self.guide.as_ref(), &self.pool_match, &layout(cx));
                self.input.toggle_spin(ball, &mut self.pool_match);
            }
            Message::ToggleLasso => self.input.toggle_lasso(&mut self.pool_match),
        }
        self.coach.notice_play(false);
        self.coach.dismiss_notice();
        self.show(None, cx);
    }
}

impl Screen for Pool {
    fn name(&self) -> &'static str {
        "pool"
    }

    fn step(&mut self, cx: &mut UpdateContext<'_>) {
        let layout = layout(cx);
        self.age.step();
        self.input.step();
        let is_keyed = self.may_play() && !cx.held_keys.is_empty();
        self.coach.step(self.may_play() && !self.input.is_busy());
        // A key that was down before the turn began was hurrying the last shot, and aims nothing.
        for &(key, steps) in cx.held_keys.iter().filter(|&&(_, steps)| is_keyed && steps <= self.turn_steps) {
            keys::hold(key, steps, &mut self.input, &layout, &mut self.pool_match);
        }
        let rolled = self.step_turn(cx);
        self.balls.step(&self.pool_match, &layout, rolled);
        self.sling += ((self.pool_match.aim.heading - self.sling + PI).rem_euclid(TAU) - PI) * 0.14;
        if self.guide.is_some() != self.may_play() || is_keyed {
            self.trace_guide();
        }
        if self.coach.is_about_to_hint() {
            self.coach.prospect = self.prospect();
            self.coach.shown = self.hint(cx.save()).and_then(|hint| hint.glove).or(self.coach.shown);
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        self.take_touch(touch, cx);
    }

    fn rejoin(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        self.take_back_lift(touch, cx);
    }

    fn let_go(&mut self, finger: FingerId, cx: &mut UpdateContext<'_>) {
        if let Some(action) = self.input.let_go(finger) {
            self.confirm(action, cx);
        }
    }

    fn key(&mut self, key: Key, cx: &mut UpdateContext<'_>) -> bool {
        let is_used = !matches!(key, Key::Back | Key::Escape);
        if is_used && self.may_play() {
            self.take_key(key, cx);
        }
        is_used
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        self.interrupt(cx);
    }

    fn interrupt(&mut self, cx: &mut UpdateContext<'_>) {
        if !self.is_settling() {
            cx.go(Go::Pause);
        }
    }

    fn is_settling(&self) -> bool {
        matches!(self.turn, Turn::Over)
    }

    fn may_idle(&self) -> bool {
        self.may_play()
    }

    fn ambience(&self) -> Ambience {
        Ambience { tune: Some(Tune::Night), layers: 3, ..Ambience::default() }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let layout = layout_to_draw(cx);
        self.draw_table(canvas, &layout, cx);
        if !cx.is_offering {
            score::draw(canvas, &layout, &self.pool_match);
        }
        self.draw_controls(canvas, &layout, cx);
        self.draw_coaching(canvas, &layout, cx);
    }

    fn report(&self, cx: &DrawContext<'_>, report: &mut Report) {
        let (layout, zoom) = (layout_to_draw(cx), cx.layout.zoom);
        let (balls, point) = (self.pool_match.balls(), |at: DVec2| layout.to_screen(at) * zoom);
        report.pool = Some(PoolReport {
            table: rect_in_points(layout.cloth, zoom),
            balls: balls.iter().map(|(_, at)| point(at)).collect(),
            numbers: balls.iter().map(|(ball, _)| ball).collect(),
            moving: self.pool_match.rolling().is_some(),
            thinking: matches!(self.turn, Turn::Thinking(_) | Turn::LiningUp(_)),
            in_hand: self.may_play() && self.pool_match.hand().is_some(),
            shots: self.pool_match.strokes_played,
            trick_done: matches!(self.pool_match.game, Game::Bedtime(game) if game.trick_done),
            called: self.pool_match.called(self.guide.as_ref()).map(|pocket| layout.burrow(pocket).0 * zoom),
            aim: layout.turned(direction(self.pool_match.aim.heading)),
            power: self.pool_match.aim.power as f32,
            spin: self.pool_match.aim.tip.as_vec2(),
            spin_ball: if let Mode::Spin(ball) = self.input.mode {
                Some(rect_in_points(ball.reach(&layout), zoom))
            } else {
                None
            },
            pull: layout.pull.map(|end| end * zoom),
            wheel: rect_in_points(layout.wheel, zoom),
            guide: self.guide.as_ref().map(|guide| GuideReport {
                ghost: point(guide.ghost),
                ball: if let Contact::Ball(ball) = guide.contact { Some(ball) } else { None },
                burrow: self.lit_burrow().map(|pocket| layout.burrow(pocket).0 * zoom),
            }),
        });
    }
}

impl GameScreen for Pool {
    fn game_id(&self) -> GameId {
        GameId::Pool(self.pool_match.id)
    }

    fn title(&self) -> Phrase {
        match self.pool_match.id {
            PoolGameId::Bedtime(table) => puzzles()[table].name.clone(),
            PoolGameId::EightBall(_) => Msg::GameEightBall.into(),
        }
    }

    fn place_for_offer(&self, cx: &DrawContext<'_>) -> Rect {
        let panels = layout_to_draw(cx).panels;
        Rect::bounding(panels.into_iter().flat_map(Rect::corners))
    }

    /// Saves the pool match.
    /// Anything half done that the save cannot hold is dropped here too, so that a relaunch would find the same table.
    fn keep(&mut self, cx: &mut UpdateContext<'_>) {
        self.settle_lifts(cx);
        match self.turn {
            Turn::Over => return,
            Turn::Aiming => self.input.change_mode(Mode::Aiming, &mut self.pool_match),
            // The save keeps the position that the computer thought about, and so its plan.
            Turn::Thinking(_) | Turn::LiningUp(_)
                if campaign::is_unfinished(cx.save(), self.pool_match.id.as_str()) && self.turn_steps > 0 =>
            {
                return;
            }
            _ => {}
        }
        self.trace_guide();
        self.store(cx);
    }

    fn draw_paused(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        self.draw_table(canvas, &layout_to_draw(cx), cx);
    }
}
