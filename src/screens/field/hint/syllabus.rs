//! Which moves are worth showing now, how pressing each is, and which planner each belongs to.

use super::gesture::{Gesture, Style};
use super::{goals, loops, treats};
use crate::content::{Formation, Goal, Lesson, Level, SpeciesId, Stat, Trial};
use crate::lasso::Round;
use arrayvec::ArrayVec;
use glam::Vec2;

/// A day's own lesson is shown eagerly only for its first few waves.
const EAGER_WAVES: usize = 4;
/// A player who has banked this many animals at once has lifted in time.
const BANKED: u32 = 3;
/// A player who has doubled this many hauls with one rope has no need of two.
const COMBOS_ENOUGH: u32 = 3;

/// What the ghost knows of the player.
#[derive(Clone, Copy, Debug)]
pub struct Pupil {
    /// Whether their last try at this day failed.
    pub has_failed: bool,
    pub uses_taps: bool,
    pub has_mouse: bool,
    /// Whether a bubble is telling them about an animal that is new to them.
    pub is_being_introduced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Loop,
    Eight,
    TwoRopes,
    Hug,
    Treat,
    Weave,
    Bank,
    Order,
    Family,
    Riddle,
    Undo,
    Thief,
    Trial(Trial),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// It is shown even while the player is busy.
    Urgent,
    /// It is shown at their first pause.
    Eager,
    /// It is shown only when they seem stuck.
    Patient,
    /// It is shown only when the goal's own move has long had no chance.
    LastResort,
}

/// Returns the moves that may be shown now, the most useful first.
pub fn due(round: &Round, pupil: Pupil) -> ArrayVec<(Topic, Urgency), 4> {
    let (goal, is_riddle) = (of_goal(round), round.is_riddle());
    let urgency = match round.progress().waves_sent {
        _ if pupil.has_failed => Urgency::Urgent,
        ..=EAGER_WAVES => Urgency::Eager,
        _ => Urgency::Patient,
    };
    // After a failure at a day with a goal, the goal's own move is the best one.
    let lesson = of_day(round.level(), Pupil { has_failed: pupil.has_failed && goal.is_none(), ..pupil });
    let lesson = lesson.filter(|lesson| !is_riddle && !lesson.is_learned(round));
    // The figure-eight is made of loops, so they come first for a player who has yet to catch anything.
    let is_beginner = round.score() == 0 && lesson == Some(Topic::Eight);
    let is_first = is_beginner && (pupil.has_failed || round.level().lesson == Lesson::First);
    let unhurried = if goal.is_some() { Urgency::LastResort } else { Urgency::Patient };
    let due = [
        goal.filter(|goal| !goal.is_learned(round)).map(|goal| (goal, Urgency::Urgent)),
        lesson.map(|lesson| (lesson, urgency)),
        goal.map(|goal| (goal, Urgency::Patient)),
        (!is_riddle).then_some((Topic::Loop, if is_first { urgency } else { unhurried })),
    ];
    due.into_iter().flatten().collect()
}

fn of_goal(round: &Round) -> Option<Topic> {
    Some(match round.level().goal()? {
        Goal::Points(_) => return None,
        Goal::Orders(_) => Topic::Order,
        Goal::Reunite(_) => Topic::Family,
        Goal::Riddle(_) if round.hauls_left() == Some(0) => Topic::Undo,
        Goal::Riddle(_) => Topic::Riddle,
        Goal::Guard(_) => Topic::Thief,
        Goal::Boss(_) => Topic::Trial(round.boss_fight()?.trial),
    })
}

