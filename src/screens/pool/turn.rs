//! The course of a turn: lining up, the stroke, the roll and the ruling.

use super::grip::Hold;
use super::hands::Mode;
use super::{Pool, story};
use crate::anim::ease;
use crate::input::STEP_SECONDS;
use crate::pool::{self, EventKind, Game, Guide, Ruling, Search, Stroke, Table, Thought};
use crate::save::LevelRecord;
use crate::screens::results::Results;
use crate::screens::{Context, Go, Screen};
use crate::sound::Cue;

/// Simulated events of search a step: about 0.1 ms.
const THINKING_BUDGET: u32 = 160;
/// In steps. Even an easy choice is seen to be thought about.
pub const LEAST_THINKING: u32 = 60;
const LINING_UP: u32 = 110;
pub const STROKE: u32 = 7;
const FAREWELL: u32 = 130;
/// How much faster play goes while a finger or a key is held.
const FAST_FORWARD: u32 = 4;
/// In m/s: an impact this hard sounds as hard as any.
const HARDEST_IMPACT: f64 = 6.0;

#[derive(Clone, Copy, Debug)]
pub enum Turn {
    /// A person is lining up.
    Aiming,
    /// With the share of the search that is done.
    Thinking(f32),
    /// The computer turns the sling and draws it.
    LiningUp(pool::Plan),
    /// The pouch flies to the ball.
    Stroke,
    Rolling,
    Over,
}

impl Pool {
    pub(super) fn begin(&mut self, turn: Turn) {
        (self.turn, self.turn_steps) = (turn, 0);
    }

    /// Whatever the game as it stands calls for.
    pub(super) fn begin_next_turn(&mut self) {
        let turn = if self.sitting.rolling().is_some() {
            Turn::Rolling
        } else if let Some((game, strength)) = self.sitting.computers_turn() {
            let seed = self.sitting.seed.wrapping_mul(1000).wrapping_add(self.sitting.strokes_played.into());
            match &mut self.search {
                Some(search) => search.begin(&game, strength.skill(), seed),
                none => *none = Some(Search::new(Table::green(), &game, strength.skill(), seed)),
            }
            Turn::Thinking(0.0)
        } else {
            Turn::Aiming
        };
        if !matches!(turn, Turn::Rolling) {
            self.hands.change_mode(Mode::Aiming, &mut self.sitting);
        }
        self.begin(turn);
    }

    /// The shot is saved before it is seen, so that a kill cannot take it back.
    pub(super) fn shoot(&mut self, cx: &mut Context<'_>) {
        let guide = Guide::trace(&mut self.spare, self.sitting.layout(), self.sitting.aim);
        self.sitting.call(self.sitting.called(guide.as_ref()));
        self.hands.loosen();
        self.coach.has_fumbled = false;
        self.sitting.shoot();
        self.begin(Turn::Stroke);
        self.keep(cx);
    }

    /// Returns the seconds for which the balls rolled.
    pub(super) fn step_turn(&mut self, cx: &mut Context<'_>) -> f32 {
        // The key that shot may still be down, and is no wish to hurry.
        let is_key_held = cx.held_keys.iter().any(|&(_, steps)| steps < self.waited);
        let is_watching = matches!(self.turn, Turn::Thinking(_) | Turn::LiningUp(_) | Turn::Rolling);
        self.is_hurried = is_watching && (is_key_held || self.hands.is_holding(Hold::Hurry));
        self.coach.has_hurried |= self.is_hurried;
        self.waited = if self.may_play() { 0 } else { self.waited.saturating_add(1) };
        let pace = if self.is_hurried { FAST_FORWARD } else { 1 };
        self.turn_steps = self.turn_steps.saturating_add(pace);
        match self.turn {
            Turn::Thinking(_) => match self.search.as_mut().map(|search| search.think(THINKING_BUDGET)) {
                Some(Thought::Ready(plan)) if self.turn_steps >= LEAST_THINKING => self.begin(Turn::LiningUp(plan)),
                Some(Thought::Thinking(done)) => self.turn = Turn::Thinking(done),
                _ => self.turn = Turn::Thinking(1.0),
            },
            Turn::LiningUp(plan) => self.line_up(plan, cx),
            Turn::Stroke if self.turn_steps >= STROKE => {
                cx.play(Cue::Strike { strength: self.sitting.aim.power as f32 });
                cx.wishes.haptic_tick = true;
                self.begin(Turn::Rolling);
            }
            Turn::Rolling => return self.roll(STEP_SECONDS * pace as f32, cx),
            Turn::Over if self.turn_steps >= FAREWELL => {
                cx.wishes.go =
                    story::told(&self.sitting, cx.save()).map(|story| Go::Show(Box::new(Results::new(story))));
            }
            Turn::Aiming | Turn::Stroke | Turn::Over => {}
        }
        0.0
    }

    fn line_up(&mut self, plan: pool::Plan, cx: &mut Context<'_>) {
        if let Some(spot) = plan.place {
            self.sitting.place(spot);
        }
        self.sitting.call(plan.call);
        let drawn = ease::smooth((self.turn_steps as f32 / LINING_UP as f32 - 0.4) / 0.45);
        self.sitting.aim = Stroke { power: plan.stroke.power * f64::from(drawn), ..plan.stroke };
        if self.turn_steps >= LINING_UP {
            self.shoot(cx);
        }
    }

    fn roll(&mut self, seconds: f32, cx: &mut Context<'_>) -> f32 {
        let before = self.sitting.game;
        let (balls, now) = (&mut self.balls, self.age.seconds());
        let ruling = self.sitting.advance(seconds.into(), |event| {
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
            cx.wishes.haptic_tick |= matches!(event.kind, EventKind::Ball(_) | EventKind::Pocket(_)) && strength > 0.05;
        });
        if let Some(ruling) = ruling {
            self.rule(ruling, &before, cx);
        }
        seconds
    }

    fn rule(&mut self, ruling: Ruling, before: &Game, cx: &mut Context<'_>) {
        if let Some((words, cue)) = story::news(ruling, before, &self.sitting) {
            self.coach.announce(words);
            cue.into_iter().for_each(|cue| cx.play(cue));
        }
        if !self.sitting.is_over() {
            self.begin_next_turn();
            return self.keep(cx);
        }
        let save = cx.change_save();
        save.table = None;
        if let Game::Bedtime(game) = self.sitting.game {
            let stars = [game.stars().cleared, game.stars().within_par, game.stars().trick];
            save.absorb(&LevelRecord { level: self.sitting.fixture.id().to_owned(), stars, best: 0 });
        }
        cx.play(if story::is_lost(&self.sitting) { Cue::Foul } else { Cue::Win });
        self.begin(Turn::Over);
    }
}
