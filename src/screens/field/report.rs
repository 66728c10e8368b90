//! A round as the lab's `state` prints it: what a player can see, and no more.

use super::cast::Cast;
use super::view::View;
use crate::lasso::{Animal, CardLine, Command, HerdState, Mark, Round, Snack, Status, Tally};
use crate::screens::report::{AnimalReport, FeatReport, GoalReport, LineReport, RoundReport, rect_in_points};
use glam::Vec2;
use std::borrow::Cow;

/// Returns the report of a round. `zoom` is the number of points per layout unit.
///
/// A script may ask for the result of a lift at once, so a lift that is not yet final is counted as if it were.
pub fn of(round: &Round, cast: &Cast, view: View, zoom: f32) -> RoundReport {
    let mut lifted = Cow::Borrowed(round);
    for rope in round.ropes().iter().filter(|rope| rope.is_raised) {
        lifted.to_mut().apply(Command::ConfirmLift(rope.finger));
    }
    let round = &*lifted;
    let pasture = round.pasture();
    let doing = |animal: &Animal| match (animal.status, pasture.state_of(animal)) {
        (Status::Rolling, _) => Some("rolling"),
        (Status::Scattering(_), _) => Some("scattering"),
        (_, HerdState::Telling) => Some("telling"),
        (_, HerdState::Acting) => Some("acting"),
        _ => None,
    };
    let animals = pasture.animals.iter().filter(|animal| animal.landing == 0).map(|animal| AnimalReport {
        species: &animal.species.get().name,
        at: view.to_screen(animal.at) * zoom,
        regular: animal.regular.map(|regular| regular.get().id),
        held: animal.knot.is_some(),
        doing: doing(animal),
        shows: cast.showing(animal.id),
        wraps: (animal.species.get().wraps > 0 || animal.is_boss()).then_some(animal.wraps),
        scarf: if let Mark::Scarf(scarf) = animal.mark { Some(scarf) } else { None },
        boss: animal.is_boss(),
        follower: animal.mark == Mark::Follower,
        snack: animal.snack != Snack::None,
    });
    let has_two = round.rules().players > 1;
    RoundReport {
        field: rect_in_points(view.field, zoom),
        score: round.score(),
        scores: round.sides().iter().filter(|_| has_two).map(|side| side.tally.score).collect(),
        caught: round.total(Tally::heads),
        seconds_left: round.seconds_left(),
        rope_left: round.rope_left(0),
        frozen: pasture.frozen > 0,
        treats: pasture.treats.iter().map(|treat| view.to_screen(treat.at) * zoom).collect(),
        goal: goal_of(round, |at| view.to_screen(at) * zoom),
        feat: round.level().goals.map(|goals| FeatReport { done: round.toward(goals.feat), of: goals.feat.at_least }),
        animals: animals.collect(),
    }
}

fn goal_of(round: &Round, in_points: impl Fn(Vec2) -> Vec2) -> Option<GoalReport> {
    let ((done, of), snacks, fight) = (round.toward_goal()?, round.snacks(), round.boss_fight());
    let line =
        |line: CardLine| LineReport { species: &line.species.get().name, count: line.count, filled: line.is_filled };
    Some(GoalReport {
        kind: round.level().goal()?.name(),
        done,
        of,
        card: round.card().map(line).collect(),
        hauls_left: round.hauls_left(),
        snacks: snacks.map(|snacks| snacks.left),
        picnic: snacks.and(round.pasture().terrain.picnic()).map(|picnic| in_points(picnic.centre)),
        phase: fight.map(|fight| fight.trial.name()),
        spot: fight.and_then(|fight| fight.spot).map(|(spot, _)| in_points(spot)),
    })
}
