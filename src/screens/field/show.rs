//! Turns what happens in the rules into pictures, sounds and ticks.

use super::knots::Fate;
use super::pops::Pop;
use super::{Field, hud, story};
use crate::content::{Behaviour, Mode, SpeciesId, content};
use crate::lasso::{FIELD, Happening, Trace, steps};
use crate::paint::Art;
use crate::screens::results::Results;
use crate::screens::{Context, Screen};
use crate::sound::Cue;

/// Field units a second: the hardest that an armadillo hits anything.
const HARDEST_BUMP: f32 = 1200.0;

impl Field {
    pub(super) fn show_happenings(&mut self, cx: &mut Context<'_>) {
        self.cast.follow(&self.round, self.age.seconds());
        while let Some(happening) = self.round.next_happening() {
            cue_for(&happening).into_iter().for_each(|cue| cx.play(cue));
            cx.wishes.haptic_tick |= matches!(
                happening,
                Happening::Knotted { .. }
                    | Happening::Wrapped { .. }
                    | Happening::Banked { .. }
                    | Happening::Cut { .. }
                    | Happening::Treated { .. }
            );
            self.show(&happening, cx);
        }
    }

    fn show(&mut self, happening: &Happening, cx: &mut Context<'_>) {
        let (now, text) = (self.age.seconds(), &content().text);
        match *happening {
            Happening::Knotted { knot, rope, .. } => {
                self.knots.add(rope, Fate::Tied(knot), now);
                self.knotted = now;
            }
            Happening::Wrapped { rope, more, .. } => {
                self.knots.add(rope, Fate::Wrapped, now);
                self.pops.add(Pop::Count(&text.more_loops, more), rope[0], now);
            }
            Happening::Sprang { rope } => self.spring(rope, &text.mixed),
            Happening::ShruggedOff { rope } => self.spring(rope, &text.not_now),
            Happening::OddOneOut { animal } => self.cast.actor(animal).into_iter().for_each(|odd| odd.taunt(now)),
            Happening::Dropped { rope } => self.knots.add(rope, Fate::Dropped, now),
            Happening::Hugged { at } => self.pops.add(Pop::Burst(Art::Heart), at, now),
            Happening::Cut { at } => {
                self.pops.add(Pop::Sign(Art::Scissors), at, now);
                self.pops.add(Pop::Words(&text.snipped), at, now);
            }
            Happening::Undone { knot } => self.knots.undo(knot, now),
            Happening::Stolen { at } => self.pops.add(Pop::Words(&text.stolen), at, now),
            Happening::Home { animal, knot } => self.cast.send_home(animal, knot, self.knots.release(knot, now)),
            Happening::Banked { side, points, multiplier, at, .. } => {
                let is_scored = self.round.level.mode != Mode::Stroll;
                self.pops.add(
                    if is_scored { Pop::Haul { side, points, multiplier } } else { Pop::Burst(Art::Heart) },
                    at,
                    now,
                );
                self.store(cx);
            }
            Happening::Treated { at } => self.pops.add(Pop::Burst(Art::Sparkle), at, now),
            Happening::Splashed { at } => self.pops.add(Pop::Burst(Art::Drop), at, now),
            Happening::Arrived { species, .. } => self.meet(species, cx),
            // The animals and the marks on the field show these from the round's state.
            Happening::Froze | Happening::Acted { .. } | Happening::Bumped { .. } => {}
            // The result is saved at once: the dusk that follows is only a show.
            Happening::Ended => self.dusk = Some((now, Results::new(story::conclude(&self.round, cx.change_save())))),
        }
    }

    fn spring(&mut self, rope: Trace, words: &'static str) {
        self.knots.add(rope, Fate::Sprung, self.age.seconds());
        self.pops.add(Pop::Words(words), rope[0], self.age.seconds());
    }

    /// The very first animal needs no introduction but the ghost finger's, and a bubble cannot face two players.
    fn meet(&mut self, species: SpeciesId, cx: &mut Context<'_>) {
        let name = &species.get().name;
        if !cx.save().met.contains(name) && self.round.sides.len() == 1 {
            cx.change_save().met.push(name.clone());
            if cx.save().met.len() > 1 {
                self.intros.add(species, self.age.seconds());
            }
        }
    }

    /// Moves each counter on as points land on it, and marks the goals that this passes.
    pub(super) fn count_scores(&mut self, cx: &mut Context<'_>) {
        let (now, text, round) = (self.age.seconds(), &content().text, &self.round);
        for (side, counter) in self.counters.iter_mut().enumerate() {
            let counted = (0..round.sides.len()).filter(|&other| other == side || round.level.mode != Mode::Rivals);
            let landed = counted
                .map(|side| round.sides[side].tally.score.saturating_sub(self.pops.in_flight(side)) as f32)
                .sum();
            let before = counter.glide.at(f32::MAX);
            if landed <= before {
                continue;
            }
            counter.glide.send(landed, now);
            counter.moved = now;
            let Some(goals) = round.level.goals.filter(|_| side == 0) else { continue };
            if (before..landed).contains(&(goals.quota as f32 - 0.5)) {
                self.pops.add(Pop::Words(&text.quota_met), FIELD.centre(), now);
                cx.play(Cue::QuotaMet);
            }
            if !self.has_feat && round.has_feat() {
                self.has_feat = true;
                self.pops.add(Pop::Words(&text.feat_done), FIELD.at(0.5, 0.35), now);
                cx.play(Cue::Star { which: 2 });
            }
        }
    }

    /// Each of the day's last seconds, and each of an overfull field's.
    pub(super) fn tick(&self, clock_before: u32, cx: &mut Context<'_>) {
        let round = &self.round;
        let is_late = round
            .seconds_left()
            .is_some_and(|left| left <= hud::LAST_SECONDS && steps(left).is_multiple_of(steps(1.0)));
        if round.clock != clock_before
            && !self.is_settling()
            && (is_late || (round.is_overfull() && round.overrun % steps(1.0) == 1))
        {
            cx.play(Cue::Tick);
        }
    }
}

fn cue_for(happening: &Happening) -> Option<Cue> {
    Some(match *happening {
        Happening::Knotted { earlier, .. } => Cue::Knot { step: earlier.min(u8::MAX.into()) as u8 },
        Happening::Wrapped { more, .. } => Cue::Knot { step: 4u32.saturating_sub(2 * more) as u8 },
        Happening::Sprang { .. } | Happening::ShruggedOff { .. } => Cue::Mixed,
        Happening::OddOneOut { .. } | Happening::Stolen { .. } => Cue::Raspberry,
        Happening::Hugged { .. } => Cue::Hug,
        Happening::Cut { .. } => Cue::RopeCut,
        Happening::Banked { animals, multiplier, .. } => {
            Cue::Bank { animals: animals.min(u8::MAX.into()) as u8, is_combo: multiplier > 1 }
        }
        Happening::Froze => Cue::Freeze,
        Happening::Treated { .. } => Cue::Treat,
        Happening::Splashed { .. } => Cue::Splash,
        Happening::Arrived { .. } => Cue::HerdLands,
        Happening::Acted { species } if species.get().behaviour == Behaviour::Roar => Cue::Roar,
        Happening::Acted { species } if species.get().behaviour == Behaviour::Charge => Cue::Charge,
        Happening::Bumped { speed } => Cue::BallOnBall { strength: speed / HARDEST_BUMP },
        Happening::Ended => Cue::Sundown,
        Happening::Acted { .. } | Happening::Dropped { .. } | Happening::Undone { .. } | Happening::Home { .. } => {
            return None;
        }
    })
}
