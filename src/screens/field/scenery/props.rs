//! A scene's landmarks. They stand upright along the edges of the field, and step aside for ground that has a rule.

use super::collage::Collage;
use super::plot::Plot;
use crate::geometry::Rect;
use crate::paint::{Place, Sprite};
use glam::{Vec2, vec2};
use serde::Deserialize;

/// How far anything may reach past an edge of the field that the HUD may be beside, in plot units.
pub const HEADROOM: f32 = 5.0;
/// How far a prop may reach past the sides of an upright field.
const ELBOW_ROOM: f32 = 12.0;
/// How far inside the field a prop's foot stays, so that it does not stand on the fence.
const FENCE_HEIGHT: f32 = 5.0;
/// The factors by which the first prop shrinks, in turn, to find room.
const SHRINKING: [f32; 4] = [1.0, 0.9, 0.8, 0.7];
/// A field on its side is shallow, so its props are smaller by this factor.
const TURNED_SCALE: f32 = 0.82;
/// The steps in which a prop looks along its edge for room, and how many it takes each way.
const STEP: f32 = 16.0;
const MAX_STEPS: i16 = 30;

/// A sprite, its foot's share of the way across and down the field as the screen shows it, and its scale. A negative
/// scale mirrors it.
#[derive(Clone, Copy, Deserialize)]
pub struct Prop(Sprite, f32, f32, f32);

pub struct Props {
    pub collage: Collage,
    /// The box round each prop that found room.
    pub boxes: Vec<Rect>,
}

impl Props {
    /// Stands the props in turn, so the first has the first choice. `is_taken` says where no foot may be.
    pub fn new(props: &[Prop], plot: Plot, is_taken: impl Fn(Vec2) -> bool) -> Self {
        let mut standing: Vec<(Prop, Vec2)> = Vec::new();
        for (index, &Prop(sprite, across, down, scale)) in props.iter().enumerate() {
            let scale = if plot.is_turned { scale * TURNED_SCALE } else { scale };
            let is_free = |prop: Prop, foot: Vec2| {
                let (whole, core) = (prop.bounds().moved(foot), prop.core(foot));
                let base =
                    [0.02, 0.25, 0.5, 0.75, 0.98].into_iter().flat_map(|x| [0.3, 0.6, 0.95].map(|y| whole.at(x, y)));
                !base.into_iter().any(&is_taken) && standing.iter().all(|&(other, at)| !other.core(at).overlaps(core))
            };
            let stand = |prop: Prop| prop.choices(plot).find(|&foot| is_free(prop, foot)).map(|foot| (prop, foot));
            let prop = Prop(sprite, across, down, scale);
            // The first is what the day is known by. It shrinks, tries the far edge, and stands even with no room.
            let last_resort = || {
                let shrunk = |down: f32| SHRINKING.map(|factor| Prop(sprite, across, down, scale * factor));
                let mut others = [down, 1.0 - down].into_iter().flat_map(shrunk);
                others.find_map(stand).or_else(|| Some((prop, prop.choices(plot).next()?)))
            };
            standing.extend(stand(prop).or_else(|| (index == 0).then(last_resort)?));
        }
        standing.sort_by(|a, b| a.1.y.total_cmp(&b.1.y));
        let mut collage = Collage::default();
        for &(Prop(sprite, _, _, scale), foot) in &standing {
            collage.sprite(sprite, Place::at(foot).stretched(scale, scale.abs()));
        }
        Self { collage, boxes: standing.iter().map(|&(prop, foot)| prop.bounds().moved(foot)).collect() }
    }
}

impl Prop {
    pub fn sprite(&self) -> Sprite {
        self.0
    }

    /// Returns the box round it, about its foot.
    fn bounds(&self) -> Rect {
        let &Self(sprite, _, _, scale) = self;
        Rect::bounding(sprite.bounds().corners().map(|corner| corner * vec2(scale, scale.abs())))
    }

    /// Returns the part of it that no other prop may share.
    fn core(&self, foot: Vec2) -> Rect {
        Rect::around(foot + self.bounds().centre(), self.bounds().size() * 0.72)
    }

    /// Returns the places for its foot, the best first.
    fn choices(&self, plot: Plot) -> impl Iterator<Item = Vec2> {
        let (field, bounds, &Self(_, across, down, _)) = (plot.field(), self.bounds(), self);
        let elbow_room = if plot.is_turned { HEADROOM } else { ELBOW_ROOM };
        let room = Rect {
            min: field.min - vec2(elbow_room, HEADROOM) - bounds.min,
            max: field.max + vec2(elbow_room - bounds.max.x, -FENCE_HEIGHT),
        };
        let (home, is_at_side) = (field.at(across, down), across.min(1.0 - across) < down.min(1.0 - down));
        let along = if is_at_side { Vec2::Y } else { Vec2::X } * STEP;
        (0..=MAX_STEPS).flat_map(|step| [step, -step]).map(move |step| room.nearest(home + along * f32::from(step)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prop_steps_along_its_edge_for_room_and_only_the_first_stands_where_there_is_none() {
        let (plot, stone) = (Plot { is_turned: false }, Sprite::named("standing-stone").unwrap());
        let props = [Prop(stone, 0.5, 0.0, 1.0), Prop(stone, 0.5, 0.0, -1.0)];
        let [first, second] = Props::new(&props, plot, |at| at.x.abs() < 40.0).boxes[..] else {
            panic!("one is left out")
        };
        assert!(first.min.x > 30.0 && second.max.x < -30.0, "{first:?} {second:?}");
        assert_eq!([first.min.y, second.min.y].map(f32::round), [plot.field().min.y - HEADROOM; 2]);
        assert_eq!(Props::new(&props, plot, |_| true).boxes.len(), 1);
    }

    #[test]
    fn the_first_prop_shrinks_rather_than_stand_in_a_pond() {
        let line = [Prop(Sprite::named("washing-line").unwrap(), 0.5, 0.0, 1.2)];
        let stood = Props::new(&line, Plot { is_turned: false }, |at| at.x > 90.0).boxes[0];
        assert!(stood.max.x < 100.0 && stood.width() > 230.0 && stood.max.y < 0.0, "{stood:?}");
    }
}
