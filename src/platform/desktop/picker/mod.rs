//! The desktops' file dialogs. A thread waits for each, and then does the reading or writing.

#[cfg(not(target_os = "macos"))]
mod dialog;
mod errand;
#[cfg(target_os = "linux")]
mod rfd_log;
#[cfg(target_os = "macos")]
mod sheet;

use crate::language::{Language, Msg};
use crate::platform::{Picked, Picker};
#[cfg(not(target_os = "macos"))]
use dialog::choose;
use errand::Errand;
#[cfg(target_os = "macos")]
use sheet::choose;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};

/// Waits for the player to choose a path, or to cancel. It takes the number of the game's window, a title, and a suggested
/// name if the file is to be written.
type Choose = fn(Option<usize>, &str, Option<&str>) -> Result<Option<PathBuf>, String>;

pub struct DesktopPicker {
    choose: Choose,
    window: Option<usize>,
    language: Language,
    running: Option<Running>,
    outcome: Option<Picked>,
}

struct Running {
    thread: JoinHandle<Option<Picked>>,
    /// The outcome if the thread panics.
    on_panic: Picked,
}

impl DesktopPicker {
    /// Dialogs stay in front of `window`, which is the window system's own number for it.
    pub fn new(window: Option<usize>) -> Self {
        Self { choose, window, language: Language::ENGLISH, running: None, outcome: None }
    }

    fn start(&mut self, errand: Errand) {
        if self.running.is_some() {
            return;
        }
        let (choose, window, failure) = (self.choose, self.window, errand.failure("the file dialog failed".to_owned()));
        let title = if errand.suggested_name().is_some() { Msg::TransferExportTitle } else { Msg::TransferImportTitle };
        let title = title.text(self.language);
        let run = move || match choose(window, title, errand.suggested_name()) {
            Ok(path) => path.map(|path| errand.finish(&path)),
            Err(cause) => Some(errand.failure(cause)),
        };
        match thread::Builder::new().name("picker".to_owned()).spawn(run) {
            Ok(thread) => self.running = Some(Running { thread, on_panic: failure }),
            Err(_) => self.outcome = Some(failure),
        }
    }
}

impl Picker for DesktopPicker {
    fn set_language(&mut self, language: Language) {
        self.language = language;
    }

    fn give(&mut self, name: &str, bytes: Vec<u8>) {
        self.start(Errand::Give { name: name.to_owned(), bytes });
    }

    fn ask(&mut self, most_bytes: usize) {
        self.start(Errand::Ask { most_bytes });
    }

    fn outcome(&mut self) -> Option<Picked> {
        match self.running.take_if(|running| running.thread.is_finished()) {
            Some(Running { thread, on_panic }) => thread.join().unwrap_or(Some(on_panic)),
            None => self.outcome.take(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::Mutex;

    fn picker(choose: Choose) -> DesktopPicker {
        DesktopPicker { choose, ..DesktopPicker::new(None) }
    }

    fn end(picker: &mut DesktopPicker) -> Option<Picked> {
        while picker.running.as_ref().is_some_and(|running| !running.thread.is_finished()) {
            thread::yield_now();
        }
        picker.outcome()
    }

    #[test]
    fn an_open_dialog_keeps_no_frame_waiting_and_has_no_second() {
        static SHOWN: Mutex<Vec<Option<String>>> = Mutex::new(Vec::new());
        let mut picker = picker(|_, _, name| {
            SHOWN.lock().unwrap().push(name.map(str::to_owned));
            Ok(None)
        });
        let held_open = SHOWN.lock().unwrap();
        picker.give("first", Vec::new());
        picker.give("second", Vec::new());
        picker.ask(1);
        assert_eq!(picker.outcome(), None);
        drop(held_open);
        assert_eq!(end(&mut picker), None);
        picker.ask(1);
        assert_eq!(end(&mut picker), None);
        assert_eq!(*SHOWN.lock().unwrap(), [Some("first".to_owned()), None]);
    }

    #[test]
    fn a_dialog_that_fails_or_panics_is_reported_once() {
        let mut failing = picker(|_, _, _| Err("there is none".to_owned()));
        failing.ask(1);
        assert_eq!(end(&mut failing), Some(Picked::Taken(Err("there is none".to_owned()))));
        assert_eq!(failing.outcome(), None);

        let mut panicking = picker(|_, _, _| panic!("on purpose"));
        panicking.give("name", Vec::new());
        assert_eq!(end(&mut panicking), Some(Picked::Given(Err("the file dialog failed".to_owned()))));
    }
}
