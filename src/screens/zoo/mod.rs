//! A pen of the zoo, opened as a toy for any number of fingers. `play` has its rules, and the rest shows them.

mod actor;
mod faces;
mod glove;
mod habitat;
mod helpers;
mod layout;
mod play;
mod playthings;
mod quirk;
mod report;
mod scenery;
mod sparks;
mod stage;
mod voices;

use super::report::Report;
use super::{Age, Controls, Description, Destination, DrawContext, Go, Screen, UpdateContext, backdrop, tunes};
use crate::campaign::{self, MAX_RESIDENTS};
use crate::content::{GiftId, SpeciesId};
use crate::input::{FingerId, Key, Phase, STEP_SECONDS, Touch};
use crate::language::{Msg, Phrase};
use crate::paint::{Canvas, Lettering, Place, arc, colour};
use crate::sound::{Ambience, Cue, MAX_LAYERS};
use crate::ui::plate::{self, Plate};
use crate::ui::{Control, Face, Layout, Role};
use glam::Vec2;
use glove::Gesture;
use habitat::Habitat;
use helpers::Helpers;
use layout::PenLayout;
use play::{DANCE_BEATS, Deed, Household, PenEvent, Playpen};
use quirk::Quirk;
use stage::Stage;
use voices::Voices;

/// How long the bunting takes to come down.
const BUNTING_SECONDS: f32 = 0.5;

#[derive(Clone, Copy)]
pub enum Message {
    Do(Gesture),
    Poke,
    Toy,
}

pub struct Zoo {
    species: SpeciesId,
    toy: Option<GiftId>,
    /// The open pens before and after this one. With only one other, that is the later.
    neighbours: [Option<SpeciesId>; 2],
    pen: Playpen,
    stage: Stage,
    helpers: Helpers,
    voices: Voices,
    /// How far the bunting has been let down, from 0 to 1.
    bunting: f32,
    age: Age,
}

impl Zoo {
    /// Opens a species' pen. One that is still shut, which only a script can open, is shown full.
    pub fn new(species: SpeciesId, cx: &UpdateContext<'_>) -> Self {
        let (save, habitat) = (cx.save(), Habitat::of(species));
        let zoo = campaign::zoo(save);
        let place = zoo.iter().position(|enclosure| enclosure.species == species).unwrap_or_default();
        let regulars = campaign::regulars_home(save).filter(|regular| regular.get().species == species);
        let unnamed =
            std::iter::repeat_n(None, Some(zoo[place].residents).filter(|&it| it > 0).unwrap_or(MAX_RESIDENTS));
        let toy = campaign::toy_of(save, species);
        let household = Household {
            species,
            members: regulars.map(|regular| Some((regular, Quirk::of(regular).stunt))).chain(unnamed).collect(),
            toy: toy.and(habitat.toy),
            fastest_fall: habitat.fall,
            beat_seconds: tunes::of_season(species.get().pen.season).beat_seconds(),
        };
        let mut others =
            zoo[place + 1..].iter().chain(&zoo[..place]).filter(|it| it.residents > 0).map(|it| it.species);
        let (later, is_calm) = (others.next(), save.settings.reduced_motion);
        let pen = Playpen::new(&household, lay_out(cx.layout, household.members.len(), toy).room, is_calm);
        Self {
            species,
            toy,
            neighbours: [others.next_back(), later],
            stage: Stage::new(species, &pen, is_calm),
            pen,
            helpers: Helpers::default(),
            voices: Voices::default(),
            bunting: 0.0,
            age: Age::default(),
        }
    }

    fn layout(&self, layout: &Layout) -> PenLayout {
        lay_out(layout, self.pen.residents.len(), self.toy)
    }

    /// Returns the layout, once the pen has been moved into it.
    fn settle_in(&mut self, cx: &UpdateContext<'_>) -> PenLayout {
        let layout = self.layout(cx.layout);
        if layout.room != self.pen.room {
            self.helpers.dismiss(&mut self.pen);
            self.pen.rehouse(layout.room);
            self.stage.rehouse();
        }
        layout
    }

