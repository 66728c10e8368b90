//! Bedtime's lasso: a loop or a tap ropes a sleeper, and a second drag tows it. Until the tow, a loop or a tap
//! ropes another instead.

use super::grip::Grip;
use super::guide::draw_dashed_ring;
use super::layout::PoolLayout;
use crate::geometry::polygon;
use crate::lasso::slack::{Loop, Slack};
use crate::paint::{Art, Canvas, Place, Ribbon, arc, colour};
use crate::pool::bedtime::TOW_WIDTHS;
use crate::pool::{CUE_BALL, Game, PoolMatch, Table};
use crate::screens::field::view::PHONE_SCALE;
use glam::{DVec2, Vec2};

/// How near a sleeper's middle a tap must be to rope it, in layout units.
const REACH: f32 = 34.0;
/// A rope is being looped once it is longer than the straight way between its ends by this share, and this many layout
/// units more. That is about half a turn round a sleeper.
const CURL: f32 = 0.3;
const CURL_SLACK: f32 = 16.0;

/// The rope that a finger draws. `extend` and `caught_by_lift` return the sleeper that it catches.
#[derive(Debug)]
pub struct Throw {
    slack: Box<Slack>,
    start: Vec2,
    /// Whether the finger landed on the roped sleeper, and so is towing it however it wanders.
    is_towing: bool,
    is_looping: bool,
}

impl Default for Throw {
    fn default() -> Self {
        Self { slack: Box::new(Slack::roomy()), start: Vec2::ZERO, is_towing: false, is_looping: false }
    }
}

impl Throw {
    pub fn begin(&mut self, at: Vec2, is_towing: bool) {
        self.slack.begin(at / PHONE_SCALE, 0);
        (self.start, self.is_towing, self.is_looping) = (at, is_towing, false);
    }

    pub fn is_towing(&self) -> bool {
        self.is_towing
    }

    /// Whether the rope has curled too much to be a tow.
    pub fn is_looping(&self) -> bool {
        self.is_looping
    }

    pub fn extend(&mut self, at: Vec2, pool_match: &PoolMatch, layout: &PoolLayout) -> Option<usize> {
        let mut caught = None;
        self.slack.extend(at / PHONE_SCALE, 0, &mut |found| caught = caught.or(sleeper_in(&found, pool_match, layout)));
        let is_curled = self.slack.length() * PHONE_SCALE > at.distance(self.start) * (1.0 + CURL) + CURL_SLACK;
        self.is_looping |= is_curled && !self.is_towing;
        caught
    }

