//! What an actor feels for a moment, and the signs over it of that and of whose it is.

use super::Actor;
use super::dress::FAMILIES;
use crate::anim::ease;
use crate::content::SCARVES;
use crate::lasso::{Mark, Status};
use crate::paint::{Art, Canvas, Place, colour};
use crate::screens::field::Moment;
use glam::{Vec2, vec2};

/// An animal is startled by a fingertip within this distance of its edge, in field units.
const STARTLES: f32 = 55.0;
const HOP_SECONDS: f32 = 0.45;
/// The distance between the hearts that lead from a lonely animal to its family, in points on a phone.
const TRAIL_PITCH: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Calm,
    Startled,
    /// It spoiled a loop, and is pleased about it.
    Taunting,
    /// It has hopped out of a loop, or got away with something, and finds that funny.
    Tickled,
    /// It has seen a knot to charge at.
    Alert,
    /// It was ringed without the other of its family, who has this id.
    Pining(u32),
    /// It is that other.
    Missed,
}

impl Mood {
    fn seconds(self) -> f32 {
        match self {
            Self::Calm | Self::Startled => 0.6,
            Self::Tickled | Self::Alert => 1.0,
            Self::Taunting => 1.3,
            Self::Pining(_) | Self::Missed => 4.0 * HOP_SECONDS,
        }
    }
}

impl Actor {
    pub fn feel(&mut self, mood: Mood, now: f32) {
        (self.mood, self.mood_began, self.mood_ends) = (mood, now, now + mood.seconds());
    }

    pub(super) fn change_mood(&mut self, to_finger: Option<Vec2>, now: f32) {
        let is_brushed = to_finger.is_some_and(|apart| apart.length() < self.animal.radius() + STARTLES);
        let is_scared =
            (is_brushed && self.part.treat.is_none()) || matches!(self.animal.status, Status::Scattering(_));
        match self.mood {
            Mood::Calm if is_scared => self.feel(Mood::Startled, now),
            Mood::Startled if is_scared => self.mood_ends = self.mood_ends.max(now + 0.2),
            _ if now >= self.mood_ends => self.mood = Mood::Calm,
            _ => {}
        }
    }

    /// Returns the id of the animal that it is pointing out, until it is roped.
    pub fn pines_for(&self) -> Option<u32> {
        if let (Mood::Pining(other), true) = (self.mood, self.animal.is_loose()) { Some(other) } else { None }
    }

    /// Returns how high its mood has it hop, in points on a phone.
    pub(super) fn hop_height(&self, now: f32) -> f32 {
        let age = (now - self.mood_began) / HOP_SECONDS;
        match self.mood {
            _ if self.animal.knot.is_some() => 0.0,
            Mood::Tickled => 34.0 * ease::hump(age) + 9.0 * ease::hump((age - 1.0) * 2.0),
            Mood::Alert => 12.0 * ease::hump(age * 1.6),
            Mood::Pining(_) | Mood::Missed => 10.0 * ease::hump(age.fract()),
            Mood::Calm | Mood::Startled | Mood::Taunting => 0.0,
        }
    }

    /// Returns the size of its mood's sign, which pops up, or with reduced motion only grows, and shrinks at the end.
    pub(super) fn mood_size(&self, Moment { now, is_calm, .. }: Moment) -> f32 {
        ease::appear(now - self.mood_began, is_calm).min((self.mood_ends - now).max(0.0) / 0.1)
    }

    pub fn draw_feelings(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        let (view, shown) = (moment.view, self.mood_size(moment));
        let above = |rise: f32| {
            let head = self.on_head(self.puppet.rig().marks.crown, moment);
            view.field.nearest(head - Vec2::Y * rise * view.size())
        };
        match self.mood {
            Mood::Tickled if !self.animal.is_boss() => {
                let drift = if moment.is_calm { 0.5 } else { moment.now - self.mood_began };
                for side in [-1.0, 1.0] {
                    let at = above(22.0 + 14.0 * drift) + Vec2::X * side * (15.0 + 10.0 * drift) * view.size();
                    canvas.sprite(Art::Giggle, Place::at(at).scaled(view.size() * shown).turned(0.3 * side));
                }
            }
            Mood::Alert => canvas.sprite(Art::Alert, Place::at(above(46.0)).scaled(1.15 * view.size() * shown)),
            _ => {}
        }
        if let Mark::Scarf(scarf) = self.animal.mark {
            let swell = if matches!(self.mood, Mood::Pining(_) | Mood::Missed) { 0.6 * shown } else { 0.0 };
            canvas.sprite(FAMILIES[scarf % SCARVES].1, self.over_back(0.85 + swell, moment));
        }
    }

    /// Returns where its family's badge floats at this size. It lands and leaves with it, and keeps off its face.
    fn over_back(&self, size: f32, moment: Moment) -> Place {
        let (view, (ground, height, grown)) = (moment.view, self.flight(moment));
        let size = size * view.size().max(0.9);
        // As the animal turns, the badge goes over its head.
        let rise = self.puppet.rig().marks.middle + ease::lerp(130.0, 60.0, self.facing.turned().abs());
        let reach = vec2(50.0 * self.facing.turned(), rise) * self.scale() * view.scale
            + vec2(self.facing.turned(), 1.0) * 8.0 * size;
        Place::at(ground - Vec2::Y * height - reach * grown).scaled(size * grown)
    }

    /// Draws hearts that run from a lonely animal to the `other` of its family, and a ring round that one.
    pub fn draw_trail(&self, canvas: &mut Canvas<'_>, other: &Self, moment: Moment) {
        let Moment { view, now, ahead, is_calm, .. } = moment;
        let (from, to, age) = (self.centre(view, ahead), other.centre(view, ahead), now - self.mood_began);
        let (shown, ring) = (self.mood_size(moment).min(1.0), (other.animal.radius() + 45.0) * view.scale);
        canvas.faded(shown, |canvas| {
            canvas.disc(to, ring, colour::WHITE.faded(0.55));
            canvas.ring(to, ring, 4.0 * view.size(), colour::hex(0xF4587C));
        });
        let hearts = (from.distance(to) / (TRAIL_PITCH * view.size())).ceil();
        for share in (1..hearts as usize).map(|heart| heart as f32 / hearts) {
            let beat = if is_calm { 0.0 } else { ease::hump(((age * 1.6 - share).rem_euclid(1.0)) * 3.0) };
            let grown = if is_calm { shown } else { shown * ease::out((age * 3.0 - share) * 4.0) };
            canvas.sprite(Art::Heart, Place::at(from.lerp(to, share)).scaled(view.size() * grown * (1.0 + 0.5 * beat)));
        }
    }
}
