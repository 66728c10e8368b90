//! Shows what the rules of a pen say: the animals, the food, the toy and all that flies from them.

use super::actor::Actor;
use super::habitat::Habitat;
use super::play::{Deed, PenEvent, Piece, Playpen, Resident, ToyKind};
use super::playthings::{self, Thread};
use super::quirk::{Quirk, Source};
use super::sparks::{Flight, Shower, Sparks};
use crate::anim::ease;
use crate::content::SpeciesId;
use crate::geometry::Rect;
use crate::input::STEP_SECONDS;
use crate::paint::{Art, Canvas, Lettering, colour};
use crate::screens::DrawContext;
use glam::{Vec2, vec2};

/// The size of a regular's token, in the art's units.
const TOKEN: f32 = 46.0;
/// How long a regular's name shows once it is poked.
const NAME_SECONDS: f32 = 1.8;

pub struct Stage {
    pub actors: Vec<Actor>,
    habitat: &'static Habitat,
    sparks: Sparks,
    thread: Thread,
    /// Everything on the floor, from back to front, with its depth.
    order: Vec<(f32, Piece)>,
    /// The regular who was last poked, and when.
    named: Option<(usize, f32)>,
    /// How many hearts there have been.
    hearts: u32,
    is_calm: bool,
}

impl Stage {
    pub fn new(species: SpeciesId, pen: &Playpen, is_calm: bool) -> Self {
        let mut stage = Self {
            actors: pen.residents.iter().zip(1..).map(|(resident, seed)| Actor::new(species, resident, seed)).collect(),
            habitat: Habitat::of(species),
            sparks: Sparks::default(),
            thread: Thread::default(),
            order: Vec::with_capacity(pen.residents.len() + pen.foods.capacity() + 1),
            named: None,
            hearts: 0,
            is_calm,
        };
        stage.arrange(pen);
        stage
    }

    /// Forgets whatever was tied to a place in the last shape of screen.
    pub fn rehouse(&mut self) {
        self.sparks.clear();
        self.thread = Thread::default();
    }

    pub fn step(&mut self, pen: &Playpen, now: f32) {
        for (actor, resident) in self.actors.iter_mut().zip(&pen.residents) {
            actor.step(resident, pen, self.habitat.hurry, self.is_calm);
        }
        pen.toy.iter().filter(|toy| toy.kind == ToyKind::Yarn).for_each(|toy| self.thread.step(toy));
        // On each beat of a dance, one of the dancers gives off a note.
        if let Some(beats) = pen.dance.filter(|beats| beats.fract() < STEP_SECONDS / pen.beat_seconds) {
            let index = beats as usize % pen.residents.len();
            let note = Shower::of(Art::Note, 40.0, 1, Flight::Rise)
                .tinted(colour::FESTIVE[beats as usize % colour::FESTIVE.len()]);
            self.shower(
                token_of(&pen.residents[index], 1, Flight::Rise).unwrap_or(note),
                Source::Crown,
                index,
                pen,
                now,
            );
        }
    }

    /// Sorts what is on the floor. Whatever is held is in front, and a rider is in front of its toy.
    pub fn arrange(&mut self, pen: &Playpen) {
        use super::play::Footing::{Held, Toy};
        const IN_FRONT: f32 = 1e5;
        let toy = pen.toy.as_ref().map(|toy| toy.body.at.y);
        let depth = |resident: &Resident| match resident.footing {
            Held => resident.body.at.y + IN_FRONT,
            Toy => toy.unwrap_or_default() + 1.0,
            _ => resident.body.at.y,
        };
        self.order.clear();
        self.order.extend(pen.residents.iter().enumerate().map(|(index, it)| (depth(it), Piece::Resident(index))));
        self.order.extend(pen.foods.iter().enumerate().map(|(index, food)| {
            (food.body.at.y + if food.holder.is_some() { 2.0 * IN_FRONT } else { 20.0 }, Piece::Food(index))
        }));
        self.order.extend(toy.map(|depth| (depth, Piece::Toy)));
        self.order.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    }

