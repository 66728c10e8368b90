//! Rope that has left the finger: knots that cinch, mixed loops that spring open, and dropped slack.

use super::board::{Board, Claim};
use super::breath::{self, BREATH_SECONDS};
use super::cast::Cast;
use super::label::Label;
use super::slack::ribbon;
use super::{Moment, strain};
use crate::anim::ease;
use crate::geometry::polygon::{self, middle};
use crate::geometry::{Rect, curve};
use crate::lasso::{Knot, Round, Trace};
use crate::paint::{Art, Canvas, Place, Ribbon, colour};
use glam::Vec2;
use std::f32::consts::TAU;
use std::sync::LazyLock;

const CINCH_SECONDS: f32 = 0.18;
/// The least time for which a knot is seen to hold, in seconds, even if it is banked as it closes.
const MIN_HOLD: f32 = 0.3;
const LOOSEN_SECONDS: f32 = 0.16;
const SPARKLE_SECONDS: f32 = 0.55;
const SPRING_SECONDS: f32 = 0.45;
const DROP_SECONDS: f32 = 0.22;
/// The radius of the ring that a knot makes round each animal, and how far its middle is below the animal's, in points
/// on a phone.
const RING_RADIUS: f32 = 42.0;
const RING_DROP: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Tied(Knot),
    /// It went round an elephant, and draws in on him.
    Wrapped,
    Sprung,
    Dropped,
}

struct Piece {
    /// The rope as the finger drew it, in field units.
    drawn: Trace,
    fate: Fate,
    born: f32,
    /// When it begins to disappear, or `None` while it is a knot that still holds.
    ends: Option<f32>,
    /// When it was banked in a grand haul, and began to glow.
    charged: Option<f32>,
}

pub struct Knots {
    pieces: Vec<Piece>,
}

impl Default for Knots {
    /// Reserves room for the busiest moment, so that play does not allocate.
    fn default() -> Self {
        Self { pieces: Vec::with_capacity(64) }
    }
}

impl Knots {
    pub fn add(&mut self, drawn: Trace, fate: Fate, now: f32) {
        let ends = (!matches!(fate, Fate::Tied(_))).then_some(now);
        self.pieces.push(Piece { drawn, fate, born: now, ends, charged: None });
    }

    /// Lets a knot go as soon as it has been seen to hold, and returns when that is.
    pub fn release(&mut self, knot: u32, now: f32) -> f32 {
        self.tied(knot).map_or(now, |piece| *piece.ends.get_or_insert(now.max(piece.born + MIN_HOLD)))
    }

    /// Makes a knot of a grand haul glow through the held breath, and returns when it lets go.
    pub fn charge(&mut self, knot: u32, now: f32) -> f32 {
        if let Some(piece) = self.tied(knot) {
            (piece.charged, piece.ends) = (Some(now), Some(now + BREATH_SECONDS));
        }
        now + BREATH_SECONDS
    }

    /// Springs open a knot whose animals have gone.
    pub fn undo(&mut self, knot: u32, now: f32) {
        if let Some(piece) = self.tied(knot) {
            *piece = Piece { drawn: piece.drawn, fate: Fate::Sprung, born: now, ends: Some(now), charged: None };
        }
    }

    fn tied(&mut self, knot: u32) -> Option<&mut Piece> {
        self.pieces.iter_mut().find(|piece| matches!(piece.fate, Fate::Tied(tied) if tied.id == knot))
    }

    pub fn step(&mut self, now: f32) {
        self.pieces.retain(|piece| piece.ends.is_none_or(|ends| now < ends + SPRING_SECONDS));
    }

    /// Draws the rope that lies on the ground, under the animals.
    pub fn draw_under(&self, canvas: &mut Canvas<'_>, cast: &Cast, round: &Round, moment: Moment) {
        for piece in &self.pieces {
            match piece.fate {
                Fate::Tied(knot) => {
                    let strain = holder(round, knot.id).and_then(|(_, knot)| round.strain_on(knot));
                    piece.draw_tied(canvas, &piece.cinched(knot.id, cast, moment), strain, moment);
                }
                Fate::Wrapped => {
                    let (drawn, gone) = (piece.on_screen(moment), ease::through(moment.now, piece.born, DROP_SECONDS));
                    let (centre, ribbon) = (middle(&drawn), ribbon(moment));
                    let tightened = drawn.map(|point| point.lerp(centre, 0.6 * ease::out(gone)));
                    canvas.faded(1.0 - gone * gone, |canvas| canvas.rope(tightened, ribbon));
                }
                Fate::Sprung => piece.draw_sprung(canvas, moment),
                Fate::Dropped => {
                    let gone = ease::through(moment.now, piece.born, DROP_SECONDS);
                    let width = ribbon(moment).width * (1.0 - 0.5 * gone);
                    let plain = Ribbon { style: moment.rope, ..Ribbon::plain(width) };
                    canvas.faded(1.0 - gone, |canvas| canvas.rope(piece.on_screen(moment), plain));
                }
            }
        }
    }

