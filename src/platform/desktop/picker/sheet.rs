//! macOS's panels, as sheets on the game's window.
//!
//! rfd's would block unless `NSApplication` says that it is running, and miniquad has a loop of its own in place of
//! `run`. A panel that blocked inside a frame could also have AppKit start a second frame within the first.

use block2::RcBlock;
use dispatch2::DispatchQueue;
use objc2::MainThreadMarker;
use objc2_app_kit::{NSModalResponse, NSModalResponseCancel, NSModalResponseOK, NSOpenPanel, NSSavePanel, NSView};
use objc2_foundation::NSString;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};

const NO_DIALOG: &str = "macOS could not open a file dialog";

/// The path that the player chose, or `None` if they cancelled, or the cause of failure.
type Answer = Result<Option<PathBuf>, String>;

/// Waits for the main thread, which opens the sheet between two frames, so it must be called on another.
pub fn choose(_: Option<usize>, _title: &str, suggested_name: Option<&str>) -> Answer {
    let ((sender, receiver), name) = (mpsc::channel(), suggested_name.map(str::to_owned));
    DispatchQueue::main().exec_async(move || begin_sheet(name.as_deref(), sender));
    receiver.recv().unwrap_or_else(|_| Err(NO_DIALOG.to_owned()))
}

/// Sends the answer when the sheet ends. With no window to show it on, this drops the sender.
fn begin_sheet(suggested_name: Option<&str>, sender: Sender<Answer>) {
    let Some(main) = MainThreadMarker::new() else { return };
    // SAFETY: miniquad's view is null or an `NSView` that lasts as long as the game, and this is the main thread.
    let view = unsafe { miniquad::window::apple_view().cast::<NSView>().as_ref() };
    let Some(window) = view.and_then(NSView::window) else { return };
    let panel = match suggested_name {
        Some(name) => {
            let panel = NSSavePanel::savePanel(main);
            panel.setNameFieldStringValue(&NSString::from_str(name));
            panel
        }
        None => NSOpenPanel::openPanel(main).into_super(),
    };
    // The block keeps the panel alive, and AppKit lets go of the block once it has been called.
    let ended = panel.clone();
    let on_end = RcBlock::new(move |response: NSModalResponse| {
        let answer = match ended.URL().and_then(|url| url.to_file_path()) {
            Some(path) if response == NSModalResponseOK => Ok(Some(path)),
            _ if response == NSModalResponseCancel => Ok(None),
            _ => Err(NO_DIALOG.to_owned()),
        };
        // The thread that asked waits for as long as the process lasts.
        let _ = sender.send(answer);
    });
    panel.beginSheetModalForWindow_completionHandler(&window, &on_end);
}
