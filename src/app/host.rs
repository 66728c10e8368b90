//! Runs the stack of screens: steps it, draws it, and goes where its top screen asks.

use super::hands::Hands;
use super::iris::Iris;
use super::offers::{OFFER, Offer, Offers};
use super::routes;
use super::stack::ScreenStack;
use crate::campaign::{self, GameId};
use crate::content::Level;
use crate::input::{ControlId, Key, STEP};
use crate::language::Language;
use crate::paint::Canvas;
use crate::save::{Save, Unfinished};
use crate::screens::{Behind, Destination, Device, DrawContext, Entry, Go, ScreenRequests, UpdateContext};
use crate::sound::{Ambience, Cue};
use crate::tester::Tester;
use crate::ui::{ControlTree, Layout};
use glam::Vec2;
use std::time::Duration;

pub struct ScreenHost {
    pub layout: Layout,
    pub save: Save,
    pub requests: ScreenRequests,
    pub device: Device,
    /// The game that loading leads to, in place of the title or an unfinished game.
    pub first_game: Option<GameId>,
    pub stack: ScreenStack,
    pub hands: Hands,
    /// Each key that is down, and for how many steps it has been.
    pub held_keys: Vec<(Key, u32)>,
    /// The button that the arrow keys have chosen.
    pub focus: Option<ControlId>,
    /// The button that last acted, and how many steps it has left to spring back in.
    pub rebounding: Option<(ControlId, u32)>,
    /// The top screen's controls, as of the last [`ScreenHost::build_tree`].
    pub tree: ControlTree,
    /// The tester of a script whose every touch is being measured.
    pub script_tester: Option<Tester>,
    iris: Option<Iris>,
    offers: Offers,
}

impl ScreenHost {
    pub fn new(layout: Layout, save: Save, device: Device) -> Self {
        Self {
            layout,
            save,
            requests: ScreenRequests::default(),
            device,
            first_game: None,
            stack: routes::loading(),
            hands: Hands::default(),
            held_keys: Vec::new(),
            focus: None,
            rebounding: None,
            tree: ControlTree::default(),
            script_tester: None,
            iris: None,
            offers: Offers::default(),
        }
    }

    pub fn is_settling(&self) -> bool {
        self.is_changing() || self.stack.top().is_settling()
    }

    pub fn is_changing(&self) -> bool {
        self.iris.is_some()
    }

    /// Calls `act` with the stack and an update context, so that the screens can act.
    pub fn update<T>(&mut self, act: impl FnOnce(&mut ScreenStack, &mut UpdateContext<'_>) -> T) -> T {
        let Self { layout, device, held_keys, save, requests, stack, .. } = self;
        act(stack, &mut UpdateContext::new(layout, *device, held_keys, save, requests))
    }

    /// Has the top screen do what one of its controls is for.
    pub fn activate(&mut self, id: ControlId) {
        if id == OFFER {
            self.accept_offer();
            return;
        }
        let Self { layout, device, held_keys, save, requests, stack, tree, .. } = self;
        stack.top_mut().activate(id, tree, &mut UpdateContext::new(layout, *device, held_keys, save, requests));
    }

    pub fn build_tree(&mut self) {
        self.build_tree_in(self.draw_context(0.0).language());
    }

    pub fn build_tree_in(&mut self, language: Language) {
        let cx =
            DrawContext { layout: &self.layout, save: &self.save, ahead: 0.0, device: self.device, is_offering: false };
        self.stack.top().build_tree(&cx, language, &mut self.tree);
        if let Some(game) = self.stack.game_in_play().filter(|game| !game.is_settling()) {
            self.offers.describe(game.place_for_offer(&cx), &mut self.tree);
        }
    }

    /// Takes up the offer that shows, and returns whether there was one.
    pub fn accept_offer(&mut self) -> bool {
        match self.offers.take() {
            Some(Offer::Undo(game)) => self.change_screen(|stack, cx| {
                campaign::keep(cx.change_save(), Unfinished::clone(&game));
                Some(std::mem::replace(stack, routes::open(Destination::LastGame(Entry::Paused), cx)))
            }),
            Some(Offer::LongerDay(_)) => self.update(|stack, cx| {
                stack.game_in_play_mut().into_iter().for_each(|game| game.lengthen_day(cx));
            }),
            None => return false,
        }
        self.offers = Offers::default();
        true
    }

    /// Drops a treat in the game in play. `at` is in points.
    pub fn treat(&mut self, at: Vec2) {
        if !self.is_settling() {
            self.update(|stack, cx| {
                if let Some(game) = stack.game_in_play_mut() {
                    game.treat(at / cx.layout.zoom, cx);
                }
            });
        }
    }

    /// Returns the context that screens draw with. `ahead` is the time since the last step, in seconds.
    pub fn draw_context(&self, ahead: f32) -> DrawContext<'_> {
        let is_offering = self.offers.is_open() && self.stack.game_in_play().is_some_and(|game| !game.is_settling());
        DrawContext { layout: &self.layout, save: &self.save, ahead, device: self.device, is_offering }
    }

