//! A bubble beside an animal that the player has never met, which has its face and tells its rule in signs.

use super::board::{Berth, Board, Claim, Key, Seats};
use super::view::View;
use super::{Moment, marks};
use crate::anim::ease;
use crate::campaign;
use crate::content::{Sign, SpeciesId};
use crate::geometry::Rect;
use crate::input::STEP_SECONDS;
use crate::lasso::{Animal, Round};
use crate::paint::{Art, Canvas, Place, Subject, colour};
use crate::screens::{UpdateContext, portrait};
use crate::ui::plate;
use glam::{Vec2, Vec3, vec2};

const SECONDS: f32 = 4.5;
/// A bubble that goes sooner than this, because its animals were caught, comes again with the next of their kind.
const SEEN_SECONDS: f32 = 1.5;
const HEIGHT: f32 = 54.0;
/// The width that the animal's face takes, and how far the tail juts out.
const FACE_WIDTH: f32 = 54.0;
const TAIL: f32 = 15.0;

/// The species that is being introduced, and the animal that its bubble began beside.
#[derive(Default)]
pub struct Intros {
    species: Option<SpeciesId>,
    animal: u32,
    /// The seconds for which the bubble has been in sight. They stand still while it waits for room.
    shown: f32,
}

/// Returns those of the animals that a bubble may speak for. A boss does not keep to the ways of his species.
fn speakers(animals: &[Animal]) -> impl Iterator<Item = &Animal> {
    animals.iter().filter(|animal| animal.is_loose() && !animal.is_boss())
}

fn key(species: SpeciesId) -> Key {
    ("bubble", species.0 as u32)
}

impl Intros {
    /// No bubble shows while `must_wait`, so that none hides a ghost finger's move.
    pub fn step(
        &mut self,
        round: &Round,
        seats: &Seats,
        must_wait: bool,
        view: View,
        now: f32,
        cx: &mut UpdateContext<'_>,
    ) {
        let is_new = |species: SpeciesId| campaign::needs_introducing(cx.save(), round.rules(), species);
        match self.species {
            _ if must_wait => self.species = None,
            Some(_) if self.shown > SECONDS || self.subject(round).is_none() => self.species = None,
            Some(species) => {
                self.shown += if seats.pose(key(species), now).0 == Berth::Waiting { 0.0 } else { STEP_SECONDS };
                if self.shown >= SEEN_SECONDS && is_new(species) {
                    campaign::introduce(cx.change_save(), species);
                }
            }
            // A bubble waits for the day's name to go. The highest animal of a herd has free grass above it.
            None if now >= super::banner::OPENING_SECONDS => {
                // A herd's animals are listed together, so the save is asked once for each herd.
                let herds = round.pasture().animals.chunk_by(|a, b| a.species == b.species);
                let strangers = herds.filter(|herd| is_new(herd[0].species)).flat_map(speakers);
                if let Some(animal) = strangers.min_by_key(|animal| view.to_screen(animal.at).y as i32) {
                    *self = Self { species: Some(animal.species), animal: animal.id, shown: 0.0 };
                }
            }
            None => {}
        }
    }

    pub fn is_showing(&self) -> bool {
        self.species.is_some() && self.shown > 0.0
    }

