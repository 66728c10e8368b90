//! The fingers at the table: which of them has a say, and how a lift is taken back if the glass only lost the finger.

use super::action::{Before, Lift, PoolAction};
use super::grip::{Grip, Hold, Job, Standing};
use super::input::PoolInput;
use super::layout::PoolLayout;
use super::mode::Mode;
use super::reach;
use crate::input::{FingerId, MAX_FINGERS, Phase, Touch};
use crate::pool::PoolMatch;
use arrayvec::ArrayVec;
use glam::Vec2;

impl PoolInput {
    /// Takes a touch, and returns what it decided, if anything. What a lift decides can be [taken back](Self::rejoin).
    /// `may_play` is whether it is a person's turn to line up a shot.
    pub fn touch(
        &mut self,
        touch: Touch,
        may_play: bool,
        layout: &PoolLayout,
        pool_match: &mut PoolMatch,
    ) -> Option<PoolAction> {
        if touch.phase == Phase::Down {
            self.land(touch, may_play, layout, pool_match);
        }
        let index = self.grips.iter().position(|grip| grip.finger == touch.finger)?;
        match touch.phase {
            Phase::Down | Phase::Move if may_play => self.follow(index, touch.at, layout, pool_match),
            Phase::Down | Phase::Move => None,
            Phase::Cancel => {
                let grip = self.grips.remove(index);
                if may_play && grip.job().is_some() {
                    self.drop_hold(&grip, pool_match);
                }
                None
            }
            Phase::Up => {
                let decided = may_play.then(|| self.lift(index, touch.at, layout, pool_match)).flatten();
                let grip = self.grips.remove(index);
                self.lifts.retain(|lift| lift.grip.finger != grip.finger);
                if self.lifts.is_full() {
                    self.lifts.remove(0);
                }
                self.lifts.push(Lift { grip, decided });
                decided.map(|(action, _)| action)
            }
        }
    }

    /// Puts a lifted finger back on its control, and undoes what its lift decided. Returns that lift.
    pub fn rejoin(&mut self, touch: Touch, pool_match: &mut PoolMatch) -> Option<Lift> {
        let lift @ Lift { mut grip, decided } = self.take_lift(touch.finger)?;
        grip.come_back(touch.at);
        if let Some((action, Before { game, aim, mode })) = decided {
            if action == PoolAction::Shoot {
                pool_match.take_back_shot();
            }
            (pool_match.game, self.mode) = (game, mode);
            // Another finger may have changed the rest of the stroke meanwhile.
            match grip.hold.job() {
                Some(Job::Aim) => pool_match.aim.heading = aim.heading,
                Some(Job::Power) => pool_match.aim.power = aim.power,
                _ => {}
            }
        }
        if grip.job().is_some_and(|job| self.worker(job).is_some()) {
            grip.standing = Standing::Waiting;
        }
        self.grips.try_push(grip).ok()?;
        Some(lift)
    }

    /// Makes a finger's lift final, and returns what it decided.
    pub fn let_go(&mut self, finger: FingerId) -> Option<PoolAction> {
        self.take_lift(finger)?.decision()
    }

    /// Makes final what every lift so far has decided, because something is about to be built on it, and returns those
    /// decisions. A finger that comes back after that does nothing more.
    pub fn settle_lifts(&mut self) -> ArrayVec<PoolAction, MAX_FINGERS> {
        let settle = |lift: &mut Lift| {
            let (action, _) = lift.decided.take()?;
            lift.grip.hold = Hold::Nothing;
            Some(action)
        };
        self.lifts.iter_mut().filter_map(settle).collect()
    }

    /// Returns whether a finger is on a control, and has not been left resting there by one that moved.
    pub fn has_say(&self, finger: FingerId) -> bool {
        self.grips
            .iter()
            .any(|grip| grip.finger == finger && grip.hold.job().is_some() && grip.standing != Standing::Resting)
    }

    fn take_lift(&mut self, finger: FingerId) -> Option<Lift> {
        let index = self.lifts.iter().position(|lift| lift.grip.finger == finger)?;
        Some(self.lifts.remove(index))
    }

