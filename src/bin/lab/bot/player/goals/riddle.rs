//! Clearing a still field in few hauls: whole kinds first, and Undo after a haul that was wasted.

use crate::bot::outline::Plan;
use crate::bot::player::{Played, Player};
use crate::bot::sight;
use glam::{Vec2, vec2};
use sundown_roundup::content::content;
use sundown_roundup::lasso::Kind;

/// How many hauls it takes back before it gives up.
const GOES: u32 = 5;
/// The seconds for which a button is pressed, and for which it waits to see what it has done.
const PRESS: f32 = 0.08;
const SECOND_LOOK: f32 = 0.2;

impl Player<'_> {
    /// Makes one haul, and takes it back if that cleared no kind or used up the hauls.
    pub(super) fn try_riddle(&mut self) -> Played {
        let standing = |player: &Self| {
            let hauls_left = player.newest().goal().and_then(|goal| goal.hauls_left).unwrap_or(0);
            (hauls_left, sight::kinds(&player.newest().loose).len())
        };
        let (hauls_before, kinds_before) = standing(self);
        if hauls_before == 0 {
            return self.pause(SECOND_LOOK);
        }
        self.keep_to_routine()?;
        self.pause(self.me.lag + SECOND_LOOK)?;
        let (hauls, kinds) = standing(self);
        // A spare haul can make up for one that was wasted.
        let is_wasted = hauls < hauls_before && kinds == kinds_before && (hauls < kinds as u32 || self.me.is_shrewd);
        if kinds > 0 && (is_wasted || hauls == 0) && self.undone < GOES { self.undo() } else { Ok(()) }
    }

    /// Returns a loop round a whole kind, if there is one. Otherwise any will do to start a haul, and none to go on.
    pub(super) fn plans_for_riddle(
        &mut self,
        kind: Kind,
        kin: &[Vec2],
        strangers: &[Vec2],
        held: &[Plan],
    ) -> Option<Vec<Plan>> {
        let is_hasty = self.luck.happens(self.me.muddles);
        let whole = self.pen().take_all(kind, kin, strangers).filter(|_| !is_hasty);
        whole.map(|plan| vec![plan]).or_else(|| (!held.is_empty()).then(Vec::new))
    }

    pub(super) fn is_whole(&self, plan: &Plan) -> bool {
        plan.members.len() >= sight::kin(&self.seen().loose, plan.kind).len()
    }

    fn undo(&mut self) -> Played {
        self.undone += 1;
        let buttons = self.phone.look().buttons;
        let Some(button) = buttons.iter().find(|button| button.label == "Undo") else { return Ok(()) };
        let [x, y, width, height] = button.rect;
        let middle = vec2(x + width / 2.0, y + height / 2.0);
        self.reach(middle)?;
        self.touch(0, middle)?;
        self.pause(PRESS)?;
        self.lift()?;
        self.pause(content().tuning.landing_seconds + self.me.lag + SECOND_LOOK)
    }
}
