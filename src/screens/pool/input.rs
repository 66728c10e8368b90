//! What a player's fingers do to each control. Only letting go of a drawn sling shoots.

use super::action::{Lift, PoolAction};
use super::grip::{Grip, Hold, Job};
use super::lasso::{Throw, Tow};
use super::layout::PoolLayout;
use super::mode::Mode;
use super::sling::SlingPull;
use super::spin::SpinBall;
use crate::input::MAX_FINGERS;
use crate::pool::{PoolMatch, direction, heading};
use arrayvec::ArrayVec;
use glam::{DVec2, Vec2};

/// Radians of aim for each layout unit that the wheel moves.
pub const WHEEL_RATIO: f64 = 0.0006;
/// The share of its turn about the ball that a trimming finger passes on to the aim.
const TRIM_RATIO: f64 = 0.2;

#[derive(Default)]
pub struct PoolInput {
    pub mode: Mode,
    pub(super) grips: ArrayVec<Grip, MAX_FINGERS>,
    pub(super) lifts: ArrayVec<Lift, MAX_FINGERS>,
    throw: Throw,
    sling: SlingPull,
    /// Whether the finger on the sling drew it before it swung it round.
    has_slackened: bool,
}

impl PoolInput {
    /// Returns whether a finger is at work, and not only resting.
    pub fn is_busy(&self) -> bool {
        self.grips.iter().any(|grip| grip.job().is_some() && !grip.is_tap())
    }

    /// Returns where the finger is that has this hold, if one has it and the say.
    pub fn holder(&self, hold: Hold) -> Option<Vec2> {
        self.grips.iter().find(|grip| grip.hold == hold && grip.job() == hold.job()).map(Grip::at)
    }

    /// Returns whether a finger has the sling drawn, by the handle or by its own tail.
    pub fn is_drawn(&self, pool_match: &PoolMatch) -> bool {
        self.worker(Job::Power).is_some() && pool_match.aim.power > 0.0
    }

    /// Returns how far along its track a finger has the handle, from 0 to 1, or `None` if no finger has it.
    pub fn handle(&self, layout: &PoolLayout) -> Option<f32> {
        let grip = self.worker(Job::Power).filter(|grip| grip.hold == Hold::Handle)?;
        Some((pulled(grip, grip.at(), layout) / layout.pull[0].distance(layout.pull[1])).clamp(0.0, 1.0))
    }

    /// Returns the rope that a finger is drawing, unless that finger has hold of the roped sleeper.
    pub fn loose_rope(&self) -> Option<&Throw> {
        self.worker(Job::Lasso).map(|_| &self.throw).filter(|throw| !throw.is_towing())
    }

    pub fn step(&mut self) {
        self.every_grip().for_each(Grip::step);
    }

    /// Changes the mode. Fingers that are down let go of their controls, and any pull is put back.
    pub fn change_mode(&mut self, mode: Mode, pool_match: &mut PoolMatch) {
        self.loosen();
        self.mode = mode;
        pool_match.aim.power = 0.0;
    }

    pub fn loosen(&mut self) {
        self.every_grip().filter(|grip| grip.hold != Hold::Hurry).for_each(|grip| grip.hold = Hold::Nothing);
    }

    /// Returns the grips of the fingers that are down, and of those that may yet come back.
    fn every_grip(&mut self) -> impl Iterator<Item = &mut Grip> {
        self.grips.iter_mut().chain(self.lifts.iter_mut().map(|lift| &mut lift.grip))
    }

    pub fn toggle_spin(&mut self, ball: SpinBall, pool_match: &mut PoolMatch) {
        self.change_mode(if matches!(self.mode, Mode::Spin(_)) { Mode::Aiming } else { Mode::Spin(ball) }, pool_match);
    }

