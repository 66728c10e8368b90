//! Turns a round's events into pictures, sounds and haptic ticks.

use super::knots::Fate;
use super::pops::Pop;
use super::{Field, hud, summary};
use crate::campaign::{self, Outcome};
use crate::content::{BehaviourKind, content};
use crate::lasso::{FIELD, RoundEvent, steps};
use crate::paint::Art;
use crate::screens::{Screen, UpdateContext};
use crate::sound::Cue;
use glam::Vec2;

/// The highest speed at which an armadillo hits anything, in field units per second.
const HARDEST_BUMP: f32 = 1200.0;

impl Field {
    pub(super) fn show_events(&mut self, cx: &mut UpdateContext<'_>) {
        self.show_events_to(None, cx);
    }

    /// Shows the round's events. Words face `player` or, with none, whoever sits nearer.
    pub(super) fn show_events_to(&mut self, player: Option<usize>, cx: &mut UpdateContext<'_>) {
        self.cast.follow(&self.round, self.age.seconds());
        while let Some(event) = self.round.next_event() {
            if let Some(cue) = cue_for(&event) {
                cx.play(cue);
            }
            cx.requests.haptic_tick |= matches!(
                event,
                RoundEvent::Knotted { .. }
                    | RoundEvent::Wrapped { .. }
                    | RoundEvent::Banked { .. }
                    | RoundEvent::Cut { .. }
                    | RoundEvent::Treated { .. }
                    | RoundEvent::RanOut { .. }
            );
            self.show(&event, player, cx);
        }
    }

