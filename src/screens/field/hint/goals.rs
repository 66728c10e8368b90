//! Plans the move that each goal calls for, and each phase of a boss.

use super::gesture::{Gesture, Style};
use super::loops::{self, BUNCH_GAP, TRIES, bunch, bunches, quarry, tap, will_stay};
use super::outline::{self, POINTS};
use super::shape::{Group, Needs, Shape, middle};
use super::treats;
use crate::content::Trial;
use crate::lasso::{Animal, BossFight, Kind, Manner, Mark, Pasture, Round, Snack};
use glam::Vec2;

/// The gap between a boss's body and the rope round him, in field units.
const BOSS_BERTH: f32 = 55.0;
/// How far a parade may go while a loop is drawn round it, in field units.
const MARCHING_ROOM: f32 = 90.0;
/// A guard is seen to first while he is this near the boss, in field units.
const GUARDING: f32 = 380.0;
/// So few guards can be ringed where they stand.
const FEW_GUARDS: usize = 2;

/// Plans a tap on a group, or else a loop in this style round it.
fn take(group: &[&Animal], needs: Needs, style: Style, pasture: &Pasture, uses_taps: bool) -> Option<Gesture> {
    Some(if uses_taps {
        Gesture::new(Style::Taps, [tap(group)?])
    } else {
        Gesture::new(style, [loops::round(group, needs, pasture)?])
    })
}

pub fn press(button: Vec2) -> Gesture {
    Gesture::new(Style::Taps, [Shape::new([button; POINTS], &[], Needs::Nothing)])
}

/// Plans a loop round exactly as many as a line of the card asks for. Any that are spare are left at one side.
pub fn order(round: &Round, uses_taps: bool) -> Option<Gesture> {
    let pasture = round.pasture();
    bunches(pasture, BUNCH_GAP).into_iter().find_map(|mut herd| {
        let (count, centre) = (round.open_line(herd[0].species)?.1.count as usize, middle(&herd));
        herd.sort_unstable_by(|a, b| b.at.distance(centre).total_cmp(&a.at.distance(centre)));
        herd.iter().take(TRIES / 2).find_map(|outermost| {
            take(bunch(outermost, BUNCH_GAP, pasture).get(..count)?, Needs::Nobody, Style::Rope, pasture, uses_taps)
        })
    })
}

/// Plans a loop round a mother and her baby, or a treat to bring them together if no loop would do.
pub fn family(pasture: &Pasture, uses_taps: bool) -> Option<Gesture> {
    let mut families = bunches(pasture, f32::MAX);
    families.retain(|family| matches!(family[0].kind(), Kind::Family(_)));
    families.sort_unstable_by_key(|family| family[0].at.distance(middle(family)) as u32);
    let ringed = families.iter().find_map(|family| take(family, Needs::OneKind, Style::Rope, pasture, uses_taps));
    ringed.or_else(|| treats::gather(families.first()?, pasture, uses_taps))
}

/// Plans a loop round all that are left of one kind, if any kind can be ringed whole.
pub fn whole_kind(pasture: &Pasture, uses_taps: bool) -> Option<Gesture> {
    let kinds = bunches(pasture, f32::MAX);
    let is_one_bunch = |kind: &&Group<'_>| uses_taps && bunch(kind[0], BUNCH_GAP, pasture).len() == kind.len();
    let mut choices = kinds
        .iter()
        .find(is_one_bunch)
        .map(|kind| (kind, true))
        .into_iter()
        .chain(kinds.iter().map(|kind| (kind, false)));
    choices.find_map(|(kind, taps)| take(kind, Needs::OneKind, Style::Rope, pasture, taps))
}

