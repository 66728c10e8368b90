//! Hauls with one finger: a loop, and with luck more kinds on the same rope.

use super::{Played, Player};
use crate::bot::outline::{Pen, Plan, middle};
use crate::bot::sight::{Sight, is_hazard};
use glam::{Vec2, vec2};
use sundown_roundup::lasso::Kind;

/// The share of the time to choose a herd that each dent in a loop adds, and that going on to another kind takes.
const DENT_THOUGHT: f32 = 0.3;
const CHAIN_THOUGHT: f32 = 0.3;
const BLIND_RADIUS: f32 = 110.0;

impl Player<'_> {
    /// Ropes the most tempting group, goes on to each further kind by the chance `chains`, and lifts.
    pub(super) fn haul(&mut self, chains: f32) -> Played {
        let first = self.choose(&[]);
        self.haul_from(first, chains)
    }

    pub(super) fn haul_from(&mut self, first: Option<Plan>, chains: f32) -> Played {
        let Some(start) = first.as_ref().map(|plan| plan.outline[0]) else { return self.pause(0.1) };
        self.reach(start)?;
        let (mut next, mut held, mut first_knot) = (first, Vec::new(), None);
        while let Some(mut plan) = next {
            if plan.dents > 0 && !self.me.is_shrewd {
                self.think(DENT_THOUGHT * plan.dents as f32)?;
                self.catch_up(&mut plan);
            }
            let (before, sprung, goes_on) = (self.look()?, self.phone.loops_sprung(), self.luck.happens(chains));
            let path = if goes_on { plan.overrun() } else { self.swept(&plan) };
            let (drawn, kind) = (self.trace(&plan, &path)?, plan.kind);
            let (at_end, since) = (self.look()?, *first_knot.get_or_insert(self.ticks));
            self.catch_up(&mut plan);
            held.push(plan);
            next = (goes_on && !self.must_bank()).then(|| self.choose(&held)).flatten();
            next.take_if(|next| self.fears(&held, next, since));
            if next.is_some() { self.think(CHAIN_THOUGHT) } else { self.lift() }?;
            let after = self.look()?;
            self.count_loop(kind, &drawn, [&before, &at_end, &after], self.phone.loops_sprung() > sprung);
        }
        Ok(())
    }

    /// Draws a circle anywhere, with no thought.
    pub(super) fn circle_blindly(&mut self) -> Played {
        let members = vec![self.luck.0.within(vec2(110.0, 230.0), vec2(280.0, 680.0))];
        let outline = Pen { at: members[0] + Vec2::X, berth: BLIND_RADIUS, roundness: 1.0 }.ring(&members);
        let plan = Plan { kind: Kind::Boss, members, outline, strangers: Vec::new(), dents: 0 };
        self.reach(plan.outline[0])?;
        let path = self.swept(&plan);
        self.trace(&plan, &path)?;
        self.lift()
    }

    /// Moves a plan to where its animals have got to since it was made.
    fn catch_up(&self, plan: &mut Plan) {
        let now: Vec<Vec2> = plan.members.iter().map(|&at| self.seen().nearest(plan.kind, at).unwrap_or(at)).collect();
        plan.shift(middle(&now) - middle(&plan.members));
    }

    /// Counts a loop's fate, from the field as it was begun, as it ended, and once it had been judged.
    fn count_loop(&mut self, kind: Kind, drawn: &[Vec2], [before, at_end, after]: [&Sight; 3], has_sprung: bool) {
        if is_hazard(kind) || kind == Kind::Boss || drawn.len() < 3 || after.is_over() {
            return;
        }
        let is_fair = before.kinds_inside(drawn) == [kind];
        let is_lost = is_fair && after.taken() <= before.taken();
        self.tally.loops += 1;
        self.tally.fair += u32::from(is_fair);
        self.tally.fair_lost += u32::from(is_lost);
        self.tally.spoiled += u32::from(is_lost && has_sprung && at_end.kinds_inside(drawn).len() > 1);
    }
}
