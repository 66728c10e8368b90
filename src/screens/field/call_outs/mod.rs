//! Ribbons that cheer the best moments of a day. They are banners, and so never hide a loose animal.

mod clover;
mod ribbon;

use super::Moment;
use super::board::{Berth, Board, Card, Claim, Key, Loan, Seats};
use super::breath::BREATH_SECONDS;
use crate::anim::ease;
use crate::content::{MAX_SPECIES, RegularId};
use crate::language::{Msg, Phrase};
use crate::lasso::Tier;
use crate::paint::{Art, Canvas, Colour, colour};
use arrayvec::ArrayVec;
use clover::Clover;
use glam::Vec2;
use ribbon::Ribbon;

const LEAVING_SECONDS: f32 = 0.18;
const ROSE: Colour = colour::hex(0xF4587C);

#[derive(Clone, Copy)]
pub enum CallOut {
    GreatHaul,
    GrandHaul(Clover),
    GoldenHour,
    Regular(RegularId),
    /// A step toward a star, or some other good news.
    News(Msg),
}

impl CallOut {
    /// Returns the call-out that a haul has earned, if it has earned one. `heads` counts each species in it.
    pub fn of_haul(tier: Tier, heads: &[u32; MAX_SPECIES]) -> Option<Self> {
        match tier {
            Tier::Small | Tier::Good => None,
            Tier::Great => Some(Self::GreatHaul),
            Tier::Grand => Some(Self::GrandHaul(Clover::of(heads))),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::GreatHaul => "great haul",
            Self::GrandHaul(_) => "grand haul",
            Self::GoldenHour => "golden hour",
            Self::Regular(_) => "regular",
            Self::News(_) => "news",
        }
    }

    /// Returns the seconds until it appears, and the seconds for which it then shows.
    fn timing(self) -> (f32, f32) {
        match self {
            Self::GreatHaul => (0.1, 1.3),
            Self::GrandHaul(_) => (BREATH_SECONDS, 2.0),
            Self::GoldenHour => (0.0, 1.9),
            Self::Regular(_) => (0.25, 2.4),
            Self::News(_) => (0.0, 1.4),
        }
    }

    fn ribbon(self) -> Ribbon {
        let (words, size, tint, emblem) = match self {
            Self::GreatHaul => (Msg::FieldGreatHaul.into(), 25.0, colour::COMBO, Some(Art::FeatHaul)),
            Self::GrandHaul(_) => (Msg::FieldGrandHaul.into(), 34.0, colour::COMBO, None),
            Self::GoldenHour => (Msg::FieldGoldenHour.into(), 25.0, colour::hex(0xF7A531), Some(Art::Sun)),
            Self::Regular(regular) => {
                (Phrase::field_regular_home(regular.caption().name), 22.0, ROSE, Some(Art::HeartFull))
            }
            Self::News(words) => (words.into(), 22.0, colour::TEAL, Some(Art::Star)),
        };
        Ribbon { words, size, tint, emblem }
    }
}

/// Where a call-out would like to be.
#[derive(Clone, Copy)]
pub enum Wish {
    /// Above a point of the field, and above any points that pop up there.
    Above(Vec2),
    /// In the middle, this share of the way down the field as it lies on screen.
    Down(f32),
}

struct Called {
    call_out: CallOut,
    key: Key,
    wish: Wish,
    /// The player whom it faces.
    side: usize,
    appears: f32,
}

impl Called {
    /// Returns the seconds since it appeared and until it has gone, while it shows.
    fn life(&self, now: f32) -> Option<(f32, f32)> {
        let age = now - self.appears;
        Some((age, self.call_out.timing().1 - age)).filter(|&(age, left)| age >= 0.0 && left > 0.0)
    }
}

#[derive(Default)]
pub struct CallOuts {
    called: ArrayVec<Called, 12>,
    count: u32,
}

impl CallOuts {
    /// Adds a call-out. One that comes when there are already too many to read is left out.
    pub fn add(&mut self, call_out: CallOut, wish: Wish, side: usize, now: f32) {
        self.count = self.count.wrapping_add(1);
        let (key, appears) = ((call_out.name(), self.count), now + call_out.timing().0);
        // A grand haul has the first choice of seat.
        let rank = if matches!(call_out, CallOut::GrandHaul(_)) { 0 } else { self.called.len() };
        let _ = self.called.try_insert(rank, Called { call_out, key, wish, side, appears });
    }

    pub fn step(&mut self, now: f32) {
        self.called.retain(|called| now < called.appears + called.call_out.timing().1);
    }

    pub fn clear(&mut self) {
        self.called.clear();
    }

    /// Draws the light that a grand haul's call-out throws on the ground, where it hides no animal.
    pub fn draw_under(&self, canvas: &mut Canvas<'_>, seats: &Seats, moment: Moment) {
        for called in self.called.iter().filter(|called| matches!(called.call_out, CallOut::GrandHaul(_))) {
            if let (Some((age, left)), (Berth::At(spot), presence)) =
                (called.life(moment.now), seats.pose(called.key, moment.now))
            {
                let strength = presence * ease::through(age.min(left), 0.0, 0.3);
                canvas.faded(strength, |canvas| clover::draw_rays(canvas, spot.at, age, moment));
            }
        }
    }

    pub fn post(&self, board: &mut Board<'_, '_>) {
        let Moment { view, now, is_calm, .. } = board.moment;
        for called in &self.called {
            let Some((age, left)) = called.life(now) else { continue };
            let (ribbon, staying) = (called.call_out.ribbon(), ease::out(left / LEAVING_SECONDS));
            let clover = if let CallOut::GrandHaul(clover) = called.call_out { Some(clover) } else { None };
            let band = ribbon.band(board);
            let bounds = clover.iter().fold(ribbon.bounds(band), |bounds, _| bounds.joined(Clover::BOUNDS));
            let least = if clover.is_some() { 0.56 } else { 0.75 };
            let (swell, opacity) = if is_calm {
                (1.0, ease::through(age, 0.0, 0.2).min(staying))
            } else {
                (ease::pop(age / 0.28).min(1.2) * staying, 1.0)
            };
            let wish = match called.wish {
                Wish::Above(at) => view.above(view.to_screen(at), 56.0 * view.size() + 76.0, called.side),
                Wish::Down(down) => view.field.at(0.5, down),
            };
            let claim = Claim::banner(called.key, wish, bounds, least).facing(called.side);
            // With reduced motion, it is drawn as it stands once all its parts have come to rest.
            let time = (!is_calm).then_some(age);
            let card = Card { loan: Loan::Gauges, words: &ribbon.words, more: None };
            board.post_with_card(claim.swollen(swell), card, |canvas, _| {
                canvas.faded(opacity, |canvas| {
                    clover.into_iter().for_each(|clover| clover.draw(canvas, time));
                    ribbon.draw(canvas, band, time);
                });
            });
        }
    }
}
