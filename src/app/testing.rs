//! Tells the touch test's tester what the device does, and hands over what it has found.

use super::App;
use super::hands::{Owner, TAPPING_FINGER};
use super::host::ScreenHost;
use crate::input::{FingerId, Phase, Reading, Touch};
use crate::screens::field::view::View;
use crate::script::model_as_recorded;
use crate::tester::{Findings, Glass, Sample, Task, Tester};

impl ScreenHost {
    /// Returns the touch test's tester, or else the one that is measuring a whole script.
    fn tester(&mut self) -> Option<&mut Tester> {
        self.stack.top_mut().tester().or(self.script_tester.as_mut())
    }

    /// Keeps what the touch test has found, if that is on top and is about to go, for the script that is being measured.
    pub fn keep_findings(&mut self) {
        if let Some((kept, tester)) = self.script_tester.as_mut().zip(self.stack.top_mut().tester()) {
            kept.clone_from(tester);
            kept.set_task(Task::None);
        }
    }

    fn is_on_button(&self, contact: FingerId) -> bool {
        self.hands.index_of(contact).is_some_and(|index| matches!(self.hands.fingers[index].owner, Owner::Button(_)))
    }
}

impl App {
    /// Has the touches of every screen measured, until the touch test opens with a tester of its own.
    pub fn measure_every_touch(&mut self) {
        self.host.script_tester.get_or_insert_default();
    }

    pub fn set_model(&mut self, model: &str) {
        self.recordings.model = model_as_recorded(model);
    }

    /// Returns whether the touch test is on screen, and so wants to be told of lag.
    pub fn is_testing_touches(&self) -> bool {
        self.host.stack.top().take().is_some()
    }

    /// Returns what the tester has found, as it would be if every finger were taken away now.
    pub fn findings(&mut self) -> Findings {
        let mut tester = self.tester().cloned().unwrap_or_default();
        tester.set_task(Task::None);
        tester.findings()
    }

    /// Returns the tester, if there is one, brought up to the present.
    pub(super) fn tester(&mut self) -> Option<&mut Tester> {
        let (layout, now) = (self.host.layout, self.host.hands.now);
        let tester = self.host.tester()?;
        let glass = Glass { viewport: self.viewport, unit: View::of(&layout, false).scale * layout.zoom };
        tester.keep_up(now, glass, &self.recordings.model);
        Some(tester)
    }

    pub(super) fn update_tester(&mut self) {
        self.tester();
    }

    /// Takes a touch to the screens, and tells any tester of it and of what they took it for.
    pub(super) fn touch(&mut self, touch: Touch, reading: Reading) {
        // The touch test is recorded only once its iris has opened.
        let (has_buttons, is_early) = (self.is_testing_touches(), self.host.is_changing());
        if self.host.tester().is_none() || (has_buttons && is_early) {
            return self.host.touch(touch);
        }
        let (hands, is_landing) = (&self.host.hands, touch.phase == Phase::Down);
        let lost = hands.returning(touch.at).filter(|_| is_landing && touch.finger != TAPPING_FINGER);
        let (continues, played) = (lost.map(|index| hands.fingers[index].contact), hands.now);
        // A landing has no owner until it is routed, and a lift may press a button that changes the tester.
        if is_landing {
            self.host.touch(touch);
        }
        let is_on_button = (has_buttons && self.host.is_on_button(touch.finger)) || touch.finger == TAPPING_FINGER;
        self.host
            .tester()
            .into_iter()
            .for_each(|it| it.touch(Sample { touch, reading, played, is_on_button, continues }));
        if !is_landing {
            self.host.touch(touch);
        }
    }
}