    /// Posts a label over each knot, until it is banked.
    pub fn post_labels(&self, board: &mut Board<'_, '_>, cast: &Cast, round: &Round) {
        let moment @ Moment { view, now, is_calm, .. } = board.moment;
        for piece in self.pieces.iter().filter(|_| round.rules().is_scored) {
            let Fate::Tied(knot) = piece.fate else { continue };
            let Some((side, knot)) = holder(round, knot.id) else { continue };
            let (herd, age) = (Rect::bounding(cast.held_in(knot.id, moment)), now - piece.born);
            let half_height = herd.size().dot(Vec2::from_angle(view.facing(side)).perp().abs()) / 2.0;
            let (label, wish) =
                (Label::of(knot, round), view.above(herd.centre(), half_height + 66.0 * view.size(), side));
            let claim = Claim::score(("knot label", knot.id), wish, label.bounds(board)).facing(side);
            board.post(claim.swollen(ease::appear(age, is_calm)), |canvas, _| label.draw(canvas));
        }
    }

    /// Draws what goes over the slack: each knot's coil and its sparkle.
    pub fn draw_over(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        for piece in self.pieces.iter().filter(|piece| matches!(piece.fate, Fate::Tied(_))) {
            let (drawn, age) = (piece.on_screen(moment), moment.now - piece.born);
            let along = drawn[1] - drawn[drawn.len() - 2];
            let size = 1.2 * moment.view.size() * ease::pop(age / 0.25) * (1.0 - piece.loosened(moment.now));
            canvas.sprite(moment.rope.knot, Place::at(drawn[0]).scaled(size).turned(along.to_angle()));

            // The sparkle runs round the loop as it was drawn, and drifts outward.
            let centre = middle(&drawn);
            for (index, &point) in drawn.iter().enumerate().step_by(3) {
                let life = ease::through(age, index as f32 * 0.004, SPARKLE_SECONDS);
                let drift = if moment.is_calm { 0.0 } else { ease::out(life) * (8 + index * 7 % 15) as f32 };
                let (size, tint) = if index % 2 == 0 { (1.15, colour::WHITE) } else { (0.75, colour::GOLD) };
                let place = Place::at(point + (point - centre).normalize_or_zero() * drift);
                if life < 1.0 {
                    canvas.tinted(Art::Sparkle, place.scaled(size * ease::hump(life.sqrt())), tint);
                }
            }
        }
    }
}

impl Piece {
    fn on_screen(&self, moment: Moment) -> Trace {
        self.drawn.map(|point| moment.view.to_screen(point))
    }

    fn loosened(&self, now: f32) -> f32 {
        self.ends.map_or(0.0, |ends| ease::through(now, ends, LOOSEN_SECONDS))
    }

    /// Returns the rope on screen, on its way from the loop that was drawn to a taut lasso round the animals.
    fn cinched(&self, knot: u32, cast: &Cast, moment: Moment) -> Trace {
        let (drawn, size) = (self.on_screen(moment), moment.view.size());
        let centres = cast.held_in(knot, moment).map(|centre| centre + Vec2::Y * RING_DROP * size);
        let taut = taut(&drawn, centres, RING_RADIUS * size);
        let age = moment.now - self.born;
        let overshoot = if moment.is_calm { 0.0 } else { 0.07 * ease::hump((age - 0.08) / 0.25) };
        std::array::from_fn(|index| drawn[index].lerp(taut[index], ease::out(age / CINCH_SECONDS) + overshoot))
    }

    fn draw_tied(&self, canvas: &mut Canvas<'_>, ring: &Trace, strain: Option<f32>, moment: Moment) {
        let age = moment.now - self.born;
        canvas.faded(1.0 - self.loosened(moment.now), |canvas| {
            let glow =
                colour::WHITE.mixed(colour::hex(0xFFF3B0), age / 0.4).faded(0.7 * ease::smooth(age / CINCH_SECONDS));
            // The rope hides the glow's edge.
            canvas.polygon(&ring[1..], glow);
            let halo = Some(colour::hex(0xFFF6C8).faded(0.6));
            if let Some(charged) = self.charged {
                draw_charge(canvas, ring, breath::held(charged, moment.now).unwrap_or(1.0), moment);
            }
            match strain {
                Some(gone) => strain::draw_rope(canvas, ring, gone, moment),
                None => canvas.rope(*ring, Ribbon { halo, ..ribbon(moment) }),
            }
        });
    }

