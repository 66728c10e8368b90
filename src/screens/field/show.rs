//! Turns a round's events into pictures, sounds and haptic ticks.

use super::actor::Mood;
use super::call_outs::{CallOut, Wish};
use super::knots::Fate;
use super::news::Since;
use super::order::Order;
use super::pops::Pop;
use super::{Field, cues, hud, keepsakes, summary};
use crate::campaign::{self, Outcome};
use crate::language::Msg;
use crate::lasso::{Breakage, RoundEvent, Tier, steps};
use crate::paint::Art;
use crate::screens::{Screen, UpdateContext};
use crate::sound::Cue;
use glam::Vec2;

impl Field {
    pub(super) fn show_events(&mut self, cx: &mut UpdateContext<'_>) {
        self.show_events_to(None, cx);
    }

    /// Shows the round's events. Words face `player` or, with none, whoever sits nearer.
    pub(super) fn show_events_to(&mut self, player: Option<usize>, cx: &mut UpdateContext<'_>) {
        self.cast.follow(&self.round, self.age.seconds());
        while let Some(event) = self.round.next_event() {
            if let Some(cue) = cues::of(&event, &self.round) {
                cx.play(cue);
            }
            cx.requests.haptic_tick |= cues::is_felt(&event);
            keepsakes::gather(&event, &self.round, cx);
            self.show(&event, player, cx);
            self.seating.has_news = true;
        }
    }