/// Plans a loop round the monkey who is nearest to getting away with a snack, and any who are with him.
pub fn thief(pasture: &Pasture, uses_taps: bool) -> Option<Gesture> {
    let picnic = pasture.terrain.picnic()?.centre;
    let is_thief = |animal: &&Animal| pasture.manner_of(animal) == Some(Manner::Thief);
    let mut thieves: Group<'_> = quarry(pasture).filter(is_thief).collect();
    thieves.sort_unstable_by_key(|thief| match thief.snack {
        Snack::Carried => (0, -(thief.at.distance(picnic) as i32)),
        Snack::Pinching(_) => (1, 0),
        Snack::None => (2, thief.at.distance(picnic) as i32),
    });
    thieves.iter().take(TRIES / 2).find_map(|&thief| {
        let mut gang = bunch(thief, BUNCH_GAP, pasture);
        // One who has a snack runs off by himself.
        gang.retain(|other| other.id == thief.id || (other.snack != Snack::Carried && thief.snack != Snack::Carried));
        // One who is on his way will have made another dash before the loop is closed.
        let dash = pasture.herd_of(thief)?.pace().walk_length;
        let is_on_his_way = thief.snack == Snack::None && !uses_taps;
        [&gang[..], &[thief]].into_iter().find_map(|group| {
            if !is_on_his_way {
                return take(group, Needs::OneKind, Style::Quick, pasture, uses_taps);
            }
            let ahead = group.iter().map(|it| it.at.move_towards(picnic, dash));
            Some(Gesture::new(Style::Quick, [round_with_room(group, ahead, pasture)?]))
        })
    })
}

/// Plans the move that the boss's phase calls for.
pub fn trial(round: &Round, uses_taps: bool) -> Option<Gesture> {
    let (BossFight { animal: boss, trial, done, times, spot, .. }, pasture) = (round.boss_fight()?, round.pasture());
    let alone = |style: Style| match uses_taps {
        true => Some(Gesture::new(Style::Taps, [tap(&[&boss])?])),
        false => Some(Gesture::new(style, [round_boss(&boss, pasture)?])),
    };
    match trial {
        Trial::Chase => alone(Style::Quick).filter(|_| will_stay(&boss, pasture)),
        Trial::Coil if uses_taps => {
            let taps = std::iter::repeat_n(tap(&[&boss])?, (times - done) as usize);
            Some(Gesture::new(Style::Taps, taps))
        }
        Trial::Coil => alone(Style::Coil((times - done) as usize)),
        Trial::Lure => Some(treats::lure(&boss, spot?.0)),
        Trial::Parade => {
            let followers = pasture.animals.iter().filter(|animal| animal.mark == Mark::Follower);
            let file: Group<'_> = [&boss].into_iter().chain(followers).collect();
            Some(match uses_taps {
                true => Gesture::new(Style::Taps, [tap(&file)?]),
                false => Gesture::new(Style::Quick, [round_parade(&file, pasture)?]),
            })
        }
        Trial::Escort => {
            let guards: Group<'_> = pasture.guards().collect();
            let is_guarded = guards.iter().any(|guard| guard.at.distance(boss.at) < GUARDING);
            if is_guarded { disarm(&guards, pasture, uses_taps) } else { alone(Style::Quick) }
        }
    }
}

fn round_boss(boss: &Animal, pasture: &Pasture) -> Option<Shape> {
    let ring = Shape::new(outline::circle(boss.at, boss.radius() + BOSS_BERTH), &[boss], Needs::OneKind);
    loops::sound(ring, pasture).or_else(|| loops::round(&[boss], Needs::OneKind, pasture))
}

/// Returns a loop round a file, with room for its leader to march on in any direction.
fn round_parade(file: &[&Animal], pasture: &Pasture) -> Option<Shape> {
    let ways = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
    round_with_room(file, ways.into_iter().map(|way| file[0].at + way * MARCHING_ROOM), pasture)
}

/// Returns a loop round a group, and round the places that it may have reached by the time that the loop is drawn.
fn round_with_room(group: &[&Animal], ahead: impl Iterator<Item = Vec2>, pasture: &Pasture) -> Option<Shape> {
    let mut places = loops::places(group);
    places.extend(ahead.take(places.remaining_capacity()));
    loops::sound(Shape::new(outline::hull(&places, Vec2::Y), group, Needs::OneKind), pasture)
}

/// Plans to take a boss's guards home. Guards who are only led away are soon back.
fn disarm(guards: &[&Animal], pasture: &Pasture, uses_taps: bool) -> Option<Gesture> {
    if uses_taps {
        return Some(Gesture::new(Style::Taps, guards.iter().filter_map(|guard| tap(&[guard]))));
    }
    let few = guards.first().filter(|_| guards.len() <= FEW_GUARDS).map(|guard| bunch(guard, BUNCH_GAP, pasture));
    let ringed = few.and_then(|few| take(&few, Needs::OneKind, Style::Quick, pasture, false));
    ringed.or_else(|| treats::gather(guards, pasture, false))
}