    fn show(&mut self, event: &RoundEvent, player: Option<usize>, cx: &mut UpdateContext<'_>) {
        let (now, text, has_two) = (self.age.seconds(), &content().text, self.round.sides().len() > 1);
        let pops = &mut self.pops;
        let mut pop = |pop: Pop, at: Vec2| {
            pops.add(pop, at, player.unwrap_or(usize::from(has_two && at.y < FIELD.centre().y)), now);
        };
        match *event {
            RoundEvent::Knotted { knot, rope, .. } => {
                self.knots.add(rope, Fate::Tied(knot), now);
                self.knotted = now;
            }
            RoundEvent::Wrapped { rope, more, .. } => {
                self.knots.add(rope, Fate::Wrapped, now);
                pop(Pop::Count(text.field.more_loops, more), rope[0]);
            }
            RoundEvent::Sprang { rope } | RoundEvent::ShruggedOff { rope } => {
                self.knots.add(rope, Fate::Sprung, now);
                let is_mixed = matches!(event, RoundEvent::Sprang { .. });
                pop(Pop::Words(if is_mixed { text.field.mixed } else { text.field.not_now }), rope[0]);
            }
            RoundEvent::RanOut { at } => pop(Pop::Words(text.field.out_of_rope), at),
            RoundEvent::OddOneOut { animal } => {
                if let Some(odd) = self.cast.actor(animal) {
                    odd.taunt(now);
                }
            }
            RoundEvent::Dropped { rope } => self.knots.add(rope, Fate::Dropped, now),
            RoundEvent::Hugged { at } => pop(Pop::Burst(Art::Heart), at),
            RoundEvent::Cut { at } => {
                pop(Pop::Sign(Art::Scissors), at);
                pop(Pop::Words(text.field.snipped), at);
            }
            RoundEvent::Undone { knot } => self.knots.undo(knot, now),
            RoundEvent::Stolen { at } => pop(Pop::Words(text.field.stolen), at),
            RoundEvent::Home { animal, knot } => self.cast.send_home(animal, knot, self.knots.release(knot, now)),
            RoundEvent::Banked { side, points, multiplier, at, .. } => {
                let is_scored = self.round.rules().is_scored;
                let shown = if is_scored { Pop::Haul { points, multiplier } } else { Pop::Burst(Art::Heart) };
                self.pops.add(shown, at, side, now);
                if self.round.has_feat() {
                    campaign::keep_feat(cx.change_save(), self.round.level());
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
            RoundEvent::Froze | RoundEvent::Acted { .. } | RoundEvent::Bumped { .. } => {}
            RoundEvent::Lonely { rope, .. } => self.knots.add(rope, Fate::Dropped, now),
            // The result is saved at once: the dusk that follows is only a show.
            RoundEvent::Ended => {
                let rewards = campaign::record(cx.change_save(), &Outcome::of_round(&self.round));
                self.dusk = Some((now, summary::of(&self.round, rewards, cx.save())));
            }
            _ => {}
        }
    }

    /// Moves each counter on as points land on it, and marks the goals that this passes.
    pub(super) fn count_scores(&mut self, cx: &mut UpdateContext<'_>) {
        let (now, text, round) = (self.age.seconds(), &content().text, &self.round);
        for (side, counter) in self.counters.iter_mut().enumerate() {
            let counted = (0..round.sides().len()).filter(|&other| other == side || !round.rules().is_contest);
            let landed = counted
                .map(|side| round.sides()[side].tally.score.saturating_sub(self.pops.in_flight(side)) as f32)
                .sum();
            let before = counter.glide.at(f32::MAX);
            if landed <= before {
                continue;
            }
            counter.glide.send(landed, now);
            counter.moved = now;
            let Some(goals) = round.level().goals.filter(|_| side == 0) else { continue };
            // Each player is told in their own half.
            let mut announce = |words: &'static str, down: f32| match round.sides().len() {
                1 => self.pops.add(Pop::Words(words), FIELD.at(0.5, down), 0, now),
                _ => {
                    self.pops.add(Pop::Words(words), FIELD.at(0.5, down + 0.32), 0, now);
                    self.pops.add(Pop::Words(words), FIELD.at(0.5, 0.68 - down), 1, now);
                }
            };
            if (before..landed).contains(&(goals.quota().unwrap_or(0) as f32 - 0.5)) {
                announce(text.field.quota_met, 0.5);
                cx.play(Cue::QuotaMet);
            }
            if !self.has_feat && round.has_feat() {
                self.has_feat = true;
                announce(text.results.feat_done, 0.35);
                cx.play(Cue::Star { which: 2 });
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

fn cue_for(event: &RoundEvent) -> Option<Cue> {
    Some(match *event {
        RoundEvent::Knotted { earlier, .. } => Cue::Knot { step: earlier.min(u8::MAX.into()) as u8 },
        RoundEvent::Wrapped { more, .. } => Cue::Knot { step: 4u32.saturating_sub(2 * more) as u8 },
        RoundEvent::Sprang { .. } | RoundEvent::ShruggedOff { .. } | RoundEvent::RanOut { .. } => Cue::Mixed,
        RoundEvent::OddOneOut { .. } | RoundEvent::Stolen { .. } => Cue::Raspberry,
        RoundEvent::Hugged { .. } => Cue::Hug,
        RoundEvent::Cut { .. } => Cue::RopeCut,
        RoundEvent::Banked { animals, multiplier, .. } => {
            Cue::Bank { animals: animals.min(u8::MAX.into()) as u8, is_combo: multiplier > 1 }
        }
        RoundEvent::Froze => Cue::Freeze,
        RoundEvent::Treated { .. } => Cue::Treat,
        RoundEvent::Splashed { .. } => Cue::Splash,
        RoundEvent::Arrived { .. } => Cue::HerdLands,
        RoundEvent::Acted { behaviour: BehaviourKind::Roar } => Cue::Roar,
        RoundEvent::Acted { behaviour: BehaviourKind::Charge } => Cue::Charge,
        RoundEvent::Bumped { speed } => Cue::BallOnBall { strength: speed / HARDEST_BUMP },
        RoundEvent::Ended => Cue::Sundown,
        _ => {
            return None;
        }
    })
}
