//! Plans the moves that begin with a treat.

use super::gesture::{Gesture, Style};
use super::loops::{self, BUNCH_GAP, quarry};
use super::outline::{self, POINTS};
use super::shape::{Group, Needs, Pinned, Shape};
use crate::geometry::Rect;
use crate::lasso::{Animal, FIELD, Pasture};
use glam::Vec2;

/// How fast followers come through a crowd, in field units per second.
const FOLLOWING: f32 = 330.0;
/// A held treat runs out if it is kept still for much longer than this many seconds.
const LONGEST_WAIT: f32 = 3.2;
/// A treat is led at least this far, in field units, so that it is seen to be led.
const SHORTEST_LEAD: f32 = 220.0;
/// Followers are gathered this far from a boss, so that the ring round them is clear of him, in field units.
const CLEAR_OF_BOSS: f32 = 800.0;
/// The most followers that one ring is planned for.
const MOST_FOLLOWERS: usize = 8;

/// Returns the path of a treat that is picked up on an animal and led to a spot.
fn lead(animal: &Animal, to: Vec2) -> Shape {
    Shape::new(outline::along([animal.at, to].into_iter()), &[animal], Needs::Nothing).pinned(Pinned::Last)
}

/// Returns how long to hold a treat at a spot, for animals to come to it.
fn wait_for(followers: &[&Animal], spot: Vec2) -> f32 {
    let farthest = followers.iter().map(|animal| animal.at.distance(spot)).fold(0.0, f32::max);
    (farthest / FOLLOWING).clamp(1.0, LONGEST_WAIT)
}

/// Plans a treat that leads a boss to a spot. He is slow, so it is held as long as it lasts.
pub fn lure(boss: &Animal, spot: Vec2) -> Gesture {
    Gesture::new(Style::Treat(LONGEST_WAIT), [lead(boss, spot)])
}

/// Returns the places in a part of the field that are tried for a treat.
fn spots(room: Rect) -> impl Iterator<Item = Vec2> {
    (0..21).map(move |spot| room.at((spot % 3) as f32 / 2.0, (spot / 3) as f32 / 6.0))
}

fn kin<'a>(animal: &Animal, pasture: &'a Pasture) -> Group<'a> {
    quarry(pasture).filter(|other| other.kind() == animal.kind()).collect()
}

/// Returns a loop round those who have come to a treat that is on the field.
pub fn round_followers(pasture: &Pasture) -> Option<Shape> {
    let treat = pasture.treats.iter().find(|treat| treat.is_calling)?;
    let first = Animal::nearest(quarry(pasture).filter(|animal| animal.kind() == treat.kind), treat.at)?;
    loops::round(&loops::bunch(first, BUNCH_GAP, pasture), Needs::OneKind, pasture)
}

/// Plans a treat for the commonest kind. It is for the monkeys if any are out, since they come to every treat.
pub fn sort(pasture: &Pasture, uses_taps: bool) -> Option<Gesture> {
    let merit = |animal: &&Animal| {
        let count = kin(animal, pasture).len();
        (animal.species.get().is_greedy, count <= MOST_FOLLOWERS, count)
    };
    gather(&kin(quarry(pasture).max_by_key(merit)?, pasture), pasture, uses_taps)
}

/// Plans a treat that leads some of one kind to open ground, and a ring there round them and all their kin.
pub fn gather(followers: &[&Animal], pasture: &Pasture, uses_taps: bool) -> Option<Gesture> {
    let called = kin(followers.first()?, pasture);
    let radius = 85.0 + 0.52 * followers[0].species.get().spacing * (called.len() as f32).sqrt();
    let room = FIELD.grown(-radius.min(FIELD.width() / 2.0));
    let is_open = |&spot: &Vec2| {
        let terrain = &pasture.terrain;
        terrain.barriers(spot).all(|(middle, reach)| middle.distance(spot) > reach + radius / 2.0)
            && followers.iter().all(|animal| terrain.detour(animal.at, spot).is_none())
    };
    let first_for = |spot: Vec2| {
        Animal::nearest(followers.iter().copied().filter(|animal| animal.at.distance(spot) > SHORTEST_LEAD), spot)
    };
    // The best spot has the fewest strangers in and about its ring, and no follower far away.
    let bother = |spot: Vec2| {
        let strangers = pasture.animals.iter().filter(|other| other.is_loose() && !other.fits(followers[0].kind()));
        let berth = |other: &Animal| if other.is_boss() { CLEAR_OF_BOSS } else { radius + 80.0 };
        let crowding: f32 = strangers.map(|other| (berth(other) - other.at.distance(spot)).max(0.0)).sum();
        crowding + called.iter().map(|animal| animal.at.distance(spot)).fold(0.0, f32::max) / 2.0
    };
    let choices = spots(room).filter(is_open).filter_map(|spot| Some((first_for(spot)?, spot, bother(spot))));
    let (first, spot, _) = choices.min_by(|a, b| a.2.total_cmp(&b.2))?;
    let ring = Shape::new(if uses_taps { [spot; POINTS] } else { outline::circle(spot, radius) }, &[], Needs::Nothing);
    Some(Gesture::new(Style::Treat(wait_for(&called, spot)), [lead(first, spot), ring]))
}
