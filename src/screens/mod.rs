//! The screens, and what they have in common.
//!
//! A screen changes only in fixed steps and at events. Drawing takes `&self`, so looking at the
//! game can never change it.

pub mod album;
mod backdrop;
pub mod credits;
pub mod field;
pub mod loading;
pub mod map;
pub mod pause;
pub mod pool;
mod puppet;
pub mod report;
pub mod results;
pub mod settings;
pub mod title;
pub mod touch_test;

use crate::content::{Level, Mode, Season, content};
use crate::input::{Key, STEP_SECONDS, Touch};
use crate::paint::Canvas;
use crate::pool::{PoolGameId, puzzles};
use crate::save::Save;
use crate::sound::{Ambience, Cue, Tune};
use crate::ui::{self, Layout};
use arrayvec::ArrayVec;
use glam::Vec2;
use report::Report;
use std::any::Any;
use std::sync::Arc;

pub type Button = ui::Button<Action>;

const TABLES_PER_SEASON: usize = 3;

/// What a button does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Go(Destination),
    Pause,
    Quit,
    /// Means something only to the screen that made the button, which gets it in [`Screen::press`].
    Own(usize),
}

/// Somewhere that can be reached from anywhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    Title,
    Map,
    Credits,
    Settings(settings::Return),
    TouchTest,
    Album,
    /// A day of the campaign, by its index, from its start.
    Day(usize),
    Mode(Mode),
    Pool(PoolGameId),
    /// The unfinished round or game of pool in the save.
    Round(pause::Entry),
}

/// Something to play, which can be paused and started again.
#[derive(Clone, Debug)]
pub enum GameId {
    Field(Arc<Level>),
    Pool(PoolGameId),
}

impl GameId {
    /// One that is built in, by the id that scripts and saves know it by.
    pub fn named(id: &str) -> Option<Self> {
        content().level(id).cloned().map(Self::Field).or_else(|| PoolGameId::named(id).map(Self::Pool))
    }

    pub fn name(&self) -> &str {
        match *self {
            Self::Field(ref level) => &level.name,
            Self::Pool(id) => pool_game_name(id),
        }
    }

    pub fn season(&self) -> Season {
        match *self {
            Self::Field(ref level) => level.season,
            Self::Pool(PoolGameId::Bedtime(table)) => Season::ALL[table / TABLES_PER_SEASON % Season::ALL.len()],
            Self::Pool(PoolGameId::EightBall(_)) => Season::Summer,
        }
    }

    pub fn tune(&self) -> Tune {
        match self {
            Self::Field(level) => tune_of(level.season),
            Self::Pool(_) => Tune::Night,
        }
    }
}

fn pool_game_name(id: PoolGameId) -> &'static str {
    match id {
        PoolGameId::Bedtime(table) => &puzzles()[table].name,
        PoolGameId::EightBall(_) => content().text.pool.eight_ball,
    }
}

fn tune_of(season: Season) -> Tune {
    match season {
        Season::Spring => Tune::Spring,
        Season::Summer => Tune::Summer,
        Season::Autumn => Tune::Autumn,
        Season::Winter => Tune::Winter,
    }
}

/// More than this many in one frame would be only noise.
pub type Cues = ArrayVec<Cue, 32>;

/// Where a screen asks to go.
pub enum Go {
    To(Destination),
    Start(GameId),
    Show(Box<dyn Screen>),
    /// Puts the pause pen over this screen.
    Pause,
    /// Takes the pause pen away.
    Unpause,
}

/// What screens have asked of the app since it last looked.
#[derive(Default)]
pub struct ScreenRequests {
    pub go: Option<Go>,
    pub cues: Cues,
    pub store: bool,
    pub haptic_tick: bool,
    pub quit: bool,
}

/// What a screen may use when something happens to it.
pub struct UpdateContext<'a> {
    pub layout: &'a Layout,
    /// Each key that is down, and for how many steps it has been.
    pub held_keys: &'a [(Key, u32)],
    save: &'a mut Save,
    pub requests: &'a mut ScreenRequests,
}

impl<'a> UpdateContext<'a> {
    pub fn new(
        layout: &'a Layout,
        held_keys: &'a [(Key, u32)],
        save: &'a mut Save,
        requests: &'a mut ScreenRequests,
    ) -> Self {
        Self { layout, held_keys, save, requests }
    }

