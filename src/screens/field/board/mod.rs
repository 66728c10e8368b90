//! The one way onto the field for a banner, a bubble, a score or a dial, which sees that none covers another.
//!
//! Each is posted with a [`Claim`], the most important first, and keeps off the HUD and all that were posted before it.
//! The same posts are made to two kinds of board:
//!
//! - As the game steps, to one that **seats** them. A claim keeps its seat until something comes too near, and then
//!   moves to the best free spot. A banner that finds none borrows a panel of the HUD, and a bubble waits.
//! - For each frame, to one that **draws** them. Fingers and animals move between seatings, so a claim is also shrunk to
//!   the room that it has at that instant. That alone keeps the promise, and the seating makes it rare.

mod card;
mod claim;
mod search;
mod seats;

pub use card::{Card, Loan};
pub use claim::{Claim, Key, Manner};
pub use seats::{Berth, Seats};

use super::Moment;
use crate::anim::ease;
use crate::geometry::Rect;
use crate::language::Say;
use crate::paint::{Canvas, Lettering, Place, Subject, TextSettings};
use arrayvec::ArrayVec;
use glam::Vec2;
use search::Surroundings;
use seats::MOST_SEATS;

/// The least room that is left between two things as they are drawn, in layout units.
const HAIR: f32 = 1.5;
/// A claim that is squeezed to the first share of its size begins to fade, and by the second it has gone.
const FADES_AT: f32 = 0.75;
const GONE_AT: f32 = 0.45;

/// What a board has to work round.
pub struct Frame {
    pub safe: Rect,
    /// The part of the safe area that is on the field's side of every HUD.
    pub open: Rect,
    pub huds: ArrayVec<HudFrame, 2>,
    pub text_settings: TextSettings,
}

/// One player's HUD on screen: the box round all of it, and the parts that it lends.
pub struct HudFrame {
    pub whole: Rect,
    pub panel: Rect,
    pub gauges: Rect,
}

