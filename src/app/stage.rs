//! The screen that is showing, and going from one to the next.

use super::iris::Iris;
use crate::content::{Mode, SpeciesId, content};
use crate::input::{Key, STEP};
use crate::lasso::Round;
use crate::paint::Canvas;
use crate::pool::{PoolGameId, PoolMatch};
use crate::save::Save;
use crate::screens::album::Album;
use crate::screens::credits::Credits;
use crate::screens::field::Field;
use crate::screens::loading::Loading;
use crate::screens::map::Map;
use crate::screens::pause::{Entry, Pause};
use crate::screens::pool::Pool;
use crate::screens::report::{ButtonReport, Report, rect_in_points};
use crate::screens::settings::Settings;
use crate::screens::title::Title;
use crate::screens::touch_test::TouchTest;
use crate::screens::{
    Action, Button, Destination, Device, DrawContext, GameId, Go, Screen, ScreenRequests, UpdateContext,
};
use crate::sound::{Ambience, Cue};
use crate::ui::{Face, Fingers, Layout};
use glam::Vec2;
use std::any::Any;
use std::time::Duration;

pub struct Stage {
    pub layout: Layout,
    pub save: Save,
    pub requests: ScreenRequests,
    pub device: Device,
    /// What loading leads to, in place of the title or an unfinished game.
    pub(super) first: Option<GameId>,
    pub(super) screen: Box<dyn Screen>,
    pub(super) fingers: Fingers<Action>,
    /// Each key that is down, and for how many steps it has been.
    pub(super) held_keys: Vec<(Key, u32)>,
    /// The button that the arrow keys have chosen.
    pub(super) focus: Option<Action>,
    /// The button that last acted, and how many steps it has left to spring back in.
    pub(super) rebounding: Option<(Action, u32)>,
    /// The screen's buttons, as of [`Stage::find_buttons`].
    pub(super) buttons: Vec<Button>,
    iris: Option<Iris>,
}

impl Stage {
    pub fn new(layout: Layout, save: Save, device: Device) -> Self {
        Self {
            layout,
            save,
            requests: ScreenRequests::default(),
            first: None,
            screen: Box::new(Loading::default()),
            fingers: Fingers::default(),
            held_keys: Vec::new(),
            focus: None,
            rebounding: None,
            buttons: Vec::new(),
            iris: None,
            device,
        }
    }

    pub fn is_settling(&self) -> bool {
        self.iris.is_some() || self.screen.is_settling()
    }

    pub(super) fn is_changing(&self) -> bool {
        self.iris.is_some()
    }

    /// Lets the screen act.
    pub(super) fn tell<T>(&mut self, act: impl FnOnce(&mut dyn Screen, &mut UpdateContext<'_>) -> T) -> T {
        act(
            self.screen.as_mut(),
            &mut UpdateContext::new(&self.layout, &self.held_keys, &mut self.save, &mut self.requests),
        )
    }

    pub(super) fn find_buttons(&mut self) {
        self.buttons.clear();
        let cx = DrawContext { layout: &self.layout, save: &self.save, ahead: 0.0, device: self.device };
        self.screen.buttons(&cx, &mut self.buttons);
    }

    fn cx(&self, ahead: f32) -> DrawContext<'_> {
        DrawContext { layout: &self.layout, save: &self.save, ahead, device: self.device }
    }

    /// Things move under the fingers, so their touches are cancelled.
    pub fn lay_out(&mut self, layout: Layout) {
        if layout != self.layout {
            self.disown_fingers();
            self.layout = layout;
        }
    }

    /// A menu comes alive as the iris opens on it. A game waits until it can be seen whole.
    fn is_screen_running(&self) -> bool {
        self.iris.as_ref().is_none_or(|iris| !iris.is_closing() && self.screen.game_id().is_none())
    }

    /// How long a step lasts. A slower game takes the same steps further apart, so its rules cannot tell.
    pub fn step_length(&self) -> Duration {
        let is_roping = (self.screen.as_ref() as &dyn Any).is::<Field>() && !self.is_settling();
        if is_roping { STEP * 100 / self.save.settings.speed() } else { STEP }
    }

