//! The whole game as one function: input in; a picture and requests out.
//!
//! Time moves in fixed steps, and each event is applied between the two steps that it fell
//! between. So the same touches make the same game at any frame rate.

mod buttons;
mod hands;
mod host;
mod iris;
mod loader;
mod noticing;
mod offers;
mod recording;
mod rest;
mod routes;
mod routing;
mod saving;
mod scripting;
mod sharing;
mod stack;
mod testing;
mod transfers;

pub use rest::Rest;

use crate::campaign::{self, GameId};
use crate::content::Level;
use crate::date::Date;
use crate::input::{ControlId, Event, Input, Phase, STEP, STEP_SECONDS, Touch, Viewport, is_usable};
use crate::language::{Language, Msg, Phrase, Say};
use crate::paint::{Atlas, Canvas, Demand, Picture, Place, Scratch, TextSettings};
use crate::save::{Opened, Save};
use crate::screens::{Boast, Cues, Device, Transfer};
use crate::sound::Ambience;
use crate::tester::Tester;
use crate::ui::{Layout, Notice, Notices};
use glam::Vec2;
use hands::TAPPING_FINGER;
use host::ScreenHost;
use loader::Loader;
use noticing::{NOTICE, Showing};
use recording::Recordings;
use rest::Lull;
use saving::Hitch;
use std::sync::Arc;
use std::time::Duration;

/// The most time that one frame counts for, so that after a stall the game goes on from where it was.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub viewport: Viewport,
    pub opened: Opened,
    /// Whether the game has a Quit button, as it does on a desktop.
    pub can_quit: bool,
    /// The local date. Each change to it goes to [`App::set_date`].
    pub today: Date,
    /// The nearest language to the device's. Each change to it goes to [`App::set_device_language`].
    pub language: Language,
    /// Whether to write down everything from the end of loading as a script.
    pub records: bool,
    /// The device's make, model and system, or nothing if they are not known.
    pub model: String,
}

/// What a frame asks of the platform.
#[derive(Debug, Default)]
#[must_use]
pub struct Requests {
    /// A save to write off the frame's path. The platform tells [`App::stored`] how the write went.
    pub store: Option<Save>,
    /// The sounds to play once, now.
    pub cues: Cues,
    /// The sound to keep playing until the next frame.
    pub ambience: Ambience,
    pub haptic_tick: bool,
    pub quit: bool,
    /// The lines that this frame adds to the recording.
    pub recorded: String,
    /// A whole script from the touch-test screen. Put it where the player can get at it, and tell [`App::exported`].
    pub export: Option<String>,
    /// A dialog to open. Its end goes to [`App::file_given`] or [`App::file_chosen`].
    pub transfer: Option<Transfer>,
    /// A line for the clipboard. The platform tells [`App::copied`] how that went.
    pub copy: Option<String>,
}

pub struct App {
    host: ScreenHost,
    loader: Loader,
    viewport: Viewport,
    since_step: Duration,
    /// How long a step lasts, which is longer than [`STEP`] while the player has the game slowed.
    step_length: Duration,
    is_suspended: bool,
    lull: Lull,
    recordings: Recordings,
    notices: Notices,
    hitch: Option<Hitch>,
    /// The file that the player last asked to move.
    transfer: Option<Transfer>,
    /// What the player last asked to copy.
    boast: Option<Boast>,
    picture: Picture,
    scratch: Scratch,
}

impl App {
    pub fn new(launch: Launch) -> Self {
        let (Opened { save, trouble, wants_storing }, layout) = (launch.opened, Layout::of(&launch.viewport));
        let mut app = Self {
            host: ScreenHost::new(
                layout,
                save,
                Device {
                    can_quit: launch.can_quit,
                    today: launch.today,
                    language: launch.language,
                    ..Device::default()
                },
            ),
            loader: Loader::new(Atlas::for_density(launch.viewport.scale * layout.zoom)),
            viewport: launch.viewport,
            since_step: Duration::ZERO,
            step_length: STEP,
            is_suspended: false,
            lull: Lull::default(),
            recordings: Recordings::new(launch.records, &launch.model),
            notices: Notices::default(),
            hitch: None,
            transfer: None,
            boast: None,
            picture: Picture::default(),
            scratch: Scratch::default(),
        };
        trouble.into_iter().for_each(|trouble| app.tell_of(trouble));
        app.host.requests.store = wants_storing;
        app
    }

    /// Makes loading lead straight to this level.
    pub fn begin_with(&mut self, level: Level) {
        self.host.first_game = Some(GameId::Field(Arc::new(level)));
    }

    /// Takes up the local date. A round that is under way keeps the date that it was started for.
    pub fn set_date(&mut self, today: Date) {
        if self.host.device.today != today {
            self.host.device.today = today;
            self.recordings.each(|recorder| recorder.date(today));
        }
    }

    /// Takes up the device's language, which shows unless the player has chosen one.
    pub fn set_device_language(&mut self, language: Language) {
        self.host.device.language = language;
    }

