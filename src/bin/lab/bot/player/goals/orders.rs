//! Cutting out exactly as many as the keeper's card asks for.

use crate::bot::outline::Plan;
use crate::bot::player::Player;
use crate::bot::sight::species;
use glam::Vec2;
use sundown_roundup::lasso::Kind;

/// The most animals that anyone takes in at a glance, without counting.
const AT_A_GLANCE: usize = 2;

impl Player<'_> {
    /// Returns how many of a kind the card still asks for.
    fn line_for(&self, kind: Kind) -> Option<usize> {
        let (card, name) = (&self.newest().goal()?.card, &species(kind)?.name);
        card.iter().find(|line| line.species == name && !line.filled).map(|line| line.count as usize)
    }

    /// Whether a loop seems to fill its line. A player who miscounts does not know it.
    pub(super) fn is_counted(&self, plan: &Plan) -> bool {
        let leeway = usize::from(self.me.muddles > 0.0);
        self.line_for(plan.kind).is_some_and(|count| count.abs_diff(plan.members.len()) <= leeway)
    }

    /// Returns the loop that would fill a kind's line. While too few are out, it leaves them be. If there is no way to
    /// cut them out, or no line, any loop will do.
    pub(super) fn plans_for_card(
        &mut self,
        kind: Kind,
        kin: &[Vec2],
        strangers: &[Vec2],
        held: &[Plan],
    ) -> Option<Vec<Plan>> {
        let mut count = self.line_for(kind).filter(|_| held.iter().all(|plan| plan.kind != kind))?;
        if count > AT_A_GLANCE && self.luck.happens(self.me.muddles) {
            count = if self.luck.happens(0.5) { count + 1 } else { count - 1 };
        }
        if kin.len() < count {
            return Some(Vec::new());
        }
        let plan = self.pen().cut_out(kind, kin, strangers, count)?;
        // Counting takes as long as planning a dent.
        Some(vec![Plan { dents: plan.dents + count.saturating_sub(AT_A_GLANCE), ..plan }])
    }
}
