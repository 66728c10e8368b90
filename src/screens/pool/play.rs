//! Carrying out what a person decides. It is shown at once, but heard and remembered only when it is final, because the
//! glass may have lost a finger that never lifted.

use super::action::PoolAction;
use super::drawing::SLING_APPEARS;
use super::grip::Hold;
use super::hint::Slip;
use super::turn::Turn;
use super::{Pool, keys, layout};
use crate::campaign::PoolLesson;
use crate::input::{Key, Phase, Touch};
use crate::lasso::Tier;
use crate::pool::eight_ball::BREAK_POWER;
use crate::screens::UpdateContext;
use crate::sound::Cue;

impl Pool {
    pub(super) fn take_touch(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        let may_play = self.may_play();
        let had_say = self.input.has_say(touch.finger);
        // Only the latest decision can be taken back, since each is built on those before it.
        if may_play && had_say && touch.phase == Phase::Up {
            self.settle_lifts(cx);
        }
        let action = self.input.touch(touch, may_play, &layout(cx), &mut self.pool_match);
        // A palm that rests, or the finger that hurried the last shot, does not count as playing this one.
        if !may_play || !(had_say || action.is_some() || touch.phase == Phase::Down || self.input.is_busy()) {
            return;
        }
        if self.input.holder(Hold::CueBall).is_some() {
            self.balls.hold_cue_ball(self.pool_match.cue_ball());
        }
        if touch.phase != Phase::Move || self.input.is_busy() {
            self.coach.notice_play(false);
        }
        // A phone that is being handed over gets brushed, so it takes a drag to put a notice away.
        if self.input.is_busy() {
            self.coach.dismiss_notice();
        }
        self.show(action, cx);
        if let Some(action) = action.filter(|_| touch.phase != Phase::Up) {
            self.confirm(action, cx);
        }
    }

    /// Undoes what a finger's lift decided, and goes on with its stroke from where it has come back.
    pub(super) fn take_back_lift(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        let Some(undone) = self.input.rejoin(touch, &mut self.pool_match).map(|lift| lift.decision()) else {
            return self.take_touch(touch, cx);
        };
        if undone == Some(PoolAction::Shoot) {
            (self.turn, self.turn_steps) = (Turn::Aiming, SLING_APPEARS);
        }
        if matches!(undone, Some(PoolAction::Shoot | PoolAction::Towed)) {
            self.store(cx);
        }
        self.take_touch(Touch { phase: Phase::Move, ..touch }, cx);
    }

    pub(super) fn take_key(&mut self, key: Key, cx: &mut UpdateContext<'_>) {
        self.settle_lifts(cx);
        let action = keys::press(key, &mut self.input, &layout(cx), &mut self.pool_match);
        self.coach.notice_play(true);
        self.coach.dismiss_notice();
        self.show(action, cx);
        if let Some(action) = action {
            self.confirm(action, cx);
        }
    }

    /// Makes every lift final, without waiting to hear that its finger is gone.
    pub(super) fn settle_lifts(&mut self, cx: &mut UpdateContext<'_>) {
        for action in self.input.settle_lifts() {
            self.confirm(action, cx);
        }
    }

    /// Does the part of any action that can be undone, and traces the guide again.
    pub(super) fn show(&mut self, action: Option<PoolAction>, cx: &mut UpdateContext<'_>) {
        // The sling follows a player's own aim at once, with no swing.
        self.sling = self.pool_match.aim.heading;
        match action {
            Some(PoolAction::Shoot) => self.shoot(cx),
            Some(PoolAction::Towed) => self.store(cx),
            _ => {}
        }
        let was_lit = self.lit_burrow();
        self.trace_guide();
        cx.requests.haptic_tick |= self.lit_burrow().is_some_and(|burrow| Some(burrow) != was_lit);
    }

    /// Does the part of an action that cannot be undone: its sound, and what it shows that the player has learned.
    pub(super) fn confirm(&mut self, action: PoolAction, cx: &mut UpdateContext<'_>) {
        match action {
            PoolAction::Shoot => {
                learn(PoolLesson::Shoot, cx);
                if self.pool_match.is_break() && self.pool_match.aim.power >= BREAK_POWER {
                    learn(PoolLesson::Break, cx);
                }
            }
            PoolAction::Aimed => {
                (self.coach.has_aimed, self.coach.slip) = (true, None);
                learn(PoolLesson::Aim, cx);
            }
            PoolAction::Trimmed => learn(PoolLesson::Wheel, cx),
            PoolAction::SpinSet => learn(PoolLesson::Spin, cx),
            PoolAction::Fumbled => self.coach.slip = Some(Slip::Fumbled),
            PoolAction::Slackened => self.coach.slip = Some(Slip::Slackened),
            PoolAction::Called => cx.play(Cue::Press),
            PoolAction::Roped => cx.play(Cue::Knot { step: 0 }),
            PoolAction::Towed => cx.play(Cue::Haul { tier: Tier::Small, animals: 1 }),
            PoolAction::PutBack | PoolAction::NotTowed => {}
        }
    }
}

/// Notes a lesson as learned. The save is written only the first time.
fn learn(lesson: PoolLesson, cx: &mut UpdateContext<'_>) {
    if !lesson.is_learned(cx.save()) {
        lesson.learn(cx.change_save());
    }
}
