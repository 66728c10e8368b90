//! A bubble over an animal that the player has never met, which tells its rule in signs.

use super::Moment;
use super::view::View;
use crate::anim::ease;
use crate::campaign;
use crate::content::{Sign, SpeciesId};
use crate::geometry::Rect;
use crate::lasso::{Animal, Round};
use crate::paint::{Art, Canvas, Place, colour};
use crate::screens::UpdateContext;
use crate::ui::plate;
use glam::{Vec2, vec2};

const SECONDS: f32 = 4.5;
/// A bubble that goes sooner than this, because its animals were caught, comes again with the next of their kind.
const SEEN_SECONDS: f32 = 1.5;
const SIGN_PITCH: f32 = 38.0;

/// The species that is being introduced, the animal that its bubble began over, and when that was.
#[derive(Default)]
pub struct Intros {
    species: Option<SpeciesId>,
    animal: u32,
    since: f32,
}

/// Returns the animals that a bubble may be over. A boss does not keep to the ways of his species.
fn speakers(round: &Round) -> impl Iterator<Item = &Animal> {
    round.pasture().animals.iter().filter(|animal| animal.is_loose() && !animal.is_boss())
}

impl Intros {
    /// No bubble shows while `must_wait`, so that none hides a ghost finger's move.
    pub fn step(&mut self, round: &Round, must_wait: bool, view: View, now: f32, cx: &mut UpdateContext<'_>) {
        let is_new = |species: SpeciesId| campaign::needs_introducing(cx.save(), round.rules(), species);
        match self.species {
            _ if must_wait => self.species = None,
            Some(_) if now > self.since + SECONDS || self.subject(round).is_none() => self.species = None,
            Some(species) if now >= self.since + SEEN_SECONDS && is_new(species) => {
                campaign::introduce(cx.change_save(), species);
            }
            // A bubble waits for the day's name to go. Over the highest animal, it hides the fewest others.
            None if now >= super::banner::OPENING_SECONDS => {
                let strangers = speakers(round).filter(|animal| is_new(animal.species));
                if let Some(animal) = strangers.min_by_key(|animal| view.to_screen(animal.at).y as i32) {
                    *self = Self { species: Some(animal.species), animal: animal.id, since: now };
                }
            }
            _ => {}
        }
    }

    pub fn is_showing(&self) -> bool {
        self.species.is_some()
    }

    fn subject<'a>(&self, round: &'a Round) -> Option<&'a Animal> {
        speakers(round).filter(|animal| Some(animal.species) == self.species).min_by_key(|it| it.id != self.animal)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, round: &Round, Moment { view, now, is_calm, .. }: Moment) {
        let (Some(animal), age) = (self.subject(round), now - self.since) else { return };
        let signs = &animal.species.get().signs;
        let grown =
            if is_calm { ease::out(age / 0.2) } else { ease::pop(age / 0.3) }.min((SECONDS - age).max(0.0) / 0.15);
        let size = vec2(signs.len() as f32 * SIGN_PITCH + 24.0, 56.0);
        let head = view.to_screen(animal.at) - Vec2::Y * (animal.radius() * view.scale + 18.0);
        let room = view.field.inset([size.y / 2.0, size.x / 2.0, 0.0, size.x / 2.0]);
        let middle = room.nearest(head - Vec2::Y * 40.0) - head;
        canvas.within(Place::at(head).scaled(grown), |canvas| {
            let foot = vec2(middle.x.clamp(-12.0, 12.0), middle.y + 20.0);
            canvas.polygon(&[foot - Vec2::X * 12.0, foot + Vec2::X * 12.0, Vec2::ZERO], colour::INK);
            let face = plate::PANEL.draw(canvas, Rect::around(middle, size));
            for (index, &sign) in signs.iter().enumerate() {
                // The signs swell in turn, so that they are read as a sentence.
                let beat = if is_calm { 0.0 } else { ease::hump((age % 1.5 - 0.3 * index as f32) / 0.35) };
                let across = (index as f32 - (signs.len() - 1) as f32 / 2.0) * SIGN_PITCH;
                let at = face.centre() + Vec2::X * across;
                draw_sign(canvas, sign, at, 1.0 + 0.15 * beat);
            }
        });
    }
}

fn draw_sign(canvas: &mut Canvas<'_>, sign: Sign, at: Vec2, scale: f32) {
    let place = Place::at(at).scaled(scale);
    match sign {
        Sign::LeadsTo => canvas.tinted(Art::IconPlay, place.scaled(0.55), colour::SOFT_INK),
        Sign::Heart => canvas.sprite(Art::Heart, place.scaled(1.7)),
        Sign::Glove => canvas.sprite(Art::Glove, Place::at(at + vec2(-4.0, -17.0)).scaled(0.5)),
        Sign::Lasso => canvas.sprite(Art::IconLasso, place),
        Sign::Treat => canvas.sprite(Art::Treat, place),
        Sign::Pause => canvas.sprite(Art::SignPause, place),
        Sign::File => canvas.sprite(Art::SignFile, place),
        Sign::Sleep => canvas.sprite(Art::SignSleep, place),
        Sign::Roar => canvas.sprite(Art::SignRoar, place),
        Sign::Scissors => canvas.sprite(Art::Scissors, place),
        Sign::Roll => canvas.sprite(Art::SignRoll, place),
    }
}
