//! A boss is caught at the end of three phases. His `wraps` count the times that this phase's trial has been done.

use super::Round;
use crate::content::{Boss, Goal, MAX_ANIMALS, PHASES, Role, Trial, content};
use crate::geometry::polygon::nearest_on_segment;
use crate::input::FingerId;
use crate::lasso::round::waves::landing_steps;
use crate::lasso::{Animal, HerdState, Kind, Manner, Mark, ROAM, RoundEvent, Status, Trace, steps, trace};
use glam::Vec2;
use std::f32::consts::TAU;

/// How many guards or followers he has.
pub(super) const COMPANY: usize = 5;
/// A guard this near still shields him, in field units.
const SHIELDING: f32 = 330.0;
/// The spot that he is led to is about this far off, and he has reached it once he is this near.
const SPOT_DISTANCE: f32 = 750.0;
const SPOT_RADIUS: f32 = 130.0;
const SPOTS_TRIED: usize = 24;

/// How the fight with a boss stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BossFight {
    pub animal: Animal,
    /// The index of the phase, its trial, and how many of the times that it asks for are done.
    pub phase: usize,
    pub trial: Trial,
    pub done: u32,
    pub times: u32,
    /// The middle and the radius of the spot to lead him to.
    pub spot: Option<(Vec2, f32)>,
    /// How much of his newest coil's time has gone, from 0 to 1, while he wears one.
    pub coil: Option<f32>,
}

impl Round {
    /// Returns how the fight stands, until the boss is caught.
    pub fn boss_fight(&self) -> Option<BossFight> {
        let Some(Goal::Boss(boss)) = self.level.goal() else { return None };
        let (goal, &animal) = (self.progress.goal, self.pasture.boss()?);
        let &(trial, times) = boss.phases.get(goal.phases as usize)?;
        let is_coiled = trial == Trial::Coil && animal.wraps > 0;
        Some(BossFight {
            animal,
            phase: goal.phases as usize,
            trial,
            done: animal.wraps.min(times - 1),
            times,
            spot: goal.spot.map(|spot| (spot, SPOT_RADIUS)),
            coil: is_coiled.then(|| (goal.waited as f32 / steps(content().tuning.coil_seconds) as f32).min(1.0)),
        })
    }

    /// Whether a guard is near enough to the boss to turn a loop away.
    pub fn is_shielded(&self, boss: &Animal) -> bool {
        self.pasture.guards().any(|guard| guard.at.distance(boss.at) < SHIELDING)
    }

    pub(super) fn bring_on_boss(&mut self, boss: Boss) {
        let at = self.open_spot(ROAM.centre(), 0.0);
        let mark = Mark::Boss(boss.phases[0].0);
        self.pasture.add(Animal { is_young: boss.is_young, mark, ..Animal::new(0, boss.species, at) });
        self.begin_trial(0);
        self.announce_arrivals(0);
    }

    pub(super) fn step_boss(&mut self) {
        let Some(BossFight { animal: boss, spot, coil, .. }) = self.boss_fight() else { return };
        if coil == Some(1.0) {
            self.progress.goal.waited = 0;
            self.change_boss(|boss| boss.wraps -= 1);
            self.events.push_back(RoundEvent::Uncoiled { at: boss.at });
        } else if coil.is_some() {
            self.progress.goal.waited += 1;
        } else if spot.is_some_and(|(spot, radius)| spot.distance(boss.at) < radius)
            && self.pasture.treat_for(&boss).is_some()
        {
            self.take_treats_from(Kind::Boss);
            let ring: Trace =
                std::array::from_fn(|corner| boss.at + Vec2::from_angle(corner as f32 * TAU / 48.0) * SPOT_RADIUS);
            self.count_hit(0, None, &ring, Animal::is_boss);
        }
    }

    /// Judges a loop round the boss or his followers, and returns whether it tied a knot.
    pub(in crate::lasso::round) fn rope_boss(
        &mut self,
        side: usize,
        finger: Option<FingerId>,
        outline: &[Vec2],
        is_caught: impl Fn(&Animal) -> bool,
    ) -> bool {
        let Some(BossFight { animal: boss, trial, .. }) = self.boss_fight() else { return false };
        let is_open = match trial {
            Trial::Chase => !self.is_roused(&boss),
            Trial::Escort => !self.is_shielded(&boss),
            Trial::Lure => false,
            Trial::Coil => true,
            Trial::Parade => {
                self.pasture.animals.iter().all(|it| it.mark != Mark::Follower || (it.is_loose() && is_caught(it)))
            }
        };
        if is_open && is_caught(&boss) {
            return self.count_hit(side, finger, outline, is_caught);
        }
        self.events.push_back(RoundEvent::ShruggedOff { rope: trace(outline) });
        false
    }

