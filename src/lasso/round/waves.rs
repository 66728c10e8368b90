//! When each wave comes, and who is in it.

use super::Round;
use crate::content::{Arrival, Lesson, MOST_ANIMALS, MOST_KINDS, Mode, Role, SpeciesId, content};
use crate::geometry::Rect;
use crate::lasso::{Happening, arrivals, steps};
use arrayvec::ArrayVec;

/// Steps between a cleared field and the next wave, and between tries when a wave finds no room.
const BREATHER: u32 = 45;
/// A stampede's waves never come faster than this many seconds apart.
const FLOOD: f32 = 0.6;

type Wave = ArrayVec<Arrival, MOST_ANIMALS>;

impl Round {
    /// A field with only tortoises and hazards on it counts as cleared, so a tortoise can be saved for later.
    pub(super) fn step_waves(&mut self, is_frozen: bool) {
        let is_clear = self.pasture.animals.iter().all(|animal| animal.species.get().role != Role::Ordinary);
        let is_teaching = self.level.lesson == Lesson::First && self.waves_sent <= self.level.opening.len();
        if is_clear {
            self.wave_in = self.wave_in.min(BREATHER);
        } else if is_frozen || is_teaching {
            return;
        }
        self.wave_in = self.wave_in.saturating_sub(1);
        if self.wave_in == 0 {
            self.send_wave(steps(content().tuning.landing_seconds));
        }
    }

    /// `landing` is the steps that its animals take to come down.
    pub(super) fn send_wave(&mut self, landing: u32) {
        self.wave_in = BREATHER;
        let Some(wave) = self.next_wave() else { return };
        let slack = self.ropes.live.iter().filter(|rope| rope.slack.length() > 0.0);
        let slack = slack.map(|rope| Rect::bounding(rope.slack.points().iter().copied()));
        let knots = self.sides.iter().flat_map(|side| &side.haul.knots).map(|knot| knot.bounds);
        let ropes: ArrayVec<Rect, 64> = slack.chain(knots).take(64).collect();
        let herds = self.pasture.herds.len();
        if arrivals::land(&wave, landing, &ropes, &mut self.pasture, &mut self.dice) {
            let landed = self.pasture.herds[herds..].iter();
            self.happenings.extend(landed.map(|herd| Happening::Arrived { species: herd.species, herd: herd.id }));
            self.waves_sent += 1;
            self.wave_in = steps(self.wave_seconds());
        }
    }

    fn wave_seconds(&self) -> f32 {
        if self.level.mode != Mode::Stampede {
            return self.level.wave_seconds;
        }
        (self.level.wave_seconds * libm::powf(content().tuning.stampede_quickening, self.waves_sent as f32)).max(FLOOD)
    }

    /// `None` if the field has no place for it yet.
    fn next_wave(&mut self) -> Option<Wave> {
        let level = &self.level;
        let wave = match self.waves_sent.checked_sub(level.opening.len()) {
            Some(sent) if level.mode != Mode::Day => &level.waves[self.dice.pick(level.waves.len().min(3 + sent / 2))],
            _ => level.wave(self.waves_sent)?,
        };
        let out = &self.pasture.animals;
        // A hazard or a tortoise stays away while the last one is still out, or time could be stopped for ever.
        let is_spare = |herd: &Arrival| {
            let role = herd.species.get().role;
            let is_out = out.iter().any(|animal| animal.species.get().role == role);
            role != Role::Ordinary && (is_out || (role == Role::Friend && self.pasture.frozen > 0))
        };
        let mut wave: Wave = wave.iter().filter(|herd| !is_spare(herd)).copied().collect();
        let room = MOST_ANIMALS.saturating_sub(out.len());
        if level.mode == Mode::Stampede && room < 8 {
            // It must be able to overflow, so the last places are filled by as few as will fit.
            wave.truncate(1);
            wave.iter_mut().for_each(|herd| herd.count = herd.count.min(room).min(3));
        }
        let is_out = |species: &SpeciesId| {
            out.iter().map(|animal| animal.species).chain(wave.iter().map(|herd| herd.species)).any(|it| it == *species)
        };
        let kinds = SpeciesId::all().filter(|species| species.get().role == Role::Ordinary).filter(is_out).count();
        (room > 0 && kinds <= MOST_KINDS && wave.iter().map(|herd| herd.count).sum::<usize>() <= room).then_some(wave)
    }
}