    /// Shows and sounds all that the rules have done.
    fn catch_up(&mut self, cx: &mut UpdateContext<'_>) {
        let now = self.age.seconds();
        for event in self.pen.take_events() {
            self.stage.show(event, &self.pen, now);
            self.voices.cue(event, &self.pen, self.species, now).into_iter().for_each(|cue| cx.play(cue));
            match event {
                PenEvent::FoodPicked => self.helpers.note(Gesture::Feed),
                PenEvent::Resident(_, Deed::Stroked(_)) => self.helpers.note(Gesture::Stroke),
                PenEvent::Resident(_, Deed::Lifted) => self.helpers.note(Gesture::Lift),
                _ => {}
            }
            let is_felt = matches!(event, PenEvent::Resident(_, Deed::Lifted | Deed::Stroked(_) | Deed::Poked));
            cx.requests.haptic_tick |= is_felt && self.helpers.ghost().is_none();
        }
        self.stage.arrange(&self.pen);
    }

    fn home(&self) -> Go {
        Go::To(Destination::MapAt(self.species.get().pen.season))
    }
}

fn lay_out(layout: &Layout, animals: usize, toy: Option<GiftId>) -> PenLayout {
    let toys = usize::from(toy.is_some());
    PenLayout::of(layout, animals + toys, Gesture::ALL.len() + toys)
}