    pub fn show(&mut self, event: PenEvent, pen: &Playpen, now: f32) {
        let sparkles = |count| Shower::of(Art::Sparkle, 26.0, count, Flight::Burst).tinted(colour::PAPER);
        let (shower, at) = match event {
            PenEvent::Resident(index, deed) => return self.show_deed(deed, index, pen, now),
            PenEvent::GroundTouched(at) if at.y < pen.room.floor.min.y - 40.0 => {
                (Shower::of(Art::Star, 38.0, 1, Flight::Rise), at)
            }
            PenEvent::GroundTouched(at) => {
                (Shower::of(self.habitat.sprout.0, 52.0, 1, Flight::Sprout).tinted(self.habitat.sprout.1), at)
            }
            PenEvent::FoodLanded(at) | PenEvent::FoodCleared(at) => (dust(20.0, 2), at),
            PenEvent::ToyPlayed(at) if pen.toy.as_ref().is_some_and(|toy| toy.kind == ToyKind::Drum) => {
                (Shower::of(Art::Note, 40.0, 1, Flight::Rise).tinted(colour::GOLD), at - Vec2::Y * 30.0)
            }
            PenEvent::ToyPlayed(at) | PenEvent::BubblePopped(at) => (sparkles(3), at),
            PenEvent::BalloonBurst(at) => (Shower::of(Art::Star, 30.0, 9, Flight::Burst), at),
            PenEvent::FoodPicked | PenEvent::ToyBounced => return,
        };
        self.sparks.add(shower, at, 1.0, now);
    }

    fn show_deed(&mut self, deed: Deed, index: usize, pen: &Playpen, now: f32) {
        let (resident, actor) = (&pen.residents[index], &mut self.actors[index]);
        let hearts = |count| Shower::of(Art::Heart, 40.0, count, Flight::Rise);
        let crumbs = Shower::of(Art::Dot, 11.0, 4, Flight::Burst).tinted(self.habitat.crumbs);
        let (shower, from) = match deed {
            Deed::Touched | Deed::Lifted => return actor.since_touch = 0.0,
            Deed::Poked => {
                self.named = resident.regular.map(|_| (index, now)).or(self.named);
                (Shower::of(Art::Sparkle, 26.0, 3, Flight::Burst).tinted(colour::GOLD), Source::Crown)
            }
            Deed::Quirk => {
                let Some(quirk) = resident.regular.map(|(regular, _)| Quirk::of(regular)) else { return };
                (Shower::of(quirk.token, TOKEN, quirk.count, quirk.flight).tinted(quirk.tint), quirk.from)
            }
            Deed::Stroked(at) => {
                self.hearts = self.hearts.wrapping_add(1);
                let token = token_of(resident, 1, Flight::Rise).filter(|_| self.hearts.is_multiple_of(3));
                return self.sparks.add(token.unwrap_or(hearts(1)), at - Vec2::Y * 30.0, resident.way, now);
            }
            Deed::Tossed => (Shower::of(Art::Sparkle, 26.0, 4, Flight::Puff).tinted(colour::PAPER), Source::Feet),
            Deed::Landed => {
                self.sparks.add(dust(34.0, 4), resident.body.at, resident.way, now);
                let Some(tokens) = token_of(resident, 3, Flight::Burst) else { return };
                (tokens, Source::Crown)
            }
            Deed::Begged => (hearts(1), Source::Crown),
            Deed::Bit(at) => {
                actor.bit_at = at;
                (crumbs, Source::Mouth)
            }
            Deed::Munched => (crumbs, Source::Mouth),
            Deed::Savoured => (token_of(resident, 3, Flight::Rise).unwrap_or(hearts(3)), Source::Crown),
        };
        self.shower(shower, from, index, pen, now);
    }

    fn shower(&mut self, shower: Shower, from: Source, index: usize, pen: &Playpen, now: f32) {
        let (resident, actor) = (&pen.residents[index], &self.actors[index]);
        let marks = actor.puppet.rig().marks;
        let at = match from {
            Source::Mouth => actor.on_head(marks.mouth, resident, 0.0, self.is_calm),
            Source::Crown => actor.on_head(marks.crown, resident, 0.0, self.is_calm) - Vec2::Y * 30.0,
            Source::Feet => resident.body.seen(),
        };
        self.sparks.add(shower, at, resident.way, now);
    }

