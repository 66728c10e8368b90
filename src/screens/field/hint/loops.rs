//! Plans the moves that are made of loops, on the field as it stands.

use super::gesture::{Gesture, Style};
use super::outline::{self, POINTS};
use super::shape::{Group, Needs, Pinned, Shape, brisk_herd, middle};
use crate::content::{BehaviourKind, MAX_ANIMALS, Role, content};
use crate::geometry::Rect;
use crate::geometry::polygon::depth;
use crate::lasso::{Animal, HerdState, Kind, Manner, Pasture, steps};
use arrayvec::ArrayVec;
use glam::Vec2;
use std::cmp::Reverse;

/// How far out a finger may stray from a planned loop and still succeed, in field units.
pub const SLIP: f32 = 28.0;
/// The most between neighbours in a bunch, and between two animals that a weave joins through a gap, in field units.
pub const BUNCH_GAP: f32 = 225.0;
pub const WEAVE_GAP: f32 = 310.0;
/// The fewest animals in a weave that is worth teaching, and the most in one that is easy to follow.
pub const WOVEN: [usize; 2] = [4, 6];
/// The most groups that one plan tries, which bounds its cost.
pub const TRIES: usize = 6;
/// An oval round more animals than this wastes too much rope.
const OVAL_HOLDS: usize = 5;
/// The share of the rope that a planned move may take.
const ROPE_SHARE: f32 = 0.92;
/// A brisk herd must have this many seconds of standing left.
const STANDING_SECONDS: f32 = 1.5;

pub fn places(group: &[&Animal]) -> ArrayVec<Vec2, MAX_ANIMALS> {
    group.iter().map(|animal| animal.at).collect()
}

/// Returns the loose animals that a plain loop is for.
pub fn quarry(pasture: &Pasture) -> impl Iterator<Item = &Animal> + Clone {
    let is_plain =
        |animal: &&Animal| animal.is_loose() && animal.role() == Role::Ordinary && animal.kind() != Kind::Boss;
    pasture.animals.iter().filter(is_plain).take(MAX_ANIMALS)
}

/// Whether an animal will be about where it is for long enough to be ringed.
pub fn will_stay(animal: &Animal, pasture: &Pasture) -> bool {
    brisk_herd(animal, pasture).is_none_or(|herd| match herd.state {
        HerdState::Acting if animal.is_boss() => false,
        HerdState::Resting | HerdState::Acting => herd.steps_left > steps(STANDING_SECONDS),
        HerdState::Telling | HerdState::Walking => false,
    })
}

/// Returns an animal and all of its kind that steps of at most `gap` lead to, each the nearest to those before it.
pub fn bunch<'a>(first: &'a Animal, gap: f32, pasture: &'a Pasture) -> Group<'a> {
    let mut left: Group<'a> = quarry(pasture).filter(|it| it.kind() == first.kind() && it.id != first.id).collect();
    let mut bunch: Group<'a> = [first].into_iter().collect();
    loop {
        let step = |other: &Animal| bunch.iter().map(|it| it.at.distance(other.at)).fold(f32::MAX, f32::min);
        let steps = left.iter().map(|other| step(other)).enumerate();
        match steps.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, step)| step <= gap && !bunch.is_full()) {
            Some((nearest, _)) => bunch.push(left.remove(nearest)),
            None => return bunch,
        }
    }
}

/// Whether a bunch is the lesser part of a herd, and so is about to hurry back to the rest.
fn is_straggling(bunch: &[&Animal], pasture: &Pasture) -> bool {
    let herd = pasture.herd_of(bunch[0]).filter(|herd| herd.manner == Manner::Own);
    herd.is_some_and(|herd| pasture.members(herd.id).count() > 2 * bunch.len())
}

/// Returns every bunch that will stay to be ringed, the largest first. Half of a family is none.
pub fn bunches(pasture: &Pasture, gap: f32) -> ArrayVec<Group<'_>, MAX_ANIMALS> {
    let mut bunches = ArrayVec::<Group<'_>, MAX_ANIMALS>::new();
    for animal in quarry(pasture) {
        if bunches.iter().flatten().all(|other| other.id != animal.id) {
            bunches.push(bunch(animal, gap, pasture));
        }
    }
    let is_lonely = |bunch: &[&Animal]| matches!(bunch, [one] if matches!(one.kind(), Kind::Family(_)));
    bunches.retain(|bunch| {
        !is_lonely(bunch) && !is_straggling(bunch, pasture) && bunch.iter().all(|animal| will_stay(animal, pasture))
    });
    bunches.sort_unstable_by_key(|bunch| (Reverse(bunch.len()), bunch[0].id));
    bunches
}

