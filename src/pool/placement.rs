//! Where a ball may be put by hand, and how far one can be towed.

use std::f64::consts::TAU;
use std::fmt;

use glam::DVec2;

use super::cue::direction;
use super::engine::free_fraction;
use super::layout::Layout;
use super::table::Table;

/// The room, in metres, that a towed ball is left from what stopped it.
const TOW_SLACK: f64 = 5e-4;

/// The overlap, in metres, that is put down to rounding. Balls that were typed in as touching have about this much.
const ROUNDING: f64 = 1e-6;

/// Where a ball in hand may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Anywhere,
    BehindHeadString,
}

impl Zone {
    /// Returns the lowest and highest corners of the box that the ball's centre must be in.
    pub fn corners(self, table: &Table) -> [DVec2; 2] {
        let high = table.size() - table.ball.radius;
        let furthest = if self == Self::BehindHeadString { table.head_string } else { high.y };
        [DVec2::splat(table.ball.radius), DVec2::new(high.x, furthest)]
    }
}

/// Why a ball cannot go where it was wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The rules do not let this ball be moved now.
    NotInHand,
    OffTheCloth,
    PastTheHeadString,
    InAPocket,
    OnBall(usize),
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotInHand => write!(formatter, "may not be moved"),
            Self::OffTheCloth => write!(formatter, "is not clear of the cushions"),
            Self::PastTheHeadString => write!(formatter, "is past the head string"),
            Self::InAPocket => write!(formatter, "is in a pocket"),
            Self::OnBall(ball) => write!(formatter, "overlaps ball {ball}"),
        }
    }
}

/// Checks that `ball` may be set down at `spot`. Where it lies in `layout` does not matter.
pub fn check_spot(table: &Table, layout: &Layout, ball: usize, spot: DVec2, zone: Zone) -> Result<(), Refusal> {
    let [low, high] = Zone::Anywhere.corners(table);
    if !(spot.cmpge(low).all() && spot.cmple(high).all()) {
        return Err(Refusal::OffTheCloth);
    }
    if spot.y > zone.corners(table)[1].y {
        return Err(Refusal::PastTheHeadString);
    }
    check_room(table, layout, ball, spot, table.ball_width())
}

/// Checks that balls could have come to rest like this, as those of a level or a save must. The error names the first
/// ball that could not.
pub fn check_layout(table: &Table, layout: &Layout) -> Result<(), (usize, Refusal)> {
    layout.iter().try_for_each(|(ball, centre)| {
        if !table.holds(centre) || table.border.overlap(centre, table.ball.radius) > ROUNDING {
            return Err((ball, Refusal::OffTheCloth));
        }
        check_room(table, layout, ball, centre, table.ball_width() - ROUNDING).map_err(|refusal| (ball, refusal))
    })
}

fn check_room(table: &Table, layout: &Layout, ball: usize, spot: DVec2, room: f64) -> Result<(), Refusal> {
    if table.border.pocket_at(spot).is_some() {
        return Err(Refusal::InAPocket);
    }
    let in_the_way =
        layout.iter().find(|&(other, centre)| other != ball && centre.distance_squared(spot) < room * room);
    in_the_way.map_or(Ok(()), |(other, _)| Err(Refusal::OnBall(other)))
}

/// Returns `wanted` if the ball may go there, or else the first legal spot on ever wider rings round it.
pub fn nearest_spot(table: &Table, layout: &Layout, ball: usize, wanted: DVec2, zone: Zone) -> DVec2 {
    const SPOKES: u32 = 32;
    let [low, high] = zone.corners(table);
    let wanted = if wanted.is_finite() { wanted.clamp(low, high) } else { table.head_spot() };
    let step = table.ball.radius / 8.0;
    let rings = (table.size().length() / step) as u32;
    let ring = |ring: u32| {
        (0..SPOKES)
            .map(move |spoke| wanted + direction(TAU * f64::from(spoke) / f64::from(SPOKES)) * step * f64::from(ring))
    };
    let mut spots = std::iter::once(wanted).chain((1..=rings).flat_map(ring));
    // Fifteen balls cannot cover a zone, so the search does not come to its end.
    spots.find(|&spot| check_spot(table, layout, ball, spot, zone).is_ok()).unwrap_or(wanted)
}

