//! Where each claim sits from one frame to the next, and how it gets from one seat to another.

use super::claim::{Claim, Key, Manner};
use super::search::{self, ROOM_TO_STAY, Spot, Surroundings};
use crate::anim::ease;
use crate::geometry::Rect;
use arrayvec::ArrayVec;
use glam::Vec2;

pub const MOST_SEATS: usize = 96;
const MOVE_SECONDS: f32 = 0.2;
/// Nothing slides farther than this, in layout units. It shrinks away instead, and grows again in its new seat.
const LONGEST_SLIDE: f32 = 130.0;
/// The seconds between looks for a better seat, for a claim that is in the way and for one that is not.
const URGENT_SECONDS: f32 = 0.1;
const IDLE_SECONDS: f32 = 0.5;
/// Others make way for where a moving thing will be in so many seconds, up to so far ahead of it.
const FORESIGHT_SECONDS: f32 = 0.14;
const FARTHEST_FORESIGHT: f32 = 60.0;
/// That speed is smoothed over this many seconds, and up to the second figure, in layout units a second, it is a tremble.
const SMOOTHING_SECONDS: f32 = 0.06;
const TREMBLING: f32 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Berth {
    /// A spot on screen or, for a claim that is not [`Manner::Clear`], from its wish.
    At(Spot),
    /// A panel that the HUD has lent.
    Panel(Rect),
    /// There is no room, so it is not shown.
    Waiting,
}

struct Seat {
    key: Key,
    from: Berth,
    to: Berth,
    /// When it last began to move, and last looked for a better seat.
    moved: f32,
    looked: f32,
    /// Its wish when that was last seen, and how fast it was moving.
    wish: Vec2,
    seen: f32,
    velocity: Vec2,
    /// Its box on screen at the last seating.
    rect: Option<Rect>,
    is_claimed: bool,
}

#[derive(Default)]
pub struct Seats(ArrayVec<Seat, MOST_SEATS>);

impl Claim {
    /// Returns the point that its seat is measured from.
    fn origin(&self) -> Vec2 {
        if self.manner == Manner::Clear { Vec2::ZERO } else { self.wish }
    }

    /// Returns where a spot of its seat now is on screen.
    pub(super) fn on_screen(&self, spot: Spot, size: Vec2, room: Rect) -> Spot {
        Spot { at: search::inside(room, self.origin() + spot.at, size * spot.scale), ..spot }
    }

    /// Returns how much cheaper a seat must be for it to leave one that is still free.
    fn reluctance(&self) -> f32 {
        match self.manner {
            Manner::Attached => 20.0,
            Manner::Nearby => 90.0,
            Manner::Clear => 130.0,
        }
    }
}

impl Seat {
    /// Returns its berth at an instant, and how much of it there is to see there, from 0 to 1.
    fn pose(&self, now: f32) -> (Berth, f32) {
        let gone = ease::through(now, self.moved, MOVE_SECONDS);
        match (self.from, self.to) {
            (Berth::At(from), Berth::At(to)) if from.at.distance(to.at) <= LONGEST_SLIDE => {
                let share = ease::out(gone);
                (
                    Berth::At(Spot { at: from.at.lerp(to.at, share), scale: ease::lerp(from.scale, to.scale, share) }),
                    1.0,
                )
            }
            (Berth::Waiting, to) => (to, ease::out(gone)),
            (from, _) if gone < 0.4 => (from, 1.0 - ease::smooth(gone / 0.4)),
            (_, to) => (to, ease::out((gone - 0.4) / 0.6)),
        }
    }

    /// Returns the berth that it should move to, if it should move.
    fn reconsider(
        &mut self,
        claim: &Claim,
        size: Vec2,
        around: Surroundings<'_>,
        panel: Option<Rect>,
        now: f32,
    ) -> Option<Berth> {
        let cost = match self.to {
            Berth::At(spot) => around.cost(claim, size, claim.on_screen(spot, size, around.room), ROOM_TO_STAY),
            Berth::Panel(_) => return None,
            Berth::Waiting => None,
        };
        let wait = if cost.is_some() { IDLE_SECONDS } else { URGENT_SECONDS };
        if now < self.moved + MOVE_SECONDS || now < self.looked + wait {
            return None;
        }
        self.looked = now;
        match around.best(claim, size, cost.map_or(f32::MAX, |cost| cost - claim.reluctance())) {
            // A wish that is only out of bounds is kept as it is, so that the claim comes back in with it.
            Some(spot)
                if claim.manner != Manner::Clear
                    && spot.at == search::inside(around.room, claim.wish, size * spot.scale) =>
            {
                Some(Berth::At(Spot { at: Vec2::ZERO, ..spot }))
            }
            Some(spot) => Some(Berth::At(Spot { at: spot.at - claim.origin(), ..spot })),
            None if cost.is_some() => None,
            None if claim.manner == Manner::Clear => Some(panel.map_or(Berth::Waiting, Berth::Panel)),
            // It stays, and is squeezed as it is drawn.
            None => (self.to == Berth::Waiting).then_some(Berth::At(Spot { at: Vec2::ZERO, scale: 1.0 })),
        }
        .filter(|&berth| berth != self.to)
    }
}

impl Seats {
    /// Returns a claim's berth at an instant, and how much of it there is to see there, from 0 to 1.
    pub fn pose(&self, key: Key, now: f32) -> (Berth, f32) {
        self.0.iter().find(|seat| seat.key == key).map_or((Berth::Waiting, 0.0), |seat| seat.pose(now))
    }

    pub fn has(&self, key: Key) -> bool {
        self.0.iter().any(|seat| seat.key == key)
    }