    fn show(&mut self, event: &RoundEvent, player: Option<usize>, cx: &mut UpdateContext<'_>) {
        let (now, has_two) = (self.age.seconds(), self.round.sides().len() > 1);
        let mut pop = |pop: Pop, at: Vec2| self.pops.add(pop, at, player.unwrap_or(self.round.side_at(at)), now);
        match *event {
            RoundEvent::Knotted { knot, rope, .. } => {
                self.knots.add(rope, Fate::Tied(knot), now);
                self.knotted = now;
            }
            RoundEvent::Wrapped { rope, more } => {
                self.knots.add(rope, Fate::Wrapped, now);
                // A boss has his own pips and cheers.
                if self.round.pasture().boss().is_none() {
                    pop(Pop::MoreLoops(more), rope[0]);
                }
            }
            RoundEvent::Sprang { rope } | RoundEvent::ShruggedOff { rope } => {
                self.knots.add(rope, Fate::Sprung, now);
                let is_mixed = matches!(event, RoundEvent::Sprang { .. });
                pop(Pop::Words(if is_mixed { Msg::FieldMixed } else { Msg::FieldNotNow }), rope[0]);
                if !is_mixed {
                    self.news.refused = Since(now);
                }
            }
            RoundEvent::RanOut { at } => pop(Pop::Words(Msg::FieldOutOfRope), at),
            RoundEvent::OddOneOut { animal } => self.cast.feel(animal, Mood::Taunting, now),
            RoundEvent::Dropped { rope } => self.knots.add(rope, Fate::Dropped, now),
            RoundEvent::Hugged { at } => pop(Pop::Burst(Art::Heart), at),
            RoundEvent::Cut { at, along, cause } => {
                self.breaks.add(cause, at, along, now);
                pop(Pop::Words(if cause == Breakage::Frayed { Msg::FieldFrayed } else { Msg::FieldTrampled }), at);
            }
            RoundEvent::Undone { knot } => self.knots.undo(knot, now),
            RoundEvent::Stolen { at } => pop(Pop::Words(Msg::FieldStolen), at),
            RoundEvent::Home { animal, knot, tier } => self.send_home(animal, knot, tier),
            RoundEvent::RegularHome { regular, at } => {
                self.call_outs.add(CallOut::Regular(regular), Wish::Above(at), 0, now)
            }
            RoundEvent::GoldenHour => self.announce(CallOut::GoldenHour, 0.06),
            RoundEvent::Banked { side, points, multiplier, animals, ref heads, tier, at } => {
                self.cheer_haul(tier, animals, cx);
                let is_scored = self.round.rules().is_scored;
                let shown = if is_scored { Pop::Haul { points, multiplier } } else { Pop::Burst(Art::Heart) };
                self.pops.add(shown, at, side, now);
                if let Some(call_out) = CallOut::of_haul(tier, heads) {
                    let wish = if has_two || tier != Tier::Grand { Wish::Above(at) } else { Wish::Down(0.33) };
                    self.call_outs.add(call_out, wish, side, now);
                }
                if self.round.has_feat() {
                    campaign::keep_feat(cx.change_save(), self.round.level());
                }
                if self.round.is_riddle() {
                    self.news.goal = Since(now);
                }
                self.store(cx);
            }
            RoundEvent::Treated { at } => pop(Pop::Burst(Art::Sparkle), at),
            RoundEvent::Splashed { at } => pop(Pop::Burst(Art::Drop), at),
            RoundEvent::Arrived { species } => {
                if !campaign::has_met(cx.save(), species) {
                    campaign::meet(cx.change_save(), species);
                }
            }
            // The animals and the marks on the field show these from the round's state.
            RoundEvent::Froze
            | RoundEvent::Acted { .. }
            | RoundEvent::Bumped { .. }
            | RoundEvent::Creaked
            | RoundEvent::Pinched => {}
            RoundEvent::Popped { animal } | RoundEvent::Slipped { animal } => {
                self.cast.feel(animal, Mood::Tickled, now)
            }
            RoundEvent::Raided { animal } => self.cast.feel(animal, Mood::Alert, now),
            RoundEvent::Lonely { animal, other, rope } => {
                self.knots.add(rope, Fate::Dropped, now);
                self.cast.feel(animal, Mood::Pining(other), now);
                self.cast.feel(other, Mood::Missed, now);
            }
            RoundEvent::Reunited { at } => self.cheer_family(at),
            RoundEvent::LineFilled { line, at } => self.cheer_line(line, at),
            RoundEvent::Miscounted { line, species, wanted, held, at } => {
                self.show_miscount(line, Order { species, held, wanted }, at)
            }
            RoundEvent::CardFilled => self.news.goal = Since(now),
            RoundEvent::TookBack => self.show_taking_back(cx),
            RoundEvent::Rescued { at } => self.fly_snack_back(at),
            RoundEvent::SnackLost { animal, at } => self.show_snack_eaten(animal, at),
            RoundEvent::BossHit { at, more, .. } => self.cheer_hit(more, at),
            RoundEvent::Uncoiled { at } => pop(Pop::Burst(Art::Coil), at),
            // The result is saved at once: the dusk that follows is only a show.
            RoundEvent::Ended => {
                let wait = self.cheer_ending();
                let rewards = campaign::record(cx.change_save(), &Outcome::of_round(&self.round));
                self.dusk = Some((now + wait, summary::of(&self.round, self.sought, rewards, cx.save())));
            }
        }
    }

    /// Moves each counter on as points land on it.
    pub(super) fn count_scores(&mut self) {
        let (now, round) = (self.age.seconds(), &self.round);
        for (side, counter) in self.counters.iter_mut().enumerate() {
            let counted = (0..round.sides().len()).filter(|&other| other == side || !round.rules().is_contest);
            let landed = counted
                .map(|side| round.sides()[side].tally.score.saturating_sub(self.pops.in_flight(side)) as f32)
                .sum();
            if landed > counter.glide.target() {
                counter.glide.send(landed, now);
                counter.moved = now;
            }
        }
    }

    /// Plays a tick each second near sundown, and while the field is overfull.
    pub(super) fn tick(&self, clock_before: u32, cx: &mut UpdateContext<'_>) {
        let round = &self.round;
        let is_late = round
            .seconds_left()
            .is_some_and(|left| left <= hud::LAST_SECONDS && steps(left).is_multiple_of(steps(1.0)));
        if round.progress().clock != clock_before
            && !self.is_settling()
            && (is_late || (round.is_overfull() && round.progress().overrun % steps(1.0) == 1))
        {
            cx.play(Cue::Tick);
        }
    }
}