/// Puts a ball that dropped back on the table, as near to `wanted` as there is room.
pub(super) fn put_back(table: &Table, layout: &mut Layout, ball: usize, wanted: DVec2) {
    layout.0[ball] = Some(nearest_spot(table, layout, ball, wanted, Zone::Anywhere));
}

/// Returns where `ball` stops if it is drawn straight towards `wanted`, for at most `reach`, without disturbing
/// anything.
pub(super) fn tow_end(table: &Table, layout: &Layout, ball: usize, wanted: DVec2, reach: f64) -> Option<DVec2> {
    let from = layout.get(ball)?;
    let Some(way) = (wanted - from).try_normalize() else { return Some(from) };
    let mut others = *layout;
    others.0[ball] = None;
    let tried = from.distance(wanted).min(reach) + TOW_SLACK;
    let free = tried * free_fraction(table, &others, from, way * tried);
    Some(from + way * (free - TOW_SLACK).max(0.0))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dice::Dice;
    use crate::pool::CUE_BALL;
    use crate::pool::tests::{layout, scattered, seeded};

    #[test]
    fn a_ball_in_hand_is_refused_with_the_cause() {
        let balls = layout(&[(0.5, 0.2), (0.3, 0.3)]);
        let check = |x, y, zone| check_spot(Table::green(), &balls, CUE_BALL, DVec2::new(x, y), zone);
        assert_eq!(check(0.51, 0.2, Zone::BehindHeadString), Ok(()));
        assert_eq!(check(0.5, 0.9, Zone::Anywhere), Ok(()));
        assert_eq!(check(0.5, 0.9, Zone::BehindHeadString), Err(Refusal::PastTheHeadString));
        assert_eq!(check(0.38, 0.3, Zone::Anywhere), Err(Refusal::OnBall(1)));
        assert_eq!(check(0.04, 0.5, Zone::Anywhere), Err(Refusal::OffTheCloth));
        assert_eq!(check(f64::NAN, 0.5, Zone::Anywhere), Err(Refusal::OffTheCloth));
        assert_eq!(check(0.046, 0.046, Zone::Anywhere), Err(Refusal::InAPocket));
    }

    #[test]
    fn a_layout_may_have_a_ball_in_the_jaws_but_not_in_a_cushion() {
        let check = |x, y| check_layout(Table::green(), &layout(&[(0.5, 0.2), (x, y)]));
        assert_eq!(check(0.03, 0.8), Ok(()));
        assert_eq!(check(0.03, 0.5), Err((1, Refusal::OffTheCloth)));
        assert_eq!(check(0.0, 0.5), Err((1, Refusal::OffTheCloth)));
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_nearest_spot_is_always_legal(seed: u64, x in -1.0..2.0f64, y in -1.0..3.0f64, to_break: bool) {
            let (table, zone) = (Table::green(), if to_break { Zone::BehindHeadString } else { Zone::Anywhere });
            let balls = scattered(table, 16, &mut Dice::new(seed));
            let spot = nearest_spot(table, &balls, CUE_BALL, DVec2::new(x, y), zone);
            prop_assert_eq!(check_spot(table, &balls, CUE_BALL, spot, zone), Ok(()));
        }

        #[test]
        fn a_tow_passes_through_nothing(seed: u64, x in -0.5..1.5f64, y in -0.5..2.0f64) {
            let table = Table::green();
            let mut balls = scattered(table, 12, &mut Dice::new(seed));
            let (from, to) = (balls.get(1).unwrap(), tow_end(table, &balls, 1, DVec2::new(x, y), 0.6).unwrap());
            for step in 0..=20 {
                balls.0[1] = Some(from.lerp(to, f64::from(step) / 20.0));
                prop_assert_eq!(check_layout(table, &balls), Ok(()));
            }
        }
    }
}