    /// Returns the finger that has the say in a job.
    pub(super) fn worker(&self, job: Job) -> Option<&Grip> {
        self.grips.iter().find(|grip| grip.job() == Some(job))
    }

    fn land(&mut self, touch: Touch, may_play: bool, layout: &PoolLayout, pool_match: &mut PoolMatch) {
        let is_drawn = self.is_drawn(pool_match);
        let hold =
            if may_play { reach::hold_at(touch.at, self.mode, is_drawn, layout, pool_match) } else { Hold::Hurry };
        let mut grip = Grip::new(touch.finger, hold, touch.at, layout.to_screen(pool_match.cue_ball()) - touch.at);
        if may_play && !matches!(self.mode, Mode::Aiming) && !matches!(hold, Hold::Spin | Hold::Lasso) {
            // A palm that comes down beside a finger at work does not put the lasso or the large ball away.
            if self.is_busy() {
                grip.hold = Hold::Nothing;
            } else {
                self.change_mode(Mode::Aiming, pool_match);
            }
        }
        for other in self.grips.iter_mut().filter(|other| other.has_just_landed()) {
            (other.is_crowded, grip.is_crowded) = (true, true);
            if other.job() == Some(Job::Power) && may_play {
                pool_match.aim.power = 0.0;
            }
        }
        match grip.job() {
            Some(job) if self.worker(job).is_some() => grip.standing = Standing::Waiting,
            _ => self.take_up(&grip, layout, pool_match),
        }
        // The app passes on no more fingers than there is room for.
        let _ = self.grips.try_push(grip);
        for grip in self.grips.iter_mut().filter(|grip| grip.is_crowded) {
            grip.hold = match grip.hold {
                Hold::Handle => Hold::Nothing,
                Hold::Sling | Hold::Pouch => Hold::Swing,
                hold => hold,
            };
        }
    }

    /// Moves a finger, and works its control if it has the say.
    fn follow(
        &mut self,
        index: usize,
        at: Vec2,
        layout: &PoolLayout,
        pool_match: &mut PoolMatch,
    ) -> Option<PoolAction> {
        let grip = &mut self.grips[index];
        let from = if grip.standing == Standing::Working { grip.at() } else { grip.landed };
        if grip.move_to(at) {
            self.claim(index, layout, pool_match);
        }
        self.grips[index].job().and_then(|_| self.drag(index, from, layout, pool_match))
    }

    /// Gives the say to a finger that is on the move, and makes those that rest give way. A drawn sling is never taken.
    fn claim(&mut self, index: usize, layout: &PoolLayout, pool_match: &mut PoolMatch) {
        let grip = self.grips[index];
        let Some(job) = grip.hold.job() else { return };
        if grip.standing != Standing::Working {
            if job == Job::Power && self.is_drawn(pool_match) {
                return self.grips[index].give_way();
            }
            self.grips[index].standing = Standing::Working;
            self.take_up(&grip, layout, pool_match);
        }
        for other in self.grips.iter_mut().filter(|other| other.finger != grip.finger) {
            if other.hold.job() == Some(job) {
                other.give_way();
            } else if other.is_tap() {
                other.standing = Standing::Resting;
            }
        }
    }

    /// Brings a lifting finger to where it meant to be, and completes what it was doing.
    fn lift(
        &mut self,
        index: usize,
        at: Vec2,
        layout: &PoolLayout,
        pool_match: &mut PoolMatch,
    ) -> Option<(PoolAction, Before)> {
        let grip = self.grips[index];
        if grip.standing == Standing::Waiting {
            self.claim(index, layout, pool_match);
        }
        let caught = self.follow(index, grip.before_lift(at), layout, pool_match);
        let before = Before { game: pool_match.game, aim: pool_match.aim, mode: self.mode };
        let grip = self.grips[index];
        let action = caught.or_else(|| grip.job().and_then(|_| self.complete(&grip, at, layout, pool_match)))?;
        // Completing may loosen every grip, but this one must be whole if it comes back.
        self.grips[index] = grip;
        Some((action, before))
    }
}
