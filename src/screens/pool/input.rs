//! A player's fingers at the table. Only letting go of a drawn handle shoots.

use super::grip::{Grip, Hold, ROLL};
use super::lasso::{Throw, Tow};
use super::layout::{PoolLayout, SPIN_BALL, SPIN_REACH};
use crate::input::{MAX_FINGERS, Phase, Touch};
use crate::pool::{PoolMatch, Table, direction, heading};
use arrayvec::ArrayVec;
use glam::{DVec2, Vec2};

/// How far from its middle a finger can take the handle, and how far a ball or the guide's line, in layout units.
const HANDLE_REACH: f32 = 36.0;
const REACH: f32 = 26.0;
/// Radians of aim for each layout unit that the wheel moves.
pub const WHEEL_RATIO: f64 = 0.0006;
/// The share of its turn about the ball that a trimming finger passes on to the aim.
const TRIM_RATIO: f64 = 0.2;

#[derive(Clone, Debug, Default)]
pub enum Mode {
    #[default]
    Aiming,
    /// The large ball is up, for setting follow, draw and side.
    Spin,
    /// The arrow keys move the ball in hand.
    Placing,
    Throwing(Throw),
    Towing(Tow),
}

impl Mode {
    pub fn has_lasso_out(&self) -> bool {
        matches!(self, Self::Throwing(_) | Self::Towing(_))
    }
}

/// What a touch or a key has decided, for the screen to carry out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PoolAction {
    Shoot,
    /// The player tried to shoot in some other way, and should be shown the handle.
    Fumbled,
    Called,
    Roped,
    Towed,
}

#[derive(Default)]
pub struct PoolInput {
    pub mode: Mode,
    grips: ArrayVec<Grip, MAX_FINGERS>,
}

impl PoolInput {
    pub fn is_busy(&self) -> bool {
        self.grips.iter().any(|grip| !matches!(grip.hold, Hold::Nothing | Hold::Hurry))
    }

    pub fn is_holding(&self, hold: Hold) -> bool {
        self.grips.iter().any(|grip| grip.hold == hold)
    }

    /// Returns how far along its track a finger has the handle, from 0 to 1, or `None` if no finger has it.
    pub fn handle(&self, layout: &PoolLayout) -> Option<f32> {
        let grip = self.grips.iter().find(|grip| grip.hold == Hold::Handle)?;
        Some((pulled(grip, grip.at(), layout) / layout.pull[0].distance(layout.pull[1])).clamp(0.0, 1.0))
    }

    pub fn step(&mut self) {
        self.grips.iter_mut().for_each(Grip::step);
    }

    /// Changes the mode. Fingers that are down let go of their controls, and any pull is put back.
    pub fn change_mode(&mut self, mode: Mode, pool_match: &mut PoolMatch) {
        self.loosen();
        self.mode = mode;
        pool_match.aim.power = 0.0;
    }

    pub fn loosen(&mut self) {
        self.grips.iter_mut().filter(|grip| grip.hold != Hold::Hurry).for_each(|grip| grip.hold = Hold::Nothing);
    }

    pub fn toggle_spin(&mut self, pool_match: &mut PoolMatch) {
        self.change_mode(if matches!(self.mode, Mode::Spin) { Mode::Aiming } else { Mode::Spin }, pool_match);
    }

    pub fn toggle_lasso(&mut self, pool_match: &mut PoolMatch) {
        let is_wanted = pool_match.has_lasso() && !self.mode.has_lasso_out();
        self.change_mode(if is_wanted { Mode::Throwing(Throw::default()) } else { Mode::Aiming }, pool_match);
    }

    /// Ropes a sleeper, ready for towing.
    /// The finger that roped it does not tow it, or the end of a loop would spend the lasso by accident.
    pub fn rope(&mut self, sleeper: usize, pool_match: &mut PoolMatch) -> PoolAction {
        self.change_mode(Mode::Towing(Tow { sleeper, pull: DVec2::ZERO }), pool_match);
        PoolAction::Roped
    }

    pub fn tow(&mut self, pool_match: &mut PoolMatch) -> Option<PoolAction> {
        let Mode::Towing(tow) = &mut self.mode else { return None };
        if !tow.carry_out(pool_match) {
            tow.pull = DVec2::ZERO;
            return None;
        }
        self.change_mode(Mode::Aiming, pool_match);
        Some(PoolAction::Towed)
    }

