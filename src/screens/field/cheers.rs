//! Shows each step toward a day's goal, and each step back.

use super::actor::Mood;
use super::call_outs::{CallOut, Wish};
use super::news::Since;
use super::order::Order;
use super::pops::{HAUL_SECONDS, Pop};
use super::{Field, picnic};
use crate::language::Msg;
use crate::lasso::{Command, Ending, FIELD};
use crate::paint::{Art, Glide};
use crate::screens::UpdateContext;
use crate::sound::Cue;
use glam::Vec2;

impl Field {
    fn pop(&mut self, pop: Pop, at: Vec2) {
        self.pops.add(pop, at, 0, self.age.seconds());
    }

    fn since_now(&self) -> Since {
        Since(self.age.seconds())
    }

    /// Marks the goal and the feat as each is passed. That waits until the points of the haul that did it have landed.
    pub(super) fn announce_goals(&mut self, cx: &mut UpdateContext<'_>) {
        let has_landed = self.counters[0].moved == self.age.seconds();
        let Some(goals) = self.round.level().goals.filter(|_| has_landed) else { return };
        let has_goal =
            goals.quota().map_or(self.round.has_met_goal(), |quota| self.counters[0].glide.target() >= quota as f32);
        // A goal that ends the day has the ending's own banner.
        if has_goal && !std::mem::replace(&mut self.has_goal, true) && !self.round.is_over() {
            self.announce(CallOut::News(Msg::FieldQuotaMet), 0.5);
            cx.play(Cue::QuotaMet);
        }
        let toward_feat = self.round.toward(goals.feat);
        if toward_feat > self.toward_feat && !goals.feat.is_met_by(self.toward_feat) {
            (self.toward_feat, self.news.feat) = (toward_feat, self.since_now());
            if self.round.has_feat() {
                self.announce(CallOut::News(Msg::FieldFeatDone), 0.35);
                cx.play(Cue::Star { which: 2 });
            }
        }
    }

    /// Calls something out at this share of the way down the screen's field. Each of two players is told in their own half.
    pub(super) fn announce(&mut self, call_out: CallOut, down: f32) {
        let now = self.age.seconds();
        if self.round.sides().len() == 1 {
            return self.call_outs.add(call_out, Wish::Down(down), 0, now);
        }
        for (side, way) in [1.0, -1.0].into_iter().enumerate() {
            self.call_outs.add(call_out, Wish::Above(FIELD.at(0.5, 0.5 + way * (0.27 + 0.4 * down))), side, now);
        }
    }

    pub(super) fn cheer_family(&mut self, at: Vec2) {
        self.pop(Pop::Fanfare(Art::Heart), at);
        self.pop(Pop::Sign(Art::Family), at);
        self.news.goal = self.since_now();
    }

    pub(super) fn cheer_line(&mut self, line: usize, at: Vec2) {
        self.pop(Pop::Burst(Art::Star), at);
        self.pop(Pop::Sign(Art::OrderCard), at);
        self.news.filled[line] = self.since_now();
    }

    pub(super) fn show_miscount(&mut self, line: usize, order: Order, at: Vec2) {
        self.pop(Pop::Miscount(order), at);
        self.news.miscounted[line] = self.since_now();
    }

    pub(super) fn fly_snack_back(&mut self, from: Vec2) {
        let Some((blanket, snacks)) = self.round.level().terrain.picnic().zip(self.round.snacks()) else { return };
        let index = snacks.on_blanket.saturating_sub(1 + self.pops.snacks_in_flight());
        self.pop(Pop::SnackBack { plate: picnic::plate(blanket, index, snacks.of) }, from);
    }

    pub(super) fn show_snack_eaten(&mut self, thief: u32, at: Vec2) {
        self.pop(Pop::SnackEaten, at);
        self.cast.feel(thief, Mood::Tickled, self.age.seconds());
        self.news.goal = self.since_now();
    }

    /// Cheers a trial that has been done, and is to be done this many more times before the boss's next phase.
    pub(super) fn cheer_hit(&mut self, more: u32, at: Vec2) {
        self.pop(if more == 0 { Pop::Fanfare(Art::Star) } else { Pop::Burst(Art::Star) }, at);
        if let Some(boss) = self.round.pasture().boss() {
            self.cast.feel(boss.id, Mood::Tickled, self.age.seconds());
        }
        self.news.goal = self.since_now();
    }

    /// Throws confetti if the player has won the day before sundown. Returns the seconds that the ending's words must
    /// then wait, for the winning haul's points to get out of their way.
    pub(super) fn cheer_ending(&mut self) -> f32 {
        if !matches!(self.round.ending(), Some(Ending::BossCaught | Ending::Solved)) {
            return 0.0;
        }
        self.pop(Pop::Confetti, FIELD.centre());
        HAUL_SECONDS
    }

    /// Takes back a riddle's last haul, if there is one.
    pub(super) fn undo(&mut self, cx: &mut UpdateContext<'_>) {
        if self.round.is_riddle() {
            self.round.apply(Command::Undo);
            self.show_events(cx);
        }
    }

    /// Puts the show back as it was before the haul that has been taken back.
    pub(super) fn show_taking_back(&mut self, cx: &mut UpdateContext<'_>) {
        self.cast.dismiss_missing(&self.round);
        self.pops.clear();
        self.call_outs.clear();
        self.counters[0].glide = Glide::new(self.round.score() as f32, super::COUNTING_SECONDS);
        self.toward_feat = self.round.level().goals.map_or(0, |goals| self.round.toward(goals.feat));
        self.news.goal = self.since_now();
        self.store(cx);
    }
}
