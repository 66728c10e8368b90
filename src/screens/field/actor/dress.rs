//! What an actor wears or carries: a family's scarf, a boss's crown, a guard's hat, or a snack.

use super::Actor;
use crate::content::{Rig, SCARVES};
use crate::geometry::Rect;
use crate::lasso::{Mark, Snack};
use crate::paint::{Art, Canvas, Place, Sprite};
use crate::screens::portrait;
use glam::{Vec2, vec2};

/// Each family's scarf, and the badge that goes with it.
pub(super) const FAMILIES: [(Art, Art); SCARVES] = [
    (Art::ScarfDots, Art::FamilyDots),
    (Art::ScarfStripes, Art::FamilyStripes),
    (Art::ScarfStar, Art::FamilyStar),
    (Art::ScarfHeart, Art::FamilyHeart),
    (Art::ScarfChecks, Art::FamilyChecks),
    (Art::ScarfPlain, Art::FamilyPlain),
];
/// The lowest that a scarf is tied, in the art's units, so that it clears the ground on a low animal.
const LOWEST_NECK: f32 = 152.0;

impl Actor {
    /// Returns the box round one of its parts at rest, in the art's units.
    pub(super) fn bounds_of(&self, bone: usize) -> Rect {
        Sprite::of_bone(self.puppet.animator.rig(), bone).bounds().moved(self.puppet.rig().bones[bone].pivot)
    }

    /// Returns the bone that its head hangs from.
    fn neck(&self) -> usize {
        let rig = self.puppet.rig();
        rig.bones[rig.head].parent.unwrap_or(rig.head)
    }

    /// Draws its dress in the art's units, with its feet at the origin. `body` is the opacity of all below its head.
    pub(super) fn draw_dress(&self, canvas: &mut Canvas<'_>, ahead: f32, body: f32) {
        let rig = self.puppet.rig();
        let mut wear = |art: Art, bone: usize, place: Place, opacity: f32| {
            canvas.within(self.puppet.frame_of(bone, ahead), |canvas| {
                canvas.faded(opacity, |canvas| canvas.sprite(art, place));
            });
        };
        let head = self.bounds_of(rig.head);
        let top = Place::at(self.puppet.top_of_head());
        match self.animal.mark {
            Mark::Scarf(scarf) => {
                let (place, bone) = self.scarf_place(rig, head);
                wear(FAMILIES[scarf % SCARVES].0, bone, place, body);
            }
            Mark::Boss(_) => wear(Art::BossCrown, rig.head, portrait::crown_on(top), 1.0),
            Mark::None if !self.part.is_guard => {}
            // A regular who is enlisted on a full field keeps its own hat.
            Mark::None | Mark::Follower if self.animal.regular.is_some() => {}
            Mark::None | Mark::Follower => wear(Art::GuardHat, rig.head, top.scaled(2.5).turned(-0.1), 1.0),
        }
        // Once he is banked, the snack flies back to the blanket by itself.
        if self.animal.snack == Snack::Carried && self.leaves.is_none() {
            wear(Art::SnackCake, rig.head, Place::at(head.at(0.5, 0.0) - Vec2::Y * 34.0).scaled(3.6).turned(0.1), 1.0);
        }
    }

    /// Returns where a scarf hangs, and from which bone. It is under the chin, or on the back of a low animal.
    fn scarf_place(&self, rig: &Rig, head: Rect) -> (Place, usize) {
        let pivot = rig.bones[rig.head].pivot;
        let (at, bone) = match head.max.y - 8.0 {
            chin if chin <= LOWEST_NECK => (vec2(pivot.x + 2.0, chin), self.neck()),
            _ => (vec2(head.min.x - 32.0, LOWEST_NECK - 20.0), rig.bone("body").unwrap_or(self.neck())),
        };
        // A baby's is large for it, so that the pattern can still be made out.
        (Place::at(at).scaled(if self.animal.is_young { 1.05 } else { 0.95 }), bone)
    }
}
