//! Loops that the rope has not quite closed: whether an end of it may be joined across the gap, and where to.

use std::iter::once;

use glam::Vec2;

use super::limits::{
    FAR_SIDE, FIRST_GIRTH, FIRST_OPENNESS, FURTHER_GIRTH, FURTHER_OPENNESS, FURTHER_TURN, HEADING_SHARE, HOMING_AIM,
    HOMING_OPENNESS, LEAF_OPENNESS, PART_OPENNESS, PART_SHARE, PASSING_OPENNESS, ROUND_TURN, SPACING, START_REACH,
    WAIST_REACH,
};
use super::miss::Miss;
use crate::geometry::polygon::{crossing, nearest_on_segment, triangle_area};

/// What a loop must be in order to count. Only the girth is asked of one that has no gap.
#[derive(Clone, Copy, Debug)]
pub struct Standard {
    pub girth: f32,
    openness: f32,
    turn: f32,
    part_openness: f32,
    passing_openness: f32,
}

impl Standard {
    /// The standard for a stroke's first loop. Until a stroke has made a loop, it may be a swipe or a slip.
    pub const FIRST: Self = Self {
        girth: FIRST_GIRTH,
        openness: FIRST_OPENNESS,
        turn: ROUND_TURN,
        part_openness: PART_OPENNESS,
        passing_openness: PASSING_OPENNESS,
    };
    /// The standard for further loops. By then the player is plainly roping, and the last lobe of a figure-eight is
    /// often drawn carelessly.
    pub const FURTHER: Self = Self {
        girth: FURTHER_GIRTH,
        openness: FURTHER_OPENNESS,
        turn: FURTHER_TURN,
        part_openness: FURTHER_OPENNESS,
        passing_openness: LEAF_OPENNESS,
    };
}

/// The measures of a path whose ends are joined by a straight line.
#[derive(Clone, Copy, Debug)]
struct Bight {
    from: Vec2,
    to: Vec2,
    /// The signed area, in square u.
    area: f32,
    /// The length of the path without the gap, in u.
    length: f32,
}

impl Bight {
    fn at(from: Vec2) -> Self {
        Self { from, to: from, area: 0.0, length: 0.0 }
    }

    fn extended(self, to: Vec2) -> Self {
        let area = self.area + triangle_area(self.from, self.to, to) as f32;
        Self { from: self.from, to, area, length: self.length + self.to.distance(to) }
    }

    /// Extends it toward `next`, as far as leaves the least gap.
    fn closed_by(self, next: Vec2) -> Self {
        self.extended(nearest_on_segment(self.to, next, self.from))
    }

    fn gap(self) -> f32 {
        self.from.distance(self.to)
    }

    fn girth(self) -> f32 {
        2.0 * self.area.abs() / (self.length + self.gap())
    }

    fn openness(self) -> f32 {
        self.gap() / self.area.abs().sqrt()
    }

    /// Returns its openness if it is closed enough and fat enough, and otherwise its greater flaw. `whole` is the
    /// length of the slack that it is cut from.
    fn judge(self, whole: f32, standard: Standard) -> Result<f32, Miss> {
        let most_openness = if self.length < PART_SHARE * whole { standard.part_openness } else { standard.openness };
        let least_girth = standard.girth;
        let (openness, girth) = (self.openness(), self.girth());
        let open = Miss::Open { gap: self.gap(), most: most_openness * self.area.abs().sqrt() };
        let is_loop = openness <= most_openness && girth >= least_girth;
        if is_loop { Ok(openness) } else { Err(Miss::Thin { girth, least: least_girth }.or_worse(open)) }
    }

    /// Returns how far `path`, the one measured, turns between its ends, in degrees: 180 for a U and 360 for an O.
    ///
    /// A loop turns once in all, so this is what the corners at the gap leave. Adding up the bends along the way would
    /// be thrown by a cusp, which could as well be half a turn left as right.
    fn turn(self, path: impl Iterator<Item = Vec2> + Clone) -> f32 {
        let span = self.length * HEADING_SHARE;
        let leaving = path.clone().map(|point| point - self.from).find(|step| step.length() >= span);
        let arriving = path.map(|point| self.to - point).filter(|step| step.length() >= span).last();
        let Some((leaving, arriving)) = leaving.zip(arriving) else { return 0.0 };
        let across = (self.from - self.to).try_normalize().unwrap_or(arriving);
        let corners = bend(arriving, across) + bend(across, leaving);
        360.0 - corners * self.area.signum()
    }
}

/// Returns the signed angle from one direction to another, in degrees.
fn bend(from: Vec2, to: Vec2) -> f32 {
    libm::atan2f(from.perp_dot(to), from.dot(to)).to_degrees()
}

/// Returns where the rope closes on the start of `points` as it is drawn on from their end to `to`, if it does.
///
/// A tip that is heading for the start closes early, since the join is what it was about to draw. Any other closes at
/// its nearest, so that the join cuts off nothing that the finger was still going round.
pub fn close_on_start(points: &[Vec2], to: Vec2, standard: Standard) -> Option<Vec2> {
    let &[start, .., from] = points else { return None };
    let nearest = nearest_on_segment(from, to, start);
    if nearest.distance(start) > START_REACH {
        return None;
    }
    let path = points.iter().copied().chain(once(nearest));
    let bight = path.clone().fold(Bight::at(start), Bight::extended);
    let aim = points.iter().rev().map(|&point| nearest - point).find(|step| step.length() >= SPACING)?.normalize();
    let homing = aim.dot(start - nearest) >= HOMING_AIM * bight.gap() && bight.openness() <= HOMING_OPENNESS;
    // A shorter step may be a tremor, and no sign that the finger is leaving.
    let passing = nearest != to && from.distance(to) >= SPACING && bight.openness() <= standard.passing_openness;
    let closes = (homing || passing) && bight.girth() >= standard.girth && bight.turn(path) >= ROUND_TURN;
    (closes && !heads_for_waist(points, bight, aim)).then_some(nearest)
}

