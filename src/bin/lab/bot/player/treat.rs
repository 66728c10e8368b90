//! Calling one kind to open ground with a treat, so that it can be ringed whole.

use super::{Played, Player};
use crate::bot::outline::{Plan, middle};
use crate::bot::sight::{self, Animal, Sight, best, clearance, is_hazard, species};
use glam::{Vec2, vec2};
use sundown_roundup::content::content;
use sundown_roundup::lasso::{Kind, loop_points};

/// The fewest points that a treat must add to be worth its time.
const WORTHWHILE: u32 = 80;
/// More room than this round a treat is no better.
const AMPLE_ROOM: f32 = 130.0;
/// How long it waits for the animals to come, as a number of looks and the seconds between them.
const LOOKS: u32 = 8;
const BETWEEN_LOOKS: f32 = 0.2;
/// The expert holds its treat until they are all this near it, but for no more than so many seconds.
const GATHERED: f32 = 110.0;
const LONGEST_CALL: f32 = 2.0;

impl Player<'_> {
    /// Calls the kind that gains most by being gathered, if any gains enough, and waits for it.
    pub(super) fn sort_with_treat(&mut self) -> Played {
        if !self.plays_for_points() {
            return Ok(());
        }
        let animals = self.in_view();
        let count = |kind: Kind| sight::kin(&animals, kind).len();
        let gain = |kind: Kind| loop_points(count(kind) as u32).saturating_sub(loop_points(self.ringable(kind) as u32));
        let kinds = sight::kinds(&animals);
        let herds =
            kinds.iter().copied().filter(|&kind| species(kind).is_some() && !is_hazard(kind) && count(kind) > 3);
        let most_scattered = best(herds, |&kind| gain(kind) as f32).filter(|&kind| gain(kind) >= WORTHWHILE);
        let Some(kind) = self.kind_to_lure(&animals).or(most_scattered) else { return Ok(()) };
        // Monkeys would spoil any treat but their own.
        let greedy =
            kinds.iter().copied().find(|&kind| species(kind).is_some_and(|it| it.is_greedy) && count(kind) > 1);
        self.gather(greedy.unwrap_or(kind), &animals)
    }

    /// Calls a kind to open ground, and waits until it has come.
    pub(super) fn gather(&mut self, kind: Kind, animals: &[Animal]) -> Played {
        let (kin, strangers) = (sight::kin(animals, kind), sight::strangers(animals, kind));
        let spots = (0..5).flat_map(|x| (0..12).map(move |y| vec2(105.0 + 45.0 * x as f32, 250.0 + 40.0 * y as f32)));
        let merit = |&spot: &Vec2| clearance(&strangers, spot).min(AMPLE_ROOM) - 0.5 * spot.distance(middle(&kin));
        let spot = best(spots, merit).unwrap_or(kin[0]);
        self.take_treat(kind, sight::nearest(kin.iter().copied(), spot).unwrap_or(spot))?;
        self.lead(kind, spot)?;
        if self.me.is_shrewd {
            let has_come = |seen: &Sight| sight::kin(&seen.loose, kind).iter().all(|at| at.distance(spot) < GATHERED);
            self.wait_until(LONGEST_CALL, has_come)?;
            return self.lift();
        }
        self.lift()?;
        for _ in 0..LOOKS {
            self.pause(BETWEEN_LOOKS)?;
            if self.ringable(kind) + 1 >= kin.len() {
                break;
            }
        }
        Ok(())
    }

    /// Holds a finger on the animal that was seen at `at`, for long enough to have a treat.
    pub(super) fn take_treat(&mut self, kind: Kind, at: Vec2) -> Played {
        self.reach(at)?;
        let at = self.seen().nearest(kind, at).unwrap_or(at) + self.luck.scatter(self.me.landing);
        self.touch(0, at)?;
        self.pause(content().tuning.treat_hold_seconds + self.me.lag)
    }

    /// Draws the finger that is down straight to a spot.
    pub(super) fn lead(&mut self, kind: Kind, spot: Vec2) -> Played {
        let plan = Plan { kind, members: vec![spot], outline: Vec::new(), strangers: Vec::new(), dents: 0 };
        self.trace(&plan, &[spot]).map(drop)
    }

    /// Returns the most animals of a kind that it could hold with one loop.
    fn ringable(&self, kind: Kind) -> usize {
        let loose = &self.seen().loose;
        let plans = self.plans(kind, &sight::kin(loose, kind), &sight::strangers(loose, kind));
        plans.iter().map(|plan| plan.members.len()).max().unwrap_or(0)
    }
}
