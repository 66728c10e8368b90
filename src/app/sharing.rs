//! Copying a daily roundup's line, and what the player is told of it.

use super::App;
use crate::language::Phrase;
use crate::sound::Cue;
use crate::ui::Notice;

impl App {
    /// Takes the outcome of the copy that was last asked for. If it failed, the line is shown to be copied by hand.
    pub fn copied(&mut self, has_worked: bool) {
        let Some(boast) = self.boast else { return };
        if has_worked {
            self.host.device.copied = Some((boast.date, 0));
        } else {
            self.notices.interject(Notice::warning(Phrase::daily_not_copied(boast.line())).lingering());
        }
        self.host.update(|_, cx| cx.play(if has_worked { Cue::Ding } else { Cue::NotQuite }));
    }
}