impl Controls for Zoo {
    type Message = Message;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Message>) {
        let layout = self.layout(cx.layout);
        let face = |plate: Plate, number: usize, draw| Face::Numbered { plate, number, draw };
        out.show(Control::heading(layout.sign.centre(), layout.sign.width()), self.species.get().caption().name);
        for gesture in Gesture::ALL {
            let button = |face| Control::button(gesture.name(), layout.button(gesture as usize), face);
            let (control, label) = match gesture {
                Gesture::Feed => {
                    let basket = button(face(Plate { depth: 4.0, ..plate::GOLD }, self.species.0, faces::basket));
                    (Control { is_default: true, needs_steady_tap: true, ..basket }, Msg::PenFeed)
                }
                Gesture::Stroke => (button(face(plate::PAPER, 0, faces::brush)), Msg::PenStroke),
                Gesture::Lift => (button(face(plate::PAPER, 0, faces::lifted_paw)), Msg::PenLift),
                Gesture::Dance => {
                    let on = self.pen.dance.is_some();
                    let gramophone = button(face(if on { plate::TEAL } else { plate::PAPER }, 0, faces::gramophone));
                    (Control { role: Role::Switch { on }, ..gramophone }, Msg::PenDance)
                }
            };
            out.button(control, label, Message::Do(gesture));
        }
        if let Some(gift) = self.toy {
            let button =
                Control::button("toy", layout.button(Gesture::ALL.len()), face(plate::PAPER, gift.0, faces::toy));
            out.button(button, gift.name(), Message::Toy);
        }
        let ways = [("earlier-pen", faces::earlier_pen as fn(&mut Canvas<'_>, _, _)), ("later-pen", faces::later_pen)];
        for (((id, draw), rect), species) in ways.into_iter().zip(layout.neighbours).zip(self.neighbours) {
            if let Some(species) = species {
                let button = Control::button(id, rect, face(plate::PAPER, species.0, draw));
                out.link(button, Phrase::pen(species.get().caption().name), Go::To(Destination::Zoo(species)));
            }
        }
        out.back(cx.layout, self.home());
    }

    fn receive(&mut self, message: Message, cx: &mut UpdateContext<'_>) {
        let layout = self.settle_in(cx);
        self.helpers.wake(&mut self.pen);
        match message {
            Message::Do(Gesture::Feed) => {
                let resident = self.helpers.next_resident(&self.pen);
                self.pen.toss_food(layout.beside(Gesture::Feed as usize), resident);
            }
            Message::Do(Gesture::Dance) if self.pen.dance.is_some() => self.pen.dance = None,
            Message::Do(Gesture::Dance) => {
                self.pen.dance = Some(0.0);
                self.helpers.note(Gesture::Dance);
                cx.play(Cue::FromTheTop);
            }
            Message::Do(gesture) => _ = self.helpers.start(gesture, layout.beside(gesture as usize), &mut self.pen),
            Message::Poke => {
                let resident = self.helpers.next_resident(&self.pen);
                self.pen.poke(resident);
            }
            Message::Toy => self.pen.prod_toy(None),
        }
        self.catch_up(cx);
    }
}

impl Screen for Zoo {
    fn name(&self) -> &'static str {
        "zoo"
    }

    fn step(&mut self, cx: &mut UpdateContext<'_>) {
        let layout = self.settle_in(cx);
        self.age.step();
        self.helpers.step(&mut self.pen, |gesture| layout.beside(gesture as usize));
        self.pen.step();
        self.stage.step(&self.pen, self.age.seconds());
        let lowering = if self.pen.dance.is_some() { STEP_SECONDS } else { -STEP_SECONDS };
        self.bunting = (self.bunting + lowering / BUNTING_SECONDS).clamp(0.0, 1.0);
        self.catch_up(cx);
    }

    fn touch(&mut self, Touch { finger, phase, at }: Touch, cx: &mut UpdateContext<'_>) {
        let layout = self.settle_in(cx);
        let (is_on_basket, at) = (layout.button(Gesture::Feed as usize).grown(8.0).contains(at), at / layout.scale);
        if phase == Phase::Down {
            self.helpers.wake(&mut self.pen);
        }
        match phase {
            Phase::Down if is_on_basket => self.pen.land_on_basket(finger, at),
            Phase::Down => self.pen.land(finger, at),
            Phase::Move | Phase::Up => self.pen.move_finger(finger, at, phase == Phase::Up),
            Phase::Cancel => self.pen.let_go(finger),
        }
        self.catch_up(cx);
    }

    fn rejoin(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        self.touch(Touch { phase: Phase::Move, ..touch }, cx);
    }

    fn let_go(&mut self, finger: FingerId, cx: &mut UpdateContext<'_>) {
        self.pen.let_go(finger);
        self.catch_up(cx);
    }

    fn takes_swipes(&self) -> bool {
        true
    }

    fn key(&mut self, key: Key, cx: &mut UpdateContext<'_>) -> bool {
        let message = match key {
            Key::Letter('f') => Message::Do(Gesture::Feed),
            Key::Letter('s') => Message::Do(Gesture::Stroke),
            Key::Letter('l') => Message::Do(Gesture::Lift),
            Key::Letter('d') => Message::Do(Gesture::Dance),
            Key::Letter('p') => Message::Poke,
            Key::Letter('t') => Message::Toy,
            _ => return false,
        };
        self.receive(message, cx);
        true
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        cx.go(self.home());
    }

    /// Ends the dance, which would be out of step with the tune when that came back.
    fn interrupt(&mut self, _: &mut UpdateContext<'_>) {
        self.helpers.dismiss(&mut self.pen);
        self.pen.dance = None;
    }

    fn ambience(&self) -> Ambience {
        let layers = if self.pen.dance.is_some() { MAX_LAYERS } else { 1 };
        Ambience { tune: Some(tunes::of_season(self.species.get().pen.season)), layers, ..Ambience::default() }
    }

    /// Keeps the system's edge swipes off while it is played with, and lets the screen sleep once it is left alone.
    fn is_like_play(&self) -> bool {
        !self.helpers.is_abandoned()
    }

    fn may_idle(&self) -> bool {
        self.helpers.is_abandoned()
    }

    fn report(&self, cx: &DrawContext<'_>, report: &mut Report) {
        let points = self.layout(cx.layout).scale * cx.layout.zoom;
        report.zoo = Some(report::of(self.species, &self.pen, &self.stage, self.helpers.ghost(), points));
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (layout, habitat, now) = (self.layout(cx.layout), Habitat::of(self.species), self.age.now(cx));
        self.stage.prefetch(canvas, &self.pen);
        scenery::draw(canvas, habitat, &layout, self.age.breeze(cx));
        scenery::draw_bunting(canvas, &layout, self.bunting, self.pen.dance.unwrap_or_default(), cx.is_calm());
        scenery::draw_hedge(canvas, habitat, &layout);
        canvas.within(Place::at(Vec2::ZERO).scaled(layout.scale), |canvas| self.stage.draw(canvas, &self.pen, now, cx));
        if !cx.is_calm() {
            backdrop::weather(canvas, layout.screen, self.species.get().pen.season, now);
        }
        self.stage.draw_name(canvas, &self.pen, layout.scale, cx.layout.safe, now);
        self.helpers.draw(canvas, layout.scale);

        let sign = Plate { radius: 14.0, ..plate::TEAL }.draw(canvas, layout.sign);
        let lettering = Lettering::plain(21.0, colour::PAPER).fitted(sign.width() - 14.0);
        canvas.write(self.species.get().caption().name, sign.centre(), lettering);
        if let Some(beats) = self.pen.dance {
            let button = layout.button(Gesture::Dance as usize);
            let dial = arc(button.centre(), button.size() / 2.0 + 4.0, 0.0, beats / DANCE_BEATS, 40);
            canvas.line(dial, 5.0, colour::GOLD);
        }
    }
}