    /// Takes up a new layout. Things move under the fingers, so their touches are cancelled.
    pub fn lay_out(&mut self, layout: Layout) {
        if layout != self.layout {
            self.disown_fingers();
            self.layout = layout;
        }
    }

    /// Whether the top screen takes steps now. A menu starts as the iris opens on it, but a game waits until it can
    /// be seen whole.
    fn is_screen_running(&self) -> bool {
        self.iris.as_ref().is_none_or(|iris| !iris.is_closing() && self.stack.game_in_view().is_none())
    }

    /// Returns how long a step lasts. A slower game takes the same steps further apart, so its rules cannot tell.
    pub fn step_length(&self) -> Duration {
        let is_slowed = self.stack.game_in_play().is_some_and(|game| game.can_be_slowed()) && !self.is_settling();
        if is_slowed { STEP * 100 / self.save.settings.speed() } else { STEP }
    }

    pub fn step(&mut self) {
        self.let_go_of_lifted_fingers();
        if self.is_screen_running() {
            self.update(|stack, cx| stack.top_mut().step(cx));
            match self.stack.game_in_play() {
                Some(game) if game.needs_place_for_offer() => self.offers = Offers::default(),
                Some(_) => self.offers.step(),
                None => {}
            }
        }
        self.held_keys.iter_mut().for_each(|(_, steps)| *steps = steps.saturating_add(1));
        self.rebounding = self.rebounding.and_then(|(id, steps)| Some((id, steps.checked_sub(1)?)));
        self.device.copied.iter_mut().for_each(|(_, steps)| *steps = steps.saturating_add(1));
        self.iris = self.iris.take().and_then(Iris::stepped);
        self.follow_request();
        if !self.is_settling() {
            self.admit_waiting_fingers();
        }
    }

    /// Cancels every touch, interrupts the top screen and saves any game in view, because the player's attention has
    /// gone elsewhere, perhaps for good.
    pub fn interrupt(&mut self) {
        self.forget_fingers();
        self.follow_request();
        self.update(|stack, cx| {
            stack.top_mut().interrupt(cx);
            if let Some(game) = stack.game_in_view_mut() {
                game.keep(cx);
            }
        });
        self.follow_request();
    }

    /// Leaves the loading screen. An app that was killed in a game starts in the pause pen.
    pub fn finish_loading(&mut self) {
        let usual = if self.save.is_set_aside { Destination::Title } else { Destination::LastGame(Entry::Paused) };
        let first = self.first_game.take().map_or(usual, Destination::Chosen);
        self.go(Go::To(first));
    }

    /// Goes to a destination at once, with no iris to wait for.
    pub fn cut_to(&mut self, destination: Destination) {
        self.go(Go::To(destination));
        self.hands.forget_leftovers();
        self.iris = None;
    }

    pub fn follow_request(&mut self) {
        if let Some(go) = self.requests.go.take() {
            self.go(go);
        }
    }