    pub fn save(&self) -> &Save {
        self.save
    }

    /// The only way to change the save, so that no change goes unwritten.
    pub fn change_save(&mut self) -> &mut Save {
        self.requests.store = true;
        self.save
    }

    pub fn play(&mut self, cue: Cue) {
        let _ = self.requests.cues.try_push(cue);
    }

    pub fn go(&mut self, go: Go) {
        self.requests.go = Some(go);
    }
}

/// What a screen may look at when it is drawn or asked about.
#[derive(Clone, Copy)]
pub struct DrawContext<'a> {
    pub layout: &'a Layout,
    pub save: &'a Save,
    /// Seconds since the last step, for drawing between steps.
    pub ahead: f32,
    pub device: Device,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Device {
    /// Whether this is a desktop, where a game has a Quit button.
    pub can_quit: bool,
    /// Pixels a point.
    pub scale: f32,
    /// An average of the last few frames' lengths.
    pub frame_seconds: f32,
}

impl DrawContext<'_> {
    /// Whether bounces and confetti give way to fades.
    pub fn is_calm(&self) -> bool {
        self.save.settings.reduced_motion
    }
}

/// Positions are in layout units throughout.
pub trait Screen: Any {
    /// As the lab's `state` names it.
    fn name(&self) -> &'static str;

    /// One fixed step.
    fn step(&mut self, cx: &mut UpdateContext<'_>);

    /// Everything but the buttons.
    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>);

    /// Those that can be pressed now.
    fn buttons(&self, _scene: &DrawContext<'_>, _buttons: &mut Vec<Button>) {}

    /// A button with [`Action::Own`] was pressed.
    fn press(&mut self, _own: usize, _cx: &mut UpdateContext<'_>) {}

    /// A touch by a finger that landed on no button.
    fn touch(&mut self, _touch: Touch, _cx: &mut UpdateContext<'_>) {}

    /// The right mouse button.
    fn treat(&mut self, _at: Vec2, _cx: &mut UpdateContext<'_>) {}

    /// Whether a finger that lands on a button and then moves off becomes the screen's.
    fn takes_swipes(&self) -> bool {
        false
    }

    /// Returns whether it used the key. Arrows and Enter that it leaves work the buttons.
    fn key(&mut self, _key: Key, _cx: &mut UpdateContext<'_>) -> bool {
        false
    }

    /// Back or Escape.
    fn back(&mut self, _cx: &mut UpdateContext<'_>) {}

    /// The player's attention has gone elsewhere, and the app may not come back.
    fn interrupt(&mut self, _cx: &mut UpdateContext<'_>) {}

    /// Writes into the save whatever would be lost if this screen were.
    fn keep(&mut self, _cx: &mut UpdateContext<'_>) {}

    /// What is being played here, which the pause pen names and can start again.
    fn game_id(&self) -> Option<GameId> {
        None
    }

    /// How far the player has come toward a goal that is not on screen, for the pause pen to show.
    fn progress(&self) -> Option<String> {
        None
    }

    /// The tune and the noise of drawing. The app fills in the settings.
    fn ambience(&self) -> Ambience {
        Ambience { tune: Some(Tune::Spring), layers: 2, ..Ambience::default() }
    }

    /// How it looks under the pause pen.
    fn draw_paused(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        self.draw(canvas, cx);
    }

    /// Whether it is counting down to another screen, and so has no use for a finger yet.
    fn is_settling(&self) -> bool {
        false
    }

    /// Adds what a script can ask about.
    fn report(&self, _scene: &DrawContext<'_>, _report: &mut Report) {}
}

/// How long something has been on screen. Counting steps keeps it exact for hours.
#[derive(Clone, Copy, Debug, Default)]
struct Age(u32);

impl Age {
    fn step(&mut self) {
        self.0 = self.0.saturating_add(1);
    }

    fn seconds(self) -> f32 {
        self.0 as f32 * STEP_SECONDS
    }

    /// At the instant that is being drawn.
    fn now(self, cx: &DrawContext<'_>) -> f32 {
        self.seconds() + cx.ahead
    }
}
