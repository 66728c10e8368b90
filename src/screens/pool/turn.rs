//! The course of a turn: lining up, the stroke, the roll and the ruling.

use super::grip::Hold;
use super::mode::Mode;
use super::notice::Notice;
use super::{Pool, summary};
use crate::anim::ease;
use crate::campaign::{self, Outcome};
use crate::input::{DROPOUT_STEPS, STEP_SECONDS};
use crate::pool::{self, EventKind, Guide, Ruling, Search, Stroke, Table, Thought};
use crate::screens::{Destination, Go, UpdateContext};
use crate::sound::Cue;

/// How many events the computer's search may simulate per step, which takes about 0.1 ms.
const THINKING_BUDGET: u32 = 160;
/// The lengths of a turn's parts, in steps.
/// Thinking has a least length, so that even an easy choice is seen to be thought about.
const MIN_THINKING: u32 = 60;
/// After a foul the computer thinks for long enough that the notice can be read.
const THINKING_AFTER_FOUL: u32 = 200;
const LINING_UP: u32 = 110;
/// The pouch flies for as long as a lift can be taken back, so that no ball is struck by a finger that never let go.
pub const STROKE: u32 = DROPOUT_STEPS;
const FAREWELL: u32 = 130;
/// How much faster play goes while a finger or a key is held.
const FAST_FORWARD: u32 = 4;
/// The speed at which an impact sounds as hard as any can, in m/s.
const HARDEST_IMPACT: f64 = 6.0;

#[derive(Clone, Copy, Debug)]
pub enum Turn {
    /// A person is lining up.
    Aiming,
    /// The computer is searching for a shot. The number is the share of the search that is done.
    Thinking(f32),
    /// The computer turns the sling and draws it.
    LiningUp(pool::ShotPlan),
    /// The pouch flies to the ball.
    Stroke,
    Rolling,
    Over,
}

impl Pool {
    pub(super) fn begin(&mut self, turn: Turn) {
        (self.turn, self.turn_steps) = (turn, 0);
    }

    /// Begins whichever turn the game now calls for: a shot that is still rolling, the computer's or a person's.
    pub(super) fn begin_next_turn(&mut self) {
        let turn = if self.pool_match.rolling().is_some() {
            Turn::Rolling
        } else if let Some((game, strength)) = self.pool_match.computers_turn() {
            let seed = self.pool_match.seed_of_next_shot();
            match &mut self.search {
                Some(search) => search.begin(&game, strength.skill(), seed),
                none => *none = Some(Search::new(Table::green(), &game, strength.skill(), seed)),
            }
            Turn::Thinking(0.0)
        } else {
            Turn::Aiming
        };
        if !matches!(turn, Turn::Rolling) {
            self.input.change_mode(Mode::Aiming, &mut self.pool_match);
        }
        self.coach.begin_turn(Notice::of(&self.pool_match).filter(|_| !matches!(turn, Turn::Rolling)));
        self.begin(turn);
    }

    /// Returns the least number of steps for which the computer thinks on this turn.
    pub(super) fn min_thinking(&self) -> u32 {
        if self.pool_match.hand().is_some() && !self.pool_match.is_break() { THINKING_AFTER_FOUL } else { MIN_THINKING }
    }

    /// Plays the shot that is lined up. It is saved before it is seen, so that killing the app cannot take it back.
    pub(super) fn shoot(&mut self, cx: &mut UpdateContext<'_>) {
        if self.may_play() {
            let guide = Guide::trace(&mut self.spare, self.pool_match.layout(), self.pool_match.aim);
            self.pool_match.name_pocket(self.pool_match.called(guide.as_ref()));
        }
        self.pool_match.shoot();
        self.begin(Turn::Stroke);
        self.store(cx);
    }

    /// Strikes the ball, after which the shot cannot be taken back.
    fn strike(&mut self, cx: &mut UpdateContext<'_>) {
        self.settle_lifts(cx);
        self.input.loosen();
        self.coach.end_turn();
        cx.play(Cue::Strike { strength: self.pool_match.aim.power as f32 });
        cx.requests.haptic_tick = true;
        self.begin(Turn::Rolling);
    }

