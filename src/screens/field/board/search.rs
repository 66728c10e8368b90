//! Finds the best free spot for a claim. It knows only boxes.

use super::claim::{Claim, Manner};
use crate::geometry::Rect;
use crate::paint::Subject;
use glam::{IVec2, Vec2, vec2};

/// The distance between the spots that are tried, and the most that are tried each way from the wish.
const PITCH: f32 = 14.0;
const MOST_PITCHES: f32 = 70.0;
/// A spot is taken only with this much room round it, but kept until it has less than the second. The difference is what
/// stops a thing from going to and fro.
pub const ROOM_TO_SIT: f32 = 9.0;
pub const ROOM_TO_STAY: f32 = 3.0;
/// Costs are in layout units of distance from the wish. These are for each square unit that is covered.
const OVER_LOOSE: f32 = 0.07;
const OVER_SIGHT: f32 = 0.025;
const OVER_SEATED: f32 = 0.12;
/// How much more it costs a banner to go sideways than to go up or down.
const OFF_CENTRE: f32 = 2.0;
/// The cost of shrinking to nothing.
const SHRINKING: f32 = 900.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub at: Vec2,
    pub scale: f32,
}

/// Everything round a claim.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    /// The box that it must keep inside.
    pub room: Rect,
    /// What it must keep off.
    pub taken: &'a [Rect],
    pub loose: &'a [Rect],
    /// What it would rather not hide, such as the gate and animals in a knot.
    pub sights: &'a [Rect],
    /// Lesser things that already have a seat, and would have to leave it.
    pub seated: &'a [Rect],
}

/// Returns the nearest point at which a box of this size lies inside `room`.
pub fn inside(room: Rect, at: Vec2, size: Vec2) -> Vec2 {
    let slack = ((room.size() - size) / 2.0).max(Vec2::ZERO);
    Rect { min: room.centre() - slack, max: room.centre() + slack }.nearest(at)
}

/// Returns the greatest scale at which a box of this size round `at` would touch none of `others`.
pub fn fit(at: Vec2, size: Vec2, others: impl Iterator<Item = Rect>) -> f32 {
    others.map(|other| ((other.nearest(at) - at).abs() * 2.0 / size).max_element()).fold(f32::MAX, f32::min)
}

fn covered(rect: Rect, others: &[Rect]) -> f32 {
    let shared = |other: &Rect| (rect.max.min(other.max) - rect.min.max(other.min)).max(Vec2::ZERO).element_product();
    others.iter().map(shared).sum()
}

impl Surroundings<'_> {
    /// Returns what a spot costs a claim whose size on screen is `size`, or `None` if it has less than `margin` free.
    pub fn cost(&self, claim: &Claim, size: Vec2, spot: Spot, margin: f32) -> Option<f32> {
        let rect = Rect::around(spot.at, size * spot.scale);
        let wide = rect.grown(margin);
        let meets = |others: &[Rect]| others.iter().any(|other| other.overlaps(wide));
        if meets(self.taken) || (claim.manner == Manner::Clear && meets(self.loose)) {
            return None;
        }
        let hiding = match claim.manner {
            Manner::Attached => 0.0,
            Manner::Nearby | Manner::Clear => {
                OVER_LOOSE * covered(rect, self.loose)
                    + OVER_SIGHT * covered(rect, self.sights)
                    + OVER_SEATED * covered(wide, self.seated)
            }
        };
        // A banner looks best in the middle, so it would rather go up or down.
        let sideways = if claim.subject == Subject::Banner { OFF_CENTRE } else { 1.0 };
        Some(((spot.at - claim.wish) * vec2(sideways, 1.0)).length() + SHRINKING * (1.0 - spot.scale) + hiding)
    }

    /// Returns the cheapest free spot, if there is one that costs less than `budget`.
    pub fn best(&self, claim: &Claim, size: Vec2, mut budget: f32) -> Option<Spot> {
        let mut best = None;
        let largest = (self.room.size() / size).min_element().min(1.0);
        let sizes = if claim.least < largest { 3 } else { 1 };
        for scale in (0..sizes).map(|smaller| largest + (claim.least - largest) * smaller as f32 / 2.0) {
            let (shrinking, from) = (SHRINKING * (1.0 - scale), inside(self.room, claim.wish, size * scale));
            let reach = claim.leash.min(self.room.size().max_element());
            // These are the pitches to the last spots each way that are less than a pitch outside the room.
            let [least, most] = [Vec2::MIN, Vec2::MAX].map(|far| (inside(self.room, far, size * scale) - from) / PITCH);
            let bounds = [least.floor().as_ivec2(), most.ceil().as_ivec2()];
            // The spots are tried in ever larger squares, until the distance alone would cost too much.
            for ring in 0..=(reach / PITCH).min(MOST_PITCHES) as i32 {
                if shrinking + ring as f32 * PITCH >= budget + PITCH {
                    break;
                }
                for offset in square(ring, bounds) {
                    let at = inside(self.room, from + offset * PITCH, size * scale);
                    if shrinking + at.distance(claim.wish) >= budget {
                        continue;
                    }
                    let spot = Spot { at, scale };
                    if let Some(cost) = self.cost(claim, size, spot, ROOM_TO_SIT).filter(|&cost| cost < budget) {
                        (best, budget) = (Some(spot), cost);
                    }
                }
            }
        }
        best
    }
}

