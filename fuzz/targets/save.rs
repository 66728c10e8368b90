//! Any bytes as a save file, and then as the records inside a sound envelope. A save that is accepted is played.

#![no_main]

use sundown_roundup::save::envelope::{Contents, unseal};

fn with_checksum(sealed: &[u8]) -> Vec<u8> {
    [format!("{:08x} ", crc32fast::hash(sealed)).as_bytes(), sealed].concat()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let enveloped = [format!("SUNDOWN-ROUNDUP 1 1 {}\n", bytes.len()).as_bytes(), bytes].concat();
    for file in [bytes.to_vec(), with_checksum(bytes), with_checksum(&enveloped)] {
        if let Contents::Valid { save, .. } = unseal(&file) {
            roundup_fuzz::play_from(*save);
        }
    }
});
