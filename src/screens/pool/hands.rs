//! A player's fingers at the table. Only letting go of a drawn handle shoots.

use super::grip::{Grip, Hold};
use super::plan::{HEDGE, Plan};
use crate::geometry::polygon;
use crate::input::{Phase, Touch};
use crate::lasso::slack::{Loop, Slack};
use crate::pool::bedtime::Lasso;
use crate::pool::{CUE_BALL, Game, Sitting, Table, heading, nearest_spot};
use crate::screens::field::view::PHONE_SCALE;
use glam::{DVec2, Vec2};

/// Layout units. The handle, a ball in hand and a sleeper can be taken from this far off their middles.
const REACH: f32 = 34.0;
/// A pull shorter than this is no pull, so that putting the handle back is easy.
const SLACK_PULL: f32 = 14.0;
/// The dot for spin goes this share of the way to the edge of its ball.
pub const SPIN_REACH: f32 = 0.72;
/// Radians of aim for each layout unit that the wheel moves.
pub const WHEEL_RATIO: f64 = 0.0006;

#[derive(Clone, Debug, Default)]
pub enum Mode {
    #[default]
    Aiming,
    /// The large ball is up, for setting follow, draw and side.
    Spin,
    /// The arrow keys move the ball in hand.
    Placing,
    /// The lasso is out, and has yet to catch a sleeper.
    Throwing(Box<Slack>),
    /// `pull` is in metres from the sleeper.
    Towing { sleeper: usize, pull: DVec2 },
}

/// What a touch or a key has decided, for the screen to carry out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Shoot,
    Roped,
    Towed,
}

#[derive(Default)]
pub struct Hands {
    pub mode: Mode,
    grips: Vec<Grip>,
}

impl Hands {
    pub fn is_touching(&self) -> bool {
        !self.grips.is_empty()
    }

    pub fn is_holding(&self, hold: Hold) -> bool {
        self.grips.iter().any(|grip| grip.hold == hold)
    }

    pub fn step(&mut self) {
        self.grips.iter_mut().for_each(Grip::step);
    }

    /// Fingers that are down do nothing more, and any pull is put back.
    pub fn change_mode(&mut self, mode: Mode, sitting: &mut Sitting) {
        self.loosen();
        self.mode = mode;
        sitting.aim.power = 0.0;
    }

    pub fn loosen(&mut self) {
        self.grips.iter_mut().for_each(|grip| grip.hold = Hold::Nothing);
    }

    pub fn toggle_spin(&mut self, sitting: &mut Sitting) {
        self.change_mode(if matches!(self.mode, Mode::Spin) { Mode::Aiming } else { Mode::Spin }, sitting);
    }

    pub fn toggle_lasso(&mut self, sitting: &mut Sitting) {
        let is_out = matches!(self.mode, Mode::Throwing(_) | Mode::Towing { .. });
        self.change_mode(
            if is_out || !has_lasso(sitting) { Mode::Aiming } else { Mode::Throwing(Box::default()) },
            sitting,
        );
    }

    /// `may_play` is whether it is a person's turn to line up a shot.
    pub fn touch(&mut self, touch: Touch, may_play: bool, plan: &Plan, sitting: &mut Sitting) -> Option<Deed> {
        if touch.phase == Phase::Down {
            self.land(touch, may_play, plan, sitting);
        }
        let index = self.grips.iter().position(|grip| grip.finger == touch.finger)?;
        let grip = &mut self.grips[index];
        let moved = grip.move_to(if touch.phase == Phase::Up { grip.before_lift(touch.at) } else { touch.at });
        let grip = *grip;
        let roped = if touch.phase == Phase::Cancel { None } else { self.drag(&grip, moved, plan, sitting) };
        if matches!(touch.phase, Phase::Down | Phase::Move) {
            return roped;
        }
        self.grips.remove(index);
        roped.or_else(|| self.let_go(&grip, touch.phase == Phase::Up, plan, sitting))
    }