    /// Returns the language that is shown.
    pub fn language(&self) -> Language {
        self.text_settings().language
    }

    pub fn frame(&mut self, input: &Input<'_>) -> Requests {
        self.resize(input.viewport);
        let elapsed = input.elapsed.min(LONGEST_FRAME);
        let device = &mut self.host.device;
        device.scale = self.viewport.scale;
        if !elapsed.is_zero() {
            device.frame_seconds += (elapsed.as_secs_f32() - device.frame_seconds) * 0.1;
        }
        let mut passed = Duration::ZERO;
        for timed in input.events {
            let after = timed.after.clamp(passed, elapsed);
            self.pass(after - passed);
            passed = after;
            self.apply(&timed.event);
        }
        self.pass(elapsed - passed);
        if self.is_loading() && !elapsed.is_zero() && !self.is_suspended {
            self.loader.load_some();
            self.host.device.loaded = self.loader.progress();
            if self.loader.is_done() {
                self.host.finish_loading();
            }
            self.since_step = Duration::ZERO;
        }
        self.count_quiet(elapsed, !input.events.is_empty());
        let is_leaving = input.events.iter().any(|timed| matches!(timed.event, Event::Suspend | Event::FocusLost));
        self.retry_saving(elapsed, is_leaving || self.host.requests.quit);

        let requests = std::mem::take(&mut self.host.requests);
        requests.warning.into_iter().for_each(|words| self.notices.add(Notice::warning(words)));
        (self.boast, self.transfer) = (requests.copy.or(self.boast), requests.transfer.or(self.transfer));
        Requests {
            store: requests.store.then(|| self.host.save.clone()),
            cues: requests.cues,
            ambience: Ambience { is_foreground: !self.is_suspended, ..self.host.ambience() },
            haptic_tick: requests.haptic_tick && self.host.save.settings.haptics,
            quit: requests.quit,
            recorded: self.recordings.take_lines(),
            export: self.recordings.export.take(),
            transfer: requests.transfer,
            copy: requests.copy.map(|boast| boast.line().said_in(self.language())),
        }
    }

    /// Draws the present instant, and returns the picture with the atlas, which the platform's texture must first catch
    /// up with. This changes nothing in the game, so a frame that nobody sees can skip it.
    pub fn picture(&mut self) -> (&Picture, &Atlas) {
        if self.notices.words().is_some() {
            self.host.build_tree();
        }
        self.scratch.demands.clear(self.loader.atlas.sprite_count());
        // While the iris closes, the next screen is drawn unseen, so that its scenery is ready when the iris opens.
        if self.host.is_next_screen_hidden() {
            self.draw(Demand::Soon);
        }
        self.draw(Demand::Now);
        if self.loader.atlas.hold(&self.scratch.demands) {
            self.draw(Demand::Now);
        }
        self.lull.watch(&self.picture);
        (&self.picture, &self.loader.atlas)
    }

    fn draw(&mut self, demand: Demand) {
        for tries in 0.. {
            self.draw_once(demand);
            if !self.loader.atlas.make_room_for_glyphs(tries) {
                break;
            }
        }
    }

    fn draw_once(&mut self, demand: Demand) {
        let (showing, is_calm) = (self.notice_showing(), self.host.save.settings.reduced_motion);
        let text_settings = self.text_settings();
        let mut canvas = Canvas::new(&mut self.picture, &mut self.scratch, &mut self.loader.atlas, &self.viewport);
        canvas.text_settings = text_settings;
        canvas.demand = demand;
        canvas.zoom = self.host.layout.zoom;
        canvas.within(Place::at(Vec2::ZERO).scaled(canvas.zoom), |canvas| {
            if demand == Demand::Soon {
                return self.host.draw_top(canvas, 0.0);
            }
            self.host.draw(canvas, self.since_step.div_duration_f32(self.step_length) * STEP_SECONDS);
            showing.draw(&self.notices, canvas, &self.host.layout, is_calm);
        });
    }

    /// Returns how many of the sound kit's jobs the loading dial has counted as done. A platform with a
    /// speaker must do them.
    pub fn sounds_made(&self) -> usize {
        self.loader.sounds_made()
    }

    /// Shows a notice of where an exported script went, or of why it could not be written.
    pub fn exported(&mut self, outcome: Result<String, String>) {
        self.notices.add(match outcome {
            Ok(path) => Notice::good_news(Phrase::test_recorded(Phrase::text(path))),
            Err(cause) => Notice::warning(Phrase::test_not_recorded(Phrase::of_cause(&cause))),
        });
    }

    /// Shows a notice of where the report of a panic is.
    pub fn tell_of_crash(&mut self, place: &str) {
        self.notices.add(Notice::warning(Phrase::saving_crashed(Phrase::text(place))).lingering());
    }

    /// Tells the player that this browser will not keep their save unless the game is installed. An installed game has
    /// a storage of its own, so any stars must be carried there.
    pub fn suggest_installing(&mut self) {
        let has_stars = campaign::stars_won(&self.host.save) > 0;
        let words = if has_stars { Msg::SavingSuggestMoving } else { Msg::SavingSuggestInstalling };
        self.notices.add(Notice::good_news(words).lingering());
    }

