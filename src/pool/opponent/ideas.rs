//! Shots worth imagining: the pots that can be seen, and blind tries that turn up banks, kicks and safeties.

use std::f64::consts::TAU;

use glam::DVec2;

use super::contest::Contest;
use crate::dice::Dice;
use crate::pool::aim::{Lane, lanes};
use crate::pool::cue::{Stroke, direction, heading};
use crate::pool::layout::{BALLS, CUE_BALL};
use crate::pool::placement::{Zone, check_spot, nearest_spot};
use crate::pool::table::Table;

/// With ball in hand, the cuts in radians at which to set up behind each pot. A small one lets the cue ball travel on.
const SET_UP_CUTS: [f64; 3] = [0.0, 0.4, -0.4];

/// How far from the ghost ball to set up, in ball widths.
const SET_UP_WIDTHS: f64 = 2.0;

/// The share of ideas spent on the pots that can be seen.
const POT_SHARE: f64 = 0.6;

#[derive(Clone, Copy, Debug, Default)]
pub struct Idea {
    /// Where the cue ball is played from.
    pub from: DVec2,
    pub stroke: Stroke,
    /// The pot that is meant, if any.
    pub pot: Option<Pot>,
}

#[derive(Clone, Copy, Debug)]
pub struct Pot {
    pub lane: Lane,
    pub ease: f64,
    from: DVec2,
}

/// A supply of ideas for one position.
#[derive(Clone, Debug)]
pub struct Ideas {
    table: &'static Table,
    /// The pots that can be seen, the easiest first.
    pots: Vec<Pot>,
}

impl Ideas {
    pub fn new(table: &'static Table) -> Self {
        Self { table, pots: Vec::with_capacity(BALLS * table.border.mouths.len() * SET_UP_CUTS.len()) }
    }

    /// Looks over a new position.
    pub fn survey(&mut self, game: &impl Contest) {
        let (table, layout) = (self.table, game.layout());
        self.pots.clear();
        if game.is_break() {
            return;
        }
        for lane in lanes(table, layout, game.targets()) {
            let set_up = |zone: Zone, cut: f64| {
                let spot = lane.ghost(table) - direction(cut).rotate(lane.way) * (SET_UP_WIDTHS * table.ball_width());
                check_spot(table, layout, CUE_BALL, spot, zone).ok().map(|()| spot)
            };
            let spots = match game.hand() {
                Some(zone) => SET_UP_CUTS.map(|cut| set_up(zone, cut)),
                None => [layout.get(CUE_BALL), None, None],
            };
            for from in spots.into_iter().flatten() {
                if let Some(ease) = lane.ease(table, layout, from) {
                    // Pots are inserted in order, because how a library sort leaves equals may differ between its
                    // versions.
                    self.pots.insert(self.pots.partition_point(|pot| pot.ease >= ease), Pot { lane, ease, from });
                }
            }
        }
    }

    /// Returns an idea for a player who strikes up to `spin` from the centre, and is `progress` of the way through its
    /// ideas.
    pub fn next(&self, game: &impl Contest, spin: f64, progress: f64, dice: &mut Dice) -> Idea {
        // Side is used more sparingly than follow and draw, since it bends the aim.
        let tip = direction(between(dice, 0.0, TAU)) * DVec2::new(0.5, 1.0) * (spin * between(dice, 0.0, 1.0).sqrt());
        if progress < POT_SHARE && !self.pots.is_empty() {
            // The least of three picks is taken, so that easy pots are tried in many more ways than hard ones.
            let pot = self.pots[(0..3).fold(usize::MAX, |least, _| least.min(dice.pick(self.pots.len())))];
            let aim = heading(pot.lane.ghost(self.table) - pot.from);
            return Idea {
                from: pot.from,
                stroke: Stroke { heading: aim, power: between(dice, 0.16, 0.62), tip },
                pot: Some(pot),
            };
        }
        let from = self.any_spot(game, dice);
        let stroke = if game.is_break() {
            Stroke { heading: heading(self.table.rack_front() - from), power: between(dice, 0.9, 1.0), tip: tip * 0.5 }
        } else {
            Stroke { heading: self.any_heading(game, from, dice), power: between(dice, 0.16, 0.75), tip }
        };
        Idea { from, stroke, pot: None }
    }

    fn any_spot(&self, game: &impl Contest, dice: &mut Dice) -> DVec2 {
        let Some(zone) = game.hand() else { return game.layout().get(CUE_BALL).unwrap_or(self.table.head_spot()) };
        let [low, high] = zone.corners(self.table);
        let wanted = DVec2::new(between(dice, low.x, high.x), between(dice, low.y, high.y));
        nearest_spot(self.table, game.layout(), CUE_BALL, wanted, zone)
    }

    /// Returns a heading at some part of a target, or near its mirror image in a rail, or now and then anywhere at all.
    fn any_heading(&self, game: &impl Contest, from: DVec2, dice: &mut Dice) -> f64 {
        let targets = game.targets();
        let target = targets.iter().nth(dice.pick(targets.len().max(1))).and_then(|ball| game.layout().get(ball));
        let (mark, spread_widths) = match (target, dice.pick(6)) {
            (Some(centre), 0..3) => (centre, 0.95),
            // A cushion is no true mirror, so these are spread more widely.
            (Some(centre), 3..5) => {
                let rails = &self.table.border.rails;
                let face = rails[dice.pick(rails.len())].face;
                let clearance = face.height(centre) - self.table.ball.radius;
                (centre - face.normal * (2.0 * clearance), 2.0)
            }
            _ => return between(dice, 0.0, TAU),
        };
        let sideways = (mark - from).normalize_or_zero().perp() * self.table.ball_width();
        heading(mark + sideways * between(dice, -spread_widths, spread_widths) - from)
    }
}

fn between(dice: &mut Dice, low: f64, high: f64) -> f64 {
    low + (high - low) * f64::from(dice.unit())
}