pub enum Pass<'a, 'c> {
    /// `loose` has the room that each loose animal needs, and `sights` what else should stay in sight.
    Seating { seats: &'a mut Seats, loose: &'a [Rect], sights: &'a [Rect] },
    /// `offer` is the part of the HUD that the app has taken for a button.
    Drawing { seats: &'a Seats, canvas: &'a mut Canvas<'c>, offer: Option<Rect> },
}

pub struct Board<'a, 'c> {
    pub moment: Moment,
    frame: Frame,
    pass: Pass<'a, 'c>,
    taken: ArrayVec<Rect, { MOST_SEATS + 2 }>,
}

impl<'a, 'c> Board<'a, 'c> {
    pub fn new(moment: Moment, frame: Frame, pass: Pass<'a, 'c>) -> Self {
        Self { moment, taken: frame.huds.iter().map(|hud| hud.whole).collect(), frame, pass }
    }

    pub fn text_settings(&self) -> TextSettings {
        self.frame.text_settings
    }

    /// Returns the box round a line of words that is written at the origin.
    pub fn measure(&self, words: impl Say, lettering: Lettering) -> Rect {
        lettering.measure(self.frame.text_settings).bounds(words)
    }

    /// Returns whether a claim was posted at the last seating.
    pub fn knows(&self, key: Key) -> bool {
        match &self.pass {
            Pass::Seating { seats, .. } => seats.has(key),
            Pass::Drawing { seats, .. } => seats.has(key),
        }
    }

    /// Posts a claim, and returns its box on screen if it has one.
    /// `draw` draws it in its own units, and is told where on screen its middle is.
    pub fn post(&mut self, claim: Claim, draw: impl FnOnce(&mut Canvas<'c>, Vec2)) -> Option<Rect> {
        self.post_either(claim, None, draw)
    }

    /// Posts a banner that has a card to show if the field is too full for it.
    pub fn post_with_card(
        &mut self,
        claim: Claim,
        card: Card<'_>,
        draw: impl FnOnce(&mut Canvas<'c>, Vec2),
    ) -> Option<Rect> {
        self.post_either(claim, Some(card), draw)
    }

    fn post_either(
        &mut self,
        claim: Claim,
        card: Option<Card<'_>>,
        draw: impl FnOnce(&mut Canvas<'c>, Vec2),
    ) -> Option<Rect> {
        let (now, facing) = (self.moment.now, self.moment.view.facing(claim.side));
        let turned = |size: Vec2| Vec2::from_angle(facing).rotate(size).abs();
        let size = turned(claim.bounds.size()).max(Vec2::ONE);
        let room = if claim.manner == Manner::Clear { self.frame.safe } else { self.frame.open };
        let (rect, taken) = match &mut self.pass {
            Pass::Seating { seats, loose, sights } => {
                let hud = &self.frame.huds[claim.side];
                let panel = card.map(|card| match card.loan {
                    Loan::Panel => hud.panel,
                    Loan::Gauges => hud.gauges,
                });
                seats.seat(
                    &claim,
                    size,
                    Surroundings { room, taken: &self.taken, loose, sights, seated: &[] },
                    panel,
                    now,
                )?
            }
            Pass::Drawing { seats, canvas, offer } => {
                let (berth, presence) = seats.pose(claim.key, now);
                // With reduced motion, what changes its seat fades where it would have shrunk.
                let (grown, opacity) = if self.moment.is_calm { (1.0, presence) } else { (presence, 1.0) };
                let (name, swell) = (claim.key.0, claim.swell * grown);
                let spot = match (berth, card) {
                    (Berth::At(spot), _) => claim.on_screen(spot, size, room),
                    (Berth::Panel(panel), Some(card)) if offer.is_none_or(|offer| !offer.overlaps(panel)) => {
                        // The sun beside it throbs, and on a small screen an animal's ears may reach it.
                        let neighbours = canvas.drawn(Subject::Hud).chain(canvas.drawn(Subject::LooseAnimal));
                        let neighbours = neighbours.map(|other| other.grown(HAIR));
                        let fit = search::fit(panel.centre(), panel.size(), neighbours).min(1.0);
                        let place = Place::at(panel.centre()).turned(facing).stretched(fit, fit.min(swell));
                        let opacity = opacity * ease::through(fit, GONE_AT, FADES_AT - GONE_AT);
                        canvas.entered(claim.subject, "card", |canvas| {
                            canvas.within(place, |canvas| {
                                canvas.faded(opacity, |canvas| card.draw(canvas, turned(panel.size()) - 2.0));
                            });
                        });
                        return None;
                    }
                    _ => return None,
                };
                let animals = (claim.manner == Manner::Clear).then(|| canvas.drawn(Subject::LooseAnimal));
                let others =
                    self.taken.iter().copied().chain(canvas.drawn(Subject::Hud)).chain(animals.into_iter().flatten());
                let fit = search::fit(spot.at, size, others.map(|other| other.grown(HAIR)));
                let opacity = opacity * ease::through(fit / spot.scale, GONE_AT, FADES_AT - GONE_AT);
                let scale = fit.min(spot.scale * swell);
                if opacity <= 0.0 || scale <= 0.0 {
                    return None;
                }
                canvas.entered(claim.subject, name, |canvas| {
                    canvas.within(Place::at(spot.at).turned(facing).scaled(scale), |canvas| {
                        canvas.within(Place::at(-claim.bounds.centre()), |canvas| {
                            canvas.faded(opacity, |canvas| draw(canvas, spot.at));
                        });
                    });
                });
                // A thing that shakes may reach past its bounds.
                let reached = canvas.drawn(claim.subject).last().filter(|drawn| drawn.contains(spot.at));
                let taken = reached.into_iter().fold(Rect::around(spot.at, size * scale), Rect::joined);
                (Rect::around(spot.at, size * spot.scale), taken)
            }
        };
        // There is a place in the list for every seat.
        self.taken.push(taken);
        Some(rect)
    }
}
