//! Any text as a level file. One that is accepted is played.

#![no_main]

use std::sync::Arc;
use sundown_roundup::content::Level;
use sundown_roundup::lasso::Round;
use sundown_roundup::save::{RoundRecord, Save, Unfinished};

libfuzzer_sys::fuzz_target!(|source: &str| {
    match Level::from_source("./fuzz.ron", source) {
        Ok(level) => {
            assert_eq!(Level::from_saved(&level.id, &level.source, level.rules).as_ref(), Ok(&level));
            let mut round = Round::new(Arc::new(level), 1);
            (0..200).for_each(|_| round.step());
            let unfinished = Unfinished::Round(RoundRecord::of(&round, Vec::new()));
            roundup_fuzz::play_from(Save::from(unfinished));
        }
        Err(fault) => assert!(!fault.to_string().contains('\n')),
    }
});