    fn go(&mut self, go: Go) {
        match go {
            Go::To(destination) => self.go_to(destination, None),
            Go::Retry => self.retry(),
            Go::Push(overlay) => self.change_screen(|stack, cx| {
                stack.push(routes::overlay(overlay, cx));
                None
            }),
            // Play goes on from what already shows, so there is no iris, and a finger that came early keeps its place.
            Go::Pop if self.stack.top().behind() != Behind::Nothing => {
                self.disown_all_but_waiting_fingers();
                self.update(pop);
            }
            Go::Pop => self.change_screen(pop),
            Go::Pause => self.pause(),
            Go::Copy(boast) => self.requests.copy = Some(boast),
            Go::Quit => self.requests.quit = true,
        }
    }

    /// Leaves every screen for a destination. A game there makes `offer`, and then any that it has of its own.
    fn go_to(&mut self, destination: Destination, offer: Option<Offer>) {
        self.change_screen(|stack, cx| Some(std::mem::replace(stack, routes::open(destination, cx))));
        let game = self.stack.game_in_view().map(|game| game.game_id());
        let hard = game.filter(|game| campaign::may_lengthen(&self.save, game));
        let longer = hard.map(|game| Offer::LongerDay(Level::name_of_longer(game.goal())));
        self.offers = Offers::new(offer.into_iter().chain(longer));
    }

    /// Starts the paused game again, and offers the old one back. If Retry comes twice running, that is the first.
    fn retry(&mut self) {
        let Some(game) = self.stack.game_in_view().map(|game| game.game_id()) else { return };
        let old = self.offers.undoable().or_else(|| self.save.unfinished.get(game.as_str()).cloned());
        self.go_to(Destination::Game(campaign::as_it_is_today(game)), old.map(Offer::Undo));
    }

    /// Changes the stack behind an iris. `change` returns what it took off the stack, if it took anything.
    fn change_screen(&mut self, change: impl FnOnce(&mut ScreenStack, &mut UpdateContext<'_>) -> Option<ScreenStack>) {
        self.keep_findings();
        self.disown_fingers();
        self.focus = None;
        self.build_tree();
        let marks = self.tree.buttons().map(|button| (button.id, self.mark(button))).collect();
        let left = self.update(change);
        self.iris = Some(Iris::new(left, self.tree.clone(), marks));
        self.rebounding = None;
        self.update(|stack, cx| {
            cx.play(Cue::ScreenChange);
            if stack.game_in_view().is_some() && cx.save().is_set_aside {
                campaign::take_up(cx.change_save());
            }
        });
    }

    fn pause(&mut self) {
        self.disown_fingers();
        self.focus = None;
        self.update(|stack, cx| {
            let Some(game) = stack.game_in_play_mut() else { return };
            game.keep(cx);
            let pen = routes::pause_pen(game, Entry::Paused);
            stack.push(pen);
        });
    }

    pub fn ambience(&self) -> Ambience {
        let settings = &self.save.settings;
        Ambience { music_on: settings.music, effects_on: settings.effects, ..self.stack.ambience() }
    }

    /// Whether the screen on top is still hidden behind the one that is being left.
    pub fn is_next_screen_hidden(&self) -> bool {
        self.iris.as_ref().is_some_and(Iris::is_closing)
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>, ahead: f32) {
        match &self.iris {
            Some(iris) if iris.is_closing() => iris.draw_leaving(canvas, &self.stack, &self.draw_context(0.0)),
            _ => self.draw_top(canvas, if self.is_screen_running() { ahead } else { 0.0 }),
        }
        if let Some(iris) = &self.iris {
            iris.draw(canvas, &self.draw_context(ahead));
        }
    }

    /// Draws the top screen with its controls, whether or not the iris has opened on it.
    pub fn draw_top(&mut self, canvas: &mut Canvas<'_>, ahead: f32) {
        self.build_tree();
        self.stack.draw(self.stack.depth(), canvas, &self.draw_context(ahead));
        self.tree.draw(canvas, |control| self.mark(control));
    }
}

fn pop(stack: &mut ScreenStack, cx: &mut UpdateContext<'_>) -> Option<ScreenStack> {
    let left = stack.pop()?;
    stack.top_mut().uncover(cx);
    Some(ScreenStack::of_menu(left))
}
