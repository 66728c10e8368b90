//! Filling the screen, and coming back: F11 or Alt-Enter.

use macroquad::input::utils;
use miniquad::{EventHandler, KeyCode, KeyMods, window};

pub struct FullScreen {
    subscriber: usize,
    /// The window's former size in pixels, while the game fills the screen.
    window: Option<(f32, f32)>,
}

pub fn is_its_key(code: KeyCode, mods: KeyMods) -> bool {
    code == KeyCode::F11 || (code == KeyCode::Enter && mods.alt)
}

impl FullScreen {
    pub fn listen() -> Self {
        Self { subscriber: utils::register_input_subscriber(), window: None }
    }

    /// Toggles full screen for each press of its keys. Call it once a frame.
    pub fn follow_keys(&mut self) {
        utils::repeat_all_miniquad_input(self, self.subscriber);
    }

    fn toggle(&mut self) {
        window::set_fullscreen(self.window.is_none());
        match self.window.take() {
            None => self.window = Some(window::screen_size()),
            // Except on macOS, miniquad brings back the frame but leaves the window as large as the screen.
            Some(_) if cfg!(target_os = "macos") => {}
            Some((width, height)) => window::set_window_size(width as u32, height as u32),
        }
    }
}

impl EventHandler for FullScreen {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        if is_its_key(code, mods) && !is_repeat {
            self.toggle();
        }
    }
}