    /// Returns the sleeper that lifting the finger catches. A tap ropes one too, for those who cannot draw a loop.
    /// The rope is left as it is, since the finger may come back to it.
    pub fn caught_by_lift(&self, grip: &Grip, pool_match: &PoolMatch, layout: &PoolLayout) -> Option<usize> {
        let is_tap = if self.is_towing { grip.is_tap() } else { grip.is_shaky_tap() };
        let mut caught = nearest_sleeper(pool_match, layout, grip.at(), |at| is_tap && at.distance(grip.at()) < REACH);
        self.slack.clone().lift(&mut |found| caught = caught.or(sleeper_in(&found, pool_match, layout)));
        caught
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        canvas.rope(self.slack.points().iter().map(|&point| point * PHONE_SCALE), ribbon());
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tow {
    pub sleeper: usize,
    /// The offset from the sleeper to the rope's end, in metres.
    pub pull: DVec2,
}

impl Tow {
    /// Returns where the sleeper lies, and where the tow would leave it.
    fn ends(&self, pool_match: &PoolMatch) -> Option<[DVec2; 2]> {
        let Game::Bedtime(game) = &pool_match.game else { return None };
        let from = game.layout.get(self.sleeper)?;
        Some([from, game.tow_end(Table::green(), self.sleeper, from + self.pull)?])
    }

    /// Returns whether a finger at `at` is on the roped sleeper or the rope round it.
    pub fn is_held_at(&self, at: Vec2, pool_match: &PoolMatch, layout: &PoolLayout) -> bool {
        let is_in_reach = |centre: Vec2| centre.distance(at) < REACH + layout.ball_radius();
        nearest_sleeper(pool_match, layout, at, is_in_reach) == Some(self.sleeper)
    }

    /// Tows the sleeper, and returns whether it did. A tow that would hardly move the sleeper is not worth the lasso.
    pub fn carry_out(&self, pool_match: &mut PoolMatch) -> bool {
        match (self.ends(pool_match), &mut pool_match.game) {
            (Some([from, to]), Game::Bedtime(game)) if from.distance(to) > Table::green().ball.radius / 2.0 => {
                game.tow(Table::green(), self.sleeper, from + self.pull).is_some()
            }
            _ => false,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, pool_match: &PoolMatch, layout: &PoolLayout) {
        let Some([start, end]) = self.ends(pool_match).map(|ends| ends.map(|at| layout.to_screen(at))) else { return };
        let (radius, pull) = (layout.ball_radius(), layout.turned(self.pull) * layout.scale);
        let reach = arc(start, Vec2::splat(TOW_WIDTHS as f32 * radius * 2.0), 0.0, 1.0, 48);
        for dot in reach.skip(1).filter(|&dot| layout.cloth.contains(dot)) {
            canvas.disc(dot, 1.8, colour::PAPER.faded(0.6));
        }
        canvas.disc(end, radius, colour::WHITE.faded(0.3 * (start.distance(end) / radius).min(1.0)));
        draw_dashed_ring(canvas, end, radius, colour::GOLD);
        let way = pull.try_normalize().unwrap_or((layout.cloth.centre() - start).normalize_or_zero());
        let (knot, hand) = (start + way * (radius + 4.0), start + way * pull.length().max(radius + 26.0));
        canvas.rope([knot, hand], ribbon());
        canvas.rope_end(hand, ribbon().width);
        canvas.rope(arc(start, Vec2::splat(radius + 4.0), 0.0, 1.0, 20), ribbon());
        canvas.sprite(Art::Coil, Place::at(knot).scaled(0.8).turned(way.perp().to_angle()));
    }
}

fn ribbon() -> Ribbon {
    Ribbon { shadow: true, ..Ribbon::plain(7.5) }
}

/// Returns the sleeper inside a loop or, if there are several, the one nearest the loop's middle.
fn sleeper_in(found: &Loop<'_>, pool_match: &PoolMatch, layout: &PoolLayout) -> Option<usize> {
    let middle = polygon::middle(found.outline) * PHONE_SCALE;
    nearest_sleeper(pool_match, layout, middle, |at| polygon::contains(found.outline, at / PHONE_SCALE))
}

/// Returns the sleeper nearest to `to`, among those whose place on screen passes `is_eligible`.
fn nearest_sleeper(
    pool_match: &PoolMatch,
    layout: &PoolLayout,
    to: Vec2,
    is_eligible: impl Fn(Vec2) -> bool,
) -> Option<usize> {
    let sleepers =
        pool_match.layout().iter().filter(|&(ball, _)| ball != CUE_BALL).map(|(ball, at)| (ball, layout.to_screen(at)));
    sleepers
        .filter(|&(_, at)| is_eligible(at))
        .min_by(|a, b| a.1.distance(to).total_cmp(&b.1.distance(to)))
        .map(|(ball, _)| ball)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Viewport;
    use crate::pool::PoolGameId;
    use crate::ui::Layout;

    #[test]
    fn drawing_the_first_loop_round_a_sleeper_allocates_nothing() {
        let pool_match = PoolMatch::new(PoolGameId::Bedtime(0), 1);
        let layout = PoolLayout::of(&Layout::of(&Viewport::default()), false);
        let sleeper = layout.to_screen(pool_match.layout().get(1).unwrap());
        let ring: Vec<Vec2> = arc(sleeper, Vec2::splat(40.0), 0.0, 1.2, 60).collect();
        let (mut throw, mut caught) = (Throw::default(), None);
        let allocations = allocation_counter::measure(|| {
            throw.begin(ring[0], false);
            caught = ring.iter().find_map(|&at| throw.extend(at, &pool_match, &layout));
        });
        assert_eq!((caught, allocations.count_total), (Some(1), 0));
    }
}