/// Returns the day's lesson or, after a failure at a day that has none, the move that pays best there.
fn of_day(level: &Level, pupil: Pupil) -> Option<Topic> {
    let topic = match level.lesson {
        Lesson::First | Lesson::Eight => Topic::Eight,
        Lesson::TwoRopes => Topic::TwoRopes,
        Lesson::Hug => Topic::Hug,
        Lesson::Treat => Topic::Treat,
        Lesson::Weave => Topic::Weave,
        Lesson::Bank => Topic::Bank,
        Lesson::Loop if !pupil.has_failed => return None,
        Lesson::Loop if level.has_raids => Topic::Bank,
        Lesson::Loop => match level.formation {
            Formation::Crowd => Topic::Weave,
            Formation::Strays => Topic::Treat,
            Formation::Herds if level.has_strain => Topic::TwoRopes,
            Formation::Herds => Topic::Eight,
        },
    };
    Some(match topic {
        Topic::TwoRopes if level.has_strain && (pupil.has_mouse || pupil.uses_taps) => Topic::Bank,
        // One tap after another does all that these do.
        Topic::TwoRopes | Topic::Hug | Topic::Weave if pupil.uses_taps => Topic::Eight,
        topic => topic,
    })
}

impl Topic {
    /// Whether the player has made the move in this round.
    fn is_learned(self, round: &Round) -> bool {
        let (tally, done) = (&round.sides()[0].tally, round.progress().goal);
        match self {
            Self::Loop => tally.heads() > 0,
            Self::Eight => tally.stats.get(Stat::Combos) > 0,
            Self::TwoRopes => tally.has_used_two_ropes || tally.stats.get(Stat::Combos) >= COMBOS_ENOUGH,
            Self::Hug => tally.has_hugged,
            Self::Treat => tally.stats.get(Stat::Lured) > 0,
            Self::Weave => tally.stats.get(Stat::Herd) >= loops::WOVEN[0] as u32,
            Self::Bank => tally.stats.get(Stat::Haul) >= BANKED,
            Self::Order => done.cards > 0 || done.lines.contains(&true),
            Self::Family => done.families > 0,
            Self::Riddle => done.hauls > 0,
            Self::Thief => SpeciesId::all().any(|species| species.get().is_greedy && tally.caught[species.0] > 0),
            // One coil is not yet the move, and a haul that has been taken back ends the need for Undo.
            Self::Undo | Self::Trial(Trial::Coil) => false,
            Self::Trial(_) => round.boss_fight().is_some_and(|fight| fight.done > 0),
        }
    }

    /// Plans the move, unless the field gives no chance of it just now. `undo_button` gives where a riddle's Undo
    /// button is, in field units.
    pub fn plan(self, round: &Round, pupil: Pupil, undo_button: impl Fn() -> Vec2) -> Option<Gesture> {
        let (pasture, uses_taps) = (round.pasture(), pupil.uses_taps);
        let gesture = match self {
            Self::Loop | Self::Eight if uses_taps => loops::taps(2, pasture),
            Self::Bank if uses_taps => loops::taps(1, pasture),
            Self::Loop => loops::single(Style::Rope, pasture),
            Self::Bank => loops::single(Style::Bank, pasture),
            Self::Eight => loops::figure_eight(pasture),
            Self::TwoRopes => loops::two_ropes(pasture),
            Self::Hug => loops::hug(pasture),
            Self::Weave => loops::weave(pasture),
            Self::Treat => treats::sort(pasture, uses_taps),
            Self::Order => goals::order(round, uses_taps),
            Self::Family => goals::family(pasture, uses_taps),
            Self::Riddle => goals::whole_kind(pasture, uses_taps),
            Self::Undo => Some(goals::press(undo_button())),
            Self::Thief => goals::thief(pasture, uses_taps),
            Self::Trial(_) => goals::trial(round, uses_taps),
        };
        gesture.filter(|gesture| gesture.works(pasture))
    }

    /// Returns the name that `state` gives it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Loop => "loop",
            Self::Eight => "eight",
            Self::TwoRopes => "two-ropes",
            Self::Hug => "hug",
            Self::Treat => "treat",
            Self::Weave => "weave",
            Self::Bank => "bank",
            Self::Order => "order",
            Self::Family => "family",
            Self::Riddle => "riddle",
            Self::Undo => "undo",
            Self::Thief => "thief",
            Self::Trial(trial) => trial.name(),
        }
    }
}
