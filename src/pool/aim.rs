//! Reading a table by eye: which balls have a straight way to a pocket, and how hard each pot is.
//!
//! This is geometry alone. It suggests where to point; the simulator says what would happen.

use glam::DVec2;

use super::border::Mouth;
use super::cue::heading;
use super::layout::{BallSet, CUE_BALL, Layout};
use super::table::Table;

/// The cosine of the thinnest cut worth trying, about 78 degrees.
const THINNEST_CUT: f64 = 0.2;

/// How far, in radii, a ball can catch a nose and still go in.
const FORGIVENESS: f64 = 0.4;

/// A pot that allows this much error of aim, in radians, has an ease of one half.
const FAIR_MARGIN: f64 = 0.015;

/// The least ease at which a pot is worth offering to a player.
const WORTH_OFFERING: f64 = 0.25;

/// An object ball's clear way to a pocket.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lane {
    pub ball: usize,
    pub centre: DVec2,
    /// The unit vector from the ball towards the pocket.
    pub way: DVec2,
    /// How far off that way, in radians, the ball may leave.
    margin: f64,
}

impl Lane {
    /// Returns where the cue ball must be at the hit.
    pub fn ghost(&self, table: &Table) -> DVec2 {
        self.centre - self.way * table.ball_width()
    }

    /// Returns the pot's ease, from 0 for hopeless to 1 for unmissable, or `None` if a cue ball at `from` cannot make
    /// it at all.
    pub fn ease(&self, table: &Table, layout: &Layout, from: DVec2) -> Option<f64> {
        let ghost = self.ghost(table);
        let cut = (ghost - from).normalize_or_zero().dot(self.way);
        // An error of aim moves the ghost ball sideways, and that turns the line of centres.
        let margin = self.margin * table.ball_width() * cut / from.distance(ghost).max(table.ball_width());
        (cut > THINNEST_CUT && is_clear(table, layout, self.ball, from, ghost)).then(|| margin / (margin + FAIR_MARGIN))
    }
}

/// Returns every clear way from one of `targets` to a pocket, leaving the cue ball out of account.
pub(super) fn lanes(table: &Table, layout: &Layout, targets: BallSet) -> impl Iterator<Item = Lane> {
    layout.iter().filter(move |&(ball, _)| targets.has(ball)).flat_map(move |(ball, centre)| {
        table.border.mouths.iter().filter_map(move |mouth| lane(table, layout, ball, centre, mouth))
    })
}

fn lane(table: &Table, layout: &Layout, ball: usize, centre: DVec2, mouth: &Mouth) -> Option<Lane> {
    let radius = table.ball.radius;
    // To a ball already in the jaws, the usual target may be beside it or behind it.
    let goal = if centre.distance(mouth.target) < table.ball_width() { mouth.pocket.centre } else { mouth.target };
    let way = (goal - centre).try_normalize()?;
    let [one, other] = mouth.noses.map(|nose| (nose.centre - centre).perp_dot(way).abs() - nose.radius - radius);
    let room = one.min(other) + FORGIVENESS * radius;
    (room > 0.0 && is_clear(table, layout, ball, centre, goal)).then(|| Lane {
        ball,
        centre,
        way,
        margin: room / centre.distance(goal),
    })
}

/// Returns whether a ball can go straight from `from` to `to` and touch no object ball but `except`.
fn is_clear(table: &Table, layout: &Layout, except: usize, from: DVec2, to: DVec2) -> bool {
    let (span, width) = (to - from, table.ball_width());
    let per_length = span / span.length_squared().max(f64::MIN_POSITIVE);
    layout.iter().filter(|&(ball, _)| ball != except && ball != CUE_BALL).all(|(_, centre)| {
        let nearest = from + span * (centre - from).dot(per_length).clamp(0.0, 1.0);
        nearest.distance_squared(centre) >= width * width
    })
}

/// Returns the easiest pot from where the cue ball lies, with its ease.
pub(super) fn easiest_pot(table: &Table, layout: &Layout, targets: BallSet) -> Option<(Lane, f64)> {
    let from = layout.get(CUE_BALL)?;
    let pots = lanes(table, layout, targets).filter_map(|lane| Some((lane, lane.ease(table, layout, from)?)));
    pots.max_by(|(_, one), (_, other)| one.total_cmp(other))
}

/// Returns the heading to offer for the next shot: at the target that is easiest to pot, or else the nearest in plain
/// sight, or else the nearest. It points at the ball's middle, because finding the cut is the player's game.
pub fn next_aim(table: &Table, layout: &Layout, targets: BallSet) -> f64 {
    let from = layout.get(CUE_BALL).unwrap_or(table.head_spot());
    let in_sight = |ball: usize, centre: DVec2| {
        is_clear(table, layout, ball, from, centre + (from - centre).normalize_or_zero() * table.ball_width())
    };
    let easiest =
        easiest_pot(table, layout, targets).filter(|&(_, ease)| ease > WORTH_OFFERING).map(|(lane, _)| lane.ball);
    let rank = |&(ball, centre): &(usize, DVec2)| (!in_sight(ball, centre), easiest != Some(ball));
    let chosen = layout.iter().filter(|&(ball, _)| targets.has(ball)).min_by(|one, other| {
        rank(one).cmp(&rank(other)).then(from.distance_squared(one.1).total_cmp(&from.distance_squared(other.1)))
    });
    heading(chosen.map_or(table.size() / 2.0, |(_, centre)| centre) - from)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;
    use crate::pool::eight_ball::rack;
    use crate::pool::tests::layout;

    /// Returns the ball whose middle the next aim points at.
    fn aimed_at(balls: &[(f64, f64)], targets: &[usize]) -> Option<usize> {
        let layout = layout(balls);
        let aim = next_aim(Table::green(), &layout, targets.iter().copied().collect());
        layout
            .iter()
            .skip(1)
            .find(|&(_, centre)| heading(centre - layout.get(CUE_BALL).unwrap()) == aim)
            .map(|(ball, _)| ball)
    }

    #[test]
    fn the_next_aim_prefers_an_easy_pot_to_a_nearer_ball() {
        assert_eq!(aimed_at(&[(0.5, 0.5), (0.5, 0.8), (0.15, 0.15)], &[1, 2]), Some(2));
    }

    #[test]
    fn the_next_aim_is_at_a_target_however_easy_another_ball_is() {
        assert_eq!(aimed_at(&[(0.5, 0.5), (0.5, 0.8), (0.15, 0.15)], &[1]), Some(1));
    }

    #[test]
    fn the_aim_for_a_break_is_at_the_front_of_the_rack() {
        let rack = rack(Table::green(), &mut Dice::new(1));
        assert!((next_aim(Table::green(), &rack, rack.object_balls()) - heading(DVec2::Y)).abs() < 1e-3);
    }

    #[test]
    fn the_next_aim_passes_over_a_hidden_ball() {
        assert_eq!(aimed_at(&[(0.5, 0.5), (0.3, 0.3), (0.4, 0.41), (0.5, 1.5)], &[1, 3]), Some(3));
    }
}