    fn land(&mut self, Touch { finger, at, .. }: Touch, may_play: bool, plan: &Plan, sitting: &mut Sitting) {
        let is_on_cue_ball =
            sitting.layout().get(CUE_BALL).is_some_and(|ball| plan.to_screen(ball).distance(at) < REACH);
        let (spin_ball, spin_radius) = plan.spin_ball();
        let hold = match self.mode {
            _ if !may_play => Hold::Nothing,
            Mode::Spin if at.distance(spin_ball) < spin_radius + 12.0 => Hold::Spin,
            Mode::Spin => {
                self.change_mode(Mode::Aiming, sitting);
                Hold::Nothing
            }
            Mode::Throwing(_) | Mode::Towing { .. } => Hold::Lasso,
            _ if at.distance(plan.pull[0]) < REACH => Hold::Handle,
            _ if plan.wheel.grown(4.0).contains(at) => Hold::Wheel,
            _ if is_on_cue_ball && sitting.hand().is_some() => Hold::CueBall,
            _ if plan.cloth.grown(HEDGE).contains(at) => Hold::Aim,
            _ => Hold::Nothing,
        };
        // Fingers that land together are a palm or a pinch, and must not shoot.
        let is_crowded = self.grips.iter().any(Grip::has_just_landed);
        for grip in self.grips.iter_mut().filter(|grip| grip.hold == Hold::Handle && grip.has_just_landed()) {
            grip.hold = Hold::Nothing;
            sitting.aim.power = 0.0;
        }
        let hold = if self.is_holding(hold) || (hold == Hold::Handle && is_crowded) { Hold::Nothing } else { hold };
        if let (Hold::Lasso, Mode::Throwing(rope)) = (hold, &mut self.mode) {
            rope.begin(at / PHONE_SCALE, 0);
        }
        self.grips.push(Grip::new(finger, hold, at));
    }

    fn drag(&mut self, grip: &Grip, moved: Vec2, plan: &Plan, sitting: &mut Sitting) -> Option<Deed> {
        let (at, cue_ball) = (grip.at(), sitting.layout().get(CUE_BALL)?);
        match grip.hold {
            Hold::Aim if plan.to_screen(cue_ball).distance(at) > plan.ball_radius() => {
                sitting.aim.heading = heading(plan.to_table(at) - cue_ball);
            }
            Hold::Wheel => sitting.aim.heading -= f64::from(moved.dot(plan.wheel_axis())) * WHEEL_RATIO,
            Hold::Handle => {
                let full = plan.pull[1] - plan.pull[0];
                let pulled = (at - grip.landed).dot(full.normalize_or_zero());
                sitting.aim.power = ((pulled - SLACK_PULL) / (full.length() - SLACK_PULL)).clamp(0.0, 1.0).into();
            }
            Hold::CueBall if moved != Vec2::ZERO => place_near(sitting, plan.to_table(plan.cloth.nearest(at))),
            Hold::Spin => {
                let (centre, radius) = plan.spin_ball();
                let tip = ((at - centre) / (radius * SPIN_REACH)).clamp_length_max(1.0);
                sitting.aim.tip =
                    if tip.length() < 0.12 { DVec2::ZERO } else { DVec2::new(tip.x.into(), (-tip.y).into()) };
            }
            Hold::Lasso => match &mut self.mode {
                Mode::Throwing(_) => {
                    return self.throw(plan, sitting, |rope, mut found| rope.extend(at / PHONE_SCALE, 0, &mut found));
                }
                Mode::Towing { pull, .. } => *pull = plan.unturned((at - grip.landed) / plan.scale),
                _ => {}
            },
            _ => {}
        }
        None
    }

