//! The field: it hands fingers to a round, and turns what happens there into a show.

mod actor;
mod cast;
mod hint;
mod hud;
mod knots;
mod pops;
pub mod scenery;
pub mod slack;
mod story;
pub mod view;

use super::report::{AnimalReport, Report, RoundReport, rect_in_points};
use super::results::Results;
use super::{Action, Age, Button, Context, Go, Outing, Scene, Screen};
use crate::anim::ease;
use crate::content::{Filled, SpeciesId, content};
use crate::input::{Key, STEP_SECONDS, Touch};
use crate::lasso::{FIELD, Happening, Round};
use crate::paint::{Art, Canvas, Glide, Lettering, Place, colour};
use crate::save::{LevelRecord, RoundRecord};
use crate::ui::{Face, plate};
use cast::Cast;
use glam::Vec2;
use hud::Hud;
use knots::{Fate, Knots};
use pops::{Pop, Pops};
use scenery::Scenery;
use view::View;

/// The day's name shows for this long at its start.
const BANNER_SECONDS: f32 = 1.7;
/// From sundown to the results, in which the last haul flies home.
const DUSK_SECONDS: f32 = 1.6;

/// The instant that is being drawn.
#[derive(Clone, Copy)]
pub struct Moment {
    view: View,
    now: f32,
    /// Seconds since the last step.
    ahead: f32,
    is_calm: bool,
}

pub struct Field {
    round: Round,
    scenery: Scenery,
    cast: Cast,
    knots: Knots,
    pops: Pops,
    score: Glide,
    age: Age,
    /// When these last happened.
    touched: f32,
    knotted: f32,
    scored: f32,
    /// When the sun set, and the results that follow.
    dusk: Option<(f32, Results)>,
}

/// How much of the day has gone, from 0 to 1.
fn evening(round: &Round) -> f32 {
    round.seconds_left().zip(round.level.seconds).map_or(0.0, |(left, whole)| 1.0 - left / whole)
}

impl Field {
    pub fn new(round: Round, cx: &Context<'_>) -> Self {
        let mut field = Self {
            score: Glide::new(round.tally.score as f32, 0.35),
            scenery: Scenery::new(&round.level),
            round,
            cast: Cast::default(),
            knots: Knots::default(),
            pops: Pops::default(),
            age: Age::default(),
            touched: 0.0,
            knotted: -1.0,
            scored: -1.0,
            dusk: None,
        };
        field.cast.follow(&field.round);
        field.cast.sort(view(cx), 0.0);
        field
    }

    /// Stands an animal at a point of the screen, if this is the paddock.
    pub fn place(&mut self, species: SpeciesId, at: Vec2, cx: &Context<'_>) -> Result<(), &'static str> {
        const MOST_PLACED: usize = 1000;
        if self.round.level.id != content().paddock.id {
            return Err("animals can be placed only in the paddock");
        } else if self.round.pasture.animals.len() >= MOST_PLACED {
            return Err("the paddock holds at most 1000 animals");
        }
        self.round.pasture.add_animal(species, None, view(cx).to_field(at), 0);
        self.cast.follow(&self.round);
        self.cast.sort(view(cx), self.age.seconds());
        Ok(())
    }

    fn show_happenings(&mut self, cx: &mut Context<'_>) {
        let now = self.age.seconds();
        self.cast.follow(&self.round);
        while let Some(happening) = self.round.next_happening() {
            match happening {
                Happening::Knotted { knot, rope } => {
                    self.knots.add(rope, Fate::Tied(knot), now);

                    self.knotted = now;
                    cx.wishes.haptic_tick = true;
                }
                Happening::Sprang { rope } => {
                    self.knots.add(rope, Fate::Sprung, now);
                    self.pops.add(Pop::Words(&content().text.mixed), rope[0], now);
                }
                Happening::OddOneOut { animal } => self.cast.actor(animal).into_iter().for_each(|odd| odd.taunt(now)),
                Happening::Dropped { rope } => self.knots.add(rope, Fate::Dropped, now),
                Happening::Home { animal, knot } => self.cast.send_home(animal, knot, self.knots.release(knot, now)),
                Happening::Banked { points, multiplier, at } => {
                    self.pops.add(Pop::Haul { points, multiplier }, at, now);
                    cx.wishes.haptic_tick = true;
                    self.keep(cx);
                }
                Happening::Sundown => self.end_day(cx),
            }
        }
    }

    /// The result is saved at once: the dusk that follows is only a show.
    fn end_day(&mut self, cx: &mut Context<'_>) {
        let (level, tally) = (&self.round.level, self.round.tally);
        let best_before = cx.save().level(&level.id).map(|record| record.best);
        let save = cx.change_save();
        save.round = None;
        if content().day_index(&level.id).is_some() {
            save.absorb(&LevelRecord { level: level.id.clone(), stars: tally.stars(level), best: tally.score });
        }
        self.dusk = Some((self.age.seconds(), Results::new(story::of(&self.round, best_before))));
    }

    fn count_score(&mut self) {
        let (now, landed) = (self.age.seconds(), self.round.tally.score.saturating_sub(self.pops.in_flight()) as f32);
        let (before, quota) = (self.score.at(f32::MAX), self.round.level.quota as f32);
        if landed > before {
            self.score.send(landed, now);
            self.scored = now;
            if before < quota && landed >= quota {
                self.pops.add(Pop::Words(&content().text.quota_met), FIELD.centre(), now);
            }
        }
    }

    fn moment(&self, scene: &Scene<'_>) -> Moment {
        let view = View::of(scene.layout, scene.save.settings.left_handed);
        Moment { view, now: self.age.now(scene), ahead: scene.ahead, is_calm: scene.is_calm() }
    }

    fn draw_banner(&self, canvas: &mut Canvas<'_>, Moment { view, now, is_calm, .. }: Moment) {
        let grown = |age: f32| if is_calm { ease::out(age / 0.15) } else { ease::pop(age / 0.3) };
        if let Some((sundown, _)) = self.dusk {
            canvas.within(Place::at(view.field.centre()).scaled(grown(now - sundown)), |canvas| {
                canvas.write(&content().text.sundown, Vec2::ZERO, Lettering::heading(52.0).fitted(view.field.width()));
            });
        }
        let age = self.round.clock as f32 * STEP_SECONDS;
        if age < BANNER_SECONDS && self.round.level.seconds.is_some() {
            let size = grown(age).min((BANNER_SECONDS - age) / 0.15);
            canvas.within(Place::at(view.field.at(0.5, 0.0) + Vec2::Y * 52.0).scaled(size), |canvas| {
                if let Some(day) = content().day_index(&self.round.level.id) {
                    canvas.write(Filled(&content().text.day, day + 1), Vec2::ZERO, Lettering::heading(46.0));
                }
                plate::tag(canvas, &self.round.level.name, Vec2::Y * 46.0, 260.0, colour::INK);
            });
        }
    }
}

fn view(cx: &Context<'_>) -> View {
    View::of(cx.layout, cx.save().settings.left_handed)
}

impl Screen for Field {
    fn name(&self) -> &'static str {
        "field"
    }

