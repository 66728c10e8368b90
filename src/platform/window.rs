//! The window's settings, and on a desktop the time between its frames.

use glam::UVec2;
use miniquad::conf::{Conf, LinuxBackend, Platform};
use std::time::{Duration, Instant};

/// Where nothing waits for the display, this keeps the game from spinning a core.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);

/// `size` is in points, and means nothing on a phone.
pub fn conf(size: UVec2) -> Conf {
    Conf {
        window_title: "Sundown Roundup".to_owned(),
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        // On Android the default is true, which calls a Java method that our Activity does not have.
        fullscreen: false,
        // On Android, 1 asks EGL for a multisampled format, and panics if there is none.
        sample_count: if cfg!(target_os = "android") { 0 } else { 1 },
        platform: Platform { linux_backend: LinuxBackend::X11WithWaylandFallback, ..Platform::default() },
        ..Conf::default()
    }
}

/// macroquad's own frame time is wall-clock time, and comes a frame late.
pub struct Stopwatch {
    last: Instant,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { last: Instant::now() }
    }

    /// The time since the last lap.
    pub fn lap(&mut self) -> Duration {
        let before = std::mem::replace(&mut self.last, Instant::now());
        self.last - before
    }

    /// Call it after drawing, so that input is not left to go stale.
    pub fn rest(&self) {
        std::thread::sleep(SHORTEST_FRAME.saturating_sub(self.last.elapsed()));
    }
}