fn fits_the_rope(shapes: &[Shape], pasture: &Pasture) -> bool {
    shapes.iter().map(|shape| shape.cost(pasture)).sum::<f32>() < content().tuning.rope_length * ROPE_SHARE
}

/// Whether an elephant is about to choose a lane, which might run through any loop.
fn is_charge_coming(pasture: &Pasture) -> bool {
    let mut chargers = pasture.herds.iter().filter(|herd| herd.species.get().behaviour == BehaviourKind::Charge);
    chargers.any(|herd| {
        herd.manner == Manner::Own && herd.state == HerdState::Resting && herd.steps_left < steps(STANDING_SECONDS)
    })
}

/// Returns a shape, if it works with room to spare.
pub fn sound(shape: Shape, pasture: &Pasture) -> Option<Shape> {
    let works = shape.is_settled(pasture) && shape.works(pasture, SLIP) && !is_charge_coming(pasture);
    (works && fits_the_rope(std::slice::from_ref(&shape), pasture)).then_some(shape)
}

/// Returns a loop with no dent that works, if there is one. It begins on the side that `from` points to.
fn ring_from(from: Vec2, group: &[&Animal], needs: Needs, pasture: &Pasture) -> Option<Shape> {
    let mut outlines = [outline::oval, outline::hull].into_iter().skip(usize::from(group.len() > OVAL_HOLDS));
    outlines.find_map(|outline| sound(Shape::new(outline(&places(group), from), group, needs), pasture))
}

fn ring(group: &[&Animal], needs: Needs, pasture: &Pasture) -> Option<Shape> {
    ring_from(Vec2::new(0.6, 0.8), group, needs, pasture)
}

fn woven(group: &[&Animal], needs: Needs, pasture: &Pasture) -> Option<Shape> {
    let others = pasture.animals.iter().filter(|it| it.knot.is_none() && group.iter().all(|own| own.id != it.id));
    let near = Rect::bounding(places(group)).grown(WEAVE_GAP);
    let others: ArrayVec<Vec2, MAX_ANIMALS> =
        others.map(|other| other.at).filter(|&at| near.contains(at)).take(MAX_ANIMALS).collect();
    sound(Shape::new(outline::weave(&places(group), others.iter().copied())?, group, needs), pasture)
}

/// Returns the simplest loop that works round a group.
pub fn round(group: &[&Animal], needs: Needs, pasture: &Pasture) -> Option<Shape> {
    ring(group, needs, pasture).or_else(|| woven(group, needs, pasture))
}

/// Returns a tap on the animal that is nearest to the middle of a group.
pub fn tap(group: &[&Animal]) -> Option<Shape> {
    let animal = Animal::nearest(group.iter().copied(), middle(group))?;
    Some(Shape::new([animal.at; POINTS], &[animal], Needs::Nothing))
}

/// Plans one loop round the largest bunch that a loop can hold.
pub fn single(style: Style, pasture: &Pasture) -> Option<Gesture> {
    let shape = bunches(pasture, BUNCH_GAP).iter().take(TRIES).find_map(|it| round(it, Needs::OneKind, pasture))?;
    Some(Gesture::new(style, [shape]))
}

/// Plans a tap on the largest bunch, and then on the largest of another kind if there is one and `most` allows.
pub fn taps(most: usize, pasture: &Pasture) -> Option<Gesture> {
    let bunches = bunches(pasture, BUNCH_GAP);
    let first = bunches.first()?;
    let second = bunches.iter().find(|other| other[0].kind() != first[0].kind());
    Some(Gesture::new(Style::Taps, [first].into_iter().chain(second).take(most).filter_map(|bunch| tap(bunch))))
}