/// Whether the tip is about to cross the far side of its loop. Two leaves of a clover can pass the start just before
/// the crossing that parts them, and closing then would rope two herds as one.
fn heads_for_waist(points: &[Vec2], bight: Bight, aim: Vec2) -> bool {
    let ahead = bight.to + aim * WAIST_REACH;
    let mut along = 0.0;
    points.windows(2).any(|ends| {
        let share = along / bight.length;
        along += ends[0].distance(ends[1]);
        FAR_SIDE.contains(&share) && crossing(bight.to, ahead, ends[0], ends[1]).is_some_and(|at| at.fraction > 0.0)
    })
}

/// An end of the slack joined onto the rest of it.
#[derive(Clone, Copy, Debug)]
pub struct Join {
    pub junction: Vec2,
    /// How many points, counted from that end, are in the loop.
    pub taken: usize,
}

/// What a lift closes at each end, or why it closes nothing there. The two loops never share rope.
#[derive(Clone, Copy, Debug)]
pub struct Joins {
    pub start: Result<Join, Miss>,
    pub tip: Result<Join, Miss>,
}

/// Joins each end of `points` that may be joined. One that meets `standard` and `catches` lowers the
/// standard for the other.
pub fn close_on_lift(points: &[Vec2], standard: Standard, catches: impl Fn(&[Vec2]) -> bool) -> Joins {
    let after = |outline: &[Vec2]| if catches(outline) { Standard::FURTHER } else { standard };
    let forwards = points.iter().copied();
    let at_tip = join(forwards.clone().rev(), standard);
    if let Ok(tip) = at_tip {
        let rest = points[..points.len() - tip.taken].iter().copied().chain(once(tip.junction));
        return Joins { start: join(rest, after(&points[points.len() - tip.taken..])), tip: at_tip };
    }
    let start = join(forwards, standard);
    let tip = start.map_or(at_tip, |start| join(back_to(start, points), after(&points[..start.taken])));
    Joins { start, tip }
}

/// Returns the junction that [`close_on_lift`] gives the tip when every loop catches. It is asked in every frame, so it
/// spares the work of finding why a loop is refused.
pub fn junction_of_tip(points: &[Vec2], standard: Standard) -> Option<Vec2> {
    let forwards = points.iter().copied();
    let tip = best_join(forwards.clone().rev(), standard).and_then(Result::ok).or_else(|| {
        let start = best_join(forwards, standard)?.ok()?;
        best_join(back_to(start, points), Standard::FURTHER)?.ok()
    });
    Some(tip?.junction)
}

/// Returns the rope that is left once the start of `points` has been joined, from the tip back to that junction.
fn back_to(start: Join, points: &[Vec2]) -> impl Iterator<Item = Vec2> + Clone {
    once(start.junction).chain(points[start.taken..].iter().copied()).rev()
}

/// Joins the first point of `path` to wherever leaves the least open loop. If there is none, it gives the nearest miss.
fn join(path: impl Iterator<Item = Vec2> + Clone, standard: Standard) -> Result<Join, Miss> {
    best_join(path.clone(), standard).unwrap_or_else(|| {
        let whole = length_of(path.clone());
        let flaws = steps(path).filter_map(|(before, after)| before.closed_by(after.to).judge(whole, standard).err());
        Err(flaws.fold(Miss::RoundNothing, Miss::or_nearer))
    })
}

/// Finds the least open loop from the first point of `path`, if any is closed enough and fat enough, and joins it if it
/// goes round.
fn best_join(path: impl Iterator<Item = Vec2> + Clone, standard: Standard) -> Option<Result<Join, Miss>> {
    let (mut whole, mut best) = (None, None);
    let mut least = standard.openness.max(standard.part_openness);
    for (taken, (before, after)) in steps(path.clone()).enumerate() {
        // No gap on a segment is less than its far end's less its length, and this is under the square of that.
        let least_square = 0.89 * after.from.distance_squared(after.to) - 9.0 * before.to.distance_squared(after.to);
        if least_square > least * least * before.area.abs().max(after.area.abs()) {
            continue;
        }
        let bight = before.closed_by(after.to);
        let openness = bight.judge(*whole.get_or_insert_with(|| length_of(path.clone())), standard);
        if let Some(openness) = openness.ok().filter(|&openness| best.is_none() || openness < least) {
            (least, best) = (openness, Some((taken, bight)));
        }
    }
    let (taken, bight) = best?;
    let (degrees, least) = (bight.turn(path.take(taken).chain(once(bight.to))), standard.turn);
    Some(if degrees >= least {
        Ok(Join { junction: bight.to, taken })
    } else {
        Err(Miss::LittleTurn { degrees, least })
    })
}

/// Returns the measures of `path` before and after each of its points is added.
fn steps(path: impl Iterator<Item = Vec2> + Clone) -> impl Iterator<Item = (Bight, Bight)> {
    let mut walked = Bight::at(path.clone().next().unwrap_or_default());
    path.map(move |next| {
        let after = walked.extended(next);
        (std::mem::replace(&mut walked, after), after)
    })
}

fn length_of(path: impl Iterator<Item = Vec2> + Clone) -> f32 {
    steps(path).last().map_or(0.0, |(_, whole)| whole.length)
}