    fn let_go(&mut self, grip: &Grip, has_lifted: bool, plan: &Plan, sitting: &mut Sitting) -> Option<Deed> {
        match (grip.hold, &mut self.mode) {
            (Hold::Handle, _) if has_lifted && sitting.aim.power > 0.0 => return Some(Deed::Shoot),
            (Hold::Handle, _) => sitting.aim.power = 0.0,
            (Hold::Spin, _) => self.mode = Mode::Aiming,
            (Hold::Lasso, Mode::Throwing(rope)) if !has_lifted => rope.begin(Vec2::ZERO, 0),
            (Hold::Lasso, Mode::Throwing(_)) => {
                // A tap on a sleeper ropes it too, for those who cannot draw a loop.
                let is_tap = grip.landed.distance(grip.at()) < REACH / 2.0;
                let tapped = nearest_sleeper(sitting, plan, grip.at(), |at| is_tap && at.distance(grip.at()) < REACH);
                let looped = self.throw(plan, sitting, |rope, mut found| rope.lift(&mut found));
                return looped.or_else(|| Some(self.rope(tapped?, sitting)));
            }
            (Hold::Lasso, Mode::Towing { pull, .. }) if !has_lifted || pull.length() < Table::green().ball.radius => {
                *pull = DVec2::ZERO;
            }
            (Hold::Lasso, Mode::Towing { .. }) => return self.tow(sitting),
            _ => {}
        }
        None
    }

    /// Does something to the lasso, and ropes the sleeper in any loop that this closes.
    fn throw(
        &mut self,
        plan: &Plan,
        sitting: &mut Sitting,
        act: impl FnOnce(&mut Slack, &mut dyn FnMut(Loop<'_>)),
    ) -> Option<Deed> {
        let (Mode::Throwing(rope), mut caught) = (&mut self.mode, None) else { return None };
        act(rope, &mut |found| {
            let middle = found.outline.iter().sum::<Vec2>() / found.outline.len() as f32 * PHONE_SCALE;
            caught = caught
                .or(nearest_sleeper(sitting, plan, middle, |at| polygon::contains(found.outline, at / PHONE_SCALE)));
        });
        Some(self.rope(caught?, sitting))
    }

    /// The finger that roped it does not tow it: the end of a loop would spend the lasso by accident.
    pub fn rope(&mut self, sleeper: usize, sitting: &mut Sitting) -> Deed {
        self.change_mode(Mode::Towing { sleeper, pull: DVec2::ZERO }, sitting);
        Deed::Roped
    }

    pub fn tow(&mut self, sitting: &mut Sitting) -> Option<Deed> {
        let (&Mode::Towing { sleeper, pull }, Game::Bedtime(game)) = (&self.mode, &mut sitting.game) else {
            return None;
        };
        game.tow(Table::green(), sleeper, game.layout.get(sleeper)? + pull)?;
        self.change_mode(Mode::Aiming, sitting);
        Some(Deed::Towed)
    }
}

pub fn has_lasso(sitting: &Sitting) -> bool {
    matches!(sitting.game, Game::Bedtime(game) if game.lasso == Lasso::Ready)
}

/// Puts a ball in hand as near to `wanted` as the rules allow.
pub fn place_near(sitting: &mut Sitting, wanted: DVec2) {
    if let Some(zone) = sitting.hand() {
        let [low, high] = zone.corners(Table::green());
        sitting.place(nearest_spot(Table::green(), sitting.layout(), CUE_BALL, wanted.clamp(low, high), zone));
    }
}

/// Of those whose place on screen `is_eligible`.
fn nearest_sleeper(sitting: &Sitting, plan: &Plan, to: Vec2, is_eligible: impl Fn(Vec2) -> bool) -> Option<usize> {
    let sleepers =
        sitting.layout().iter().filter(|&(ball, _)| ball != CUE_BALL).map(|(ball, at)| (ball, plan.to_screen(at)));
    sleepers
        .filter(|&(_, at)| is_eligible(at))
        .min_by(|a, b| a.1.distance(to).total_cmp(&b.1.distance(to)))
        .map(|(ball, _)| ball)
}
