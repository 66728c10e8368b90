//! Sends each haul home with as much of a cheer as its tier deserves, and works the gate for it.

use super::Field;
use super::breath::{self, BREATH_SECONDS};
use super::view::View;
use crate::lasso::{Tier, steps};
use crate::screens::report::{HomewardReport, rect_in_points};
use crate::screens::{Age, DrawContext, UpdateContext};
use crate::sound::Cue;

/// The steps after a grand haul's chord at which it is felt. Platforms have one strength of tick, so it gets a roll.
const ROLL: [u32; 4] = [0, 5, 10, 18];

/// A grand haul whose chord is still to come, or is still being felt.
pub struct GrandHaul {
    banked: Age,
    animals: u8,
}

impl Field {
    /// Sets a banked animal to leave once its knot lets go, which that of a grand haul does after the breath.
    pub(super) fn send_home(&mut self, animal: u32, knot: u32, tier: Tier) {
        let now = self.age.seconds();
        let lets_go = if tier == Tier::Grand { self.knots.charge(knot, now) } else { self.knots.release(knot, now) };
        self.cast.send_home(animal, knot, lets_go);
    }

    /// Starts the animals that have just been sent home on their way, and cheers them or draws breath to.
    pub(super) fn cheer_haul(&mut self, tier: Tier, animals: u32, cx: &mut UpdateContext<'_>) {
        let (now, animals) = (self.age.seconds(), animals.min(u8::MAX.into()) as u8);
        self.cast.line_up(tier, self.view(cx.layout, cx.save()), cx.is_calm(), now);
        if tier < Tier::Grand {
            self.gate.cheer(tier, now);
            cx.play(Cue::Haul { tier, animals });
        } else if self.breath(now).is_none() {
            // A second clover within one breath shares its chord.
            self.grand_haul = Some(GrandHaul { banked: self.age, animals });
            cx.play(Cue::Breath);
        }
    }

    /// Returns how much of a grand haul's breath has gone, while it is held.
    pub(super) fn breath(&self, now: f32) -> Option<f32> {
        let is_due = |haul: &&GrandHaul| self.age.0 - haul.banked.0 < steps(BREATH_SECONDS);
        self.grand_haul.as_ref().filter(is_due).map(|haul| breath::held(haul.banked.seconds(), now).unwrap_or(1.0))
    }

    pub(super) fn step_hauls(&mut self, view: View, cx: &mut UpdateContext<'_>) {
        let now = self.age.seconds();
        if let Some(GrandHaul { banked, animals }) = self.grand_haul {
            let since_chord = (self.age.0 - banked.0).checked_sub(steps(BREATH_SECONDS));
            if since_chord == Some(0) {
                self.gate.cheer(Tier::Grand, now);
                cx.play(Cue::Haul { tier: Tier::Grand, animals });
            }
            cx.requests.haptic_tick |= since_chord.is_some_and(|since| ROLL.contains(&since));
        }
        if self.cast.strides(view, now).any(|stride| stride.is_under_the_arch()) {
            self.gate.let_through(now);
        }
        let is_wanted = self.cast.wants_the_gate(view, now);
        if let Some(latch) = self.gate.step(is_wanted, now) {
            cx.play(latch);
        }
    }

    pub(super) fn report_homeward(&self, cx: &DrawContext<'_>) -> HomewardReport {
        let (moment, zoom) = (self.moment(cx), cx.layout.zoom);
        HomewardReport {
            gate: rect_in_points(moment.view.gate_box(), zoom),
            open: self.gate.openness(),
            runners: self.cast.report_runners(moment, zoom),
        }
    }
}
