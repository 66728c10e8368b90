//! The window's settings, which every platform shares.

use glam::UVec2;
use miniquad::conf::{Conf, Platform};

/// Returns the window's settings. `size` is in points, and means nothing on a phone.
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
        platform: Platform { linux_wm_class: "sundown-roundup", ..Platform::default() },
        ..Conf::default()
    }
}