    /// Returns the lines that would end the recording now, and lets it go on.
    pub fn recording_ending(&self) -> String {
        self.recordings.ending()
    }

    /// Ends the recording, if there is one, and returns its last lines.
    pub fn finish_recording(&mut self) -> String {
        self.recordings.finish()
    }

    /// Returns the centre of the field in points, while a round is in play. A desktop mirrors its second
    /// finger through it.
    pub fn field_centre(&self) -> Option<Vec2> {
        let centre = self.host.stack.game_in_play()?.mirror_centre(&self.host.draw_context(0.0))?;
        Some(centre * self.host.layout.zoom)
    }

    /// Returns whether strokes are being drawn, which may start at any edge and want the screen's fastest rate.
    pub fn is_in_play(&self) -> bool {
        let stack = &self.host.stack;
        !self.is_suspended && (stack.game_in_play().is_some() || stack.top().is_like_play())
    }

    pub fn is_suspended(&self) -> bool {
        self.is_suspended
    }

    pub fn is_loading(&self) -> bool {
        !self.loader.is_done()
    }

    fn text_settings(&self) -> TextSettings {
        self.host.draw_context(0.0).text_settings()
    }

    fn resize(&mut self, viewport: Viewport) {
        let is_valid = viewport.size.is_finite() && viewport.size.min_element() > 0.0 && viewport.scale > 0.0;
        if viewport != self.viewport && is_valid {
            self.viewport = viewport;
            self.host.lay_out(Layout::of(&viewport));
            self.update_tester();
            self.recordings.each(|recorder| recorder.screen(&viewport));
        }
    }

    /// Lets `time` pass, and takes each step that falls due. Time spent suspended never reaches the screens.
    fn pass(&mut self, mut time: Duration) {
        while !self.is_suspended && !time.is_zero() {
            let slice = time.min(self.step_length - self.since_step);
            time -= slice;
            self.since_step += slice;
            self.host.hands.pass(slice);
            self.recordings.each(|recorder| recorder.pass(slice));
            if self.since_step == self.step_length {
                self.since_step = Duration::ZERO;
                self.step();
            }
        }
    }

    fn step(&mut self) {
        self.update_tester();
        self.host.step();
        self.keep_pace();
        self.notices.step(self.notice_showing() == Showing::Whole);
        self.recordings.follow(&mut self.host, &self.viewport);
    }

    /// Adopts the screen host's step length, and keeps the share of the present step that has gone.
    fn keep_pace(&mut self) {
        let length = self.host.step_length();
        let since = self.since_step.as_nanos() * length.as_nanos() / self.step_length.as_nanos();
        (self.step_length, self.since_step) = (length, Duration::from_nanos(since as u64));
    }

    /// Presses a control with a real touch, so that it sounds, springs back and is recorded as any press is.
    fn tap(&mut self, id: ControlId) {
        if id == NOTICE {
            self.notices.dismiss();
        } else if let Some(at) = self.host.middle_of(id) {
            for phase in [Phase::Down, Phase::Up] {
                self.apply(&Touch { finger: TAPPING_FINGER, phase, at }.into());
            }
        }
    }

    fn apply(&mut self, event: &Event) {
        if let Event::Touch(touch, _) = *event
            && !is_usable(touch.at)
        {
            // The touch's position is unusable, but a finger that has left must still be ended.
            if touch.phase != Phase::Move {
                self.apply(&Touch { phase: Phase::Cancel, at: Vec2::ZERO, ..touch }.into());
            }
            return;
        }
        match *event {
            Event::Activate(id) => return self.tap(id),
            _ if self.is_suspended && *event != Event::Resume => return,
            Event::Treat(at) if !is_usable(at) => return,
            Event::Touch(touch, _) if self.touch_notice(touch) => return,
            _ => {}
        }
        self.recordings.each(|recorder| recorder.event(event));
        self.update_tester();
        let was_settling = self.host.is_settling();
        match *event {
            Event::Touch(touch, reading) => self.touch(touch, reading),
            Event::Lag(lag) => self.tester().into_iter().for_each(|tester| tester.lag(lag)),
            Event::KeyDown(key) => self.host.key_down(key),
            Event::KeyUp(key) => self.host.key_up(key),
            Event::Treat(at) => self.host.treat(at),
            Event::FocusLost | Event::Suspend => {
                self.tester().into_iter().for_each(Tester::interrupt);
                self.host.interrupt();
            }
            Event::Activate(_) | Event::Resume => {}
        }
        self.is_suspended = *event == Event::Suspend;
        self.recordings.follow(&mut self.host, &self.viewport);
        self.update_tester();
        self.keep_pace();
        // A countdown starts its own steps, so play does not depend on how long a menu was open.
        if self.host.is_settling() && !was_settling {
            self.since_step = Duration::ZERO;
        }
    }
}
