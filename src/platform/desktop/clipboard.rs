//! The desktop's clipboard. miniquad's does nothing on macOS, and on X11 does not list its formats, which many programs
//! ask for before they paste. It serves on Windows, where arboard would bring in a licence that we do not accept.

use crate::platform::Clipboard;

#[derive(Default)]
pub struct DesktopClipboard {
    /// This connects at the first copy. On X11 the text is served for as long as it lasts.
    #[cfg(not(windows))]
    connection: Option<arboard::Clipboard>,
}

impl Clipboard for DesktopClipboard {
    #[cfg(not(windows))]
    fn copy(&mut self, text: &str) -> Option<bool> {
        self.connection = self.connection.take().or_else(|| arboard::Clipboard::new().ok());
        Some(self.connection.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok()))
    }

    /// Reads the text back, because miniquad does not tell of a failure.
    #[cfg(windows)]
    fn copy(&mut self, text: &str) -> Option<bool> {
        miniquad::window::clipboard_set(text);
        Some(miniquad::window::clipboard_get().is_some_and(|held| held == text))
    }
}
