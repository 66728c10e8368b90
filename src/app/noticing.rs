//! When a notice shows, and the touches that dismiss it.
//!
//! A notice is about the device, so a replay has none. Its touches are therefore kept from screens and recordings.

use super::App;
use super::hands::TAPPING_FINGER;
use crate::geometry::Rect;
use crate::input::{ControlId, Phase, Touch};
use crate::paint::Canvas;
use crate::screens::Behind;
use crate::ui::{Layout, Notices};

pub const NOTICE: ControlId = "dismiss";

/// How the first notice of the queue appears.
#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    Nothing,
    /// A game is being played, so there is only a mark on its pause button, which is here.
    Mark(Rect),
    Whole,
}

impl Showing {
    pub fn draw(self, notices: &Notices, canvas: &mut Canvas<'_>, layout: &Layout, is_calm: bool) {
        match self {
            Self::Nothing => {}
            Self::Mark(button) => notices.draw_mark(canvas, button),
            Self::Whole => notices.draw(canvas, layout, is_calm),
        }
    }
}

impl App {
    pub(super) fn notice_showing(&self) -> Showing {
        let stack = &self.host.stack;
        if self.notices.words().is_none() || self.is_loading() {
            Showing::Nothing
        } else if stack.game_in_play().is_some() || stack.top().behind() == Behind::WholeGame {
            self.host.tree.button("pause").map_or(Showing::Nothing, |button| Showing::Mark(button.rect))
        } else {
            Showing::Whole
        }
    }

    /// Dismisses the notice if a finger lands on it, and returns whether the touch is used up.
    pub(super) fn touch_notice(&mut self, Touch { finger, phase, at }: Touch) -> bool {
        let is_on_it = phase == Phase::Down
            && finger != TAPPING_FINGER
            && self.notice_showing() == Showing::Whole
            && self.notices.covers(at / self.host.layout.zoom, &self.host.layout, self.text_settings());
        if is_on_it {
            self.notices.dismiss();
        }
        is_on_it
    }
}