    /// Takes a touch, and returns what it decided, if anything.
    /// `may_play` is whether it is a person's turn to line up a shot.
    pub fn touch(
        &mut self,
        touch: Touch,
        may_play: bool,
        layout: &PoolLayout,
        pool_match: &mut PoolMatch,
    ) -> Option<PoolAction> {
        let called = if touch.phase == Phase::Down { self.land(touch, may_play, layout, pool_match) } else { None };
        let index = self.grips.iter().position(|grip| grip.finger == touch.finger)?;
        if touch.phase == Phase::Cancel {
            let grip = self.grips.remove(index);
            self.drop_hold(&grip, pool_match);
            return None;
        }
        let grip = &mut self.grips[index];
        let from = grip.move_to(if touch.phase == Phase::Up { grip.before_lift(touch.at) } else { touch.at });
        let grip = *grip;
        let action = called.or(self.drag(&grip, from, layout, pool_match));
        if touch.phase != Phase::Up {
            return action;
        }
        self.grips.remove(index);
        action.or_else(|| self.lift(&grip, touch.at, layout, pool_match))
    }

    fn land(
        &mut self,
        touch: Touch,
        may_play: bool,
        layout: &PoolLayout,
        pool_match: &mut PoolMatch,
    ) -> Option<PoolAction> {
        let (at, ball) = (touch.at, layout.to_screen(pool_match.cue_ball()));
        let is_on_burrow = |&pocket: &usize| layout.burrow(pocket).0.distance(at) < layout.burrow(pocket).1.max(24.0);
        let burrow = (0..Table::green().border.mouths.len()).find(is_on_burrow).filter(|_| pool_match.must_call());
        let mut action = None;
        let hold = match self.mode {
            _ if !may_play => Hold::Hurry,
            Mode::Spin if at.distance(layout.spin_ball()) < SPIN_BALL + 14.0 => Hold::Spin,
            _ if at.distance(layout.pull[0]) < HANDLE_REACH => Hold::Handle,
            _ if layout.wheel.grown(4.0).contains(at) => Hold::Wheel,
            Mode::Throwing(_) | Mode::Towing(_) => Hold::Lasso,
            Mode::Spin => Hold::Nothing,
            _ if !layout.cloth.grown(layout.hedge()).contains(at) => Hold::Nothing,
            _ if self.is_holding(Hold::Handle) => Hold::Trim,
            _ if pool_match.hand().is_some() && ball.distance(at) < REACH => Hold::CueBall,
            _ if burrow.is_some() => {
                pool_match.call(burrow);
                action = Some(PoolAction::Called);
                Hold::Nothing
            }
            _ => hold_on_aim(at - ball, layout.turned(direction(pool_match.aim.heading)), layout.ball_radius()),
        };
        if !matches!(self.mode, Mode::Aiming) && !matches!(hold, Hold::Spin | Hold::Lasso) {
            self.change_mode(Mode::Aiming, pool_match);
        }
        // Fingers that land together are a palm or a pinch, and must not shoot.
        let is_crowded = self.grips.iter().any(Grip::has_just_landed);
        for grip in self.grips.iter_mut().filter(|grip| grip.hold == Hold::Handle && grip.has_just_landed()) {
            grip.hold = Hold::Nothing;
            pool_match.aim.power = 0.0;
        }
        let is_refused = (hold != Hold::Hurry && self.is_holding(hold)) || (hold == Hold::Handle && is_crowded);
        let hold = if is_refused { Hold::Nothing } else { hold };
        if let (Hold::Lasso, Mode::Throwing(throw)) = (hold, &mut self.mode) {
            throw.begin(at);
        }
        // The app passes on no more fingers than there is room for.
        let _ = self.grips.try_push(Grip::new(touch.finger, hold, at, ball - at));
        action
    }