    fn step(&mut self, cx: &mut Context<'_>) {
        self.age.step();
        let now = self.age.seconds();
        self.round.step();
        self.show_happenings(cx);
        self.cast.step(&self.round, view(cx), now);
        self.scenery.step(&self.round);
        self.cast.introduce(cx);
        self.knots.step(now);
        self.pops.step(now);
        self.count_score();
        if !self.round.ropes().is_empty() {
            self.touched = now;
        }
        if let Some((_, results)) = self.dusk.take_if(|(sundown, _)| now >= *sundown + DUSK_SECONDS) {
            cx.go(Go::Show(Box::new(results)));
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context<'_>) {
        self.touched = self.age.seconds();
        self.round.touch(touch.finger, touch.phase, view(cx).to_field(touch.at));
        self.show_happenings(cx);
    }

    /// The one button here has its own key.
    fn key(&mut self, key: Key, _: &mut Context<'_>) -> bool {
        !matches!(key, Key::Back | Key::Escape)
    }

    fn back(&mut self, cx: &mut Context<'_>) {
        self.interrupt(cx);
    }

    fn interrupt(&mut self, cx: &mut Context<'_>) {
        if !self.round.is_over() {
            cx.go(Go::Pause);
        }
    }

    fn keep(&mut self, cx: &mut Context<'_>) {
        if !self.round.is_over() {
            let save = cx.change_save();
            (save.round, save.table) = (Some(RoundRecord::of(&self.round)), None);
        }
    }

    fn outing(&self) -> Option<Outing> {
        Some(Outing::Field(self.round.level.clone()))
    }

    fn is_settling(&self) -> bool {
        self.round.is_over()
    }

    fn buttons(&self, scene: &Scene<'_>, buttons: &mut Vec<Button>) {
        let rect = Hud::of(self.moment(scene).view, scene.save.settings.left_handed).pause;
        if !self.round.is_over() {
            buttons.push(Button::new(Action::Pause, &content().text.pause, rect, Face::Icon(Art::IconPause)));
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>) {
        let moment = self.moment(scene);
        let hud = Hud::of(moment.view, scene.save.settings.left_handed);
        self.draw_paused(canvas, scene);
        let throb = if moment.is_calm { 0.0 } else { ease::hump((moment.now - self.scored) / 0.25) };
        hud.draw(canvas, &self.round, self.score.at(moment.now), throb);
        if let Some(day) = scene.save.next_day().filter(|&day| content().days[day].id == self.round.level.id) {
            hint::draw(canvas, &self.round, moment.now - self.touched, day == 0, moment);
        }
        slack::draw_ropes(canvas, &self.round, moment);
        self.knots.draw_over(canvas, &self.cast, moment);
        slack::draw_dials(canvas, &self.round, self.knotted, moment);
        self.pops.draw(canvas, hud.star(), moment);
        self.draw_banner(canvas, moment);
    }

    fn draw_paused(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>) {
        let moment = self.moment(scene);
        self.scenery.draw_under(canvas, scene.layout.screen, evening(&self.round), moment);
        self.knots.draw_under(canvas, &self.cast, moment);
        self.cast.draw(canvas, moment);
        self.scenery.draw_over(canvas, scene.layout.screen, evening(&self.round), moment);
    }

    fn report(&self, scene: &Scene<'_>, report: &mut Report) {
        let (view, zoom) = (self.moment(scene).view, scene.layout.zoom);
        let animals =
            self.round.pasture.animals.iter().filter(|animal| animal.landing == 0).map(|animal| AnimalReport {
                species: &animal.species.get().name,
                at: view.to_screen(animal.at) * zoom,
                held: animal.knot.is_some(),
            });
        report.round = Some(RoundReport {
            field: rect_in_points(view.field, zoom),
            score: self.round.tally.score,
            caught: self.round.tally.caught,
            seconds_left: self.round.seconds_left(),
            rope_left: self.round.rope_left(),
            animals: animals.collect(),
        });
    }
}