    pub fn step(&mut self) {
        if self.is_screen_running() {
            self.tell(|screen, cx| screen.step(cx));
        }
        self.held_keys.iter_mut().for_each(|(_, steps)| *steps = steps.saturating_add(1));
        self.rebounding = self.rebounding.and_then(|(action, steps)| Some((action, steps.checked_sub(1)?)));
        self.iris = self.iris.take().and_then(Iris::stepped);
        self.follow_request();
        if !self.is_settling() {
            self.admit_waiting_fingers();
        }
    }

    /// The player's attention has gone elsewhere, perhaps for good.
    pub fn interrupt(&mut self) {
        self.forget_fingers();
        self.tell(|screen, cx| screen.interrupt(cx));
        self.follow_request();
    }

    /// An app that was killed in a round starts in the pause pen.
    pub fn show_loading(&mut self, progress: f32) {
        if let Some(loading) = (self.screen.as_mut() as &mut dyn Any).downcast_mut::<Loading>() {
            loading.progress = progress;
        }
        if progress >= 1.0 {
            let usual = if self.save.is_set_aside { Destination::Title } else { Destination::Round(Entry::Paused) };
            let go = self.first.take().map_or(Go::To(usual), Go::Start);
            self.go(go);
        }
    }

    pub(super) fn follow_request(&mut self) {
        if let Some(go) = self.requests.go.take() {
            self.go(go);
        }
    }

    pub(super) fn go(&mut self, go: Go) {
        if !matches!(go, Go::Unpause) {
            self.disown_fingers();
        }
        self.focus = None;
        self.find_buttons();
        let next = match go {
            Go::To(destination) => self.screen_at(destination),
            Go::Start(game_id) => self.start(game_id),
            Go::Show(screen) => screen,
            Go::Pause => return self.pause(),
            Go::Unpause => return self.unpause(),
        };
        let buttons = self.buttons.iter().map(|&button| (button, self.mark(&button))).collect();
        self.iris = Some(Iris::new(std::mem::replace(&mut self.screen, next), buttons));
        self.rebounding = None;
        self.tell(|screen, cx| {
            cx.play(Cue::ScreenChange);
            if screen.game_id().is_some() && cx.save().is_set_aside {
                cx.change_save().is_set_aside = false;
            }
            screen.keep(cx);
        });
    }

    pub fn cut_to(&mut self, go: Go) {
        self.go(go);
        self.iris = None;
    }

    fn screen_at(&mut self, destination: Destination) -> Box<dyn Screen> {
        match destination {
            Destination::Title => Box::new(Title::default()),
            Destination::Album => Box::new(Album::new(&self.save)),
            Destination::TouchTest => Box::new(TouchTest::default()),
            Destination::Map => Box::new(Map::new(&self.save)),
            Destination::Credits => Box::new(Credits::default()),
            Destination::Settings(from) => Box::new(Settings::new(from)),
            Destination::Day(day) => self.start(GameId::Field(content().days[day].clone())),
            Destination::Mode(mode) => self.start(GameId::Field(content().mode(mode).clone())),
            Destination::Pool(id) => self.start(GameId::Pool(id)),
            Destination::Round(entry) => match self.unfinished() {
                Some(game) => Box::new(Pause::new(game, entry)),
                None => {
                    (self.save.round, self.save.table) = (None, None);
                    self.screen_at(Destination::Title)
                }
            },
        }
    }

    fn unfinished(&mut self) -> Option<Box<dyn Screen>> {
        match &self.save.round {
            Some(_) => self.tell(|_, cx| Some(Box::new(Field::restored(cx.save().round.as_ref()?, cx)?) as _)),
            None => Some(Box::new(Pool::new(self.save.table.as_ref()?.restore()?))),
        }
    }