    fn herd<'a>(&self, round: &'a Round) -> impl Iterator<Item = &'a Animal> {
        let of = |species| speakers(&round.pasture().animals).filter(move |animal| animal.species == species);
        self.species.into_iter().flat_map(of)
    }

    fn subject<'a>(&self, round: &'a Round) -> Option<&'a Animal> {
        self.herd(round).min_by_key(|animal| animal.id != self.animal)
    }

    /// Lights the ground under the animals that the bubble speaks of.
    pub fn draw_under(&self, canvas: &mut Canvas<'_>, round: &Round, Moment { view, .. }: Moment) {
        let strength = ease::through(self.shown.min(SECONDS - self.shown), 0.0, 0.25);
        for animal in self.herd(round) {
            marks::draw_spotlight(canvas, animal, 0.55 * strength, view);
        }
    }

    pub fn post(&self, board: &mut Board<'_, '_>, round: &Round) {
        let (Some(animal), Moment { view, ahead, is_calm, .. }) = (self.subject(round), board.moment) else { return };
        let (species, age) = (animal.species.get(), self.shown + ahead);
        let grown =
            if is_calm { ease::out(age / 0.2) } else { ease::pop(age / 0.3) }.min((SECONDS - age).max(0.0) / 0.15);
        let width = FACE_WIDTH + species.signs.iter().copied().map(width_of).sum::<f32>() + 8.0;
        let body = Rect::around(Vec2::ZERO, vec2(width, HEIGHT));
        let wish = view.to_screen(animal.at) - Vec2::Y * (animal.radius() * view.scale + 30.0);
        let claim = Claim::banner(key(animal.species), wish, body.grown(TAIL), 0.72).swollen(grown);
        board.post(Claim { subject: Subject::Bubble, ..claim }, |canvas, middle| {
            // The tail points among the herd, and mostly at whoever is nearest, so that it never jumps.
            let offsets = self.herd(round).map(|animal| view.to_screen(animal.at) - middle);
            let weighed: Vec3 = offsets.map(|it| it.extend(1.0) * (100.0 / it.length().max(1.0)).powi(8)).sum();
            let face = draw_body(canvas, body, weighed.truncate() / weighed.z);
            let badge = face.at(0.0, 0.5) + Vec2::X * (FACE_WIDTH / 2.0 - 1.0);
            canvas.disc(badge, 21.5, colour::hex(species.album_colour));
            portrait::draw(canvas, animal.species, badge, 36.0);
            let mut left = face.at(0.0, 0.5) + Vec2::X * FACE_WIDTH;
            for (index, &sign) in species.signs.iter().enumerate() {
                // The signs swell in turn, so that they are read as a sentence.
                let beat = if is_calm { 0.0 } else { ease::hump((age % 1.5 - 0.3 * index as f32) / 0.35) };
                draw_sign(canvas, sign, left + Vec2::X * width_of(sign) / 2.0, 1.0 + 0.15 * beat);
                left.x += width_of(sign);
            }
        });
    }
}

/// Draws the bubble's plate with a tail that points at `target`, and returns its face.
fn draw_body(canvas: &mut Canvas<'_>, body: Rect, target: Vec2) -> Rect {
    let radius = HEIGHT / 2.0;
    let root = Vec2::X * target.x.clamp(body.min.x + radius, body.max.x - radius);
    let way = (target - root).normalize_or(Vec2::Y);
    let (base, across) = (root + way * (radius - 5.0), way.perp());
    let tail = |length: f32, half: f32| [base + way * length, base + across * half, base - across * half];
    canvas.fill(tail(TAIL + 5.0, 12.5), colour::INK);
    let face = plate::Plate { depth: 2.5, ..plate::PAPER }.draw(canvas, body);
    canvas.fill(tail(TAIL + 0.2, 9.8), colour::PAPER);
    face
}

fn width_of(sign: Sign) -> f32 {
    match sign {
        Sign::LeadsTo => 20.0,
        Sign::File => 74.0,
        _ => 40.0,
    }
}

fn draw_sign(canvas: &mut Canvas<'_>, sign: Sign, at: Vec2, scale: f32) {
    let place = Place::at(at).scaled(scale);
    match sign {
        Sign::LeadsTo => canvas.tinted(Art::IconPlay, place.scaled(0.55), colour::SOFT_INK),
        Sign::Glove => canvas.sprite(Art::Glove, Place::at(at + vec2(-4.0, -17.0)).scaled(0.5)),
        Sign::Lasso => canvas.sprite(Art::IconLasso, place),
        Sign::Treat => canvas.sprite(Art::Treat, place),
        Sign::Pause => canvas.sprite(Art::SignPause, place),
        Sign::File => canvas.sprite(Art::SignFile, place),
        Sign::Sleep => canvas.sprite(Art::SignSleep, place),
        Sign::Roar => canvas.sprite(Art::SignRoar, place),
        Sign::Frayed => canvas.sprite(Art::SignFrayed, place),
        Sign::Roll => canvas.sprite(Art::SignRoll, place),
        Sign::Graze => canvas.sprite(Art::SignGraze, place),
        Sign::Bunch => canvas.sprite(Art::SignBunch, place),
        Sign::Stand => canvas.sprite(Art::SignStand, place),
        Sign::Stride => canvas.sprite(Art::SignStride, place),
    }
}
