//! When each wave comes, and who is in it.

use super::Round;
use crate::content::{Arrival, Formation, Goal, Lesson, MAX_ANIMALS, MAX_KINDS, MAX_SPECIES, Role, SpeciesId, content};
use crate::dice::Dice;
use crate::geometry::{Rect, polygon};
use crate::lasso::arrivals::{Descent, Obstacle, fits_the_ground};
use crate::lasso::{Animal, Pasture, Rope, RoundEvent, bunch, steps};
use arrayvec::ArrayVec;

/// Steps between tries when a wave finds no room.
const BREATHER: u32 = 45;
/// How many tries a wave makes before it stops minding ropes.
const PATIENCE: u32 = 4;
/// A stampede's waves never come faster than this many seconds apart.
const FLOOD: f32 = 0.6;

pub(super) type Wave = ArrayVec<Arrival, MAX_ANIMALS>;

impl Round {
    pub(super) fn step_waves(&mut self, is_frozen: bool) {
        let is_teaching = self.level.lesson == Lesson::First && self.progress.waves_sent <= self.level.opening.len();
        if self.pasture.is_clear() {
            self.progress.wave_in = self.progress.wave_in.min(BREATHER);
        } else if is_frozen || is_teaching {
            return;
        } else if self.wave_refusals == 0 && self.is_last_herd_being_ringed() {
            self.progress.wave_in = 0;
        }
        self.progress.wave_in = self.progress.wave_in.saturating_sub(1);
        if self.progress.wave_in == 0 {
            self.send_wave(landing_steps());
        }
    }

    /// Whether all that is left to rope is one herd, and a rope is half way round it. A wave that sets off then lands as
    /// the herd is knotted.
    fn is_last_herd_being_ringed(&self) -> bool {
        let left =
            self.pasture.animals.iter().filter(|animal| animal.role() == Role::Ordinary && animal.knot.is_none());
        let Some(first) = left.clone().next() else { return false };
        let is_round = |rope: &Rope| {
            rope.is_moving() && !rope.has_treat && polygon::contains(rope.slack.points(), bunch::middle(left.clone()))
        };
        left.clone().all(|animal| animal.is_loose() && animal.kind() == first.kind() && animal.herd == first.herd)
            && self.ropes.live.iter().any(is_round)
    }

    /// Makes the next wave due at once if nothing is left to rope.
    pub(super) fn hurry_wave_if_all_roped(&mut self) {
        if self.pasture.is_all_roped() {
            self.progress.wave_in = 0;
        }
    }

    /// Sends the next wave, if there is room for it. `landing` is the number of steps that its animals
    /// take to come down.
    pub(super) fn send_wave(&mut self, landing: u32) {
        self.progress.wave_in = BREATHER;
        let Some(wave) = self.next_wave() else { return };
        let refusals = self.wave_refusals;
        self.wave_refusals = refusals.saturating_add(1);
        if self.descend(landing, refusals, |descent, pasture, dice| descent.land(&wave, pasture, dice)) {
            self.wave_refusals = 0;
            self.progress.waves_sent += 1;
            self.progress.wave_in = if wave.is_empty() { BREATHER } else { steps(self.wave_seconds()) };
        }
    }

    /// Sends one herd between waves, if there is room for it. With `may_part`, it comes in parts if the ground has no
    /// room for it whole.
    pub(super) fn send_herd(&mut self, herd: Arrival, may_part: bool) {
        self.descend(landing_steps(), 0, |descent, pasture, dice| {
            descent.land_herd(herd, pasture, dice)
                || may_part && !fits_the_ground(&herd, pasture) && descent.land_in_parts(herd, pasture, dice)
        });
    }