    /// Draws a loop springing open: it parts at the junction, and both ends whip back.
    fn draw_sprung(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        let (drawn, life) = (self.on_screen(moment), ease::through(moment.now, self.born, SPRING_SECONDS));
        let (centre, open) = (middle(&drawn), if moment.is_calm { 0.0 } else { ease::out(life) });
        let lost = (open * 7.0) as usize;
        let path = drawn.iter().enumerate().take(drawn.len() - lost).skip(lost).map(|(index, &point)| {
            let toward_end = (index as f32 / (drawn.len() - 1) as f32 * 2.0 - 1.0).powi(4);
            let shiver = (index as f32 * 0.9 - life * 24.0).sin() * 4.0 * (1.0 - life);
            point + (point - centre).normalize_or_zero() * open * (8.0 + 70.0 * toward_end + shiver)
        });
        let halo = Some(colour::COMBO.faded(0.45));
        canvas.faded(1.0 - life * life, |canvas| canvas.rope(path, Ribbon { halo, ..ribbon(moment) }));
    }
}

/// Draws the glow round a knot of a grand haul, and sparks that close in on it. `gone` is the share of the breath.
fn draw_charge(canvas: &mut Canvas<'_>, ring: &Trace, gone: f32, Moment { view, is_calm, .. }: Moment) {
    let (shown, centre) = (ease::out(gone * 2.0), middle(ring));
    let swell = if is_calm { 1.0 } else { 0.6 + 0.4 * gone };
    for (width, tint) in [(46.0, colour::GOLD.faded(0.35)), (33.0, colour::GOLD.faded(0.8)), (21.0, colour::WHITE)] {
        canvas.line(ring.iter().copied().step_by(2), width * swell * view.size(), tint.faded(shown));
    }
    for &point in ring.iter().skip(2).step_by(6).filter(|_| !is_calm) {
        let at = point + (point - centre).normalize_or_zero() * ease::lerp(58.0, 12.0, gone * gone) * view.size();
        canvas.tinted(Art::Sparkle, Place::at(at).scaled(1.3 * shown * view.size()), colour::WHITE);
    }
}

/// Returns the player who holds a knot, and the knot as it now is, until it is banked.
fn holder(round: &Round, knot: u32) -> Option<(usize, &Knot)> {
    let mut held =
        round.sides().iter().enumerate().flat_map(|(side, it)| it.haul.knots.iter().map(move |knot| (side, knot)));
    held.find(|(_, held)| held.id == knot)
}

/// Returns a rope pulled tight round discs. It starts at the junction of `drawn`, and runs the same way round.
fn taut(drawn: &Trace, centres: impl Iterator<Item = Vec2> + Clone, radius: f32) -> Trace {
    const SIDES: usize = 40;
    let junction = drawn[0];
    let (sum, count) = centres.clone().fold((Vec2::ZERO, 0.0), |(sum, count), centre| (sum + centre, count + 1.0));
    let first = (junction - sum / count).try_normalize().unwrap_or(Vec2::X);
    static CIRCLE: LazyLock<[Vec2; SIDES + 1]> =
        LazyLock::new(|| std::array::from_fn(|side| Vec2::from_angle(side as f32 * TAU / SIDES as f32)));
    let second = first.perp() * polygon::signed_area(drawn).signum();
    let ways = CIRCLE.map(|way| first * way.x + second * way.y);
    // The hull is traced by taking its farthest point in each direction, all the way round.
    let mut hull = [junction; SIDES + 1];
    for centre in centres {
        for (farthest, &outward) in hull.iter_mut().zip(&ways) {
            let rim = centre + outward * radius;
            *farthest = if rim.dot(outward) > farthest.dot(outward) { rim } else { *farthest };
        }
    }
    let mut ring: Trace = curve::evenly(hull.iter().copied());
    // A little slack rounds the hull's straight sides.
    let rounded = |from: &Trace, to: &mut Trace| {
        for (((point, behind), middle), ahead) in to[1..].iter_mut().zip(from).zip(&from[1..]).zip(&from[2..]) {
            *point = *middle * 0.5 + (*behind + *ahead) * 0.25;
        }
    };
    let mut spare = ring;
    for _ in 0..6 {
        rounded(&ring, &mut spare);
        rounded(&spare, &mut ring);
    }
    // A junction inside the hull draws the rope in to itself.
    let (pull, last) = (junction - ring[0], ring.len() - 1);
    std::array::from_fn(|index| ring[index] + pull * ease::smooth(1.0 - index.min(last - index) as f32 / 9.0))
}