    /// Counts the trial as done once more, and returns whether that tied a knot: round his followers, or at last round him.
    fn count_hit(
        &mut self,
        side: usize,
        finger: Option<FingerId>,
        outline: &[Vec2],
        is_caught: impl Fn(&Animal) -> bool,
    ) -> bool {
        let Some(BossFight { animal: boss, phase, trial, done, times, .. }) = self.boss_fight() else { return false };
        let more = times - done - 1;
        let is_last = more == 0 && phase + 1 == PHASES;
        let is_held = |animal: &Animal| is_caught(animal) && (animal.mark == Mark::Follower || is_last);
        let ties = self.pasture.animals.iter().any(is_held);
        if ties {
            self.tie_knot(side, finger, Kind::Boss, outline, is_held);
        } else {
            self.events.push_back(RoundEvent::Wrapped { rope: trace(outline), more });
        }
        self.events.push_back(RoundEvent::BossHit { at: boss.at, phase, more });
        self.change_boss(|boss| boss.wraps = if more == 0 { 0 } else { done + 1 });
        let goal = &mut self.progress.goal;
        (goal.phases, goal.waited, goal.spot) = (goal.phases + u32::from(more == 0), 0, None);
        match (trial, boss.herd) {
            (Trial::Coil, _) if more > 0 => {}
            (Trial::Chase, Some(herd)) if more > 0 => _ = self.pasture.begin(herd, HerdState::Telling, &mut self.dice),
            _ => self.begin_trial(landing_steps()),
        }
        ties
    }

    /// Dismisses his company, and sets out what the trial that is due needs. Company takes `landing` steps to come down.
    fn begin_trial(&mut self, landing: u32) {
        let (Some(Goal::Boss(Boss { company, .. })), Some(fight)) = (self.level.goal(), self.boss_fight()) else {
            return;
        };
        let (trial, boss) = (fight.trial, fight.animal);
        for herd in self.pasture.herds.iter_mut().filter(|herd| matches!(herd.manner, Manner::Escort | Manner::Boss(_)))
        {
            (herd.species, herd.manner, herd.state) = (company, Manner::Own, HerdState::Resting);
        }
        self.pasture.animals.iter_mut().filter(|it| it.mark == Mark::Follower).for_each(|it| it.mark = Mark::None);
        let herd = self.pasture.add_herd(boss.species, Manner::Boss(trial), &mut self.dice);
        self.change_boss(|boss| (boss.herd, boss.mark) = (Some(herd), Mark::Boss(trial)));

        let (model, out) = (Animal { landing, ..Animal::new(0, company, boss.at) }, self.pasture.animals.len());
        let places = 0..COMPANY.min(MAX_ANIMALS.saturating_sub(out));
        match trial {
            Trial::Escort => {
                let herd = Some(self.pasture.add_herd(company, Manner::Escort, &mut self.dice));
                self.enlist(COMPANY - places.len(), Animal { herd, ..model });
                for place in places {
                    let at = boss.at + Vec2::from_angle(place as f32 * TAU / COMPANY as f32) * boss.gap_to(&model);
                    self.pasture.add(Animal { herd, at: ROAM.nearest(at), ..model });
                }
            }
            Trial::Parade => {
                self.enlist(COMPANY - places.len(), Animal { herd: Some(herd), mark: Mark::Follower, ..model });
                let (first, pitch) = (boss.gap_to(&model), model.gap_to(&model));
                let way = (self.open_spot(boss.at, first + pitch * (COMPANY - 1) as f32) - boss.at).normalize_or_zero();
                for place in places {
                    let at = ROAM.nearest(boss.at + way * (first + pitch * place as f32));
                    self.pasture.add(Animal { herd: Some(herd), mark: Mark::Follower, at, ..model });
                }
            }
            Trial::Lure => self.progress.goal.spot = Some(self.open_spot(boss.at, SPOT_DISTANCE)),
            Trial::Chase | Trial::Coil => {}
        }
        self.pasture.forget_empty_herds();
        self.announce_arrivals(out);
    }

    /// Makes up his company from those who are loose, when the field has no room for more. They take the herd and the
    /// mark of `model`, and those of its species go first.
    fn enlist(&mut self, count: usize, model: Animal) {
        for _ in 0..count {
            let is_free = |it: &&mut Animal| it.is_loose() && it.role() == Role::Ordinary && it.herd != model.herd;
            let free = self.pasture.animals.iter_mut().filter(is_free);
            if let Some(recruit) = free.min_by_key(|it| (it.species != model.species, it.at.distance(model.at) as u32))
            {
                (recruit.herd, recruit.mark, recruit.status) = (model.herd, model.mark, Status::None);
            }
        }
    }

    /// Returns a dry spot, well inside the field, that is about this far from a point. The way there is clear of other
    /// animals if it can be.
    fn open_spot(&mut self, from: Vec2, distance: f32) -> Vec2 {
        let (inner, terrain) = (ROAM.grown(-SPOT_RADIUS), &self.pasture.terrain);
        let others = self.pasture.animals.iter().filter(|animal| !animal.is_boss());
        let flaw = |&at: &Vec2| {
            let overlap =
                |other: &Animal| (SPOT_RADIUS - nearest_on_segment(from, at, other.at).distance(other.at)).max(0.0);
            (at.distance(from) - distance).abs()
                + 20.0 * terrain.trespass(at)
                + others.clone().map(overlap).sum::<f32>()
        };
        let spots = (0..SPOTS_TRIED).map(|_| self.dice.within(inner.min, inner.max));
        spots.chain([inner.centre()]).min_by(|a, b| flaw(a).total_cmp(&flaw(b))).unwrap_or(from)
    }

    fn change_boss(&mut self, change: impl FnOnce(&mut Animal)) {
        if let Some(boss) = self.pasture.animals.iter_mut().find(|animal| animal.is_boss()) {
            change(boss);
        }
    }
}
