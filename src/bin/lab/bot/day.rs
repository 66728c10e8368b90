//! The bot on the field: hauls of as many kinds as the rope allows, and whatever the day's feat calls for.

use super::finger::Finger;
use super::route::{self, LoopPlan, Sight};
use super::{REACTION, Skill};
use glam::Vec2;
use sundown_roundup::content::{Count, Goals, SpeciesId, Stat};
use sundown_roundup::screens::report::RoundReport;

/// The most loops that the expert tries for in one haul.
const MAX_LOOPS: usize = 5;
/// The milliseconds between the two looks that show how animals are moving.
const GLIMPSE: u32 = 50;
/// A hold that is surely a treat, and the wait for its animals to come, both in milliseconds.
const TREAT_HOLD: u32 = 400;
const TREAT_WAIT: u32 = 1100;
/// How many lured loops the bot draws before it trusts that one of them counted.
const LURES: u32 = 2;

struct Bot<'a> {
    finger: Finger<'a>,
    skill: Skill,
    /// The day's goals. The bot may know its feat, because the day's banner shows it.
    goals: Goals,
    lures_left: u32,
}

pub fn play(goals: Option<Goals>, skill: Skill, finger: Finger<'_>) -> Result<(), String> {
    let goals = goals.ok_or("only a fallible player plays a level that has no goals")?;
    let lures_left = if goals.feat.counts == Count::Stat(Stat::Lured) && skill == Skill::Expert { LURES } else { 0 };
    let mut bot = Bot { finger, skill, goals, lures_left };
    while let Some(sight) = bot.watch()? {
        bot.haul(sight)?;
    }
    Ok(())
}

impl Bot<'_> {
    /// Looks at the field, and takes its time to react. Returns `None` once the day is over.
    fn watch(&mut self) -> Result<Option<Sight>, String> {
        let Some(before) = self.finger.phone.glance()? else { return Ok(None) };
        self.finger.wait(GLIMPSE)?;
        let seen = self.finger.phone.glance()?;
        self.finger.wait(if self.skill == Skill::Expert { REACTION } else { 2 * REACTION - GLIMPSE })?;
        Ok(seen.map(|seen| Sight::of(&before, seen, GLIMPSE)))
    }

    /// Ropes one herd or several, and lifts.
    fn haul(&mut self, mut sight: Sight) -> Result<(), String> {
        if self.lures_left > 0 && self.lure(&sight.round)? {
            let Some(later) = self.watch()? else { return Ok(()) };
            sight = later;
        }
        let mut haul: Vec<LoopPlan> = Vec::new();
        while haul.len() < if self.skill == Skill::Expert { MAX_LOOPS } else { 1 } {
            let Some(plan) = route::next_loop(&sight, &haul, self.finger.at, self.skill, self.goals.feat.counts) else {
                break;
            };
            if !sight.round.treats.is_empty() && plan.members.len() as u32 >= self.goals.feat.at_least {
                self.lures_left = self.lures_left.saturating_sub(1);
            }
            // The next loop is planned on what was seen a reaction's time before this one ends.
            let Some(later) = self.finger.trace(&plan.path, REACTION)?.round else { break };
            sight = sight.after(later, &plan);
            haul.push(plan);
        }
        self.finger.lift()
    }

    /// Leads a treat to the most numerous kind's open ground, if there are enough of them. Monkeys would spoil any
    /// treat but their own.
    fn lure(&mut self, seen: &RoundReport) -> Result<bool, String> {
        let kin = |species: SpeciesId| seen.animals.iter().filter(move |animal| animal.species == species.get().name);
        let out = SpeciesId::all().filter(|&species| kin(species).count() > 0);
        let kind = out.max_by_key(|&species| (species.get().is_greedy, kin(species).count()));
        let Some(kind) = kind.filter(|&kind| kin(kind).count() as u32 >= self.goals.feat.at_least) else {
            return Ok(false);
        };
        let middle = kin(kind).map(|animal| animal.at).sum::<Vec2>() / kin(kind).count() as f32;
        let room = |at: Vec2| {
            let strangers = seen.animals.iter().filter(|animal| animal.species != kind.get().name);
            strangers.map(|animal| animal.at.distance(at)).fold(200.0, f32::min) - 0.3 * at.distance(middle)
        };
        let [x, y, width, height] = seen.field;
        let spots = (2..=8).flat_map(|row| {
            (3..=7).map(move |column| Vec2::new(x + width * column as f32 / 10.0, y + height * row as f32 / 10.0))
        });
        let spot = spots.max_by(|&a, &b| room(a).total_cmp(&room(b))).unwrap_or(middle);
        let Some(first) = kin(kind).min_by(|a, b| a.at.distance(spot).total_cmp(&b.at.distance(spot))) else {
            return Ok(false);
        };
        self.finger.trace(&[first.at], 0)?;
        self.finger.wait(TREAT_HOLD)?;
        self.finger.trace(&[spot], 0)?;
        self.finger.wait(TREAT_WAIT)?;
        self.finger.lift()?;
        Ok(true)
    }
}
