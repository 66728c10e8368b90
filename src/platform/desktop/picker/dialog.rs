//! rfd's dialogs: Windows's own, or on Linux the desktop portal's, or else zenity's.

use raw_window_handle::{DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, RawWindowHandle, WindowHandle};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// rfd reports a failure as a cancel. Nobody cancels this soon after pressing a button.
const SOONEST_CANCEL: Duration = Duration::from_millis(250);
const NO_DIALOG: &str = if cfg!(windows) {
    "Windows could not open a file dialog"
} else {
    "no file dialog could be opened; install zenity or xdg-desktop-portal-gtk"
};

pub fn choose(window: Option<usize>, title: &str, suggested_name: Option<&str>) -> Result<Option<PathBuf>, String> {
    #[cfg(target_os = "linux")]
    super::rfd_log::listen();
    let (dialog, began) = (rfd::FileDialog::new().set_title(title).set_parent(&Owner(window)), Instant::now());
    let path = match suggested_name {
        Some(name) => with_type_of(name, dialog).set_file_name(name).save_file(),
        None => dialog.pick_file(),
    };
    let has_failed = began.elapsed() < SOONEST_CANCEL;
    #[cfg(target_os = "linux")]
    let has_failed = has_failed || super::rfd_log::has_zenity_failed();
    if path.is_none() && has_failed { Err(NO_DIALOG.to_owned()) } else { Ok(path) }
}

/// Windows puts an ending back on a name that the player retypes only if the dialog has a filter for it.
fn with_type_of(name: &str, dialog: rfd::FileDialog) -> rfd::FileDialog {
    match name.rsplit_once('.') {
        Some((_, "json")) if cfg!(windows) => dialog.add_filter("JSON", &["json"]),
        Some((_, "txt")) if cfg!(windows) => dialog.add_filter("Text", &["txt"]),
        _ => dialog,
    }
}

/// The game's window, in the form that rfd takes. A dialog whose owner has no number stands alone.
struct Owner(Option<usize>);

impl HasWindowHandle for Owner {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        let handle = self.0.and_then(raw_handle).ok_or(HandleError::Unavailable)?;
        // SAFETY: the handle holds a number and no pointer, and the window lasts as long as the game.
        Ok(unsafe { WindowHandle::borrow_raw(handle) })
    }
}

impl HasDisplayHandle for Owner {
    /// rfd needs a display only for a Wayland window.
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Err(HandleError::NotSupported)
    }
}

#[cfg(windows)]
fn raw_handle(window: usize) -> Option<RawWindowHandle> {
    Some(raw_window_handle::Win32WindowHandle::new((window as isize).try_into().ok()?).into())
}

#[cfg(target_os = "linux")]
fn raw_handle(window: usize) -> Option<RawWindowHandle> {
    Some(raw_window_handle::XlibWindowHandle::new(window.try_into().ok()?).into())
}
