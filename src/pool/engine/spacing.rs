//! Opening a contact to a hair's breadth before its impulse.
//!
//! Topspin can press a ball against a cushion or a ball, in ever smaller bounces that never end. With this gap each
//! return takes about a millisecond, so the spin runs out first. Only positions change: no energy is added.

use glam::DVec2;

use super::motion::Course;
use super::roots::quadratic_roots;
use crate::pool::border::Piece;

/// The gap that a contact is opened to, in metres.
const GAP: f64 = 1e-6;

/// The longest move, in metres, for which a ball is wound along its own line. Winding keeps the angle of a cut, but is
/// not worth a longer move.
const LONGEST_WIND: f64 = 5.0 * GAP;

/// Returns where to put two balls that are about to collide.
pub fn space_balls(first: &Course, second: &Course, ball_width: f64) -> [DVec2; 2] {
    let Course { position: offset, velocity, .. } = second.seen_from(first);
    let drift = (first.velocity + second.velocity) * 0.5;
    match wind_to(offset, velocity, ball_width + GAP).filter(|&wind| is_short(drift * wind)) {
        Some(wind) => [first.position + first.velocity * wind, second.position + second.velocity * wind],
        None => push_apart(first.position, second.position, ball_width),
    }
}

/// Returns where to put a ball that is about to hit a piece of cushion.
pub fn space_from_cushion(ball: &Course, piece: &Piece, radius: f64) -> DVec2 {
    let wind = match piece {
        Piece::Flat(face) => Some((radius + GAP - face.height(ball.position)) / ball.velocity.dot(face.normal)),
        Piece::Round(nose) => wind_to(ball.position - nose.centre, ball.velocity, radius + nose.radius + GAP),
    };
    match wind.map(|wind| ball.velocity * wind).filter(|&shift| is_short(shift)) {
        Some(shift) => ball.position + shift,
        None => push_off(ball.position, piece, radius),
    }
}

/// Parts two balls along the line of their centres. Overlaps must be cleared this way, because a ball wedged between
/// two others could be wound to and fro for ever.
pub fn push_apart(first: DVec2, second: DVec2, ball_width: f64) -> [DVec2; 2] {
    let half = shortfall(second - first, ball_width + GAP) * 0.5;
    [first - half, second + half]
}

/// Moves a ball straight out from a piece of cushion.
pub fn push_off(centre: DVec2, piece: &Piece, radius: f64) -> DVec2 {
    match piece {
        Piece::Flat(face) => centre + face.normal * (radius + GAP - face.height(centre)),
        Piece::Round(nose) => centre + shortfall(centre - nose.centre, radius + nose.radius + GAP),
    }
}

/// Returns the time nearest the present, usually just past, at which a moving offset has the length `distance`.
fn wind_to(offset: DVec2, velocity: DVec2, distance: f64) -> Option<f64> {
    let squared_gap =
        [offset.length_squared() - distance * distance, 2.0 * offset.dot(velocity), velocity.length_squared()];
    quadratic_roots(squared_gap).map(|[early, late]| if early.abs() < late.abs() { early } else { late })
}

/// Returns what must be added to an offset, along its own line, to give it the length `distance`.
fn shortfall(offset: DVec2, distance: f64) -> DVec2 {
    offset.try_normalize().unwrap_or(DVec2::X) * distance - offset
}

/// Returns whether a move is short enough to wind. The infinite or undefined move of a ball that runs parallel to a
/// face is not.
fn is_short(shift: DVec2) -> bool {
    shift.length_squared() <= LONGEST_WIND * LONGEST_WIND
}
