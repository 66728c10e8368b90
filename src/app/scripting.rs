//! What scripts and tests can do and see that a player cannot.

use super::noticing::{NOTICE, Showing};
use super::{App, routes};
use crate::campaign::{self, GameId};
use crate::content::{Level, SpeciesId};
use crate::language::{Language, Msg, Say};
use crate::paint::{Demand, Entry, Sprite, TextCapture};
use crate::save::Settings;
use crate::screens::Destination;
use crate::screens::report::{ButtonReport, ControlReport, DrawReport, Report, RoundReport, rect_in_points};
use crate::ui::{Control, Role};
use glam::Vec2;
use std::sync::Arc;
use std::time::Duration;

impl App {
    /// Returns the time until the next step while a change of screen or a countdown is under way, which is when it is
    /// worth asking again.
    pub fn settling(&self) -> Option<Duration> {
        (self.host.is_settling() && !self.is_suspended).then(|| self.step_length - self.since_step)
    }

    /// Does as [`Self::settling`] does, and also waits for the end of a show, such as a season's closing story.
    pub fn settling_or_showing(&self) -> Option<Duration> {
        let is_showing = self.host.stack.top().ends_by_itself() && !self.is_suspended;
        self.settling().or(is_showing.then(|| self.step_length - self.since_step))
    }

    /// Starts a screen or a built-in game afresh, and returns whether there is one of this name. Loading must be over.
    #[must_use]
    pub fn open(&mut self, name: &str) -> bool {
        routes::named(&name.to_ascii_lowercase(), self.host.device.today)
            .map(|destination| self.cut_to(destination))
            .is_some()
    }

    /// Starts a player's own level. Loading must be over.
    pub fn open_level(&mut self, level: Level) {
        self.cut_to(Destination::Game(GameId::Field(Arc::new(level))));
    }

    fn cut_to(&mut self, destination: Destination) {
        self.host.cut_to(destination);
        self.recordings.follow(&mut self.host, &self.viewport);
        self.keep_pace();
        self.since_step = Duration::ZERO;
    }

    /// Stands an animal at a point of the screen.
    pub fn place(&mut self, species: SpeciesId, at: Vec2) -> Result<(), &'static str> {
        let placed = self.host.update(|stack, cx| stack.game_in_play_mut()?.place(species, at / cx.layout.zoom, cx));
        placed.unwrap_or(Err("animals can be placed only in the paddock, while it is in play"))
    }

    /// Changes how things are laid out or drawn, without leaving the screen. The change is not saved.
    pub fn adjust(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.host.save.settings);
    }

    /// Shows this language as the device's own, and forgets any that the player chose.
    pub fn speak(&mut self, language: Language) {
        self.set_device_language(language);
        if self.host.save.language.is_some() {
            self.host.update(|_, cx| cx.change_save().language = None);
        }
    }

    /// Whether a piece of art is in the picture.
    pub fn is_drawing(&mut self, art: impl Into<Sprite>) -> bool {
        self.picture();
        self.scratch.demands.is_drawn(art.into())
    }

    /// Draws the picture, and returns the words that are in it.
    pub fn text_capture(&mut self) -> TextCapture {
        self.scratch.text_capture = Some(TextCapture::default());
        self.picture();
        self.scratch.text_capture.take().unwrap_or_default()
    }

    /// Draws the picture, and returns its words and its ledger. It makes no scenery, which is slow and changes neither.
    pub fn ledger(&mut self) -> (TextCapture, &[Entry]) {
        self.scratch.text_capture = Some(TextCapture::default());
        self.scratch.demands.clear(self.loader.atlas.sprite_count());
        self.draw(Demand::Now);
        (self.scratch.text_capture.take().unwrap_or_default(), self.scratch.ledger.entries())
    }

    pub fn report(&mut self) -> Report {
        let words = self.text_capture().lines.into_iter().map(|line| line.words).collect();
        let picture = &self.picture;
        let draw = DrawReport {
            calls: picture.batches.len(),
            triangles: picture.indices.len() / 3,
            // Its last digits would differ from one processor to another.
            overdraw: (picture.overdraw() * 1000.0).round() / 1000.0,
            texture_bytes: self.loader.atlas.bytes(),
        };
        Report { words, draw, ..self.report_undrawn() }
    }

    /// Returns all of the report but what it tells of the picture, and so needs no picture.
    pub fn report_undrawn(&mut self) -> Report {
        let language = self.language();
        let passed = self.host.save.levels.iter().filter(|record| record.star_count() > 0);
        let mut report = Report {
            language: language.tag(),
            fingers: self.host.hands.count_down(),
            notice: self.notices.words().map(|words| words.said_in(language)),
            copied: self.boast.map(|boast| boast.line().said_in(language)),
            stars: passed.map(|record| (record.level.clone(), record.star_count())).collect(),
            regulars: campaign::regulars_home(&self.host.save).map(|regular| regular.get().id).collect(),
            ..Report::default()
        };
        self.report_controls(&mut report);
        self.host.stack.report(&self.host.draw_context(0.0), &mut report);
        report
    }

    /// Returns the part of the report that tells of the round, without the cost of drawing a picture.
    pub fn round_report(&self) -> Option<RoundReport> {
        let mut report = Report::default();
        self.host.stack.report(&self.host.draw_context(0.0), &mut report);
        report.round
    }

    /// Lists the top screen's controls in the report. It lists none while a screen is settling, since none can
    /// be pressed then.
    fn report_controls(&mut self, report: &mut Report) {
        if self.host.is_settling() {
            return;
        }
        self.build_tree_with_notice(Language::ENGLISH);
        let english = self.host.tree.clone();
        self.build_tree_with_notice(self.language());
        for ((control, label, group), (_, shown, _)) in english.iter().zip(self.host.tree.iter()) {
            let (id, role, value) = (control.id, control.role, control.value);
            let rect = rect_in_points(control.rect, self.host.layout.zoom);
            if control.can_be_pressed() {
                let on = if let Role::Switch { on } = role { Some(on) } else { None };
                let focused = self.host.focus == Some(id);
                report.buttons.push(ButtonReport { id, label: label.to_owned(), rect, on, focused });
            }
            let (shown, disabled) = ((shown != label).then(|| shown.to_owned()), control.is_disabled);
            let label = label.to_owned();
            report.controls.push(ControlReport { id, role, label, shown, value, rect, disabled, group });
        }
    }

    fn build_tree_with_notice(&mut self, language: Language) {
        self.host.build_tree_in(language);
        if self.notice_showing() == Showing::Whole {
            let place = self.notices.place(&self.host.layout, self.text_settings());
            self.host.tree.add(Control::new(NOTICE, Role::Button, place), Msg::Dismiss, None);
        }
    }
}
