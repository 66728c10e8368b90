//! Moves that take two fingers: two ropes at once, and the hug that squeezes strangers out.

use super::{Played, Player};
use crate::bot::outline::{Pen, Plan, SIDES, bunches, middle, unit};
use crate::bot::sight::{self, Animal, best, is_hazard};
use glam::Vec2;
use sundown_roundup::geometry::polygon;
use sundown_roundup::lasso::Kind;

/// The share of its usual speed at which each of two fingers draws its own loop, and its half of a hug.
const TWO_ROPES_PACE: f32 = 0.7;
const HUG_PACE: f32 = 0.8;
/// How far each finger of a hug starts and ends from the point between them.
const HUG_GAP: f32 = 14.0;
/// Kin that are this near each other may be hugged together.
const HUG_BUNCH: f32 = 130.0;
/// The most strangers that it expects a hug to pop out.
const MAX_POPPED: usize = 4;

impl Player<'_> {
    /// Rings two kinds at once, which takes longer to plan.
    pub(super) fn two_ropes(&mut self) -> Played {
        let mut plans: Vec<Plan> = self.choose(&[]).into_iter().collect();
        plans.extend(self.choose(&plans));
        let [first, second] = &plans[..] else { return self.haul(0.0) };
        self.think(0.5)?;
        self.reach(first.outline[0])?;
        let paths = [self.swept(first), self.swept(second)];
        self.draw_both([(first, &paths[0]), (second, &paths[1])], TWO_ROPES_PACE)
    }

    /// Hugs a herd that has strangers in it, if that takes more than a plain ring could, and otherwise chains.
    pub(super) fn squeeze(&mut self) -> Played {
        let (animals, plain) = (self.in_view(), self.choose(&[]));
        let to_beat = plain.as_ref().map_or(0, |plan| plan.members.len()).max(2);
        let kinds = sight::kinds(&animals).into_iter().filter(|&kind| !is_hazard(kind) && !kind.is_friend());
        let herds = kinds
            .flat_map(|kind| bunches(&sight::kin(&animals, kind), HUG_BUNCH).into_iter().map(move |herd| (kind, herd)));
        let hugs = herds.filter_map(|(kind, herd)| self.plan_squeeze(kind, herd, &animals, to_beat));
        match best(hugs, |plan| plan.members.len() as f32) {
            Some(plan) => self.hug(&plan),
            None => self.haul_from(plain, 1.0),
        }
    }

    /// Leaves out a herd's farthest members until a hug could pop the strangers among the rest, if any are.
    fn plan_squeeze(&self, kind: Kind, mut members: Vec<Vec2>, animals: &[Animal], to_beat: usize) -> Option<Plan> {
        while members.len() > to_beat {
            let outline = Pen { roundness: self.me.roundness / 2.0, ..self.pen() }.ring(&members);
            let is_odd = |it: &&Animal| it.kind != kind && !it.kind.is_friend() && polygon::contains(&outline, it.at);
            let odd: Vec<&Animal> = animals.iter().filter(is_odd).collect();
            if odd.len() <= MAX_POPPED.min(members.len() - 1) && !odd.iter().any(|it| is_hazard(it.kind)) {
                return (!odd.is_empty()).then_some(Plan { kind, members, outline, strangers: Vec::new(), dents: 0 });
            }
            let centre = middle(&members);
            members.swap_remove(best(0..members.len(), |&member| members[member].distance(centre))?);
        }
        None
    }

    fn hug(&mut self, plan: &Plan) -> Played {
        let arm = |corner: &dyn Fn(usize) -> Vec2| -> Vec<Vec2> {
            let beside = |end: usize, toward: usize| corner(end) + unit(corner(toward) - corner(end)) * HUG_GAP;
            let half = SIDES / 2;
            [beside(0, 1)].into_iter().chain((2..half - 1).map(corner)).chain([beside(half, half - 1)]).collect()
        };
        let (left, right) = (arm(&|side| plan.outline[side]), arm(&|side| plan.outline[(SIDES - side) % SIDES]));
        self.reach(plan.outline[0])?;
        self.draw_both([(plan, &left), (plan, &right)], HUG_PACE)
    }

    fn draw_both(&mut self, [first, second]: [(&Plan, &[Vec2]); 2], pace: f32) -> Played {
        let mut strokes = [self.begin(0, first.0, first.1, pace)?, self.begin(1, second.0, second.1, pace)?];
        self.draw(&mut strokes)?;
        self.lift()
    }
}
