//! Hauls with one finger: a loop, and with luck more kinds on the same rope.

use super::{Played, Player, Routine, TICK};
use crate::bot::outline::{Pen, Plan, middle};
use crate::bot::sight::{Kind, Sight, clearance};
use glam::{Vec2, vec2};
use sundown_roundup::content::SpeciesId;

/// The share of the time to choose a herd that each dent in a loop adds, and that going on to another kind takes.
const DENT_THOUGHT: f32 = 0.3;
const CHAIN_THOUGHT: f32 = 0.3;
/// How many corners past its start a loop is drawn when the rope is to go on.
const OVERRUN: usize = 3;
/// What a wary player expects of a charge: its seconds of warning, its speed, its reach and its width.
const CHARGE_TELL: f32 = 1.1;
const CHARGE_SPEED: f32 = 280.0;
const CHARGE_REACH: f32 = 350.0;
const CHARGE_WIDTH: f32 = 65.0;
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
            if plan.dents > 0 {
                self.think(DENT_THOUGHT * plan.dents as f32)?;
                self.catch_up(&mut plan);
            }
            let (before, sprung, goes_on) = (self.look()?, self.phone.loops_sprung(), self.luck.happens(chains));
            let overrun = || plan.outline.iter().chain(&plan.outline[..OVERRUN]).copied().collect();
            let path = if goes_on { overrun() } else { self.swept(&plan) };
            let (drawn, kind) = (self.trace(&plan, &path)?, plan.kind);
            let (at_end, since) = (self.look()?, *first_knot.get_or_insert(self.ticks));
            held.push(plan);
            next = goes_on.then(|| self.choose(&held)).flatten().filter(|next| !self.fears(&held, next, since));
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
        let plan = Plan { kind: Kind { species: SpeciesId(0) }, members, outline, strangers: Vec::new(), dents: 0 };
        self.reach(plan.outline[0])?;
        let path = self.swept(&plan);
        self.trace(&plan, &path)?;
        self.lift()
    }

    /// Moves a plan to where its animals have got to while it was being thought about.
    fn catch_up(&self, plan: &mut Plan) {
        let now: Vec<Vec2> = plan.members.iter().map(|&at| self.seen().nearest(plan.kind, at).unwrap_or(at)).collect();
        plan.shift(middle(&now) - middle(&plan.members));
    }

    /// Whether it is wary, and a charge at its knots that began at the tick `since` would arrive before `next` is tied.
    fn fears(&self, held: &[Plan], next: &Plan, since: u32) -> bool {
        let hazards = self.seen().loose.iter().filter(|animal| animal.kind.is_hazard());
        let gaps = hazards.flat_map(|hazard| held.iter().map(|plan| clearance(&plan.members, hazard.at)));
        let gap = gaps.fold(f32::INFINITY, f32::min);
        let left = CHARGE_TELL + (gap - CHARGE_WIDTH).max(0.0) / CHARGE_SPEED - (self.ticks - since) as f32 * TICK;
        let length = next.length() + next.outline[0].distance(self.hand);
        let needed = CHAIN_THOUGHT * self.me.think + length / (0.8 * self.me.top_speed);
        self.routine == Routine::Wary && gap < CHARGE_REACH && left < needed
    }

    /// Counts a loop's fate, from the field as it was begun, as it ended, and once it had been judged.
    fn count_loop(&mut self, kind: Kind, drawn: &[Vec2], [before, at_end, after]: [&Sight; 3], has_sprung: bool) {
        if kind.is_hazard() || drawn.len() < 3 || after.round.seconds_left == Some(0.0) {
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