/// Returns the first move that `plan` makes of two bunches that would double a haul, trying the largest first.
fn of_a_pair(
    style: Style,
    pasture: &Pasture,
    plan: impl Fn(&[&Animal], &[&Animal]) -> Option<[Shape; 2]>,
) -> Option<Gesture> {
    let bunches = bunches(pasture, BUNCH_GAP);
    let pairs = (0..bunches.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let pairs = pairs.map(|(first, second)| (&bunches[first], &bunches[second]));
    let doubling = pairs.filter(|(first, second)| first[0].species != second[0].species && second.len() > 1);
    let mut planned = doubling.take(TRIES).filter_map(|(first, second)| plan(first, second));
    Some(Gesture::new(style, planned.find(|shapes| fits_the_rope(shapes, pasture))?))
}

/// Returns the two halves of a figure-eight, which starts between two groups and goes opposite ways round them.
pub fn lobes(first: &[&Animal], second: &[&Animal], pasture: &Pasture) -> Option<[Shape; 2]> {
    let nearest = |group: &[&Animal], other| Animal::nearest(group.iter().copied(), middle(other)).map(|it| it.at);
    let waist = nearest(first, second)?.midpoint(nearest(second, first)?);
    let lobe = |group: &[&Animal], way: f32| {
        sound(Shape::new(outline::lobe(&places(group), waist, way), group, Needs::OneKind), pasture)
    };
    Some([lobe(first, 1.0)?, lobe(second, -1.0)?].map(|lobe| lobe.pinned(Pinned::Both)))
}

pub fn figure_eight(pasture: &Pasture) -> Option<Gesture> {
    of_a_pair(Style::Rope, pasture, |first, second| lobes(first, second, pasture))
}

/// Plans a loop for each hand. They begin on the far sides, so that they cannot be taken for a hug.
pub fn two_ropes(pasture: &Pasture) -> Option<Gesture> {
    of_a_pair(Style::TwoRopes, pasture, |first, second| {
        let (left, right) = if middle(first).x < middle(second).x { (first, second) } else { (second, first) };
        let apart = (middle(left) - middle(right)).try_normalize()?;
        Some([ring_from(apart, left, Needs::OneKind, pasture)?, ring_from(-apart, right, Needs::OneKind, pasture)?])
    })
}

/// Returns the first shape that `plan` makes of the start of a loose bunch, trying from `WOVEN`'s most to its fewest.
fn in_a_crowd(pasture: &Pasture, plan: impl Fn(&[&Animal]) -> Option<Shape>) -> Option<Shape> {
    let bunches = bunches(pasture, WEAVE_GAP);
    let sizes = (WOVEN[0]..=WOVEN[1]).rev();
    let groups = bunches.iter().flat_map(|bunch| sizes.clone().filter_map(|size| bunch.get(..size)));
    groups.take(TRIES).find_map(plan)
}

fn holds_a_stranger(outline: &[Vec2], group: &[&Animal], pasture: &Pasture) -> bool {
    quarry(pasture).any(|other| !other.fits(group[0].kind()) && depth(outline, other.at) > SLIP)
}

/// Plans a loop that must dent round a stranger.
pub fn weave(pasture: &Pasture) -> Option<Gesture> {
    let dented = |group: &[&Animal]| {
        let has_dent = holds_a_stranger(&outline::hull(&places(group), Vec2::Y), group, pasture);
        has_dent.then(|| woven(group, Needs::OneKind, pasture))?
    };
    let any = |group: &[&Animal]| round(group, Needs::OneKind, pasture);
    Some(Gesture::new(Style::Rope, [in_a_crowd(pasture, dented).or_else(|| in_a_crowd(pasture, any))?]))
}

/// Plans a hug. It squeezes strangers out if it can, and otherwise goes round a bunch.
pub fn hug(pasture: &Pasture) -> Option<Gesture> {
    let along_its_length = |group: &[&Animal], needs: Needs| {
        let size = Rect::bounding(places(group)).size();
        ring_from(if size.x > size.y * 1.3 { Vec2::X } else { Vec2::Y }, group, needs, pasture)
    };
    let squeeze = |group: &[&Animal]| {
        along_its_length(group, Needs::Majority).filter(|shape| holds_a_stranger(&shape.path, group, pasture))
    };
    let plain = || bunches(pasture, BUNCH_GAP).iter().take(TRIES).find_map(|it| along_its_length(it, Needs::OneKind));
    Some(Gesture::new(Style::Hug, [in_a_crowd(pasture, squeeze).or_else(plain)?]))
}
