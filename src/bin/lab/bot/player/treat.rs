//! Calling one kind to open ground with a treat, so that it can be ringed whole.

use super::{Played, Player};
use crate::bot::outline::{Plan, bunches, middle};
use crate::bot::sight::{self, Animal, Kind, best, clearance};
use glam::{Vec2, vec2};
use sundown_roundup::content::content;
use sundown_roundup::lasso::loop_points;

/// The fewest points that a treat must add to be worth its time.
const WORTHWHILE: u32 = 80;
/// More room than this round a treat is no better.
const AMPLE_ROOM: f32 = 130.0;
/// How long it waits for the animals to come, as a number of looks and the seconds between them.
const LOOKS: u32 = 8;
const BETWEEN_LOOKS: f32 = 0.2;

impl Player<'_> {
    /// Calls the kind that gains most by being gathered, if any gains enough, and waits for it.
    pub(super) fn sort_with_treat(&mut self) -> Played {
        let animals = self.in_view();
        let count = |kind: Kind| sight::kin(&animals, kind).len();
        let gain = |kind: Kind| loop_points(count(kind) as u32).saturating_sub(loop_points(self.ringable(kind) as u32));
        let kinds = sight::kinds(&animals);
        let herds = kinds.iter().copied().filter(|&kind| !kind.is_hazard() && count(kind) > 3);
        let Some(kind) = best(herds, |&kind| gain(kind) as f32).filter(|&kind| gain(kind) >= WORTHWHILE) else {
            return Ok(());
        };
        // Monkeys would spoil any treat but their own.
        let greedy = kinds.iter().copied().find(|&kind| kind.species.get().is_greedy && count(kind) > 1);
        self.gather(greedy.unwrap_or(kind), &animals)
    }

    fn gather(&mut self, kind: Kind, animals: &[Animal]) -> Played {
        let (kin, strangers) = (sight::kin(animals, kind), sight::strangers(animals, kind));
        let spots = (0..5).flat_map(|x| (0..12).map(move |y| vec2(105.0 + 45.0 * x as f32, 250.0 + 40.0 * y as f32)));
        let merit = |&spot: &Vec2| clearance(&strangers, spot).min(AMPLE_ROOM) - 0.5 * spot.distance(middle(&kin));
        let spot = best(spots, merit).unwrap_or(kin[0]);
        self.take_treat(kind, sight::nearest(kin.iter().copied(), spot).unwrap_or(spot))?;
        self.lead(kind, spot)?;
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
    fn take_treat(&mut self, kind: Kind, at: Vec2) -> Played {
        self.reach(at)?;
        let at = self.seen().nearest(kind, at).unwrap_or(at) + self.luck.scatter(self.me.landing);
        self.touch(0, at)?;
        self.pause(content().tuning.treat_hold_seconds + self.me.lag)
    }

    /// Draws the finger that is down straight to a spot.
    fn lead(&mut self, kind: Kind, spot: Vec2) -> Played {
        let plan = Plan { kind, members: vec![spot], outline: Vec::new(), strangers: Vec::new(), dents: 0 };
        self.trace(&plan, &[spot]).map(drop)
    }

    /// Returns the most animals of a kind that one plain ring could hold.
    fn ringable(&self, kind: Kind) -> usize {
        let (loose, gap) = (&self.seen().loose, self.gaps()[self.gaps().len() - 1]);
        let (herds, strangers) = (bunches(&sight::kin(loose, kind), gap), sight::strangers(loose, kind));
        let plans = herds.into_iter().filter_map(|herd| self.pen().fit(kind, herd, &strangers));
        plans.map(|plan| plan.members.len()).max().unwrap_or(0)
    }
}
