//! The crest of a grand haul: a four-leaf clover with one of the haul's kinds on each leaf, in a burst of light.

use crate::anim::ease;
use crate::content::{MAX_SPECIES, Role, SpeciesId};
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Place, colour};
use crate::screens::field::Moment;
use crate::screens::portrait;
use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use std::cmp::Reverse;
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

/// Where the leaves meet, above the ribbon at the origin, and how far from there each face is.
const STALK: Vec2 = vec2(0.0, -70.0);
const FACE_OUT: f32 = 37.0;
/// The seconds between one leaf's opening and the next's.
const LEAF_GAP: f32 = 0.07;
/// The place and size of each star on the right. Those on the left mirror them.
const STARS: [(Vec2, f32); 3] = [(vec2(82.0, -52.0), 1.15), (vec2(116.0, -44.0), 0.7), (vec2(80.0, -92.0), 0.62)];

#[derive(Clone, Copy)]
pub struct Clover([SpeciesId; 4]);

impl Clover {
    pub const BOUNDS: Rect = Rect::new(-132.0, -150.0, 264.0, 150.0);

    /// Makes the clover of a haul with so many of each species. Kinds that share a species share its face.
    pub fn of(heads: &[u32; MAX_SPECIES]) -> Self {
        let mut caught: ArrayVec<SpeciesId, MAX_SPECIES> = SpeciesId::all().collect();
        caught
            .sort_unstable_by_key(|it| (heads[it.0] == 0, it.get().role != Role::Ordinary, Reverse(heads[it.0]), it.0));
        let count = heads.iter().filter(|&&heads| heads > 0).count().max(1);
        Self(std::array::from_fn(|leaf| caught[leaf % count]))
    }

    /// Draws it `time` seconds after it appeared, or with no time, at rest.
    pub fn draw(self, canvas: &mut Canvas<'_>, time: Option<f32>) {
        let opened = |start: f32| time.map_or(1.0, |time| ease::out((time - start) / 0.22));
        let sway = |phase: f32| time.map_or(0.0, |time| (time * 7.0 + phase).sin());
        for (index, (at, size)) in STARS.into_iter().enumerate() {
            let out = opened(0.25 + LEAF_GAP * index as f32);
            for way in [-1.0, 1.0] {
                let place = Place::at(STALK.lerp(at * vec2(way, 1.0), out)).scaled(size * out);
                canvas.sprite(Art::Star, place.turned(way * (0.25 + 0.14 * sway(index as f32 * 2.0))));
            }
        }
        let leaves =
            self.0.into_iter().enumerate().map(|(index, species)| {
                (species, FRAC_PI_2 * index as f32 - FRAC_PI_4, opened(LEAF_GAP * index as f32))
            });
        for (_, turn, open) in leaves.clone() {
            canvas.sprite(Art::CloverLeaf, Place::at(STALK).scaled(open).turned(turn));
        }
        for (species, turn, open) in leaves {
            let at = STALK - Vec2::from_angle(turn).perp() * FACE_OUT * open;
            canvas.within(Place::at(at).scaled(open).turned(0.1 * sway(turn)), |canvas| {
                portrait::draw(canvas, species, Vec2::ZERO, 37.0);
            });
        }
    }
}

/// Draws rays that spread from a point and wheel slowly. With reduced motion they are still.
pub fn draw_rays(canvas: &mut Canvas<'_>, from: Vec2, age: f32, Moment { is_calm, .. }: Moment) {
    const RAYS: usize = 16;
    let (reach, turn) = if is_calm { (1.0, 0.0) } else { (ease::out(age / 0.35), 0.35 * age) };
    for ray in 0..RAYS {
        let way = Vec2::from_angle(turn + TAU * ray as f32 / RAYS as f32);
        let (length, tint) =
            if ray % 2 == 0 { (250.0, colour::GOLD.faded(0.6)) } else { (190.0, colour::WHITE.faded(0.6)) };
        let (tip, half) = (way * length * reach, way.perp() * 19.0 * reach);
        canvas.fill([from, from + 0.8 * tip + half, from + tip, from + 0.8 * tip - half], tint);
    }
}
