//! How saving stands: what the player is told of it, and when a write that failed is tried again.

use super::App;
use crate::language::Msg;
use crate::save::{Save, Trouble};
use crate::ui::Notice;
use std::time::Duration;

const BETWEEN_TRIES: Duration = Duration::from_secs(3);

/// A trouble that keeps the save from being written, and how long ago the last try was.
pub struct Hitch {
    trouble: Trouble,
    waited: Duration,
}

fn words(trouble: Trouble) -> Msg {
    match trouble {
        Trouble::Repaired => Msg::SavingRepaired,
        Trouble::Lost => Msg::SavingLost,
        Trouble::Newer => Msg::SavingNewer,
        Trouble::Unreadable => Msg::SavingUnreadable,
        Trouble::DiskFull => Msg::SavingDiskFull,
        Trouble::ReadOnly => Msg::SavingReadOnly,
        Trouble::Refused => Msg::SavingRefused,
        Trouble::WriteFailed => Msg::SavingFailed,
    }
}

impl App {
    /// Takes the outcome of a write that was asked for. A write that worked gives what the disk now holds, which
    /// may have progress from a backup or another copy of the game.
    pub fn stored(&mut self, outcome: Result<Save, Trouble>) {
        match outcome {
            Ok(on_disk) => {
                self.host.save.absorb_progress(&on_disk);
                if let Some(hitch) = self.hitch.take() {
                    self.notices.withdraw(words(hitch.trouble));
                    self.notices.add(Notice::good_news(Msg::SavingAgain));
                }
            }
            Err(trouble) => self.tell_of(trouble),
        }
    }

    /// Tells the player of a trouble, unless it is the one that they already know of.
    pub(super) fn tell_of(&mut self, trouble: Trouble) {
        if self.hitch.as_ref().is_none_or(|hitch| hitch.trouble != trouble) {
            self.notices.withdraw(Msg::SavingAgain);
            self.notices.add(Notice::warning(words(trouble)));
        }
        if !matches!(trouble, Trouble::Repaired | Trouble::Lost) {
            self.hitch = Some(Hitch { trouble, waited: Duration::ZERO });
        }
    }

    /// Asks for a write that failed to be tried again, if it is time or if this may be the last chance.
    pub(super) fn retry_saving(&mut self, elapsed: Duration, is_last_chance: bool) {
        let Some(hitch) = &mut self.hitch else { return };
        hitch.waited += elapsed;
        if hitch.waited >= BETWEEN_TRIES || is_last_chance {
            hitch.waited = Duration::ZERO;
            self.host.requests.store = true;
        }
    }
}
