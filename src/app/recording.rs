//! The two recordings that may be running: the whole game's, and the touch-test screen's.

use super::host::ScreenHost;
use crate::input::Viewport;
use crate::language::Msg;
use crate::screens::Device;
use crate::script::{Recorder, Setting, model_as_recorded};

#[derive(Default)]
pub struct Recordings {
    /// Whether the whole game's recording is to begin once the first screen has settled.
    awaited: bool,
    /// The device's name, as recordings and reports give it.
    pub model: String,
    whole: Option<Recorder>,
    touch_test: Option<Recorder>,
    /// The number of the touch test's take, and whether it is to be written out when it stops.
    take: Option<u32>,
    is_kept: bool,
    /// The touch-test screen's script, once the player has stopped it.
    pub export: Option<String>,
}

impl Recordings {
    pub fn new(of_whole_game: bool, model: &str) -> Self {
        Self { awaited: of_whole_game, model: model_as_recorded(model), ..Self::default() }
    }

    pub fn each(&mut self, write: impl FnMut(&mut Recorder)) {
        self.whole.iter_mut().chain(&mut self.touch_test).for_each(write);
    }

    /// Begins and ends recordings as the screens call for them. Fingers that are down at a beginning
    /// are let go, since a replay would know nothing of them.
    pub fn follow(&mut self, host: &mut ScreenHost, viewport: &Viewport) {
        let (Device { can_quit, today, .. }, language) = (host.device, host.draw_context(0.0).language());
        let setting = Setting { viewport: *viewport, can_quit, today, language, model: &self.model };
        if self.awaited && !host.is_settling() {
            self.awaited = false;
            host.forget_fingers();
            // A replay restores a game in play from the save, which leaves it paused, so it must press Resume first.
            let tap = host.stack.game_in_play().map(|_| Msg::Resume.english());
            self.whole =
                Some(Recorder::from_launch(Setting { language: host.device.language, ..setting }, &host.save, tap));
        }
        let take = host.stack.top().take().filter(|_| !host.is_changing());
        let (number, is_kept) = (take.map(|take| take.number), take.is_some_and(|take| take.is_kept));
        if std::mem::replace(&mut self.is_kept, is_kept) && !is_kept {
            self.export = Some(self.of_touch_test());
        }
        if number != std::mem::replace(&mut self.take, number) {
            self.touch_test = take.map(|take| Recorder::from_screen(setting, "touch-test", &take.taps));
            if self.touch_test.is_some() {
                host.forget_fingers();
            }
        }
    }

    /// Returns the touch test's recording as it stands, and lets it go on.
    pub fn of_touch_test(&self) -> String {
        self.touch_test.clone().map(Recorder::finish).unwrap_or_default()
    }

    /// Returns the lines that the whole game's recording has gained since the last call.
    pub fn take_lines(&mut self) -> String {
        self.whole.as_mut().map(Recorder::take).unwrap_or_default()
    }

    pub fn ending(&self) -> String {
        self.whole.clone().map(Recorder::finish).unwrap_or_default()
    }

    pub fn finish(&mut self) -> String {
        self.whole.take().map(Recorder::finish).unwrap_or_default()
    }
}