    /// Lets `land` put animals down clear of the ropes, and returns whether it did. The more `refusals` there have been,
    /// the less the ropes are minded.
    pub(super) fn descend(
        &mut self,
        steps: u32,
        refusals: u32,
        land: impl FnOnce(&Descent<'_>, &mut Pasture, &mut Dice) -> bool,
    ) -> bool {
        let ropes = self.ropes.live.iter().filter(|rope| rope.slack.length() > 0.0 && !rope.has_treat);
        // A herd keeps out of a loop that is being drawn. If that leaves it no room for long, it keeps only off the
        // rope, and in the end it lands whatever the ropes do.
        let ropes = ropes.filter(|_| refusals < PATIENCE).map(|rope| match rope.slack.points() {
            points if rope.is_moving() && refusals < PATIENCE / 2 => {
                Obstacle::Box(Rect::bounding(points.iter().copied()))
            }
            points => Obstacle::Line(points),
        });
        let obstacles: ArrayVec<Obstacle<'_>, 64> =
            ropes.chain(self.knots().map(|knot| Obstacle::Box(knot.bounds))).take(64).collect();
        let descent = Descent { level: &self.level, steps, obstacles: &obstacles, is_overdue: refusals >= PATIENCE };
        let out = self.pasture.animals.len();
        let has_landed = land(&descent, &mut self.pasture, &mut self.dice);
        drop(obstacles);
        self.hide_regular(out);
        self.announce_arrivals(out);
        has_landed
    }

    /// Tells of each species among the animals from this index on.
    pub(super) fn announce_arrivals(&mut self, first: usize) {
        let new = &self.pasture.animals[first..];
        let is_first =
            |&(index, animal): &(usize, &Animal)| new[..index].iter().all(|other| other.species != animal.species);
        self.events
            .extend(new.iter().enumerate().filter(is_first).map(|(_, it)| RoundEvent::Arrived { species: it.species }));
    }

    fn wave_seconds(&self) -> f32 {
        if !self.rules().can_overflow {
            return self.level.wave_seconds;
        }
        (self.level.wave_seconds * libm::powf(content().tuning.stampede_quickening, self.progress.waves_sent as f32))
            .max(FLOOD)
    }

    /// Returns the next wave, without any herds that would break a cap on kinds.
    pub(super) fn next_herds(&mut self) -> Option<Wave> {
        let level = &self.level;
        let is_tightening = level.rules.can_overflow && self.crowd_limit() < content().tuning.stampede_crowd;
        let wave = match self.progress.waves_sent.checked_sub(level.opening.len()) {
            Some(sent) if level.rules.is_random => &level.waves[self.dice.pick(level.waves.len().min(3 + sent / 2))],
            _ => level.wave(self.progress.waves_sent)?,
        };
        let out = &self.pasture.animals;
        let mut kinds: ArrayVec<SpeciesId, MAX_SPECIES> = SpeciesId::all()
            .filter(|&species| {
                species.get().role == Role::Ordinary
                    && out.iter().any(|animal| animal.species == species && !animal.is_boss())
            })
            .collect();
        let mut may_come = |herd: &Arrival| match herd.species.get().role {
            Role::Ordinary if kinds.contains(&herd.species) => true,
            Role::Ordinary => kinds.len() < MAX_KINDS && kinds.try_push(herd.species).is_ok(),
            // No tortoise comes while time is stopped, or the player could keep it stopped for ever. Nor does one put off
            // the end of a stampede that has begun to tighten.
            Role::Friend if self.pasture.frozen > 0 || is_tightening => false,
            role => out.iter().all(|animal| animal.role() != role),
        };
        let mut wave: Wave = wave.iter().copied().filter(|herd| may_come(herd)).collect();
        if let Some(Goal::Guard(_)) = level.goal() {
            keep_room_for_thieves(&mut wave, out);
        }
        Some(wave)
    }

    /// Returns how many more animals a wave may bring.
    pub(super) fn room(&self) -> usize {
        MAX_ANIMALS.saturating_sub(self.pasture.animals.len() + self.places_reserved())
    }

    /// Returns the next wave, or `None` if the field is too full for it.
    fn next_wave(&mut self) -> Option<Wave> {
        let mut wave = self.next_herds()?;
        let (level, out, room) = (&self.level, &self.pasture.animals, self.room());
        if let Some(Goal::Reunite(_)) = level.goal() {
            let families =
                wave.iter().filter(|herd| herd.species.get().role == Role::Ordinary).map(|herd| herd.count).sum();
            return (self.pasture.free_scarves().count() >= families && heads(&wave) + families <= room)
                .then_some(wave);
        }
        if level.rules.can_overflow && room < 8 {
            // The field must be able to overflow, so its last places are filled by a few animals at a time.
            wave.truncate(1);
            wave.iter_mut().for_each(|herd| herd.count = herd.count.min(room).min(3));
        }
        // A field that is half empty does not look full, so it is not kept waiting for the whole of a large wave.
        let looks_empty = out.len() <= MAX_ANIMALS / 2 && out.iter().all(|animal| animal.knot.is_none());
        while heads(&wave) > room && looks_empty && wave.len() > 1 && level.formation != Formation::Crowd {
            wave.truncate(wave.len() / 2);
        }
        // A crowd is thinned evenly instead, or it would be of one kind.
        if looks_empty && level.formation == Formation::Crowd {
            thin(&mut wave, room);
        }
        (room > 0 && heads(&wave) <= room).then_some(wave)
    }
}

/// Returns the steps that an animal who arrives during play takes to come down.
pub(super) fn landing_steps() -> u32 {
    steps(content().tuning.landing_seconds)
}

/// Leaves out each herd that would give more than half of the field to animals who steal nothing.
fn keep_room_for_thieves(wave: &mut Wave, out: &[Animal]) {
    let mut guests = out.iter().filter(|animal| !animal.species.get().is_greedy).count();
    wave.retain(|herd| {
        let adds = if herd.species.get().is_greedy { 0 } else { herd.count };
        let fits = adds == 0 || guests + adds <= MAX_ANIMALS / 2;
        guests += if fits { adds } else { 0 };
        fits
    });
}

/// Takes animals from the largest herds until the wave fits in `room`, or every herd is down to one.
pub(super) fn thin(wave: &mut Wave, room: usize) {
    while heads(wave) > room.max(wave.len()) {
        wave.iter_mut().max_by_key(|herd| herd.count).into_iter().for_each(|largest| largest.count -= 1);
    }
}

fn heads(wave: &[Arrival]) -> usize {
    wave.iter().map(|herd| herd.count).sum()
}
