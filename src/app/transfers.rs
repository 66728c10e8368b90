//! Exporting and importing files, and what the player is told of each.

use super::App;
use crate::campaign;
use crate::language::{Msg, Phrase};
use crate::save::Save;
use crate::save::transfer::{self, Refusal};
use crate::screens::Transfer;
use crate::ui::Notice;

fn words(refusal: Refusal) -> Msg {
    match refusal {
        Refusal::NotASave => Msg::TransferNotASave,
        Refusal::Damaged => Msg::TransferDamaged,
        Refusal::Newer => Msg::TransferNewer,
        Refusal::TooLarge => Msg::TransferTooLarge,
    }
}

impl App {
    /// Returns the save as a file.
    pub fn save_to_export(&self) -> Vec<u8> {
        transfer::export(&self.host.save)
    }

    /// Returns the name and the bytes of the file that a transfer exports, unless it is an import.
    pub fn file_to_give(&mut self, wanted: Transfer) -> Option<(&'static str, Vec<u8>)> {
        match wanted {
            Transfer::Export => Some((transfer::FILE_NAME, self.save_to_export())),
            Transfer::Report => Some(("touch-report.json", self.findings().to_line().into_bytes())),
            Transfer::Recording => Some(("touches.txt", self.recordings.of_touch_test().into_bytes())),
            Transfer::Import => None,
        }
    }

    /// Shows a notice of the name that a file was exported under, or of why it could not be.
    pub fn file_given(&mut self, outcome: Result<String, String>) {
        let is_of_test = matches!(self.transfer, Some(Transfer::Report | Transfer::Recording));
        self.notices.interject(match outcome {
            Ok(name) if is_of_test => Notice::good_news(Phrase::test_exported(Phrase::text(name))),
            Ok(name) => Notice::good_news(Phrase::transfer_exported(Phrase::text(name))),
            Err(cause) if is_of_test => Notice::warning(Phrase::test_not_exported(Phrase::of_cause(&cause))),
            Err(cause) => Notice::warning(Phrase::transfer_not_exported(Phrase::of_cause(&cause))),
        });
    }

    /// Imports the file that the player chose, and shows a notice of what came of it.
    pub fn file_chosen(&mut self, file: Result<Vec<u8>, String>) {
        let notice = match file.as_deref().map(transfer::read) {
            Ok(Ok(other)) => {
                let before = campaign::stars_won(&self.host.save);
                self.import(&other);
                Notice::good_news(Phrase::transfer_imported(campaign::stars_won(&self.host.save) - before))
            }
            Ok(Err(refusal)) => Notice::warning(words(refusal)),
            Err(cause) => Notice::warning(Phrase::transfer_unread(Phrase::of_cause(cause))),
        };
        self.notices.interject(notice);
    }

    /// Merges a save into the player's own.
    pub fn import(&mut self, other: &Save) {
        self.recordings.each(|recorder| recorder.import(other));
        self.host.update(|_, cx| cx.change_save().import(other));
    }
}
