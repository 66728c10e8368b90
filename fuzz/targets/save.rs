//! Any bytes as a save file, and then as a version's digit and its records inside a sound envelope. A save that is
//! accepted is played, and is also imported into another player's.

#![no_main]

use sundown_roundup::save::envelope::{Contents, unseal};
use sundown_roundup::save::transfer;

const OWN_SAVE: &[u8] = include_bytes!("../../tests/fixtures/version-4/keepsakes.save");

fn with_checksum(sealed: &[u8]) -> Vec<u8> {
    [format!("{:08x} ", crc32fast::hash(sealed)).as_bytes(), sealed].concat()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (version, records) = bytes.split_at(bytes.len().min(1));
    let enveloped = [b"SUNDOWN-ROUNDUP ", version, format!(" 1 {}\n", records.len()).as_bytes(), records].concat();
    for file in [bytes.to_vec(), with_checksum(bytes), with_checksum(&enveloped)] {
        if let Contents::Valid { save, .. } = unseal(&file) {
            roundup_fuzz::play_from(*save);
        }
        if let Ok(other) = transfer::read(&file) {
            let mut joined = transfer::read(OWN_SAVE).unwrap();
            joined.import(&other);
            assert!(matches!(unseal(&transfer::export(&joined)), Contents::Valid { .. }));
            roundup_fuzz::play_from(joined);
        }
    }
});