    /// Takes the turn on by one step, and returns the seconds for which the balls rolled.
    pub(super) fn step_turn(&mut self, cx: &mut UpdateContext<'_>) -> f32 {
        // The key that played the shot may still be down, and must not count as a wish to hurry.
        let is_key_held = cx.held_keys.iter().any(|&(_, steps)| steps < self.waited);
        let is_watching = matches!(self.turn, Turn::Thinking(_) | Turn::LiningUp(_) | Turn::Rolling);
        self.is_hurried = is_watching && (is_key_held || self.input.holder(Hold::Hurry).is_some());
        self.coach.has_hurried |= self.is_hurried;
        self.waited = if self.may_play() { 0 } else { self.waited.saturating_add(1) };
        let pace = if self.is_hurried { FAST_FORWARD } else { 1 };
        self.turn_steps = self.turn_steps.saturating_add(pace);
        match self.turn {
            Turn::Thinking(_) => match self.search.as_mut().map(|search| search.think(THINKING_BUDGET)) {
                Some(Thought::Ready(plan)) if self.turn_steps >= self.min_thinking() => {
                    self.begin(Turn::LiningUp(plan))
                }
                Some(Thought::Thinking(done)) => self.turn = Turn::Thinking(done),
                _ => self.turn = Turn::Thinking(1.0),
            },
            Turn::LiningUp(plan) => self.line_up(plan, cx),
            Turn::Stroke if self.turn_steps >= STROKE => self.strike(cx),
            Turn::Rolling => return self.roll(STEP_SECONDS * pace as f32, cx),
            Turn::Over if self.turn_steps >= FAREWELL => {
                if let Some(summary) = self.results.take() {
                    campaign::forget(cx.change_save(), self.pool_match.id.as_str());
                    cx.go(Go::To(Destination::Results(Box::new(summary))));
                }
            }
            Turn::Aiming | Turn::Stroke | Turn::Over => {}
        }
        0.0
    }

    fn line_up(&mut self, plan: pool::ShotPlan, cx: &mut UpdateContext<'_>) {
        if let Some(spot) = plan.place {
            self.pool_match.place(spot);
        }
        self.pool_match.name_pocket(plan.call);
        let drawn = ease::smooth((self.turn_steps as f32 / LINING_UP as f32 - 0.4) / 0.45);
        self.pool_match.aim = Stroke { power: plan.stroke.power * f64::from(drawn), ..plan.stroke };
        if self.turn_steps >= LINING_UP {
            self.shoot(cx);
        }
    }

    fn roll(&mut self, seconds: f32, cx: &mut UpdateContext<'_>) -> f32 {
        // The count passes the next break to the other player, so a rack is counted once however often it is resumed.
        let id = self.pool_match.id;
        if self.pool_match.is_break() && campaign::next_breaker(cx.save(), id) == self.pool_match.shooter() {
            campaign::count_break(cx.change_save(), id);
        }
        let (balls, now) = (&mut self.balls, self.age.seconds());
        let ruling = self.pool_match.advance(seconds.into(), |event| {
            let strength = (event.strength / HARDEST_IMPACT).min(1.0) as f32;
            match event.kind {
                EventKind::Ball(_) => cx.play(Cue::BallOnBall { strength }),
                EventKind::Rail(_) | EventKind::Jaw(_) => cx.play(Cue::Cushion { strength }),
                EventKind::Pocket(pocket) => {
                    balls.drop_in(event.ball, event.at, pocket, now);
                    cx.play(Cue::Pocket { strength });
                }
                EventKind::Phase(_) => {}
            }
            cx.requests.haptic_tick |=
                matches!(event.kind, EventKind::Ball(_) | EventKind::Pocket(_)) && strength > 0.05;
        });
        if let Some(ruling) = ruling {
            self.rule(ruling, cx);
        }
        seconds
    }

    fn rule(&mut self, ruling: Ruling, cx: &mut UpdateContext<'_>) {
        self.coach.announce(summary::news(ruling, &self.pool_match));
        if let Some(cue) = summary::cue_of(ruling) {
            cx.play(cue);
        }
        if self.pool_match.is_over() {
            let rewards = campaign::record(cx.change_save(), &Outcome::of_pool(&self.pool_match));
            self.results = summary::of(&self.pool_match, rewards);
            cx.play(if summary::is_lost(&self.pool_match) { Cue::Foul } else { Cue::Win });
            self.coach.begin_turn(Notice::of(&self.pool_match));
            self.begin(Turn::Over);
        } else {
            self.begin_next_turn();
        }
        // A game that is over is kept too, until its results are on screen.
        self.store(cx);
    }
}
