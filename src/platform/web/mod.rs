//! The game in a web page. The scripts in `web/game` only report and carry out; the decisions are made here.
//!
//! The page runs each frame, and may also ask for one between two pictures: a hidden page gets no more, and a dialog
//! may be opened only from within a tap.

mod calls;
mod files;
mod input;
mod page;
mod speaker;
mod storage;

use super::gpu::Gpu;
use super::shell::ShellGame;
use super::{Clipboard, ScreenMetrics, Services, Shell, Stamped, WallClock, window};
use crate::app::Rest;
use crate::date::Date;
use glam::{UVec2, Vec2};
use std::cell::RefCell;
use std::time::Duration;

thread_local! {
    static GAME: RefCell<Option<ShellGame>> = const { RefCell::new(None) };
    /// This is empty from the loss of a GL context until the first frame on the next.
    static GPU: RefCell<Option<Gpu>> = const { RefCell::new(None) };
}

/// Sets the game up, and returns at once.
pub fn run() {
    macroquad::Window::from_config(window::conf(UVec2::ONE), async {
        GAME.set(Some(ShellGame::new(&Browser)));
        loop {
            with_game(frame);
            macroquad::window::next_frame().await;
        }
    });
    // This comes second, because miniquad sets a hook of its own.
    std::panic::set_hook(Box::new(|panic| {
        page::report_panic(&format!("Sundown Roundup {} {panic}", env!("CARGO_PKG_VERSION")));
    }));
}

fn frame(game: &mut ShellGame) {
    Browser.rest(game.advance(&Browser), game.live.app.rest());
    GPU.with_borrow_mut(|gpu| {
        game.draw(&Browser, gpu.get_or_insert_with(|| Gpu::new().unwrap_or_else(|cause| panic!("{cause}"))));
    });
}

/// Calls `act`, unless the game has yet to have its first frame.
fn with_game<T>(act: impl FnOnce(&mut ShellGame) -> T) -> Option<T> {
    GAME.with_borrow_mut(|game| game.as_mut().map(act))
}

/// Converts a time on the page's clock.
fn from_millis(millis: f64) -> Duration {
    Duration::try_from_secs_f64(millis / 1000.0).unwrap_or_default()
}

struct Browser;

impl WallClock for Browser {
    fn today(&mut self) -> Option<Date> {
        let digits = page::today();
        Date::new(digits / 10_000, (digits / 100 % 100) as u8, (digits % 100) as u8)
    }
}

impl Clipboard for Browser {
    /// Leaves the outcome to `roundup_copied`.
    fn copy(&mut self, text: &str) -> Option<bool> {
        page::copy(text);
        None
    }
}

impl Shell for Browser {
    fn services(&self) -> Services {
        Services {
            store: Box::new(storage::BrowserStore::default()),
            exports: Box::new(files::Downloads),
            picker: Box::new(files::Downloads),
            speaker: Box::new(speaker::PageSpeaker::new()),
            wall_clock: Box::new(Browser),
            clipboard: Box::new(Browser),
            recording: page::is_recording().then(|| Box::new(files::Recording) as _),
            can_quit: false,
            model: page::model(),
            languages: page::languages,
        }
    }

    /// Returns nothing, because the page outlives a panic, and offers the report at once.
    fn crash_news(&self) -> Option<String> {
        None
    }

    fn screen(&self) -> ScreenMetrics {
        let [width, height, scale, insets @ ..] = page::screen();
        ScreenMetrics { pixels: Vec2::new(width, height), scale, insets }
    }

    fn now(&self) -> Duration {
        from_millis(page::now())
    }

    fn take_events(&self) -> Vec<Stamped> {
        input::take_events()
    }

    /// Does nothing. A hidden page gets no frames, so there is no need to sleep.
    fn events_handled(&self) {}

    fn can_draw(&self) -> bool {
        page::can_draw()
    }

    /// Returns false, because the browser itself silences the game for a call.
    fn is_in_call(&self) -> bool {
        false
    }

    fn set_in_play(&self, is_in_play: bool) {
        page::set_in_play(is_in_play);
    }

    fn rest(&self, began: Duration, rest: Option<Rest>) {
        page::rest_until(rest.map_or(0.0, |rest| (began + rest.frame()).as_secs_f64() * 1000.0));
    }

    fn haptic_tick(&self) {
        page::haptic_tick();
    }

    fn leave(&self) {
        page::leave();
    }
}