    pub fn toggle_lasso(&mut self, pool_match: &mut PoolMatch) {
        let is_wanted = pool_match.has_lasso() && !self.mode.has_lasso_out();
        self.change_mode(if is_wanted { Mode::Throwing } else { Mode::Aiming }, pool_match);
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
            return Some(PoolAction::NotTowed);
        }
        self.change_mode(Mode::Aiming, pool_match);
        Some(PoolAction::Towed)
    }

    /// Readies a control for the finger that has just got the say in it.
    pub(super) fn take_up(&mut self, grip: &Grip, layout: &PoolLayout, pool_match: &PoolMatch) {
        let aim = pool_match.aim.heading;
        match (grip.hold, self.mode) {
            (Hold::Sling | Hold::Swing | Hold::Pouch, _) => {
                (self.sling, self.has_slackened) = (SlingPull::new(aim, layout.turned(direction(aim))), false);
            }
            (Hold::Lasso, Mode::Towing(tow)) => {
                self.throw.begin(grip.landed, tow.is_held_at(grip.landed, pool_match, layout))
            }
            (Hold::Lasso, _) => self.throw.begin(grip.landed, false),
            _ => {}
        }
    }

    /// Works the control of the finger at `index`, which has moved from `from`.
    pub(super) fn drag(
        &mut self,
        index: usize,
        from: Vec2,
        layout: &PoolLayout,
        pool_match: &mut PoolMatch,
    ) -> Option<PoolAction> {
        self.read_intent(index, pool_match);
        let grip = self.grips[index];
        let (at, ball, aim) = (grip.at(), layout.to_screen(pool_match.cue_ball()), &mut pool_match.aim);
        // Close to the ball, the least movement would spin the aim.
        let is_clear = |point: Vec2| point.distance(ball) > layout.ball_radius() * 1.2;
        let turn_from = |from: Vec2| {
            let (one, other) = (layout.unturned(from - ball), layout.unturned(at - ball));
            if is_clear(from) && is_clear(at) { heading(DVec2::new(one.dot(other), one.perp_dot(other))) } else { 0.0 }
        };
        match (grip.hold, self.mode) {
            (Hold::Point, _) if is_clear(at) => aim.heading = heading(layout.unturned(at - ball)),
            (Hold::Sling, _) if self.sling.is_straight(at - grip.landed) => aim.heading = self.sling.heading,
            (Hold::Sling, _) => aim.heading = self.sling.heading + turn_from(grip.landed),
            (Hold::Line | Hold::Swing, _) => aim.heading += turn_from(from),
            (Hold::Trim, _) => aim.heading += turn_from(from) * TRIM_RATIO,
            (Hold::Wheel, _) => aim.heading -= f64::from((at - from).dot(layout.wheel_axis())) * WHEEL_RATIO,
            (Hold::Handle | Hold::Pouch, _) => aim.power = self.power(&grip, at, layout),
            (Hold::CueBall, _) if at != from => {
                pool_match.place_near(layout.to_table(layout.cloth.nearest(at + grip.offset)))
            }
            (Hold::Spin, Mode::Spin(spin_ball)) => aim.tip = spin_ball.tip_at(at, layout),
            (Hold::Lasso, _) => return self.drag_lasso(&grip, layout, pool_match),
            _ => {}
        }
        None
    }

    /// Changes a hold that could mean two things, once the finger's movement shows which it means.
    fn read_intent(&mut self, index: usize, pool_match: &mut PoolMatch) {
        let grip = self.grips[index];
        let hold = match grip.hold {
            Hold::Burrow(_) if !grip.is_shaky_tap() => Hold::Point,
            Hold::Sling if self.is_drawn(pool_match) => Hold::Swing,
            Hold::Sling | Hold::Pouch => self.sling.follow(grip.hold, grip.at() - grip.landed),
            hold => hold,
        };
        match (grip.hold, hold) {
            (Hold::Sling, Hold::Pouch) => {
                pool_match.aim.heading = self.sling.heading;
                self.grips.iter_mut().filter(|other| other.hold == Hold::Handle).for_each(Grip::give_way);
            }
            (Hold::Pouch, Hold::Swing) => (pool_match.aim.power, self.has_slackened) = (0.0, true),
            _ => {}
        }
        self.grips[index].hold = hold;
    }

    /// Draws the rope on. Even with a sleeper roped it may be a loop, for a player who has had second thoughts.
    fn drag_lasso(&mut self, grip: &Grip, layout: &PoolLayout, pool_match: &mut PoolMatch) -> Option<PoolAction> {
        let caught = self.throw.extend(grip.at(), pool_match, layout);
        if let Mode::Towing(tow) = &mut self.mode {
            let pull = if self.throw.is_looping() { Vec2::ZERO } else { grip.at() - grip.landed };
            tow.pull = layout.unturned(pull / layout.scale);
        }
        caught.map(|sleeper| self.rope(sleeper, pool_match))
    }

    /// Completes what a finger was doing as it lifts. `left` is where it really left the glass, after any roll.
    pub(super) fn complete(
        &mut self,
        grip: &Grip,
        left: Vec2,
        layout: &PoolLayout,
        pool_match: &mut PoolMatch,
    ) -> Option<PoolAction> {
        let aim = &mut pool_match.aim;
        Some(match grip.hold {
            Hold::Handle | Hold::Pouch if aim.power > 0.0 && self.power(grip, left, layout) > 0.0 => PoolAction::Shoot,
            Hold::Handle | Hold::Pouch => {
                aim.power = 0.0;
                if grip.is_tap() { PoolAction::Fumbled } else { PoolAction::PutBack }
            }
            Hold::Sling | Hold::Swing if grip.is_tap() => PoolAction::Fumbled,
            Hold::Swing if self.has_slackened => PoolAction::Slackened,
            Hold::Line | Hold::Point if grip.is_tap() => {
                aim.heading = heading(layout.unturned(grip.at() - grip.landed - grip.offset));
                PoolAction::Aimed
            }
            Hold::Point | Hold::Line | Hold::Sling | Hold::Swing => PoolAction::Aimed,
            Hold::Wheel if !grip.is_tap() => PoolAction::Trimmed,
            Hold::Burrow(pocket) => {
                pool_match.name_pocket(Some(pocket));
                PoolAction::Called
            }
            Hold::Spin => {
                self.mode = Mode::Aiming;
                PoolAction::SpinSet
            }
            Hold::Lasso => match self.throw.caught_by_lift(grip, pool_match, layout) {
                Some(sleeper) => self.rope(sleeper, pool_match),
                None => self.tow(pool_match)?,
            },
            Hold::Wheel | Hold::Trim | Hold::CueBall | Hold::Hurry | Hold::Nothing => return None,
        })
    }

    /// Abandons what a cancelled touch was doing, so that it completes nothing.
    pub(super) fn drop_hold(&mut self, grip: &Grip, pool_match: &mut PoolMatch) {
        match (grip.hold, &mut self.mode) {
            (Hold::Handle | Hold::Pouch, _) => pool_match.aim.power = 0.0,
            (Hold::Lasso, Mode::Towing(tow)) => tow.pull = DVec2::ZERO,
            _ => {}
        }
    }

    /// Returns the power, from 0 to 1, to which a finger at `at` has drawn the sling.
    fn power(&self, grip: &Grip, at: Vec2, layout: &PoolLayout) -> f64 {
        if grip.hold == Hold::Pouch {
            return self.sling.power(at - grip.landed);
        }
        layout.power_at(pulled(grip, at, layout)).into()
    }
}

/// Returns how far a finger at `at` has pulled the handle along its track, in layout units.
fn pulled(grip: &Grip, at: Vec2, layout: &PoolLayout) -> f32 {
    (at - grip.landed).dot(layout.pull_axis())
}