/// Returns the whole points on the edge of the square that reaches this far from the origin, the top edge first. It
/// leaves out those beyond the least and the greatest point.
fn square(reach: i32, [least, most]: [IVec2; 2]) -> impl Iterator<Item = Vec2> {
    let (least, most) = (least.max(IVec2::splat(-reach)), most.min(IVec2::splat(reach)));
    let has_sides = least.x == -reach || most.x == reach;
    let rows = (least.y..most.y + 1).filter(move |down| has_sides || down.abs() == reach);
    rows.flat_map(move |down| {
        let (first, stride) = if down.abs() == reach { (least.x, 1) } else { (-reach, 2 * reach as usize) };
        let columns = (first..most.x + 1).step_by(stride).filter(move |&across| across >= least.x);
        columns.map(move |across| vec2(across as f32, down as f32))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    #[test]
    fn a_spot_is_inside_its_room_and_clear_and_a_free_wish_is_granted() {
        let (mut dice, room) = (Dice::new(7), Rect::new(0.0, 0.0, 390.0, 700.0));
        let (mut moved, mut granted) = (0, 0);
        for _ in 0..200 {
            let mut somewhere =
                |most: Vec2| Rect::around(dice.within(room.min, room.max), dice.within(Vec2::splat(20.0), most));
            let boxes: Vec<Rect> = (0..12).map(|_| somewhere(Vec2::splat(80.0))).collect();
            let (wanted, (taken, loose)) = (somewhere(vec2(220.0, 90.0)), boxes.split_at(3));
            let claim = Claim::banner(("test", 0), wanted.centre(), wanted, 0.7);
            let around = Surroundings { room, taken, loose, sights: &[], seated: &[] };
            let spot = around.best(&claim, wanted.size(), f32::MAX).expect("most of the room is free");
            let rect = Rect::around(spot.at, wanted.size() * spot.scale);
            assert!(rect.corners().iter().all(|&corner| room.grown(0.01).contains(corner)) && spot.scale > 0.69);
            assert!(boxes.iter().all(|other| !other.overlaps(rect)));
            let is_free = wanted.corners().iter().all(|&corner| room.contains(corner))
                && boxes.iter().all(|other| !other.overlaps(wanted.grown(ROOM_TO_SIT)));
            assert_eq!(spot.at.distance(claim.wish) < 0.01 && spot.scale == 1.0, is_free);
            *if is_free { &mut granted } else { &mut moved } += 1;
        }
        assert!(moved > 20 && granted > 20, "{moved} and {granted}");
    }

    #[test]
    fn a_box_at_the_scale_that_fits_just_touches_its_nearest_neighbour() {
        let mut dice = Dice::new(8);
        for _ in 0..200 {
            let mut point = |from: f32, to: f32| dice.within(Vec2::splat(from), Vec2::splat(to));
            let (other, at, size) =
                (Rect::around(point(0.0, 300.0), point(10.0, 90.0)), point(0.0, 300.0), point(10.0, 90.0));
            let scale = fit(at, size, [other].into_iter());
            assert!(scale == 0.0 || !Rect::around(at, size * scale * 0.99).overlaps(other));
            assert!(Rect::around(at, size * (scale + 0.01)).overlaps(other));
        }
    }
}