    /// Returns the panels that the HUD has lent.
    pub fn panels(&self) -> impl Iterator<Item = Rect> + Clone {
        self.0.iter().filter_map(|seat| if let Berth::Panel(rect) = seat.to { Some(rect) } else { None })
    }

    /// Begins a seating, in which every claim is made again in order of rank.
    pub fn begin(&mut self) {
        self.0.iter_mut().for_each(|seat| seat.is_claimed = false);
    }

    /// Frees the seats that nobody has claimed in this seating.
    pub fn end(&mut self) {
        self.0.retain(|seat| seat.is_claimed);
    }

    /// Keeps or changes a claim's seat. Returns its box, and the larger one that lesser claims must keep off.
    pub fn seat(
        &mut self,
        claim: &Claim,
        size: Vec2,
        around: Surroundings<'_>,
        panel: Option<Rect>,
        now: f32,
    ) -> Option<(Rect, Rect)> {
        let lesser = self.0.iter().filter(|seat| !seat.is_claimed && seat.key != claim.key);
        let seated: ArrayVec<Rect, MOST_SEATS> = lesser.filter_map(|seat| seat.rect).collect();
        let panel = panel.filter(|&panel| self.panels().all(|lent| !lent.overlaps(panel)));
        let known = self.0.iter().position(|seat| seat.key == claim.key);
        if known.is_none() {
            let (key, wish, from, to) = (claim.key, claim.wish, Berth::Waiting, Berth::Waiting);
            let (moved, looked) = (f32::MIN, f32::MIN);
            self.0
                .try_push(Seat {
                    key,
                    from,
                    to,
                    moved,
                    looked,
                    wish,
                    velocity: Vec2::ZERO,
                    rect: None,
                    seen: now,
                    is_claimed: true,
                })
                .ok()?;
        }
        let index = known.unwrap_or(self.0.len() - 1);
        let seat = &mut self.0[index];
        if let Some(berth) = seat.reconsider(claim, size, Surroundings { seated: &seated, ..around }, panel, now) {
            // A new claim has its own way of appearing.
            (seat.from, seat.to, seat.moved) =
                if known.is_some() { (seat.to, berth, now) } else { (berth, berth, f32::MIN) };
        }
        if claim.manner == Manner::Attached && now > seat.seen {
            let (seconds, moved) = (now - seat.seen, claim.wish - seat.wish);
            seat.velocity = seat.velocity.lerp(moved / seconds, seconds / (seconds + SMOOTHING_SECONDS));
            (seat.wish, seat.seen) = (claim.wish, now);
        }
        let spot = if let Berth::At(spot) = seat.to { Some(claim.on_screen(spot, size, around.room)) } else { None };
        seat.rect = spot.map(|spot| Rect::around(spot.at, size * spot.scale));
        seat.is_claimed = true;
        let ahead = (seat.velocity.length() - TREMBLING).max(0.0) * FORESIGHT_SECONDS;
        let ahead = seat.velocity.normalize_or_zero() * ahead.min(FARTHEST_FORESIGHT);
        seat.rect.map(|rect| (rect, rect.joined(rect.moved(ahead))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    const ROOM: Rect = Rect::new(0.0, 0.0, 400.0, 800.0);
    const SIZE: Vec2 = vec2(120.0, 50.0);

    /// Seats a claim for some seconds beside one obstacle, and returns each berth that it is given in turn.
    fn berths(claim: Claim, panel: Option<Rect>, obstacle: impl Fn(f32) -> Rect) -> Vec<Berth> {
        let mut seats = Seats::default();
        let mut berths: Vec<Berth> = (0..200)
            .map(|seating| {
                let now = seating as f32 * 0.03;
                let around = Surroundings { room: ROOM, taken: &[obstacle(now)], loose: &[], sights: &[], seated: &[] };
                seats.begin();
                seats.seat(&claim, SIZE, around, panel, now);
                seats.end();
                seats.0[0].to
            })
            .collect();
        berths.dedup();
        berths
    }

    fn banner() -> Claim {
        Claim::banner(("test", 0), ROOM.centre(), Rect::around(Vec2::ZERO, SIZE), 1.0)
    }

    #[test]
    fn nothing_goes_to_and_fro_beside_a_neighbour_that_trembles() {
        let Claim { key, wish, bounds, .. } = banner();
        for claim in [Claim::dial(key, wish, SIZE.y), Claim::score(key, wish, bounds), banner()] {
            for apart in (80..110).map(|apart| apart as f32) {
                let trembling = |now: f32| {
                    Rect::around(ROOM.centre() + Vec2::X * (apart + 2.5 * (now * 9.0).sin()), Vec2::splat(60.0))
                };
                assert_eq!(berths(claim, None, trembling).len(), 1, "{:?} at {apart}", claim.manner);
            }
        }
    }

    #[test]
    fn a_dial_steps_aside_and_comes_back() {
        let passing = |now: f32| {
            Rect::around(ROOM.centre() + Vec2::X * if (1.0..2.0).contains(&now) { 0.0 } else { 900.0 }, SIZE)
        };
        let berths = berths(banner().in_manner(Manner::Attached, 150.0), None, passing);
        let home = Berth::At(Spot { at: Vec2::ZERO, scale: 1.0 });
        assert!(berths.len() == 3 && berths[0] == home && berths[2] == home, "{berths:?}");
    }

    #[test]
    fn a_banner_with_no_room_takes_a_panel_or_waits_for_room() {
        let clearing = |now: f32| if now < 2.0 { ROOM } else { Rect::default() };
        assert_eq!(berths(banner(), Some(ROOM), clearing), [Berth::Panel(ROOM)]);
        assert_eq!(
            berths(banner(), None, clearing),
            [Berth::Waiting, Berth::At(Spot { at: ROOM.centre(), scale: 1.0 })]
        );
    }
}