    fn start(&mut self, game_id: GameId) -> Box<dyn Screen> {
        match game_id {
            GameId::Field(level) => {
                let seed = if level.mode == Mode::Day { level.seed } else { self.deal() };
                self.field(Round::new(level, seed))
            }
            GameId::Pool(id @ PoolGameId::Bedtime(_)) => Box::new(Pool::new(PoolMatch::new(id, 0))),
            GameId::Pool(id) => Box::new(Pool::new(PoolMatch::new(id, self.deal()))),
        }
    }

    /// The seed of a game that is different every time, yet the same in a replay.
    fn deal(&mut self) -> u64 {
        self.save.deals = self.save.deals.wrapping_add(1);
        self.save.deals
    }

    pub fn ambience(&self) -> Ambience {
        let settings = &self.save.settings;
        Ambience { music_on: settings.music, effects_on: settings.effects, ..self.screen.ambience() }
    }

    fn field(&mut self, round: Round) -> Box<dyn Screen> {
        self.tell(|_, cx| Box::new(Field::new(round, cx)))
    }

    fn take_screen(&mut self) -> Box<dyn Screen> {
        std::mem::replace(&mut self.screen, Box::new(Loading::default()))
    }

    fn pause(&mut self) {
        self.tell(|screen, cx| screen.keep(cx));
        self.screen = Box::new(Pause::new(self.take_screen(), Entry::Paused));
    }

    fn unpause(&mut self) {
        let pause: Box<dyn Any> = self.take_screen();
        self.screen = pause.downcast::<Pause>().expect("only the pause pen asks to be taken away").into_game();
    }

    /// The tap that brings a relaunch to where this stage has just settled: a game in play comes back paused.
    pub fn tap_after_relaunch(&self) -> Option<&'static str> {
        (self.screen.as_ref() as &dyn Any).is::<Field>().then_some(content().text.resume)
    }

    /// See [`TouchTest::recording_taps`].
    pub fn recording_taps(&self) -> Option<[&'static str; 2]> {
        (self.screen.as_ref() as &dyn Any).downcast_ref::<TouchTest>()?.recording_taps()
    }

    /// In points.
    pub fn field_centre(&self) -> Option<Vec2> {
        let field = (self.screen.as_ref() as &dyn Any).downcast_ref::<Field>()?;
        Some(field.view(&self.layout, &self.save).field.centre() * self.layout.zoom)
    }

    pub fn place(&mut self, species: SpeciesId, at: Vec2) -> Result<(), &'static str> {
        self.tell(|screen, cx| match (screen as &mut dyn Any).downcast_mut::<Field>() {
            Some(field) => field.place(species, at / cx.layout.zoom, cx),
            None => Err("animals can be placed only in the paddock, while it is in play"),
        })
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>, ahead: f32) {
        self.find_buttons();
        let cx = self.cx(ahead);
        match &self.iris {
            Some(iris) if iris.is_closing() => iris.draw_leaving(canvas, &cx),
            _ => {
                self.screen.draw(canvas, &self.cx(if self.is_screen_running() { ahead } else { 0.0 }));
                for button in &self.buttons {
                    button.draw(canvas, self.mark(button));
                }
            }
        }
        if let Some(iris) = &self.iris {
            iris.draw(canvas, &cx);
        }
    }

    pub fn report(&mut self) -> Report {
        self.find_buttons();
        let buttons = self.buttons.iter().filter(|_| !self.is_settling()).map(|button| ButtonReport {
            label: button.label.to_string(),
            rect: rect_in_points(button.rect, self.layout.zoom),
            on: if let Face::Switch { on, .. } = button.face { Some(on) } else { None },
            focused: self.focus == Some(button.action),
        });
        let passed = self.save.levels.iter().filter(|record| record.star_count() > 0);
        let mut report = Report {
            screen: self.screen.name(),
            fingers: self.fingers.all().len(),
            buttons: buttons.collect(),
            stars: passed.map(|record| (record.level.clone(), record.star_count())).collect(),
            ..Report::default()
        };
        self.screen.report(&self.cx(0.0), &mut report);
        report
    }
}