    fn drag(&mut self, grip: &Grip, from: Vec2, layout: &PoolLayout, pool_match: &mut PoolMatch) -> Option<PoolAction> {
        let (at, ball) = (grip.at(), layout.to_screen(pool_match.cue_ball()));
        // Close to the ball, the least movement would spin the aim.
        let is_clear = |point: Vec2| point.distance(ball) > layout.ball_radius() * 1.2;
        let turn = || {
            let (from, to) = (layout.unturned(from - ball), layout.unturned(at - ball));
            heading(DVec2::new(from.dot(to), from.perp_dot(to)))
        };
        match (grip.hold, &mut self.mode) {
            (Hold::Point, _) if is_clear(at) => pool_match.aim.heading = heading(layout.unturned(at - ball)),
            (Hold::Line | Hold::Sling, _) if is_clear(from) && is_clear(at) => pool_match.aim.heading += turn(),
            (Hold::Trim, _) if is_clear(from) && is_clear(at) => pool_match.aim.heading += turn() * TRIM_RATIO,
            (Hold::Wheel, _) => pool_match.aim.heading -= f64::from((at - from).dot(layout.wheel_axis())) * WHEEL_RATIO,
            (Hold::Handle, _) => pool_match.aim.power = power(grip, at, layout),
            (Hold::CueBall, _) if at != from => {
                pool_match.place_near(layout.to_table(layout.cloth.nearest(at + grip.offset)))
            }
            (Hold::Spin, _) => {
                let tip = ((at - layout.spin_ball()) / (SPIN_BALL * SPIN_REACH)).clamp_length_max(1.0);
                pool_match.aim.tip =
                    if tip.length() < 0.15 { DVec2::ZERO } else { tip.as_dvec2() * DVec2::new(1.0, -1.0) };
            }
            (Hold::Lasso, Mode::Throwing(throw)) => {
                let sleeper = throw.extend(at, pool_match, layout)?;
                return Some(self.rope(sleeper, pool_match));
            }
            (Hold::Lasso, Mode::Towing(tow)) => tow.pull = layout.unturned((at - grip.landed) / layout.scale),
            _ => {}
        }
        None
    }

    /// Completes what a finger was doing as it lifts. `left` is where it really left the glass, after any roll.
    fn lift(&mut self, grip: &Grip, left: Vec2, layout: &PoolLayout, pool_match: &mut PoolMatch) -> Option<PoolAction> {
        match (grip.hold, &mut self.mode) {
            (Hold::Handle, _) if pool_match.aim.power > 0.0 && power(grip, left, layout) > 0.0 => {
                return Some(PoolAction::Shoot);
            }
            (Hold::Handle, _) => {
                pool_match.aim.power = 0.0;
                return grip.is_tap().then_some(PoolAction::Fumbled);
            }
            (Hold::Sling, _) => return Some(PoolAction::Fumbled),
            (Hold::Line, _) if grip.is_tap() => pool_match.aim.heading = heading(layout.unturned(-grip.offset)),
            (Hold::Spin, _) => self.mode = Mode::Aiming,
            (Hold::Lasso, Mode::Throwing(throw)) => {
                let sleeper = throw.lift(grip, pool_match, layout)?;
                return Some(self.rope(sleeper, pool_match));
            }
            (Hold::Lasso, Mode::Towing(_)) => return self.tow(pool_match),
            _ => {}
        }
        None
    }

    /// Abandons what a cancelled touch was doing, so that it completes nothing.
    fn drop_hold(&mut self, grip: &Grip, pool_match: &mut PoolMatch) {
        match (grip.hold, &mut self.mode) {
            (Hold::Handle, _) => pool_match.aim.power = 0.0,
            (Hold::Lasso, Mode::Throwing(throw)) => throw.begin(Vec2::ZERO),
            (Hold::Lasso, Mode::Towing(tow)) => tow.pull = DVec2::ZERO,
            _ => {}
        }
    }
}

/// Returns the hold that a finger takes when it lands `offset` from the cue ball while the aim runs along `way`.
fn hold_on_aim(offset: Vec2, way: Vec2, ball_radius: f32) -> Hold {
    let (along, aside) = (offset.dot(way), offset.perp_dot(way).abs());
    if (-ball_radius * 3.0 - 12.0..REACH).contains(&along) && aside < REACH {
        Hold::Sling
    } else if aside < REACH.min(along * 0.2) {
        Hold::Line
    } else {
        Hold::Point
    }
}

/// Returns how far a finger at `at` has pulled the handle along its track, in layout units.
fn pulled(grip: &Grip, at: Vec2, layout: &PoolLayout) -> f32 {
    (at - grip.landed).dot((layout.pull[1] - layout.pull[0]).normalize_or_zero())
}

/// Returns the power of a pull, from 0 to 1. Each end of the track is slack by a fingertip's roll, so that both no
/// power and full power are easy to hit.
fn power(grip: &Grip, at: Vec2, layout: &PoolLayout) -> f64 {
    let span = layout.pull[0].distance(layout.pull[1]) - 2.0 * ROLL;
    ((pulled(grip, at, layout) - ROLL) / span).clamp(0.0, 1.0).into()
}