    /// Draws it all, in the pen's units.
    pub fn draw(&self, canvas: &mut Canvas<'_>, pen: &Playpen, now: f32, cx: &DrawContext<'_>) {
        let (ahead, is_calm) = (cx.ahead, self.is_calm);
        self.sparks.draw(canvas, true, now, is_calm);
        for ((index, actor), resident) in self.actors.iter().enumerate().zip(&pen.residents) {
            if let Some(beats) = pen.dance {
                let (light, pulse) = (index + if is_calm { 0 } else { beats as usize / 2 }, 1.0 - beats.fract());
                let radii = vec2(104.0, 30.0) * if is_calm { 1.0 } else { 1.0 + 0.12 * pulse * pulse };
                canvas.ellipse(resident.body.at, radii, colour::FESTIVE[light % colour::FESTIVE.len()].faded(0.6));
            }
            actor.draw_shadow(canvas, resident);
        }
        pen.foods.iter().for_each(|food| playthings::draw_shadow(canvas, &food.body, 28.0));
        if let Some(toy) = &pen.toy {
            playthings::draw_shadow(canvas, &toy.body, toy.kind.footprint());
            self.thread.draw(canvas, toy);
        }
        for &(_, piece) in &self.order {
            match (piece, &pen.toy) {
                (Piece::Resident(index), _) => {
                    self.actors[index].draw(canvas, &pen.residents[index], self.habitat.food, cx)
                }
                (Piece::Food(index), _) => {
                    pen.foods
                        .get(index)
                        .into_iter()
                        .for_each(|food| playthings::draw_food(canvas, food, self.habitat.food, ahead, is_calm));
                }
                (Piece::Toy, Some(toy)) => {
                    playthings::draw_toy(canvas, toy, ahead, if is_calm { 0.0 } else { now }, is_calm)
                }
                (Piece::Toy, None) => {}
            }
        }
        pen.toy.iter().for_each(|toy| playthings::draw_bubbles(canvas, toy, ahead, is_calm));
        self.sparks.draw(canvas, false, now, is_calm);
    }

    /// Writes the name of the regular who was just poked under its feet. `room` is in layout units.
    pub fn draw_name(&self, canvas: &mut Canvas<'_>, pen: &Playpen, scale: f32, room: Rect, now: f32) {
        let Some((resident, since)) = self.named.map(|(index, when)| (&pen.residents[index], now - when)) else {
            return;
        };
        let Some(name) = resident.regular.map(|(regular, _)| regular.caption().name) else { return };
        let lettering = Lettering::heading(22.0);
        let margin = canvas.measure(lettering).width(name) / 2.0 + 6.0;
        let at = room.inset([16.0, margin, 16.0, margin]).nearest(resident.body.at * scale + Vec2::Y * 18.0);
        canvas.faded(ease::through(since, 0.0, 0.1) - ease::through(since, NAME_SECONDS, 0.3), |canvas| {
            canvas.write(name, at, lettering);
        });
    }

    /// Asks for the art that only a touch brings on.
    pub fn prefetch(&self, canvas: &Canvas<'_>, pen: &Playpen) {
        canvas.prefetch([Art::Note, Art::Dot, Art::Pennant]);
        canvas.prefetch(pen.toy.iter().filter_map(|toy| match toy.kind {
            ToyKind::Bubbles => Some(Art::SoapBubble),
            ToyKind::Drum => Some(Art::DrumBarrel),
            _ => None,
        }));
        let tokens = pen.residents.iter().filter_map(|resident| Some(Quirk::of(resident.regular?.0).token));
        canvas.prefetch(tokens.chain([self.habitat.sprout.0]));
    }
}

fn dust(size: f32, count: u8) -> Shower {
    Shower::of(Art::Dust, size, count, Flight::Puff).tinted(colour::PAPER)
}

/// Returns a shower of a resident's own token, if it is a regular.
fn token_of(resident: &Resident, count: u8, flight: Flight) -> Option<Shower> {
    let quirk = Quirk::of(resident.regular?.0);
    Some(Shower::of(quirk.token, TOKEN, count, flight).tinted(quirk.tint))
}
